"""Centres, their trails and regions, and editing them by hand."""

from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QMenu

from algorithms.clustering.step import Step
from algorithms.core.arrays import Floats, Labels
from algorithms.core.text import tr
from algorithms.data.features import Features
from algorithms.methods.kmeans.assignment import count_labels, nearest
from algorithms.methods.kmeans.method import KMeans
from algorithms.methods.kmeans.steps import KMeansStep, Move, Partition, Pick, Refine, Relocate
from gui import paint, theme
from gui.canvas.markers import DISC, draw_markers
from gui.canvas.overlay import Overlay
from gui.canvas.plot import Viewport
from gui.canvas.points import PointStyle
from gui.canvas.run_scatter import RunScatter
from gui.methods.territories import badge_radius, draw_centres, draw_territories
from gui.state.run import Frame, Run

_SHADES = 24
_MOST_TRAIL_POINTS = 400
_FIRST_ASSIGNMENT = 1  # the step of a given start at which the points take their colours


@dataclass(frozen=True, eq=False, kw_only=True)
class Held(KMeansStep):
    """The centres while one of them is being dragged."""

    @property
    def line(self) -> int:
        return 2

    def name(self) -> str:
        return tr("assign")

    def caption(self) -> str:
        return tr("Each point joins its nearest centre. Let go, then play, to run on from here.")

    def labels(self, features: Features) -> Labels:
        return self.place(features, features.columns)


