"""DBSCAN itself: mark the core points, spread each cluster through them, and attach the border."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from algorithms.core.arrays import NOISE, Bools, Floats, Ints, Labels
from algorithms.core.compiled import inner_kernel, kernel, map_chunks
from algorithms.core.progress import report
from algorithms.core.text import tr
from algorithms.methods.dbscan.cells import GRID_DIMENSIONS, Cells, cells_near, is_tight, make_cells
from algorithms.methods.dbscan.pairwise import scan_every_pair
from algorithms.space.distances import Distances
from algorithms.space.distinct import copy_numbers
from algorithms.space.kdtree import LEAF, box_distance, leaves_per_chunk, load_point, scan

HOP_BY_HOP = 5_000  # above this many points a wave takes in whole cells, which is far quicker
_MOST_NEAR_IN_GRID = 512  # about 300 cells can touch one, with Manhattan distance in three columns
_WORK_PER_CALL = 20_000_000


@dataclass(frozen=True, eq=False)
class Scan:
    labels: Labels
    core: Bools
    waves: Labels  # the wave that reached each point, counted through all the clusters; -1 for noise


class _Spread(NamedTuple):
    """Arrays by point are in the cells' order."""

    core: Bools
    labels: Labels
    waves: Labels
    waiting: Ints  # by cell: its core points that no cluster has reached
    queue: Labels  # the points in the order they were reached
    cell: Labels  # by point
    seeds: Labels  # the points in the order of the rows
    counters: Ints  # the queue's head and tail, the next seed, the latest cluster, and the latest wave


def dbscan(distances: Distances, eps: float, min_points: int) -> Scan:
    report(tr("Finding neighbours…"))
    if not distances.for_linking.searchable:
        return Scan(*scan_every_pair(distances, eps, min_points))
    if distances.repeats and len(distances.columns) > GRID_DIMENSIONS:
        firsts, kinds = distances.repeats
        kept = np.flatnonzero(copy_numbers(kinds) < min_points)  # further copies change nothing
        found, like = _scan(distances.among(kept), eps, min_points), np.searchsorted(kept, firsts)[kinds]
        return Scan(found.labels[like], found.core[like], found.waves[like])
    return _scan(distances, eps, min_points)


