"""Figures that take one pass over the data. Noise takes no part, except in the adjusted Rand index."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from algorithms.core.arrays import Floats, Ints, Labels
from algorithms.core.compiled import kernel, map_chunks
from algorithms.core.lanes import each, tally
from algorithms.core.progress import report


@dataclass(frozen=True, eq=False)
class Indices:
    sizes: Ints
    noise: int
    means: Floats  # in the clustered space
    cluster_sse: Floats
    calinski_harabasz: float | None
    davies_bouldin: float | None

    @property
    def sse(self) -> float | None:
        return (
            float(self.cluster_sse.sum()) if len(self.sizes) and not np.isnan(self.cluster_sse[0]) else None
        )


def cluster_sums(labels: Labels, values: Floats | None, k: int) -> Floats:
    report()
    return np.bincount(labels + 1, values, k + 1)[1:].astype(float)


def indices(columns: Floats, labels: Labels, has_coordinates: bool = True) -> Indices:
    """Without coordinates there are no means, so nothing is scored by them."""
    k = int(labels.max()) + 1
    sizes = cluster_sums(labels, None, k).astype(np.int64)
    count = int(sizes.sum())
    if not k:
        return Indices(sizes, len(labels), np.empty((0, len(columns))), np.empty(0), None, None)
    sums = np.zeros((len(columns), k + 1))
    map_chunks(partial(_add_up, columns, labels + 1, sums), len(columns), 1 + 2**18 // len(labels))
    means = np.ascontiguousarray(sums.T[1:] / sizes[:, None])
    if not has_coordinates:
        return Indices(sizes, len(labels) - count, means, np.full(k, np.nan), None, None)
    squares = np.zeros(len(labels))
    map_chunks(
        partial(_squares, columns, labels.clip(0), means, squares), len(labels), 1 + 2**20 // len(columns)
    )
    cluster_sse = cluster_sums(labels, squares, k)
    calinski_harabasz = davies_bouldin = None
    if 2 <= k < count:
        between = (sizes * ((means - np.average(means, axis=0, weights=sizes)) ** 2).sum(axis=1)).sum()
        if within := cluster_sse.sum():
            calinski_harabasz = float(between * (count - k) / (within * (k - 1)))
        radii = cluster_sums(labels, np.sqrt(squares), k) / sizes
        chunk = max(1, 2**24 // means.size)
        davies_bouldin = sum(map_chunks(lambda a, b: _worst_overlaps(means, radii, a, b), k, chunk)) / k
    return Indices(
        sizes,
        len(labels) - count,
        means,
        cluster_sse,
        calinski_harabasz,
        davies_bouldin,
    )


@kernel
def _add_up(columns: Floats, places: Labels, sums: Floats, start: int, stop: int) -> None:
    for j in range(start, stop):
        for i in each(len(places)):
            tally(sums[j], places[i], columns[j, i])


@kernel
def _squares(columns: Floats, labels: Labels, means: Floats, out: Floats, start: int, stop: int) -> None:
    own, totals = labels[start:stop], out[start:stop]
    for j in range(len(columns)):
        values = columns[j, start:stop]
        for i in each(len(own)):
            totals[i] += (values[i] - means[own[i], j]) ** 2


@kernel
def _worst_overlaps(means: Floats, radii: Floats, start: int, stop: int) -> float:
    """Clusters with the same mean are passed over, as in scikit-learn."""
    total = 0.0
    for one in range(start, stop):
        worst = 0.0
        for other in range(len(means)):
            gap = 0.0
            for j in range(means.shape[1]):
                gap += (means[one, j] - means[other, j]) ** 2
            if gap > 0:
                worst = max(worst, (radii[one] + radii[other]) / np.sqrt(gap))
        total += worst
    return total


def adjusted_rand(labels: Labels, classes: Labels) -> float | None:
    """Hubert and Arabie (1985). Noise counts as one group; points with no class are skipped."""
    known = classes >= 0
    if known.sum() < 2:
        return None
    one, other = labels[known].astype(np.int64) + 1, classes[known].astype(np.int64)
    both = _pairs(np.unique_counts(one * (other.max() + 1) + other).counts)
    first, second, total = _pairs(np.bincount(one)), _pairs(np.bincount(other)), _pairs(np.array([len(one)]))
    spread = (first + second) * total - 2 * first * second
    return 2 * (both * total - first * second) / spread if spread else 1.0


def _pairs(counts: Ints) -> int:
    return int((counts * (counts - 1) // 2).sum())


def separation(values: Floats, labels: Labels) -> float:
    """The share of a column's variance that lies between the clusters, without noise and gaps."""
    known = (labels >= 0) & ~np.isnan(values)
    values, labels = values[known], labels[known]
    if not len(values) or not np.ptp(values):
        return 0.0
    k, values = int(labels.max()) + 1, (values - values.mean()) / np.ptp(values)
    between = cluster_sums(labels, values, k) ** 2 / np.maximum(cluster_sums(labels, None, k), 1)
    return float(min(between.sum() / (values**2).sum(), 1))
