"""One cluster's rows as lines across the columns, with their median."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from algorithms.core import text
from algorithms.core.arrays import Floats, Ints
from algorithms.core.text import tr
from algorithms.insight.pictures import Lines
from gui import paint, theme
from gui.canvas.explorer import Explorer
from gui.canvas.plot import Plot, Viewport
from gui.state.run import Run
from gui.widgets.basics import plain_tip

_LINES, _CELLS = 80, 3_000  # and lines × columns; drawing more would stall the window
_REACH = 8
_PANELS = 12


class LinePlot(Plot):
    board: Explorer

    def __init__(self, board: Explorer, lines: Lines, members: Ints, title: str, colour: QColor) -> None:
        """`members` are positions among the lines."""
        super().__init__(board, title, y_title=tr("Scaled value") if lines.scaled else tr("Value"))
        self.lines, self._members, self._colour = lines, members, colour
        self._median, self._pressed = np.median(lines.values[members], axis=0), QPointF()
        self.x_axis.hide()
        self.footer = 14
        self.view.setMouseEnabled(False, False)
        low, high = np.quantile(lines.values, (0.001, 0.999))
        margin = 0.05 * (high - low) or 1
        self.set_home((-0.2, low - margin), (len(lines.names) - 0.8, high + margin))

    def _line(self, view: Viewport, values: Floats) -> Floats:
        return view.pixels(np.column_stack([np.arange(len(values)), values]))

    def draw(self, painter: QPainter, view: Viewport) -> None:
        lines, selection, most = (
            self.lines,
            self.board.selection,
            int(np.clip(_CELLS // len(self.lines.names), 20, _LINES)),
        )
        chosen = (
            self._members[:0] if selection is None else self._members[selection[lines.points[self._members]]]
        )
        for members, opacity in (self._members, 0.35 if selection is None else 0.08), (chosen, 0.9):
            for member in members[:: 1 + len(members) // most].tolist():
                colour = paint.colour(self.board.colouring.colour(lines.points[member]), opacity)
                painter.setPen(paint.quick_pen(colour, 1))
                painter.drawPolyline(paint.polygon(self._line(view, lines.values[member])))
        for colour, width in (QColor(theme.current().card), 5), (self._colour, 2.6):
            painter.setPen(paint.pen(colour, width))
            painter.drawPolyline(paint.polygon(self._line(view, self._median)))

    def paint_content(self, painter: QPainter) -> None:
        super().paint_content(painter)
        inner, names = self.view.geometry(), self.lines.names
        width = min(max(paint.width_of(name, 11) for name in names) + 14, 110)
        width = min(width, max(inner.width() / len(names), 60))
        step = int(np.ceil(width * len(names) / max(inner.width(), 1) - 0.01))
        for position in range(0, len(names), step):
            middle = inner.left() + self.viewport().point((position, 0)).x()
            left = min(max(middle - width / 2, 4), self.area.width() - width - 2)
            area = QRectF(left, inner.bottom() + 3, width, 18)
            paint.text(painter, area, names[position], 11, theme.current().muted, align=paint.CENTRE)

    def _heights(self, position: QPointF) -> Floats:
        """Where the lines are, in pixels, at the column nearest to a position."""
        view = self.viewport()
        column = int(np.clip(round(view.coordinates(position)[0]), 0, len(self.lines.names) - 1))
        return self.lines.values[self._members, column] * view.scale[1] + view.shift[1]

    def _nearest(self, position: QPointF) -> Ints:
        gaps = np.abs(self._heights(position) - position.y())
        return self.lines.points[self._members[[gaps.argmin()] if gaps.min() <= _REACH else []]]

    def _select(self, points: Ints) -> None:
        chosen = np.zeros(len(self.board.features), bool)
        chosen[points] = True
        self.board.selected.emit(chosen)

    def click(self, position: QPointF) -> None:
        self._select(self._nearest(position))

    def grab(self, position: QPointF, modifiers: Qt.KeyboardModifier) -> bool:
        self._pressed = position
        return True

    def drag(self, position: QPointF, finished: bool) -> None:
        """Selects the lines that a stroke crosses."""
        low, high = sorted((self._pressed.y(), position.y()))
        heights = self._heights((self._pressed + position) / 2)
        if finished:
            self._select(self.lines.points[self._members[(low <= heights) & (heights <= high)]])

    def tip(self, scene_position: QPointF) -> str:
        points = self._nearest(self.view.mapFromScene(scene_position)).tolist()
        return plain_tip("".join(map(self.board.features.row_title, points)))


def line_plots(board: Explorer, run: Run, lines: Lines, only: int | None = None) -> list[LinePlot]:
    if not (result := run.result) or not result.k:
        return [LinePlot(board, lines, np.arange(len(lines.points)), "", QColor(theme.current().text))]
    plots, labels = [], result.labels[lines.points]
    largest = np.sort(np.argsort(-result.indices.sizes, kind="stable")[:_PANELS]).tolist()
    for cluster in largest if only is None else [only]:
        if len(members := np.flatnonzero(labels == cluster)):
            plots.append(LinePlot(board, lines, members, result.title(cluster), run.colour(cluster)))
            plots[-1].figure = text.rows(int(result.indices.sizes[cluster]))
    return plots