def _scan(distances: Distances, eps: float, min_points: int) -> Scan:
    cells = make_cells(distances, distances.reduce(eps))
    count, total = len(distances), len(cells.spans) - cells.first
    queue, cell, seeds = np.empty((3, count), np.int32)
    spread = _Spread(
        np.zeros(count, bool),
        np.full(count, NOISE, np.int32),
        np.full(count, -1, np.int32),
        np.zeros(len(cells.spans), np.int64),
        queue,
        cell,
        seeds,
        np.array([0, 0, 0, -1, -1]),
    )
    chunk = max(1, total * 2**15 // count) if len(cells.keys) else leaves_per_chunk(distances.tree)
    everywhere = np.ones(len(cells.spans), np.int64)
    map_chunks(
        partial(_mark_cores, cells, spread, everywhere, min_points), total, chunk, tr("Finding neighbours…")
    )
    cores = spread.waiting.copy()
    while not _spread(cells, spread, count > HOP_BY_HOP):
        report(tr("Spreading the clusters…"), spread.counters[0] / cores.sum())
    found = Scan(np.empty(count, np.int32), np.empty(count, bool), np.empty(count, np.int32))
    map_chunks(
        partial(_attach_border, cells, spread, cores, found.labels, found.core, found.waves), total, chunk
    )
    return found


@kernel
def _scratch(cells: Cells) -> tuple[Ints, Floats, Floats]:
    """Room for a cell's neighbours, for one point, and for a block of distances."""
    near = np.empty(max(cells.first, _MOST_NEAR_IN_GRID), np.int64)
    return near, np.empty(len(cells.columns)), np.empty(LEAF)


@kernel
def _mark_cores(
    cells: Cells, spread: _Spread, everywhere: Ints, min_points: int, start: int, stop: int
) -> None:
    near, point, gaps = _scratch(cells)
    for cell in range(cells.first + start, cells.first + stop):
        begin, end = cells.spans[cell, 0], cells.spans[cell, 1]
        crowded = end - begin >= min_points and is_tight(cells, cell)
        nearby = 0 if crowded else cells_near(cells, cell, everywhere, near)
        for index in range(begin, end):
            spread.cell[index], spread.seeds[cells.order[index]] = cell, index
            if crowded or _has_neighbours(cells, index, min_points, near, nearby, point, gaps):
                spread.core[index] = True
                spread.waiting[cell] += 1


@inner_kernel
def _has_neighbours(
    cells: Cells, index: int, needed: int, near: Ints, nearby: int, point: Floats, gaps: Floats
) -> bool:
    load_point(cells.columns, index, point)
    for other in near[:nearby]:
        if box_distance(cells.boxes, other, point, cells.manhattan) > cells.limit:
            continue
        for first in range(cells.spans[other, 0], cells.spans[other, 1], LEAF):
            size = min(LEAF, cells.spans[other, 1] - first)
            scan(cells.columns, first, first + size, point, cells.manhattan, gaps)
            for i in range(size):
                needed -= gaps[i] <= cells.limit
            if needed <= 0:
                return True
    return False


@kernel
def _spread(cells: Cells, spread: _Spread, whole_cells: bool) -> bool:
    """Breadth first from each unreached core point in row order, for a short while. Returns whether done."""
    near, point, gaps = _scratch(cells)
    queue, labels, waves = spread.queue, spread.labels, spread.waves
    head, tail, row, cluster, wave = spread.counters
    spent = 0
    while spent < _WORK_PER_CALL:
        if head == tail:
            while row < len(labels) and (
                labels[spread.seeds[row]] >= 0 or not spread.core[spread.seeds[row]]
            ):
                row += 1
            if row == len(labels):
                return True
            cluster, seed = cluster + 1, spread.seeds[row]
            # One wave number is left free after each cluster, for its last border points.
            wave += 2 if cluster else 1
            tail = _reach(spread, seed, cluster, wave, tail)
        cell, wave, end = spread.cell[queue[head]], waves[queue[head]], head
        while end < tail and spread.cell[queue[end]] == cell and waves[queue[end]] == wave:
            end += 1
        spent += 1000 + cells.first * len(point)
        for other in near[: cells_near(cells, cell, spread.waiting, near)]:
            begin, stop, at_once = (
                cells.spans[other, 0],
                cells.spans[other, 1],
                whole_cells and is_tight(cells, other),
            )
            for index in queue[head:end]:
                load_point(cells.columns, index, point)
                if box_distance(cells.boxes, other, point, cells.manhattan) <= cells.limit:
                    spent += (stop - begin) * len(point)
                    tail = _reach_from(
                        cells, spread, point, begin, stop, at_once, cluster, wave + 1, tail, gaps
                    )
                    if not spread.waiting[other]:
                        break
        head = end
    spread.counters[0], spread.counters[1], spread.counters[2] = head, tail, row
    spread.counters[3], spread.counters[4] = cluster, wave
    return False


@inner_kernel
def _reach(spread: _Spread, index: int, cluster: int, wave: int, tail: int) -> int:
    spread.labels[index], spread.waves[index], spread.queue[tail] = cluster, wave, index
    spread.waiting[spread.cell[index]] -= 1
    return tail + 1


@inner_kernel
def _reach_from(
    cells: Cells,
    spread: _Spread,
    point: Floats,
    begin: int,
    end: int,
    at_once: bool,
    cluster: int,
    wave: int,
    tail: int,
    gaps: Floats,
) -> int:
    """Queue a cell's waiting core points within eps of `point`; if `at_once`, one brings in all the rest."""
    for first in range(begin, end, LEAF):
        size = min(LEAF, end - first)
        scan(cells.columns, first, first + size, point, cells.manhattan, gaps)
        for i in range(size):
            if gaps[i] > cells.limit or not spread.core[first + i] or spread.labels[first + i] >= 0:
                continue
            if not at_once:
                tail = _reach(spread, first + i, cluster, wave, tail)
                continue
            for index in range(begin, end):
                if spread.core[index] and spread.labels[index] < 0:
                    tail = _reach(spread, index, cluster, wave, tail)
            return tail
    return tail


@kernel
def _attach_border(
    cells: Cells,
    spread: _Spread,
    cores: Ints,
    labels: Labels,
    core: Bools,
    waves: Labels,
    start: int,
    stop: int,
) -> None:
    """Give each border point the cluster of its nearest core point, and put all back in the rows' order."""
    near, point, gaps = _scratch(cells)
    for cell in range(cells.first + start, cells.first + stop):
        begin, end = cells.spans[cell, 0], cells.spans[cell, 1]
        nearby = cells_near(cells, cell, cores, near) if cores[cell] < end - begin else 0
        for index in range(begin, end):
            row = cells.order[index]
            core[row] = spread.core[index]
            source = (
                index if core[row] else _nearest_core(cells, spread.core, index, near, nearby, point, gaps)
            )
            labels[row] = NOISE if source < 0 else spread.labels[source]
            waves[row] = -1 if source < 0 else spread.waves[source] + (source != index)


@inner_kernel
def _nearest_core(
    cells: Cells, core: Bools, index: int, near: Ints, nearby: int, point: Floats, gaps: Floats
) -> int:
    load_point(cells.columns, index, point)
    best, nearest = cells.limit, -1
    for other in near[:nearby]:
        if box_distance(cells.boxes, other, point, cells.manhattan) > best:
            continue
        for first in range(cells.spans[other, 0], cells.spans[other, 1], LEAF):
            size = min(LEAF, cells.spans[other, 1] - first)
            scan(cells.columns, first, first + size, point, cells.manhattan, gaps)
            for i in range(size):
                if gaps[i] > best or not core[first + i]:
                    continue
                if gaps[i] < best or nearest < 0 or _precedes(cells.columns, first + i, nearest):
                    best, nearest = gaps[i], first + i
    return nearest


@inner_kernel
def _precedes(columns: Floats, one: int, other: int) -> bool:
    """Ties go by coordinates, so that the order of the rows cannot matter."""
    for j in range(len(columns)):
        if columns[j, one] != columns[j, other]:
            return columns[j, one] < columns[j, other]
    return False
