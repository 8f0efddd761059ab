"""The strip above the tabs that shows the open lesson's scene."""

from functools import partial

from PySide6.QtWidgets import QFrame

from algorithms.core.text import tr
from gui.lecture.lessons import Lessons
from gui.widgets import basics


class LessonBar(QFrame):
    def __init__(self, lessons: Lessons) -> None:
        super().__init__()
        self._lessons = lessons
        self.setObjectName("card")
        self.title, self.note = basics.Line("strong"), basics.label(role="note", wrap=True)
        self.back = basics.button(
            tr("Back"), tr("The previous scene (Ctrl+Page Up)."), partial(lessons.turn, -1)
        )
        self.next = basics.button(
            tr("Next"), tr("The next scene (Ctrl+Page Down)."), partial(lessons.turn, 1)
        )
        edit = basics.button(tr("Edit…"), tr("Change the scenes and their notes."), lessons.edit)
        close = basics.button(tr("Close"), tr("Put the lesson away."), lessons.close)
        layout = basics.row(
            basics.column(self.title, self.note, spacing=0), self.back, self.next, edit, close, spacing=6
        )
        layout.setContentsMargins(12, 5, 8, 5)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        lessons.changed.connect(self._refresh)
        self.hide()

    def _refresh(self) -> None:
        lessons, scene = self._lessons, self._lessons.scene
        self.setVisible(scene is not None)
        if scene:
            count = len(lessons.lesson.scenes)
            self.title.setText(f"{lessons.index + 1} / {count} · {scene.title}")
            self.note.setText(scene.note[:400])
            self.back.setEnabled(lessons.index > 0)
            self.next.setEnabled(lessons.index < count - 1)
