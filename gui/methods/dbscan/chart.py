"""The k-distance plot, with the eps line."""

import numpy as np
from PySide6.QtGui import QPainter

from algorithms.core import text
from algorithms.core.arrays import Floats
from algorithms.core.text import tr
from algorithms.methods.dbscan.method import DBSCAN
from algorithms.methods.dbscan.steps import Finish
from algorithms.methods.dbscan.suggestion import k_distances
from algorithms.space.distances import with_unit
from gui import paint, theme
from gui.canvas.chart import ThresholdChart
from gui.canvas.linked_board import LinkedBoard
from gui.canvas.plot import Viewport
from gui.state.run import END, Frame

_AT_ONCE = 100_000  # values


class KDistanceChart(ThresholdChart):
    least_height = 190
    share = 0.3

    def __init__(self, canvas: LinkedBoard) -> None:
        super().__init__(canvas, tr("k-distance"))
        self.x_axis.hide()
        self.view.setMouseEnabled(False, True)
        self.view.setLimits(yMin=0)
        self.distances: Floats = np.empty(0)
        self._method, self._unit = DBSCAN(), ""
        self._wanted: object = None

    def show_frame(self, frame: Frame) -> None:
        method, features = frame.run.method, frame.run.features
        last = frame.run.steps[-1] if frame.run.steps else None
        assert isinstance(method, DBSCAN)
        self._method, self._unit = method, method.distances(features).name
        self.level = last.story.eps if isinstance(last, Finish) else method.eps
        self.figure = ""
        if isinstance(last, Finish):
            self.figure = tr(
                "{clusters}, {count:,} noise", clusters=text.clusters(last.clusters), count=last.noise
            )
        self.x_title = tr("Points, by distance to neighbour {k}", k=method.min_points - 1)  # itself counts
        wanted = method.distances(features), method.min_points
        # On large data the curve waits for a result: a run may be computing the same, or was cancelled.
        if not len(features) or (
            not frame.run.result and features.columns.size * (1 if wanted[0].searchable else 10) > _AT_ONCE
        ):
            self._wanted = None
            self._take(np.empty(0))
        elif wanted != self._wanted and not frame.run.growing:
            self._wanted = wanted
            self._take(np.empty(0))
            if worker := self.canvas.chart_worker:
                worker.start(lambda: k_distances(*wanted), self._take)
            else:
                self._take(k_distances(*wanted))
        elif self.level and self.level > self.home[1, 1] and not self.dragging:
            self._take(self.distances)
        self.update()

    def _take(self, distances: Floats) -> None:
        self.distances = distances
        self.y_axis.setVisible(bool(len(distances)))
        if len(distances):
            top = max(1.6 * distances[int(0.995 * (len(distances) - 1))], 1.5 * (self.level or 0)) or 1.0
            self.set_home((0, 0), (1, top))

    def discard(self) -> None:
        if self.canvas.chart_worker:
            self.canvas.chart_worker.drop()
        super().discard()

    def draw(self, painter: QPainter, view: Viewport) -> None:
        colours = theme.current()
        painter.setPen(paint.pen(colours.line))
        painter.drawLine(view.rect.bottomLeft(), view.rect.bottomRight())
        if len(self.distances):
            # Denser towards the right, where the curve turns.
            ranks = np.unique(((1 - np.linspace(1, 0, 200) ** 2) * (len(self.distances) - 1)).astype(int))
            curve = np.column_stack([ranks / max(len(self.distances) - 1, 1) * 0.99, self.distances[ranks]])
            painter.setPen(paint.pen(colours.text, 1.8))
            painter.drawPolyline(paint.polygon(view.pixels(curve)))
            self.draw_level(painter, view, f"eps {with_unit(self.level or 0, self._unit, 3)}")

    def handle_x(self, room: float) -> float:
        return 0.0

    def tip(self, scene_position: object) -> str:
        return tr("Points below the line are core points. Drag the line to change eps.")

    def level_dragged(self, level: float) -> None:
        eps = float(f"{max(level, self.view.viewRange()[1][1] / 500):.3g}")
        self.canvas.method_edited.emit(self._method.edited(eps=eps), END)
