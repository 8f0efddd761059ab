"""The open analysis. Panels edit its recipe; views follow its signals."""

from collections.abc import Iterator
from dataclasses import fields, replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from algorithms.analysis import Recipe, Result, conclude, run_steps, score
from algorithms.clustering.method import Method, Step
from algorithms.core.arrays import Bools
from algorithms.data.preparation import Preparation
from algorithms.data.sources import Source
from algorithms.metrics.silhouette import Silhouette
from algorithms.space.projection import Pair, Projection, project
from gui.state.history import Snapshot, UndoStack, surplus
from gui.state.jobs import Jobs
from gui.state.loading import load, with_new_classes
from gui.state.run import END, Data, Run

_HISTORY = 50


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
        self.recipe, data = load(recipe, None)  # runs ahead of the data while new data loads
        self.run = Run(self.recipe, data)
        self.side_by_side: list[Run] = []  # when several runs play on one clock; the first is `run`
        self.history: list[Run] = []
        self.selection: Bools | None = None
        self.placing = False  # clicks on the canvas place the method's own things, such as centres
        self.undo_stack = UndoStack()
        self.jobs = Jobs(self)
        self._loaded = self.recipe  # the latest recipe that the data fits
        self._queued: tuple[int | None] | None = None  # a run that waits for a worker, and where it parks
        self._loading, self._running, self._scoring, self._projecting = (self.jobs.worker() for _ in range(4))
        self._loading.failed.connect(self._refuse_load)
        self._loading.cancelled.connect(self._abandon_load)
        self._running.failed.connect(self._stop_run)
        self._running.cancelled.connect(self._stop_run)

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
        return self.recipe.source != self._loaded.source

    @property
    def snapshot(self) -> Snapshot:
        return Snapshot(self._loaded, self.run, self.result.names if self.result else ())

    # Editing the recipe

    def open(self, source: Source, **method_changes: Any) -> None:
        method = self.recipe.method.for_other_data()
        known = {field.name for field in fields(method)}
        method = method.edited(**{name: value for name, value in method_changes.items() if name in known})
        same_kind = type(source) is type(self.recipe.source) and self.data.table.synthetic
        preparation = Preparation(scale=self.recipe.preparation.scale if same_kind else "auto")
        self.edit(Recipe(source, preparation, method), reload=True)

    def edit_preparation(self, **changes: Any) -> None:
        method, columns = self.recipe.method, self.data.preparation.columns or ()
        rest = {name: value for name, value in changes.items() if name not in ("classes", "row_names")}
        if rest not in ({}, {"columns": columns}) or changes.get("classes") in columns:
            method = method.for_other_data()
        self.edit(Recipe(self.recipe.source, replace(self.recipe.preparation, **changes), method))

    def edit_method(self, method: Method, run_to: int | None = None) -> None:
        """With `run_to`, also run it, and show that step."""
        before = self.recipe.method
        if run_to is None and self.run.steps and _differences(method, self.run.method) <= set(method.live):
            run_to = END if method != self.run.method or self.running else None
        self.edit(replace(self.recipe, method=method), gesture=_differences(method, before))
        if run_to is not None:
            self.start(run_to)

    def edit(self, recipe: Recipe, reload: bool = False, gesture: object = None) -> None:
        if recipe == self.recipe and not reload:
            return
        before, self.recipe = self.recipe, recipe
        if reload or _data_part(recipe) != _data_part(before):
            earlier = self.data if recipe.source == self._loaded.source and not reload else None
            result = (
                self.result if earlier and recipe.method.distance() == self.run.method.distance() else None
            )

            def work() -> tuple[Recipe, Data, Result | None]:
                resolved, data = load(recipe, earlier)
                return resolved, data, with_new_classes(result, data.features)

            self._loading.start(work, lambda loaded: self._take_data(*loaded))
        elif not self.loading:
            self.undo_stack.record(self.snapshot, gesture)
            self._loaded = recipe
            if type(recipe.method) is not type(self.run.method) or not self.run.steps:
                self._show(Run(recipe, self.data))
        self.recipe_changed.emit()

    def _take_data(self, recipe: Recipe, data: Data, kept: Result | None) -> None:
        self.undo_stack.record(self.snapshot)
        self.recipe = self._loaded = replace(recipe, method=self.recipe.method)
        queued, is_new = self._queued, data.table is not self.data.table
        if kept and self.result and self.result.labels is kept.labels:
            self._carry_over(replace(recipe, method=self.run.method), data, kept)
        else:
            self._show(Run(self.recipe, data))
        self.recipe_changed.emit()
        if is_new:
            self.opened.emit()
        if queued:
            self.start(*queued)

    def _carry_over(self, recipe: Recipe, data: Data, kept: Result) -> None:
        """The clusters on show still hold. Their names or scores may be newer than those of `kept`."""
        assert self.result
        result = replace(self.result, recipe=recipe, features=kept.features, adjusted_rand=kept.adjusted_rand)
        run = replace(self.run, recipe=recipe, data=data, result=result, parked_at=END)
        self._remember(run)
        self._show(run)
        self.finish_scoring()

    def _refuse_load(self) -> None:
        source = self.recipe.source
        is_new = self.opening
        self._abandon_load()
        if is_new:
            self.source_refused.emit(source)

    def _abandon_load(self) -> None:
        self.recipe, self._queued = self._loaded, None
        self.recipe_changed.emit()

    # Going back

    def undo(self) -> None:
        if self.loading:
            self._loading.cancel()
        elif self.undo_stack.past:
            self._adopt(self.undo_stack.travel(self.snapshot, back=True))

    def redo(self) -> None:
        if self.undo_stack.future:
            self._adopt(self.undo_stack.travel(self.snapshot, back=False))

    def restore(self, run: Run, recipe: Recipe | None = None) -> None:
        """Show a run that was made earlier or elsewhere."""
        recipe = recipe or run.recipe
        if run is not self.run or recipe != self.recipe:
            self.undo_stack.record(self.snapshot)
            if run.result and not run.number:
                self._remember(run)
            self._adopt(Snapshot(recipe, run, run.result.names if run.result else ()))

    def compare(self, runs: list[Run]) -> None:
        """Show finished runs side by side; with none, go back to the one run."""
        for run in runs[::-1]:
            if run.result and not run.number:
                self._remember(run)
        if runs:
            self.restore(runs[0])
        self.side_by_side = runs if len(runs) > 1 else []
        self.run_changed.emit()

    def take_sketch(self, run: Run, stroke: object) -> None:
        self.undo_stack.record(self.snapshot, stroke)
        self._adopt(Snapshot(run.recipe, run, ()))

    def _adopt(self, snapshot: Snapshot) -> None:
        self._loading.drop()
        self.recipe = self._loaded = snapshot.recipe
        snapshot.run.parked_at = END
        self._show(snapshot.run)
        self.recipe_changed.emit()
        self.amend(names=snapshot.names)

    # Running

    def start(self, parked_at: int | None = None) -> None:
        """Run the recipe. A parked run appears whole, and waits for the one before, so drags stay live."""
        if self.loading or (parked_at is not None and self._running.busy and not self.run.growing):
            self._queued = (parked_at,)
            return
        self._stop_run()
        if (
            parked_at == END
            and self.result
            and self.run.method == self.recipe.method
            and not self.side_by_side
        ):
            return
        run, earlier = Run(self.recipe, self.data, parked_at=parked_at), self._latest_on(self.data)

        def work() -> Iterator[Step | Result]:
            steps = []
            for step in run_steps(run.method, run.features):
                steps.append(step)
                yield step
            yield conclude(run.recipe, run.features, steps)

        self._running.stream(
            work, lambda values: self._take_steps(run, earlier, values), whole=parked_at is not None
        )

    def _take_steps(self, run: Run, earlier: Run | None, values: list[Step | Result]) -> None:
        queued = self._queued
        run.steps += [value for value in values if isinstance(value, Step)]
        if isinstance(values[-1], Result):
            run.result = values[-1]
            run.inherit(earlier)
            self._remember(run)
        if run is not self.run:
            self._replace_run(run)
        self.steps_added.emit()
        if run.result:
            self._take_result(run.result)
            if queued and not self.loading:
                self.start(*queued)

    def _latest_on(self, data: Data) -> Run | None:
        runs = (self.run, *reversed(self.history))
        return next((run for run in runs if run.data is data and run.result and run.number), None)

    def _remember(self, run: Run) -> None:
        last = self.history[-1] if self.history else None
        run.number = last.number + 1 if last else 1
        if last and last.data is run.data and (last.recipe == run.recipe or _both_live(last, run)):
            run.number = self.history.pop().number
        self.history.append(run)
        del self.history[: surplus(self.history, _HISTORY)]

    def _take_result(self, result: Result) -> None:
        self.run.result = result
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
        """Add to the result on show."""
        if self.result:
            self._take_result(replace(self.result, **changes))

    def rename(self, cluster: int, name: str) -> None:
        if self.result and name.strip() != self.result.name(cluster):
            self.undo_stack.record(self.snapshot)
            self._take_result(self.result.renamed(cluster, name))

    def blank_run(self) -> None:
        if self.run.steps:
            self._show(Run(self._loaded, self.data))

    def _stop_run(self) -> None:
        self._running.drop()
        self._queued = None
        if self.run.growing:
            self.run.stopped = True
            self.steps_added.emit()

    def _show(self, run: Run) -> None:
        self._stop_run()
        self._replace_run(run)

    def _replace_run(self, run: Run) -> None:
        self._scoring.drop()
        other_data, self.run, self.side_by_side = run.data is not self.data, run, []
        if other_data:
            self._projecting.drop()
            self.selection = None
            self.data_changed.emit()
        self.run_changed.emit()
        self.result_changed.emit()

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


def _data_part(recipe: Recipe) -> tuple[object, ...]:
    # Cosine distance leaves out rows of zeros, so it needs its own features.
    return recipe.source, recipe.preparation, recipe.method.distance() == "cosine"


def _differences(one: Method, other: Method) -> set[str]:
    if type(one) is not type(other):
        return {"key"}
    return {field.name for field in fields(one) if getattr(one, field.name) != getattr(other, field.name)}


def _both_live(earlier: Run, later: Run) -> bool:
    """A drag makes many runs, of which the history keeps the last."""
    differences = _differences(earlier.method, later.method)
    return earlier.parked_at == later.parked_at == END and differences <= set(later.method.live)
