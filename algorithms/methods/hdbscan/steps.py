"""The steps of HDBSCAN."""

from dataclasses import dataclass

import numpy as np

from algorithms.clustering.step import Beginning, Step, nearest_rows
from algorithms.core import text
from algorithms.core.arrays import NOISE, Floats, Ints, Labels
from algorithms.core.text import number, percent, tr
from algorithms.data.features import Features
from algorithms.methods.hdbscan.condensed import Condensed
from algorithms.methods.hierarchy.tree import Dendrogram
from algorithms.space.distances import with_unit


@dataclass(frozen=True, eq=False)
class Reachability:
    """The spanning tree of mutual reachability: the largest of two points' distance and core distances."""

    distance: str
    min_points: int
    cores: Floats
    edges: Ints  # shortest first
    tree: Dendrogram
    reaches: Floats  # for each leaf, the level at which it joins the leaf before, as in OPTICS

    def shown(self, value: float) -> str:
        return with_unit(value, self.distance, 3)


@dataclass(frozen=True, eq=False)
class Unmeasured(Beginning):
    @property
    def line(self) -> None:
        return None

    def caption(self) -> str:
        return tr(
            "{points}. HDBSCAN looks for dense groups at every density.", points=text.points(self.count)
        )


@dataclass(frozen=True, eq=False)
class Cores(Beginning):
    reach: Reachability
    median: float

    @property
    def line(self) -> int:
        return 0

    def name(self) -> str:
        return tr("measure")

    def caption(self) -> str:
        return tr(
            "A point's core distance is the radius that holds {points}: small where it is dense, "
            "and typically {median}.",
            points=text.points(self.reach.min_points),
            median=self.reach.shown(self.median),
        )


@dataclass(frozen=True, eq=False)
class Grow(Beginning):
    reach: Reachability
    edges: int

    @property
    def line(self) -> int:
        return 1

    def name(self) -> str:
        return tr("link")

    def caption(self) -> str:
        length = self.reach.shown(self.reach.tree.heights[self.edges - 1])
        if self.edges == self.count - 1:
            return tr("The spanning tree links every point. Its longest link is {length}.", length=length)
        return tr(
            "The {count:,} shortest links, up to {length}. None is shorter than its ends' core distances.",
            count=self.edges,
            length=length,
        )


@dataclass(frozen=True, eq=False)
class Branches(Step):
    reach: Reachability
    condensed: Condensed
    numbers: Ints  # of each branch
    sizes: Ints

    def cluster_sizes(self) -> Ints:
        return self.sizes

    @property
    def noise(self) -> int:
        return len(self.reach.cores) - int(self.sizes.sum())


@dataclass(frozen=True, eq=False)
class Fall(Branches):
    level: float
    alive: Ints
    split: int | None  # the branch that has just split

    @property
    def line(self) -> int:
        return 3

    def name(self) -> str:
        return tr("lower")

    def caption(self) -> str:
        values = {"level": self.reach.shown(self.level), "clusters": text.clusters(len(self.alive))}
        if self.split is None:
            return tr(
                "At level {level}, {share} of the points have been shed, and that leaves {clusters}.",
                share=percent(self.noise / len(self.reach.cores)),
                **values,
            )
        one, other = self.condensed.sizes[1:][self.condensed.parents[1:] == self.split].tolist()
        return tr(
            "Below level {level}, a cluster splits into {one:,} and {other:,} points: {clusters}.",
            one=one,
            other=other,
            **values,
        )

    def labels(self, features: Features) -> Labels:
        return self.condensed.labels(self.alive, self.numbers[self.alive], self.level)

    def place(self, features: Features, columns: Floats) -> Labels:
        rows, gaps = nearest_rows(features, self.reach.distance, columns)
        return np.where(gaps <= self.level, self.labels(features)[rows], np.int32(NOISE))


@dataclass(frozen=True, eq=False)
class Choose(Branches):
    chosen: Ints
    found: Labels
    min_size: int
    complete: bool  # k was given, so every row has a cluster

    @property
    def line(self) -> int:
        return 4

    def name(self) -> str:
        return tr("choose")

    def caption(self) -> str:
        clusters = text.clusters(len(self.chosen))
        if self.complete:
            return tr(
                "The strongest splits give {clusters}. Every shed point joins one along the tree.",
                clusters=clusters,
            )
        if not len(self.chosen):
            return tr(
                "The tree never splits into two groups of {size:,}, so every point is noise.",
                size=self.min_size,
            )
        return tr(
            "The most stable branches are kept: {clusters}, with {points} left as noise.",
            clusters=clusters,
            points=text.points(self.noise),
        )

    def labels(self, features: Features) -> Labels:
        return self.found.copy()

    def place(self, features: Features, columns: Floats) -> Labels:
        rows, gaps = nearest_rows(features, self.reach.distance, columns)
        reaches = np.append(self.condensed.births[self.chosen], 0)[self.found[rows]]
        return np.where(self.complete | (gaps <= reaches), self.found[rows], np.int32(NOISE))

    def why(self, features: Features, point: int) -> str:
        condensed, shown, label = self.condensed, self.reach.shown, self.found[point]
        level = condensed.exits[condensed.tree.starts[point]]
        said = tr(
            "Its core distance is {core}, and it is shed at level {level}.",
            core=shown(self.reach.cores[point]),
            level=shown(level),
        )
        if label == NOISE:
            return said + " " + tr("No kept branch had formed around it by then.")
        branch = self.chosen[label]
        if not branch:
            return said
        if level >= condensed.births[branch]:
            return said + " " + tr("The spanning tree links it to this cluster before any other.")
        birth, stability = shown(condensed.births[branch]), number(condensed.stabilities[branch], 3)
        return (
            said
            + " "
            + tr(
                "Its branch formed earlier, at {birth}, and has stability {value}.",
                birth=birth,
                value=stability,
            )
        )
