"""Two to four runs on the same data and one clock."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QMenu

from algorithms.analysis import METHODS
from algorithms.clustering.method import Method
from algorithms.core.text import tr
from algorithms.io.saving.lesson import MOST_SIDE_BY_SIDE
from algorithms.methods.hierarchy.method import Hierarchical
from algorithms.methods.kmeans.bad_start import find_bad_start
from algorithms.methods.kmeans.method import KMeans
from algorithms.methods.kmeans.seeding import SEEDINGS
from gui.commands.base import Commands
from gui.dialogs.base import Dialog
from gui.state.loading import finished_runs
from gui.state.run import Run
from gui.widgets import basics


class SideBySide(Commands):
    def fill_menu(self, menu: QMenu) -> None:
        method, features = self.document.recipe.method.for_other_data(), self.document.data.features
        k = method.given_k or (self.document.result and self.document.result.k) or KMeans.k
        kmeans = replace(method if isinstance(method, KMeans) else KMeans(k), refine=False)
        choices: dict[str, Callable[[], Sequence[Method]]] = {
            tr("Four seeds"): lambda: [replace(kmeans, seed=kmeans.seed + i) for i in range(4)],
            tr("The four starts"): lambda: [replace(kmeans, init=init) for init in SEEDINGS],
            tr("Four linkages"): lambda: [
                Hierarchical(k, each) for each in ("ward", "single", "complete", "average")
            ],
            tr("Each method"): lambda: [
                method if isinstance(method, kind) else kind().with_k(k)
                for kind in METHODS
                if features.matrix is None or not kind.traits.needs_coordinates
            ][:MOST_SIDE_BY_SIDE],
            tr("Find a bad start"): lambda: find_bad_start(features, k),
        }
        menu.clear()
        for name, methods in choices.items():
            menu.addAction(name, partial(self.show, methods))
        menu.addAction(tr("Runs from the history…"), self.choose).setEnabled(len(self._candidates()) > 1)
        menu.addSeparator()
        menu.addAction(tr("Back to one run"), partial(self.document.compare, [])).setEnabled(
            bool(self.document.side_by_side)
        )

    def show(self, methods: Callable[[], Sequence[Method]]) -> None:
        recipe, data = self.document.snapshot.recipe, self.document.data

        def arrive(runs: list[Run]) -> None:
            if self.document.data is data:
                self._play(runs)

        self.once(lambda: finished_runs([replace(recipe, method=each) for each in methods()], data), arrive)

    def _play(self, runs: list[Run]) -> None:
        self.document.compare(runs)
        self.workspace.setCurrentWidget(self.workspace.animation)
        self.workspace.playback.seek(0)
        self.workspace.playback.play()

    def _candidates(self) -> list[Run]:
        return [run for run in self.document.history.runs if run.data is self.document.data]

    def choose(self) -> None:
        dialog, runs, ticks = (
            Dialog(self.workspace, tr("Side by side"), self.document),
            self._candidates(),
            QListWidget(),
        )
        ticks.setAccessibleName(tr("History"))
        for place, run in enumerate(runs):
            item = QListWidgetItem(
                "  ·  ".join([run.title, *(run.result.fit() if run.result else [])]), ticks
            )
            item.setCheckState(Qt.CheckState.Checked if place < 2 else Qt.CheckState.Unchecked)

        def ticked() -> list[Run]:
            return [
                run
                for place, run in enumerate(runs)
                if ticks.item(place).checkState() == Qt.CheckState.Checked
            ]

        dialog.fill(basics.label(tr("Tick two to four runs."), "muted"), ticks, accept=tr("Play"))
        ticks.itemChanged.connect(
            lambda: dialog.accept_button.setEnabled(2 <= len(ticked()) <= MOST_SIDE_BY_SIDE)
        )
        dialog.accepted.connect(lambda: self._play(ticked()))
        dialog.resize(520, 340)
        dialog.open()
