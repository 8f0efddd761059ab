"""Scenes can be drawn only on the GUI thread. This draws one between events, and a worker takes it away."""

import queue
from collections.abc import Generator, Iterator
from typing import Any

from PySide6.QtCore import QObject, QTimer

from algorithms.core.progress import report
from algorithms.core.text import tr
from gui.state.jobs import Worker

_END = object()


class Relay(QObject):
    def __init__(self, parent: QObject, items: Iterator[Any], count: int) -> None:
        super().__init__(parent)
        self._items, self._count = items, count
        self._queue: queue.Queue[Any] = queue.Queue(maxsize=3)
        self._timer = QTimer(self, interval=3)
        self._timer.timeout.connect(self._draw)

    def feed(self, worker: Worker) -> None:
        """Draw for as long as the worker works."""
        self._worker = worker
        worker.changed.connect(self._stop)
        self._timer.start()

    def __iter__(self) -> Iterator[Any]:
        """For the worker."""
        done = 0
        while True:
            report(tr("Drawing the frames…"), min(done / self._count, 1))
            try:
                item = self._queue.get(timeout=0.05)
            except queue.Empty:
                continue
            if item is _END:
                return
            done += 1
            yield item

    def _draw(self) -> None:
        if self._queue.full():
            return
        try:
            item = next(self._items, _END)
        except Exception:
            self._worker.cancel()  # or the worker would save what it has as if it were whole
            raise
        if item is not None:  # None is only a pause
            self._queue.put(item)
        # Starting afresh leaves other events their turn, however long the drawing took.
        self._timer.stop() if item is _END else self._timer.start()

    def _stop(self) -> None:
        self._timer.stop()
        if isinstance(self._items, Generator):
            self._items.close()
        self.deleteLater()
