"""Fuzzy membership: how much each point belongs to each centre."""

import numpy as np

from algorithms.core.arrays import Floats
from algorithms.space.distances import reduced_distances


def blend(columns: Floats, centres: Floats, values: Floats) -> tuple[Floats, Floats]:
    """Each point's mix of the centres' `values`, weighted by inverse squared distance as in fuzzy c-means;
    and its largest membership."""
    count = columns.shape[1]
    mixed, total, largest = np.zeros((count, values.shape[1])), np.zeros(count), np.zeros(count)
    for centre, value in zip(centres, values, strict=True):
        weights = 1 / np.maximum(reduced_distances(columns, centre, "euclidean"), 1e-250)
        mixed += weights[:, None] * value
        total += weights
        np.maximum(largest, weights, out=largest)
    return mixed / total[:, None], largest / total
