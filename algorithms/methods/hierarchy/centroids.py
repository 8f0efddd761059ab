"""Ward and centroid linkage in linear memory.

Both need only each cluster's mean and size. A heap holds each cluster's nearest neighbour, found in a k-d
tree of the means; an entry whose neighbour has since merged is looked up again when it comes to the top.
"""

from functools import partial
from typing import NamedTuple

import numpy as np

from algorithms.core.arrays import Floats, Ints
from algorithms.core.compiled import inner_kernel, kernel, map_chunks
from algorithms.core.progress import report
from algorithms.space.kdtree import (
    Tree,
    build,
    leaves_per_chunk,
    load_point,
    next_leaf,
    room_for_walks,
    scan,
    start_walk,
)

_GONE = -1
_REBUILD_AT = 0.6  # the share of clusters left at which the tree is built anew
_WORK_PER_CALL = 10_000_000


class _Clusters(NamedTuple):
    """The first three are by slot in the tree."""

    node: Ints
    size: Floats  # 0 once the slot is vacant
    leaf: Ints
    smallest: Floats  # by tree node: no cluster in it is smaller
    marks: Ints
    slot: Ints  # by cluster; _GONE once it has merged
    neighbour: Ints  # by cluster


def link_means(columns: Floats, sizes: Floats, ward: bool, stage: str) -> tuple[Ints, Floats]:
    """The two clusters of each merge, numbered as SciPy does, and the heights."""
    count = columns.shape[1]
    children, heights = np.empty((count - 1, 2), np.int64), np.empty(count - 1)
    slot, neighbour = np.full(2 * count - 1, _GONE), np.zeros(2 * count - 1, np.int64)
    tree, clusters = _plant(columns, np.arange(count), sizes, slot, neighbour)
    gaps = np.empty(count)
    map_chunks(
        partial(_first_neighbours, tree, clusters, ward, gaps), tree.first_leaf, leaves_per_chunk(tree)
    )
    order = np.argsort(gaps)
    keys, owners = gaps[order], clusters.node[order]  # sorted, and so already a heap
    done, entries = 0, count
    while done < count - 1:
        report(stage, done / count)
        if count - done <= _REBUILD_AT * len(clusters.node):
            alive = clusters.size > 0
            tree, clusters = _plant(
                tree.columns[:, alive], clusters.node[alive], clusters.size[alive], slot, neighbour
            )
        until = min(count - int(_REBUILD_AT * len(clusters.node)), count - 1)
        done, entries = _merge(tree, clusters, ward, keys, owners, entries, children, heights, done, until)
    return children, np.sqrt(heights)


def _plant(
    columns: Floats, nodes: Ints, sizes: Floats, slot: Ints, neighbour: Ints
) -> tuple[Tree, _Clusters]:
    tree = build(columns)
    nodes, sizes, leaves = nodes[tree.order], sizes[tree.order], tree.spans[tree.first_leaf :]
    slot[nodes] = np.arange(len(nodes))
    leaf = np.repeat(np.arange(tree.first_leaf, len(tree.spans)), leaves[:, 1] - leaves[:, 0])
    smallest = np.concatenate(
        [np.full(tree.first_leaf, sizes.min()), np.minimum.reduceat(sizes, leaves[:, 0])]
    )
    return tree, _Clusters(nodes, sizes, leaf, smallest, np.zeros(len(tree.spans), np.int64), slot, neighbour)


@inner_kernel
def _weight(one: float, other: float, ward: bool) -> float:
    """What turns the squared distance between two means into the squared height of their merge."""
    return 2 * one * other / (one + other) if ward else 1.0


