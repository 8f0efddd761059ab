"""A map's scale bar."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from algorithms.data.features import Axis
from algorithms.space.distances import with_unit
from gui import paint, theme
from gui.canvas.plot import Viewport

_LONGEST = 110  # pixels
_DISTORTION = 1.25  # of east-west distances in view; with more, no one bar is true


def bar_length(north: Axis, east: Axis, view: Viewport) -> tuple[float, float] | None:
    """Round kilometres, and their pixels."""
    ends = [view.coordinates(QPointF(0, y))[1] for y in (0, view.rect.height())]
    top, bottom = north.to_units(np.array(ends)).clip(-90, 90)
    stretch = np.cos(np.radians([top, bottom, np.clip(0, bottom, top)])) * east.unit / north.unit
    if max(stretch.max(), 1 / max(stretch.min(), 1e-9)) > _DISTORTION:
        return None
    most = _LONGEST / view.scale[0]
    power = 10 ** np.floor(np.log10(most))
    kilometres = float(max(each * power for each in (1, 2, 5) if each * power <= most * 1.001))
    return kilometres, kilometres * view.scale[0]


def draw_scale_bar(painter: QPainter, view: Viewport, kilometres: float, pixels: float) -> None:
    ink, left, y = theme.current().muted, 14, view.rect.height() - 8
    corners = [(left, y - 4), (left, y), (left + pixels, y), (left + pixels, y - 4)]
    painter.setPen(paint.pen(ink, 1.4))
    painter.drawPolyline(paint.polygon(np.array(corners)))
    words = with_unit(kilometres, "great-circle")
    paint.text(painter, QRectF(left - 20, y - 21, pixels + 40, 18), words, 12, ink, align=paint.CENTRE)
