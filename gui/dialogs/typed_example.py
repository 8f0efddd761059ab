"""Typing or pasting a few named points, or their distances."""

from collections.abc import Callable
from contextlib import suppress

import numpy as np
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QDialog,
    QHeaderView,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)
from shiboken6 import isValid

from algorithms.core.arrays import Floats
from algorithms.core.text import InputError, quoted, tr
from algorithms.data import typed_example
from algorithms.data.sources import Drawn, Stored, TypedMatrix
from algorithms.data.table import Table
from algorithms.data.typed_example import MOST_TYPED
from gui.dialogs.base import Dialog
from gui.state.document import Document
from gui.widgets import basics, form

_FIRST_ROWS = 8


class _Cells(QTableWidget):
    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """As in a spreadsheet, Enter goes on to the next row."""
        stays = self.indexWidget(self.currentIndex()) is editor  # a click on another row gives the same hint
        super().closeEditor(editor, hint)
        if stays and hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache:
            self.setCurrentCell(min(self.currentRow() + 1, self.rowCount() - 1), 0)


class TypedExampleDialog(Dialog):
    def __init__(
        self, parent: QWidget, document: Document, use: Callable[[Drawn | TypedMatrix], object]
    ) -> None:
        super().__init__(parent, tr("Type an example"), document)
        self._use, self._is_matrix, self._reading = use, False, self.worker()
        self._put_by: list[list[str]] = []  # the cells of the other kind
        self.kinds = basics.Segments(
            {
                False: (tr("Points"), tr("A name, an x and a y for each point.")),
                True: (tr("Distances"), tr("The distance between each pair. One half is enough.")),
            }
        )
        self.cells = _Cells()
        self.cells.setAccessibleName(tr("The example"))
        self.cells.verticalHeader().hide()
        self.cells.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.cells.horizontalHeader().setMinimumSectionSize(78)
        self.cells.installEventFilter(self)
        self.message = basics.label(role="note", wrap=True)
        QShortcut(QKeySequence("Ctrl+Tab"), self, lambda: self._switch(not self._is_matrix))
        self.paste = basics.button(
            tr("Paste"), tr("Take the example from the clipboard (Ctrl+V)."), self._paste
        )
        self.fill(self.kinds, self.cells, self.message, accept=tr("Use"), extra=(self.paste,))
        self.resize(740, 500)
        self.kinds.chosen.connect(self._switch)
        self.cells.itemChanged.connect(self._follow)
        self._write([], False)
        table = document.data.table
        if table.sketch or (table.is_matrix and isinstance(document.recipe.source, TypedMatrix | Stored)):
            with suppress(InputError):
                self._take(table) if len(table) else None
        self.cells.setCurrentCell(0, 0)
        self.cells.setFocus()

    def _texts(self) -> list[list[str]]:
        columns = range(self.cells.columnCount())
        return [
            [item.text().strip() if (item := self.cells.item(row, column)) else "" for column in columns]
            for row in range(self.cells.rowCount())
        ]

    def _write(self, rows: list[list[str]], is_matrix: bool) -> None:
        self._is_matrix = is_matrix
        self.kinds.set_value(is_matrix)
        self.cells.blockSignals(True)
        self.cells.clear()
        self._size(len(rows))
        for i, row in enumerate(rows):
            for j, text in enumerate(row[: self.cells.columnCount()]):
                self.cells.setItem(i, j, QTableWidgetItem(text))
        self.cells.blockSignals(False)
        self._follow()

    def _size(self, used: int) -> None:
        self.cells.setRowCount(count := min(max(used + 1, _FIRST_ROWS), MOST_TYPED))
        self.cells.setColumnCount(1 + (count if self._is_matrix else 2))

    def _follow(self) -> None:
        """There is always a row to spare, and a matrix's columns bear its rows' names."""
        self._size(max((i + 1 for i, row in enumerate(self._texts()) if any(row)), default=0))
        names = typed_example.filled_names([row[0] for row in self._texts()])
        self.cells.setHorizontalHeaderLabels([tr("Name"), *(names if self._is_matrix else "xy")])
        points = tr("Type, or paste cells or a line such as A1(2, 10), A2(2, 5). Empty rows are left out.")
        matrix = tr("Give each row a name, and its distances to the rows above it.")
        self.message.setText(f"{matrix if self._is_matrix else points} {tr('Ctrl+Tab changes the kind.')}")

    def _switch(self, is_matrix: bool) -> None:
        if is_matrix != self._is_matrix:
            rows, self._put_by = self._put_by, self._texts()
            self._write(rows, is_matrix)
            self.cells.setCurrentCell(0, 0)

    def _take(self, table: Table) -> None:
        names, values = typed_example.cells_of(table)
        if table.is_matrix:
            values[np.triu_indices(len(values))] = np.nan
        self._switch(table.is_matrix)
        texts = [
            ["" if np.isnan(value) else form.number_to_type(value, 15) for value in row] for row in values
        ]
        names = typed_example.filled_names(names)
        self._write([[name, *row] for name, row in zip(names, texts, strict=True)], table.is_matrix)

    def _paste(self) -> None:
        text = QGuiApplication.clipboard().text().strip()
        if len(text.split()) == 1 and "(" not in text:
            self.cells.setItem(self.cells.currentRow(), self.cells.currentColumn(), QTableWidgetItem(text))
            return

        def read() -> Table | str:
            try:
                typed_example.cells_of(table := typed_example.read_pasted(text))
            except InputError as error:
                return str(error)
            return table

        self._reading.start(
            read, lambda it: self.message.setText(it) if isinstance(it, str) else self._take(it)
        )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        pastes = event.matches(QKeySequence.StandardKey.Paste)
        if not (pastes or event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)):
            return False
        if event.type() == QEvent.Type.KeyPress:
            for item in [] if pastes else self.cells.selectedItems():
                item.setText("")
            self._paste() if pastes else None
        event.accept()
        return True

    def _example(self) -> Drawn | TypedMatrix:
        texts = self._texts()

        def value(text: str) -> float:
            number = form.typed_number(text) if text else np.nan
            if number is None or abs(number) > 1e100:
                raise InputError(tr("{text} is not a number.", text=quoted(text)))
            return number

        values: Floats = np.array([[value(text) for text in row[1:]] for row in texts])
        used = np.array([any(row) for row in texts])
        used |= ~np.isnan(values).all(axis=0) if self._is_matrix else False
        names = [row[0] for row, is_used in zip(texts, used, strict=True) if is_used]
        if self._is_matrix:
            return typed_example.matrix_example(names, values[np.ix_(used, used)])
        return typed_example.points_example(names, values[used])

    def accept(self) -> None:
        self.cells.setFocus()  # which ends the typing in a cell
        try:
            example = self._example()
        except InputError as error:
            self.message.setText(str(error))
            return

        def go_on() -> None:
            if isValid(self):  # saving takes a moment
                QDialog.accept(self)
            self._use(example)

        # Asked while the dialog is open, so that a Cancel loses none of the typing.
        displaces = isinstance(example, TypedMatrix) and not isinstance(
            self.document.recipe.source, TypedMatrix
        )
        self.document.ask_before_opening(go_on) if displaces else go_on()
