"""Core distances as circles, and the spanning tree as it grows and breaks."""

import numpy as np
from PySide6.QtGui import QColor, QPainter

from algorithms.clustering.step import Step
from algorithms.core.text import tr
from algorithms.methods.hdbscan.steps import Choose, Cores, Fall, Grow
from gui import paint, theme
from gui.canvas.markers import CROSS
from gui.canvas.overlay import Overlay
from gui.canvas.plot import Viewport
from gui.state.run import Frame

_MOST_CIRCLES, _MOST_LINKS = 80, 6_000


def _links(step: Step | None) -> int:
    """How many of the shortest links are on show."""
    if isinstance(step, Fall):
        return int(np.searchsorted(step.reach.tree.heights, step.level, "right"))
    return step.edges if isinstance(step, Grow) else 0


class TreeOverlay(Overlay):
    def legend(self) -> list[tuple[str, QColor, int]]:
        step = self.pane.frame.step
        shed = isinstance(step, Fall | Choose) and step.noise and not self.pane.bare
        return [(tr("noise"), QColor(theme.current().noise), CROSS)] if shed else []

    def under(self, painter: QPainter, view: Viewport, frame: Frame) -> None:
        step, colours, xy = frame.step, theme.current(), self.pane.projection.xy.T
        if isinstance(step, Cores):
            some = slice(None, None, 1 + len(xy) // _MOST_CIRCLES)
            # In a view that hides something, the circles only compare the points.
            true = self.pane.projection.exact and step.reach.distance == "euclidean"
            radii = (
                step.reach.cores[some] * (view.scale[0] if true else 12 / (step.median or 1)) * frame.share
            )
            for at, radius in zip(
                paint.polygon(view.pixels(xy[some])).toList(), radii.clip(max=1e4), strict=True
            ):
                paint.disc(
                    painter,
                    at,
                    radius,
                    paint.colour(colours.accent, 0.07),
                    paint.pen(paint.colour(colours.accent, 0.6), 1.5),
                )
        if isinstance(step, Grow | Fall | Choose):
            before, after = _links(frame.previous), _links(step)
            count = round(before + (after - before) * frame.share)
            # Of a large tree, only the longest links are long enough to see.
            ends = view.pixels(xy[step.reach.edges[max(count - _MOST_LINKS, 0) : count]])
            stroke = paint.pen_for_many(colours.accent if isinstance(step, Grow) else colours.muted, len(xy))
            paint.segments(painter, ends[:, 0], ends[:, 1], stroke)

    def over(self, painter: QPainter, view: Viewport, frame: Frame) -> None:
        self.draw_numbers(painter, view, frame)
