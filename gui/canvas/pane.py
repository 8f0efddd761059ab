"""A scatter that shows one frame of a run, with its method's overlay."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QMenu

from algorithms.clustering.step import Step
from algorithms.core.arrays import UNASSIGNED, Bools, Floats
from algorithms.core.text import listing, number, points, tr
from algorithms.insight.definitions import Definition
from gui import paint, theme
from gui.canvas import definition
from gui.canvas.linked_board import LinkedBoard
from gui.canvas.markers import DISC, RING
from gui.canvas.method_view import MethodViews
from gui.canvas.overlay import Overlay
from gui.canvas.photograph import picture_style
from gui.canvas.plot import Viewport
from gui.canvas.points import PointStyle
from gui.canvas.run_scatter import RunScatter
from gui.canvas.style_cache import StyleCache
from gui.canvas.styles import class_shapes, class_style, membership_style, overlap_style
from gui.state.run import Frame
from gui.state.sketch import BRUSH

_MOST_BLENDED = 50
_MOST_FOLLOWED = 5_000  # points, among which those that change cluster are marked


class Pane(RunScatter):
    def __init__(self, scatter_board: LinkedBoard, views: MethodViews, frame: Frame) -> None:
        super().__init__(scatter_board, frame)
        self._views = views
        self.overlay: Overlay = views[type(frame.run.method)].overlay(self)
        self.definition: Definition | None = None
        self.changed: Bools | None = None  # the points that took another cluster in this step
        self._changed_for: tuple[object, ...] = ()
        self._drawing = False
        self._pointer: QPointF | None = None
        self.caption, self.scores = "", list[str]()  # its own, where several panes share a canvas
        self._kept = StyleCache(self, scatter_board.worker)
        self._kept.ready.connect(scatter_board.refresh)
        self._placed: tuple[object, object, int] = (None, None, UNASSIGNED)

    def show_frame(self, frame: Frame, colour_by: str = "cluster") -> None:
        run = frame.run
        if run.features is not self.features:
            self._kept.clear()
        self.show_data(run.features, run.data.projection)
        if type(self.overlay) is not (kind := self._views[type(run.method)].overlay):
            self.overlay = kind(self)
        if self._changed_for != (key := (frame.step, colour_by, run.result is None)):
            self._changed_for = key
            self.changed = _changed(frame) if colour_by == "cluster" else None
        self.frame, self.colour_by = frame, colour_by
        self.move_points(self.overlay.elsewhere(frame) if self._overlaid else None)
        after = self._style(frame.step)
        before = after and self._style(frame.previous)
        if after:
            self.show_styles(before or after, after, frame.share)
        self.legend = self._legend()
        self.update() if self.footer else self.view.update()

    def _style(self, step: Step | None) -> PointStyle | None:
        run, features, overlay = self.frame.run, self.features, self.overlay
        colours = theme.current()
        if features.table.picture_width:
            shown = step if self.colour_by == "cluster" and step and step.cluster_sizes().any() else None
            cost = overlay.cost(run, shown) if shown else 0
            return self._kept.get((shown, colours), lambda: picture_style(features, shown), cost)
        if self.colour_by == "class" and features.classes is not None:
            return self._kept.get(("class", colours), lambda: class_style(features))
        shaded = self.colour_by == "membership" and run.method.traits.gives_memberships
        if (
            shaded
            and step
            and step.memberships(features.columns[:, :1]) is not None
            and 1 < len(step.cluster_sizes()) <= _MOST_BLENDED
        ):
            key = (step, colours, run.colours.tobytes(), "membership")
            return self._kept.get(key, lambda: membership_style(run, step), 20 * overlay.cost(run, step))
        if self.colour_by == "overlap" and step and step.cluster_sizes().any():
            key = (step, colours, run.colours.tobytes(), "overlap")
            return self._kept.get(key, lambda: overlap_style(run, step), 20 * overlay.cost(run, step))
        if self.colour_by not in ("cluster", "membership") or step is None:
            return self._kept.get(("plain", colours), lambda: PointStyle.plain(len(features)))
        return self._kept.get(
            (step, colours, run.colours.tobytes()),
            lambda: overlay.point_style(run, step),
            overlay.cost(run, step),
        )

    def _legend(self) -> list[tuple[str, QColor, int]]:
        if self.colour_by == "class" and self.features.classes is not None:
            names = self.features.classes.categories[1][:30]
            shapes = class_shapes(len(names)).tolist()
            return [(name, theme.cluster_colour(i), shapes[i]) for i, name in enumerate(names)]
        if self.colour_by == "overlap":
            return [(tr("in two clusters or more"), QColor(theme.current().text), RING)]
        if self.colour_by != "cluster" or not self.frame.step:
            return []
        run = self.frame.run
        names = run.result.names if run.result and self.frame.step is run.steps[-1] else ()
        keyed = theme.current().shaped and run.result and self.frame.step is run.steps[-1]
        names = tuple(map(run.result.name, range(run.result.k))) if keyed and run.result else names
        named = [(f"{i + 1}  {name}", run.colour(i), DISC) for i, name in enumerate(names) if name or keyed]
        by_hand = [(tr("moved by hand"), QColor(theme.current().text), RING)] * (self._moved is not None)
        changed = [(tr("changed cluster"), QColor(theme.current().text), RING)] * self._marks_changes
        return named + by_hand + changed + self.overlay.legend()

    @property
    def _marks_changes(self) -> bool:
        talks = self.definition or self.frame.waiting  # then a ring means the point in question
        return self.changed is not None and bool(self.changed.any()) and not (talks or self.bare)

    @property
    def _overlaid(self) -> bool:
        return self.colour_by != "raw"

    def draw_under(self, painter: QPainter, view: Viewport) -> None:
        if self.gridded:
            self.draw_grid(painter, view)
        if self._overlaid and self.frame.step:
            self.overlay.under(painter, view, self.frame)
        if self.definition:
            definition.draw_under(painter, view, self, self.definition)

    def draw_over(self, painter: QPainter, view: Viewport) -> None:
        if self._overlaid:
            self._ring_all(painter, view, self._moved, 1)
            self._ring_all(painter, view, self.changed if self._marks_changes else None, self.frame.share)
            self.overlay.over(painter, view, self.frame)
            self._draw_probe(painter, view)
        if self.definition:
            definition.draw_over(painter, view, self, self.definition)
        for point in self.frame.asked.question.points if self.frame.asked else ():
            self.ring(painter, view, point)

    def draw(self, painter: QPainter, view: Viewport) -> None:
        super().draw(painter, view)
        if self._overlaid:
            self._draw_explanation(painter, view)
        if (
            self._pointer is not None
            and self.scatter_board.sketch
            and self.scatter_board.sketch.tool in ("spray", "erase")
        ):
            paint.disc(painter, self._pointer, BRUSH, None, paint.pen(theme.current().muted, 1, dashed=True))

    @property
    def _moved(self) -> Bools | None:
        result = self.frame.run.result
        return result.moved if result and self.frame.step is result.steps[-1] else None

    def _ring_all(self, painter: QPainter, view: Viewport, which: Bools | None, strength: float) -> None:
        if which is not None:
            pen = paint.pen(paint.colour(theme.current().text, strength), min(max(self.radius / 3.5, 1.2), 2))
            for at in paint.polygon(view.sample(self.xy[:, which])).toList():
                paint.disc(painter, at, self.radius + 1.5, None, pen)

    def _draw_explanation(self, painter: QPainter, view: Viewport) -> None:
        if not self.scatter_board.explanation:
            return
        (point, title, words), colours = self.scatter_board.explanation, theme.current()
        at = view.point(self.xy[:, point])
        self.ring(painter, view, point)
        width = min(view.rect.width() - 16, 520)
        height = 40 + paint.height_of(words, width - 24, 13)
        area = QRectF(
            8, 8 if at.y() > view.rect.height() / 2 else view.rect.height() - height - 8, width, height
        )
        paint.box(painter, area, paint.colour(colours.card, 0.96), colours.faint)
        paint.text(painter, QRectF(20, area.top() + 6, width - 24, 22), title, 13, bold=True)
        paint.paragraph(painter, area.adjusted(12, 28, -12, -6), words, 13)

    def probe_label(self, probe: Floats) -> int:
        """The cluster that a new point would get at the step on show."""
        step = self.frame.step
        if step is None:
            return UNASSIGNED
        if self._placed[0] is not step or self._placed[1] is not probe:
            self._placed = step, probe, int(step.place(self.features, probe[:, None].copy())[0])
        return self._placed[2]

    def _draw_probe(self, painter: QPainter, view: Viewport) -> None:
        probe = self.scatter_board.probe
        if probe is None or self.moved:
            return
        label, at = self.probe_label(probe), view.point(self.projection.project(probe))
        if not view.rect.contains(at):
            return
        fill = self.frame.run.colour(label) if label >= 0 else theme.current().card
        painter.setPen(paint.pen(theme.current().text, 1.8))
        painter.setBrush(paint.colour(fill))
        painter.drawPolygon(
            paint.polygon(np.array([[0, -9], [9, 0], [0, 9], [-9, 0]]) + np.array(at.toTuple()))
        )
        own = (
            axis.usual(value)
            for axis, value in zip(self.features.axes, self.features.to_units(probe), strict=True)
        )
        values = listing((number(float(value)).replace(",", "") for value in own), most=4)
        self.room.bubble(painter, at, f"({values}) → {self.frame.run.name(label)}")

    def spoken(self) -> str:
        codes = self.point_style.codes
        sizes = self.point_style.sizes if self.colour_by == "cluster" else None
        said = [self.title, tr("A scatter of {points}.", points=points(len(codes)))]
        if sizes is not None and sizes.any():
            said.append(
                tr("The clusters' sizes: {sizes}.", sizes=listing((f"{size:,}" for size in sizes), 12))
            )
        return " ".join(filter(None, [*said, listing(self.scores), self.caption]))

    def describe(self, point: int) -> list[tuple[str, str]]:
        result = self.frame.run.result
        if result is None or self.frame.step is not result.steps[-1]:
            return []
        lines = [(tr("Result"), self.frame.run.name(int(result.labels[point])))]
        if result.silhouette:
            lines.append((tr("Silhouette"), number(result.silhouette.values[point], 3)))
        return lines

    def grab(self, position: QPointF, modifiers: Qt.KeyboardModifier) -> bool:
        if self.scatter_board.lassoing or modifiers & Qt.KeyboardModifier.ShiftModifier:
            self.lasso = [position]
            return True
        moves_a_point = (
            self.scatter_board.sketch
            and self.scatter_board.sketch.tool == "move"
            and self.point_at(position) is not None
        )
        if (
            self.scatter_board.editable
            and self._overlaid
            and not moves_a_point
            and self.overlay.grab(position)
        ):
            return True
        self._drawing = self._stroke(position, starts=True)
        return self._drawing

    def _stroke(self, position: QPointF, starts: bool) -> bool:
        sketch, view = self.scatter_board.sketch, self.viewport()
        if not (sketch and sketch.tool and self.scatter_board.editable and len(self.features.axes) == 2):
            return False
        spot, beside = self.features.to_units(
            np.array([view.coordinates(p) for p in (position, position + QPointF(1, 1))])
        )
        snapped = self.features.to_units(self.spot_at(position)) if sketch.tool in ("point", "move") else spot
        sketch.stroke(spot, snapped, np.abs(beside - spot), starts)
        return True

    def drag(self, position: QPointF, finished: bool) -> None:
        if self._drawing:
            self._drawing = not finished
            self._pointer = position
            self._stroke(position, starts=False)
            return
        if not self.lasso:
            self.overlay.drag(position, finished)
        elif (inside := self.extend_lasso(position, finished)) is not None:
            self.scatter_board.selected.emit(inside)

    def click(self, position: QPointF) -> None:
        picked = self.point_at(position, self.radius + 4) if self.definition or self.frame.waiting else None
        if picked is not None and not self.under_the_pen:
            self.scatter_board.point_picked.emit(picked)
            return
        if self.scatter_board.editable and self._overlaid and self.overlay.click(position):
            return
        if self._stroke(position, starts=True) or self.frame.waiting:
            return
        point = self.point_at(position, self.radius + 2) if self.frame.run.result else None
        if point is not None or self.scatter_board.explanation:
            self.scatter_board.point_clicked.emit(point)
        elif self.selection is not None:
            self.scatter_board.selected.emit(None)
        elif self.scatter_board.editable and self.projection.exact and self.frame.step:
            self.scatter_board.set_probe(self.spot_in_space(position))

    def double_click(self, position: QPointF) -> None:
        if self.scatter_board.placing or self._stroke(position, starts=True):
            return
        self.scatter_board.set_probe(None)
        self.reset_view()

    def paint_content(self, painter: QPainter) -> None:
        super().paint_content(painter)
        if self.footer:
            area = QRectF(14, self.area.bottom() - self.footer - 6, self.area.width() - 24, self.footer)
            lines = (" · ".join(self.scores[first:]) for first in range(len(self.scores)))
            scores = next((line for line in lines if paint.width_of(line, 13) <= area.width()), "")
            paint.text(
                painter, QRectF(area.topLeft(), QSizeF(area.width(), 20)), scores, 13, theme.current().accent
            )
            paint.paragraph(painter, area.adjusted(0, 20, 0, 0), self.caption, 13, align=paint.TOP_LEFT)

    def hover(self, position: QPointF | None) -> None:
        self._pointer = position
        if self.scatter_board.sketch and self.scatter_board.sketch.tool:
            self.update()
        if self.scatter_board.editable and self._overlaid:
            self.overlay.hover(position)

    def fill_menu(self, menu: QMenu, scene_position: QPointF) -> None:
        if self.scatter_board.editable and self._overlaid:
            self.overlay.fill_menu(menu, self.view.mapFromScene(scene_position))
        if self.scatter_board.editable and self.projection.exact and self.frame.step:
            spot = self.spot_in_space(self.view.mapFromScene(scene_position))
            menu.addAction(tr("Try a new point here"), lambda: self.scatter_board.set_probe(spot))
        if self.scatter_board.probe is not None:
            menu.addAction(tr("Remove the new point"), lambda: self.scatter_board.set_probe(None))
        super().fill_menu(menu, scene_position)


def _changed(frame: Frame) -> Bools | None:
    """Only where clusters keep their numbers from step to step. The result itself stays unmarked."""
    run, features = frame.run, frame.run.features
    numbered = run.method.traits.family in ("centres", "overlapping")
    is_result = run.result is not None and frame.step is run.steps[-1]
    if (
        not (numbered and frame.step and frame.index)
        or frame.held
        or is_result
        or len(features) > _MOST_FOLLOWED
    ):
        return None
    before = run.steps[frame.index - 1].labels(features)
    changed: Bools = (before >= 0) & (before != frame.step.labels(features))
    return changed
