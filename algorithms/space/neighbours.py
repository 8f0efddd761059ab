"""Each point's nearest neighbours."""

from functools import partial

import numpy as np

from algorithms.core.arrays import Floats, Ints
from algorithms.core.compiled import kernel, map_chunks
from algorithms.core.text import tr
from algorithms.space.distances import WIDE, Distances
from algorithms.space.kdtree import (
    STACK,
    Tree,
    leaves_per_chunk,
    load_point,
    next_leaf,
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


def kth_distances(distances: Distances, k: int) -> Floats:
    """The reduced distance to each point's kth nearest, itself included, in any tree's order."""
    if not distances.searchable:
        at, blocks = (
            min(k, len(distances)) - 1,
            distances.blocks(distances.columns, stage=tr("Finding neighbours…")),
        )
        return np.concatenate([np.partition(block, at)[:, at].copy() for block in blocks])
    tree, manhattan, found = distances.tree, distances.manhattan, np.empty(len(distances))
    work = partial(
        _kth_distances, tree, min(k, len(found)), manhattan, np.zeros(len(tree.spans), np.int64), found
    )
    map_chunks(
        work, tree.first_leaf, max(1, leaves_per_chunk(tree) * 8 // max(k, 8)), tr("Finding neighbours…")
    )
    return found


@kernel
def _kth_distances(
    tree: Tree, k: int, manhattan: bool, marks: Ints, found: Floats, start: int, stop: int
) -> None:
    columns, _, spans, boxes = tree
    point, gaps, stack, heap = np.empty(len(columns)), np.empty(64), np.empty(STACK, np.int64), np.empty(k)
    for home in range(len(spans) // 2 + start, len(spans) // 2 + stop):
        for index in range(spans[home, 0], spans[home, 1]):
            load_point(columns, index, point)
            for i in range(k):
                heap[i] = np.inf
            leaf, depth = home, start_walk(home, stack) - 1
            while leaf:
                scan(columns, spans[leaf, 0], spans[leaf, 1], point, manhattan, gaps)
                for i in range(spans[leaf, 1] - spans[leaf, 0]):
                    if gaps[i] < heap[0]:  # it replaces the farthest, which is on top
                        at, child = 0, 1
                        while child < k:
                            child += child + 1 < k and heap[child + 1] > heap[child]
                            if heap[child] <= gaps[i]:
                                break
                            heap[at], at, child = heap[child], child, 2 * child + 1
                        heap[at] = gaps[i]
                leaf, depth = next_leaf(boxes, point, manhattan, heap[0], marks, -1, stack, depth)
            found[index] = heap[0]
