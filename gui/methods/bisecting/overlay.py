"""The cluster that splits, and the two centres that part."""

from dataclasses import replace

import numpy as np
from PySide6.QtGui import QPainter

from algorithms.clustering.step import Step
from algorithms.methods.bisecting.steps import Polish, Split
from gui import paint, theme
from gui.canvas.overlay import Overlay
from gui.canvas.plot import Viewport
from gui.canvas.points import PointStyle
from gui.methods.territories import draw_centres, draw_territories
from gui.state.run import Frame, Run

_DIMMED = 110


class SplitOverlay(Overlay):
    @staticmethod
    def point_style(run: Run, step: Step) -> PointStyle:
        style = Overlay.point_style(run, step)
        if not isinstance(step, Split) or not step.forks:
            return style
        colours = style.colours.copy()
        colours[np.setdiff1d(np.arange(len(step.forks)), step.forks[-1].cluster), 3] = _DIMMED
        return replace(style, colours=colours)

    @staticmethod
    def cost(run: Run, step: Step) -> int:
        return 50 * run.features.columns.size * len(step.cluster_sizes())

    def under(self, painter: QPainter, view: Viewport, frame: Frame) -> None:
        if isinstance(step := frame.step, Polish):
            draw_territories(painter, view, self.pane, self.pane.pixels_of(view, step.centres), frame.share)

    def over(self, painter: QPainter, view: Viewport, frame: Frame) -> None:
        step, previous, display = (
            frame.step,
            frame.run.steps[max(frame.index - 1, 0)] if frame.step else None,
            self.pane.scatter_board.display,
        )
        if not (isinstance(step, Split | Polish) and isinstance(previous, Split)):
            self.draw_numbers(painter, view, frame)
            return
        starts, fork = previous.centres, step.forks[-1] if isinstance(step, Split) and step.forks else None
        starts = np.vstack([starts, starts[fork.cluster]]) if fork else starts
        pixels = self.pane.pixels_of(view, starts + (step.centres - starts) * frame.share)
        if fork and display.trails:
            paint.segments(
                painter, pixels[fork.cluster], pixels[-1], paint.pen(theme.current().text, 1.6, dashed=True)
            )
        draw_centres(painter, self.pane, pixels)
