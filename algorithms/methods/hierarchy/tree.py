"""The finished tree. As in SciPy, points are nodes 0 to n - 1, and merge i makes node n + i."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from algorithms.core.arrays import Floats, Ints, Labels
from algorithms.core.compiled import kernel
from algorithms.space.spanning import find_root


@dataclass(frozen=True, eq=False)
class Dendrogram:
    children: Ints  # for each merge, the larger cluster and then the smaller
    heights: Floats
    sizes: Ints  # this and the next two are by node
    starts: Ints  # where its points begin in `leaves`
    places: Floats  # where its stem stands, in leaves from the left
    leaves: Ints

    @classmethod
    def of(cls, children: Ints, heights: Floats) -> "Dendrogram":
        sizes, starts, places, leaves = _lay_out(children)
        return cls(children, heights, sizes, starts, places, leaves)

    def __len__(self) -> int:
        return len(self.leaves)

    @cached_property
    def levels(self) -> Floats:
        """The greatest height so far. Unlike centroid linkage's heights, this never falls."""
        return np.maximum.accumulate(self.heights)

    def height_of(self, nodes: Ints) -> Floats:
        return np.where(nodes < len(self), 0.0, self.heights[np.maximum(nodes - len(self), 0)])

    def members(self, node: int) -> Ints:
        return self.leaves[self.starts[node] : self.starts[node] + self.sizes[node]]

    def cut(self, k: int) -> Ints:
        """The node of each cluster when k are left, by merge order.

        In a merge the larger side keeps its number and the smaller gives up the highest, so a cluster has
        the same number and colour for every k.
        """
        return _cut(self.children, k)

    def large_counts(self, min_size: int) -> Ints:
        """For each k from 1, how many clusters of that cut have at least `min_size` points."""
        large = (self.sizes >= min_size).astype(np.int64)
        return np.cumsum(np.append(large[-1], (large[self.children].sum(axis=1) - large[len(self) :])[::-1]))

    def boundaries(self) -> Ints:
        """For each leaf, the merge that joins it to the leaf before; -1 for the first."""
        merges = np.full(len(self), -1)
        merges[self.starts[self.children[:, 1]]] = np.arange(len(self) - 1)
        return merges

    def joining_heights(self, points: Ints) -> Floats:
        """Two points are joined by the last of the merges between them."""
        ranks, places = np.argsort(np.argsort(self.starts[points])), np.sort(self.starts[points])
        between = np.maximum.reduceat(self.boundaries()[: places[-1] + 1], places[:-1] + 1)
        heights = np.zeros((len(points), len(points)))
        for i in range(len(between)):
            heights[i, i + 1 :] = self.heights[np.maximum.accumulate(between[i:])]
        return (heights + heights.T)[np.ix_(ranks, ranks)]

    def labels(self, k: int) -> Labels:
        return _label(self.cut(k), self.starts, self.sizes, self.leaves)


@kernel
def children_of(pairs: Ints) -> Ints:
    """The nodes that each merge joins, from a point on each side."""
    count = len(pairs) + 1
    parents, node, children = np.arange(count), np.arange(count), np.empty_like(pairs)
    for merge in range(count - 1):
        one, other = find_root(parents, pairs[merge, 0]), find_root(parents, pairs[merge, 1])
        if node[other] > node[one]:  # the newer node is mostly the larger, which keeps the paths short
            one, other = other, one
        children[merge, 0], children[merge, 1] = node[one], node[other]
        parents[other], node[one] = one, count + merge
    return children


@kernel
def _lay_out(children: Ints) -> tuple[Ints, Ints, Floats, Ints]:
    count = len(children) + 1
    sizes, starts = np.ones(2 * count - 1, np.int64), np.zeros(2 * count - 1, np.int64)
    for merge in range(count - 1):
        one, other = min(children[merge, 0], children[merge, 1]), max(children[merge, 0], children[merge, 1])
        children[merge, 0], children[merge, 1] = (other, one) if sizes[other] > sizes[one] else (one, other)
        sizes[count + merge] = sizes[one] + sizes[other]
    for merge in range(count - 2, -1, -1):
        starts[children[merge, 0]] = starts[count + merge]
        starts[children[merge, 1]] = starts[count + merge] + sizes[children[merge, 0]]
    places, leaves = np.empty(2 * count - 1), np.empty(count, np.int64)
    for point in range(count):
        places[point], leaves[starts[point]] = starts[point] + 0.5, point
    for merge in range(count - 1):
        places[count + merge] = (places[children[merge, 0]] + places[children[merge, 1]]) / 2
    return sizes, starts, places, leaves


@kernel
def _cut(children: Ints, k: int) -> Ints:
    root = 2 * len(children)
    nodes, numbers = np.full(k, root), np.zeros(k, np.int64)  # `numbers` is by merge, counted from the last
    for undone in range(k - 1):
        for side, number in enumerate((numbers[undone], undone + 1)):
            child = children[len(children) - 1 - undone, side]
            nodes[number] = child
            if root - child < k:
                numbers[root - child] = number
    return nodes


@kernel
def _label(nodes: Ints, starts: Ints, sizes: Ints, leaves: Ints) -> Labels:
    labels = np.empty(len(leaves), np.int32)
    for number, node in enumerate(nodes):
        for at in range(starts[node], starts[node] + sizes[node]):
            labels[leaves[at]] = number
    return labels
