"""The silhouette (Rousseeuw, 1987), in linear memory."""

import math
from dataclasses import dataclass

import numpy as np

from algorithms.core.arrays import Floats, Ints, Labels, by_cluster
from algorithms.metrics.silhouette_values import Clusters, silhouette_values
from algorithms.space.distances import Distances

EXACT_ROWS = 50_000
_SAMPLE_PAIRS = 1_500_000_000  # about a second of work
_SAMPLE_ROWS = (2_000, 10_000)
_SAMPLE_PER_CLUSTER = 10


@dataclass(frozen=True, eq=False)
class Silhouette:
    values: Floats  # per point; NaN for noise, and for points outside the sample
    cluster_means: Floats
    mean: float
    margin: float | None  # half the 95% interval of an estimate; None where the mean is exact
    ranked: Ints  # the measured points, cluster by cluster, the best first
    starts: Ints  # where each cluster begins in `ranked`

    def blade(self, cluster: int) -> Ints:
        return self.ranked[self.starts[cluster] : self.starts[cluster + 1]]

    @property
    def least(self) -> float:
        return float(self.values[self.ranked[self.starts[1:] - 1]].min())

    @property
    def exact(self) -> bool:
        return self.margin is None


def silhouette(distances: Distances, labels: Labels, exact_rows: float = EXACT_ROWS) -> Silhouette | None:
    """None where it is undefined: with fewer than two clusters, or with every point on its own.

    Above `exact_rows` a sample of each cluster is measured against all points, so each value is still exact.
    """
    sizes = np.bincount(labels[labels >= 0])
    count = int(sizes.sum())
    if not 2 <= len(sizes) < count:
        return None
    order = by_cluster(labels)
    bounds = np.concatenate([[0], np.cumsum(sizes)])
    asked = np.arange(count) if count <= exact_rows else _sample(bounds)
    owners = labels[order[asked]]
    clusters, places = _without_copies(distances.tabled, labels, order, sizes)
    wanted, back = np.unique(places[asked], return_inverse=True)
    found = silhouette_values(clusters, wanted)[back]

    values = np.full(len(labels), np.nan)
    values[order[asked]] = found
    taken = np.bincount(owners)
    means = np.bincount(owners, found) / taken
    mean = round(float((means * sizes).sum() / count), 12)  # the rest depends on the order of the sums
    variances = np.bincount(owners, (found - means[owners]) ** 2) / np.maximum(taken - 1, 1)
    error = math.sqrt(((sizes / count) ** 2 * (1 - taken / sizes) * variances / taken).sum())
    ranked, starts = order[asked][np.lexsort((-found, owners))], np.concatenate([[0], np.cumsum(taken)])
    return Silhouette(values, means, mean, None if len(asked) == count else 1.96 * error, ranked, starts)


def _without_copies(distances: Distances, labels: Labels, order: Ints, sizes: Ints) -> tuple[Clusters, Ints]:
    """One of each kind of point, and the place among them of each point in `order`."""
    kept, places = order, np.arange(len(order))
    if distances.repeats is not None:
        kinds = distances.repeats[1]
        keys = labels[order].astype(np.int64) * len(kinds) + kinds[order]  # a tie can part equal points
        _, firsts, places = np.unique(keys, True, True)
        kept = order[firsts]
    bounds = np.searchsorted(labels[kept], np.arange(len(sizes) + 1))
    columns, weights = np.take(distances.columns, kept, axis=1), np.bincount(places).astype(float)
    return Clusters(columns, weights, bounds, sizes.astype(float), distances.metric), places


def _sample(bounds: Ints) -> Ints:
    """Positions from each cluster in proportion to its size, with a few even from the smallest."""
    sizes, count = np.diff(bounds), bounds[-1]
    total = np.clip(_SAMPLE_PAIRS // count, *_SAMPLE_ROWS)
    least = np.clip(total // len(sizes), 2, _SAMPLE_PER_CLUSTER)
    shares = np.clip(sizes * total // count, least, sizes)
    random = np.random.default_rng(0)
    strata = zip(bounds, sizes, shares, strict=False)
    return np.concatenate(
        [start + random.choice(size, share, replace=False) for start, size, share in strata]
    )
