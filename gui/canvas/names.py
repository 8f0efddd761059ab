"""Rows' names beside their points, each where it covers least."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from algorithms.core.arrays import Floats
from gui import paint, theme

_SIZE, _HEIGHT, _WIDEST = 12, 16, 130
_CLEAR = 12  # of a point, and of a badge that sits on it
_SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1))


def draw_names(painter: QPainter, area: QRectF, pixels: Floats, names: Sequence[str]) -> None:
    taken = [QRectF(x - 8, y - 8, 16, 16) for x, y in pixels.tolist()]

    def covered(box: QRectF) -> float:
        return (
            sum(_size(box.intersected(other)) for other in taken) + _size(box) - _size(box.intersected(area))
        )

    for (x, y), name in zip(pixels.tolist(), names, strict=True):
        if area.contains(x, y):
            width = min(paint.width_of(name, _SIZE), _WIDEST) + 4
            centred = QRectF(x - width / 2, y - _HEIGHT / 2, width, _HEIGHT)
            across, down = width / 2 + _CLEAR, _HEIGHT / 2 + _CLEAR
            box = min((centred.translated(i * across, j * down) for i, j in _SIDES), key=covered)
            taken.append(box)
            paint.box(painter, box, paint.colour(theme.current().card, 0.6), radius=3)
            paint.text(painter, box, name, _SIZE, align=paint.CENTRE)


def _size(box: QRectF) -> float:
    return box.width() * box.height()
