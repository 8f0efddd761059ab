"""Two to four runs on the same data and one clock."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QMenu

from algorithms.analysis import METHODS
from algorithms.clustering.method import Method
from algorithms.core.text import tr
from algorithms.io.saving.lesson import MOST_SIDE_BY_SIDE
from algorithms.methods.dbscan.method import DBSCAN
from algorithms.methods.hierarchy.method import Hierarchical
from algorithms.methods.kmeans.bad_start import find_bad_start
from algorithms.methods.kmeans.method import KMeans
from algorithms.methods.kmeans.seeding import SEEDINGS
from algorithms.methods.kmedoids.method import KMedoids
from gui.commands.base import Commands
from gui.dialogs.base import Dialog
from gui.dialogs.showcase import Showcase
from gui.state.loading import finished_runs
from gui.state.run import Run
from gui.widgets import basics

T = TypeVar("T")


class SideBySide(Commands):
    def fill_menu(self, menu: QMenu) -> None:
        method, features, k = (
            self.document.recipe.method.for_other_data(),
            self.document.data.features,
            self._k,
        )
        kmeans = replace(method if isinstance(method, KMeans) else KMeans(k), refine=False)
        choices: dict[str, Callable[[], Sequence[Method]]] = {
            tr("Four seeds"): lambda: [replace(kmeans, seed=kmeans.seed + i) for i in range(4)],
            tr("The four starts"): lambda: [replace(kmeans, init=init) for init in SEEDINGS],
            tr("Four linkages"): lambda: [
                Hierarchical(k, each) for each in ("ward", "single", "complete", "average")
            ],
            tr("The three methods"): lambda: [
                self._settings(kind)
                for kind in (KMeans if features.matrix is None else KMedoids, Hierarchical, DBSCAN)
            ],
            tr("Find a bad start"): lambda: find_bad_start(features, k),
        }
        menu.clear()
        for name, methods in choices.items():
            menu.addAction(name, partial(self.show, methods))
        menu.addAction(tr("Any methods…"), self.choose_methods)
        menu.addAction(tr("Runs from the history…"), self.choose).setEnabled(len(self._candidates()) > 1)
        menu.addSeparator()
        menu.addAction(tr("Back to one run"), partial(self.document.compare, [])).setEnabled(
            bool(self.document.side_by_side)
        )

    @property
    def _k(self) -> int:
        return (
            self.document.recipe.method.given_k
            or (self.document.result and self.document.result.k)
            or KMeans.k
        )

    def _settings(self, kind: type[Method]) -> Method:
        method = self.document.recipe.method.for_other_data()
        return method if isinstance(method, kind) else kind().with_k(self._k)

    def gallery(self) -> None:
        dialog = Showcase(self.workspace, self.document)
        dialog.accepted.connect(lambda: self.workspace.setCurrentWidget(self.workspace.animation))
        dialog.open()

    def show(self, methods: Callable[[], Sequence[Method]]) -> None:
        recipe, data = self.document.snapshot.recipe, self.document.data

        def arrive(runs: list[Run]) -> None:
            if self.document.data is data:
                self._play(runs)

        self.once(lambda: finished_runs([recipe.with_method(each) for each in methods()], data), arrive)

    def _play(self, runs: list[Run]) -> None:
        self.document.compare(runs)
        self.workspace.setCurrentWidget(self.workspace.animation)
        self.workspace.playback.seek(0)
        self.workspace.playback.play()

    def _candidates(self) -> list[Run]:
        return [run for run in self.document.history.runs if run.data is self.document.data]

    def choose(self) -> None:
        runs = {
            "  ·  ".join([run.title, *(run.result.fit() if run.result else [])]): run
            for run in self._candidates()
        }
        self._tick(runs, self._play)

    def choose_methods(self) -> None:
        has_coordinates, own = self.document.data.features.matrix is None, type(self.document.recipe.method)
        kinds = [kind for kind in METHODS if has_coordinates or not kind.traits.needs_coordinates]
        methods = {
            kind.title(): self._settings(kind) for kind in sorted(kinds, key=lambda kind: kind is not own)
        }
        self._tick(methods, lambda ticked: self.show(lambda: ticked))

    def _tick(self, choices: dict[str, T], then: Callable[[list[T]], object]) -> None:
        dialog, ticks = Dialog(self.workspace, tr("Side by side"), self.document), QListWidget()
        ticks.setAccessibleName(tr("Side by side"))
        for place, name in enumerate(choices):
            item = QListWidgetItem(name, ticks)
            item.setCheckState(Qt.CheckState.Checked if place < 2 else Qt.CheckState.Unchecked)
            item.setSizeHint(QSize(0, ticks.fontMetrics().height() + 8))  # or rows grow on the first click

        def ticked() -> list[T]:
            return [
                each
                for place, each in enumerate(choices.values())
                if ticks.item(place).checkState() == Qt.CheckState.Checked
            ]

        dialog.fill(basics.label(tr("Tick two to four runs."), "muted"), ticks, accept=tr("Play"))
        ticks.itemChanged.connect(
            lambda: dialog.accept_button.setEnabled(2 <= len(ticked()) <= MOST_SIDE_BY_SIDE)
        )
        dialog.accepted.connect(lambda: then(ticked()))
        dialog.resize(520, 340)
        dialog.open()
