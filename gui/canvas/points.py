"""Drawing the points: as markers when they are few, and as an image when they are many."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QColor, QImage, QPaintEngine, QPainter
from PySide6.QtWidgets import QWidget

from algorithms.core.arrays import Bools, Floats, Ints, Labels
from algorithms.core.compiled import make_way
from gui import raster, theme
from gui.canvas.markers import CROSS, DISC, copy_markers, draw_markers, marker_radius, shaped, stamps_of
from gui.canvas.plot import Viewport

_VECTOR_LIMIT = 50_000  # in SVG and PDF, more markers than this make a file that viewers choke on
_MOST_PIXELS = 1_000_000
_FEW = 150
_STAMP_LIMIT = 150_000
_QUICK = 2_500_000  # more points than this would stall the window, so their image comes a little late
_background = ThreadPoolExecutor(1, "raster", make_way)


@dataclass(frozen=True, eq=False)
class PointStyle:
    """How each point is drawn: a code, which indexes `colours` and `shapes`.

    The last two entries are for UNASSIGNED and NOISE, so labels serve as codes just as they are.
    """

    codes: Labels
    colours: raster.Bytes  # red, green, blue, opacity
    shapes: raster.Bytes
    sizes: Ints | None = None  # of the clusters, where the step itself does not know them

    @classmethod
    def of(cls, codes: Labels, colours: raster.Bytes, shapes: raster.Bytes | None = None) -> "PointStyle":
        now = theme.current()
        table = np.full((len(colours) + 2, 4), 255, np.uint8)
        table[:-2, : colours.shape[1]] = colours
        table[-2:, :3] = theme.rgb(now.point), theme.rgb(now.noise)
        outlines = np.zeros(len(table), np.uint8)
        outlines[:-2], outlines[-1] = DISC if shapes is None else shapes, CROSS
        return cls(codes, table, shaped(table, outlines))

    @classmethod
    def plain(cls, count: int) -> "PointStyle":
        return cls.of(np.full(count, -2, np.int32), np.empty((0, 3), np.uint8))


class Points:
    def __init__(self, plot: pg.ViewBox) -> None:
        self._plot = plot
        self._coming: Future[QImage] | None = None
        self._raster = raster.Raster()
        self._image = QImage()
        self._drawn: tuple[object, ...] = ()  # what the image shows

    def draw(
        self,
        painter: QPainter,
        view: Viewport,
        xy: Floats,
        before: PointStyle,
        after: PointStyle,
        share: float,
        chosen: Bools | None,
    ) -> None:
        """The points, `share` of the way from one style to the next. Those not `chosen` are dimmed."""
        count = xy.shape[1]
        radius = marker_radius(count, view.rect)
        is_vector = painter.paintEngine().type() != QPaintEngine.Type.Raster
        if count <= (_VECTOR_LIMIT if is_vector else raster.MARKER_LIMIT):
            _draw_each(painter, view, xy, before, after, share, chosen, radius)
            return
        density = 3.0 if is_vector else abs(painter.deviceTransform().m11())
        if count > _STAMP_LIMIT:  # finer specks would be fainter, and slow to draw
            density = min(density, (_MOST_PIXELS / (view.rect.width() * view.rect.height())) ** 0.5, 2)
        key = (id(xy), before, after, share, id(chosen), density, view.rect, *view.scale, *view.shift)
        may_wait = count > _QUICK and isinstance(painter.device(), QWidget)
        if self._coming and (self._coming.done() or not may_wait):
            self._image, self._coming = self._coming.result(), None
        if key != self._drawn[2:] and not self._coming:
            self._drawn = (xy, chosen, *key)  # holding the arrays keeps their ids from being reused
            render = partial(self._render, view, xy, before, after, share, chosen, density)
            if may_wait:
                self._coming = _background.submit(lambda: render().copy())
            else:
                self._image = render()
        if self._coming:
            QTimer.singleShot(20, self._plot, self._plot.update)
        painter.drawImage(
            QRectF(0, 0, self._image.width() / density, self._image.height() / density), self._image
        )

    def _render(
        self,
        view: Viewport,
        xy: Floats,
        before: PointStyle,
        after: PointStyle,
        share: float,
        chosen: Bools | None,
        density: float,
    ) -> QImage:
        width, height = int(view.rect.width() * density) + 1, int(view.rect.height() * density) + 1
        transform = np.array([view.scale[0], view.shift[0], view.scale[1], view.shift[1]]) * density
        colours = _premultiplied(before.colours, 1 - share), _premultiplied(after.colours, share)
        # Zooming in leaves fewer points in view, and those can afford larger markers.
        sample = view.sample(xy)
        in_view = xy.shape[1] * float(
            ((sample >= 0) & (sample <= (view.rect.width(), view.rect.height()))).all(axis=1).mean()
        )
        radius = marker_radius(int(max(in_view, raster.MARKER_LIMIT, xy.shape[1] / 500)), view.rect)
        stamps = stamps_of(
            0 if in_view > _STAMP_LIMIT else round(radius * density, 1), bool(after.shapes.max() > CROSS)
        )
        codes = before.codes, after.codes
        pixels = self._raster.render(
            (width, height), xy, transform, codes, colours, after.shapes, stamps, chosen
        )
        return QImage(pixels.data, width, height, QImage.Format.Format_ARGB32_Premultiplied)


def _premultiplied(colours: raster.Bytes, share: float) -> raster.Singles:
    weights = colours[:, 3:] * np.float32(share / 255)
    return np.hstack([colours[:, :3] * weights, weights])


def _draw_each(
    painter: QPainter,
    view: Viewport,
    xy: Floats,
    before: PointStyle,
    after: PointStyle,
    share: float,
    chosen: Bools | None,
    radius: float,
) -> None:
    pixels = view.pixels(xy.T)
    colours = before.colours[before.codes] * (1 - share) + after.colours[after.codes] * share
    colours[:, 3] *= 0.8 if chosen is None else np.where(chosen, 1, 0.14)
    shapes = (after.shapes[after.codes] if share >= 0.5 else before.shapes[before.codes]).astype(np.int64)
    styles = (colours.round().astype(np.int64) << (16, 8, 0, 24)).sum(axis=1) << 4 | shapes
    visible = ((pixels > -radius) & (pixels < (view.rect.width() + radius, view.rect.height() + radius))).all(
        axis=1
    )
    # On a screen, copies of one picture are far quicker than as many curves.
    draw = copy_markers if isinstance(painter.device(), QWidget) and len(pixels) > _FEW else draw_markers
    for style in np.unique(styles[visible]).tolist():  # the faintest first
        draw(painter, pixels[visible & (styles == style)], style & 15, radius, QColor.fromRgba(style >> 4))
