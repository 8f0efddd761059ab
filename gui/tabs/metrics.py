"""The Metrics tab: the scores, then tables by cluster, by step and by run."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTableView, QTabWidget

from algorithms.analysis import Result
from algorithms.clustering.method import Score, Sheet
from algorithms.core.arrays import Floats, Labels
from algorithms.core.text import percent, tr
from algorithms.data.scaling import scale_names
from algorithms.io.sheets import clusters_sheet, columns_sheet, confusion_sheet, further_scores, scores_sheet
from algorithms.metrics.pairwise import sorted_similarities
from gui import theme
from gui.canvas.similarity import ROWS, SimilarityBoard
from gui.methods.views import VIEWS
from gui.state.document import Document
from gui.state.run import Run
from gui.tabs.base import Tab, exact_button, no_result_yet
from gui.widgets import basics
from gui.widgets.tables import TableView

_MOST_COLUMNS = 500


def history_sheet(runs: list[Run]) -> Sheet:
    def describe(run: Run, result: Result) -> list[object]:
        found = result.indices
        return [
            run.number,
            run.data.table.name,
            scale_names()[run.features.scale],
            run.settings,
            result.k,
            percent(found.noise / len(result.labels)) if run.method.traits.has_noise or found.noise else "",
            np.nan if found.sse is None else found.sse,
            result.silhouette.mean if result.silhouette else np.nan,
            np.nan if result.adjusted_rand is None else result.adjusted_rand,
        ]

    headings = [
        "#",
        tr("Data"),
        tr("Scaling"),
        tr("Settings"),
        tr("Clusters"),
        tr("Noise"),
        tr("SSE"),
        tr("Silhouette"),
        tr("Adj. Rand"),
    ]
    rows = [describe(run, run.result) for run in runs if run.result]
    return Sheet(tr("History"), headings, [np.array([row[i] for row in rows]) for i in range(len(headings))])


class MetricsTab(Tab):
    """It keeps its history on show without a result, so that an earlier run can always be restored."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        worker = document.jobs.worker
        self.scores, self.clusters = TableView(tr("Scores"), worker), TableView(tr("Clusters"), worker)
        self.ledger, self.history = TableView(tr("Steps"), worker), TableView(tr("History"), worker)
        self.scores.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.history.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.history.setToolTip(tr("Click a run to bring it back."))
        self.history.row_chosen.connect(self._restore)
        self._runs: list[Run] = []
        self.empty = basics.label(no_result_yet(), "muted")
        self.exact = exact_button(document)
        self.checks = [view.checks(self, document) for view in VIEWS.values() if view.checks]
        self.notes = basics.label(role="note", wrap=True)
        self.readings = basics.Fold(tr("How to read them"), tr("A line on each score."), self.notes)
        self.readings.toggled.connect(self.invalidate)
        self._scored = basics.holder(
            basics.column(
                self.scores,
                self.notes,
                basics.row(self.readings, self.exact, basics.STRETCH),
                *self.checks,
                spacing=6,
            )
        )
        self.tables = QTabWidget()
        self.confusion = TableView(tr("Confusion"), worker)
        self.confusion.setToolTip(
            tr("Rows by cluster and known class. A good match has one large count in each row.")
        )
        self.columns = TableView(tr("Columns"), worker)
        self.columns.setToolTip(tr("Each column's share of variance between the clusters, and its means."))
        for table in (self.clusters, self.ledger, self.history, self.confusion, self.columns):
            self.tables.addTab(table, table.accessibleName())
        self.similarity, self._measuring = SimilarityBoard(self), worker()
        self._measured: object = None
        self._further: list[Score] = []
        self._measuring.cancelled.connect(self._measure_later)
        below = basics.row(basics.card(self.tables), self.similarity, spacing=10)
        below.setStretch(0, 2)
        below.setStretch(1, 1)
        layout = basics.column(basics.card(self.empty, self._scored), below, spacing=10)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def refresh(self) -> None:
        run, result = self.document.run, self.document.result
        self.document.finish_scoring()
        self._runs = self.document.history.runs
        self.history.show_sheet(history_sheet(self._runs))
        if run in self._runs:
            self.history.selectRow(int(np.flatnonzero(self.history.order == self._runs.index(run))[0]))
        self.empty.setVisible(result is None)
        self._scored.setVisible(result is not None)
        self.similarity.setVisible(result is not None)
        self._measure(run, result)
        if result is None:
            for table in (self.clusters, self.ledger):
                table.show_sheet(Sheet("", (), ()))
            return
        self.scores.show_sheet(sheet := scores_sheet(result, self._further))
        for column in range(len(sheet.headings)):
            self.scores.setColumnHidden(
                column, column == len(sheet.headings) - 1 and not self.readings.isChecked()
            )
        self.scores.horizontalHeader().setStretchLastSection(self.readings.isChecked())
        self.scores.fit_height()
        self.notes.setText(" ".join(result.outcome.notes))
        self.notes.setVisible(bool(result.outcome.notes))
        self.exact.setVisible(result.silhouette is not None and not result.silhouette.exact)
        slots = run.slots(result.k)
        self.clusters.show_sheet(
            clusters_sheet(result, _MOST_COLUMNS), lambda row: theme.cluster_colour(int(slots[row]))
        )
        ledger = run.method.ledger(result.own_steps)
        self.ledger.show_sheet(ledger)
        self.tables.setTabText(1, ledger.title)

    def _measure(self, run: Run, result: Result | None) -> None:
        """What takes a moment is worked out once for each clustering, in the background."""
        wanted = result and (result.clustering, result.names)
        if wanted == self._measured:
            return
        self._measured, self._further = wanted, []
        self._measuring.drop()
        self.similarity.show_matrix(None)
        self.columns.show_sheet(Sheet("", (), ()))
        self.tables.setTabVisible(
            self.tables.indexOf(self.columns), bool(result and result.features.measured)
        )
        self.tables.setTabVisible(
            self.tables.indexOf(self.confusion), bool(result and result.features.classes)
        )

        def take(found: tuple[list[Score], Sheet | None, tuple[Floats, Labels], Sheet]) -> None:
            self._further = found[0]
            self.confusion.show_sheet(found[1] or Sheet("", (), ()))
            self.columns.show_sheet(found[3])
            self.similarity.show_matrix((run, *found[2]))
            self.invalidate()

        if result:
            self._measuring.start(
                lambda: (
                    further_scores(result),
                    confusion_sheet(result),
                    sorted_similarities(result.clustering, ROWS),
                    columns_sheet(result),
                ),
                take,
            )

    def _measure_later(self) -> None:
        self._measured, self._stale = None, True

    def _restore(self, row: int) -> None:
        self.document.restore(self._runs[row])
