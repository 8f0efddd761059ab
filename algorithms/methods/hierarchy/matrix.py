"""Linkages that need every distance, which are kept as the upper triangle of a matrix, row by row.

Two clusters that are each other's nearest can merge, whatever merges elsewhere. The nearest-neighbour chain
(Murtagh, 1983) finds such pairs one by one, but reads the matrix by columns, which is slow once it outgrows
the cache. So a large matrix first shrinks in rounds, each of which merges all such pairs in one sweep.
"""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from algorithms.core.arrays import Floats, Ints
from algorithms.core.compiled import inner_kernel, kernel, map_chunks
from algorithms.core.progress import report
from algorithms.core.text import tr
from algorithms.space.distances import MANY_POINTS, Distances
from algorithms.space.kdtree import load_point
from algorithms.space.metric import Metric, measure

MAX_ROWS = 25_000
_COMPLETE, _AVERAGE, _WARD = range(3)
_WORK_PER_CALL = 2_000_000
_WORTH_A_SWEEP = 1 / 50  # merges for each cluster


def matrix_bytes(count: int) -> int:
    return 4 * count * (count - 1)


def link_by_matrix(distances: Distances, linkage: str, stage: str) -> tuple[Ints, Floats]:
    """A point from each side of each merge, and the heights, lowest first."""
    columns, count, rule = distances.columns, len(distances), ("complete", "average", "ward").index(linkage)
    matrix = np.empty(matrix_bytes(count) // 8)
    fill = partial(_fill, columns, distances.metric, matrix)
    map_chunks(fill, count, max(1, 2**22 // columns.size), tr("Measuring every pair…"))
    points, sizes, merges = np.arange(count), np.ones(count), []
    while len(points) > MANY_POINTS:
        report(stage, 1 - (len(points) / count) ** 2)
        partners, gaps = _mutual_pairs(matrix, len(points))
        heads = np.flatnonzero(partners >= np.arange(len(points)))
        merging = heads[partners[heads] != heads]
        if len(merging) < _WORTH_A_SWEEP * len(points):
            break
        merges.append((np.column_stack([points[merging], points[partners[merging]]]), gaps[merging]))
        _in_turn(partial(_shrink, matrix, rule, heads, partners, gaps, sizes), len(heads))
        sizes[merging] += sizes[partners[merging]]
        points, sizes = points[heads], sizes[heads]
    left = len(points)
    pairs, heights = np.empty((left - 1, 2), np.int64), np.empty(left - 1)
    alive, chain, done, length = np.arange(left), np.empty(left + 1, np.int64), 0, 0
    while done < left - 1:
        report(stage, 1 - ((left - done) / count) ** 2)
        done, length = _follow_chain(matrix, rule, alive, sizes, chain, length, pairs, heights, done)
    pairs, heights = (np.concatenate(part) for part in zip(*merges, (points[pairs], heights), strict=True))
    order = np.argsort(heights, kind="stable")
    return pairs[order], heights[order]


def _in_turn(sweep: Callable[[int, int], None], count: int) -> None:
    size = 1 + _WORK_PER_CALL // count
    for start in range(0, count, size):
        report()
        sweep(start, min(start + size, count))


def _mutual_pairs(matrix: Floats, count: int) -> tuple[Ints, Floats]:
    """Each cluster's partner, or itself, and the distance to it. Ties are left for the chain to break."""
    nearest, gaps, own = np.zeros(count, np.int64), np.full((2, count), np.inf), np.arange(count)
    _in_turn(partial(_find_nearest, matrix, nearest, *gaps), count)
    is_clear = gaps[0] < gaps[1]
    return np.where((nearest[nearest] == own) & is_clear & is_clear[nearest], nearest, own), gaps[0]


@inner_kernel
def _cell(count: int, one: int, other: int) -> int:
    low, high = min(one, other), max(one, other)
    return (low * (2 * count - low - 3) >> 1) + high - 1


@kernel
def _fill(columns: Floats, metric: Metric, matrix: Floats, start: int, stop: int) -> None:
    count, point = columns.shape[1], np.empty(len(columns))
    for row in range(start, min(stop, count - 1)):
        out = matrix[_cell(count, row, row + 1) : _cell(count, row, count - 1) + 1]
        load_point(columns, row, point)
        measure(columns, metric, point, row + 1, count, out)


@inner_kernel
def _updated(rule: int, old: float, new: float, gap: float, kept: float, gone: float, other: float) -> float:
    """Lance and Williams's distance to a merged cluster, from those to its parts, their gap and sizes."""
    share = gone / (kept + gone)
    if rule != _WARD:
        return old + (new - old) * share if rule == _AVERAGE else max(old, new)
    third = other / (kept + gone)
    squares = (1 - share + third) * old**2 + (share + third) * new**2 - third * gap**2
    return math.sqrt(max(squares / (1 + third), 0.0))


@kernel
def _find_nearest(matrix: Floats, nearest: Ints, best: Floats, second: Floats, start: int, stop: int) -> None:
    count = len(nearest)
    for row in range(start, stop):
        cells, limits, limit = matrix[_cell(count, row, row + 1) :], second[row + 1 :], second[row]
        for i in range(len(limits)):
            gap = cells[i]
            if gap < limit or gap < limits[i]:
                for one, other in ((row, row + 1 + i), (row + 1 + i, row)):
                    nearest[one] = other if gap < best[one] else nearest[one]
                    best[one], second[one] = min(best[one], gap), min(second[one], max(best[one], gap))
                limit = second[row]


@kernel
def _shrink(
    matrix: Floats, rule: int, heads: Ints, partners: Ints, gaps: Floats, sizes: Floats, start: int, stop: int
) -> None:
    """Merge each head with its partner, in place: no new row reaches an old one that is still needed."""
    count, row, to_gone = len(partners), np.empty(len(partners)), np.empty(len(partners))
    merging = np.flatnonzero(partners[heads] != heads)
    for new in range(start, stop):
        kept, gone = heads[new], partners[heads[new]]
        size, cells, later = sizes[kept], matrix[_cell(count, kept, kept + 1) :], row[kept + 1 :]
        if gone == kept:
            for i in range(len(later)):
                later[i] = cells[i]
        else:
            for other in range(kept + 1, count):  # alone in its loop, so that the cache's misses overlap
                to_gone[np.uint64(other - kept - 1)] = matrix[np.uint64(_cell(count, gone, other))]
            gap, added, thirds = gaps[kept], sizes[gone], sizes[kept + 1 :]
            for i in range(len(later)):
                later[i] = _updated(rule, cells[i], to_gone[i], gap, size, added, thirds[i])
            size += added
        for place in merging[np.searchsorted(merging, new + 1) :]:
            one, two = np.uint64(heads[place]), np.uint64(partners[heads[place]])
            row[one] = _updated(rule, row[one], row[two], gaps[one], sizes[one], sizes[two], size)
        out, others = matrix[_cell(len(heads), new, new + 1) :], heads[new + 1 :]
        for i in range(len(others)):
            out[i] = row[np.uint64(others[i])]


@kernel
def _follow_chain(
    matrix: Floats,
    rule: int,
    alive: Ints,
    sizes: Floats,
    chain: Ints,
    length: int,
    pairs: Ints,
    heights: Floats,
    done: int,
) -> tuple[int, int]:
    """Go on for a short while. Returns the merges done, and the length of the chain."""
    count, spent = len(alive), 0
    while done < count - 1 and spent < _WORK_PER_CALL:
        left = count - done
        spent += left
        if not length:
            chain[0], length = alive[0], 1
        top = chain[length - 1]
        # The previous link wins ties, or the chain could run in a circle.
        nearest = chain[length - 2] if length > 1 else -1
        best = matrix[_cell(count, top, nearest)] if length > 1 else np.inf
        for other in alive[:left]:
            if other != top and matrix[_cell(count, top, other)] < best:
                best, nearest = matrix[_cell(count, top, other)], other
        if length == 1 or nearest != chain[length - 2]:
            chain[length], length = nearest, length + 1
            continue
        kept, gone = min(top, nearest), max(top, nearest)
        pairs[done, 0], pairs[done, 1], heights[done] = kept, gone, best
        place = 0
        for other in alive[:left]:
            if other != kept and other != gone:
                old, new = matrix[_cell(count, kept, other)], matrix[_cell(count, gone, other)]
                merged = _updated(rule, old, new, best, sizes[kept], sizes[gone], sizes[other])
                matrix[_cell(count, kept, other)] = merged
            alive[place] = other
            place += other != gone
        sizes[kept] += sizes[gone]
        done, length = done + 1, length - 2
    return done, length
