"""The similarity of every pair of rows, sorted by cluster."""

from itertools import pairwise

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget

from algorithms.core.arrays import Floats, Labels
from algorithms.core.text import tr
from gui import paint, theme
from gui.canvas.board import Board, Card
from gui.state.run import Run

ROWS = 300
_STRIP = 7


class SimilarityMatrix(Card):
    def __init__(self, board: Board) -> None:
        super().__init__(board, tr("Similarity, by cluster"))
        self.shown: tuple[Run, Floats, Labels] | None = None

    def paint_content(self, painter: QPainter) -> None:
        if not self.shown:
            return
        (run, similarities, labels), colours = self.shown, theme.current()
        room = self.area.adjusted(14 + _STRIP + 2, 40 + _STRIP + 2, -14, -62)
        side = max(min(room.width(), room.height()), 1)
        square = QRectF(room.center().x() - side / 2, room.top(), side, side)
        low, high = (np.array(theme.rgb(each), float) for each in (colours.card, colours.accent))
        pixels = (low + (high - low) * similarities[..., None] ** 2).astype(np.uint8)
        painter.drawImage(
            square,
            QImage(pixels.data, len(labels), len(labels), 3 * len(labels), QImage.Format.Format_RGB888),
        )
        starts = np.flatnonzero(np.diff(labels, prepend=-9, append=-9))
        for start, stop in pairwise(starts):
            colour = run.colour(int(labels[start])) if labels[start] >= 0 else paint.colour(colours.noise)
            at, length = side * start / len(labels), side * (stop - start) / len(labels)
            painter.fillRect(QRectF(square.left() + at, square.top() - _STRIP - 2, length, _STRIP), colour)
            painter.fillRect(QRectF(square.left() - _STRIP - 2, square.top() + at, _STRIP, length), colour)
        words = tr("Strong colour means near. Round, distinct clusters show as blocks on the diagonal.")
        if len(labels) < len(run.features):
            words += " " + tr("A sample of {count:,} rows.", count=len(labels))
        paint.paragraph(
            painter, QRectF(14, self.area.bottom() - 58, self.area.width() - 28, 52), words, 12, colours.muted
        )


class SimilarityBoard(Board):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.matrix = SimilarityMatrix(self)
        self.setAccessibleName(self.matrix.title)
        self.setMinimumSize(260, 200)

    def show_matrix(self, shown: tuple[Run, Floats, Labels] | None) -> None:
        self.matrix.shown = shown
        self.matrix.update()

    def arrange(self) -> None:
        self.matrix.setGeometry(self.area)
