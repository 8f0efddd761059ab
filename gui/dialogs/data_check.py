"""The data check: every column with its type, shape, gaps and role, and all that was decided."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QCheckBox,
    QHeaderView,
    QPlainTextEdit,
    QStyledItemDelegate,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from algorithms.core.text import number, quoted, tr
from algorithms.data.codes import doubtful_codes
from algorithms.data.overview import Glance, glances
from algorithms.data.preparation import Preparation, dropping_name
from algorithms.data.roles import reasons_to_skip
from algorithms.data.table import MAX_CATEGORIES, kind_names
from gui import theme
from gui.dialogs.base import Dialog
from gui.dialogs.order import OrderDialog, by_their_numbers
from gui.guard import guarded
from gui.state.document import Document
from gui.widgets import basics
from gui.widgets.form import Form

NAME, KIND, SHAPE, MISSING, ROLE, LOG, REMARK = range(7)


def _role_names(is_text: bool) -> dict[str, str]:
    return {
        "feature": tr("Category") if is_text else tr("Feature"),
        **({"ordered": tr("Ordered…")} if is_text else {}),
        "name": tr("Row name"),
        "class": tr("Known class"),
        "carried": tr("Carried along"),
    }


class _Histograms(QStyledItemDelegate):
    @guarded
    def paint(self, painter: QPainter, option: Any, index: Any) -> None:
        counts, area = index.data(Qt.ItemDataRole.UserRole) or [0], QRectF(option.rect).adjusted(6, 6, -6, -6)
        width = min(area.width() / len(counts), 14)
        for i, count in enumerate(counts):
            height = max(area.height() * count / max(*counts, 1), 1 if count else 0)
            painter.fillRect(
                QRectF(area.left() + i * width, area.bottom() - height, width - 1, height),
                theme.current().accent,
            )


class _RoleBox(basics.Combo):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrow keys move through the table. Space opens the list."""
        moves = (
            event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down)
            and not event.modifiers() & Qt.KeyboardModifier.AltModifier
        )
        event.ignore() if moves else super().keyPressEvent(event)


