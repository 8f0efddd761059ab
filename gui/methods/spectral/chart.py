"""The smallest eigenvalues, and the gap after the kth."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from algorithms.core.text import tr
from algorithms.methods.spectral.steps import Embed
from gui import paint, theme
from gui.canvas.chart import Chart
from gui.canvas.linked_board import LinkedBoard
from gui.canvas.plot import Viewport
from gui.state.run import Frame


class EigenvalueChart(Chart):
    least_height = 200
    share = 0.28

    def __init__(self, canvas: LinkedBoard) -> None:
        super().__init__(canvas, tr("Eigenvalues"))
        self.x_axis.whole = True
        self.view.setMouseEnabled(False, False)
        self._embed: Embed | None = None

    def show_frame(self, frame: Frame) -> None:
        embed = next((step for step in frame.run.steps[: frame.index + 1] if isinstance(step, Embed)), None)
        for axis in (self.x_axis, self.y_axis):
            axis.setVisible(embed is not None)
        if embed is not self._embed:
            self._embed = embed
            values = embed.embedding.eigenvalues if embed else np.ones(1)
            self.set_home((0.5, -0.08 * (values[-1] or 1)), (len(values) + 0.5, 1.1 * (values[-1] or 1)))

    def draw(self, painter: QPainter, view: Viewport) -> None:
        colours = theme.current()
        if not self._embed:
            words = tr("One near 0 for each part of the graph that hangs together.")
            paint.paragraph(painter, view.rect, words, 13, colours.muted, paint.CENTRE)
            return
        values, k = self._embed.embedding.eigenvalues, len(self._embed.embedding.space.axes)
        spots = paint.polygon(view.pixels(np.column_stack([np.arange(len(values)) + 1, values]))).toList()
        if k < len(values):
            gap = QRectF(0, spots[k].y(), view.rect.width(), spots[k - 1].y() - spots[k].y())
            painter.fillRect(gap, colours.wash)
            label = QRectF(6, gap.center().y() - 9 - 12 * (gap.height() < 18), view.rect.width(), 18)
            paint.text(painter, label, tr("the gap after {k}", k=k), 12, colours.accent, bold=True)
        for number, at in enumerate(spots):
            paint.disc(
                painter, at, 4.5 if len(spots) < 30 else 2, colours.accent if number < k else colours.muted
            )

    def tip(self, scene_position: object) -> str:
        return tr("A wide gap after the first k eigenvalues means that the graph has k clear parts.")
