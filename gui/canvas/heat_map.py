"""Rows against columns in colour, each in the order of its dendrogram."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QGraphicsSceneMouseEvent

from algorithms.core.arrays import Floats
from algorithms.core.text import tr
from algorithms.insight.pictures import Heat
from algorithms.methods.hierarchy.tree import Dendrogram
from gui import paint, theme
from gui.canvas.board import Card
from gui.canvas.explorer import Explorer
from gui.widgets.basics import plain_tip

_TREE, _STRIP = 64, 12
_FULL = 2.5  # standard deviations, for the strongest colour


def _forks(tree: Dendrogram) -> tuple[Floats, Floats]:
    """The ends of the tree's lines, as a place along its leaves and a height, both from 0 to 1."""
    nodes = np.arange(len(tree.places))
    spots = np.column_stack([(tree.places - tree.places.min() + 0.5) / len(tree), tree.height_of(nodes)])
    spots[:, 1] /= spots[:, 1].max() or 1
    feet = spots[tree.children]
    tops = np.stack([feet[..., 0], np.broadcast_to(spots[len(tree) :, 1:], feet.shape[:2])], axis=-1)
    return np.vstack([feet[:, 0], tops[:, 0], tops[:, 1]]), np.vstack([tops[:, 0], tops[:, 1], feet[:, 1]])


def _shades(strengths: Floats) -> Floats:
    """Red, green and blue, from −1 to 1."""
    low, middle, high = (
        np.array(theme.rgb(each), float) for each in (theme.LOW, theme.current().card, theme.HIGH)
    )
    strengths = strengths.clip(-1, 1)[..., None]
    return middle + np.abs(strengths) * (np.where(strengths > 0, high, low) - middle)


class ClusteredHeatMap(Card):
    """The table's rows run across, so that its columns' names can be read."""

    board: Explorer

    def __init__(self, board: Explorer, heat: Heat) -> None:
        super().__init__(board)
        self.heat, self._pressed = heat, 0
        self.names = [board.features.measured[j].name for j in heat.axes]
        self._trees = _forks(heat.point_tree), _forks(heat.axis_tree)

    @property
    def cells(self) -> QRectF:
        names = float(np.clip(max(paint.width_of(name, 12) for name in self.names), 60, 170)) + 20
        return self.area.adjusted(12 + _TREE, 14 + _TREE + _STRIP, -names, -12 - 70 * self._names_rows)

    @property
    def _names_rows(self) -> bool:
        return self.board.features.row_names is not None and len(self.heat.points) <= self.area.width() / 13

    def paint_content(self, painter: QPainter) -> None:
        heat, cells, colours = self.heat, self.cells, theme.current()
        pixels, middle = _shades(heat.values / _FULL), _shades(np.zeros(1))
        strip = (
            self.board.colouring.style.colours[self.board.colouring.style.codes[heat.points], :3][None] * 1.0
        )
        if self.board.selection is not None:
            faded = ~self.board.selection[heat.points][:, None]
            pixels, strip = (each + 0.8 * faded * (middle - each) for each in (pixels, strip))
        key = QRectF(cells.right() + 8, cells.top() - 34, min(self.area.right() - cells.right() - 18, 130), 9)
        paint.text(painter, key.adjusted(0, -20, 8, -11), tr("±{count} SD", count=_FULL), 11, colours.muted)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        for area, values in (
            (cells, pixels),
            (QRectF(cells.left(), cells.top() - _STRIP - 2, cells.width(), _STRIP), strip),
            (key, _shades(np.linspace(-1, 1, 40)[None])),
        ):
            data, (height, width, _) = np.ascontiguousarray(values, np.uint8), values.shape
            painter.drawImage(
                area, QImage(data.data, width, height, 3 * width, QImage.Format.Format_RGB888).copy()
            )
        pen = paint.quick_pen(colours.muted, 1)
        above = (
            each * (cells.width(), -_TREE) + (cells.left(), cells.top() - _STRIP - 4)
            for each in self._trees[0]
        )
        beside = (
            each[:, ::-1] * (4 - _TREE, cells.height()) + (cells.left() - 3, cells.top())
            for each in self._trees[1]
        )
        for starts, ends in above, beside:
            paint.segments(painter, starts, ends, pen)
        self._paint_names(painter, cells)

    def _paint_names(self, painter: QPainter, cells: QRectF) -> None:
        pitch, room = cells.height() / len(self.names), self.area.right() - cells.right() - 10
        for line, name in enumerate(self.names):
            middle = cells.top() + (line + 0.5) * pitch
            paint.text(
                painter, QRectF(cells.right() + 6, middle - 9, room, 18), name, int(np.clip(pitch, 8, 12))
            )
        painter.save()
        painter.translate(cells.bottomLeft())
        painter.rotate(90)
        for place, point in enumerate(self.heat.points.tolist() * self._names_rows):
            middle = (place + 0.5) * cells.width() / len(self.heat.points)
            paint.text(painter, QRectF(4, -middle - 9, 74, 18), self.board.features.row_name(point), 10)
        painter.restore()

    def _place(self, position: QPointF) -> int:
        count = len(self.heat.points)
        return int(np.clip((position.x() - self.cells.left()) / self.cells.width() * count, 0, count - 1))

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        self._pressed = self._place(event.pos())
        event.setAccepted(event.button() == Qt.MouseButton.LeftButton)

    def mouseReleaseEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        first, last = sorted((self._pressed, self._place(event.pos())))
        chosen = np.zeros(len(self.board.features), bool)
        chosen[self.heat.points[first : last + 1]] = True
        self.board.selected.emit(None if first == last and self.board.selection is not None else chosen)

    def tip(self, scene_position: QPointF) -> str:
        position, features = self.mapFromScene(scene_position), self.board.features
        if not self.cells.contains(position):
            return ""
        line = min(
            int((position.y() - self.cells.top()) / self.cells.height() * len(self.names)),
            len(self.names) - 1,
        )
        point, axis = int(self.heat.points[self._place(position)]), features.measured[self.heat.axes[line]]
        value = features.table[axis.column].text(int(features.rows[point]))
        return plain_tip(f"{features.row_title(point)}\n{axis.column}: {value}")
