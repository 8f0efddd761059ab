"""Saving and opening projects, and asking before unsaved work is left behind."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Signal

from algorithms.core.text import quoted, tr
from algorithms.data.sources import PROJECT_SUFFIX, Drawn
from algorithms.insight.naming import named
from algorithms.io.saving.project import Project, open_project, save_project
from algorithms.io.saving.view import View
from gui.commands.base import Commands
from gui.commands.opening import remember
from gui.state.loading import run_of
from gui.state.work import SavedFile, Snapshot, Work
from gui.widgets import files
from gui.widgets.banner import Banner
from gui.workspace import Workspace


def project_of(snapshot: Snapshot, view: View) -> Project:
    run = snapshot.run
    result = run.result and named(run.result, snapshot.names)
    colours = tuple(run.colours.tolist())
    return Project(snapshot.recipe, run.data.table, run.features, result, colours, view, snapshot.names)


def read_snapshot(path: Path, work: Work) -> tuple[Snapshot, View]:
    project = open_project(path)
    return Snapshot(work, project.recipe, run_of(project), project.names), project.view


class ProjectCommands(Commands):
    saved = Signal()

    def __init__(self, workspace: Workspace, banner: Banner) -> None:
        super().__init__(workspace, banner)
        self._opening = self.document.jobs.worker()
        self.document.ask_before_opening = self._ask_before_opening
        self.document.recipe_changed.connect(self._give_way)

    def _give_way(self) -> None:
        if self.document.loading:
            self._opening.drop()

    def open(self, path: Path) -> None:
        def read() -> tuple[Snapshot, View]:
            return read_snapshot(path, Work(file=SavedFile.of(path)))

        def show(opened: tuple[Snapshot, View]) -> None:
            snapshot, view = opened
            snapshot.work.saved = snapshot
            self.document.go_to(snapshot)
            self.workspace.show_view(view)
            remember(path)

        self._ask_before_opening(lambda: self._opening.start(read, show))

    def save(self, then: Callable[[], object] = tuple) -> None:
        self._save(self.document.work.file, then)

    def save_as(self) -> None:
        self._save(None, tuple)

    def _save(self, file: SavedFile | None, then: Callable[[], object]) -> None:
        formats = {PROJECT_SUFFIX[1:]: tr("Clusterstage project")}
        if not (path := self.path_to_save(file, tr("Save the project"), self.stem, formats)):
            return
        snapshot = self.document.snapshot
        project = project_of(snapshot, self.workspace.view())

        def finish() -> None:
            snapshot.work.file, snapshot.work.saved = SavedFile.of(path), snapshot
            remember(path)
            self.saved.emit()
            then()

        self.write(path, lambda: save_project(path, project), finish)

    def _ask_before_opening(self, then: Callable[[], object]) -> None:
        def is_displaced(work: Work) -> bool:
            """A drawing that is put by stays under Draw, and a scene with its lesson."""
            waits = isinstance(work.latest.recipe.source, Drawn) and work is not self.document.work
            return not (waits or work.in_lesson)

        self.confirm_unsaved(then, is_displaced)

    def confirm_unsaved(self, then: Callable[[], object], concerns: Callable[[Work], bool] = bool) -> None:
        """Go on once each piece of unsaved work that this concerns is saved or given up."""
        work = next(filter(concerns, reversed(self.document.works.at_risk)), None)
        if work is None:
            then()
            return
        self.document.go_to(work.latest)
        if work.file:
            question = tr("{name} has changes that are not saved.", name=quoted(work.file.path.name))
        else:
            question = tr(
                "Save your work on {name} as a project?", name=quoted(self.document.data.table.name)
            )
        answer = files.ask_to_save(self.workspace, question)
        if answer:
            self.save(lambda: self.confirm_unsaved(then, concerns))
        elif answer is not None:
            work.given_up = work.latest
            self.confirm_unsaved(then, concerns)
