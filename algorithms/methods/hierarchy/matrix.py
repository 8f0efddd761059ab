"""Linkages that need every distance: the nearest-neighbour chain (Murtagh, 1983) on a distance matrix."""

from functools import partial

import numpy as np

from algorithms.core.arrays import Floats, Ints
from algorithms.core.compiled import inner_kernel, kernel, map_chunks
from algorithms.core.progress import report
from algorithms.core.text import tr
from algorithms.space.distances import Distances
from algorithms.space.kdtree import load_point
from algorithms.space.metric import Metric, measure

MAX_ROWS = 25_000
_COMPLETE, _AVERAGE, _WARD = range(3)
_WORK_PER_CALL = 2_000_000


def matrix_bytes(count: int) -> int:
    return 4 * count * (count - 1)


def link_by_matrix(distances: Distances, linkage: str, stage: str) -> tuple[Ints, Floats]:
    """A point from each side of each merge, and the heights, lowest first."""
    columns, count, rule = distances.columns, len(distances), ("complete", "average", "ward").index(linkage)
    matrix = np.empty(matrix_bytes(count) // 8)
    fill = partial(_fill, columns, distances.metric, matrix)
    map_chunks(fill, count, max(1, 2**22 // columns.size), tr("Measuring every pair…"))
    pairs, heights = np.empty((count - 1, 2), np.int64), np.empty(count - 1)
    alive, sizes, chain = np.arange(count), np.ones(count), np.empty(count + 1, np.int64)
    done = length = 0
    while done < count - 1:
        report(stage, 1 - (1 - done / count) ** 2)
        done, length = _follow_chain(matrix, rule, alive, sizes, chain, length, pairs, heights, done)
    order = np.argsort(heights, kind="stable")
    return pairs[order], heights[order]


@inner_kernel
def _cell(count: int, one: int, other: int) -> int:
    low, high = min(one, other), max(one, other)
    return low * (2 * count - low - 3) // 2 + high - 1


@kernel
def _fill(columns: Floats, metric: Metric, matrix: Floats, start: int, stop: int) -> None:
    count, point = columns.shape[1], np.empty(len(columns))
    for row in range(start, min(stop, count - 1)):
        out = matrix[_cell(count, row, row + 1) : _cell(count, row, count - 1) + 1]
        load_point(columns, row, point)
        measure(columns, metric, point, row + 1, count, out)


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
        sizes[kept] += sizes[gone]
        share, place = sizes[gone] / sizes[kept], 0
        for other in alive[:left]:
            if other != kept and other != gone:
                old, new = matrix[_cell(count, kept, other)], matrix[_cell(count, gone, other)]
                if rule == _WARD:  # Lance and Williams's update
                    third = sizes[other] / sizes[kept]
                    squares = (1 - share + third) * old**2 + (share + third) * new**2 - third * best**2
                    merged = np.sqrt(max(squares / (1 + third), 0.0))
                else:
                    merged = old + (new - old) * share if rule == _AVERAGE else max(old, new)
                matrix[_cell(count, kept, other)] = merged
            alive[place] = other
            place += other != gone
        done, length = done + 1, length - 2
    return done, length
