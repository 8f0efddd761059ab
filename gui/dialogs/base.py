"""What the dialogs share."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from algorithms.core.text import tr
from gui.state.document import Document
from gui.state.jobs import Worker
from gui.widgets import basics


class Dialog(QDialog):
    """Deleted when it closes, and its background work with it."""

    def __init__(self, parent: QWidget, title: str, document: Document) -> None:
        super().__init__(parent)
        self.document = document
        self._workers: list[Worker] = []
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def worker(self) -> Worker:
        self._workers.append(self.document.jobs.worker())
        return self._workers[-1]

    def fill(self, *content: QWidget | QLayout, accept: str = "", extra: tuple[QWidget, ...] = ()) -> None:
        buttons = [basics.button(tr("Cancel") if accept else tr("Close"), "", self.reject)]
        if accept:
            self.accept_button = basics.button(accept, "", self.accept, "primary")
            self.accept_button.setDefault(True)
            buttons.append(self.accept_button)
        self.setLayout(
            basics.column(*content, basics.row(*extra, basics.STRETCH, *buttons), spacing=10, margin=14)
        )

    def done(self, outcome: int) -> None:
        while self._workers:
            self._workers.pop().retire()
        super().done(outcome)
