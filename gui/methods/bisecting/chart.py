"""The tree of splits. Each cluster hangs at the height of its SSE."""

import numpy as np
from PySide6.QtGui import QPainter

from algorithms.core.text import number, tr
from algorithms.methods.bisecting.steps import Polish, Split
from gui import paint, theme
from gui.canvas.chart import Chart
from gui.canvas.linked_board import LinkedBoard
from gui.canvas.plot import Viewport
from gui.state.run import Frame

_MOST_SPLITS, _MOST_NUMBERED = 200, 16


class SplitTree(Chart):
    least_height = 220
    share = 0.3

    def __init__(self, canvas: LinkedBoard) -> None:
        super().__init__(canvas, tr("Splits"))
        self.y_title = tr("√SSE of a cluster")
        self.x_axis.hide()
        self.y_axis.hide()
        self.view.setMouseEnabled(False, False)
        self.set_home((0, -0.1), (1, 1.1))
        self._frame: Frame | None = None

    def show_frame(self, frame: Frame) -> None:
        objective, self._frame = frame.step and frame.step.objective(), frame
        self.figure = f"{objective[0]} {number(objective[1], 5)}" if objective else ""
        self.update()

    def draw(self, painter: QPainter, view: Viewport) -> None:
        frame = self._frame
        if not frame or not frame.step:
            paint.paragraph(
                painter, view.rect, tr("The tree grows here."), 13, theme.current().muted, paint.CENTRE
            )
            return
        splits = [step for step in frame.run.steps[: _MOST_SPLITS + 1] if isinstance(step, Split)]
        order = [0]
        for new, fork in enumerate(splits[-1].forks, 1):
            order.insert(order.index(fork.cluster) + 1, new)
        # Back from the last split: each cluster stands midway between the two that it became.
        places = [(np.argsort(order) + 0.5) / len(order)]
        for fork in reversed(splits[-1].forks):
            places.insert(0, places[0][:-1].copy())
            places[0][fork.cluster] = places[1][[fork.cluster, -1]].mean()
        top, shown = splits[0].errors[0] or 1, min(frame.index, len(splits) - 1)
        spots = [
            view.pixels(np.column_stack([x, np.sqrt(s.errors / top)]))
            for x, s in zip(places, splits, strict=True)
        ]
        for at, fork in enumerate(splits[shown].forks, 1):
            parent, sides = spots[at - 1][fork.cluster], [fork.cluster, -1]
            if at == frame.index and not isinstance(frame.step, Polish):
                spots[at][sides] += (parent - spots[at][sides]) * (1 - frame.share)
            one, other = spots[at][sides]
            painter.setPen(paint.pen(theme.current().muted, 1.6))
            painter.drawPolyline(
                paint.polygon(np.array([one, (one[0], parent[1]), (other[0], parent[1]), other]))
            )
        numbered = len(order) <= _MOST_NUMBERED
        for cluster, spot in enumerate(paint.polygon(spots[shown]).toList()):
            paint.badge(
                painter, spot, 9 if numbered else 3, frame.run.colour(cluster), str(cluster + 1) * numbered
            )
