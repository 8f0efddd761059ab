"""The settings of k-means, and the run that they describe."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from algorithms.clustering.arithmetic import Arithmetic, centres_table
from algorithms.clustering.exercises import Question, Task
from algorithms.clustering.method import Method, Outcome, Script, Sheet, Traits, centres_code, check_distinct
from algorithms.clustering.step import Step
from algorithms.core import text
from algorithms.core.arrays import Floats, Labels
from algorithms.core.compiled import map_chunks
from algorithms.core.options import (
    Choice,
    Option,
    Real,
    k_option,
    limit_option,
    restarts_option,
    seed_option,
)
from algorithms.core.progress import report
from algorithms.core.text import InputError, tr
from algorithms.data.features import Features
from algorithms.methods.kmeans import exercises
from algorithms.methods.kmeans.arithmetic import work_out
from algorithms.methods.kmeans.assignment import nearest
from algorithms.methods.kmeans.breathing import refine
from algorithms.methods.kmeans.lloyd import lloyd
from algorithms.methods.kmeans.regions import voronoi_cells
from algorithms.methods.kmeans.seeding import SEEDINGS
from algorithms.methods.kmeans.steps import Assign, KMeansStep, Move, Opening, Partition, Pick, Refine

GIVEN = "given"


def start_names() -> dict[str, str]:
    return {
        "k-means++": tr("k-means++"),
        "random": tr("Random rows"),
        "box": tr("Random in box"),
        "farthest": tr("Farthest first"),
        GIVEN: tr("Given centres"),
    }


@dataclass(frozen=True)
class KMeans(Method):
    key = "kmeans"
    traits = Traits(
        "centres", takes_k=True, needs_coordinates=True, gives_memberships=True, asks=True, iterates=True
    )

    k: int = 3
    init: str = "k-means++"
    seed: int = 0
    restarts: int = 1
    max_iter: int = 300
    tol: float = 0.0
    refine: bool | None = None  # None: only after k-means++
    centres: tuple[tuple[float, ...], ...] = ()  # for a given start, in the data's own units

    @classmethod
    def title(cls) -> str:
        return tr("k-means")

    @classmethod
    def about(cls) -> str:
        return tr("For round clusters of like size, each around its mean. The quickest.")

    @classmethod
    def options(cls) -> list[Option]:
        start = tr(
            "Where the centres begin. k-means++ spreads them out, and is the best choice for analysis."
        )
        restarts = tr("Try this many starts, and keep the one that ends with the lowest SSE.")
        limit = tr("Stop after this many iterations, even if points are still changing cluster.")
        tolerance = tr(
            "Stop once the centres' squared shift is this small, relative to the data's variance. "
            "At 0, go on until no point changes."
        )
        refinement = tr(
            "After converging, try moving centres from where they help least to where the error is largest. "
            "Automatic does so only after a k-means++ start."
        )
        switch = {None: tr("Automatic"), True: tr("On"), False: tr("Off")}
        return [
            k_option(),
            Choice("init", tr("Start"), start, start_names(), flag="--init"),
            seed_option(),
            restarts_option(restarts),
            limit_option(limit),
            Real("tol", tr("Tolerance"), tolerance, flag="--tol", advanced=True),
            Choice("refine", tr("Refinement"), refinement, switch, flag="--refine", advanced=True),
        ]

    @property
    def refines(self) -> bool:
        return self.init == "k-means++" if self.refine is None else self.refine

    def starting_from(self, centres: Sequence[Sequence[float]]) -> Self:
        """Start from these centres, in the data's own units."""
        given = tuple(map(tuple, centres))
        return replace(self, init=GIVEN, centres=given, k=len(given) or self.k)

    def edited(self, **changes: Any) -> Self:
        if self.init == GIVEN and changes.get("k", self.k) != self.k:
            changes.setdefault("init", KMeans.init)
        if changes.get("init", GIVEN) != GIVEN:
            changes["centres"] = ()
        return replace(self, **changes)

    def for_other_data(self) -> Self:
        return self.edited(init=KMeans.init) if self.init == GIVEN else self

    def rough(self) -> Self:
        return replace(self, refine=False, restarts=1, tol=1e-4)

    def resampled_labels(self, features: Features, rounds: int) -> Labels:
        return deque(self.steps(features, rounds), maxlen=1)[0].labels(features)

    def placing_rule(self) -> str:
        return tr("Each new row gets the cluster of the nearest centre.")

    def script(self, steps: Sequence[Partition], features: Features) -> Script:
        # scikit-learn ends with an assignment, so a run that was cut short is repeated from one step earlier.
        last = steps[-1]
        centres = centres_code(last.assigned_to, features)
        start = f"# Clusterstage's final centres, in the scaled space\n{centres}\n"
        if last.ending == "converged":
            fit = "labels = KMeans(len(centres), init=centres, n_init=1, tol=0).fit_predict(X)"
            return Script("from sklearn.cluster import KMeans", start + fit)
        nearest_centre = "labels = cdist(X, centres).argmin(axis=1)"
        return Script("from scipy.spatial.distance import cdist", start + nearest_centre)

    def arithmetic(self, features: Features, steps: Sequence[Step], step: Step) -> Arithmetic | None:
        return work_out(features, step) if isinstance(step, KMeansStep) else None

    def question(self, features: Features, before: Step, step: Step, point: int | None) -> Question | None:
        if isinstance(step, Assign) and self.k > 1:
            return exercises.which_centre(features, before, step, point)
        return None

    def starting_tables(self, features: Features, steps: Sequence[Step]) -> list[Arithmetic]:
        return [centres_table(features, next(step for step in steps if isinstance(step, Assign)).centres)]

    def tasks(self, features: Features, steps: Sequence[Step]) -> Iterator[Task]:
        return exercises.tasks(features, steps)

    def closest_call(self, features: Features, steps: Sequence[Step]) -> float:
        return exercises.closest_call(features, steps)

    def for_exercise(self, points: Floats, random: np.random.Generator) -> Self:
        return type(self)().starting_from(points[np.sort(random.choice(len(points), self.k, False))].tolist())

    def makes_exercise(self, steps: Sequence[Step], iterations: int) -> bool:
        return sum(isinstance(step, Assign) for step in steps) == iterations

    def milestones(self, steps: Sequence[Step]) -> list[int]:
        """The starting centres, then each iteration and refinement as it ends."""
        start = sum(isinstance(step, Pick) for step in steps)
        ends = [i for i, step in enumerate(steps[:-1]) if isinstance(step, Move | Refine)]
        return [start, *ends, len(steps) - 1]

    def settings(self) -> list[str]:
        parts = [f"k = {self.k}", start_names()[self.init]]
        if self.init != GIVEN:
            parts.append(tr("seed {seed}", seed=self.seed))
            if self.restarts > 1:
                parts.append(tr("{count} restarts", count=self.restarts))
        if self.refines:
            parts.append(tr("refined"))
        return parts

    def pseudocode(self) -> list[str]:
        return [
            tr("Pick k starting centres"),
            tr("Repeat"),
            "\t" + tr("Give each point its nearest centre"),
            "\t" + tr("Move each centre to its mean"),
            tr("Until no point changes"),
            *([tr("Refine while the SSE falls")] if self.refines else []),
        ]

    def steps(self, features: Features, runs: int = 1) -> Iterator[KMeansStep]:
        self._check_against(features)
        columns = features.columns
        compile_for_views(columns)
        tolerance = self.absolute_tolerance(columns)
        random = np.random.default_rng(self.seed)
        if self.restarts == 1 or self.init == GIVEN:
            run = self._one_start(features, random, tolerance)
        else:
            run = iter(self._best_start(features, random, tolerance))
        for step in run:
            if isinstance(step, Assign):
                report(tr("k-means: iteration {n}…", n=step.iteration))
            yield step
        if self.refines:
            assert isinstance(step, Partition)
            yield from refine(columns, step, random, self.max_iter, tolerance, runs)

    def absolute_tolerance(self, columns: Floats) -> float:
        if not self.tol:
            return 0.0
        size = 1 + 2**16 // columns.shape[1]
        variances = map_chunks(lambda a, b: columns[a:b].var(axis=1), len(columns), size)
        return self.tol * float(np.concatenate(variances).mean())

    def _check_against(self, features: Features) -> None:
        if self.init == GIVEN and not self.centres:
            raise InputError(tr("No starting centres are given: place them on the canvas, or load a file."))
        if any(len(centre) != len(features.axes) for centre in self.centres):
            raise InputError(tr("The starting centres do not have one value for each clustered column."))
        check_distinct(self.k, features)

    def _one_start(
        self, features: Features, random: np.random.Generator, tolerance: float
    ) -> Iterator[KMeansStep]:
        columns = features.columns
        if self.init == GIVEN:
            centres = features.to_space(np.array(self.centres, float))
            if not (np.abs(centres) < 1e110).all():
                raise InputError(tr("A starting centre lies outside the range that its column can take."))
            yield Opening(centres=centres, count=len(features), k=self.k)
        else:
            centres = np.empty((self.k, len(columns)))
            yield Opening(centres=centres[:0], count=len(features), k=self.k, restarts=self.restarts)
            for index, centre in enumerate(SEEDINGS[self.init](columns, self.k, random)):
                if self.restarts == 1:
                    report(tr("Picking the starting centres…"), index / self.k)
                centres[index] = centre
                yield Pick(centres=centres[: index + 1], init=self.init, k=self.k)
        yield from lloyd(columns, centres, self.max_iter, tolerance)

    def _best_start(
        self, features: Features, random: np.random.Generator, tolerance: float
    ) -> list[KMeansStep]:
        def attempt(index: int) -> list[Any]:
            report(tr("Start {n} of {count}…", n=index + 1, count=self.restarts), index / self.restarts)
            return list(self._one_start(features, random, tolerance))

        return min(map(attempt, range(self.restarts)), key=lambda steps: steps[-1].sse)

    def outcome(self, steps: Sequence[KMeansStep]) -> Outcome:
        last = steps[-1]
        assert isinstance(last, Partition)
        count = min(last_of_lloyd(steps).iteration, self.max_iter)
        iterations = text.iterations(count)
        if last.ending == "limit":
            note = tr("k-means reached its limit of {count:,} before it converged.", count=self.max_iter)
            return Outcome(tr("stopped after {iterations}", iterations=iterations), notes=(note,))
        if isinstance(last, Refine):
            return Outcome(tr("converged after {iterations}, then refined", iterations=iterations))
        return Outcome(tr("converged after {iterations}", iterations=iterations))

    def ledger(self, steps: Sequence[KMeansStep]) -> Sheet:
        rows: list[list[Any]] = []
        for step in steps:
            if isinstance(step, Assign):
                rows.append(
                    [len(rows) + 1, tr("Iteration {n}", n=step.iteration), step.sse, 0.0, step.changed]
                )
            elif isinstance(step, Move):
                rows[-1][2:4] = step.sse, step.shift
            elif isinstance(step, Refine):
                name = tr("Refinement {n}", n=step.iteration)
                rows.append([len(rows) + 1, name, step.sse, step.shift, step.changed])
        headings = ["#", tr("Step"), tr("SSE"), tr("Shift"), tr("Points changed")]
        return Sheet(tr("Iterations"), headings, [np.array(column) for column in zip(*rows, strict=True)])


def compile_for_views(columns: Floats) -> None:
    """Views call these kernels on their own thread as soon as a step arrives, so compile them first."""
    first = columns[:, :1].copy()
    nearest(first, first.T)
    voronoi_cells(np.zeros((1, 2)), 1, 1)


def last_of_lloyd(steps: Sequence[KMeansStep]) -> Partition:
    """The last step before any refinement."""
    return next(step for step in reversed(steps) if isinstance(step, Assign | Move))
