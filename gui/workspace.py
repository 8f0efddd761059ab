"""The tabs, their shared clock, and the view that projects and scenes keep of them."""

from dataclasses import replace

from PySide6.QtWidgets import QAbstractScrollArea, QTabWidget

from algorithms.core.text import tr
from algorithms.io.saving.view import View
from gui.canvas.board import Board
from gui.state.document import Document
from gui.state.playback import Playback
from gui.state.workbench import Workbench
from gui.tabs.animation import AnimationTab
from gui.tabs.choose_k import ChooseKTab
from gui.tabs.clusters import ClustersTab
from gui.tabs.compare import CompareTab
from gui.tabs.explore import ExploreTab
from gui.tabs.find import FindTab
from gui.tabs.metrics import MetricsTab
from gui.tabs.silhouette import SilhouetteTab
from gui.tabs.table import TableTab


class Workspace(QTabWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document, self.playback = document, Playback(self, document.run)
        document.run_changed.connect(self._load_run)
        self.bench = Workbench(document)
        self.animation = AnimationTab(document, self.playback)
        self.silhouette, self.metrics = SilhouetteTab(document), MetricsTab(document)
        self.choose_k, self.clusters = ChooseKTab(document), ClustersTab(self.bench)
        self.compare, self.table = CompareTab(document), TableTab(document)
        self.explore, self.found = ExploreTab(document), FindTab(document)
        self._tabs = {
            "animation": (self.animation, tr("Animation")),
            "silhouette": (self.silhouette, tr("Silhouette")),
            "metrics": (self.metrics, tr("Metrics")),
            "choose-k": (self.choose_k, tr("Choose k")),
            "clusters": (self.clusters, tr("Clusters")),
            "compare": (self.compare, tr("Compare")),
            "table": (self.table, tr("Table")),
            "explore": (self.explore, tr("Explore")),
            "find": (self.found, tr("Find")),
        }
        for tab, title in self._tabs.values():
            self.addTab(tab, title)
        document.data_changed.connect(self._scroll_to_start)
        self.tabBar().setAccessibleName(tr("Views"))

    def _scroll_to_start(self) -> None:
        for area in self.findChildren(QAbstractScrollArea):
            if not isinstance(area, Board):
                area.verticalScrollBar().setValue(0)
                area.horizontalScrollBar().setValue(0)

    def _load_run(self) -> None:
        self.playback.load(*self.document.side_by_side or [self.document.run])

    @property
    def board(self) -> Board | None:
        """The plots of the current tab."""
        tab = self.currentWidget()
        return next((board for board in tab.findChildren(Board) if board.isVisibleTo(tab)), None)

    def view(self) -> View:
        k_range = self.choose_k.low.value(), self.choose_k.high.value()
        return replace(self.animation.view(list(self._tabs)[self.currentIndex()]), k_range=k_range)

    def show_view(self, view: View) -> None:
        name = "choose-k" if view.tab == "gallery" else view.tab
        self.setCurrentWidget(self._tabs.get(name, self._tabs["animation"])[0])
        if name == "choose-k":
            self.choose_k.set_range(*view.k_range)
            self.choose_k.sweep()
        self.animation.show_view(view)

    def go_to_tab(self, index: int) -> None:
        if not self.tabBar().isEnabled():  # a scene of words has no data to show
            return
        self.setCurrentIndex(index)
        self.tabBar().setFocus()
        self.give_timeline_the_keys()

    def give_timeline_the_keys(self) -> None:
        if self.animation.isVisible():
            self.animation.canvas.setFocus()

    def find_clusters(self) -> None:
        self.setCurrentWidget(self.found)
        self.found.start()

    def help_choose_k(self) -> None:
        self.setCurrentWidget(self.choose_k)
        self.choose_k.sweep()

    def put_away_temporary(self) -> None:
        self.document.select(None)
        self.document.set_placing(False)
        self.animation.canvas.point_clicked.emit(None)
        self.animation.canvas.set_probe(None)
