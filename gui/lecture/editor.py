"""Adding, ordering and wording a lesson's scenes."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QLineEdit, QListWidget, QPlainTextEdit

from algorithms.core.text import tr
from algorithms.io.saving.lesson import Scene
from gui.dialogs.base import Dialog
from gui.widgets import basics, form

if TYPE_CHECKING:
    from gui.lecture.lessons import Lessons


class LessonEditor(Dialog):
    def __init__(self, lessons: Lessons) -> None:
        super().__init__(lessons.window, tr("Lesson"), lessons.document)
        self._lessons = lessons
        self.name, self.title, self.note = QLineEdit(), QLineEdit(), QPlainTextEdit(tabChangesFocus=True)
        self.scenes = QListWidget()
        self.scenes.setAccessibleName(tr("Scenes"))
        self.add = basics.button(
            tr("Add this view"), tr("Add what the window shows as the last scene."), lessons.add_scene
        )
        self.retake = basics.button(
            tr("Use this view"), tr("Replace this scene's view with what the window shows."), self._retake
        )
        self.up = basics.button(tr("Up"), tr("Move this scene earlier."), partial(self._move, -1))
        self.down = basics.button(tr("Down"), tr("Move this scene later."), partial(self._move, 1))
        self.remove = basics.button(tr("Remove"), tr("Remove this scene."), self._remove)
        self.save = basics.button(
            tr("Save…"), tr("Save the lesson as one file, with its data."), lessons.save
        )
        top, below = form.form_layout(), form.form_layout()
        form.add_field(top, tr("Lesson"), tr("The lesson's title."), self.name)
        form.add_field(below, tr("Title"), tr("The scene's title."), self.title)
        form.add_field(below, tr("Note"), tr("A sentence or two, shown above the scene."), self.note)
        self.note.setFixedHeight(90)
        buttons = basics.column(
            self.add, self.retake, self.up, self.down, self.remove, basics.STRETCH, spacing=6
        )
        self.fill(top, basics.row(self.scenes, buttons), below, extra=(self.save,))
        self.resize(580, 460)
        self.scenes.currentRowChanged.connect(self._choose)
        for signal in (self.name.textEdited, self.title.textEdited, self.note.textChanged):
            signal.connect(self._reword)
        lessons.changed.connect(self._refresh)
        self._refreshing = False
        self._refresh()

    def _refresh(self) -> None:
        lessons, scene, self._refreshing = self._lessons, self._lessons.scene, True
        self.scenes.clear()
        self.scenes.addItems(
            [f"{count}  {each.title}" for count, each in enumerate(lessons.lesson.scenes, 1)]
        )
        self.scenes.setCurrentRow(lessons.index)
        for field, words in ((self.name, lessons.lesson.title), (self.title, scene.title if scene else "")):
            if field.text() != words:
                field.setText(words)
        if self.note.toPlainText() != (note := scene.note if scene else ""):
            self.note.setPlainText(note)
        for widget in (self.title, self.note, self.retake, self.remove, self.save):
            widget.setEnabled(scene is not None)
        self.up.setEnabled(lessons.index > 0)
        self.down.setEnabled(lessons.index < len(lessons.lesson.scenes) - 1)
        self._refreshing = False

    def _choose(self, index: int) -> None:
        if not self._refreshing and index >= 0:
            self._lessons.change(self._lessons.lesson, index)
            self._lessons.go(index)

    def _put(self, scene: Scene | None, index: int) -> None:
        """Take the current scene out, and put this one in at `index`."""
        lesson, scenes = self._lessons.lesson, list(self._lessons.lesson.scenes)
        del scenes[self._lessons.index : self._lessons.index + 1]
        scenes[index:index] = [scene] if scene else []
        self._lessons.change(replace(lesson, title=self.name.text(), scenes=tuple(scenes)), index)

    def _reword(self) -> None:
        scene = self._lessons.scene
        if not self._refreshing:
            self._put(
                scene and replace(scene, title=self.title.text(), note=self.note.toPlainText()),
                self._lessons.index,
            )

    def _retake(self) -> None:
        self._put(self._lessons.current_view(self.title.text(), self.note.toPlainText()), self._lessons.index)
        self._lessons.go(self._lessons.index)

    def _move(self, by: int) -> None:
        self._put(self._lessons.scene, self._lessons.index + by)

    def _remove(self) -> None:
        self._put(None, self._lessons.index)
        self._lessons.go(self._lessons.index)
