"""A scene made ready to show, and the boards that show it."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from algorithms.insight.recommendation import favourites
from algorithms.insight.sweep import Trial, k_range, shown_points, sweep
from algorithms.io.saving.lesson import Scene
from algorithms.methods.kmeans.method import KMeans
from algorithms.space.projection import project
from gui import theme
from gui.canvas import paint
from gui.canvas.board import Board, Card
from gui.canvas.gallery import GalleryBoard
from gui.canvas.sweep import CurveBoard
from gui.state.loading import finished_runs, valid_pair
from gui.state.run import Frame, Run
from gui.tabs.silhouette import SilhouetteBoard

HEADING_HEIGHT = 74


@dataclass(frozen=True, eq=False)
class PreparedScene:
    scene: Scene
    runs: list[Run]
    trials: list[Trial]

    @property
    def first_step(self) -> int:
        last = max(len(run.steps) for run in self.runs) - 1
        return last if self.scene.view.step < 0 else min(self.scene.view.step, last)


def prepare_scene(scene: Scene) -> PreparedScene:
    runs, view = finished_runs(scene.recipes, colours=scene.colours), scene.view
    data, trials = runs[0].data, []
    data.projection = project(data.features, valid_pair(data.features, view.pair))
    if view.tab in ("choose-k", "gallery"):
        method = runs[0].method if hasattr(runs[0].method, "k") else KMeans()
        trials = list(sweep(data.features, method.for_other_data(), k_range(data.features, *view.k_range)))
    return PreparedScene(scene, runs, trials)


def still_board(parent: QWidget | None, prepared: PreparedScene) -> Board | None:
    """The picture of a scene that has no timeline; None for one that plays on the canvas."""
    run, tab = prepared.runs[0], prepared.scene.view.tab
    if tab == "gallery":
        return GalleryBoard(parent, prepared.trials, run.data.projection.xy.T[shown_points(run.features)])
    if tab == "choose-k":
        curves = CurveBoard(parent, prepared.scene.view.measures)
        curves.show_trials(
            range(prepared.trials[0].k, prepared.trials[-1].k + 1),
            prepared.trials,
            favourites(prepared.trials),
        )
        return curves
    if tab == "silhouette" and run.result and run.result.silhouette:
        blades = SilhouetteBoard(parent, None)
        blades.display = replace(prepared.scene.view.display, trails=False, regions=False)
        blades.show_frames([Frame.last(run)])
        return blades
    return None


class _Heading(Card):
    framed = False
    scene_title = note = place = ""

    def paint_content(self, painter: QPainter) -> None:
        width = self.area.width() - 8
        paint.text(painter, QRectF(4, 0, width - 130, 28), self.scene_title, 20, bold=True)
        paint.text(painter, QRectF(4, 0, width, 28), self.place, 14, theme.current().muted, align=paint.RIGHT)
        paint.paragraph(
            painter,
            QRectF(4, 28, width, self.area.height() - 30),
            self.note,
            15,
            theme.current().text,
            paint.TOP_LEFT,
        )


class HeadingBoard(Board):
    """A scene's title and note."""

    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setMinimumSize(0, 0)
        self.heading = _Heading(self)

    def show_scene(self, scene: Scene) -> None:
        self.heading.scene_title, self.heading.note = scene.title, scene.note
        self.setAccessibleName(scene.title)
        self.heading.update()

    def show_place(self, place: str) -> None:
        self.heading.place = place
        self.heading.update()

    def arrange(self) -> None:
        self.heading.setGeometry(self.area)
