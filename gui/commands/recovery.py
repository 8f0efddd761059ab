"""Copies of all the work in progress, offered at the next start if the program was killed."""

import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QTimer
from PySide6.QtWidgets import QMenu

from algorithms.core.text import InputError, tr
from algorithms.data.sources import LESSON_SUFFIX, PROJECT_SUFFIX, File, Pasted
from algorithms.io.saving.lesson import Lesson, open_lesson, save_lesson
from algorithms.io.saving.project import save_project
from algorithms.io.saving.view import View
from gui.commands.base import Commands
from gui.commands.lessons import LessonCommands
from gui.commands.project import project_of, read_snapshot
from gui.lecture.open_lesson import OpenLesson
from gui.state.work import Snapshot, Work
from gui.widgets import basics

_SECONDS = 5
_KEPT_DAYS = 14


class Recovery(Commands):
    """A window's copies start with its name, which it locks. If no one holds the lock, it was killed."""

    def __init__(self, lessons: LessonCommands, lesson: OpenLesson) -> None:
        super().__init__(lessons.workspace, lessons.banner)
        self._lessons, self._lesson, self._name = lessons, lesson, secrets.token_hex(6)
        self._root = Path()
        self._worker = self.document.jobs.worker(quiet=True)
        self._written: dict[Path, object] = {}  # what each of our copies holds
        self._locks: dict[str, QLockFile] = {}
        self._left: list[Path] = []  # by windows that were killed, the oldest first
        self._recovered: list[Path] = []
        self._timer = QTimer(self, interval=1000 * _SECONDS)
        self._timer.timeout.connect(self.keep)

    def begin(self, root: Path) -> None:
        self._root = root
        with suppress(OSError):
            root.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not self._lock(self._name):
            return
        self._timer.start()
        for path in sorted(root.glob("[!.]*"), key=_modified):
            if not self._lock(_owner(path)) or path.suffix not in (PROJECT_SUFFIX, LESSON_SUFFIX):
                continue
            if time.time() - _modified(path) > _KEPT_DAYS * 86_400:
                _remove(path)
            else:
                self._left.append(path)
        self._offer()

    def _lock(self, name: str) -> bool:
        if name not in self._locks:
            lock = QLockFile(str(self._root / f"{name}.lock"))
            lock.setStaleLockTime(0)
            if lock.tryLock(0):
                self._locks[name] = lock
        return name in self._locks

    def keep(self) -> None:
        if self._worker.busy:
            return
        holds: dict[Path, object] = {}
        writers: dict[Path, Callable[[], object]] = {}
        for work in self._worth_keeping():
            path = self._root / f"{self._name}-{id(work):x}{PROJECT_SUFFIX}"
            view = self.workspace.view() if work is self.document.work else View()
            holds[path] = work.latest.contents
            writers[path] = partial(save_project, path, project_of(work.latest, view))
        if self._lesson.unsaved:
            path = self._root / f"{self._name}{LESSON_SUFFIX}"
            holds[path] = self._lesson.lesson
            writers[path] = partial(save_lesson, path, self._lesson.lesson, row_names=True)
        changed = [write for path, write in writers.items() if holds[path] != self._written.get(path)]
        spent = [*self._written.keys() - holds.keys(), *self._recovered]
        if changed or spent:
            self._written, self._recovered = holds, []
            self._worker.start(partial(_update, changed, spent), lambda _: None)

    def _worth_keeping(self) -> list[Work]:
        """What would be missed: unsaved changes, pasted cells, or a result on the user's own file."""
        works, own = self.document.works.at_risk, self.document.works.own
        source = own.latest.recipe.source
        missed = isinstance(source, Pasted) or (isinstance(source, File) and own.latest.run.result)
        return [own, *works] if missed and not own.file and own not in works else works

    def _offer(self) -> None:
        if self._left:
            self.banner.say(tr("Clusterstage did not close properly, and left unsaved work."), problem=False)
            self.banner.offer(tr("Recover it"), self.recover)

    def recover(self) -> None:
        """Every project, and the latest lesson: only one can be open."""
        self.banner.hide()
        projects = [path for path in self._left if path.suffix == PROJECT_SUFFIX]
        lessons = [path for path in self._left if path.suffix == LESSON_SUFFIX][-1:]
        self._left = [path for path in self._left if path not in projects + lessons]
        self._recover_next(projects + lessons)

    def _recover_next(self, paths: list[Path]) -> None:
        if not paths:
            if len(self.document.works.at_risk) > 1:
                self.banner.say(
                    tr("The rest of the recovered work is under File > Unsaved work."), problem=False
                )
            self._offer()
            return
        path, *rest = paths

        def read() -> tuple[Snapshot, View] | Lesson | InputError:
            try:
                is_lesson = path.suffix == LESSON_SUFFIX
                return open_lesson(path) if is_lesson else read_snapshot(path, Work(recovered=True))
            except InputError as error:  # one damaged copy must not cost the others
                return error

        def take_lesson(lesson: Lesson) -> None:
            self._lesson.begin(lesson)
            self._lesson.mark_saved(None, None)
            self._recovered.append(path)

        def take(found: tuple[Snapshot, View] | Lesson | InputError) -> None:
            if isinstance(found, InputError):
                self.banner.say(str(found))
            elif isinstance(found, Lesson):
                self._lessons.confirm_unsaved(partial(take_lesson, found))
            else:
                self.document.go_to(found[0])
                self.workspace.show_view(found[1])
                self._recovered.append(path)
            self._recover_next(rest)

        self.once(read, take)

    def fill_menu(self, menu: QMenu) -> None:
        menu.clear()
        for work in reversed(self.document.works.at_risk):
            name = work.file.path.name if work.file else work.latest.run.data.table.name
            menu.addAction(basics.plain_menu_text(name), partial(self.document.go_to, work.latest))
        if self._left:
            menu.addAction(tr("Recover what a crash left"), self.recover)
        if menu.isEmpty():
            menu.addAction(tr("No unsaved work")).setEnabled(False)

    def finish(self) -> None:
        """The window has closed properly, so its copies can go. Those not taken up are offered again."""
        self._timer.stop()
        for path in [*self._root.glob(f"{self._name}*.cluster*"), *self._recovered] if self._locks else ():
            _remove(path)
        while self._locks:
            self._locks.popitem()[1].unlock()


def _owner(path: Path) -> str:
    return path.name.split(".")[0].split("-")[0]


def _modified(path: Path) -> float:
    """Another window may remove its copy at any moment."""
    try:
        return path.stat().st_mtime
    except OSError:
        return 0.0


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _update(writers: list[Callable[[], object]], spent: list[Path]) -> None:
    with suppress(InputError):  # a full disk is reported when the user saves; the older copies then stay
        for write in writers:
            write()
        for path in spent:
            _remove(path)
