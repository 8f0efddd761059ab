"""The plot that each method shows beside the scatter."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from gui import paint, theme
from gui.canvas.linked_board import LinkedBoard
from gui.canvas.plot import Plot, Viewport
from gui.state.run import Frame


class Chart(Plot):
    """The plot beside the scatter."""

    least_height = 110  # the sizes give way to keep this
    beside_sums = False  # where only one card fits beside the arithmetic, it displaces the pseudocode
    share = 0.0  # of the canvas's width that the side column wants, if more than its least

    def __init__(self, canvas: LinkedBoard, title: str = "") -> None:
        super().__init__(canvas, title)
        self.canvas = canvas

    def show_frame(self, frame: Frame) -> None:
        raise NotImplementedError

    def hint(self, frame: Frame) -> str:
        """What the user can do here, to follow the caption."""
        return ""


class ThresholdChart(Chart):
    """A chart with a dashed level that the user can drag."""

    def __init__(self, canvas: LinkedBoard, title: str) -> None:
        super().__init__(canvas, title)
        self.level: float | None = None
        self._held: float | None = None

    @property
    def dragging(self) -> bool:
        return self._held is not None

    def level_dragged(self, level: float) -> None:
        raise NotImplementedError

    def draw_level(self, painter: QPainter, view: Viewport, label: str) -> None:
        level = self.level if self._held is None else self._held
        if level is None:
            return
        colours = theme.current()
        y = min(max(view.point((0, level)).y(), 2), view.rect.height() - 2)
        painter.setPen(paint.pen(colours.accent, 2, dashed=True))
        painter.drawLine(QPointF(0, y), QPointF(view.rect.width(), y))
        width = paint.width_of(label, 12, bold=True) + 16
        handle = QRectF(
            self.handle_x(view.rect.width() - width), min(max(y - 10, 0), view.rect.height() - 20), width, 20
        )
        paint.box(painter, handle, colours.accent, radius=10)
        paint.text(painter, handle, label, 12, colours.on_accent, bold=True, align=paint.CENTRE)

    def handle_x(self, room: float) -> float:
        return room

    def _is_on_level(self, position: QPointF | None) -> bool:
        if position is None or self.level is None or not self.canvas.editable:
            return False
        y = min(max(self.viewport().point((0, self.level)).y(), 2), self.view.height() - 2)
        return abs(position.y() - y) <= 10

    def hover(self, position: QPointF | None) -> None:
        if self._is_on_level(position):
            self.view.setCursor(Qt.CursorShape.SizeVerCursor)
        else:
            self.view.unsetCursor()

    def grab(self, position: QPointF, modifiers: Qt.KeyboardModifier) -> bool:
        return self._is_on_level(position)

    def drag(self, position: QPointF, finished: bool) -> None:
        level = max(float(self.viewport().coordinates(position)[1]), 0.0)
        self._held = None if finished else level
        self.level_dragged(level)
        self.update()
