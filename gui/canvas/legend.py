"""A scatter's legend, where it hides the fewest points."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from algorithms.core.arrays import Floats
from gui import paint, theme
from gui.canvas.markers import draw_markers, shaped

Entry = tuple[str, QColor, int]  # a name, its colour and its shape
_LINE = 20


class Legend:
    def __init__(
        self, entries: list[Entry], within: QRectF, pixels: Floats, clear: float, place: int
    ) -> None:
        """A column or a row, `clear` pixels from the points. It leaves its `place` only for a better one."""
        most = max(1, int(within.height() / 40))
        self._entries = entries[:most]
        if len(entries) > most:
            self._entries[-1] = (entries[most - 1][0] + " …", *entries[most - 1][1:])
        self._widths = [min(paint.width_of(e[0], 13), within.width() / 3) + 30 for e in self._entries]
        sizes = [QSizeF(max(self._widths) + 6, _LINE * len(self._entries) + 8)]
        if (width := sum(self._widths) + 6) < within.width() - 12:
            sizes.append(QSizeF(width, _LINE + 4))
        x, y = pixels.T

        def covered(area: QRectF) -> int:
            left, top, right, bottom = area.adjusted(-clear, -clear, clear, clear).getCoords()  # type: ignore[misc]
            return int(np.count_nonzero((left < x) & (x < right) & (top < y) & (y < bottom)))  # type: ignore[has-type]

        areas = [
            QRectF(QPointF(left, top), size)
            for size in sizes
            for top in (4, within.height() - size.height() - 4)
            for left in (4, within.width() - size.width() - 4)
        ]
        self.place = min(range(len(areas)), key=lambda each: (covered(areas[each]), each != place))
        self.area = areas[self.place]

    def draw(self, painter: QPainter) -> None:
        colours, in_a_row = theme.current(), self.area.height() < _LINE + 8
        paint.box(painter, self.area, paint.colour(colours.card, 0.88), colours.line, 6)
        left, top = self.area.left(), self.area.top() + (2 if in_a_row else 4)
        for (name, colour, shape), width in zip(self._entries, self._widths, strict=True):
            own = int(shaped(np.array([colour.getRgb()], np.uint8), np.array([shape], np.uint8))[0])
            draw_markers(painter, np.array([[left + 13, top + 10]]), own, 4.5, colour)
            paint.text(painter, QRectF(left + 24, top, width - 24, _LINE), name, 13)
            left, top = (left + width, top) if in_a_row else (left, top + _LINE)
