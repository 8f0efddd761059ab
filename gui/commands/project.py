"""Saving and opening projects, and keeping unsaved work safe."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from algorithms.analysis import Recipe
from algorithms.core.text import quoted, tr
from algorithms.data.sources import PROJECT_SUFFIX, Drawn, Source
from algorithms.io.saving.view import View
from gui.commands.base import Commands
from gui.commands.opening import remember
from gui.state.history import Snapshot
from gui.state.loading import run_of
from gui.state.run import Run
from gui.widgets import files

if TYPE_CHECKING:
    from algorithms.io.saving.project import Project
    from gui.window import Window


@dataclass(frozen=True)
class _Saved:
    path: Path
    source: Source
    state: tuple[object, ...]


def state_of(snapshot: Snapshot) -> tuple[object, ...]:
    """What a project holds, apart from the view."""
    return snapshot.recipe, snapshot.run.method if snapshot.run.result else None, snapshot.names


def _work_of(snapshot: Snapshot) -> object:
    """A drawing stays one piece of work, though its source changes with each stroke."""
    return Drawn if isinstance(snapshot.recipe.source, Drawn) else snapshot.recipe.source


def project_of(snapshot: Snapshot, view: View) -> Project:
    from algorithms.io.saving.project import Project

    run = snapshot.run
    return Project(
        snapshot.recipe, run.data.table, run.features, run.result, tuple(run.colours.tolist()), view
    )


class ProjectCommands(Commands):
    changed = Signal()

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._saved: _Saved | None = None
        # By piece of work; it stays here while other data is on show.
        self.unsaved: dict[object, Snapshot] = {}
        self._recovered: Source | None = None
        self._opening = self.document.jobs.worker()
        self.document.recipe_changed.connect(self._watch)
        self.document.result_changed.connect(self._watch)

    @property
    def path(self) -> Path | None:
        """The project on show. Other data never saves over it."""
        source, saved = self.document.snapshot.recipe.source, self._saved
        return (
            saved.path
            if saved and (source == saved.source or type(source) is type(saved.source) is Drawn)
            else None
        )

    @property
    def modified(self) -> bool:
        return _work_of(self.document.snapshot) in self.unsaved

    @property
    def at_risk(self) -> Snapshot | None:
        """The latest unsaved work."""
        return next(reversed(self.unsaved.values()), None)

    def _watch(self) -> None:
        if self.document.loading:
            self._opening.drop()
        now = self.document.snapshot
        source = now.recipe.source
        if self.path and self._saved:
            changed = state_of(now) != self._saved.state
        elif isinstance(source, Drawn):
            if self.window.lessons.holds(source):  # the user's own drawing, if any, is still unsaved
                self.changed.emit()
                return
            changed = bool(source.points)
        else:
            changed = bool(now.names) or source is self._recovered
        self.unsaved.pop(_work_of(now), None)
        if changed:
            self.unsaved[_work_of(now)] = now
        self.changed.emit()

    def open(self, path: Path, recovered: bool = False) -> None:
        def read() -> tuple[Run, Recipe, View]:
            from algorithms.io.saving.project import open_project

            project = open_project(path)
            return run_of(project), project.recipe, project.view

        def show(opened: tuple[Run, Recipe, View]) -> None:
            run, recipe, view = opened
            self._saved = None
            self.document.restore(run, recipe)
            self.window.show_view(view)
            if recovered:
                self._recovered = recipe.source
                self._watch()
            else:
                self._mark_saved(path, self.document.snapshot)

        self.confirm_unsaved(lambda: self._opening.start(read, show))

    def save(self, then: Callable[[], object] = tuple) -> None:
        self._save_to(self.path, then) if self.path else self.save_as(then)

    def save_as(self, then: Callable[[], object] = tuple) -> None:
        if path := self.ask_path(
            tr("Save the project"), "", {PROJECT_SUFFIX[1:]: tr("Clusterstage project")}
        ):
            self._save_to(path, then)

    def _save_to(self, path: Path, then: Callable[[], object]) -> None:
        from algorithms.io.saving.project import save_project

        snapshot = self.document.snapshot
        project = project_of(snapshot, self.window.view())

        def finish() -> None:
            self._mark_saved(path, snapshot)
            then()

        self.write(path, lambda: save_project(path, project), finish)

    def _mark_saved(self, path: Path, snapshot: Snapshot) -> None:
        self._saved = _Saved(path, snapshot.recipe.source, state_of(snapshot))
        self.unsaved.pop(_work_of(snapshot), None)
        remember(path)
        self._watch()

    def confirm_unsaved(self, then: Callable[[], object]) -> None:
        """Go on once unsaved work is saved or given up."""
        if self.at_risk is None:
            then()
            return
        self.document.restore(self.at_risk.run, self.at_risk.recipe)
        if self.path:
            question = tr("{name} has changes that are not saved.", name=quoted(self.path.name))
        else:
            question = tr(
                "Save your work on {name} as a project?", name=quoted(self.document.data.table.name)
            )
        answer = files.ask_to_save(self.window, question)
        if answer:
            self.save(lambda: self.confirm_unsaved(then))
        elif answer is not None:
            self.unsaved.pop(_work_of(self.document.snapshot), None)
            self.confirm_unsaved(then)
