"""Scores that need every pair of rows, and so take an even sample of large data."""

import numpy as np

from algorithms.clustering.result import Clustering
from algorithms.core.arrays import Floats, Ints, Labels
from algorithms.core.progress import report

SAMPLE = 2_000


def sample(count: int, size: int = SAMPLE) -> Ints:
    return np.sort(np.random.default_rng(0).choice(count, min(count, size), replace=False))


def _between(clustering: Clustering, points: Ints) -> Floats:
    some = clustering.distances.of(points)
    return clustering.distances.block(some, some)


def cophenetic(clustering: Clustering) -> float | None:
    """Sokal and Rohlf (1962): the correlation between the rows' distances and the heights that join them."""
    points = sample(len(clustering.labels))
    if len(points) < 3 or (heights := clustering.last.joining_heights(points)) is None:
        return None
    pairs = np.triu_indices(len(points), 1)
    one, other = heights[pairs], _between(clustering, points)[pairs]
    return float(np.corrcoef(one, other)[0, 1]) if np.ptp(one) and np.ptp(other) else None


def density_validity(clustering: Clustering) -> float | None:
    """DBCV (Moulavi et al., 2014): each cluster's widest inner gap, against its gap to the next cluster."""
    points = sample(len(clustering.labels))
    labels, gaps = clustering.labels[points], _between(clustering, points)
    groups = [own for c in np.unique(labels[labels >= 0]) if len(own := np.flatnonzero(labels == c)) > 1]
    if len(groups) < 2:
        return None
    cores, inner, sparseness = np.zeros(len(points)), np.full(len(points), -1), []
    for number, own in enumerate(groups):
        report()
        within = gaps[np.ix_(own, own)]
        cores[own] = _all_points_cores(within, len(clustering.distances.features.axes))
        nodes, widest = _backbone(np.maximum(within, np.maximum.outer(cores[own], cores[own])))
        inner[own[nodes]] = number
        sparseness.append(widest)
    reach, total = np.maximum(gaps, np.maximum.outer(cores, cores)), 0.0
    for number, (own, widest) in enumerate(zip(groups, sparseness, strict=True)):
        apart = reach[inner == number][:, (inner != number) & (inner >= 0)].min()
        total += len(own) * (apart - widest) / (max(apart, widest) or 1)
    return float(total / len(points))


def _all_points_cores(gaps: Floats, dimensions: int) -> Floats:
    """In logarithms, because a distance to the power of many columns overflows."""
    from scipy.special import logsumexp

    with np.errstate(divide="ignore"):
        logs = logsumexp(np.where(gaps > 0, -dimensions * np.log(gaps), -np.inf), axis=1)
    return np.where(np.isfinite(logs), np.exp((np.log(len(gaps) - 1) - logs) / dimensions), 0)


def _backbone(reach: Floats) -> tuple[Ints, float]:
    """The spanning tree's inner nodes, and its longest edge between two of them."""
    from scipy.sparse.csgraph import minimum_spanning_tree

    shift = reach.max() or 1.0  # SciPy takes a tiny distance for no edge
    one, other = minimum_spanning_tree(np.triu(reach / shift + 1, 1)).nonzero()
    is_inner = np.bincount(np.append(one, other)) > 1
    edges = is_inner[one] & is_inner[other]
    lengths = reach[one, other][edges if edges.any() else slice(None)]
    return np.flatnonzero(is_inner | ~is_inner.any()), float(lengths.max())


def sorted_similarities(clustering: Clustering, size: int) -> tuple[Floats, Labels]:
    """From 1 for the nearest pairs to 0 for the farthest, cluster by cluster with the noise last."""
    points = sample(len(clustering.labels), size)
    points = points[np.argsort(clustering.labels[points].astype(np.uint32), kind="stable")]
    gaps = _between(clustering, points)
    return 1 - (gaps / (np.quantile(gaps, 0.98) or 1)).clip(max=1), clustering.labels[points]
