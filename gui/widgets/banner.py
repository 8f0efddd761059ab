"""A message across the top of the window. Unlike a dialog, it never stops the user."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from algorithms.core.text import tr
from gui.widgets import basics


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.message = basics.label(wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._remedy: Callable[[], object] = self.hide
        self.remedy = basics.button("", "", self._apply_remedy)
        close = basics.button(tr("Close"), tr("Hide this message."), self.hide)
        self._mark = basics.label(role="mark")
        self._mark.setFixedSize(20, 20)
        self._mark.setAlignment(Qt.AlignmentFlag.AlignCenter)
        layout = basics.row(self._mark, self.message, self.remedy, close)
        layout.setContentsMargins(12, 6, 6, 6)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.hide()

    def say(self, text: str, problem: bool = True) -> None:
        self.message.setText(text)
        self.remedy.hide()
        self._mark.setText("!" if problem else "i")
        for widget in (self, self._mark):
            widget.setProperty("problem", problem)
            widget.style().polish(widget)
        self.show()

    def offer(self, name: str, remedy: Callable[[], object]) -> None:
        self._remedy = remedy
        self.remedy.setText(name)
        self.remedy.show()

    def _apply_remedy(self) -> None:
        self._remedy()
