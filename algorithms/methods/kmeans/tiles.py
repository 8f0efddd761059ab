"""Lloyd's assignment step for many points in few dimensions, a tile of neighbouring points at a time.

Only the centres that are almost as near to a tile's middle as the nearest can win any of its points (Kanungo
et al., 2002). Most tiles have one such centre, which takes them whole, so the labels are always those of a
plain search.
"""

import math
from functools import partial
from typing import NamedTuple

import numpy as np

from algorithms.core.arrays import UNASSIGNED, Floats, Ints, Labels
from algorithms.core.compiled import even_share, inner_kernel, inner_summing_kernel, kernel, map_chunks
from algorithms.core.lanes import pick
from algorithms.methods.kmeans.assignment import Assignment, Changes, in_total
from algorithms.methods.kmeans.kernels import BLOCK, block_distances, block_nearest, dot
from algorithms.methods.kmeans.products import squared_gap
from algorithms.space.kdtree import load_point
from algorithms.space.metric import FIRST

_SIZE = 64  # points in a tile
_CELL_BITS = 16
_MIXED = UNASSIGNED - 1
_ROUNDING = 1e-9


class Tiles(NamedTuple):
    columns: Floats  # the points, tile by tile
    order: Labels  # the original index of each
    middles: Floats  # as columns
    sums: Floats  # as rows
    scatters: Floats  # the SSE about the middle
    radii: Floats


