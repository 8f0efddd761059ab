"""The data in two dimensions, with true distances and axes in the data's own units."""

from html import escape

import numpy as np
from PySide6.QtCore import QMargins, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPolygonF

from algorithms.clustering.arithmetic import MOST_POINTS
from algorithms.core.arrays import Bools, Floats
from algorithms.core.text import quoted, tr
from algorithms.data.features import Axis, Features
from algorithms.space.projection import Projection
from gui import paint, theme
from gui.canvas.board import Board
from gui.canvas.coastlines import Coastlines
from gui.canvas.legend import Entry, Legend
from gui.canvas.markers import marker_radius
from gui.canvas.plot import Plot, Viewport
from gui.canvas.points import Points, PointStyle
from gui.canvas.room import Room
from gui.canvas.scale_bar import bar_length, draw_scale_bar

_REACH = 9  # pixels within which the pointer is on a point
_TIP_LINES = 12
_MOST_NAMED = 40


def _title(axis: Axis) -> str:
    """A bare number would read as one more tick."""
    return tr("column {name}", name=quoted(axis.name)) if axis.name.isdecimal() else axis.name


def _within(inner: Floats, outer: Floats) -> bool:
    return bool((inner[0] >= outer[0]).all() and (inner[1] <= outer[1]).all())


