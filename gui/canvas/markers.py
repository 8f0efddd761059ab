"""The marks that stand for points: their shapes, sizes and pictures."""

from functools import lru_cache

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap

from algorithms.core.arrays import Floats
from gui import paint, raster, theme

DISC, RING, CROSS = range(3)
# For the second cluster on: the corners, the turn in degrees, and how far the sides are drawn in.
_OUTLINES = (
    (3, -90, 1),
    (4, 45, 1),
    (5, -90, 0.45),
    (3, 90, 1),
    (4, 0, 1),
    (4, 0, 0.35),
    (3, 0, 1),
    (3, 180, 1),
    (6, 0, 0.5),
)
_SHAPES = 3 + len(_OUTLINES)


def shaped(colours: raster.Bytes, shapes: raster.Bytes) -> raster.Bytes:
    """If the theme asks, a disc in a cluster's colour takes the shape that goes with that colour."""
    if not theme.current().shaped:
        return shapes
    palette = theme.cluster_colours(np.arange(theme.SLOTS))
    slots = (colours[:, None, :3] == palette).all(axis=2).argmax(axis=1) % (len(_OUTLINES) + 1)
    return np.where((shapes == DISC) & (slots > 0), CROSS + slots, shapes).astype(np.uint8)


def _corners(shape: int) -> Floats:
    count, turn, inner = _OUTLINES[shape - CROSS - 1]
    angles = np.radians(turn) + np.arange(2 * count) * np.pi / count
    reach = np.tile([1, inner if inner < 1 else np.cos(np.pi / count)], count) * (
        1.15 if turn == 45 else 1.35
    )
    return (reach * [np.cos(angles), np.sin(angles)]).T


def marker_radius(count: int, area: QRectF) -> float:
    room = (area.width() * area.height() / 450_000) ** 0.25
    return float(
        np.clip(
            np.interp(np.log10(max(count, 1)), [1, 2, 2.7, 3.3, 4, 5], [11, 6, 4.2, 3.2, 2, 1.2]) * room,
            1.1,
            10,
        )
    )


def draw_markers(painter: QPainter, pixels: Floats, shape: int, radius: float, colour: QColor) -> None:
    if shape == CROSS:
        for arm in np.array([[0.8, 0.8], [0.8, -0.8]]) * radius:
            paint.segments(painter, pixels - arm, pixels + arm, paint.pen(colour, radius * 0.5))
        return
    painter.setPen(paint.pen(colour, radius * 0.5) if shape == RING else Qt.PenStyle.NoPen)
    painter.setBrush(Qt.BrushStyle.NoBrush if shape == RING else colour)
    if shape > CROSS:
        for corners in pixels[:, None] + _corners(shape) * radius:
            painter.drawPolygon(paint.polygon(corners))
        return
    radius *= 0.9 if shape == RING else 1
    for x, y in pixels.tolist():
        painter.drawEllipse(QPointF(x, y), radius, radius)


def copy_markers(painter: QPainter, pixels: Floats, shape: int, radius: float, colour: QColor) -> None:
    density = abs(painter.deviceTransform().m11())
    marker = QPixmap.fromImage(_marker(shape, round(radius * density, 1), colour.rgba(), shape > CROSS))
    copies = pg.Qt.internals.PrimitiveArray(QPainter.PixmapFragment, 10)
    copies.resize(len(pixels))
    fields = copies.ndarray()  # the middle; the part to copy; then scales, rotation and opacity
    fields[:, :2] = pixels
    fields[:, 2:] = 0, 0, marker.width(), marker.height(), 1 / density, 1 / density, 0, 1
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.drawPixmapFragments(*copies.drawargs(), marker)  # type: ignore[call-arg]
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


@lru_cache(maxsize=256)
def _marker(shape: int, radius: float, rgba: int, roomy: bool) -> QImage:
    side = 2 * int(radius * (1.35 if roomy else 1.15) + 0.5) + 1
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_markers(painter, np.full((1, 2), side / 2), shape, radius, QColor.fromRgba(rgba))
    return image


@lru_cache(maxsize=16)
def stamps_of(radius: float, roomy: bool) -> raster.Singles:
    """How much of each pixel each shape covers."""
    if not radius:
        return np.ones((_SHAPES, 1, 1), np.float32)
    markers = [_marker(shape, radius, 0xFF000000, roomy) for shape in range(_SHAPES)]
    opacities = [np.frombuffer(marker.constBits(), np.uint32) >> 24 for marker in markers]
    return np.array(opacities, np.float32).reshape(_SHAPES, markers[0].height(), -1) / np.float32(255)