class DataCheck(Dialog):
    def __init__(
        self, parent: QWidget, document: Document, import_options: Callable[[], None] | None
    ) -> None:
        super().__init__(parent, tr("Data check"), document)
        self.table = QTableWidget(0, 7)
        self.table.setAccessibleName(tr("Columns"))
        self.table.setHorizontalHeaderLabels(
            [tr("Column"), tr("Type"), tr("Values"), tr("Missing"), tr("Role"), tr("Log"), tr("Remark")]
        )
        self.table.setItemDelegateForColumn(SHAPE, _Histograms(self))
        self.table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.table.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.table.setShowGrid(False)
        self.table.setWordWrap(False)
        self.table.setTabKeyNavigation(False)
        self.table.verticalHeader().hide()
        self.table.verticalHeader().setDefaultSectionSize(34)
        header = self.table.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setSectionResizeMode(REMARK, QHeaderView.ResizeMode.Stretch)
        for position, width in enumerate((190, 108, 124, 76, 146, 50)):
            self.table.setColumnWidth(position, width)
        self.missing = Form([option for option in Preparation.options() if option.field == "missing"])
        self.missing.setFixedWidth(280)
        self.codes: dict[float, QCheckBox] = {}
        choices = basics.row(self.missing, spacing=18)
        for code in sorted(
            {column.code for column in document.data.table.columns if column.code is not None}
        )[:4]:
            box = self.codes[code] = QCheckBox(tr("{code} means missing", code=number(code, 12)))
            box.clicked.connect(self._edit_codes)
            choices.addWidget(box)
        choices.addStretch()
        self.doubts: dict[tuple[str, float], QCheckBox] = {}
        self._questions = basics.column(spacing=4)
        self.notes = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.notes.setAccessibleName(tr("Notes"))
        self.notes.setFixedHeight(112)
        extra = (
            (basics.button(tr("Import options…"), tr("Change how the file is read."), import_options),)
            if import_options
            else ()
        )
        self.fill(self.table, choices, self._questions, self.notes, extra=extra)
        self.resize(980, 600)

        self._table, self._glances = document.data.table, list[Glance]()
        self._looking, self._refusal = self.worker(), ""
        self.table.itemChanged.connect(self._edit_log)
        self.table.verticalScrollBar().valueChanged.connect(self._show_roles)
        self.missing.edited.connect(self._edit_missing)
        document.recipe_changed.connect(self._refresh)
        document.jobs.failed.connect(self._show_refusal)
        self._refresh()

    def _refresh(self) -> None:
        data = self.document.data
        if data.table is not self._table:
            self.reject()
        elif not self.document.loading:
            self.missing.show_values(data.preparation)
            self.missing.rename_first("missing", dropping_name(data.features.space))
            for code, box in self.codes.items():
                box.setChecked(code not in data.preparation.kept_codes)
            self.notes.setPlainText("\n".join(data.features.notes))
            self._looking.start(
                lambda: (glances(data.features.table), reasons_to_skip(data.features.table)),
                self._show_columns,
            )

    def _show_refusal(self, error: BaseException) -> None:
        self._refusal = str(error)

    def _show_columns(self, found: tuple[list[Glance], dict[str, str]]) -> None:
        data, (self._glances, reasons) = self.document.data, found
        if self._refusal:
            self.notes.setPlainText(f"{self._refusal}\n{self.notes.toPlainText()}")
            self._refusal = ""
        logged = {axis.column for axis in data.features.measured if axis.log_shift is not None}
        self._ask_about_codes()
        self.table.blockSignals(True)
        self.table.setRowCount(len(self._glances))
        for row, (column, glance) in enumerate(zip(data.features.table.columns, self._glances, strict=False)):
            remarks = (
                [tr("Starts unticked: {reason}.", reason=reasons[column.name])]
                if column.name in reasons
                else []
            )
            if glance.skewed and column.name not in logged:
                remarks.append(tr("Skewed: a logarithm may help."))
            if len(column.strays):
                remarks.append(tr("Stray words: {count:,}.", count=len(column.strays)))
            texts = {
                NAME: column.name,
                KIND: tr("ordered") if column.levels else kind_names()[column.kind],
                MISSING: f"{glance.missing:,}",
                REMARK: " ".join(remarks),
            }
            items = [QTableWidgetItem(texts.get(position, "")) for position in range(7)]
            items[SHAPE].setData(Qt.ItemDataRole.UserRole, glance.histogram.tolist())
            if glance.loggable or column.name in logged:
                items[LOG].setCheckState(
                    Qt.CheckState.Checked if column.name in logged else Qt.CheckState.Unchecked
                )
            for position, item in enumerate(items):
                item.setToolTip(basics.plain_tip(item.text()))
                self.table.setItem(row, position, item)
        self.table.blockSignals(False)
        self._show_roles()

    def _show_roles(self) -> None:
        """Only the rows near the view get a box, or thousands of columns would take seconds."""
        first, preparation = max(self.table.rowAt(0), 0), self.document.data.preparation
        for row in range(first, min(first + 60, self.table.rowCount())):
            name, box = self._table.columns[row].name, self.table.cellWidget(row, ROLE)
            if not isinstance(box, basics.Combo):
                box = _RoleBox(tr("Role"), _role_names(self._table.columns[row].kind == "text"))
                box.chosen.connect(partial(self._edit_role, name))
                self.table.setCellWidget(row, ROLE, box)
                basics.tab_through(self.table.cellWidget(row - 1, ROLE) or self.table, box)
            special = {preparation.row_names: "name", preparation.classes: "class"}
            feature = "ordered" if name in dict(preparation.ordered) else "feature"
            box.set_value(feature if name in (preparation.columns or ()) else special.get(name, "carried"))

    def _edit_role(self, name: str, role: str) -> None:
        names = self._table[name].categories[1] if role == "ordered" else ()
        if not 0 < len(names) <= MAX_CATEGORIES:
            self._set_role(name, "feature" if role == "ordered" else role)
            return
        order = dict(self.document.recipe.preparation.ordered).get(name) or by_their_numbers(names)
        dialog = OrderDialog(self, self.document, name, order)
        dialog.accepted.connect(lambda: self._set_role(name, "feature", dialog.order))
        dialog.rejected.connect(self._show_roles)
        dialog.open()

    def _set_role(self, name: str, role: str, order: tuple[str, ...] = ()) -> None:
        now = self.document.recipe.preparation.resolved(self._table)
        ordered = [each for each in now.ordered if each[0] != name] + [(name, order)] * bool(order)
        features = {*(now.columns or ()), name} - (set() if role == "feature" else {name})

        def holder(current: str | None, wanted: str) -> str | None:
            return name if role == wanted else "" if current == name else current

        self.document.edit_preparation(
            columns=tuple(column.name for column in self._table.columns if column.name in features),
            classes=holder(now.classes, "class"),
            row_names=holder(now.row_names, "name"),
            **({} if tuple(ordered) == now.ordered else {"ordered": tuple(ordered)}),
        )

    def _edit_log(self, item: QTableWidgetItem) -> None:
        name, now = self._table.columns[item.row()].name, self.document.recipe.preparation
        log, no_log = (tuple(each for each in names if each != name) for names in (now.log, now.no_log))
        if item.checkState() != Qt.CheckState.Checked:
            no_log += (name,)
        elif self._glances[item.row()].loggable:
            log += (name,)
        self.document.edit_preparation(log=log, no_log=no_log)

    def _ask_about_codes(self) -> None:
        data = self.document.data
        for name, code in [*data.preparation.codes, *list(doubtful_codes(data.features.table).items())[:4]]:
            if (name, code) not in self.doubts:
                question = tr(
                    "Does {code} mean “missing” in {name}?", code=number(code, 12), name=quoted(name)
                )
                box = self.doubts[name, code] = QCheckBox(basics.plain_menu_text(question))
                box.clicked.connect(self._answer)
                self._questions.addWidget(box)
        for doubt, box in self.doubts.items():
            box.setChecked(doubt in data.preparation.codes)

    def _answer(self) -> None:
        self.document.edit_preparation(
            codes=tuple(doubt for doubt, box in self.doubts.items() if box.isChecked())
        )

    def _edit_missing(self, _: str, value: str) -> None:
        self.document.edit_preparation(missing=value)

    def _edit_codes(self) -> None:
        self.document.edit_preparation(
            kept_codes=tuple(code for code, box in self.codes.items() if not box.isChecked())
        )
