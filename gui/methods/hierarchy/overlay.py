"""The two clusters that merge, and the link between them."""

from dataclasses import replace

import numpy as np
from PySide6.QtGui import QPainter

from algorithms.clustering.step import Step
from algorithms.core.arrays import UNASSIGNED
from algorithms.methods.hierarchy.linkage import BY_MEANS
from algorithms.methods.hierarchy.steps import Batch, Merge
from gui import paint, theme
from gui.canvas.overlay import Overlay
from gui.canvas.plot import Viewport
from gui.canvas.points import PointStyle
from gui.state.run import Frame, Run

_DIMMED = 150


class MergeOverlay(Overlay):
    @staticmethod
    def point_style(run: Run, step: Step) -> PointStyle:
        if not isinstance(step, Merge | Batch):
            return Overlay.point_style(run, step)
        tree, sizes = step.tree, step.cluster_sizes()
        if isinstance(step, Batch):
            # Colours repeat anyway, so a million clusters need only one round of the palette.
            codes = np.where(sizes > 1, run.slots(step.k) % theme.SLOTS, UNASSIGNED).astype(np.int32)
            point_style = PointStyle.of(
                codes[tree.labels(step.k)], theme.cluster_colours(np.arange(theme.SLOTS))
            )
            return replace(point_style, sizes=sizes)
        # A merge shows its two sides in the colours they had, so that one can see what is being joined.
        nodes = tree.cut(step.k + 1)
        lit = np.isin(nodes, step.sides)
        colours = np.column_stack(
            [theme.cluster_colours(run.slots(len(nodes))), np.where(lit, 255, _DIMMED)]
        ).astype(np.uint8)
        colours[(tree.sizes[nodes] == 1) & ~lit] = *theme.rgb(theme.current().point), 255
        return replace(PointStyle.of(tree.labels(len(nodes)), colours), sizes=sizes)

    def over(self, painter: QPainter, view: Viewport, frame: Frame) -> None:
        step = frame.step
        if not isinstance(step, Merge):
            self.draw_numbers(painter, view, frame)
            return
        colours, ends = theme.current(), self.pane.pixels_of(view, step.links)
        starts, grown = ends[:, 0], ends[:, 0] + (ends[:, 1] - ends[:, 0]) * frame.share
        if len(ends) > 1:
            paint.segments(
                painter, starts, grown, paint.pen_for_many(paint.colour(colours.text, 0.35), len(ends))
            )
        else:
            paint.segments(painter, starts, grown, paint.pen(colours.card, 5))
            paint.segments(painter, starts, grown, paint.pen(colours.text, 2.4))
            for end in paint.polygon(ends[0]).toList():
                if step.linkage in BY_MEANS:
                    paint.disc(painter, end, 4.5, colours.card, paint.pen(colours.text, 2))
                else:
                    paint.disc(painter, end, self.pane.radius + 3, None, paint.pen(colours.text, 1.6))
        middle = paint.point(*ends.mean(axis=(0, 1)))
        if np.ptp(ends.reshape(-1, 2), axis=0).max() < 30:  # so small a merge needs pointing out
            paint.disc(
                painter,
                middle,
                60 - 34 * frame.share,
                None,
                paint.pen(paint.colour(colours.accent, frame.share), 2),
            )
        if frame.share == 1 and not self.pane.lettered and view.rect.contains(middle):
            self.pane.room.bubble(painter, middle, step.link_label(), 28)
