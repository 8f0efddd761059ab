"""A copy of the work in progress, offered at the next start if the program was killed."""

from __future__ import annotations

import secrets
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QTimer

from algorithms.core.text import InputError, tr
from algorithms.data.generators import Generated
from algorithms.data.sources import LESSON_SUFFIX, PROJECT_SUFFIX, Example, Pasted
from algorithms.io.saving.lesson import Lesson
from gui.commands.base import Commands
from gui.commands.project import project_of, state_of
from gui.state.history import Snapshot

if TYPE_CHECKING:
    from algorithms.io.saving.project import Project
    from gui.window import Window

_SECONDS = 5
_KEPT_DAYS = 14


class Recovery(Commands):
    """Each window locks the name of its copy. A copy whose lock has no living owner was left by a kill."""

    def __init__(self, window: Window, root: Path) -> None:
        super().__init__(window)
        self._root, self._name = root, secrets.token_hex(6)
        self._worker = self.document.jobs.worker(quiet=True)
        self._kept: tuple[object, ...] = (None, None)
        self._locks = {self._name: self._lock(self._name)}
        self._spent = {self._name}  # the copies that a proper close removes
        self._timer = QTimer(self, interval=1000 * _SECONDS)
        self._timer.timeout.connect(self.keep)
        if self._locks[self._name]:
            self._timer.start()
            self._offer()

    def _lock(self, name: str) -> QLockFile | None:
        with suppress(OSError):
            self._root.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = QLockFile(str(self._root / f"{name}.lock"))
        lock.setStaleLockTime(0)
        return lock if lock.tryLock(0) else None

    def _paths(self, name: str) -> tuple[Path, Path]:
        return self._root / (name + PROJECT_SUFFIX), self._root / (name + LESSON_SUFFIX)

    def _work(self) -> Snapshot | None:
        """What would be missed: unsaved changes, pasted cells, or a result on the user's own data."""
        project, now = self.window.project, self.document.snapshot
        own = not isinstance(now.recipe.source, Generated | Example) and not self.window.lessons.holds(
            now.recipe.source
        )
        if project.at_risk or project.path or not own:
            return project.at_risk
        return now if now.run.result or isinstance(now.recipe.source, Pasted) else None

    def keep(self) -> None:
        work, lessons = self._work(), self.window.lessons
        lesson = lessons.lesson if lessons.unsaved else None
        state = (work and state_of(work), lesson)
        if state != self._kept and not self._worker.busy:
            self._kept = state
            project = project_of(work, self.window.view()) if work else None
            self._worker.start(partial(_write, self._paths(self._name), project, lesson), lambda _: None)

    def _offer(self) -> None:
        saved = [path for path in self._root.glob("*.cluster*") if not path.name.startswith(".")]
        for path in sorted(saved, key=lambda each: -each.stat().st_mtime):
            if path.stem not in self._locks and (lock := self._lock(path.stem)):
                self._locks[path.stem] = lock
                if time.time() - path.stat().st_mtime > _KEPT_DAYS * 86_400:
                    self._spent.add(path.stem)
                self.window.banner.say(
                    tr("Clusterstage did not close properly last time, and left unsaved work."), problem=False
                )
                self.window.banner.offer(tr("Recover it"), partial(self._recover, path.stem))
                return

    def _recover(self, name: str) -> None:
        project, lesson = self._paths(name)
        self._spent.add(name)
        self.window.banner.hide()
        if project.exists():
            self.window.project.open(project, recovered=True)
        if lesson.exists():
            self.window.lessons.recover(lesson)

    def finish(self) -> None:
        """The window has closed properly, so its copy can go. One that was not taken up is offered again."""
        self._timer.stop()
        for name, lock in self._locks.items():
            for path in self._paths(name) if lock and name in self._spent else ():
                with suppress(OSError):
                    path.unlink()
            if lock:
                lock.unlock()
        self._locks = {}


def _write(paths: tuple[Path, Path], project: Project | None, lesson: Lesson | None) -> None:
    from algorithms.io.saving.lesson import save_lesson
    from algorithms.io.saving.project import save_project

    with suppress(InputError):  # a full disk is reported when the user saves
        save_project(paths[0], project) if project else paths[0].unlink(missing_ok=True)
        save_lesson(paths[1], lesson) if lesson else paths[1].unlink(missing_ok=True)
