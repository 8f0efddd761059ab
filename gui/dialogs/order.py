"""Putting a column's categories in order."""

import re
from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QListWidget, QWidget

from algorithms.core.text import quoted, tr
from gui.dialogs.base import Dialog
from gui.state.document import Document
from gui.widgets import basics


def by_their_numbers(names: Sequence[str]) -> list[str]:
    """ "5 to 9" before "10 to 14"."""
    return sorted(names, key=lambda name: [int(digits) for digits in re.findall("[0-9]{1,18}", name)])


class OrderDialog(Dialog):
    def __init__(self, parent: QWidget, document: Document, column: str, names: Sequence[str]) -> None:
        super().__init__(parent, tr("Order the categories"), document)
        self.names = QListWidget()
        self.names.setAccessibleName(tr("Categories"))
        self.names.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.names.addItems(list(names))
        self.names.setCurrentRow(0)
        self.up = basics.button(tr("Up"), tr("Rank this category lower."), partial(self._move, -1))
        self.down = basics.button(tr("Down"), tr("Rank this category higher."), partial(self._move, 1))
        lead = basics.label(
            tr("Drag the values of {name} into order, the lowest first.", name=quoted(column)), wrap=True
        )
        self.fill(
            lead,
            basics.row(self.names, basics.column(self.up, self.down, basics.STRETCH)),
            accept=tr("Use this order"),
        )
        self.resize(400, 360)

    @property
    def order(self) -> tuple[str, ...]:
        return tuple(self.names.item(row).text() for row in range(self.names.count()))

    def _move(self, by: int) -> None:
        row = self.names.currentRow()
        if row >= 0 and 0 <= row + by < self.names.count():
            self.names.insertItem(row + by, self.names.takeItem(row))
            self.names.setCurrentRow(row + by)
