"""Lloyd's assignment step, skipping the points that cannot have changed (Hamerly, 2010).

A point's margin is how much nearer its own centre is than any other. Each cluster keeps a running total, its
drift, of how far the centres' moves can have eaten into its points' margins. A point is looked at again only
once the drift passes its `due` value, so the labels are always those of a plain search. It is then
compared with its centre's neighbours, nearest first, until the rest are too far to matter (Elkan, 2003).
"""

import math
from functools import cached_property, partial
from typing import Any

import numpy as np

from algorithms.core.arrays import UNASSIGNED, Floats, Ints, Labels
from algorithms.core.compiled import even_share, inner_kernel, kernel, map_chunks
from algorithms.core.lanes import each, pick, summed, tally
from algorithms.methods.kmeans.assignment import Assignment, Changes, in_total
from algorithms.methods.kmeans.kernels import BLOCK, block_distances, block_nearest
from algorithms.methods.kmeans.products import nearest_by_products, squared_gap
from algorithms.space.kdtree import load_point
from algorithms.space.metric import FIRST

FEW_VALUES = 2**15  # in data up to this size, every pass looks at every point
_FEW_CENTRES = 40  # up to here, measuring them all in bulk is quickest
_NEIGHBOURS = 24
_WIDE = 32  # columns, from which products are quicker than differences
_NEAR, _BULK, _PRODUCTS = range(3)  # ways to find a point's centre
_NO_NEIGHBOURS = np.empty((0, 0), np.int64), np.empty((0, 0))
_DE_BRUIJN = 0x077CB531  # times a power of two, its top five bits tell which power
_BIT_PLACES = np.argsort([_DE_BRUIJN << place >> 27 & 31 for place in range(32)])
_ROUNDING = 1e-9  # margins shrink by this share, which is far more than any rounding error
_index: Any = np.uint64  # an unsigned index spares numba the check for a negative one


