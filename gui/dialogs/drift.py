"""What changed in a file of new rows, before they are saved with their clusters."""

import numpy as np
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from algorithms.analysis import Result
from algorithms.clustering.method import Sheet
from algorithms.core import text
from algorithms.core.text import percent, quoted, tr
from algorithms.insight.assignment import Assigned
from gui.dialogs.base import Dialog
from gui.state.document import Document
from gui.widgets import basics
from gui.widgets.tables import TableView


class DriftDialog(Dialog):
    def __init__(self, parent: QWidget, document: Document, result: Result, assigned: Assigned) -> None:
        super().__init__(parent, tr("What changed"), document)
        drift, run = assigned.drift, document.run
        lead = tr(
            "{rows} of {file} have their clusters.",
            rows=text.rows(len(assigned.rows)),
            file=quoted(assigned.table.name),
        )
        self.changes = basics.label("\n".join(f"•  {each}" for each in drift.sentences(result)), wrap=True)
        self.sizes = TableView(tr("Sizes then and now"), self.worker)
        counts = np.bincount(assigned.labels + 1, minlength=result.k + 1)[1:]
        headings = [tr("Cluster"), tr("Rows then"), tr("Rows now"), tr("Share then"), tr("Share now")]
        titles = np.array(list(map(result.title, range(result.k))))
        shares = (np.array(list(map(percent, each))) for each in (drift.then, drift.now))
        self.sizes.show_sheet(
            Sheet("", headings, [titles, result.indices.sizes, counts, *shares]), run.colour
        )
        said = "\n".join([lead, self.changes.text()])
        copy = basics.button(tr("Copy"), "", lambda: QGuiApplication.clipboard().setText(said))
        self.fill(
            basics.label(lead, "heading", wrap=True),
            self.changes,
            self.sizes,
            basics.label(" ".join(assigned.notes[len(assigned.table.notes) :]), "note", wrap=True),
            accept=tr("Save the rows…"),
            extra=(copy,),
        )
        self.resize(820, 480)
