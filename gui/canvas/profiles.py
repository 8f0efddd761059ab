"""The clusters against the columns: a heat map, one column's distributions, and the make-up by category."""

from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QGraphicsSceneMouseEvent, QWidget

from algorithms.core.arrays import Floats
from algorithms.core.text import number, percent, tr
from algorithms.data.features import Axis
from algorithms.insight.profiles import MakeUp, Profiles
from gui import paint, theme
from gui.canvas.board import GAP, Board, Card, grid
from gui.canvas.plot import Plot, Viewport
from gui.state.run import Run
from gui.widgets.basics import plain_tip

PAGE_CLUSTERS, PAGE_COLUMNS = 8, 24  # shown at a time
_ROW = 26
_HEAD = 66


class ProfileBoard(Board):
    """The cards read what they show from here."""

    run: Run
    profiles: Profiles

    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("Cluster profiles"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.column, self.medians = 0, False
        self.rows = range(0)  # of the profiles: the clusters on show
        self.heat_map, self.boxes = HeatMap(self, tr("Means")), Boxes(self)
        self.make_ups: list[MakeUpBars] = []

    @property
    def columns(self) -> range:
        """A page of the ranked columns, with the chosen one in it."""
        first = self.column // PAGE_COLUMNS * PAGE_COLUMNS
        return range(first, min(first + PAGE_COLUMNS, len(self.profiles.axes)))

    def show_profiles(self, run: Run, profiles: Profiles, row: int = 0, column: int = 0) -> None:
        self.run, self.profiles = run, profiles
        first = row // PAGE_CLUSTERS * PAGE_CLUSTERS
        self.rows = range(first, min(first + PAGE_CLUSTERS, len(profiles.clusters)))
        if [card.make_up for card in self.make_ups] != list(profiles.make_ups):
            for card in self.make_ups:
                card.discard()
            self.make_ups = [MakeUpBars(self, make_up) for make_up in profiles.make_ups]
        self.choose_column(column)

    def choose_column(self, column: int) -> None:
        self.column, self.heat_map.title = (
            column,
            tr("Medians, and the middle half") if self.medians else tr("Means"),
        )
        numeric = [j for j, axis in enumerate(self.profiles.axes) if axis.category is None]
        self.boxes.setVisible(bool(numeric))
        if numeric:  # a category has no spread, so the boxes stay with a column that has
            self.boxes.show_column(column if column in numeric else numeric[0])
        self.arrange()
        self.scene().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        by = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key()))
        if by and self.rows and self.column + by in self.columns:
            self.choose_column(self.column + by)
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.heat_map.update()

    focusOutEvent = focusInEvent

    def paint_badge(self, painter: QPainter, at: QPointF, row: int) -> None:
        cluster = int(self.profiles.clusters[row])
        paint.badge(painter, at, 9.5, self.run.colour(cluster), str(cluster + 1))

    @property
    def pitch(self) -> int:
        """Of the heat map's lines, which hold the quartiles beneath a median."""
        return _ROW + 12 * self.medians

    @property
    def _heights(self) -> tuple[float, float]:
        return _HEAD + self.pitch * len(self.columns) + 34, 88 + _ROW * (len(self.rows) + 1)

    @property
    def _cards_below(self) -> list[Card]:
        has_numbers = any(axis.category is None for axis in self.profiles.axes)
        return [self.boxes, *self.make_ups] if has_numbers else [*self.make_ups]

    @property
    def wanted_height(self) -> float:
        top, each = self._heights
        return top + (each + GAP) * ((len(self._cards_below) + 1) // 2)

    def arrange(self) -> None:
        if self.rows:
            top, width = self._heights[0], self.area.width()
            self.heat_map.setGeometry(QRectF(0, 0, width, top))
            cards = self._cards_below
            below = QRectF(0, top + GAP, width, self.wanted_height - top - GAP)
            for card, cell in zip(
                cards, grid(below, len(cards), min(len(cards), 2)) if cards else [], strict=True
            ):
                card.setGeometry(cell)


def _mean(axis: Axis, value: float) -> str:
    """The mean of a category's zeros and ones is its share."""
    return number(value, 3) if axis.category is None or np.isnan(value) else f"{value:.0%}"


class HeatMap(Card):
    board: ProfileBoard

    def _cell(self, place: int, line: int) -> QRectF:
        """Place -1 holds the names; the two after the clusters hold the overall mean and the separation."""
        left = min(280, self.area.width() / 3)
        width = (self.area.width() - left - 14) / (len(self.board.rows) + 2)
        height = self.board.pitch if line >= 0 else _ROW
        top = _HEAD + line * height
        return (
            QRectF(14, top, left - 18, height)
            if place < 0
            else QRectF(left + place * width, top, width - 2, height - 2)
        )

    def paint_content(self, painter: QPainter) -> None:
        board, colours = self.board, theme.current()
        if not board.rows:
            return
        profiles, last = board.profiles, len(board.rows)
        for place, row in enumerate(board.rows):
            head, result = self._cell(place, -1), board.run.result
            name = result.name(int(profiles.clusters[row])) if result else ""
            name *= paint.width_of(name, 12) < head.width() - 25  # cut short, names look alike
            board.paint_badge(
                painter, QPointF(head.left() + 11 if name else head.center().x(), head.center().y() - 2), row
            )
            paint.text(painter, head.adjusted(25, -4, 0, 0), name, 12)
        for place, heading in (
            (last, tr("Overall")),
            (last + 1, tr("Separates")),
        ):
            paint.text(painter, self._cell(place, -1), heading, 12, colours.muted, align=paint.CENTRE)
        size = 13 if self._cell(0, 0).width() > 56 else 10
        for line, j in enumerate(board.columns):
            chosen, shown = j == board.column, partial(_mean, profiles.axes[j])
            if chosen and board.hasFocus():
                paint.box(
                    painter, self._cell(-1, line).adjusted(-5, 0, 0, 0), colours.wash, colours.accent, 4
                )
            paint.text(
                painter,
                self._cell(-1, line),
                profiles.axes[j].title if profiles.clustered[j] else f"◦ {profiles.axes[j].title}",
                13,
                colours.accent if chosen else None,
                chosen,
            )
            for place, row in enumerate(board.rows):
                deviation, cell = profiles.deviations[row, j], self._cell(place, line)
                paint.box(
                    painter,
                    cell,
                    paint.colour(
                        theme.HIGH if deviation > 0 else theme.LOW, min(abs(deviation) / 2, 1) * 0.7
                    ),
                    radius=4,
                )
                self._paint_figure(painter, cell, row, j, size)
            paint.text(
                painter,
                self._cell(last, line),
                shown(
                    (
                        profiles.overall_medians
                        if board.medians and profiles.axes[j].category is None
                        else profiles.overall
                    )[j]
                ),
                size,
                colours.muted,
                align=paint.CENTRE,
            )
            bar = self._cell(last + 1, line).adjusted(2, 3, 0, -3)
            paint.box(
                painter,
                QRectF(bar.left(), bar.top(), bar.width() * profiles.separation[j], bar.height()),
                colours.wash,
                radius=3,
            )
            paint.text(painter, bar, f"{profiles.separation[j]:.0%}", size, colours.muted, align=paint.CENTRE)
        logged = not board.medians and any(profiles.axes[j].log_shift is not None for j in board.columns)
        key = tr("(log) rows show geometric means.") + " " if logged else ""
        key += tr("Orange is above the overall mean, blue below.")
        key += "" if all(profiles.clustered[j] for j in board.columns) else " " + tr("◦ was not clustered.")
        paint.text(
            painter, QRectF(14, self.area.bottom() - 28, self.area.width() - 28, 22), key, 12, colours.muted
        )

    def _paint_figure(self, painter: QPainter, cell: QRectF, row: int, j: int, size: int) -> None:
        profiles, axis = self.board.profiles, self.board.profiles.axes[j]
        if not self.board.medians or axis.category is not None:
            paint.text(painter, cell, _mean(axis, profiles.means[row, j]), size, align=paint.CENTRE)
            return
        low, middle, high = (number(each, 3) for each in axis.usual(profiles.quantiles[row, j, 1:4]))
        paint.text(painter, cell.adjusted(0, 0, 0, -14), middle, size, align=paint.CENTRE)
        paint.text(painter, cell.adjusted(0, 18, 0, 0), f"{low}–{high}", 10, align=paint.CENTRE)

    def _column_at(self, position: QPointF) -> int | None:
        line, columns = int((position.y() - _HEAD) // self.board.pitch), self.board.columns
        return columns[line] if 0 <= line < len(columns) else None

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        if (column := self._column_at(event.pos())) is not None:
            self.board.choose_column(column)

    def tip(self, scene_position: QPointF) -> str:
        j, profiles = self._column_at(self.mapFromScene(scene_position)), self.board.profiles
        if j is None:
            return ""
        said = tr(
            "{name}: {share} of its variance lies between the clusters.",
            name=profiles.axes[j].name,
            share=percent(profiles.separation[j]),
        )
        return plain_tip(said if profiles.axes[j].category else said + " " + tr("Click to see its spread."))


class Boxes(Plot):
    board: ProfileBoard

    def __init__(self, board: ProfileBoard) -> None:
        super().__init__(board)
        self._column = 0
        self.y_axis.hide()
        self.view.setMouseEnabled(False, False)

    def show_column(self, column: int) -> None:
        profiles, rows, self._column = self.board.profiles, self.board.rows, column
        axis = profiles.axes[column]
        self.title = tr("Spread of {name}", name=axis.title)
        self.x_axis.show_units(axis.unscaled)
        values = self.x_axis.units.to_space(profiles.quantiles[rows, column])
        values = values[np.isfinite(values)] if np.isfinite(values).any() else np.zeros(1)
        span = np.ptp(values) or 1
        self.set_home((values.min() - 0.14 * span, -len(rows)), (values.max() + 0.04 * span, 0))

    def draw(self, painter: QPainter, view: Viewport) -> None:
        board = self.board
        for place, row in enumerate(board.rows):
            colour = board.run.colour(int(board.profiles.clusters[row]))
            quantiles = self.x_axis.units.to_space(board.profiles.quantiles[row, self._column])
            if np.isnan(quantiles).any():  # no row of this cluster has a value
                continue
            low, left, middle, right, high = (view.point((x, -place - 0.5)) for x in quantiles)
            painter.setPen(paint.pen(colour, 2))
            painter.drawLine(low, high)
            half = QPointF(0, 7)
            paint.box(painter, QRectF(left - half, right + half).adjusted(-1, 0, 1, 0), colour, radius=3)
            painter.setPen(paint.pen(theme.current().text, 2))
            painter.drawLine(middle - half, middle + half)
            board.paint_badge(painter, QPointF(10, low.y()), row)

    def tip(self, scene_position: QPointF) -> str:
        profiles, said = (
            self.board.profiles,
            [tr("The box is the middle half of the rows, the mark their median, and the line 90%.")],
        )
        for row in self.board.rows:
            low, middle, high = map(number, profiles.quantiles[row, self._column, 1:4])
            said.append(f"{profiles.clusters[row] + 1}: {middle} ({low}–{high})")
        return plain_tip("\n".join(said))


class MakeUpBars(Card):
    board: ProfileBoard

    def __init__(self, board: ProfileBoard, make_up: MakeUp) -> None:
        super().__init__(board, tr("Make-up by {name}", name=make_up.column))
        self.make_up = make_up

    @property
    def _shares(self) -> list[Floats]:
        """Of each cluster on show, and then of all the rows."""
        return [*self.make_up.shares[self.board.rows], self.make_up.overall]

    @staticmethod
    def _shade(category: int) -> QColor:
        """Tints, so that a category is not taken for a cluster."""
        return paint.colour(theme.cluster_colour(category + 4), 0.4)

    def paint_content(self, painter: QPainter) -> None:
        width, names = self.area.width() - 54, self.make_up.categories
        for place, shares in enumerate(self._shares):
            top, left = 42.0 + place * _ROW, 40.0
            if place < len(self.board.rows):
                self.board.paint_badge(painter, QPointF(23, top + 10), self.board.rows[place])
            else:
                paint.text(
                    painter, QRectF(6, top, 33, 20), tr("All"), 12, theme.current().muted, align=paint.CENTRE
                )
            for category, share in enumerate(shares.tolist()):
                part, left = QRectF(left, top, max(share * width - 1, 0), 20), left + share * width
                paint.box(painter, part, self._shade(category), radius=3)
                if part.width() > 40:
                    words = f"{names[category]} {share:.0%}"
                    paint.text(
                        painter,
                        part,
                        words if paint.width_of(words, 12) < part.width() else f"{share:.0%}",
                        12,
                        align=paint.CENTRE,
                    )
        left, top, right = 14.0, self.area.bottom() - 44, self.area.width() - 10
        fits = sum(paint.width_of(name, 12) + 26 for name in names) < 1.75 * right
        for category, name in enumerate(names):
            room = min(paint.width_of(name, 12), right - 30 if fits else max(2 * right / len(names) - 30, 36))
            if left + 14 + room > right:
                left, top = 14.0, top + 18
            if top > self.area.bottom() - 20:  # the tooltip has the rest
                break
            paint.box(painter, QRectF(left, top + 5, 10, 10), self._shade(category), radius=2)
            paint.text(painter, QRectF(left + 14, top, room + 1, 20), name, 12, theme.current().muted)
            left += room + 26

    def tip(self, scene_position: QPointF) -> str:
        place = int((self.mapFromScene(scene_position).y() - 40) // _ROW)
        if not 0 <= place <= len(self.board.rows):
            return ""
        shares = zip(self.make_up.categories, self._shares[place], strict=True)
        return plain_tip("\n".join(f"{name}: {percent(share)}" for name, share in shares if share))
