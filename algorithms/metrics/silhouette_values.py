"""Each point's silhouette, exactly, from as few distances as will do."""

from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from algorithms.core.arrays import Floats, Ints
from algorithms.core.compiled import inner_kernel, inner_summing_kernel, kernel, map_chunks
from algorithms.core.lanes import each, summed
from algorithms.core.progress import report
from algorithms.core.text import tr
from algorithms.space.kdtree import load_point, scan
from algorithms.space.metric import EUCLIDEAN, FIRST, GOWER, Metric, measure

_FEW_POINTS = 2_000
_MOST_SUMS = 6_400_000  # of a point's distances to a cluster, kept at once
_PROBES = 64
_STRIPS_AT_ONCE = 32
_BLOCK = 256


class Clusters(NamedTuple):
    """Points in the order of their clusters. Each stands for `weights` equal ones."""

    columns: Floats
    weights: Floats
    bounds: Ints  # where each cluster begins, and the last ends
    sizes: Floats
    metric: Metric

    def owners(self, points: Ints) -> Ints:
        return np.searchsorted(self.bounds, points, side="right") - 1

    def means(self) -> Floats:
        """Empty for a metric under which the distance to a mean can exceed the mean distance."""
        if self.metric.code >= GOWER:
            return np.empty((0, 0))
        return (
            np.array([np.add.reduceat(row * self.weights, self.bounds[:-1]) for row in self.columns])
            / self.sizes
        )


