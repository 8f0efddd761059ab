"""Preparing a table in depth: its columns, its rows, and its shape. It all applies as one step."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QCheckBox, QMenu, QTabWidget, QWidget

from algorithms.core.options import Whole
from algorithms.core.text import InputError, tr
from algorithms.data.prepare import prepare
from gui.dialogs.base import Dialog
from gui.dialogs.column_list import ColumnList
from gui.dialogs.filters import Filters
from gui.state.workbench import Workbench
from gui.widgets import basics
from gui.widgets.form import WholeBox
from gui.widgets.workbench_menus import fill_with_keys


class PrepareDialog(Dialog):
    def __init__(self, parent: QWidget, bench: Workbench) -> None:
        super().__init__(parent, tr("Prepare the table"), bench.document)
        self._bench, self._data, self._checking = bench, bench.document.data, self.worker()
        self.columns = ColumnList(self._data, self.worker())
        self._logged = set(self.columns.choices.logged)
        self.filters = Filters(self._data.features.table, self._data.preparation.where)
        self.pages = QTabWidget()
        for page, title in (
            (self.columns, tr("Columns")),
            (self.filters, tr("Row filters")),
            (self._shape(), tr("Shape")),
        ):
            self.pages.addTab(page, title)
        self.problem = basics.label(role="strong", wrap=True)
        self.fill(self.pages, self.problem, accept=tr("Apply"))
        self.resize(700, 520)
        self.document.data_changed.connect(self.reject)

    def _shape(self) -> QWidget:
        preparation, source = self._data.preparation, self._bench.reshapable
        self.scale_rows = QCheckBox(tr("Scale each row"))
        self.scale_rows.setChecked(preparation.scale_rows)
        self.reduces = QCheckBox(tr("Reduce to principal components"))
        self.components = WholeBox(Whole("components", "", "", 1, 1_000))
        self.components.setAccessibleName(self.reduces.text())
        self.components.set_value(preparation.components or 10)
        self.components.setEnabled(False)
        self.reduces.toggled.connect(self.components.setEnabled)
        self.reduces.setChecked(bool(preparation.components))
        swapped = bool(source and source.options.transpose)
        self.transpose = basics.button(
            tr("Swap rows and columns"), "", partial(self._bench.reshape, transpose=not swapped)
        )
        self.per = basics.button(tr("One row for each"), "", role="menu")
        self.per.setMenu(QMenu(self))
        self.per.menu().aboutToShow.connect(partial(fill_with_keys, self._bench, self.per.menu()))
        self.transpose.setEnabled(bool(source and not source.options.per))
        self.per.setEnabled(bool(source and not swapped))
        layout = basics.column(spacing=4, margin=4)
        for controls, about in (
            (
                [self.scale_rows],
                tr("For series and profiles: rows are grouped by their shape, whatever their level."),
            ),
            (
                [self.reduces, self.components],
                tr("For very many columns: only the main directions of variation count."),
            ),
            ([self.transpose], tr("For a table whose columns are the things to cluster, such as samples.")),
            (
                [self.per],
                tr("For transactions: the count, sums, means and days since the last, by customer."),
            ),
        ):
            layout.addLayout(basics.row(*controls, basics.STRETCH))
            layout.addWidget(basics.label(about, "note", wrap=True))
            layout.addSpacing(12)
        layout.addStretch()
        return basics.holder(layout)

    def _changes(self) -> dict[str, Any]:
        choices, now = self.columns.choices, self._data.preparation
        added, removed = choices.logged - self._logged, self._logged - choices.logged
        self.components.commit()

        def names(chosen: set[str]) -> tuple[str, ...]:
            return tuple(column.name for column in choices.in_order(chosen))

        wanted = {
            "columns": now.columns if choices.ticked == set(now.columns or ()) else names(choices.ticked),
            "classes": "" if now.classes in choices.ticked else now.classes,
            "log": names({*now.log, *added} - removed) if added or removed else now.log,
            "no_log": names({*now.no_log, *removed} - added) if added or removed else now.no_log,
            "weights": tuple((name, weight) for name, weight in choices.weights.items() if weight != 1),
            "where": self.filters.where(),
            "scale_rows": self.scale_rows.isChecked(),
            "components": self.components.value() if self.reduces.isChecked() else None,
        }
        return {name: value for name, value in wanted.items() if value != getattr(now, name)}

    def accept(self) -> None:
        """A refusal is shown here, so that nothing the user has set is lost."""
        changes, recipe = self._changes(), self.document.recipe

        def check() -> str:
            try:
                prepare(self._data.table, recipe.preparation.edited(**changes))
            except InputError as error:
                return str(error)
            return ""

        def finish(problem: str) -> None:
            self.problem.setText(problem)
            if not problem:
                Dialog.accept(self)
                self.document.edit_preparation(**changes)

        self._checking.start(check, finish) if changes else super().accept()