class CentresOverlay(Overlay):
    def __init__(self, pane: RunScatter) -> None:
        super().__init__(pane)
        self._grabbed = 0

    @staticmethod
    def point_style(run: Run, step: KMeansStep) -> PointStyle:
        if isinstance(step, Pick) and step.shows_chances:
            chances = nearest(run.features.columns, step.centres)[1]
            chances *= (_SHADES - 1) / (chances.max() or 1)
            now = theme.current()
            ramp = np.linspace([*theme.rgb(now.faint), 120], [*theme.rgb(now.warning), 255], _SHADES)
            return PointStyle.of(chances.astype(np.int32), ramp.astype(np.uint8))
        point_style = Overlay.point_style(run, step)
        if isinstance(step, Held):
            return replace(point_style, sizes=count_labels(point_style.codes, len(step.centres)))
        return point_style

    @staticmethod
    def cost(run: Run, step: Step) -> int:
        return run.features.columns.size * (len(step.cluster_sizes()) + 10)

    # Drawing

    def _centres(self, frame: Frame) -> Floats:
        """Where the centres are, part of the way through their move."""
        before, after = frame.previous, frame.step
        if not (isinstance(before, KMeansStep) and isinstance(after, KMeansStep)):
            return np.empty((0, len(self.pane.features.axes)))
        centres, moving = after.centres.copy(), len(before.centres)
        centres[:moving] += (before.centres - centres[:moving]) * (1 - frame.share)
        return centres

    def under(self, painter: QPainter, view: Viewport, frame: Frame) -> None:
        if isinstance(frame.step, Partition | Held):
            arrived = 1.0 if isinstance(frame.previous, Partition | Held) else frame.share
            draw_territories(
                painter, view, self.pane, self.pane.pixels_of(view, self._centres(frame)), arrived
            )

    def over(self, painter: QPainter, view: Viewport, frame: Frame) -> None:
        display, step = self.pane.scatter_board.display, frame.step
        if not isinstance(step, KMeansStep) or not len(step.centres):
            self.draw_numbers(painter, view, frame)
            return
        pixels = self.pane.pixels_of(view, self._centres(frame))
        if display.trails and not frame.held:
            self._draw_trails(painter, view, frame, pixels)
        draw_centres(painter, self.pane, pixels, frame.share if isinstance(step, Pick) else 1)

    def _draw_trails(self, painter: QPainter, view: Viewport, frame: Frame, now: Floats) -> None:
        steps = frame.run.steps[: frame.index + 1]
        left = [
            before.centres
            for before, step in pairwise(steps)
            if isinstance(step, Move | Relocate | Refine) and isinstance(before, KMeansStep)
        ]
        if not left:
            return
        stride = 1 + len(left) * len(now) // _MOST_TRAIL_POINTS
        stops = np.concatenate([self.pane.pixels_of(view, np.array(left[::stride])), now[None]])
        ink = theme.current().text
        stroke = paint.quick_pen(paint.colour(ink, 0.55), 1.8)
        lengths = np.linalg.norm(np.diff(stops, axis=0), axis=2)
        shows = lengths > 0.3  # late in a run, most moves are too small to see
        paint.segments(painter, stops[:-1][shows], stops[1:][shows], stroke)
        dots, radius = stops[:-1][lengths > 6], badge_radius(self.pane) * 0.27
        draw_markers(painter, dots, DISC, radius + 0.55, QColor(ink))
        draw_markers(painter, dots, DISC, radius - 0.55, QColor(theme.current().card))

    # Editing

    def _centre_at(self, position: QPointF) -> int | None:
        centres = self._centres(self.pane.frame)
        if not len(centres) or not self.pane.scatter_board.display.centres:
            return None
        gaps = np.linalg.norm(self.pane.pixels_of(self.pane.viewport(), centres) - position.toTuple(), axis=1)
        return int(gaps.argmin()) if gaps.min() <= badge_radius(self.pane) + 3 else None

    def hover(self, position: QPointF | None) -> None:
        if position is not None and self._centre_at(position) is not None:
            self.pane.view.setCursor(Qt.CursorShape.OpenHandCursor)
        elif self.pane.scatter_board.placing:
            self.pane.view.setCursor(Qt.CursorShape.CrossCursor)
        else:
            self.pane.view.unsetCursor()

    def grab(self, position: QPointF) -> bool:
        centre = self._centre_at(position)
        if centre is None:
            return False
        self._grabbed, centres = centre, self._centres(self.pane.frame)
        self.pane.scatter_board.grabbed.emit()
        self.pane.hold(Held(centres=centres))
        return True

    def drag(self, position: QPointF, finished: bool) -> None:
        held = self.pane.frame.held
        if not isinstance(held, Held):
            return  # another run arrived in mid-drag
        centres, spot = held.centres.copy(), self.pane.spot_at(position)
        centres[self._grabbed] = self.pane.projection.moved(centres[self._grabbed], spot)
        self.pane.hold(Held(centres=centres))
        if finished:
            self._run_from(centres)

    def click(self, position: QPointF) -> bool:
        centre = self._centre_at(position)
        if self.pane.scatter_board.placing:
            self._add(position) if centre is None else self._remove(centre)
        return self.pane.scatter_board.placing or centre is not None

    def fill_menu(self, menu: QMenu, position: QPointF) -> None:
        centre = self._centre_at(position)
        if centre is None:
            menu.addAction(tr("Add a centre here"), lambda: self._add(position))
        else:
            menu.addAction(tr("Remove centre {n}", n=centre + 1), lambda: self._remove(centre))

    def _add(self, position: QPointF) -> None:
        pane = self.pane
        point = (
            pane.point_at(position, pane.radius + 2) if pane.named else None
        )  # a click on a named row means it
        spot = pane.spot_in_space(position) if point is None else pane.features.points[point]
        self._run_from(np.vstack([self._centres(pane.frame), spot]))

    def _remove(self, centre: int) -> None:
        centres = self._centres(self.pane.frame)
        self._run_from(centres[np.arange(len(centres)) != centre])

    def _run_from(self, centres: Floats) -> None:
        method = self.pane.frame.run.method
        if not isinstance(method, KMeans):
            return
        if len(centres):
            self.pane.hold(Held(centres=centres))  # so that the next click builds on this one
        given = method.starting_from(self.pane.features.to_units(centres).tolist())
        self.pane.scatter_board.method_edited.emit(given, _FIRST_ASSIGNMENT if len(centres) else None)
