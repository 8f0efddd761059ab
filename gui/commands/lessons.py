"""Starting, saving, editing and presenting lessons."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QMenu

from algorithms.core.text import listing, quoted, tr
from algorithms.data.features import Features
from algorithms.data.sources import LESSON_SUFFIX, Drawn
from algorithms.io.saving.lesson import Lesson, open_lesson, own_data, save_lesson, shipped_lessons
from algorithms.io.sharing import describe
from gui.commands.base import Commands
from gui.commands.opening import remember
from gui.commands.project import ProjectCommands
from gui.dialogs.sharing import SharingDialog
from gui.lecture.editor import LessonEditor
from gui.lecture.open_lesson import OpenLesson, empty_lesson
from gui.lecture.presenter import Presenter
from gui.state.work import SavedFile
from gui.widgets import basics, files


def _also_held(lesson: Lesson) -> Iterator[str]:
    if any(isinstance(scene.source, Drawn) for scene in lesson.scenes):
        yield tr("The points that you drew or typed, with their names.")
    if any(scene.speaker for scene in lesson.scenes):
        yield tr("Your speaker's notes.")


class LessonCommands(Commands):
    def __init__(self, project: ProjectCommands, lesson: OpenLesson) -> None:
        super().__init__(project.workspace, project.banner)
        self._project, self._lesson = project, lesson
        # What the user last agreed to hand on in a file, and whether with the names of the rows.
        self._agreed: tuple[tuple[SavedFile | None, list[str]], bool] = ((None, []), False)

    def fill_menu(self, menu: QMenu) -> None:
        menu.clear()
        for count, lesson in enumerate(shipped_lessons(), 1):
            menu.addAction(
                f"{'&' * (count < 10)}{count}  {basics.plain_menu_text(lesson.title)}",
                partial(self.start, lesson),
            )

    def open(self, path: Path) -> None:
        def arrive(opened: tuple[SavedFile, Lesson]) -> None:
            remember(path)
            self.start(opened[1], opened[0])

        self.once(lambda: (SavedFile.of(path), open_lesson(path)), arrive)

    def start(self, lesson: Lesson, file: SavedFile | None = None) -> None:
        self.confirm_unsaved(partial(self._lesson.begin, lesson, file))

    def close(self) -> None:
        self.start(empty_lesson())

    def edit(self) -> None:
        if not (editor := self.workspace.findChild(LessonEditor)):
            editor = LessonEditor(self.workspace, self._lesson)
            corner = self.workspace.mapToGlobal(self.workspace.rect().bottomRight())
            editor.move(corner - editor.rect().bottomRight())
            editor.save_wanted.connect(self.save)
            editor.save_as_wanted.connect(self.save_as)
        editor.show()
        editor.raise_()

    def present(self, screen: QScreen | None = None) -> None:
        if not self.document.run.steps and len(self.document.data.features):
            self.document.start(parked_at=0)
        prepared, playback = self._lesson.on_show, self.workspace.playback
        if prepared and prepared.opening and playback.index == prepared.first_step and not playback.asked:
            playback.ask(prepared.opening, prepared.opening_step)  # it may only just have been written
        presenter, own = Presenter(self.workspace, self._lesson), self.workspace.screen()
        presenter.show_on(screen or own)
        if screen not in (None, own):
            presenter.toggle_own_view()

    def fill_screens(self, menu: QMenu) -> None:
        menu.clear()
        for count, screen in enumerate(QGuiApplication.screens(), 1):
            name = f"{count}  {screen.name()}  ({screen.size().width()} × {screen.size().height()})"
            menu.addAction(name, partial(self.present, screen))

    def save(self, then: Callable[[], object] = tuple) -> None:
        self._save(self._lesson.file, then)

    def save_as(self) -> None:
        self._save(None, tuple)

    def _save(self, file: SavedFile | None, then: Callable[[], object]) -> None:
        """The user first sees what the file will hold of their tables, unless that is what they last saw."""
        lesson = self._lesson.lesson

        def disclose(parts: list[Features]) -> None:
            lines = list(dict.fromkeys(map(describe, parts)))
            write = partial(self._write, lesson, file, lines, then)
            if not lines or (file and self._agreed[0] == (file, lines)):
                write(self._agreed[1])
                return
            names = dict.fromkeys(
                quoted(each.row_names.name)
                for each in parts
                if each.row_names is not None and each.matrix is None
            )
            more = tr("Also the names of the rows: {names}", names=listing(names)) if names else ""
            dialog = SharingDialog(self.workspace, tr("Save the lesson"), self.document, "", more)
            dialog.describe(
                tr("Whoever gets the lesson can read this much of your data, and no more:"),
                [*lines, *_also_held(lesson)],
            )
            dialog.accepted.connect(lambda: write(dialog.names.isChecked()))
            dialog.open()

        if lesson.scenes:
            self.once(partial(own_data, lesson), disclose)

    def _write(
        self,
        lesson: Lesson,
        file: SavedFile | None,
        lines: list[str],
        then: Callable[[], object],
        row_names: bool,
    ) -> None:
        formats = {LESSON_SUFFIX[1:]: tr("Clusterstage lesson")}
        if not (path := self.path_to_save(file, tr("Save the lesson"), lesson.title, formats)):
            return

        def finish() -> None:
            self._lesson.mark_saved(lesson, SavedFile.of(path))
            self._agreed = (self._lesson.file, lines), row_names
            remember(path)
            if (editor := self.workspace.findChild(LessonEditor)) and editor.isVisible():
                editor.activateWindow()  # the dialogs gave the keys back to the main window
            then()

        self.write(path, partial(save_lesson, path, lesson, row_names), finish)

    def confirm_unsaved(self, then: Callable[[], object]) -> None:
        """Go on once the changes to the lesson, and what was drawn or named in it, are saved or given up."""

        def ask() -> None:
            question = tr("{name} has changes that are not saved.", name=quoted(self._lesson.lesson.title))
            answer = files.ask_to_save(self.workspace, question) if self._lesson.unsaved else False
            if answer:
                self.save(then)
            elif answer is not None:
                then()

        self._project.confirm_unsaved(ask, lambda work: work.in_lesson)
