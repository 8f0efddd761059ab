"""The steps of hierarchical clustering."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from algorithms.clustering.step import Beginning, Step, nearest_rows
from algorithms.core import text
from algorithms.core.arrays import NOISE, Floats, Ints, Labels
from algorithms.core.text import number, tr
from algorithms.data.features import Features
from algorithms.methods.hierarchy.tree import Dendrogram
from algorithms.space.distances import distances_of, with_unit


@dataclass(frozen=True, eq=False)
class Singletons(Beginning):
    @property
    def line(self) -> int:
        return 0

    def caption(self) -> str:
        return tr("{points}. At first, each is a cluster of its own.", points=text.points(self.count))


@dataclass(frozen=True, eq=False)
class Level(Step):
    """The tree, up to the merge that leaves k clusters."""

    tree: Dendrogram
    k: int
    distance: str

    @property
    def merges(self) -> int:
        return len(self.tree) - self.k

    def labels(self, features: Features) -> Labels:
        return self.tree.labels(self.k)

    def cluster_sizes(self) -> Ints:
        return self.tree.sizes[self.tree.cut(self.k)]

    def place(self, features: Features, columns: Floats) -> Labels:
        """A new point gets the cluster of the row nearest to it."""
        return self.labels(features)[nearest_rows(features, self.distance, columns)[0]]

    @property
    def numbers(self) -> Labels:
        """The cluster of each of the k branches."""
        return np.arange(self.k, dtype=np.int32)

    @property
    def clusters(self) -> int:
        return self.k

    def joining_heights(self, points: Ints) -> Floats:
        return self.tree.joining_heights(points)


@dataclass(frozen=True, eq=False)
class Batch(Level):
    count: int

    @property
    def line(self) -> int:
        return 1

    def name(self) -> str:
        return tr("merge")

    def caption(self) -> str:
        return tr(
            "{count:,} merges at once, up to height {height}, leave {clusters}.",
            count=self.count,
            height=with_unit(self.tree.levels[self.merges - 1], self.distance),
            clusters=text.clusters(self.k),
        )


@dataclass(frozen=True, eq=False)
class Merge(Level):
    linkage: str
    links: Floats

    @property
    def line(self) -> int:
        return 1

    @property
    def sides(self) -> Ints:
        return self.tree.children[self.merges - 1]

    @property
    def height(self) -> float:
        return float(self.tree.heights[self.merges - 1])

    def name(self) -> str:
        return tr("merge")

    def caption(self) -> str:
        height = with_unit(self.height, self.distance)
        why = {
            "ward": tr("This adds the least to the SSE, at height {height}.", height=height),
            "single": tr("Their nearest pair is {height} apart.", height=height),
            "complete": tr("Their farthest pair is {height} apart.", height=height),
            "average": tr("Their pairs are {height} apart on average.", height=height),
            "centroid": tr("Their centres are {height} apart.", height=height),
        }[self.linkage]
        return f"{self._who_merges()} {why}"

    def link_label(self) -> str:
        """What is written beside the link. Ward's height is not its length, so both are given."""
        if self.linkage != "ward":
            return with_unit(self.height, self.distance)
        if self.distance != "euclidean":  # the line is only a picture
            return tr("height {height}", height=with_unit(self.height, self.distance))
        length = float(np.linalg.norm(self.links[0, 0] - self.links[0, 1]))
        return tr("{length} apart; height {height}", length=number(length), height=number(self.height))

    def _who_merges(self) -> str:
        larger, smaller = self.tree.sizes[self.sides].tolist()
        values = {"one": larger, "other": smaller, "clusters": text.clusters(self.k)}
        if larger == 1:
            return tr("Two points merge, which leaves {clusters}.", **values)
        if smaller == 1:
            return tr("A point joins a cluster of {one:,}, which leaves {clusters}.", **values)
        return tr("Clusters of {one:,} and {other:,} points merge, which leaves {clusters}.", **values)


@dataclass(frozen=True, eq=False)
class Cut(Level):
    min_size: int = 1  # a smaller branch is noise

    @cached_property
    def numbers(self) -> Labels:
        large = super().cluster_sizes() >= self.min_size
        return np.where(large, np.cumsum(large) - 1, NOISE).astype(np.int32)

    @property
    def clusters(self) -> int:
        return int(self.numbers.max()) + 1

    def labels(self, features: Features) -> Labels:
        return self.numbers[super().labels(features)]

    def cluster_sizes(self) -> Ints:
        return super().cluster_sizes()[self.numbers >= 0]

    @property
    def line(self) -> int:
        return 2

    @property
    def height(self) -> float:
        """Halfway between the last merge that is kept and the first that is undone."""
        levels = self.tree.levels
        below = levels[self.merges - 1] if self.merges else 0.0
        return float((below + levels[self.merges]) / 2 if self.k > 1 else below * 1.03)

    def name(self) -> str:
        return tr("cut")

    def caption(self) -> str:
        said = tr("The tree is cut into {clusters}.", clusters=text.clusters(self.clusters))
        if noise := len(self.tree) - int(self.cluster_sizes().sum()):
            small = tr(
                "Branches of under {size:,} are noise: {points}.",
                size=self.min_size,
                points=text.points(noise),
            )
            return f"{said} {small}"
        return said

    def why(self, features: Features, point: int) -> str:
        """The merges that took the point in, and the one that the cut undoes."""
        tree, distances, labels = self.tree, distances_of(features, self.distance), self.labels(features)
        place, nodes = tree.starts[point], slice(len(tree), None)
        merges = np.flatnonzero(
            (tree.starts[nodes] <= place) & (place < tree.starts[nodes] + tree.sizes[nodes])
        )
        kept, undone = merges[merges < self.merges], merges[merges >= self.merges]
        gaps, said = distances.from_point(point), []
        if labels[point] == NOISE:
            said.append(tr("At the cut, its branch has fewer than {size:,} rows.", size=self.min_size))
        elif len(kept):
            gaps[point] = np.inf
            fellow = int(np.where(labels == labels[point], gaps, np.inf).argmin())
            said.append(
                tr(
                    "It first merges at height {height}, and its cluster is complete at {top}. "
                    "The nearest row in it is {row}, {gap} away.",
                    height=distances.shown(tree.heights[kept[0]], 3),
                    top=distances.shown(tree.heights[kept[-1]], 3),
                    row=features.row_mention(fellow),
                    gap=distances.shown(gaps[fellow], 3),
                )
            )
        if len(undone):
            height = distances.shown(tree.heights[undone[0]], 3)
            said.append(
                tr("Its cluster meets another only at height {height}, above the cut.", height=height)
            )
        return " ".join(said)
