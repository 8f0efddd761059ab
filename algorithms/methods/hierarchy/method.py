"""The settings of hierarchical clustering, and the run that they describe."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, Self

import numpy as np

from algorithms.clustering.arithmetic import MOST_POINTS, Arithmetic
from algorithms.clustering.exercises import Question, Task
from algorithms.clustering.method import Method, Outcome, Script, Sheet, Traits, check_k, too_few_distinct
from algorithms.clustering.step import Step
from algorithms.core import text
from algorithms.core.options import Choice, Option, k_option, min_size_option
from algorithms.core.progress import report
from algorithms.core.text import InputError, tr
from algorithms.data.features import Features
from algorithms.methods.hierarchy import exercises
from algorithms.methods.hierarchy.arithmetic import work_out
from algorithms.methods.hierarchy.linkage import accepts, build_tree, check_fits, linkage_names, links
from algorithms.methods.hierarchy.script import tree_script
from algorithms.methods.hierarchy.steps import Batch, Cut, Level, Merge, Singletons
from algorithms.space.distances import distance_names, distance_option

_ONE_BY_ONE = 50
_BATCHES = 12


@dataclass(frozen=True)
class Hierarchical(Method):
    key = "hierarchical"
    traits = Traits("trees", takes_k=True, asks=True)
    live = ("k", "min_size")

    k: int = 3
    linkage: str = "ward"
    metric: str = "auto"
    min_size: int = 1

    @classmethod
    def title(cls) -> str:
        return tr("Hierarchy")

    @classmethod
    def about(cls) -> str:
        return tr("For clusters within clusters: a tree, which you cut where you like.")

    @classmethod
    def options(cls) -> list[Option]:
        tip = tr(
            "How far apart two clusters are. Ward: by the SSE that merging adds. Single: their nearest pair. "
            "Complete: their farthest pair. Average: all their pairs. Centroid: their centres."
        )
        return [
            k_option(),
            Choice("linkage", tr("Linkage"), tip, linkage_names(), flag="--linkage"),
            distance_option(),
            min_size_option(tr("A smaller branch is noise, and does not count towards k.")),
        ]

    def edited(self, **changes: Any) -> Self:
        method = replace(self, **changes)
        if not accepts(method.linkage, method.metric):
            return (
                replace(method, linkage="average") if "metric" in changes else replace(method, metric="auto")
            )
        return method

    def placing_rule(self) -> str:
        return tr("Each new row gets the cluster of the nearest row that was clustered.")

    def script(self, steps: Sequence[Cut], features: Features) -> Script:
        return tree_script(steps[-1], features, self.linkage)

    def arithmetic(self, features: Features, steps: Sequence[Step], step: Step) -> Arithmetic:
        return work_out(self.distances(features), step, self.linkage)

    def question(self, features: Features, before: Step, step: Step, point: int | None) -> Question | None:
        if isinstance(step, Merge) and step.k > 1 and len(features) <= MOST_POINTS:
            return exercises.which_pair(self.distances(features), step)
        return None

    def tasks(self, features: Features, steps: Sequence[Step]) -> Iterator[Task]:
        return exercises.tasks(self.distances(features), steps)

    def closest_call(self, features: Features, steps: Sequence[Step]) -> float:
        return exercises.closest_call(self.distances(features), steps)

    def settings(self) -> list[str]:
        least = [tr("min. size {size:,}", size=self.min_size)] * (self.min_size > 1)
        return [f"k = {self.k}", linkage_names()[self.linkage], *self.unusual_metric(), *least]

    @property
    def finds_any_shape(self) -> bool:
        return self.linkage == "single"

    def pseudocode(self) -> list[str]:
        return [
            tr("Make each point a cluster"),
            tr("Merge the closest two, until one is left"),
            tr("Cut the tree into k clusters"),
        ]

    def steps(self, features: Features) -> Iterator[Step]:
        distances = self.distances(features)
        if not accepts(self.linkage, distances.name):
            raise InputError(
                tr(
                    "{linkage} linkage works only with Euclidean distance; for {distance} distance, "
                    "choose single, complete or average linkage.",
                    linkage=linkage_names()[self.linkage],
                    distance=distance_names()[distances.name],
                )
            )
        check_k(self.k, features)
        if len(features) < 2:
            raise InputError(tr("A tree needs at least two rows."))
        check_fits(distances, self.linkage)
        yield Singletons(len(features))
        levels = self.levels(features)
        yield from levels
        tree = levels[0].tree
        distinct = int(np.count_nonzero(tree.heights)) + 1  # no cut parts identical rows
        counts = tree.large_counts(self.min_size)[:distinct]
        if counts.max() < self.k and self.min_size > 1:
            message = tr(
                "No cut of this tree has {k:,} clusters of {size:,} rows or more.",
                k=self.k,
                size=self.min_size,
            )
            raise InputError(message)
        yield Cut(tree, int((counts == min(self.k, distinct)).argmax()) + 1, distances.name, self.min_size)

    def levels(self, features: Features) -> list[Level]:
        """Kept with the data, so that another k is only another cut."""
        return features.remembered(
            "hierarchy", (self.linkage, self.distances(features).name), lambda: list(self._grow(features))
        )

    def _grow(self, features: Features) -> Iterator[Level]:
        report(tr("Merging clusters…"))
        distances = self.distances(features)
        tree, nearest_pairs = build_tree(distances, self.linkage)
        tree.labels(1)  # views call these kernels on their own thread, so compile them here
        _ = tree.levels  # cached, so that they need not wait for it either
        count = len(tree)
        singly = count if count <= _ONE_BY_ONE + _BATCHES else _ONE_BY_ONE + 1
        left = np.unique(np.geomspace(singly, count, _BATCHES + 1).round().astype(int))[::-1].tolist()
        for before, k in pairwise(left):
            yield Batch(tree, k, distances.name, before - k)
        for k in range(singly - 1, 0, -1):
            report()
            merge = count - k - 1
            if nearest_pairs is None:
                one, other = map(tree.members, tree.children[merge])
                lines = links(distances, one, other, self.linkage)
            else:
                lines = features.points[nearest_pairs[merge : merge + 1]]
            yield Merge(tree, k, distances.name, self.linkage, lines)

    def outcome(self, steps: Sequence[Cut]) -> Outcome:
        cut = steps[-1]
        notes = (str(too_few_distinct(self.k, cut.k)),) if cut.k < self.k else ()
        summary = tr("cut into {clusters}", clusters=text.clusters(cut.clusters))
        return Outcome(summary, {"last_merges": cut.tree.heights[-10:].tolist()}, notes)

    def ledger(self, steps: Sequence[Cut]) -> Sheet:
        tree = steps[-1].tree
        merges, sides = np.arange(len(tree) - 1, 0, -1), tree.sizes[tree.children[::-1]]
        headings = [
            tr("Merge"),
            tr("Height"),
            tr("Rows, larger side"),
            tr("Rows, smaller side"),
            tr("Clusters left"),
        ]
        return Sheet(tr("Merges"), headings, [merges, tree.heights[::-1], *sides.T, len(tree) - merges])
