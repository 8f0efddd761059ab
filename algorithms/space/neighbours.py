"""Each point's nearest neighbours."""

from functools import partial

import numpy as np

from algorithms.core.arrays import Floats, Ints
from algorithms.core.compiled import kernel, map_chunks
from algorithms.core.text import tr
from algorithms.space.distances import Distances
from algorithms.space.kdtree import (
    STACK,
    Tree,
    leaves_per_chunk,
    load_point,
    next_leaf,
    scan,
    start_walk,
)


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
