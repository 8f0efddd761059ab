"""The board of the Explore tab, and its scatters. Its cards share one colouring and one selection."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from algorithms.core.arrays import Bools, Floats
from algorithms.core.text import tr
from algorithms.data.features import Features
from algorithms.space.projection import Projection
from gui import paint, theme
from gui.canvas.board import Board, Card, grid
from gui.canvas.colouring import Colouring
from gui.canvas.plot import Viewport
from gui.canvas.scatter import Scatter

_ARROWS = 8


class Explorer(Board):
    selected = Signal(object)
    restyled = Signal()

    features: Features
    colouring: Colouring

    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("Explore"))
        self.selection: Bools | None = None
        self.shown: Sequence[Card] = ()
        self._across = 1

    def show_cards(self, cards: Sequence[Card], across: int = 1) -> None:
        for card in self.shown:
            card.discard()
        self.shown, self._across = cards, across
        self.arrange()

    def show_points(self, colouring: Colouring, selection: Bools | None) -> None:
        self.colouring, self.selection = colouring, selection
        for place, card in enumerate(self.shown):
            if isinstance(card, Scatter):
                card.selection, card.legend = selection, colouring.legend * (not place)
                card.show_styles(colouring.style, colouring.style)
        self.scene().update()

    def arrange(self) -> None:
        if self.shown:
            for card, cell in zip(self.shown, grid(self.area, len(self.shown), self._across), strict=True):
                card.setGeometry(cell)

    def restyle(self) -> None:
        super().restyle()
        self.restyled.emit()


class LassoScatter(Scatter):
    """A drag selects, and the wheel zooms."""

    board: Explorer

    def grab(self, position: QPointF, modifiers: Qt.KeyboardModifier) -> bool:
        self.lasso = [position]
        return True

    def drag(self, position: QPointF, finished: bool) -> None:
        if (inside := self.extend_lasso(position, finished)) is not None:
            self.board.selected.emit(inside)

    def click(self, position: QPointF) -> None:
        point = self.point_at(position)
        self.board.selected.emit(None if point is None else np.arange(len(self.features)) == point)


class Biplot(LassoScatter):
    """With an arrow for each of the columns that the two directions are most made of."""

    def __init__(self, board: Explorer, features: Features, projection: Projection, loadings: Floats) -> None:
        super().__init__(board, features, projection)
        lengths = np.linalg.norm(loadings, axis=1)
        longest, names = np.argsort(-lengths, kind="stable")[:_ARROWS], features.names
        self.arrows = {
            names[j]: loadings[j] / lengths.max() for j in longest if lengths[j] > 0.1 * lengths.max()
        }

    def draw(self, painter: QPainter, view: Viewport) -> None:
        super().draw(painter, view)
        colours, taken = theme.current(), list[QRectF]()
        start, reach = (
            view.point(self.projection.xy[:, :5_000].mean(axis=1)),
            0.36 * min(view.rect.size().toTuple()),
        )
        for name, (x, y) in self.arrows.items():
            end = start + QPointF(x, -y) * reach
            painter.setPen(paint.pen(colours.text, 1.3))
            painter.drawLine(start, end)
            paint.disc(painter, end, 2.5, colours.text)
            width = min(paint.width_of(name, 12) + 10, 190)
            label = QRectF(end.x() + 4 if x >= 0 else end.x() - width - 4, end.y() - 9, width, 18)
            while any(label.intersects(other) for other in taken):
                label.translate(0, -4 if y > 0 else 4)
            taken.append(label)
            paint.box(painter, label, paint.colour(colours.card, 0.55), radius=4)
            paint.text(painter, label, name, 12, align=paint.CENTRE)