def silhouette_values(clusters: Clusters, asked: Ints) -> Floats:
    """`asked` are in order."""
    count = len(clusters.weights)
    if count <= _FEW_POINTS:
        return _by_symmetry(clusters)[asked]
    means = clusters.means()
    if count * len(clusters.sizes) <= _MOST_SUMS:
        probes = asked[:: 1 + len(asked) // _PROBES]
        _, pairs = _of_nearest(clusters, means, probes, clusters.owners(probes), FIRST, len(probes))
        if pairs / len(probes) * len(asked) > count**2 / 2:
            return _by_symmetry(clusters)[asked]
    work = partial(_of_nearest, clusters, means, asked, clusters.owners(asked))
    chunk = int(np.clip(2**26 // clusters.columns.size, 1, 128))
    found = map_chunks(work, len(asked), chunk, tr("Computing silhouettes…"))
    return np.concatenate([values for values, _ in found])


def _by_symmetry(clusters: Clusters) -> Floats:
    """Every point's silhouette, measuring each pair once. This needs a sum for each point and cluster."""
    sizes, size = clusters.sizes, int(np.clip(2**27 // clusters.columns.size, 8, 256))
    points = np.arange(len(clusters.weights))
    owners = clusters.owners(points)
    strips = [
        (first, min(first + size, end))
        for begin, end in pairwise(clusters.bounds)
        for first in range(begin, end, size)
    ]
    totals = np.zeros((len(sizes), len(owners)))
    for done in range(0, len(strips), _STRIPS_AT_ONCE):
        report(tr("Computing silhouettes…"), 1 - (1 - done / len(strips)) ** 2)
        some = strips[done : done + _STRIPS_AT_ONCE]
        found = map_chunks(partial(_measure_strips, clusters, some), len(some), 1)
        for (start, stop), (own, later) in zip(some, found, strict=True):
            totals[:, start:stop] += own
            totals[owners[start], stop:] += later[stop:]
    within = np.where(sizes[owners] > 1, totals[owners, points] / np.maximum(sizes[owners] - 1, 1), -1.0)
    totals[owners, points] = np.inf
    return _ratios(within, (totals / sizes[:, None]).min(axis=0))


def _measure_strips(
    clusters: Clusters, strips: list[tuple[int, int]], index: int, _: int
) -> tuple[Floats, Floats]:
    return _strip(clusters, *strips[index])


@kernel
def _strip(clusters: Clusters, start: int, stop: int) -> tuple[Floats, Floats]:
    """From some points of one cluster to all from them on: summed by cluster, and by each of those."""
    columns, weights, bounds, sizes, metric = clusters
    points = np.ascontiguousarray(columns[:, start:stop].T)
    own, later, scratch = np.zeros((len(sizes), len(points))), np.zeros(len(weights)), np.zeros(_BLOCK)
    for cluster in range(len(own)):
        for first in range(max(bounds[cluster], start), bounds[cluster + 1], _BLOCK):
            sums = later[first : min(first + _BLOCK, bounds[cluster + 1])]
            for i in range(len(points)):
                own[cluster, i] += _add_distances(
                    columns, weights, first, points[i], weights[start + i], metric, sums, scratch
                )
    return own, later


@kernel
def _of_nearest(
    clusters: Clusters, means: Floats, asked: Ints, owners: Ints, start: int, stop: int
) -> tuple[Floats, int]:
    """Silhouettes, and the number of distances that they took.

    The mean distance to a cluster is at least the distance to its mean (Jensen's inequality). So once the
    likeliest neighbour is measured, most clusters need not be.
    """
    columns, weights, bounds, sizes, metric = clusters
    count, pairs = stop - start, 0
    points, floors = np.empty((count, len(columns))), np.zeros((count, len(sizes)))
    own, other, totals, limits = np.zeros(count), np.full(count, np.inf), np.empty(count), np.empty(count)
    unused, scratch, needing = np.zeros(_BLOCK), np.zeros(_BLOCK), np.empty(count, np.int64)
    for i in range(count):
        load_point(columns, asked[start + i], points[i])
        if len(means):
            measure(means, metric, points[i], FIRST, len(sizes), floors[i])
        floors[i, owners[start + i]] = np.inf
        limits[i] = floors[i].min()
        floors[i, owners[start + i]] = 0.0
    for _ in range(2):
        for cluster in range(len(sizes)):
            some, begin, end = 0, bounds[cluster], bounds[cluster + 1]
            for i in range(count):
                if floors[i, cluster] <= limits[i]:
                    needing[some], totals[i], floors[i, cluster], some = i, 0.0, np.inf, some + 1
            pairs += some * (end - begin)
            for first in range(begin, end if some else begin, _BLOCK):
                sums = unused[: min(_BLOCK, end - first)]
                for i in needing[:some]:
                    totals[i] += _add_distances(
                        columns, weights, first, points[i], 0.0, metric, sums, scratch
                    )
            for i in needing[:some]:
                if owners[start + i] != cluster:
                    other[i] = min(other[i], totals[i] / sizes[cluster])
                else:
                    own[i] = totals[i] / (sizes[cluster] - 1) if sizes[cluster] > 1 else -1.0
        limits = other
    return _ratios(own, other), pairs


@kernel
def _ratios(own: Floats, other: Floats) -> Floats:
    """By convention a point alone in its cluster, marked by -1, has silhouette 0."""
    found = np.zeros(len(own))
    for i in range(len(own)):
        if own[i] >= 0 and max(own[i], other[i]) > 0:
            found[i] = (other[i] - own[i]) / max(own[i], other[i])
    return found


@inner_summing_kernel
def _add_distances(
    columns: Floats,
    weights: Floats,
    start: int,
    point: Floats,
    weight: float,
    metric: Metric,
    sums: Floats,
    scratch: Floats,
) -> float:
    """Add to `sums` the distances from `point` to as many points from `start` on. Returns their total."""
    first, size, total = np.uint64(start), np.uint64(len(sums)), 0.0
    if metric.code == EUCLIDEAN:  # the last columns' sums cost nothing while the roots are awaited
        earlier = max(len(point) - 4, 0)
        if earlier:
            scan(columns, start, start + len(sums), point[:earlier], False, scratch)
        a, b, c, d = (
            _lane(point, earlier),
            _lane(point, earlier + 1),
            _lane(point, earlier + 2),
            _lane(point, earlier + 3),
        )
        for i in each(size):
            square = scratch[i]
            for row, counts, value in a, b, c, d:
                square += (columns[row, first + i] * counts - value) ** 2
            gap = np.sqrt(square)
            sums[i] += gap * weight
            total += summed(gap * weights[first + i])
        return total
    measure(columns, metric, point, start, start + len(sums), scratch)
    for i in each(size):
        sums[i] += scratch[i] * weight
        total += summed(scratch[i] * weights[first + i])
    return total


@inner_kernel
def _lane(point: Floats, j: int) -> tuple[np.uint64, float, float]:
    """A coordinate's row, factor and value. One that is past the last adds nothing."""
    return (np.uint64(j), 1.0, point[j]) if j < len(point) else (np.uint64(0), 0.0, 0.0)
