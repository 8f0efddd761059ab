"""The open lesson: turning its scenes, changing it, and saving it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu

from algorithms.core.text import quoted, tr
from algorithms.data.generators import Generated
from algorithms.data.sources import LESSON_SUFFIX, Drawn, Source
from algorithms.io.saving.lesson import Lesson, Scene, open_lesson, portable, save_lesson, shipped_lessons
from algorithms.io.saving.view import View
from gui.commands.base import Commands
from gui.commands.opening import remember
from gui.lecture.editor import LessonEditor
from gui.lecture.scenes import PreparedScene, prepare_scene
from gui.state.history import Snapshot
from gui.widgets import basics, files

if TYPE_CHECKING:
    from gui.window import Window


class Lessons(Commands):
    changed = Signal()
    preparing_changed = Signal()

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.lesson = self._saved = Lesson(tr("My lesson"))
        self.index = 0
        self.prepared: PreparedScene | None = None
        # What the user had on show before the lesson.
        self._own_view: View | None = None
        self._own_work: Snapshot | None = None
        self._borrowed: set[Source] = set()  # the drawings of every lesson that was started
        self._worker = self.document.jobs.worker()
        self._worker.changed.connect(self.preparing_changed)
        self.document.data_changed.connect(self._follow_data)

    @property
    def unsaved(self) -> bool:
        return bool(self.lesson.scenes) and self.lesson != self._saved

    @property
    def preparing(self) -> bool:
        return self._worker.busy

    @property
    def scene(self) -> Scene | None:
        return self.lesson.scenes[self.index] if self.lesson.scenes else None

    @property
    def on_show(self) -> PreparedScene | None:
        """The prepared scene, unless the user has since gone to other data."""
        return (
            self.prepared
            if self.prepared and self.scene and self.prepared.runs[0].data is self.document.data
            else None
        )

    def holds(self, source: Source) -> bool:
        return source in self._borrowed or any(scene.source == source for scene in self.lesson.scenes)

    def fill_menu(self, menu: QMenu) -> None:
        menu.clear()
        for count, lesson in enumerate(shipped_lessons(), 1):
            menu.addAction(f"&{count}  {basics.plain_menu_text(lesson.title)}", partial(self.start, lesson))

    def open(self, path: Path) -> None:
        def arrive(lesson: Lesson) -> None:
            remember(path)
            self.start(lesson)

        self._worker.start(partial(open_lesson, path), arrive)

    def recover(self, path: Path) -> None:
        self._worker.start(partial(open_lesson, path), lambda lesson: self.change(lesson, 0))

    def start(self, lesson: Lesson) -> None:
        def begin() -> None:
            self._worker.drop()
            if not self._on_its_data:
                self._own_work = self.document.snapshot if lesson.scenes else None
            elif self._own_work and not lesson.scenes:
                self.document.restore(self._own_work.run, self._own_work.recipe)
                self._own_work = None
            self._restore_view()
            self._borrowed |= {scene.source for scene in lesson.scenes if isinstance(scene.source, Drawn)}
            self.lesson = self._saved = lesson
            self.index, self.prepared = 0, None
            self.changed.emit()
            self.go(0)

        self.confirm_unsaved(begin)

    def close(self) -> None:
        self.start(Lesson(tr("My lesson")))

    @property
    def _on_its_data(self) -> bool:
        """Also after the lecturer has varied a scene's seed or drawn on it."""
        source = self.document.run.recipe.source
        varied = (
            isinstance(source, Generated | Drawn) and self.scene and type(source) is type(self.scene.source)
        )
        return bool(varied) or any(scene.source == source for scene in self.lesson.scenes)

    def _follow_data(self) -> None:
        if not self._on_its_data:
            self._restore_view()

    def _restore_view(self) -> None:
        """What a scene hid or narrowed must not stay so for the user's own work."""
        if view := self._own_view:
            self._own_view = None
            self.window.animation.set_display(view.display)
            self.window.choose_k.set_range(*view.k_range)

    def turn(self, by: int) -> None:
        self.go(self.index + by, at_end=by < 0)

    def go(self, index: int, at_end: bool = False) -> None:
        if not 0 <= index < len(self.lesson.scenes):
            return

        def show(prepared: PreparedScene) -> None:
            self.prepared, own, shown = prepared, self.window.view(), prepared.scene.view
            if not self._own_view and (own.display, own.k_range) != (shown.display, shown.k_range):
                self._own_view = own
            self.document.compare(prepared.runs)
            self.window.show_view(replace(prepared.scene.view, step=-1) if at_end else prepared.scene.view)
            self.changed.emit()

        self.index = index
        self._worker.start(partial(prepare_scene, self.lesson.scenes[index]), show)

    def change(self, lesson: Lesson, index: int) -> None:
        self._worker.drop()
        self.lesson, self.index = lesson, max(min(index, len(lesson.scenes) - 1), 0)
        self.changed.emit()

    def current_view(self, title: str, note: str) -> Scene:
        runs, data = self.document.side_by_side or [self.document.run], self.document.data
        source = portable(runs[0].recipe.source, data.table)
        methods, colours = tuple(run.method for run in runs), tuple(runs[0].colours.tolist())
        return Scene(title, note, source, data.preparation, methods, self.window.view(), colours)

    def add_scene(self) -> None:
        scenes = (
            *self.lesson.scenes,
            self.current_view(f"{self.document.data.table.name}: {self.document.run.method.title()}", ""),
        )
        self.change(replace(self.lesson, scenes=scenes), len(scenes) - 1)
        self.go(self.index)

    def edit(self) -> None:
        editor = self.window.findChild(LessonEditor) or LessonEditor(self)
        editor.show()
        editor.raise_()

    def save(self, then: Callable[[], object] = tuple) -> None:
        lesson, formats = self.lesson, {LESSON_SUFFIX[1:]: tr("Clusterstage lesson")}
        if path := files.choose_to_save(self.window, tr("Save the lesson"), lesson.title, formats):

            def finish() -> None:
                self._saved = lesson
                remember(path)
                then()

            self.write(path, partial(save_lesson, path, lesson), finish)

    def confirm_unsaved(self, then: Callable[[], object]) -> None:
        """Go on once the lesson's changes are saved or given up."""
        question = tr("{name} has changes that are not saved.", name=quoted(self.lesson.title))
        answer = files.ask_to_save(self.window, question) if self.unsaved else False
        if answer:
            self.save(then)
        elif answer is not None:
            then()
