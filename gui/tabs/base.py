"""What the tabs that show a result share."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QPushButton, QStackedLayout, QWidget

from algorithms.analysis import Result
from algorithms.core.text import tr
from gui.state.document import Document
from gui.widgets import basics


def no_result_yet() -> str:
    return tr("There are no clusters yet. Press Run.")


def exact_button(document: Document) -> QPushButton:
    tip = tr("Measure every row. The time grows with the square of the rows; you can cancel.")
    return basics.button(
        tr("Compute the exact silhouette"), tip, lambda: document.compute_silhouette(exact=True)
    )


class Tab(QWidget):
    """Brings itself up to date only while it is on show."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self._stale = True
        document.result_changed.connect(self.invalidate)

    def refresh(self) -> None:
        raise NotImplementedError

    def invalidate(self) -> None:
        self._stale = not self.isVisible()
        if not self._stale:
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self.invalidate()


class ResultTab(Tab):
    """Says why it is empty until there is a result."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.content = QWidget(self)
        self.empty = basics.label(role="muted", wrap=True)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._stack = QStackedLayout(self)
        self._stack.addWidget(basics.card(self.empty))
        self._stack.addWidget(self.content)

    def why_empty(self, result: Result) -> str | None:
        return None

    def show_result(self, result: Result) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        result = self.document.result
        reason = self.why_empty(result) if result else no_result_yet()
        self.empty.setText(reason or "")
        self._stack.setCurrentIndex(0 if reason else 1)
        if result and not reason:
            self.show_result(result)
