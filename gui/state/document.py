"""The open analysis. Panels edit its recipe; views follow its signals."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from algorithms.analysis import Recipe, Result, score, unfold
from algorithms.clustering.method import Method
from algorithms.clustering.step import Step
from algorithms.core.arrays import Bools
from algorithms.data.choices import SPECIAL_SPACES
from algorithms.data.preparation import Preparation
from algorithms.data.sources import Drawn, Source
from algorithms.insight.naming import Names, moved, named, names_of, renamed
from algorithms.metrics.silhouette import Silhouette
from algorithms.space.projection import Pair, Projection, project
from gui.state.history import History
from gui.state.jobs import Jobs
from gui.state.loading import load, with_new_classes
from gui.state.run import END, Data, Run
from gui.state.undo import UndoStack
from gui.state.work import Snapshot, Work, Works, kind_of, same_origin


class Document(QObject):
    recipe_changed = Signal()
    data_changed = Signal()
    view_changed = Signal()  # another projection of the same data
    run_changed = Signal()
    steps_added = Signal()
    result_changed = Signal()
    selection_changed = Signal()
    placing_changed = Signal()
    opened = Signal()  # a new source has loaded
    source_refused = Signal(object)

    def __init__(self, parent: QObject, recipe: Recipe) -> None:
        super().__init__(parent)
        self.recipe, data = load(recipe, None)  # ahead of the snapshot's while new data loads
        self.snapshot = Snapshot(Work(), self.recipe, Run(self.recipe, data))
        self.works, self.history = Works(self.snapshot), History()
        self.own_undo = UndoStack[Snapshot](lambda: self.works.own.latest, self.show, lambda each: each.run)
        self.lesson_undo: UndoStack[Any] = self.own_undo  # the open lesson brings its own
        # Asks about unsaved work before other data takes its place, and goes on if the user agrees.
        self.ask_before_opening: Callable[[Callable[[], object]], object] = lambda go_on: go_on()
        self.selection: Bools | None = None
        self.placing = False  # clicks on the canvas place the method's own things, such as centres
        self.jobs = Jobs(self)
        self._incoming = self.work  # the work that the recipe belongs to
        self._queued: tuple[int | None] | None = None  # a run that waits for a worker, and where it parks
        self._loading, self._running, self._scoring, self._projecting = (self.jobs.worker() for _ in range(4))
        self._loading.failed.connect(self._refuse_load)
        self._loading.cancelled.connect(self._abandon_load)
        self._running.failed.connect(self._stop_run)
        self._running.cancelled.connect(self._stop_run)

    @property
    def work(self) -> Work:
        return self.snapshot.work

    @property
    def run(self) -> Run:
        return self.snapshot.run

    @property
    def side_by_side(self) -> tuple[Run, ...]:
        return self.snapshot.side_by_side

    @property
    def data(self) -> Data:
        return self.run.data

    @property
    def result(self) -> Result | None:
        return self.run.result

    @property
    def running(self) -> bool:
        return self._running.busy or self._queued is not None

    @property
    def loading(self) -> bool:
        return self._loading.busy

    @property
    def opening(self) -> bool:
        """Whether the recipe's source is not yet the one on show."""
        return self.recipe.source != self.snapshot.recipe.source

    @property
    def undo_stack(self) -> UndoStack[Any]:
        return self.lesson_undo if self.work.in_lesson else self.own_undo

    # Editing the recipe

    def open(self, source: Source, k: int | None = None) -> None:
        method, shown = self.recipe.method.for_other_data().with_k(k), self.snapshot.recipe.source
        if method.wanted_metric in SPECIAL_SPACES:  # they were for the last table
            method = method.edited(metric="auto")
        varied = kind_of(source) == kind_of(shown) != "file"
        recipe = Recipe(
            source, Preparation(scale=self.recipe.preparation.scale if varied else "auto"), method
        )
        if same_origin(source, shown) or (varied and self.work.in_lesson):
            self._load(recipe, self.work, None)
        elif isinstance(source, Drawn):  # it takes no other work's place
            self._load(recipe, Work(), None)
        else:
            self.ask_before_opening(lambda: self._load(recipe, Work(), None))
            self.recipe_changed.emit()  # puts the panel back if the user declined

    def open_and_run(self, recipe: Recipe) -> None:
        def go_on() -> None:
            self._load(recipe, Work(), None)
            self.start()

        self.ask_before_opening(go_on)

    def edit_preparation(self, **changes: Any) -> None:
        method, columns = self.recipe.method, self.data.preparation.columns or ()
        rest = {name: value for name, value in changes.items() if name not in ("classes", "row_names")}
        if rest not in ({}, {"columns": columns}) or changes.get("classes") in columns:
            method = method.for_other_data()
        self._edit(Recipe(self.recipe.source, self.recipe.preparation.edited(**changes), method))

    def edit_method(self, method: Method, run_to: int | None = None) -> None:
        """With `run_to`, also run it, and show that step."""
        if run_to is None and self.run.steps and method.differences(self.run.method) <= set(method.live):
            run_to = END if method != self.run.method or self.running else None
        ran = self.run.recipe  # its edits come back with its method
        base = (
            ran
            if (ran.source, ran.preparation, ran.method)
            == (self.recipe.source, self.recipe.preparation, method)
            else self.recipe
        )
        self._edit(base.with_method(method), gesture=method.differences(self.recipe.method))
        if run_to is not None:
            self.start(run_to)

    def run_recipe(self, recipe: Recipe) -> None:
        """Put another recipe for this source in the panels, and show its result."""
        self._edit(recipe)
        self.start(END)

    def _edit(self, recipe: Recipe, gesture: object = None) -> None:
        if recipe == self.recipe:
            return
        same_data = (recipe.source, recipe.preparation) == (self.recipe.source, self.recipe.preparation)
        same_metric = recipe.method.wanted_metric == self.recipe.method.wanted_metric
        if not (same_data and (same_metric or (not self.loading and self.data.serves(recipe.method)))):
            work = self._incoming if self.loading else self.work
            self._load(recipe, work, None if self.opening or work is not self.work else self.data)
            return
        self.recipe = recipe
        if not self.loading:
            self.undo_stack.record(gesture)
            if type(recipe.method) is type(self.run.method) and self.run.steps:
                self._update(recipe=recipe)
            else:
                self._stop_run()
                self._update(recipe=recipe, run=Run(recipe, self.data), side_by_side=())
        self.recipe_changed.emit()

    def _load(self, recipe: Recipe, work: Work, earlier: Data | None) -> None:
        """`earlier` is the data on show, if its table stays."""
        self.recipe, self._incoming = recipe, work
        result = self.result if earlier and type(recipe.method) is type(self.run.method) else None
        names, table = self.snapshot.names if work is self.work else (), self.data.table

        def prepare() -> tuple[Recipe, Data, Result | None, Names]:
            loaded, data = load(recipe, earlier, adapt=True)
            return loaded, data, with_new_classes(result, data.features), moved(names, table, data.table)

        self._loading.start(prepare, lambda loaded: self._take_data(work, recipe.method, *loaded))
        self.recipe_changed.emit()

    def _take_data(
        self, work: Work, asked: Method, recipe: Recipe, data: Data, kept: Result | None, names: Names
    ) -> None:
        edited, queued = self.recipe.method, self._queued  # the user may have gone on while the data loaded
        adapted = recipe.method.with_k(edited.given_k)
        recipe = replace(recipe, method=edited if recipe.method == asked else adapted)
        run, is_new = Run(recipe, data), data.table is not self.data.table
        if kept and self.result and self.result.labels is kept.labels:
            # The clusters on show still hold, and their scores may be newer than those of `kept`.
            ran = replace(recipe, method=self.run.method, edits=self.run.recipe.edits)
            recipe = ran.with_method(recipe.method)
            result = replace(
                kept,
                recipe=ran,
                scored=self.result.scored,
                silhouette=self.result.silhouette,
                stability=self.result.stability,
                judgement=self.result.judgement,
            )
            run = replace(self.run, recipe=ran, data=data, result=result, number=0)
        self.go_to(Snapshot(work, recipe, run, names if is_new else self.snapshot.names))
        if is_new:
            self.opened.emit()
        if queued:
            self.start(*queued)

    def _refuse_load(self) -> None:
        source, is_new = self.recipe.source, self.opening
        self._abandon_load()
        if is_new:
            self.source_refused.emit(source)

    def _abandon_load(self) -> None:
        self.recipe, self._queued = self.snapshot.recipe, None
        self.recipe_changed.emit()

    # Going from one snapshot to another

    def undo(self) -> None:
        self._loading.cancel() if self.loading else self.undo_stack.undo()

    def redo(self) -> None:
        self.undo_stack.redo()

    def go_to(self, snapshot: Snapshot, gesture: object = None) -> None:
        """Show a snapshot, as a step that can be undone."""
        if snapshot != self.snapshot:
            if self.work.in_lesson or snapshot.work.in_lesson:
                self.lesson_undo.record(gesture)
            if not snapshot.work.in_lesson and snapshot != self.works.own.latest:
                self.own_undo.record(gesture)
            self.show(snapshot)

    def show(self, snapshot: Snapshot) -> None:
        self._loading.drop()
        self._stop_run()
        self.recipe, snapshot.run.parked_at = snapshot.recipe, END
        for run in reversed(snapshot.side_by_side or (snapshot.run,)):
            if run.result and not run.number:
                self.history.add(run, snapshot.work)
        self._set(snapshot)
        self.recipe_changed.emit()

    def restore(self, run: Run) -> None:
        """Bring back a run from the history, under the names that its work has now."""
        latest = self.history.work_of(run).latest
        names = moved(latest.names, latest.run.data.table, run.data.table)
        self.go_to(Snapshot(latest.work, run.recipe, run, names))

    def compare(self, runs: Sequence[Run]) -> None:
        """Show finished runs on the present table side by side; with none, go back to the one run."""
        first, several = runs[0] if runs else self.run, tuple(runs) if len(runs) > 1 else ()
        self.go_to(replace(self.snapshot, recipe=first.recipe, run=first, side_by_side=several))

    def take_sketch(self, run: Run, stroke: object) -> None:
        names = moved(self.snapshot.names, self.data.table, run.data.table)
        if run.result:  # new points take the name of the cluster that they join
            grown = {name.text: name for name in names_of(named(run.result, names))}
            names = tuple(grown.get(name.text, name) for name in names)
        self.go_to(Snapshot(self.work, run.recipe, run, names), stroke)

    def rename(self, cluster: int, text: str) -> None:
        if self.result and text.strip() != self.result.name(cluster):
            self.set_names(renamed(self.snapshot.names, self.result, cluster, text.strip()))

    def set_names(self, names: Names) -> None:
        if names != self.snapshot.names:
            self.undo_stack.record()
            self._update(names=names)

    def blank_run(self) -> None:
        if self.run.steps:
            self._stop_run()
            self._update(run=Run(self.snapshot.recipe, self.data), side_by_side=())

    def _update(self, **changes: Any) -> None:
        self._set(replace(self.snapshot, **changes))

    def _set(self, snapshot: Snapshot) -> None:
        """The one place where the snapshot changes, and the views are told."""
        before, self.snapshot = self.snapshot, snapshot
        self.works.note(snapshot)
        other_runs = (self.run, self.side_by_side) != (before.run, before.side_by_side)
        if not other_runs and snapshot.names == before.names:
            return
        self._apply_names()
        if self.data is not before.run.data:
            self._projecting.drop()
            self.selection = None
            self.data_changed.emit()
        if other_runs:
            self._scoring.drop()
            self.run_changed.emit()
        self._announce_result()

    def _apply_names(self) -> None:
        for run in self.side_by_side or (self.run,):
            run.result = run.result and named(run.result, self.snapshot.names)

    # Running

    def start(self, parked_at: int | None = None) -> None:
        """Run the recipe. A parked run appears whole, and waits for the one before, so drags stay live."""
        if self.loading or (parked_at is not None and self._running.busy and not self.run.growing):
            self._queued = (parked_at,)
            return
        self._stop_run()
        if parked_at == END and self.result and self.run.recipe == self.recipe and not self.side_by_side:
            return
        run = Run(self.recipe, self.data, parked_at=parked_at)
        earlier = self.run if self.result else self.history.latest_of(self.work)

        work = partial(unfold, run.recipe, run.features)
        self._running.stream(work, partial(self._take_steps, run, earlier), whole=parked_at is not None)

    def _take_steps(self, run: Run, earlier: Run | None, values: list[Step | Result]) -> None:
        queued = self._queued
        run.steps += [value for value in values if isinstance(value, Step)]
        if isinstance(values[-1], Result):
            run.result = named(values[-1], self.snapshot.names)
            run.take_colours_from(earlier)
            self.history.add(run, self.work)
        self._update(run=run, side_by_side=())
        self.steps_added.emit()
        if run.result:
            self._announce_result()
            if queued and not self.loading:
                self.start(*queued)

    def _stop_run(self) -> None:
        self._running.drop()
        self._queued = None
        if self.run.growing:
            self.run.stopped = True
            self.steps_added.emit()

    def _announce_result(self) -> None:
        self.result_changed.emit()
        self.finish_scoring()

    def finish_scoring(self) -> None:
        """Start on the silhouette, unless it is done or under way."""
        if self.result and not self.result.scored and not self._scoring.busy:
            self.compute_silhouette()

    def compute_silhouette(self, exact: bool = False) -> None:
        if result := self.result:
            self._scoring.start(lambda: score(result, exact).silhouette, self._take_silhouette)

    def _take_silhouette(self, silhouette: Silhouette | None) -> None:
        self.amend(scored=True, silhouette=silhouette)

    def amend(self, **changes: Any) -> None:
        """Add scores to the result on show."""
        if self.result:
            self.run.result = replace(self.result, **changes)
            self._announce_result()

    # Looking

    def select(self, points: Bools | None) -> None:
        self.selection = points if points is not None and points.any() else None
        self.selection_changed.emit()

    def set_placing(self, placing: bool) -> None:
        if placing != self.placing:
            self.placing = placing
            self.placing_changed.emit()

    def look_along(self, pair: Pair) -> None:
        features = self.data.features
        self._projecting.start(lambda: project(features, pair), self._take_projection)

    def _take_projection(self, projection: Projection) -> None:
        self.data.projection = projection
        self.view_changed.emit()
