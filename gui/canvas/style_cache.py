"""The point styles of recent steps. Those that would stall the window are derived in the background."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from gui.canvas.points import PointStyle
from gui.state.jobs import Worker

_KEPT = 4
_QUICK = 150_000_000  # operations that take a few hundredths of a second


class StyleCache(QObject):
    ready = Signal()

    def __init__(self, parent: QObject, worker: Worker | None) -> None:
        """Without a worker every style is derived on the spot, as an export needs."""
        super().__init__(parent)
        self._worker = worker
        self._kept: dict[object, PointStyle] = {}

    def get(self, key: object, derive: Callable[[], PointStyle], cost: int = 0) -> PointStyle | None:
        """None while it is being derived; `ready` says when to ask again."""
        if key in self._kept:
            return self._keep(key, self._kept.pop(key))
        if self._worker is None or cost < _QUICK:
            return self._keep(key, derive())
        if not self._worker.busy:
            self._worker.start(derive, lambda point_style: self._arrive(key, point_style))
        return None

    def clear(self) -> None:
        self._kept.clear()

    def _keep(self, key: object, point_style: PointStyle) -> PointStyle:
        self._kept[key] = point_style
        if len(self._kept) > _KEPT:
            del self._kept[next(iter(self._kept))]
        return point_style

    def _arrive(self, key: object, point_style: PointStyle) -> None:
        self._keep(key, point_style)
        self.ready.emit()
