"""Each point's nearest neighbours."""

from functools import partial

import numpy as np

from algorithms.core.arrays import Floats, Ints
from algorithms.core.compiled import inner_kernel, kernel, map_chunks
from algorithms.core.text import tr
from algorithms.space.distances import WIDE, Distances
from algorithms.space.kdtree import (
    Tree,
    leaves_per_chunk,
    load_point,
    next_leaf,
    room_for_walks,
    scan,
    start_walk,
)


def nearest_neighbours(distances: Distances, k: int) -> tuple[Ints, Floats]:
    """For each point, its k nearest others and how far they are, nearest first."""
    return distances.features.remembered(
        "neighbours", (distances.name, k), lambda: _search(distances.tabled, k)
    )


def _search(distances: Distances, k: int) -> tuple[Ints, Floats]:
    stage, count = tr("Finding neighbours…"), len(distances)
    if distances.searchable and len(distances.columns) <= WIDE:
        from scipy.spatial import KDTree

        tree, power = KDTree(distances.columns.T, balanced_tree=False), 1 if distances.manhattan else 2
        size = 4096 if len(distances.columns) <= 3 else 64
        parts = map_chunks(lambda a, b: tree.query(tree.data[a:b], k + 1, p=power), count, size, stage)
        parts = [(distances.expand(gaps**power), near) for gaps, near in parts]
    else:
        parts = [_least(block, k + 1) for block in distances.blocks(distances.columns, stage=stage)]
    gaps, near = (np.concatenate(part) for part in zip(*parts, strict=True))
    return near[:, 1:], gaps[:, 1:]


def _least(block: Floats, k: int) -> tuple[Floats, Ints]:
    near = np.argpartition(block, k - 1)[:, :k]
    near = np.take_along_axis(near, np.take_along_axis(block, near, 1).argsort(), 1)
    return np.take_along_axis(block, near, 1), near


def kth_distances(distances: Distances, *ks: int) -> Floats:
    """For each k, the reduced distance to each point's kth nearest, itself included, in any tree's order."""
    stage, ranks = tr("Finding neighbours…"), np.minimum(ks, len(distances))
    if not distances.searchable:
        blocks = distances.blocks(distances.columns, stage=stage)
        return np.hstack([np.partition(block, ranks - 1).T[ranks - 1] for block in blocks]).copy()
    tree, found = distances.tree, np.empty((len(ks), len(distances)))
    marks = np.zeros(len(tree.spans), np.int64)
    work = partial(_kth_distances, tree, ranks, distances.manhattan, marks, found)
    map_chunks(work, tree.first_leaf, max(1, leaves_per_chunk(tree) * 8 // max(*ks, 8)), stage)
    return found


@kernel
def _kth_distances(
    tree: Tree, ranks: Ints, manhattan: bool, marks: Ints, found: Floats, start: int, stop: int
) -> None:
    columns, _, spans, boxes = tree
    least, most = ranks.min(), ranks.max()
    point, gaps, stack = room_for_walks(tree)
    heap = np.empty(most)
    for home in range(len(spans) // 2 + start, len(spans) // 2 + stop):
        for index in range(spans[home, 0], spans[home, 1]):
            load_point(columns, index, point)
            for i in range(most):
                heap[i] = np.inf
            leaf, depth = home, start_walk(home, stack) - 1
            while leaf:
                scan(columns, spans[leaf, 0], spans[leaf, 1], point, manhattan, gaps)
                for i in range(spans[leaf, 1] - spans[leaf, 0]):
                    if gaps[i] < heap[0]:
                        _replace_largest(heap, gaps[i])
                leaf, depth = next_leaf(boxes, point, manhattan, heap[0], marks, -1, stack, depth)
            for rank in range(most, least - 1, -1):
                for i in range(len(ranks)):
                    if ranks[i] == rank:
                        found[i, index] = heap[0]
                _replace_largest(heap, -1.0)


@inner_kernel
def _replace_largest(heap: Floats, value: float) -> None:
    at, child = 0, 1
    while child < len(heap):
        child += child + 1 < len(heap) and heap[child + 1] > heap[child]
        if heap[child] <= value:
            break
        heap[at], at, child = heap[child], child, 2 * child + 1
    heap[at] = value
