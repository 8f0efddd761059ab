"""The Gaussians of a mixture, at one and two standard deviations."""

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from algorithms.methods.mixture.model import Gaussians
from gui import paint
from gui.canvas.plot import Viewport
from gui.methods.soft.overlay import SoftOverlay, models
from gui.state.run import Frame

_MOST = 100


class EllipsesOverlay(SoftOverlay):
    def over(self, painter: QPainter, view: Viewport, frame: Frame) -> None:
        pair = models(frame)
        if pair and self.pane.scatter_board.display.regions and len(pair[0].centres) <= _MOST:
            before, after = pair
            assert isinstance(before, Gaussians) and isinstance(after, Gaussians)
            directions = self.pane.projection.basis * view.scale[:, None]
            old, new = before.covariances_along(directions), after.covariances_along(directions)
            variances, axes = np.linalg.eigh(old + (new - old) * frame.share)
            radii = np.sqrt(variances.clip(4, 1e9))[:, ::-1]
            angles = np.degrees(np.arctan2(axes[:, 1, 1], axes[:, 0, 1]))
            for cluster, at in enumerate(paint.polygon(self.centres(view, frame, *pair)).toList()):
                colour = frame.run.colour(cluster)
                painter.save()
                painter.translate(at)
                painter.rotate(angles[cluster])
                painter.setBrush(paint.colour(colour, 0.07))
                for reach, width in ((2, 2.0), (1, 1.2)):
                    painter.setPen(paint.pen(colour, width))
                    painter.drawEllipse(QPointF(), *(radii[cluster] * reach).tolist())
                painter.restore()
        super().over(painter, view, frame)
