"""The settings of HDBSCAN, and the run that they describe."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from algorithms.clustering.arithmetic import Arithmetic, PointNames, figure
from algorithms.clustering.method import (
    Method,
    Outcome,
    Script,
    Sheet,
    Traits,
    check_k,
    checked_script,
    too_few_distinct,
)
from algorithms.clustering.step import Step
from algorithms.core import text
from algorithms.core.arrays import Ints
from algorithms.core.options import Option, Whole, k_option, min_size_option
from algorithms.core.progress import report
from algorithms.core.text import InputError, tr
from algorithms.data.features import Features
from algorithms.methods.dbscan.density import core_distances
from algorithms.methods.hdbscan.condensed import Condensed, spread
from algorithms.methods.hdbscan.steps import Choose, Cores, Fall, Grow, Reachability, Unmeasured
from algorithms.methods.hierarchy.tree import Dendrogram, children_of
from algorithms.space.distances import Distances, distance_option
from algorithms.space.distinct import count_distinct
from algorithms.space.spanning import spanning_tree

_MOST_POINTS = 200  # that follow from a minimum size; more make the search slow
_SPLITS_SHOWN = 12


@dataclass(frozen=True)
class HDBSCAN(Method):
    key = "hdbscan"
    traits = Traits("density", has_noise=True)
    live = ("k",)

    min_size: int | None = None
    min_points: int | None = None
    k: int | None = None
    metric: str = "auto"

    @classmethod
    def title(cls) -> str:
        return tr("HDBSCAN")

    @classmethod
    def about(cls) -> str:
        return tr("For clusters of any shape and of unlike densities, with noise. No eps.")

    @classmethod
    def options(cls) -> list[Option]:
        points = tr(
            "How many points make a place dense, the point itself included. More call more rows noise."
        )
        k = tr("With a k, the tree is cut into exactly that many clusters, and no row is noise.")
        return [
            min_size_option(tr("The fewest rows that count as a cluster."), automatic=True),
            Whole("min_points", tr("Min. points"), points, 1, 10_000, automatic=True, flag="--min-points"),
            replace(k_option(), tip=k, automatic=True),
            distance_option(),
        ]

    def settings(self) -> list[str]:
        parts = [
            self.k and f"k = {self.k}",
            self.min_size and tr("min. size {size:,}", size=self.min_size),
            self.min_points and text.points(self.min_points),
            *self.unusual_metric(),
        ]
        return [part for part in parts if part] or [tr("automatic")]

    def pseudocode(self) -> list[str]:
        return [
            tr("Find each point's core distance"),
            tr("Link the points by a spanning tree"),
            tr("Lower the level, and as links break"),
            "\t" + tr("Split clusters, or shed points"),
            tr("Keep the k strongest branches") if self.k else tr("Keep the most stable branches"),
        ]

    def placing_rule(self) -> str:
        return tr(
            "Each new row gets the cluster of the nearest row; without a k, it is noise if that is too far."
        )

    def sizes(self, count: int) -> tuple[int, int]:
        """The minimum size and the minimum points. Given a size, the points follow it, as in scikit-learn."""
        if self.min_size:
            return self.min_size, self.min_points or min(self.min_size, _MOST_POINTS)
        size = max(int(0.7 * count**0.5), min(5, count // 4), 2)
        return size, self.min_points or min(size, 5)

    def link(self, features: Features) -> Reachability:
        distances, points = self.distances(features), self.sizes(len(features))[1]
        return features.remembered("reachability", (distances.name, points), lambda: _link(distances, points))

    def for_all_rows(self, judged: int, rows: int) -> Self:
        """The smallest cluster keeps its share of the rows."""
        size, points = self.sizes(judged)
        if self.k:  # the whole may have fewer large branches, and only an automatic size gives way to k
            return replace(self, min_size=None, min_points=points)
        return replace(self, min_size=size, min_points=points).thinned(rows / judged)

    def splitter(self) -> Self:
        return replace(self, min_size=None)

    def steps(self, features: Features) -> Iterator[Step]:
        count, distances = len(features), self.distances(features)
        if count < 2:
            raise InputError(tr("A tree needs at least two rows."))
        check_k(self.k or 1, features)
        yield Unmeasured(count)
        min_size, reach = self.sizes(count)[0], self.link(features)
        yield Cores(count, reach, float(np.median(reach.cores[:: 1 + count // 10_000])))
        for edges in np.unique(np.ceil((count - 1) * np.array([0.15, 0.35, 0.6, 0.8, 0.93, 1]))):
            yield Grow(count, reach, int(edges))
        report(tr("Condensing the tree…"))
        condensed, min_size = self._condense(distances, reach.tree, min_size)
        chosen = condensed.strongest(self.k) if self.k else condensed.most_stable()
        chosen = chosen[np.argsort(condensed.starts[chosen])]
        numbers = condensed.numbered(chosen)
        yield from _falls(reach, condensed, numbers, len(chosen))
        labels = condensed.labels(chosen, numbers[chosen])
        labels = spread(labels, reach.edges) if self.k else labels
        yield Choose(
            reach, condensed, numbers, np.bincount(labels + 1)[1:], chosen, labels, min_size, bool(self.k)
        )

    def _condense(self, distances: Distances, tree: Dendrogram, min_size: int) -> tuple[Condensed, int]:
        """An automatic size gives way to k."""
        k = self.k or 0
        if (distinct := count_distinct(distances.columns, max(k, 1))) < k:
            raise too_few_distinct(k, distinct)
        while (condensed := Condensed.of(tree, min_size)).tips < k:
            if self.min_size or min_size == 1:
                raise InputError(
                    tr(
                        "The tree has only {clusters} of {size:,} rows or more, and k is {k:,}.",
                        clusters=text.clusters(condensed.tips),
                        size=min_size,
                        k=k,
                    )
                )
            min_size = min_size * 2 // 3
        return condensed, min_size

    def milestones(self, steps: Sequence[Step]) -> list[int]:
        """Of the growing tree, only its middle and its end."""
        grown = [i for i, step in enumerate(steps) if isinstance(step, Grow)]
        return [i for i in range(len(steps)) if i not in grown or i in (grown[len(grown) // 2], grown[-1])]

    def outcome(self, steps: Sequence[Choose]) -> Outcome:
        last = steps[-1]
        summary = tr(
            "{clusters} with min. size {size:,}", clusters=text.clusters(len(last.chosen)), size=last.min_size
        )
        figures = {"min_size": last.min_size, "min_points": last.reach.min_points}
        return Outcome(summary, figures, () if len(last.chosen) else (last.caption(),))

    def ledger(self, steps: Sequence[Choose]) -> Sheet:
        last, tree = steps[-1], steps[-1].condensed
        clusters = np.full(len(tree.nodes), np.nan)
        clusters[last.chosen] = np.arange(len(last.chosen)) + 1
        headings = [
            tr("Branch"),
            tr("From branch"),
            tr("Rows"),
            tr("Forms at"),
            tr("Ends at"),
            tr("Stability"),
            tr("Cluster"),
        ]
        columns = [
            np.arange(len(clusters)),
            tree.parents,
            tree.sizes,
            tree.births,
            tree.deaths,
            tree.stabilities,
            clusters,
        ]
        return Sheet(tr("Branches"), headings, [column[1:] for column in columns])

    def script(self, steps: Sequence[Choose], features: Features) -> Script:
        last = steps[-1]
        points = min(last.reach.min_points, len(features))
        model = f"HDBSCAN({max(last.min_size, 2)}, {points}, metric={{metric}}, copy=True)"
        why = "scikit-learn cannot cut the tree into k" if self.k else "scikit-learn may break ties otherwise"
        return checked_script(
            "from sklearn.cluster import HDBSCAN", model, last.reach.distance, last.found, why
        )

    def arithmetic(self, features: Features, steps: Sequence[Step], step: Step) -> Arithmetic | None:
        if not isinstance(step, Cores | Grow | Fall | Choose):
            return None
        reach, name = step.reach, PointNames(features)
        if isinstance(step, Cores):
            rows = [[name(i), figure(core)] for i, core in enumerate(reach.cores)]
            return Arithmetic(tr("Core distances"), [["", tr("core distance")], *rows])
        gaps, heights = self.distances(features).matrix(), reach.tree.heights
        rows = [["", tr("distance"), tr("core"), tr("core"), tr("largest")]]
        for (one, other), height in zip(reach.edges.tolist(), heights, strict=True):
            values = gaps[one, other], *reach.cores[[one, other]], height
            rows.append([f"{name(one)}–{name(other)}", *map(figure, values)])
        held = (
            step.edges
            if isinstance(step, Grow)
            else int((heights <= step.level).sum())
            if isinstance(step, Fall)
            else 0
        )
        return Arithmetic(tr("The links of the tree"), rows, {(i + 1, 4) for i in range(held)})


def _link(distances: Distances, min_points: int) -> Reachability:
    name, distances = distances.name, distances.for_linking
    floors = core_distances(distances, min_points)
    edges, lengths = spanning_tree(distances, tr("Linking the points…"), floors)
    cores = np.empty(len(floors))
    cores[distances.tree.order if distances.searchable else slice(None)] = distances.expand(floors)
    report()
    tree = Dendrogram.of(children_of(edges), lengths)
    return Reachability(name, min_points, cores, edges, tree, lengths[tree.boundaries()])


def _falls(reach: Reachability, condensed: Condensed, numbers: Ints, k: int) -> Iterator[Fall]:
    """Just below the first splits between the k clusters, and at a few levels where many points are gone."""
    firsts = np.arange(1, len(numbers), 2)
    between = firsts[np.maximum(numbers[firsts], numbers[firsts + 1]) < k][:_SPLITS_SHOWN]
    levels: dict[float, int | None] = dict.fromkeys(
        np.quantile(condensed.exits[:: 1 + len(reach.cores) // 10_000], (0.9, 0.7, 0.4)).tolist()
    )
    levels |= {float(np.nextafter(condensed.births[b], 0)): int(condensed.parents[b]) for b in between}
    for level, split in sorted(levels.items(), key=lambda each: -each[0]):
        report()
        alive = np.flatnonzero((condensed.deaths <= level) & (level < condensed.births))
        staying = np.append(0, np.cumsum(condensed.exits <= level))
        starts = condensed.starts[alive]
        sizes = np.bincount(numbers[alive], staying[starts + condensed.sizes[alive]] - staying[starts])
        yield Fall(reach, condensed, numbers, sizes.astype(np.int64), level, alive, split)
