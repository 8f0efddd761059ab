"""The open lesson: a document of its own, with its own file, undo and unsaved state."""

from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from algorithms.clustering.arithmetic import MOST_POINTS
from algorithms.core.text import tr
from algorithms.data.sources import Drawn, TypedMatrix
from algorithms.insight.naming import names_of
from algorithms.io.saving.lesson import Lesson, Scene, portable
from algorithms.io.saving.view import View
from gui.lecture.scenes import PreparedScene, prepare_scene
from gui.state.undo import UndoStack
from gui.state.work import SavedFile, Snapshot, Work
from gui.workspace import Workspace


@dataclass(frozen=True)
class _LessonSnapshot:
    lesson: Lesson
    index: int
    prepared: PreparedScene | None
    shown: Snapshot | None  # None while the user's own work is on show
    view: View


def empty_lesson() -> Lesson:
    return Lesson(tr("My lesson"))


class OpenLesson(QObject):
    changed = Signal()
    preparing_changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace, self.document = workspace, workspace.document
        self.lesson = empty_lesson()
        self.saved: Lesson | None = self.lesson
        self.file: SavedFile | None = None
        self.index = 0
        self.undo_stack = self.document.lesson_undo = UndoStack[_LessonSnapshot](
            self._capture, self._restore, lambda each: each.shown.run if each.shown else None
        )
        self._prepared: PreparedScene | None = None
        self._own_view: View | None = None  # put by while a scene is on show
        self._worker = self.document.jobs.worker()
        self._worker.changed.connect(self.preparing_changed)
        for signal in (self._worker.cancelled, self._worker.failed):
            signal.connect(self._stay)
        self.document.data_changed.connect(self._follow_data)

    @property
    def scenes(self) -> tuple[Scene, ...]:
        return self.lesson.scenes

    @property
    def scene(self) -> Scene | None:
        return self.scenes[self.index] if self.scenes else None

    @property
    def unsaved(self) -> bool:
        return bool(self.scenes) and self.lesson != self.saved

    @property
    def preparing(self) -> bool:
        return self._worker.busy

    @property
    def on_show(self) -> PreparedScene | None:
        """The prepared scene, unless the user has since gone to other data."""
        prepared = self._prepared
        return prepared if prepared and self.scene and prepared.runs[0].data is self.document.data else None

    def begin(self, lesson: Lesson, file: SavedFile | None = None) -> None:
        """Put this lesson in the open one's place."""
        self._worker.drop()
        self._show_own_work()
        self.undo_stack.clear()
        self.document.history.forget_lesson()
        self.lesson = self.saved = lesson
        self.file, self.index, self._prepared = file, 0, None
        self.changed.emit()
        self._prepare()

    def take_over(self, other: "OpenLesson") -> None:
        self.lesson, self.index, self._prepared, self._own_view = (
            other.lesson,
            other.index,
            other._prepared,
            other._own_view,
        )
        self.undo_stack.take_over(other.undo_stack)
        self.mark_saved(other.saved, other.file)

    def mark_saved(self, lesson: Lesson | None, file: SavedFile | None) -> None:
        self.saved, self.file = lesson, file
        self.changed.emit()

    # Turning the scenes

    def turn(self, by: int) -> None:
        self.go(self.index + by, at_end=by < 0)

    def go(self, index: int, at_end: bool = False) -> None:
        if not 0 <= index < len(self.scenes):
            return
        work = self.document.work
        if work.in_lesson and work.latest != work.saved and not self.preparing:
            self.undo_stack.record()  # the user has varied the scene
        self.index = index
        self._prepare(at_end)

    def switch(self) -> None:
        """From the scene to the user's own work, or back."""
        if self.document.work.in_lesson:
            self.document.go_to(self.document.works.own.latest)
        else:
            self.go(self.index)

    def _prepare(self, at_end: bool = False) -> None:
        def show(prepared: PreparedScene) -> None:
            prepared = replace(
                prepared, scene=self.scene or prepared.scene
            )  # it may have been reworded since
            self._prepared, (first, *others), view = prepared, prepared.runs, prepared.scene.view
            work, several = Work(in_lesson=True), tuple(prepared.runs) if others else ()
            work.saved = Snapshot(work, first.recipe, first, names_of(first.result), several)
            self._show(work.saved, replace(view, step=prepared.last_step if at_end else prepared.first_step))
            self._workspace.playback.stop_at = prepared.last_step
            if prepared.opening and not at_end:
                self._workspace.playback.ask(prepared.opening, prepared.opening_step)
            self.changed.emit()

        if self.scene:
            self._worker.start(partial(prepare_scene, self.scene), show)

    def _stay(self) -> None:
        """The scene that was on its way is not coming."""
        shown = self._prepared and self._prepared.scene
        place = next((place for place, scene in enumerate(self.scenes) if scene is shown), None)
        if place is None:
            self._prepared = None
        else:
            self.index = place
        self.changed.emit()

    def _show(self, snapshot: Snapshot, view: View) -> None:
        self._own_view = self._own_view or self._workspace.view()
        self.document.show(snapshot)
        self._workspace.show_view(view)

    def _show_own_work(self) -> None:
        if self.document.work.in_lesson:
            self.document.show(self.document.works.own.latest)

    def _follow_data(self) -> None:
        """What a scene hid or narrowed must not stay so for the user's own work."""
        if (view := self._own_view) and not self.document.work.in_lesson:
            self._own_view = None
            self._workspace.animation.set_display(view.display)
            self._workspace.choose_k.set_range(*view.k_range)

    # Editing

    def add_scene(self) -> None:
        title = f"{self.document.data.table.name}: {self.document.run.method.title()}"
        scene = self._present_view(title, "")
        view = scene.view
        is_worked_example = len(self.document.data.features) <= MOST_POINTS and not view.display.definition
        if is_worked_example and view.tab == "animation" and view.step < 0:  # its steps are its point
            scene = replace(scene, view=replace(view, step=0))
        self._change(replace(self.lesson, scenes=(*self.scenes, scene)), len(self.scenes))
        self._adopt_view()

    def add_words(self) -> None:
        """A scene of words alone, after the present one."""
        at = min(self.index + 1, len(self.scenes))
        self._change(
            replace(self.lesson, scenes=(*self.scenes[:at], Scene.of_words(tr("Title")), *self.scenes[at:])),
            at,
        )
        self._prepare()

    def retake(self) -> None:
        if scene := self.scene:
            kept = {name: getattr(scene, name) for name in ("formula", "speaker", "captions", "prediction")}
            self._put(replace(self._present_view(scene.title, scene.note), **kept), self.index)
            self._adopt_view()

    def rename(self, title: str) -> None:
        self._put(self.scene, self.index, gesture="name", title=title)

    def reword(self, scene: Scene) -> None:
        """The present scene with other words or steps, which need no new run."""
        self._put(scene, self.index, gesture=("wording", self.index))
        if prepared := self._prepared:
            self._prepared = replace(prepared, scene=scene) if not self.preparing else prepared
            if self.on_show:
                self._workspace.playback.stop_at = self._prepared.last_step
            self._workspace.animation.canvas.refresh()
            self.changed.emit()

    def look_at(self, step: int) -> None:
        self._workspace.playback.seek(step)

    def move(self, by: int) -> None:
        self._put(self.scene, self.index + by)

    def remove(self) -> None:
        self._put(None, self.index)
        self._worker.drop()
        self._prepared = None
        if self.document.work.in_lesson:
            self._prepare() if self.scenes else self._show_own_work()

    def _present_view(self, title: str, note: str) -> Scene:
        runs, data = self.document.side_by_side or [self.document.run], self.document.data
        source, methods = portable(runs[0].recipe.source, data.table), tuple(run.method for run in runs)
        colours, names = tuple(runs[0].colours.tolist()), runs[0].result.names if runs[0].result else ()
        preparation = data.preparation.pinned(data.features)
        return Scene(
            title,
            note,
            source,
            preparation,
            methods,
            self._workspace.view(),
            colours,
            names,
            runs[0].recipe.edits,
        )

    def _adopt_view(self) -> None:
        """The window already shows the scene that was just taken, so what is on show stays as it is."""

        def take(prepared: PreparedScene) -> None:
            self._prepared = replace(prepared, scene=self.scene or prepared.scene)
            self.changed.emit()

        assert self.scene
        if (work := self.document.work).in_lesson:
            work.saved = work.latest
        elif not work.file and isinstance(work.latest.recipe.source, Drawn | TypedMatrix):
            work.given_up = work.latest  # the lesson now holds it all, and asks to be saved itself
        self._worker.start(partial(prepare_scene, self.scene, self.document.data), take)

    def _put(self, scene: Scene | None, index: int, gesture: object = None, title: str | None = None) -> None:
        """Take the current scene out, and put this one in at `index`."""
        scenes = [*self.scenes[: self.index], *self.scenes[self.index + 1 :]]
        scenes[index:index] = [scene] if scene else []
        self._change(Lesson(self.lesson.title if title is None else title, tuple(scenes)), index, gesture)

    def _change(self, lesson: Lesson, index: int, gesture: object = None) -> None:
        if lesson != self.lesson:
            self.undo_stack.record(gesture)
            self.lesson, self.index = lesson, max(min(index, len(lesson.scenes) - 1), 0)
            self.changed.emit()

    # Undo

    def _capture(self) -> _LessonSnapshot:
        shown = self.document.snapshot if self.document.work.in_lesson else None
        return _LessonSnapshot(self.lesson, self.index, self._prepared, shown, self._workspace.view())

    def _restore(self, snapshot: _LessonSnapshot) -> None:
        self._worker.drop()
        self.lesson, self.index, self._prepared = snapshot.lesson, snapshot.index, snapshot.prepared
        self._show(snapshot.shown, snapshot.view) if snapshot.shown else self._show_own_work()
        self.changed.emit()