class BoundAssigner:
    """Holds the labels and margins from one Lloyd iteration to the next."""

    def __init__(self, columns: Floats) -> None:
        self.columns = columns
        self._labels: Labels = np.full(columns.shape[1], UNASSIGNED, np.int32)
        self._neighbours = np.empty((0, 0), np.int64)
        self._due = np.zeros(columns.shape[1])
        self._drift = np.empty(0)
        self._last: tuple[Floats, Assignment] | None = None
        self._measured_sse = 0.0

    @cached_property
    def _rows(self) -> Floats:
        return _as_rows(self.columns)

    def afresh(self) -> "BoundAssigner":
        """For another run on the same points, which then need not be copied again."""
        self._labels[:], self._last = UNASSIGNED, None
        return self

    def relabel(self, labels: Labels) -> None:
        self._labels[:], self._last = labels, None

    def assign(self, centres: Floats) -> Assignment:
        """`centres` are the means of the last assignment, if there was one."""
        if self._last and self.columns.size > FEW_VALUES:
            before, last = self._last
            squares = ((centres - before) ** 2).sum(axis=1)
            sse_before = last.sse - float(last.sizes @ squares)
            # After a steep fall, subtraction would have cancelled digits: measure afresh.
            if sse_before > self._measured_sse / 8:
                shifts = np.sqrt(squares) * (1 + _ROUNDING)
                *_, runner_up, largest = sorted([0.0, *shifts.tolist()])
                self._drift += shifts + np.where(shifts == largest, runner_up, largest)
                sums, sizes, _, fall, changed = self._pass(centres, fresh=False)
                return self._keep(
                    centres,
                    Assignment(last.sums + sums, last.sizes + sizes, sse_before - fall, sse_before, changed),
                )
        self._drift = np.zeros(len(centres))
        sums, sizes, self._measured_sse, fall, changed = self._pass(centres, fresh=True)
        return self._keep(
            centres, Assignment(sums, sizes, self._measured_sse, self._measured_sse + fall, changed)
        )

    def _keep(self, centres: Floats, found: Assignment) -> Assignment:
        self._last = centres, found
        return found

    def _pass(self, centres: Floats, fresh: bool) -> Changes:
        count, centres = len(self._labels), np.ascontiguousarray(centres)
        untried = self._labels[0] == UNASSIGNED
        if untried:
            self._labels[:] = 0
        if self.columns.size <= FEW_VALUES:
            work = partial(_assign_all, self.columns, centres, self._labels)
        else:
            # Searching neighbours needs a place to start, and among many dimensions rules out few.
            wide = len(self.columns) >= _WIDE
            near = not untried and len(centres) > (2 * _NEIGHBOURS if wide else _FEW_CENTRES)
            way = _NEAR if near else _PRODUCTS if wide else _BULK
            state = (
                *(self._list_neighbours(centres) if near else _NO_NEIGHBOURS),
                self._labels,
                self._due,
                self._drift,
            )
            work = partial(_reassign, self._rows, centres, *state, fresh, way)
        most = max(BLOCK, min(2**26 // centres.size, 2**18))  # a few milliseconds of work
        sums, sizes, sse, fall, changed = in_total(work, count, even_share(count, most, centres.size))
        return sums, sizes, sse, fall, count if untried else changed

    def _list_neighbours(self, centres: Floats) -> tuple[Ints, Floats]:
        k, most = len(centres), min(len(centres) - 1, _NEIGHBOURS)
        if self._neighbours.shape != (k, most):
            self._neighbours = (np.arange(k)[:, None] + 1 + np.arange(most)) % k
        gaps = np.empty((k, most))
        work = partial(_list_neighbours, np.ascontiguousarray(centres.T), self._neighbours, gaps)
        map_chunks(work, k, max(1, 2**18 // centres.size))
        return self._neighbours, gaps


@kernel
def _assign_all(columns: Floats, centres: Floats, labels: Labels, start: int, stop: int) -> Changes:
    sums, sizes, scratch = (
        np.zeros(centres.shape),
        np.zeros(len(centres), np.int64),
        np.empty((4, stop - start)),
    )
    found, best, second, before = (
        np.empty(stop - start),
        np.empty(stop - start),
        scratch[0].copy(),
        scratch[0],
    )
    block_nearest(columns, start, stop - start, centres, found, best, second, scratch)
    old, new, before[:] = labels[start:stop], found.astype(np.int32), 0.0
    for j in range(len(columns)):
        values = columns[j, start:stop]
        for i in each(len(new)):
            tally(sums[:, j], new[i], values[i])
            before[i] += (values[i] - centres[old[i], j]) ** 2
    sse, fall, changed = 0.0, 0.0, 0
    for i in each(len(new)):
        tally(sizes, new[i], 1)
        sse += summed(best[i])
        fall += summed(pick((old[i] != new[i]) & (before[i] > best[i]), before[i] - best[i], 0.0))
        changed += int(summed(old[i] != new[i]))
        old[i] = new[i]
    return sums, sizes, sse, fall, changed


@kernel
def _reassign(
    rows: Floats,
    centres: Floats,
    neighbours: Ints,
    gaps: Floats,
    labels: Labels,
    due: Floats,
    drift: Floats,
    fresh: bool,
    way: int,
    start: int,
    stop: int,
) -> Changes:
    """If `fresh`, the sums, sizes and SSE are totals; otherwise the sums and sizes are differences."""
    sums, sizes, points = np.zeros(centres.shape), np.zeros(len(centres), np.int64), np.empty(BLOCK, np.int64)
    block, scratch = np.empty((rows.shape[1] * (way == _BULK), BLOCK)), np.empty((4, BLOCK))
    norms = (centres * centres).sum(axis=1) if way == _PRODUCTS else np.empty(0)
    found, best, margins = np.empty(BLOCK), np.empty(BLOCK), np.empty(BLOCK)
    sse, fall, changed = 0.0, 0.0, 0
    while start < stop:
        count, start = _list_due(labels, due, drift, fresh, start, stop, points)
        if way == _BULK:
            for j in range(rows.shape[1]):
                for i in range(count):
                    block[j, i] = rows[_index(points[i]), j]
            block_nearest(block, FIRST, count, centres, found, best, margins, scratch)
        elif way == _PRODUCTS:
            nearest_by_products(rows, points[:count], centres, norms, found, best, margins)
        else:
            for i in range(count):
                point = _index(points[i])
                found[i], best[i], margins[i] = _search(
                    rows, point, centres, _index(labels[point]), neighbours, gaps
                )
        for i in range(count):  # so far, each is a bound on the second least squared distance
            margins[i] = math.sqrt(margins[i]) * (1 - _ROUNDING) - math.sqrt(best[i])
        for i in range(count if way != _BULK else 0):
            if margins[i] <= 0:
                found[i], best[i] = _break_tie(rows[points[i]], centres)
        for i in range(count):
            point, new = _index(points[i]), _index(np.int64(found[i]))
            old, sse = _index(labels[point]), sse + best[i]
            due[point] = margins[i] + drift[new] * (1 - _ROUNDING)
            if old != new:
                labels[point], changed = new, changed + 1
                fall += max(squared_gap(rows, point, centres, old) - best[i], 0.0)
                if not fresh:
                    sizes[old] -= 1
                    for j in range(rows.shape[1]):
                        sums[old, j] -= rows[point, j]
            if fresh or old != new:
                sizes[new] += 1
                for j in range(rows.shape[1]):
                    sums[new, j] += rows[point, j]
    return sums, sizes, sse, fall, changed


@inner_kernel
def _list_due(
    labels: Labels, due: Floats, drift: Floats, fresh: bool, start: int, stop: int, out: Ints
) -> tuple[int, int]:
    """Up to a block of points that need looking at. Returns how many, and where to go on from."""
    count = 0
    while start < stop and count <= BLOCK - 32:
        # A mask of 32 points needs no branch and no store for those that are not due.
        size, mask = min(32, stop - start), 0
        for i in range(size):
            point = _index(start + i)
            mask |= int(fresh | (due[point] <= drift[_index(labels[point])])) << i
        while mask:
            lowest = mask & -mask
            out[_index(count)] = start + _BIT_PLACES[_index(lowest * _DE_BRUIJN >> 27 & 31)]
            count, mask = count + 1, mask ^ lowest
        start += size
    return count, start


@inner_kernel
def _search(
    rows: Floats, point: int, centres: Floats, own: int, neighbours: Ints, gaps: Floats
) -> tuple[int, float, float]:
    """The nearest centre, its squared distance, and a lower bound on the second least."""
    before = squared_gap(rows, point, centres, own)
    nearest, best, second, reach = own, before, np.inf, math.sqrt(before)
    # Where distances are dear, a loose bound on the second nearest is the better bargain.
    enough = 1.5 * before if rows.shape[1] > 8 else np.inf
    settled = neighbours.shape[1] == len(centres) - 1
    for i in range(neighbours.shape[1]):
        least = max(gaps[own, i] - reach, 0.0) ** 2
        if least >= second or least > enough:
            second, settled = min(second, least), True
            break
        other = _index(neighbours[own, i])
        gap = squared_gap(rows, point, centres, other)
        nearest = other if gap < best else nearest
        best, second = min(best, gap), min(second, max(best, gap))
    if not settled:
        best = second = np.inf
        for other in range(_index(len(centres))):
            gap = squared_gap(rows, point, centres, other)
            nearest = other if gap < best else nearest
            best, second = min(best, gap), min(second, max(best, gap))
    return nearest, best, second


@kernel
def _break_tie(row: Floats, centres: Floats) -> tuple[int, float]:
    """In exactly the arithmetic of the plain search."""
    best, nearest, gap = np.inf, 0, np.empty(1)
    for centre in range(len(centres)):
        block_distances(row.reshape(-1, 1), FIRST, len(gap), centres[centre], gap)
        if gap[0] < best:
            best, nearest = gap[0], centre
    return nearest, best


@kernel
def _list_neighbours(columns: Floats, neighbours: Ints, gaps: Floats, start: int, stop: int) -> None:
    """Each centre's nearest others, in order. None is farther than the farthest that it had before."""
    last, squares, centre = gaps.shape[1] - 1, np.empty(columns.shape[1]), np.empty(len(columns))
    for own in range(start, stop):
        load_point(columns, own, centre)
        block_distances(columns, FIRST, len(squares), centre, squares)
        limit, gaps[own], squares[own] = 0.0, np.inf, np.inf
        for other in neighbours[own]:
            limit = max(limit, squares[other])
        for other in range(len(squares)):
            gap, at = squares[other], last
            if gap <= limit and gap < gaps[own, last]:
                while at and gaps[own, at - 1] > gap:
                    gaps[own, at], neighbours[own, at] = gaps[own, at - 1], neighbours[own, at - 1]
                    at -= 1
                gaps[own, at], neighbours[own, at] = gap, other
        for at in range(last + 1):
            gaps[own, at] = math.sqrt(gaps[own, at])


def _as_rows(columns: Floats) -> Floats:
    rows = np.empty(columns.shape[::-1])
    map_chunks(partial(_transpose, columns, rows), len(rows), 1 + 2**19 // len(columns))
    return rows


@kernel
def _transpose(columns: Floats, rows: Floats, start: int, stop: int) -> None:
    """In tiles that stay in the cache, which numpy's copy does not."""
    for first in range(start, stop, 64):
        for band in range(0, len(columns), 8):
            for i in range(_index(first), _index(min(first + 64, stop))):
                for j in range(_index(band), _index(min(band + 8, len(columns)))):
                    rows[i, j] = columns[j, i]
