"""Figures that take one pass over the data. Noise takes no part, except in the adjusted Rand index."""

from dataclasses import dataclass

import numpy as np

from algorithms.core.arrays import Floats, Ints, Labels
from algorithms.core.compiled import kernel, map_chunks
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
    means = np.column_stack([cluster_sums(labels, column, k) / sizes for column in columns])
    if not has_coordinates:
        return Indices(sizes, len(labels) - count, means, np.full(k, np.nan), None, None)
    squares = np.zeros(len(labels))
    for column, centres in zip(columns, means.T, strict=True):
        report()
        squares += (column - centres[labels]) ** 2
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
