"""Coastlines behind places, from Natural Earth's 1:50m land outline, which is in the public domain."""

from functools import cache

import numpy as np
from PySide6.QtGui import QPainter

import resources
from algorithms.core.arrays import Floats
from algorithms.data.features import Axis
from gui import paint, theme
from gui.canvas.plot import Viewport

_BREAK = 32_767  # between one line and the next
_MARGIN = 60  # pixels; a line may cross the view from a point outside it
_FINEST = 0.4  # km in a pixel; closer than that, the outline is too coarse to be true


@cache
def _outline() -> Floats:
    """Longitude and latitude, with NaN between the lines."""
    stored = np.load(resources.ROOT / "coastlines.npz")["hundredths"]
    return np.where(stored == _BREAK, np.nan, stored / 100)


class Coastlines:
    def __init__(self, east: Axis, north: Axis) -> None:
        degrees = _outline()
        self._xy = np.column_stack([east.to_space(degrees[:, 0]), north.to_space(degrees[:, 1])])
        self._joined = np.abs(np.diff(self._xy[:, 0])) < 90 / east.unit  # not at a break, or the map's edge
        self._drawn: tuple[object, Floats, Floats] = (None, self._xy, self._xy)

    def draw(self, painter: QPainter, view: Viewport) -> None:
        if 1 / view.scale[0] < _FINEST:
            return
        if (key := (view.rect, *view.scale, *view.shift)) != self._drawn[0]:
            pixels = view.pixels(self._xy)
            corner = view.rect.width(), view.rect.height()
            inside = np.all((pixels > -_MARGIN) & (pixels - _MARGIN < corner), axis=1)
            if inside.sum() > 20_000:  # fewer, longer lines
                pixels = (pixels * 2 / 3).round() * 1.5
            shown = self._joined & (inside[:-1] | inside[1:]) & np.diff(pixels, axis=0).any(axis=1)
            self._drawn = key, pixels[:-1][shown], pixels[1:][shown]
        stroke = paint.pen(theme.current().faint)
        stroke.setCosmetic(painter.deviceTransform().m11() < 2)  # Qt has a far quicker road for hairlines
        paint.segments(painter, *self._drawn[1:], stroke)
