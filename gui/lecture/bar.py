"""The strip above the tabs that shows the open lesson's scene."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from algorithms.core.text import tr
from gui.canvas.heading import HeadingBoard, Words
from gui.lecture.open_lesson import OpenLesson
from gui.widgets import basics
from gui.widgets.scrolling import FittedScrollArea, ScrollArea
from gui.workspace import Workspace


class LessonBar(QFrame):
    edit_wanted = Signal()
    save_wanted = Signal()
    close_wanted = Signal()
    words_alone = Signal(bool)

    def __init__(self, lesson: OpenLesson, workspace: Workspace) -> None:
        super().__init__()
        self._lesson, self._playback = lesson, workspace.playback
        self.setObjectName("card")
        self.title, self.note = basics.Line("strong"), basics.label(role="note", wrap=True)
        self.back = basics.button(
            tr("Back"), tr("The previous scene (Ctrl+Page Up)."), partial(lesson.turn, -1)
        )
        self.next = basics.button(tr("Next"), tr("The next scene (Ctrl+Page Down)."), partial(lesson.turn, 1))
        self.switch = basics.button("", tr("Go from the scene to your own work, or back."), lesson.switch)
        edit = basics.button(tr("Edit…"), tr("Change the scenes and their notes."), self.edit_wanted.emit)
        self.save = basics.button(tr("Save"), tr("Save the lesson (Ctrl+Shift+L)."), self.save_wanted.emit)
        close = basics.button(tr("Close"), tr("Put the lesson away."), self.close_wanted.emit)
        self._scrolled = FittedScrollArea(self.note, tallest=96)
        self._scrolled.viewport().setAutoFillBackground(False)
        self.note.setAutoFillBackground(False)
        self.text_scene = HeadingBoard(None)
        self._text_page = workspace.animation.add_page(ScrollArea(self.text_scene))
        words = basics.column(self.title, self._scrolled, spacing=0)
        layout = basics.row(words, self.back, self.next, self.switch, self.save, edit, close, spacing=6)
        layout.setContentsMargins(12, 5, 8, 5)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        lesson.changed.connect(self._refresh)
        lesson.preparing_changed.connect(self._refresh)
        lesson.document.data_changed.connect(self._refresh)
        self._playback.asked_changed.connect(self._refresh)
        self.hide()

    def _refresh(self) -> None:
        lesson, scene = self._lesson, self._lesson.scene
        words = lesson.on_show.words(self._playback.asked) if lesson.on_show else None
        self.setVisible(scene is not None)
        self._show_page(words if words and words.alone else None)
        if scene:
            self.title.setText(
                f"{lesson.index + 1} / {len(lesson.scenes)} · {scene.title}{' •' * lesson.unsaved}"
            )
            away = tr("The window shows other work. To put it in this scene: Edit…, then Use this view.")
            self.note.setText(words.note * (not words.alone) if words else away * (not lesson.preparing))
            self.save.setVisible(lesson.unsaved)
            self.back.setEnabled(lesson.index > 0)
            self.next.setEnabled(lesson.index < len(lesson.scenes) - 1)
            self.switch.setText(tr("My work") if lesson.document.work.in_lesson else tr("Show scene"))

    def _show_page(self, words: Words | None) -> None:
        """A scene of words takes the canvas's place."""
        self._text_page(words is not None)
        self.words_alone.emit(words is not None)
        if words:
            self.text_scene.show_words(words)
            self.text_scene.setMinimumHeight(round(self.text_scene.height_for(max(self.width() - 40, 400))))
