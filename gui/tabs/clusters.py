"""The Clusters tab: what each cluster is, what it is called, and whether it holds up."""

from functools import partial

import numpy as np
from PySide6.QtGui import QColor, QPixmap
from PySide6.QtWidgets import QFrame

from algorithms.analysis import Result
from algorithms.core.arrays import Ints
from algorithms.core.text import listing, tr
from algorithms.insight.profiles import Profiles, profile
from algorithms.insight.stability import stability, stability_sentence
from gui.canvas.profiles import PAGE_CLUSTERS, PAGE_COLUMNS, ProfileBoard
from gui.state.document import Document
from gui.tabs.base import ResultTab
from gui.widgets import basics
from gui.widgets.form import TextBox
from gui.widgets.scrolling import ScrollArea


class ClusterCard(QFrame):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document, self._cluster = document, 0
        self._examples: tuple[Ints, ...] = ()
        self.setObjectName("card")
        self.swatch, self.title, self.name = (
            basics.label(),
            basics.label(role="strong"),
            TextBox(tr("Give it a name")),
        )
        self.name.setMaxLength(80)
        self.name.typed.connect(self._rename)
        self.sentence, self.stability = basics.label(wrap=True), basics.label(role="strong", wrap=True)
        self.examples = basics.label(role="note", wrap=True)
        self.select = basics.button(
            tr("Select all"), tr("Light up this cluster's rows in every view."), self._select_all, "link"
        )
        typical = basics.button(
            tr("Typical"), tr("Select the most central rows."), partial(self._select, 0), "link"
        )
        doubtful = basics.button(
            tr("Doubtful"),
            tr("Select the rows with the lowest silhouettes."),
            partial(self._select, 1),
            "link",
        )
        links = basics.row(self.select, typical, doubtful, basics.STRETCH, spacing=12)
        head = basics.row(self.swatch, self.title, self.name)
        self.setLayout(
            basics.column(head, self.sentence, self.stability, self.examples, links, spacing=4, margin=10)
        )

    def show_cluster(self, result: Result, profiles: Profiles, row: int) -> None:
        cluster = self._cluster = int(profiles.clusters[row])
        self._examples = profiles.typical[row], profiles.doubtful[row]
        self.swatch.setPixmap(_swatch(self._document.run.colour(cluster)))
        self.title.setText(tr("Cluster {n}", n=cluster + 1))
        self.name.setAccessibleName(tr("Name of cluster {n}", n=cluster + 1))
        if not self.name.isModified():
            self.name.setText(result.name(cluster))
            self.name.home(False)
        self.sentence.setText(profiles.sentences[row])
        self.stability.setVisible(result.stability is not None)
        if result.stability is not None:
            self.stability.setText(stability_sentence(result.stability[cluster]))
        typical, doubtful = (listing(map(result.features.row_name, points[:3])) for points in self._examples)
        self.examples.setText(
            tr("Typical rows: {typical}. Doubtful: {doubtful}.", typical=typical, doubtful=doubtful)
        )

    def _rename(self, name: str) -> None:
        self._document.rename(self._cluster, name)

    def _select_all(self) -> None:
        if result := self._document.result:
            self._document.select(result.labels == self._cluster)

    def _select(self, which: int) -> None:
        chosen = np.zeros(len(self._document.data.features), bool)
        chosen[self._examples[which]] = True
        self._document.select(chosen)


def _swatch(colour: QColor) -> QPixmap:
    pixmap = QPixmap(14, 14)
    pixmap.fill(colour)
    return pixmap


class ClustersTab(ResultTab):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.profiles: Profiles | None = None
        self._described: tuple[object, ...] = ()
        self._describing, self._resampling = document.jobs.worker(), document.jobs.worker()
        self.board = ProfileBoard(self)
        self.cards = [ClusterCard(document) for _ in range(PAGE_CLUSTERS)]
        tip = tr("Cluster many resamples of the rows, and see how often each cluster comes back.")
        self.test = basics.button(tr("Test stability"), tip, self._test_stability)
        self.meaning = basics.label(role="note", wrap=True)
        self.cluster_page, self.column_page = (
            basics.Combo(tr("Clusters on show")),
            basics.Combo(tr("Columns on show")),
        )
        tools = basics.row(self.test, self.meaning, self.cluster_page, self.column_page)
        tools.setStretch(1, 1)
        cards = ScrollArea(basics.holder(basics.column(*self.cards, basics.STRETCH)))
        self._cards = cards
        self._plots = ScrollArea(self.board)
        self.content.setLayout(basics.column(tools, basics.row(cards, self._plots, spacing=10), spacing=6))
        for page in (self.cluster_page, self.column_page):
            page.setMinimumWidth(170)
            page.chosen.connect(self.invalidate)
        document.run_changed.connect(self._forget)

    def _forget(self) -> None:
        self._describing.drop()
        self._resampling.drop()
        self.profiles, self._described = None, ()
        for card in self.cards:
            card.name.setModified(False)

    def why_empty(self, result: Result) -> str | None:
        if not result.k:
            return tr("There are no clusters to describe: every point is noise.")
        wanted = (self.document.run, result.silhouette)
        if wanted != self._described or not (self.profiles or self._describing.busy):
            self._described = wanted
            self._describing.start(partial(profile, result), self._take_profiles)
        return None if self.profiles else tr("Describing the clusters…")

    def _take_profiles(self, profiles: Profiles) -> None:
        self.profiles = profiles
        for page, count, size, text in (
            (self.cluster_page, len(profiles.clusters), PAGE_CLUSTERS, tr("Clusters")),
            (self.column_page, len(profiles.axes), PAGE_COLUMNS, tr("Columns")),
        ):
            page.set_choices(
                {first: f"{text} {first + 1}–{min(first + size, count)}" for first in range(0, count, size)}
            )
            page.setVisible(count > size)
        self.invalidate()

    def show_result(self, result: Result) -> None:
        assert self.profiles
        first = self.column_page.value() if self.profiles.axes else 0
        column = (
            self.board.column
            if first <= self.board.column < min(first + PAGE_COLUMNS, len(self.profiles.axes))
            else first
        )
        top = self.cluster_page.value()
        rows = range(top, min(top + PAGE_CLUSTERS, len(self.profiles.clusters)))
        self._plots.setVisible(bool(self.profiles.axes))  # a matrix has no columns to describe
        self._cards.setMinimumWidth(330)
        self._cards.setMaximumWidth(330 if self.profiles.axes else 2**20)
        if self.profiles.axes:
            self.board.show_profiles(self.document.run, self.profiles, top, column)
            self.board.setMinimumHeight(int(self.board.wanted_height) + 1)
        for place, card in enumerate(self.cards):
            card.setVisible(place < len(rows))
            if place < len(rows):
                card.show_cluster(result, self.profiles, rows[place])
        if result.stability is None:
            self.meaning.setText(tr("Are they real? A real cluster comes back when the rows are resampled."))
        else:
            self.meaning.setText(
                tr("How much of a cluster comes back in resamples: trust it above 0.75, and not below 0.6.")
            )

    def _test_stability(self) -> None:
        if result := self.document.result:
            self._resampling.start(
                partial(stability, result), lambda found: self.document.amend(stability=found)
            )
