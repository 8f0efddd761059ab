"""Adding, ordering and wording a lesson's scenes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QListWidget, QPlainTextEdit, QWidget

from algorithms.core.text import tr
from gui.dialogs.base import Dialog
from gui.lecture.open_lesson import OpenLesson
from gui.widgets import basics, form


class LessonEditor(Dialog):
    save_wanted = Signal()
    save_as_wanted = Signal()

    def __init__(self, parent: QWidget, lesson: OpenLesson) -> None:
        super().__init__(parent, tr("Lesson"), lesson.document)
        self._lesson, self._refreshing = lesson, False
        self.name, self.title, self.note = QLineEdit(), QLineEdit(), QPlainTextEdit(tabChangesFocus=True)
        self.scenes = QListWidget()
        self.scenes.setAccessibleName(tr("Scenes"))
        self.add = basics.button(
            tr("Add this view"), tr("Add what the window shows as the last scene."), lesson.add_scene
        )
        self.retake = basics.button(
            tr("Use this view"), tr("Replace this scene's view with what the window shows."), lesson.retake
        )
        self.up = basics.button(tr("Up"), tr("Move this scene earlier."), partial(lesson.move, -1))
        self.down = basics.button(tr("Down"), tr("Move this scene later."), partial(lesson.move, 1))
        self.remove = basics.button(tr("Remove"), tr("Remove this scene."), lesson.remove)
        self.undo = basics.button(
            tr("Undo"), tr("Take back the last change (Ctrl+Z)."), lesson.undo_stack.undo
        )
        self.save = basics.button(
            tr("Save"), tr("Save the lesson as one file, with its data (Ctrl+S)."), self.save_wanted.emit
        )
        top, below = form.form_layout(), form.form_layout()
        form.add_field(top, tr("Lesson"), tr("The lesson's title."), self.name)
        form.add_field(below, tr("Title"), tr("The scene's title."), self.title)
        form.add_field(below, tr("Note"), tr("A sentence or two, shown above the scene."), self.note)
        self.note.setFixedHeight(90)
        buttons = basics.column(
            self.add, self.retake, self.up, self.down, self.remove, self.undo, basics.STRETCH, spacing=6
        )
        self.fill(top, basics.row(self.scenes, buttons), below, extra=(self.save,))
        self.resize(580, 460)
        self._shortcuts: dict[str, Callable[[], object]] = {
            "Ctrl+S": self.save_wanted.emit,
            "Ctrl+Shift+S": self.save_as_wanted.emit,
            "Ctrl+Z": lesson.undo_stack.undo,
            "Ctrl+Shift+Z": lesson.undo_stack.redo,
            "Ctrl+Y": lesson.undo_stack.redo,
        }
        for widget in (self, *self.findChildren(QWidget)):
            widget.installEventFilter(self)
        self.scenes.currentRowChanged.connect(self._choose)
        for signal in (self.name.textEdited, self.title.textEdited, self.note.textChanged):
            signal.connect(self._reword)
        lesson.changed.connect(self._refresh)
        lesson.document.recipe_changed.connect(self._refresh)
        self._refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Here these keys work on the lesson; the window and the text boxes would take them otherwise."""
        if not isinstance(event, QKeyEvent):
            return False
        effect = self._shortcuts.get(QKeySequence(event.keyCombination()).toString())
        if effect and event.type() == QEvent.Type.KeyPress:
            effect()
        if effect:
            event.accept()
        return effect is not None

    def _refresh(self) -> None:
        lesson, scene, self._refreshing = self._lesson, self._lesson.scene, True
        name = lesson.file.path.name if lesson.file else tr("Lesson")
        self.setWindowTitle(name + " •" * lesson.unsaved)
        self.scenes.clear()
        self.scenes.addItems([f"{count}  {each.title}" for count, each in enumerate(lesson.scenes, 1)])
        self.scenes.setCurrentRow(lesson.index)
        for field, words in ((self.name, lesson.lesson.title), (self.title, scene.title if scene else "")):
            if field.text() != words:
                field.setText(words)
        if self.note.toPlainText() != (note := scene.note if scene else ""):
            self.note.setPlainText(note)
        for widget in (self.title, self.note, self.retake, self.remove, self.save):
            widget.setEnabled(scene is not None)
        self.up.setEnabled(lesson.index > 0)
        self.down.setEnabled(lesson.index < len(lesson.scenes) - 1)
        self.undo.setEnabled(bool(lesson.undo_stack.past))
        self._refreshing = False

    def _choose(self, index: int) -> None:
        if not self._refreshing and index >= 0:
            self._lesson.go(index)
            self._refresh()

    def _reword(self) -> None:
        if not self._refreshing:
            self._lesson.reword(self.name.text(), self.title.text(), self.note.toPlainText())
