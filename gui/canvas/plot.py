"""A card with axes that pans and zooms. Subclasses draw in its pixels."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QMenu

from algorithms.core.arrays import Floats
from algorithms.core.text import tr
from gui import paint, theme
from gui.canvas.axis import UnitAxis
from gui.canvas.board import Board, Card
from gui.guard import guarded


@dataclass(frozen=True)
class Viewport:
    """The map between a plot's coordinates and its pixels."""

    rect: QRectF
    scale: Floats
    shift: Floats

    def pixels(self, xy: Floats) -> Floats:
        return xy * self.scale + self.shift

    def sample(self, xy: Floats) -> Floats:
        """The pixels of enough of the points to tell where they lie."""
        return self.pixels(xy[:, :: 1 + xy.shape[1] // 2000].T)

    def point(self, xy: Floats | tuple[float, float]) -> QPointF:
        return paint.point(*self.pixels(np.asarray(xy)).tolist())

    def coordinates(self, position: QPointF) -> Floats:
        return (np.array([position.x(), position.y()]) - self.shift) / self.scale


class _View(pg.ViewBox):
    """Offers each gesture to the plot before it pans."""

    def __init__(self, plot: "Plot") -> None:
        super().__init__(enableMenu=False, defaultPadding=0)
        self._plot = plot
        self._taken = False
        self.disableAutoRange()

    @guarded
    def paint(self, painter: QPainter, *_: object) -> None:
        if self.width() >= 1 and self.height() >= 1:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipRect(self.rect(), Qt.ClipOperation.IntersectClip)
            self._plot.draw(painter, self._plot.viewport())

    @guarded
    def mouseDragEvent(self, event: Any, axis: int | None = None) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            return
        if event.isStart():
            left = axis is None and event.button() == Qt.MouseButton.LeftButton
            self._taken = left and self._plot.grab(QPointF(event.buttonDownPos()), event.modifiers())
        if self._taken:
            event.accept()
            self._plot.drag(QPointF(event.pos()), event.isFinish())
        else:
            super().mouseDragEvent(event, axis)

    @guarded
    def mouseClickEvent(self, event: Any) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            event.accept()
            answer = self._plot.double_click if event.double() else self._plot.click
            answer(QPointF(event.pos()))

    @guarded
    def hoverEvent(self, event: Any) -> None:
        self._plot.hover(None if event.isExit() else QPointF(event.pos()))


class Plot(Card):
    def __init__(self, board: Board, title: str = "", x_title: str = "", y_title: str = "") -> None:
        self._built = False
        super().__init__(board, title)
        self.x_title, self.y_title = x_title, y_title
        self.view = _View(self)
        self.view.setParentItem(self)
        self.x_axis, self.y_axis = UnitAxis("bottom", self, self.view), UnitAxis("left", self, self.view)
        self.home = np.array([[0.0, 0.0], [1.0, 1.0]])  # the whole view: least x and y, then greatest
        self.at_home = True
        self.footer = 0.0  # room below the axes, for the subclass
        self.view.sigRangeChangedManually.connect(self._leave_home)
        self.view.sigRangeChanged.connect(self._repaint)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemUsesExtendedStyleOption)
        self._built = True
        self.restyle()

    # For subclasses. Positions are in the view's pixels.

    def draw(self, painter: QPainter, view: Viewport) -> None:
        pass

    def grab(self, position: QPointF, modifiers: Qt.KeyboardModifier) -> bool:
        """Whether a drag from here is the plot's own, and not a pan."""
        return False

    def drag(self, position: QPointF, finished: bool) -> None:
        pass

    def click(self, position: QPointF) -> None:
        pass

    def double_click(self, position: QPointF) -> None:
        self.reset_view()

    def hover(self, position: QPointF | None) -> None:
        pass

    # Geometry

    @property
    def zooms(self) -> bool:
        return any(self.view.mouseEnabled())

    def viewport(self) -> Viewport:
        (left, right), (bottom, top) = self.view.viewRange()
        rect = self.view.rect()
        scale = np.array([max(rect.width(), 1) / (right - left), max(rect.height(), 1) / (bottom - top)])
        return Viewport(rect, scale, -scale * np.array([left, top]))

    def set_home(
        self, low: tuple[float, float] | Floats, high: tuple[float, float] | Floats, go: bool = True
    ) -> None:
        home = np.array([low, high], float)
        if go or not np.array_equal(home, self.home):
            self.home = home
            span = home[1] - home[0]
            self.view.setLimits(minXRange=span[0] * 1e-9, minYRange=span[1] * 1e-9)
            if go or self.at_home:
                self.reset_view()

    def reset_view(self) -> None:
        self.at_home = True
        self.lay_out()

    def _leave_home(self) -> None:
        self.at_home = False

    def _repaint(self) -> None:
        self.update()

    @guarded
    def resizeEvent(self, event: object) -> None:
        if self._built:
            self.lay_out()

    def lay_out(self) -> None:
        area = self.area
        labels = self.y_axis.ticks(self.home[0, 1], self.home[1, 1], area.height()).values()
        ticks = max((paint.width_of(label, 12) for label in labels), default=0) + 16
        ticks = max(ticks, 36) if self.y_axis.isVisibleTo(self) else 0
        left = (26 if self.y_title else 4 if ticks else 14) + ticks
        bottom = (24 if self.x_axis.isVisibleTo(self) else 10) + (22 if self.x_title else 2) + self.footer
        inner = area.adjusted(left, 40 if self.title else 10, -12, -bottom)
        inner.setSize(inner.size().expandedTo(QRectF(0, 0, 10, 10).size()))
        self.view.setGeometry(inner)
        self.y_axis.setWidth(ticks)
        self.y_axis.setGeometry(QRectF(inner.left() - ticks, inner.top(), ticks, inner.height()))
        self.x_axis.setHeight(24)
        self.x_axis.setGeometry(QRectF(inner.left(), inner.bottom(), inner.width(), 24))
        if self.at_home:
            self.view.setRange(xRange=self.home[:, 0], yRange=self.home[:, 1], padding=0)
        self.update()

    def paint(self, painter: QPainter, option: Any, *_: object) -> None:
        """While only the view changes, only its background needs painting again."""
        if self.view.geometry().adjusted(-5, -5, 5, 5).contains(option.exposedRect):
            painter.fillRect(option.exposedRect, theme.current().card)
        else:
            super().paint(painter, option)

    def paint_content(self, painter: QPainter) -> None:
        inner, ink = self.view.geometry(), theme.current().muted
        below = QRectF(inner.left(), self.area.bottom() - self.footer - 26, inner.width(), 20)
        paint.text(painter, below, self.x_title, 13, ink, align=paint.CENTRE)
        painter.save()
        painter.translate(6, inner.bottom())
        painter.rotate(-90)
        paint.text(painter, QRectF(0, 0, inner.height(), 20), self.y_title, 13, ink, align=paint.CENTRE)
        painter.restore()

    def restyle(self) -> None:
        for axis in (self.x_axis, self.y_axis):
            axis.setPen(pg.mkPen(None))
            axis.setStyle(tickAlpha=0)
            axis.setTextPen(theme.current().muted)
        self.update()

    def fill_menu(self, menu: QMenu, scene_position: QPointF) -> None:
        if self.zooms:
            menu.addAction(tr("Reset view"), self.reset_view)