class Scatter(Plot):
    features: Features
    projection: Projection
    _coastlines: Coastlines | None

    def __init__(self, board: Board, features: Features, projection: Projection) -> None:
        super().__init__(board)
        self.view.setAspectLocked(True)
        self.selection: Bools | None = None
        self.legend: list[Entry] = []
        self._legend_place = 0
        self.room = Room(QRectF())
        self.badges: list[tuple[int, str, QColor]] = []  # a point, and the label and colour beside it
        self.bare = False
        self.lasso: list[QPointF] = []
        self.moved: tuple[Floats, str] | None = None  # the points in another space, and its name
        self._points = Points(self.view)
        self._styles = (PointStyle.plain(0), PointStyle.plain(0), 1.0)
        self.features, self.projection = features, projection
        self.show_data(features, projection, force=True)

    def show_data(self, features: Features, projection: Projection, force: bool = False) -> None:
        if projection is self.projection and not force:
            return
        if force or features is not self.features:
            plain = PointStyle.plain(len(features))
            self._styles, self.moved = (plain, plain, 1.0), None
        keep_view = not force and self.under_the_pen and features.table.sketch and self.features.table.sketch
        self.features, self.projection = features, projection
        across, up = projection.axes
        self._coastlines = (
            Coastlines(across, up) if features.places and projection.pair == features.places and up else None
        )
        self.x_axis.show_units(across)
        self.set_bare(self.bare)
        self.y_axis.show_units(up or across)
        low, high = projection.bounds
        margin = (0.08 if len(features) <= MOST_POINTS else 0.04) * (high - low).max() or 1.0
        if keep_view and features.scale == "none":
            if _within(projection.bounds, self.home):
                return
            # Nothing may move under the pen, so the view stays for as long as it shows every point.
            self.at_home &= not _within(projection.bounds, np.transpose(self.view.viewRange()))
        self.set_home(low - margin, high + margin, go=not keep_view)

    @property
    def under_the_pen(self) -> bool:
        return False

    def set_bare(self, bare: bool) -> None:
        """A small scatter among several does without axes."""
        (across, up), self.bare = self.projection.axes, bare
        self.x_title, self.y_title = (
            ("", "") if bare or self.features.table.sketch else (_title(across), _title(up) if up else "")
        )
        if self.moved and self.x_title:  # the axes keep their room, so that nothing jumps
            self.x_title, self.y_title = self.moved[1], " " * bool(up)
        for axis in (self.x_axis, self.y_axis):
            axis.setOpacity(self.moved is None)
        self.x_axis.setVisible(not bare)
        self.y_axis.setVisible(not bare and up is not None)
        self.lay_out()

    def show_styles(self, before: PointStyle, after: PointStyle, share: float = 1.0) -> None:
        self._styles = before, after, share
        self.view.update()

    @property
    def xy(self) -> Floats:
        return self.moved[0] if self.moved else self.projection.xy

    def move_points(self, moved: tuple[Floats, str] | None) -> None:
        changed, self.moved = (moved is None) != (self.moved is None), moved
        if changed:
            self.set_bare(self.bare)

    @property
    def styles(self) -> tuple[PointStyle, PointStyle, float]:
        return self._styles

    @property
    def point_style(self) -> PointStyle:
        return self._styles[1]

    @property
    def radius(self) -> float:
        return marker_radius(len(self.features), self.view.rect())

    def pixels_of(self, view: Viewport, points: Floats) -> Floats:
        """Where points of the clustered space, such as centres, appear."""
        return view.pixels(self.projection.project(points))

    def point_at(self, position: QPointF, reach: float = _REACH) -> int | None:
        view, (x, y) = self.viewport(), self.xy
        spot, within = view.coordinates(position), reach / view.scale[0]
        near = np.flatnonzero((x >= spot[0] - within) & (x <= spot[0] + within))
        gaps = np.hypot(x[near] - spot[0], y[near] - spot[1])
        return int(near[gaps.argmin()]) if len(near) and gaps.min() <= within else None

    def extend_lasso(self, position: QPointF, finished: bool) -> Bools | None:
        """The points inside, once it is finished."""
        outline, self.lasso = QPolygonF([*self.lasso, position]), [] if finished else [*self.lasso, position]
        self.update()
        return self.points_inside(outline) if finished else None

    def points_inside(self, outline: QPolygonF) -> Bools:
        """Paints the outline and looks each point up in the picture, which is quick at any size."""
        view = self.viewport()
        mask = QImage(view.rect.size().toSize().grownBy(QMargins(1, 1, 2, 2)), QImage.Format.Format_RGB32)
        mask.fill(0)
        with QPainter(mask) as painter:
            painter.setClipRect(view.rect.translated(1, 1))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor("blue"))
            painter.drawPolygon(outline.translated(1, 1), Qt.FillRule.WindingFill)
        inside = np.frombuffer(mask.constBits(), np.uint32).reshape(mask.height(), -1) & 1 > 0
        x, y = (
            (self.xy[i] * view.scale[i] + (view.shift[i] + 1)).clip(0, size - 1).astype(np.int32)
            for i, size in enumerate((mask.width(), mask.height()))
        )
        return inside[y, x]

    def draw(self, painter: QPainter, view: Viewport) -> None:
        if self._coastlines and not self.moved:
            self._coastlines.draw(painter, view)
            across, up = self.projection.axes
            if up and not self.bare and (length := bar_length(up, across, view)):
                draw_scale_bar(painter, view, *length)
        self.room, pixels = Room(view.rect), view.sample(self.xy)
        legend = None
        if self.legend:
            legend = Legend(self.legend, view.rect, pixels, 22 if self.named else 6, self._legend_place)
            self.room.labels.append(legend.area)
            self._legend_place = legend.place
        spots = paint.polygon(pixels).toList() if len(self.features) <= _MOST_NAMED else []
        for at in spots:
            self.room.mark(at, self.radius + 1)
        self.draw_under(painter, view)
        self._points.draw(painter, view, self.xy, *self._styles, self.selection)
        for point, label, colour in self.badges:
            paint.badge(painter, view.point(self.xy[:, point]), 9, colour, label, ringed=True)
        self.draw_over(painter, view)
        for point, at in enumerate(spots if self.named else []):
            few = len(spots) <= MOST_POINTS
            self.room.name(painter, at, self.label(point), self.radius + 3, 16 if few else 12, few)
        if legend:
            legend.draw(painter)
        if self.lasso:
            painter.setPen(paint.pen(theme.current().accent, 1.5, dashed=True))
            painter.setBrush(paint.colour(theme.current().accent, 0.1))
            painter.drawPolygon(QPolygonF(self.lasso))

    def draw_under(self, painter: QPainter, view: Viewport) -> None:
        pass

    def draw_over(self, painter: QPainter, view: Viewport) -> None:
        pass

    def ring(self, painter: QPainter, view: Viewport, point: int) -> None:
        """The point that is being talked about."""
        at = view.point(self.xy[:, point])
        paint.disc(painter, at, self.radius + 5, None, paint.pen(theme.current().card, 5))
        paint.disc(painter, at, self.radius + 5, None, paint.pen(theme.current().text, 2.6))
        self.room.mark(at, self.radius + 5)

    @property
    def named(self) -> bool:
        """Whether there is room for every row's name."""
        names = self.features.row_names
        return (
            names is not None and names.kind == "text" and len(self.features) <= _MOST_NAMED and not self.bare
        )

    def label(self, point: int) -> str:
        return self.features.row_name(point)

    def describe(self, point: int) -> list[tuple[str, str]]:
        """More lines for a point's tooltip."""
        return []

    def tip(self, scene_position: QPointF) -> str:
        position = self.view.mapFromScene(scene_position)
        point = self.point_at(position) if self.view.rect().contains(position) else None
        if point is None:
            return ""
        features, row = self.features, int(self.features.rows[point])
        title = features.row_title(point)
        names = list(dict.fromkeys(axis.column for axis in features.measured[:200]))[:_TIP_LINES]
        names += [] if features.classes is None else [features.classes.name]
        lines = [*self.describe(point), *((name, features.table[name].text(row)) for name in names)]
        cells = "".join(
            f"<tr><td style='color:{theme.current().muted}'>{escape(name[:80])}&nbsp;&nbsp;</td>"
            f"<td align='right'>{escape(value[:80])}</td></tr>"
            for name, value in lines
        )
        return f"<div style='white-space:pre'><b>{escape(title[:80])}</b><table>{cells}</table></div>"
