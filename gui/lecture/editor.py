"""Adding, ordering and wording a lesson's scenes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QListWidget, QWidget

from algorithms.core.text import tr
from gui.dialogs.base import Dialog
from gui.lecture.open_lesson import OpenLesson
from gui.lecture.scene_form import SceneForm
from gui.widgets import basics, form


class LessonEditor(Dialog):
    save_wanted = Signal()
    save_as_wanted = Signal()

    def __init__(self, parent: QWidget, lesson: OpenLesson) -> None:
        super().__init__(parent, tr("Lesson"), lesson.document)
        self._lesson, self._refreshing = lesson, False
        self.name, self.form, self.scenes = QLineEdit(), SceneForm(), QListWidget()
        self.scenes.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.scenes.setToolTip(tr("Drag a scene to move it."))
        self.scenes.setAccessibleName(tr("Scenes"))
        self.add = basics.button(
            tr("Add this view"), tr("Add what the window shows as the last scene."), lesson.add_scene
        )
        self.add_words = basics.button(
            tr("Add text"), tr("Add a scene of words and formulas alone."), self._add_words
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
        top = form.form_layout()
        form.add_field(top, tr("Lesson"), tr("The lesson's title."), self.name)
        # Narrow, so that the scene stays in view beside it.
        self.scenes.setMinimumHeight(80)
        adding = basics.row(self.add, self.add_words, self.retake, spacing=6)
        moving = basics.row(self.up, self.down, self.remove, spacing=6)
        body = basics.column(self.scenes, adding, moving, self.form, spacing=6)
        body.setStretch(0, 1)
        body.setStretch(3, 2)
        self.fill(top, body, extra=(self.save, self.undo))
        self.resize(400, 590)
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
        # Later, since the list is written afresh and Qt is still in the midst of the drop.
        self.scenes.model().rowsMoved.connect(self._moved, Qt.ConnectionType.QueuedConnection)
        self.name.textEdited.connect(lesson.rename)
        self.form.edited.connect(lesson.reword)
        self.form.step_wanted.connect(lesson.look_at)
        lesson.changed.connect(self._refresh)
        lesson.preparing_changed.connect(self._refresh)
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
        titles = [f"{count}  {each.title}" for count, each in enumerate(lesson.scenes, 1)]
        if titles != [self.scenes.item(row).text() for row in range(self.scenes.count())]:
            self.scenes.clear()
            self.scenes.addItems(titles)
        self.scenes.setCurrentRow(lesson.index)
        if self.name.text() != lesson.lesson.title:
            self.name.setText(lesson.lesson.title)
        prepared = None if lesson.preparing else lesson.on_show
        self.form.show_scene(scene, prepared.end if prepared and prepared.plays else None)
        for widget in (self.retake, self.remove, self.save):
            widget.setEnabled(scene is not None)
        self.up.setEnabled(lesson.index > 0)
        self.down.setEnabled(lesson.index < len(lesson.scenes) - 1)
        self.undo.setEnabled(bool(lesson.undo_stack.past))
        self._refreshing = False

    def _add_words(self) -> None:
        self._lesson.add_words()
        self.form.setCurrentIndex(0)
        self.form.title.setFocus()
        self.form.title.selectAll()

    def _choose(self, index: int) -> None:
        if not self._refreshing and index >= 0:
            self._lesson.go(index)
            self._refresh()

    def _moved(self) -> None:
        self._lesson.move(self.scenes.currentRow() - self._lesson.index)