class TileAssigner:
    def __init__(self, columns: Floats) -> None:
        self.columns, count = columns, columns.shape[1]
        tiles, dimensions = -(-count // _SIZE), len(columns)
        shapes = (dimensions, tiles), (tiles, dimensions), tiles, tiles
        self._tiles = Tiles(np.empty(columns.shape), _along_a_curve(columns), *map(np.empty, shapes))
        map_chunks(partial(_lay, columns, self._tiles), tiles, 2**12)
        self._owners, self._labels = np.full(tiles, UNASSIGNED, np.int32), np.empty(count, np.int32)

    def afresh(self) -> "TileAssigner":
        self._owners[:] = UNASSIGNED
        return self

    def relabel(self, labels: Labels) -> None:
        self._labels[:], self._owners[:] = labels[self._tiles.order], _MIXED

    def assign(self, centres: Floats) -> Assignment:
        work = partial(_assign, self._tiles, np.ascontiguousarray(centres), self._owners, self._labels)
        count = len(self._owners)
        sums, sizes, sse, fall, changed = in_total(
            work, count, even_share(count, 2**24 // centres.size, 64 * centres.size)
        )
        return Assignment(sums, sizes, sse, sse + fall, changed)


def _along_a_curve(columns: Floats) -> Labels:
    """The points in the order of a Hilbert curve through a grid that ignores the farthest of them."""
    some = columns[:, :: 1 + columns.shape[1] // 4096]
    low, high = np.quantile(some, (0.001, 0.999), axis=1)
    side = 1 << _CELL_BITS // len(columns)
    cells = np.empty(columns.shape[1], np.int32)
    scales = side / np.where(high - low > 1e-300, high - low, np.inf)
    map_chunks(partial(_find_cells, columns, low, scales, side, cells), len(cells), 2**18)
    return _sorted_by(cells, _curve(side, len(columns)))


def _curve(side: int, dimensions: int) -> Ints:
    """The cells of a line or a square, so that each lies beside the one before."""
    if dimensions == 1:
        return np.arange(side)
    x = y = np.zeros(1, np.int64)
    while (half := math.isqrt(len(x))) < side:
        x, y = (
            np.concatenate([y, x, x + half, 2 * half - 1 - y]),
            np.concatenate([x, y + half, y + half, half - 1 - x]),
        )
    return x * side + y


@kernel
def _find_cells(
    columns: Floats, low: Floats, scales: Floats, side: int, cells: Labels, start: int, stop: int
) -> None:
    out = cells[start:stop]
    out[:] = 0
    for j in range(len(columns)):
        values, least, scale = columns[j, start:stop], low[j], scales[j]
        for i in range(len(out)):
            out[i] = out[i] * side + np.int32(min(max((values[i] - least) * scale, 0.0), side - 1.0))


@kernel
def _sorted_by(cells: Labels, curve: Ints) -> Labels:
    places, order, total = np.zeros(len(curve), np.uint32), np.empty(len(cells), np.int32), 0
    for cell in cells.view(np.uint32):
        places[cell] += 1
    for cell in curve:
        places[cell], total = total, total + places[cell]
    for point, cell in enumerate(cells.view(np.uint32)):
        order[places[cell]] = point
        places[cell] += 1
    return order


@kernel
def _lay(columns: Floats, tiles: Tiles, start: int, stop: int) -> None:
    points, squares, middle = (
        tiles.order[start * _SIZE : stop * _SIZE],
        np.empty(_SIZE),
        np.empty(len(columns)),
    )
    for j in range(len(columns)):
        out, values = tiles.columns[j, start * _SIZE :], columns[j]
        for i in range(len(points)):
            out[i] = values[np.uint32(points[i])]
    for tile in range(start, stop):
        size = min(_SIZE, columns.shape[1] - tile * _SIZE)
        for j in range(len(columns)):
            tiles.sums[tile, j] = tiles.columns[j, tile * _SIZE : tile * _SIZE + size].sum()
            tiles.middles[j, tile] = middle[j] = tiles.sums[tile, j] / size
        block_distances(tiles.columns, tile * _SIZE, size, middle, squares)
        tiles.scatters[tile], tiles.radii[tile] = squares[:size].sum(), math.sqrt(squares[:size].max())


@kernel
def _assign(tiles: Tiles, centres: Floats, owners: Labels, labels: Labels, start: int, stop: int) -> Changes:
    """`labels` are kept only for the points of mixed tiles."""
    columns, _, middles, tile_sums, scatters, radii = tiles
    sums, sizes, scratch = np.zeros(centres.shape), np.zeros(len(centres), np.int64), np.empty((4, BLOCK))
    nearest, best, second = np.empty(BLOCK), np.empty(BLOCK), np.empty(BLOCK)
    middle, gaps, by_column = np.empty(len(columns)), np.empty(len(centres)), centres.T.copy()
    ones, found, least, squares = np.ones(_SIZE), np.empty(_SIZE), np.empty(_SIZE), np.empty(_SIZE)
    rivals, sse, fall, changed = np.empty(len(centres), np.int64), 0.0, 0.0, 0
    for block in range(start, stop, BLOCK):
        count = min(BLOCK, stop - block)
        block_nearest(middles, block, count, centres, nearest, best, second, scratch)
        for at in range(count):
            tile = np.uint64(block + at)
            first, own, owner = (block + at) * _SIZE, int(nearest[at]), int(owners[tile])
            size = min(_SIZE, len(labels) - first)
            rivals[0], contenders = own, 1
            if second[at] <= ((math.sqrt(best[at]) + 2 * radii[tile]) * (1 + _ROUNDING)) ** 2:
                load_point(middles, block + at, middle)
                block_distances(by_column, FIRST, len(gaps), middle, gaps)
                contenders = _list_rivals(centres, own, gaps, radii[tile], rivals)
            is_whole = contenders == 1
            if is_whole and owner in (own, UNASSIGNED):
                for j in range(len(columns)):
                    sums[own, j] += tile_sums[tile, j]
                sizes[own], sse, owners[tile] = sizes[own] + size, sse + scatters[tile] + size * best[at], own
                changed += size * (owner != own)
                continue
            for i in range(size):
                least[i] = np.inf
            for centre in rivals[:contenders]:
                block_distances(columns, first, size, centres[centre], squares)
                for i in range(size):
                    found[i] = pick(squares[i] < least[i], float(centre), found[i])
                    least[i] = pick(squares[i] < least[i], squares[i], least[i])
            old = labels[first : first + size]
            if owner != _MIXED:
                old[:] = owner
            moved = size - _count_equal(old, found)
            for i in range(size if moved else 0):
                if old[i] != found[i] and owner != UNASSIGNED:
                    fall += max(squared_gap(columns.T, first + i, centres, old[i]) - least[i], 0.0)
                old[i] = np.int32(found[i])
            for centre in rivals[:contenders]:
                sizes[centre] += np.int64(_sum_where(ones[:size], found, centre))
                for j in range(len(columns)):
                    sums[centre, j] += _sum_where(columns[j, first : first + size], found, centre)
            sse, changed = sse + dot(ones[:size], least), changed + moved
            owners[tile] = own if is_whole else _MIXED
    return sums, sizes, sse, fall, changed


@inner_kernel
def _count_equal(labels: Labels, found: Floats) -> int:
    count = 0
    for i in range(len(labels)):
        count += labels[i] == found[i]
    return count


@inner_summing_kernel
def _sum_where(values: Floats, found: Floats, centre: int) -> float:
    total = 0.0
    for i in range(len(values)):
        total += values[i] * (found[i] == centre)
    return total


@inner_kernel
def _list_rivals(centres: Floats, own: int, squares: Floats, radius: float, out: Ints) -> int:
    """The centres whose border with `own` passes within `radius` of a spot. `squares` are from that spot."""
    count, reach = 0, ((math.sqrt(squares[own]) + 2 * radius) * (1 + _ROUNDING)) ** 2
    for other in range(len(centres)):
        if squares[other] <= reach:
            span = 2 * radius * math.sqrt(squared_gap(centres, own, centres, other))
            out[count] = other
            count += squares[other] - squares[own] <= span + _ROUNDING * reach
    return count
