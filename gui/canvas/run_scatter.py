"""A scatter at one frame of a run, as an overlay sees it."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF

from algorithms.clustering.step import Step
from algorithms.core.arrays import Floats
from gui.canvas.linked_board import LinkedBoard
from gui.canvas.plot import Viewport
from gui.canvas.scatter import Scatter
from gui.state.run import Frame


class RunScatter(Scatter):
    def __init__(self, scatter_board: LinkedBoard, frame: Frame) -> None:
        super().__init__(scatter_board, frame.run.features, frame.run.data.projection)
        self.scatter_board = scatter_board
        self.frame = frame
        self.colour_by = "cluster"

    @property
    def lettered(self) -> bool:
        return self.scatter_board.lettered

    def free_sides(self, view: Viewport) -> Floats:
        """For each of a few points, the direction that leads away from the others."""
        pixels = view.pixels(self.xy.T)
        gaps = pixels[:, None] - pixels
        away = (gaps / np.maximum(np.linalg.norm(gaps, axis=2, keepdims=True), 1) ** 3).sum(axis=1) + 1e-9
        return away / np.linalg.norm(away, axis=1, keepdims=True)

    def hold(self, step: Step | None) -> None:
        """Show `step` in place of the frame's own, while the user drags."""
        self.scatter_board.hold(replace(self.frame, share=1.0, held=step))

    def spot_in_space(self, position: QPointF) -> Floats:
        """The pointer's place in the clustered space. What the view hides comes from the nearest row."""
        spot = self.viewport().coordinates(position)
        nearest = 0 if self.projection.exact else ((self.projection.xy.T - spot) ** 2).sum(axis=1).argmin()
        return self.projection.moved(self.features.points[nearest], spot)
