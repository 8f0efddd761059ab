"""How the clusters match known classes. Noise counts as one group, and rows with no class are skipped."""

from dataclasses import dataclass

import numpy as np

from algorithms.core.arrays import Floats, Ints, Labels


@dataclass(frozen=True)
class Agreement:
    purity: float
    entropy: float  # of the classes within a cluster, in bits
    mutual_information: float  # over the mean of the two entropies, as in scikit-learn


def agreement(labels: Labels, classes: Labels) -> Agreement | None:
    known = classes >= 0
    if not known.any():
        return None
    one, other = labels[known].astype(np.int64) + 1, classes[known].astype(np.int64)
    cells, counts = np.unique_counts(one * (other.max() + 1) + other)
    largest = np.zeros(one.max() + 1, np.int64)
    np.maximum.at(largest, cells // (other.max() + 1), counts)
    joint, own, theirs = _entropy(counts), _entropy(np.bincount(one)), _entropy(np.bincount(other))
    shared = 2 * max(own + theirs - joint, 0) / (own + theirs) if own + theirs else 1.0
    return Agreement(float(largest.sum() / len(one)), max(joint - own, 0), shared)


def _entropy(counts: Ints) -> float:
    shares: Floats = counts[counts > 0] / counts.sum()
    return float(-(shares * np.log2(shares)).sum()) + 0.0