@inner_kernel
def _nearest(
    tree: Tree, clusters: _Clusters, ward: bool, at: int, point: Floats, gaps: Floats, stack: Ints
) -> tuple[float, int]:
    """Note the nearest neighbour of the cluster in a slot. Returns the squared height, and the work done."""
    load_point(tree.columns, at, point)
    size, best, work = clusters.size[at], np.inf, 0
    lightest = _weight(size, clusters.smallest[0], ward)
    leaf = clusters.leaf[at]
    depth = start_walk(leaf, stack) - 1
    while leaf:
        first, end = tree.spans[leaf, 0], tree.spans[leaf, 1]
        scan(tree.columns, first, end, point, False, gaps)
        work += (end - first) * len(point) + 100
        least = _weight(size, clusters.smallest[leaf], ward)
        for i in range(end - first):
            if gaps[i] * least < best and first + i != at and clusters.size[first + i] > 0:
                height = gaps[i] * _weight(size, clusters.size[first + i], ward)
                if height < best:
                    best, clusters.neighbour[clusters.node[at]] = height, clusters.node[first + i]
        leaf, depth = next_leaf(tree.boxes, point, False, best / lightest, clusters.marks, -1, stack, depth)
    return best, work


@kernel
def _first_neighbours(
    tree: Tree, clusters: _Clusters, ward: bool, found: Floats, start: int, stop: int
) -> None:
    point, gaps, stack = room_for_walks(tree)
    first_leaf = len(tree.spans) // 2
    for at in range(tree.spans[first_leaf + start, 0], tree.spans[first_leaf + stop - 1, 1]):
        found[at] = _nearest(tree, clusters, ward, at, point, gaps, stack)[0]


@kernel
def _merge(
    tree: Tree,
    clusters: _Clusters,
    ward: bool,
    keys: Floats,
    owners: Ints,
    entries: int,
    children: Ints,
    heights: Floats,
    done: int,
    until: int,
) -> tuple[int, int]:
    """Go on for a short while. Returns the merges done, and the entries left in the heap."""
    point, gaps, stack = room_for_walks(tree)
    spent = 0
    while done < until and spent < _WORK_PER_CALL:
        owner = owners[0]
        at, other = clusters.slot[owner], clusters.neighbour[owner]
        if at == _GONE:
            entries -= 1
            _sink(keys, owners, entries, keys[entries], owners[entries])
            continue
        if clusters.slot[other] != _GONE:
            children[done, 0], children[done, 1], heights[done] = owner, other, keys[0]
            merged = len(heights) + 1 + done
            at = _unite(tree, clusters, at, clusters.slot[other])
            clusters.slot[owner] = clusters.slot[other] = _GONE
            clusters.slot[merged], clusters.node[at], owner = at, merged, merged
            done += 1
        height, work = _nearest(tree, clusters, ward, at, point, gaps, stack)
        spent += work + 1000
        _sink(keys, owners, entries, height, owner)
    return done, entries


@inner_kernel
def _unite(tree: Tree, clusters: _Clusters, kept: int, vacated: int) -> int:
    """Put the joint mean in the larger one's slot, and stretch the boxes above it. Returns that slot."""
    if clusters.size[vacated] > clusters.size[kept]:
        kept, vacated = vacated, kept
    clusters.size[kept] += clusters.size[vacated]
    share, clusters.size[vacated] = clusters.size[vacated] / clusters.size[kept], 0.0
    for j in range(len(tree.columns)):
        tree.columns[j, kept] += (tree.columns[j, vacated] - tree.columns[j, kept]) * share
        value, node = tree.columns[j, kept], clusters.leaf[kept]
        while node and not tree.boxes[node, 0, j] <= value <= tree.boxes[node, 1, j]:
            tree.boxes[node, 0, j] = min(tree.boxes[node, 0, j], value)
            tree.boxes[node, 1, j] = max(tree.boxes[node, 1, j], value)
            node //= 2
    return kept


@inner_kernel
def _sink(keys: Floats, owners: Ints, entries: int, key: float, owner: int) -> None:
    """Replace the top of the heap."""
    at, child = 0, 1
    while child < entries:
        child += child + 1 < entries and keys[child + 1] < keys[child]
        if keys[child] >= key:
            break
        keys[at], owners[at] = keys[child], owners[child]
        at, child = child, 2 * child + 1
    keys[at], owners[at] = key, owner
