"""Distances inside kernels: from one point to a span of others, under any metric."""

import math
from typing import Any, NamedTuple

import numpy as np

from algorithms.core.arrays import Bools, Floats
from algorithms.core.compiled import inner_kernel, kernel
from algorithms.core.lanes import each
from algorithms.space.kdtree import load_point, scan

# A k-d tree can search the first four. Cosine distance is half the squared distance between unit vectors,
# and great-circle distance follows from the chord between points of a sphere.
EUCLIDEAN, MANHATTAN, COSINE, GREAT_CIRCLE, GOWER, GIVEN = range(6)
FIRST: Any = np.int64(0)  # for a plain 0, numba would compile a kernel all over again
EARTH_RADIUS = 6371.0088  # km, the mean


class Metric(NamedTuple):
    code: int
    categorical: Bools  # for Gower: the coordinates that are only the same or different
    matrix: Floats  # given distances; a point's one coordinate is then its row of this


@inner_kernel
def measure(columns: Floats, metric: Metric, point: Floats, begin: int, end: int, out: Floats) -> None:
    count = np.uint64(end - begin)
    if metric.code == GIVEN:
        for i in range(count):
            out[i] = metric.matrix[int(point[0]), int(columns[0, np.uint64(begin) + i])]
    elif metric.code == GOWER:
        _gower(columns, metric.categorical, point, begin, end, out)
    else:
        scan(columns, begin, end, point, metric.code == MANHATTAN, out)
    if metric.code == EUCLIDEAN:
        for i in each(count):
            out[i] = np.sqrt(out[i])
    elif metric.code == COSINE:
        for i in each(count):
            out[i] /= 2
    elif metric.code == GREAT_CIRCLE:
        for i in range(count):
            out[i] = 2 * EARTH_RADIUS * math.asin(min(math.sqrt(out[i]) / (2 * EARTH_RADIUS), 1.0))


@inner_kernel
def _gower(columns: Floats, categorical: Bools, point: Floats, begin: int, end: int, out: Floats) -> None:
    """Gower (1971): the mean difference over the columns that both rows have; 1 if they share none."""
    first, count, own = np.uint64(begin), np.uint64(end - begin), 0
    for i in range(count):
        out[i] = 0.0
    gaps = 0
    for j in range(len(point)):
        value, most = point[j], 1.0 if categorical[j] else np.inf
        if value == value:
            own += 1
            for i in range(count):
                gap = abs(columns[j, first + i] - value)
                out[i] += (gap if gap < most else most) if gap == gap else 0.0
                gaps += gap != gap
    for i in range(count):
        shared = own
        for j in range(len(point) if gaps else 0):
            shared -= (point[j] == point[j]) & (columns[j, first + i] != columns[j, first + i])
        out[i] = out[i] / shared if shared else 1.0


@kernel
def fill_block(
    these: Floats, those: Floats, metric: Metric, mirror: bool, out: Floats, start: int, stop: int
) -> None:
    """Row i of `out` gets the distances from point i of `these` to all of `those`.

    With `mirror` the two are the same points, and each pair is measured once.
    """
    points, count = np.empty((stop - start, len(these))), those.shape[1]
    for row in range(start, stop):
        load_point(these, row, points[row - start])
    size = min(max(2**15 // len(these), 32), 1024)  # so many stay in the cache for all the rows
    for first in range(start if mirror else 0, count, size):
        end = min(first + size, count)
        for row in range(start, stop):
            measure(those, metric, points[row - start], first, end, out[row, first:])
        for other in range(max(first, stop), end if mirror else 0):
            for row in range(start, stop):
                out[other, row] = out[row, other]
