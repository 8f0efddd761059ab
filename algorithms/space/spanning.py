"""The minimum spanning tree, in linear memory: by Borůvka's method on a k-d tree, or else by Prim's."""

import math
from functools import partial
from typing import NamedTuple

import numpy as np

from algorithms.core.arrays import Bools, Floats, Ints
from algorithms.core.compiled import inner_kernel, kernel, map_chunks
from algorithms.core.progress import report
from algorithms.space.distances import Distances
from algorithms.space.kdtree import (
    Tree,
    leaves_per_chunk,
    load_point,
    next_leaf,
    room_for_walks,
    scan,
    start_walk,
)
from algorithms.space.metric import FIRST, Metric, measure

_MIXED = -1
_SLOTS = 1024


class _Forest(NamedTuple):
    part: Ints  # for each point, the root of its part
    marks: Ints  # for each node, the part that holds all its points, or _MIXED
    partner: Ints  # for each point, its nearest in another part, or -1 if that is unknown
    reach: Floats  # the distance to that partner; without one, a lower bound on it
    bound: Floats  # for each part, its shortest known edge
    floors: Floats


def spanning_tree(distances: Distances, stage: str, floors: Floats | None = None) -> tuple[Ints, Floats]:
    """Edges as pairs of points, and their lengths, shortest first.

    No edge counts as shorter than the `floors` of its ends, which are as `kth_distances` gives them.
    """
    floors = np.zeros(len(distances)) if floors is None else floors
    grow = _prim if not distances.searchable else _through_distinct if distances.repeats else _boruvka
    edges, lengths = grow(distances, stage, floors)
    order = np.argsort(lengths)
    return edges[order], distances.expand(lengths[order])


def _through_distinct(distances: Distances, stage: str, floors: Floats) -> tuple[Ints, Floats]:
    """Each copy of a row hangs on the first."""
    assert distances.repeats
    (firsts, kinds), by_row = distances.repeats, np.zeros(len(floors))
    if floors.any():
        by_row[distances.tree.order] = floors
    distinct, copies = distances.among(firsts), np.delete(np.arange(len(kinds)), firsts)
    edges, lengths = _boruvka(distinct, stage, by_row[firsts][distinct.tree.order])
    hung = np.column_stack([firsts[kinds[copies]], copies])
    return np.concatenate([hung, firsts[edges]]), np.concatenate([by_row[copies], lengths])


def _prim(distances: Distances, stage: str, floors: Floats) -> tuple[Ints, Floats]:
    count = len(distances)
    reach, partner, joined = np.full(count, np.inf), np.zeros(count, np.int64), np.arange(count) == 0
    latest, size = 0, 1 + 2**23 // distances.columns.size
    for done in range(0, count - 1, size):
        report(stage, done / count)
        latest = _grow(
            distances.columns,
            distances.metric,
            floors,
            reach,
            partner,
            joined,
            latest,
            min(size, count - 1 - done),
        )
    return np.column_stack([np.arange(count), partner])[1:], reach[1:]


@kernel
def _grow(
    columns: Floats,
    metric: Metric,
    floors: Floats,
    reach: Floats,
    partner: Ints,
    joined: Bools,
    latest: int,
    rounds: int,
) -> int:
    """Join the nearest point to the tree, some times over. Returns the last that joined."""
    point, gaps = np.empty(len(columns)), np.empty(len(reach))
    for _ in range(rounds):
        load_point(columns, latest, point)
        measure(columns, metric, point, FIRST, len(gaps), gaps)
        nearest = -1
        for other in range(len(gaps)):
            if not joined[other]:
                gap = max(gaps[other], floors[other], floors[latest])
                if gap < reach[other]:
                    reach[other], partner[other] = gap, latest
                if nearest < 0 or reach[other] < reach[nearest]:
                    nearest = other
        latest, joined[nearest] = nearest, True
    return latest


