"""The Compare tab: two runs, or a run and the known classes, side by side."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtWidgets import QWidget

from algorithms.analysis import Result
from algorithms.clustering.method import Sheet
from algorithms.core import text
from algorithms.core.arrays import UNASSIGNED, Bools, Floats, Ints, Labels
from algorithms.core.text import number, percent, tr
from algorithms.insight.matching import MOST_MATCHED, Comparison, compare, inherit_colours
from algorithms.insight.naming import labels_by_row
from gui import theme
from gui.canvas.board import Board, grid
from gui.canvas.points import DISC, PointStyle
from gui.canvas.scatter import Scatter
from gui.state.document import Document
from gui.state.run import Data, Run
from gui.tabs.base import ResultTab
from gui.widgets import basics
from gui.widgets.tables import TableView

CLASSES = "classes"
_MOST_NUMBERED = 16


@dataclass(frozen=True, eq=False)
class Side:
    title: str
    labels: Labels  # for the points on show
    names: list[str]
    slots: Ints


def _side(choice: Run | str, data: Data) -> Side:
    features = data.features
    if not isinstance(choice, Run):
        classes = features.class_labels()
        assert classes is not None and features.classes is not None
        names = [
            f"{n} {name}" for n, name in enumerate(features.classes.categories[1][: classes.max() + 1], 1)
        ]
        if features.classes.numbers is not None:
            names = [name.replace(" ", " #") for name in names]
        return Side(
            _title(choice),
            np.where(classes < 0, UNASSIGNED, classes).astype(np.int32),
            names,
            np.arange(len(names)),
        )
    result = choice.result
    assert result
    labels = labels_by_row(result)[features.rows]  # the runs may have left out different rows
    names = [f"{cluster + 1} {result.name(cluster)}".strip() for cluster in range(labels.max() + 1)]
    return Side(_title(choice), labels, names, choice.slots(len(names)))


def _title(choice: Run | str) -> str:
    return choice.title if isinstance(choice, Run) else tr("Known classes")


def _middles(labels: Labels, xy: Floats) -> dict[int, int]:
    """A point near the middle of each of the first clusters."""
    some, middles = np.arange(0, len(labels), 1 + len(labels) // 5_000), {}
    for cluster in range(_MOST_NUMBERED):
        if len(points := some[labels[some] == cluster]):
            gaps = xy[:, points] - xy[:, points].mean(axis=1, keepdims=True)
            middles[cluster] = int(points[(gaps**2).sum(axis=0).argmin()])
    return middles


class PairBoard(Board):
    def __init__(self, parent: QWidget, data: Data) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("The two clusterings"))
        self.scatters = [Scatter(self, data.features, data.projection) for _ in range(2)]

    def show_sides(self, data: Data, sides: list[Side], selection: Bools | None) -> None:
        for scatter, side in zip(self.scatters, sides, strict=True):
            scatter.title, scatter.selection = side.title, selection
            scatter.show_data(data.features, data.projection)
            point_style = PointStyle.of(side.labels, theme.cluster_colours(side.slots))
            scatter.show_styles(point_style, point_style)
            scatter.legend = [
                (name, theme.cluster_colour(slot), DISC)
                for name, slot in zip(side.names[:30], side.slots, strict=False)
            ]
            scatter.badges = [
                (point, str(cluster + 1), theme.cluster_colour(side.slots[cluster]))
                for cluster, point in _middles(side.labels, data.projection.xy).items()
            ]
            scatter.lay_out()

    def arrange(self) -> None:
        for scatter, cell in zip(self.scatters, grid(self.area, 2, 2), strict=True):
            scatter.setGeometry(cell)


class CompareTab(ResultTab):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.comparison: Comparison | None = None
        self._worker, self._shown_run = document.jobs.worker(), document.run
        self.left, self.right = basics.Combo(tr("Left")), basics.Combo(tr("Right"))
        self.board = PairBoard(self, document.data)
        self.verdict = basics.label(wrap=True)
        self.select = basics.button(
            tr("Select the rows that differ"), tr("They light up in every view."), self._select
        )
        self.table = TableView(tr("Contingency table"), document.jobs.worker)
        self.table.setMinimumHeight(90)
        self.table.setMaximumHeight(150)
        verdict = basics.row(self.verdict, self.select)
        verdict.setStretch(0, 1)
        layout = basics.column(
            basics.row(self.left, self.right, spacing=10), self.board, basics.card(verdict, self.table)
        )
        layout.setStretch(1, 1)
        self.content.setLayout(layout)
        for signal in (
            self.left.chosen,
            self.right.chosen,
            document.selection_changed,
            document.view_changed,
        ):
            signal.connect(self.invalidate)
        document.run_changed.connect(self._forget)

    def _forget(self) -> None:
        self._worker.drop()
        self.comparison = None

    def _choices(self) -> list[Run | str]:
        data, source = self.document.data, self.document.run.recipe.source

        def same_rows(run: Run) -> bool:
            # A file can change between two readings; a generator cannot.
            return run.data.table is data.table or (data.table.synthetic and run.recipe.source == source)

        runs: dict[int, Run] = {}  # a run that was only scored again keeps its steps, and counts once
        for run in (self.document.run, *self.document.history.runs):
            runs.setdefault(id(run.steps), run)
        choices: list[Run | str] = [
            run for run in runs.values() if same_rows(run) and run.result and run.result.k <= MOST_MATCHED
        ]
        classes = data.features.classes
        return choices + [CLASSES] * (classes is not None and len(classes.categories[1]) <= MOST_MATCHED)

    def why_empty(self, result: Result) -> str | None:
        if len(self._choices()) < 2:
            return tr("To compare, run again with other settings, or choose a column of known classes.")
        return None

    def show_result(self, result: Result) -> None:
        choices, data, fresh = self._choices(), self.document.data, self.document.run is not self._shown_run
        self._shown_run = self.document.run
        for combo, default in ((self.left, choices[0]), (self.right, choices[1])):
            chosen = combo.value() if combo.count() and not fresh and combo.value() in choices else default
            combo.set_choices({choice: _title(choice) for choice in choices})
            combo.set_value(chosen)
        left, right = self.left.value(), self.right.value()

        def work() -> tuple[list[Side], Comparison]:
            one, other = _side(left, data), _side(right, data)
            both = (one.labels != UNASSIGNED) & (other.labels != UNASSIGNED)
            slots = inherit_colours(one.labels[both], one.slots, other.labels[both], len(other.names))
            return [one, Side(other.title, other.labels, other.names, slots)], compare(
                one.labels, other.labels
            )

        self._worker.start(work, self._show)

    def _show(self, found: tuple[list[Side], Comparison]) -> None:
        (one, other), comparison = found
        self.comparison = comparison
        self.board.show_sides(self.document.data, [one, other], self.document.selection)
        differing = int(comparison.differing.sum())
        self.select.setEnabled(differing > 0)
        self.verdict.setText(
            tr(
                "Adjusted Rand index {index} (1 is the same, 0 is chance). "
                "Rows that differ: {count:,} of {rows} ({share}).",
                index=number(comparison.adjusted_rand, 3),
                count=differing,
                rows=text.rows(comparison.compared),
                share=percent(differing / max(comparison.compared, 1)),
            )
        )
        counts = comparison.counts
        rows, columns = np.flatnonzero(counts.any(axis=1)), np.flatnonzero(counts.any(axis=0))
        columns = columns[
            np.argsort(np.append(comparison.partners, -1)[columns] % len(counts), kind="stable")
        ]
        left_names, right_names = (np.array([*side.names, tr("noise")]) for side in (one, other))
        headings = [tr("Left ↓  Right →"), *right_names[columns].tolist()]
        self.table.show_sheet(Sheet("", headings, [left_names[rows], *counts[rows][:, columns].T]))

    def _select(self) -> None:
        if self.comparison:
            self.document.select(self.comparison.differing)
