"""A scene made ready to show, and the boards that show it."""

from dataclasses import dataclass, replace

from PySide6.QtWidgets import QWidget

from algorithms.analysis import with_a_k
from algorithms.clustering.exercises import Question
from algorithms.insight.note_figures import with_figures
from algorithms.insight.recommendation import favourites
from algorithms.insight.sweep import Trial, k_range, sweep
from algorithms.io.saving.lesson import Scene
from algorithms.io.saving.view import Display, View
from algorithms.space.projection import project
from gui.canvas.board import Board
from gui.canvas.formula import unreadable
from gui.canvas.gallery import GalleryBoard
from gui.canvas.heading import Words
from gui.canvas.sweep import CurveBoard
from gui.state.loading import finished_runs, valid_pair
from gui.state.run import Asked, Data, Frame, Run, last_step
from gui.tabs.silhouette import SilhouetteBoard

SWEEPS = ("choose-k", "gallery")  # tabs whose scenes run a whole range of k
STEPLESS = (*SWEEPS, "text")


@dataclass(frozen=True, eq=False)
class PreparedScene:
    scene: Scene
    runs: list[Run]
    trials: list[Trial]

    def __post_init__(self) -> None:
        for run in self.runs:
            run.captions = {step: self.filled(words) for step, words in self.scene.captions}

    @classmethod
    def of_runs(cls, runs: list[Run], display: Display) -> "PreparedScene":
        """Runs that are no lesson's, from their start and without a heading."""
        recipe, captions = runs[0].recipe, tuple(runs[0].captions.items())
        methods, view = tuple(run.method for run in runs), View(display, step=0)
        return cls(
            Scene("", "", recipe.source, recipe.preparation, methods, view, captions=captions), runs, []
        )

    @property
    def plays(self) -> bool:
        """Whether it is shown on the canvas, and has steps."""
        tab, result = self.scene.view.tab, self.runs[0].result
        return not (tab in STEPLESS or (tab == "silhouette" and result and result.silhouette))

    @property
    def end(self) -> int:
        return last_step(self.runs)

    def _step(self, step: int) -> int:
        return self.end if step < 0 or not self.plays else min(step, self.end)

    @property
    def first_step(self) -> int:
        return self._step(self.scene.view.step)

    @property
    def last_step(self) -> int:
        return max(self._step(self.scene.view.last_step), self.first_step)

    @property
    def opening(self) -> Asked | None:
        """The lecturer's own question, once it is complete."""
        asked = self.scene.prediction
        if not (self.plays and asked and asked.is_complete):
            return None
        question = Question(self.filled(asked.text), tuple(map(self.filled, asked.choices)), (asked.right,))
        return Asked(question, self.first_step, opening=True)

    @property
    def opening_step(self) -> int:
        return min(self._step(self.scene.prediction.step if self.scene.prediction else 0), self.first_step)

    def filled(self, words: str) -> str:
        is_text = self.scene.view.tab == "text"
        return with_figures(words, [run.result for run in self.runs if run.result and not is_text])

    def words(self, asked: Asked | None = None) -> Words:
        scene = self.scene
        if asked and asked.opening and not asked.revealed:
            return Words(scene.title)
        note = "\n".join([self.filled(scene.note), *unreadable(scene.formula)]).strip()
        return Words(scene.title, note, scene.formula, scene.view.tab == "text")


def prepare_scene(scene: Scene, shown: Data | None = None) -> PreparedScene:
    """`shown` is the scene's data, if the window already has it."""
    runs, view = finished_runs(scene.recipes, shown, scene.colours), scene.view
    data, trials = runs[0].data, []
    if data is not shown:
        data.projection = project(data.features, valid_pair(data.features, view.pair))
    if result := runs[0].result:
        runs[0].result = replace(result, names=scene.names[: result.k])
    unreadable(scene.formula)  # typesets it here, so that the window need not wait
    if view.tab in SWEEPS:
        method = with_a_k(runs[0].method, data.features)
        trials = list(sweep(data.features, method.for_other_data(), k_range(data.features, *view.k_range)))
    return PreparedScene(scene, runs, trials)


def still_board(parent: QWidget | None, prepared: PreparedScene) -> Board | None:
    """The picture of a scene that has no timeline; None for one that plays, or is words alone."""
    run, tab = prepared.runs[0], prepared.scene.view.tab
    if tab == "gallery":
        return GalleryBoard(parent, prepared.trials, run)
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
