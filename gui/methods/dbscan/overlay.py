"""Core, border and noise points, and the eps circle."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from algorithms.clustering.step import Step
from algorithms.core import text
from algorithms.core.arrays import Floats
from algorithms.core.text import tr
from algorithms.methods.dbscan.steps import Examine, Story, Visited, Wave
from algorithms.space.distances import distances_of
from algorithms.space.metric import EARTH_RADIUS
from algorithms.space.projection import Projection
from gui import paint, theme
from gui.canvas.markers import CROSS, DISC, RING
from gui.canvas.overlay import Overlay
from gui.canvas.plot import Viewport
from gui.canvas.points import PointStyle
from gui.canvas.run_scatter import RunScatter
from gui.state.run import Frame, Run

_MOST_COUNTED = 300_000  # points, beyond which counting under the pointer would lag
_MOST_FRONTIER = 120
_AROUND = np.linspace(0, 2 * np.pi, 49)


class NeighbourhoodOverlay(Overlay):
    def __init__(self, pane: RunScatter) -> None:
        super().__init__(pane)
        self.pointer: QPointF | None = None
        self._frontier: tuple[Step | None, Floats] = (None, np.empty((0, 0)))

    @staticmethod
    def point_style(run: Run, step: Step) -> PointStyle:
        if not isinstance(step, Visited):
            return Overlay.point_style(run, step)
        labels, k = step.labels(run.features), step.clusters
        labels[(labels >= 0) & ~step.story.core] += k
        colours = np.tile(theme.cluster_colours(run.slots(k)), (2, 1))
        return replace(
            PointStyle.of(labels, colours, np.repeat(np.array([DISC, RING], np.uint8), k)),
            sizes=step.cluster_sizes(),
        )

    def legend(self) -> list[tuple[str, QColor, int]]:
        ink, grey = QColor(theme.current().text), QColor(theme.current().noise)
        return [(tr("core"), ink, DISC), (tr("border"), ink, RING), (tr("noise"), grey, CROSS)]

    def outline(self, view: Viewport, story: Story, point: Floats) -> Floats:
        """The edge of a point's neighbourhood, in pixels: a circle, a diamond, or a wedge from the origin."""
        centre = self.pane.projection.project(point)
        if story.distance == "great-circle":
            return view.pixels(_circle_on_map(self.pane.projection, centre, story.eps))
        if story.distance == "cosine":
            origin = self.pane.projection.project(np.array([axis.zero for axis in self.pane.features.axes]))
            half = np.arccos(max(1 - story.eps, -1))
            angles = np.arctan2(*(centre - origin)[::-1]) + np.linspace(-half, half, 24)
            far = 3 * np.abs(self.pane.projection.bounds - origin).max()
            return view.pixels(
                np.vstack([origin, origin + far * np.column_stack([np.cos(angles), np.sin(angles)])])
            )
        angles = _AROUND[::12] if story.distance == "manhattan" else _AROUND
        if self.pane.projection.axes[1] is None:  # one column: a band across the spread-out points
            low, high = self.pane.projection.bounds[:, 1] * 1.2
            return view.pixels(
                np.array(
                    [(centre[0] + x * story.eps, y) for x, y in ((-1, low), (1, low), (1, high), (-1, high))]
                )
            )
        return view.pixels(centre + story.eps * np.column_stack([np.cos(angles), np.sin(angles)]))

    def _has_outline(self, story: Story) -> bool:
        return self.pane.projection.exact and story.distance != "correlation"

    def _draw_reach(
        self, painter: QPainter, outline: Floats, ink: QColor | str, strength: float = 1.0
    ) -> None:
        # Dashed where the view hides columns: a point inside may then be far away after all.
        painter.setPen(paint.pen(paint.colour(ink, strength), 1.6, dashed=not self.pane.projection.exact))
        painter.setBrush(paint.colour(ink, 0.1 * strength))
        painter.drawPolygon(paint.polygon(outline))

    def under(self, painter: QPainter, view: Viewport, frame: Frame) -> None:
        step = frame.step
        if (
            not (isinstance(step, Wave) and self.pane.projection.exact)
            or step.new_clusters > 1
            or step.story.distance in ("cosine", "correlation")
        ):
            return
        if self._frontier[0] is not step:
            joined = np.flatnonzero((step.story.told == step.index) & step.story.core)
            self._frontier = step, self.pane.features.points[joined[:: 1 + len(joined) // _MOST_FRONTIER]]
        colour = theme.cluster_colour(int(frame.run.slots(step.clusters)[-1]))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(paint.colour(colour, 0.2 * frame.share))
        reached = QPainterPath()
        reached.setFillRule(Qt.FillRule.WindingFill)
        for point in self._frontier[1]:
            reached.addPolygon(paint.polygon(self.outline(view, step.story, point)))
        painter.drawPath(reached)

    def over(self, painter: QPainter, view: Viewport, frame: Frame) -> None:
        self.draw_numbers(painter, view, frame)
        step, last = frame.step, frame.run.steps[-1] if frame.run.steps else None
        if self.pane.scatter_board.display.definition or frame.waiting:
            return
        if isinstance(step, Examine):
            self._draw_examination(painter, view, frame, step)
        if self.pointer is not None and isinstance(last, Visited) and self._has_outline(last.story):
            self._draw_pointer(painter, view, self.pointer, last.story)

    def _draw_examination(self, painter: QPainter, view: Viewport, frame: Frame, step: Examine) -> None:
        points, colours = self.pane.features.points, theme.current()
        origin = points[frame.previous.point if isinstance(frame.previous, Examine) else step.point]
        point = origin + (points[step.point] - origin) * frame.share
        at = self.pane.pixels_of(view, point)
        outline = at[None]
        if self._has_outline(step.story) or step.story.distance == "euclidean":
            outline = self.outline(view, step.story, point)
            self._draw_reach(painter, outline, colours.accent)
        if frame.share == 1:
            neighbours = self.pane.pixels_of(view, points[step.neighbours[:200]])
            paint.segments(
                painter, at, neighbours, paint.pen_for_many(paint.colour(colours.text, 0.3), len(neighbours))
            )
            self._label(painter, at, outline, len(step.neighbours))
        paint.disc(painter, paint.point(*at), self.pane.radius + 2.5, None, paint.pen(colours.text, 2))

    def _draw_pointer(self, painter: QPainter, view: Viewport, position: QPointF, story: Story) -> None:
        features, point = self.pane.features, self.pane.spot_in_space(position)
        outline = self.outline(view, story, point)
        self._draw_reach(painter, outline, theme.current().muted, 0.8)
        if len(features) <= _MOST_COUNTED:
            distances = distances_of(features, story.distance)
            count = int(distances.within(distances.embed(point[:, None])[:, 0], story.eps).sum())
            self._label(painter, np.array(position.toTuple()), outline, count)

    def _label(self, painter: QPainter, at: Floats, outline: Floats, count: int) -> None:
        reach = float(np.clip(outline[:, 0].max() - at[0], 8, 120))
        words = tr("{points} within eps", points=text.points(count))
        self.pane.room.bubble(painter, paint.point(*at), words, reach + 4)

    def hover(self, position: QPointF | None) -> None:
        self.pointer = position
        self.pane.update()


def _circle_on_map(projection: Projection, centre: Floats, kilometres: float) -> Floats:
    """A circle on the globe, which the map stretches towards the poles."""
    east, north = projection.axes
    assert north
    latitude, arc = np.radians(north.to_units(centre[1])), min(kilometres / EARTH_RADIUS, np.pi)
    heights = np.sin(latitude) * np.cos(arc) + np.cos(latitude) * np.sin(arc) * np.cos(_AROUND)
    turns = np.arctan2(
        np.sin(_AROUND) * np.sin(arc) * np.cos(latitude), np.cos(arc) - np.sin(latitude) * heights
    )
    latitudes = np.degrees(np.arcsin(heights.clip(-1, 1)))
    return np.column_stack([centre[0] + np.degrees(turns) / east.unit, north.to_space(latitudes)])
