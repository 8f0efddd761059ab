"""The Clusters tab: what each cluster is, what it is called, and whether it holds up."""

from functools import partial

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtGui import QColor, QPixmap
from PySide6.QtWidgets import QFrame, QMenu

from algorithms.analysis import Result
from algorithms.core import text
from algorithms.core.arrays import Ints
from algorithms.core.text import listing, percent, tr
from algorithms.insight.profiles import Profiles, profile
from algorithms.insight.stability import stability, stability_sentence
from gui.canvas.profiles import PAGE_CLUSTERS, PAGE_COLUMNS, ProfileBoard
from gui.state.workbench import Workbench
from gui.tabs.base import ResultTab
from gui.widgets import basics
from gui.widgets.form import TextBox
from gui.widgets.scrolling import ScrollArea
from gui.widgets.workbench_menus import fill_for_cluster


class ClusterCard(QFrame):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._document, self._cluster = bench.document, 0
        self._examples: tuple[Ints, ...] = ()
        self.setObjectName("card")
        self.swatch, self.title, self.name = (
            basics.label(),
            basics.label(role="strong"),
            TextBox(tr("Give it a name")),
        )
        self.name.setMaxLength(80)
        self.name.typed.connect(self._rename)
        self.sentence, self.stability = (
            basics.label(role="note", wrap=True),
            basics.label(role="strong", wrap=True),
        )
        self.rule, self.size_of = basics.label(wrap=True), basics.label(role="muted")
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
        self.edit = basics.button(tr("Edit"), tr("Split, merge, or open this cluster."), role="menu")
        self.edit.setMenu(menu := QMenu(self))
        menu.aboutToShow.connect(lambda: fill_for_cluster(bench, self._cluster, menu))
        details = basics.holder(
            basics.column(
                self.sentence,
                self.examples,
                basics.row(typical, doubtful, basics.STRETCH, spacing=12),
                spacing=4,
            )
        )
        self.more = basics.Fold(tr("More"), tr("What sets it apart, and its typical rows."), details)
        links = basics.row(self.more, self.select, basics.STRETCH, self.size_of, spacing=12)
        head = basics.row(self.swatch, self.title, self.name, self.edit, spacing=6)
        self.setLayout(basics.column(head, self.rule, self.stability, links, details, spacing=4, margin=10))

    def show_cluster(self, result: Result, profiles: Profiles, row: int) -> None:
        cluster = self._cluster = int(profiles.clusters[row])
        self._examples = profiles.typical[row], profiles.doubtful[row]
        self.swatch.setPixmap(_swatch(self._document.run.colour(cluster)))
        self.title.setText(str(cluster + 1))
        self.name.setPlaceholderText(profiles.names[row])
        rule, size = profiles.rules[row], int(result.indices.sizes[cluster])
        self.rule.setText(rule.sentence() if rule and not result.features.places else profiles.sentences[row])
        self.size_of.setText(f"{text.rows(size)} · {percent(size / len(result.labels))}")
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
    report_wanted = Signal()

    def __init__(self, bench: Workbench) -> None:
        super().__init__(document := bench.document)
        self.profiles: Profiles | None = None
        self._described: tuple[object, ...] = ()
        self._describing, self._resampling = document.jobs.worker(), document.jobs.worker()
        self.board = ProfileBoard(self)
        self.cards = [ClusterCard(bench) for _ in range(PAGE_CLUSTERS)]
        tip = tr("Cluster many resamples of the rows, and see how often each cluster comes back.")
        self.test = basics.button(tr("Test stability"), tip, self._test_stability)
        self.meaning = basics.label(role="note", wrap=True)
        self.name_all = basics.button(
            tr("Use these names"), tr("Give each unnamed cluster its suggested name."), bench.name_all
        )
        self.report = basics.button(
            tr("Report…"), tr("Save a web page, a PDF or slides."), self.report_wanted.emit
        )
        self.averages = basics.Segments(
            {False: (tr("Means"), ""), True: (tr("Medians"), tr("With the quartiles."))}
        )
        self.averages.set_value(False)
        self.averages.setFixedWidth(150)
        self.averages.chosen.connect(self._choose_average)
        self.cluster_page, self.column_page = (
            basics.Combo(tr("Clusters on show")),
            basics.Combo(tr("Columns on show")),
        )
        tools = basics.row(
            self.name_all,
            self.test,
            basics.STRETCH,
            self.cluster_page,
            self.column_page,
            self.averages,
            self.report,
        )
        cards = ScrollArea(basics.holder(basics.column(*self.cards, basics.STRETCH)))
        self._cards = cards
        self._plots = ScrollArea(self.board)
        self.content.setLayout(
            basics.column(tools, self.meaning, basics.row(cards, self._plots, spacing=10), spacing=6)
        )
        for page in (self.cluster_page, self.column_page):
            page.setMinimumWidth(140)
            page.chosen.connect(self.invalidate)
        document.run_changed.connect(self._forget)

    def _choose_average(self, medians: bool) -> None:
        self.board.medians = medians
        self.invalidate()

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
        for page, count, size, title in (
            (self.cluster_page, len(profiles.clusters), PAGE_CLUSTERS, tr("Clusters")),
            (self.column_page, len(profiles.axes), PAGE_COLUMNS, tr("Columns")),
        ):
            page.set_choices(
                {first: f"{title} {first + 1}–{min(first + size, count)}" for first in range(0, count, size)}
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
        self._cards.setMinimumWidth(360)
        self._cards.setMaximumWidth(360 if self.profiles.axes else 2**20)
        if self.profiles.axes:
            self.board.show_profiles(self.document.run, self.profiles, top, column)
            self.board.setMinimumHeight(int(self.board.wanted_height) + 1)
        for place, card in enumerate(self.cards):
            card.setVisible(place < len(rows))
            if place < len(rows):
                card.show_cluster(result, self.profiles, rows[place])
        self.name_all.setEnabled(not all(map(result.name, self.profiles.clusters.tolist())))
        self.meaning.setVisible(result.stability is not None)
        self.meaning.setText(
            tr("How much of a cluster comes back in resamples: trust it above 0.75, and not below 0.6.")
        )

    def _test_stability(self) -> None:
        if result := self.document.result:
            self._resampling.start(
                partial(stability, result), lambda found: self.document.amend(stability=found)
            )