def _boruvka(distances: Distances, stage: str, floors: Floats) -> tuple[Ints, Floats]:
    tree, manhattan, count = distances.tree, distances.manhattan, len(distances)
    marks = np.full(len(tree.spans), _MIXED)
    forest = _Forest(
        np.arange(count), marks, np.full(count, -1), floors.copy(), np.full(count, np.inf), floors
    )
    edges, lengths, found = np.empty((count - 1, 2), np.int64), np.empty(count - 1), 0
    while found < count - 1:
        report(stage, 1 - math.log(count - found) / math.log(count))
        map_chunks(partial(_search, tree, forest, manhattan), tree.first_leaf, leaves_per_chunk(tree))
        found = _join(forest, edges, lengths, found)
        _mark(tree.spans, forest)
    return tree.order[edges], lengths


@inner_kernel
def find_root(parents: Ints, at: int) -> int:
    while parents[at] != at:
        parents[at] = parents[parents[at]]
        at = parents[at]
    return at


@kernel
def _search(tree: Tree, forest: _Forest, manhattan: bool, start: int, stop: int) -> None:
    """Find a partner for each point that might hold its part's shortest edge."""
    columns, _, spans, boxes = tree
    part, marks, partner, reach, bound, floors = forest
    point, gaps, stack = room_for_walks(tree)
    # Bounds found on the way stay within this chunk, so that the result does not depend on timing.
    owners, bounds = np.full(_SLOTS, -1), np.empty(_SLOTS)
    for home in range(len(spans) // 2 + start, len(spans) // 2 + stop):
        for index in range(spans[home, 0], spans[home, 1]):
            own = part[index]
            slot = own & (_SLOTS - 1)
            best = bounds[slot] if owners[slot] == own else bound[own]
            if partner[index] >= 0 or reach[index] >= best:
                continue
            load_point(columns, index, point)
            depth = start_walk(home, stack)
            while best > reach[index]:
                leaf, depth = next_leaf(boxes, point, manhattan, best, marks, own, stack, depth)
                if not leaf:
                    break
                first = spans[leaf, 0]
                scan(columns, first, spans[leaf, 1], point, manhattan, gaps)
                for i in range(spans[leaf, 1] - first):
                    other = np.uint64(first + i)
                    if gaps[i] < best and part[other] != own and floors[other] < best:
                        best, partner[index] = max(gaps[i], floors[other], floors[index]), first + i
            reach[index], owners[slot], bounds[slot] = best, own, best


@kernel
def _join(forest: _Forest, edges: Ints, lengths: Floats, found: int) -> int:
    """Join each part along its shortest edge. Returns the number of edges so far."""
    part, _, partner, reach, bound, _ = forest
    holder = np.full(len(part), -1)
    for index in range(len(part)):
        own = part[index]
        if partner[index] >= 0 and (holder[own] < 0 or reach[index] < reach[holder[own]]):
            holder[own] = index
    for index in holder:
        if index >= 0:
            one, other = find_root(part, index), find_root(part, partner[index])
            if one != other:
                part[max(one, other)] = min(one, other)
                edges[found, 0], edges[found, 1], lengths[found] = index, partner[index], reach[index]
                found += 1
    for index in range(len(part)):
        part[index], bound[index] = part[part[index]], np.inf  # a root always comes before its points
    for index in range(len(part)):
        if partner[index] >= 0 and part[partner[index]] == part[index]:
            partner[index] = -1
        elif partner[index] >= 0:
            bound[part[index]] = min(bound[part[index]], reach[index])
    return found


@kernel
def _mark(spans: Ints, forest: _Forest) -> None:
    part, marks = forest.part, forest.marks
    for node in range(len(spans) - 1, 0, -1):
        if 2 * node < len(spans):
            marks[node] = marks[2 * node] if marks[2 * node] == marks[2 * node + 1] else _MIXED
            continue
        marks[node] = part[spans[node, 0]]
        for index in range(spans[node, 0], spans[node, 1]):
            if part[index] != marks[node]:
                marks[node] = _MIXED
                break
