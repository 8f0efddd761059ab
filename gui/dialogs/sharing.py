"""Before a file for others is written: what it will hold of the user's data."""

from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QWidget

from algorithms.core.text import tr
from gui.dialogs.base import Dialog
from gui.state.document import Document
from gui.widgets import basics


class SharingDialog(Dialog):
    def __init__(self, parent: QWidget, title: str, document: Document, more: str, names: str) -> None:
        """`more` and `names` offer what is left out unless the user asks for it; either may be empty."""
        super().__init__(parent, title, document)
        self.lead = basics.label(role="strong", wrap=True)
        self.contents = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.contents.setAccessibleName(tr("What the file holds"))
        self.more, self.names = (QCheckBox(basics.plain_menu_text(each)) for each in (more, names))
        self.fill(self.lead, self.contents, self.more, self.names, accept=tr("Save…"))
        self.more.setVisible(bool(more))
        self.names.setVisible(bool(names))
        self.accept_button.setFocus()
        self.resize(580, 310)

    def describe(self, lead: str, lines: list[str]) -> None:
        self.lead.setText(lead)
        self.contents.setPlainText("\n".join(lines))
