"""The distances that methods and the silhouette share."""

import numpy as np

from algorithms.core.arrays import Floats, Ints
from algorithms.core.compiled import map_chunks
from algorithms.core.options import Choice
from algorithms.core.text import tr
from algorithms.data.features import Features

# How kernels are told the distance. Cosine distance is half the squared distance between unit vectors.
EUCLIDEAN, MANHATTAN, COSINE = range(3)
CODES = {"euclidean": EUCLIDEAN, "manhattan": MANHATTAN, "cosine": COSINE}


def distance_names() -> dict[str, str]:
    return {"euclidean": tr("Euclidean"), "manhattan": tr("Manhattan"), "cosine": tr("Cosine")}


def distance_option() -> Choice:
    tip = tr(
        "Euclidean is the straight line. Manhattan adds up the differences column by column. "
        "Cosine compares directions and ignores size."
    )
    return Choice("metric", tr("Distance"), tip, distance_names(), flag="--metric")


def metric_columns(features: Features, distance: str) -> Floats:
    """The coordinates on which kernels measure this distance."""
    if distance != "cosine":
        return features.columns
    return features.remembered("directions", None, lambda: directions(features, features.columns))


def directions(features: Features, columns: Floats) -> Floats:
    vectors = columns - np.array([[axis.zero] for axis in features.axes])
    vectors /= np.sqrt((vectors**2).sum(axis=0))
    return vectors


def reduce(value: float, distance: str) -> float:
    """A distance as kernels compare it: without the square root."""
    return {"euclidean": value * value, "manhattan": value, "cosine": 2 * value}[distance]


def expand(reduced: Floats, distance: str) -> Floats:
    return np.sqrt(reduced) if distance == "euclidean" else reduced / 2 if distance == "cosine" else reduced


def reduced_distances(columns: Floats, point: Floats, distance: str) -> Floats:
    """From one point to all, added up in the same order as the kernels do."""
    total = np.zeros(columns.shape[1])
    for column, value in zip(columns, point, strict=True):
        total += np.abs(column - value) if distance == "manhattan" else (column - value) ** 2
    return total


def all_distances(features: Features, distance: str) -> Floats:
    """The whole matrix, for a handful of points."""
    columns = metric_columns(features, distance)
    return expand(np.array([reduced_distances(columns, point, distance) for point in columns.T]), distance)


def nearest_among(
    features: Features, distance: str, among: Ints | slice, columns: Floats
) -> tuple[Ints, Floats]:
    """For each new point, the nearest of the points `among`, as an index into those, and its distance."""
    known = metric_columns(features, distance)[:, among]
    if distance == "cosine":
        with np.errstate(invalid="ignore"):
            columns = np.nan_to_num(directions(features, columns))
    if columns.shape[1] == 1:  # not worth a tree
        reduced = reduced_distances(known, columns[:, 0], distance)
        return np.array([reduced.argmin()]), expand(np.array([reduced.min()]), distance)
    from scipy.spatial import KDTree

    tree, power = KDTree(known.T), 1 if distance == "manhattan" else 2
    parts = map_chunks(lambda start, stop: tree.query(columns.T[start:stop], p=power), columns.shape[1], 256)
    gaps, nearest = (np.concatenate(part) for part in zip(*parts, strict=True))
    return nearest, expand(gaps**power, distance)
