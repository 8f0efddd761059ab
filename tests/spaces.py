"""Three groups of rows as a table of each kind, and SciPy's or scikit-learn's distances between them."""

import numpy as np
from scipy.spatial.distance import cdist
from sklearn.metrics.pairwise import haversine_distances

from algorithms.analysis import METHODS, Recipe
from algorithms.data.preparation import Preparation
from algorithms.data.sources import Pasted
from algorithms.space.distances import distance_names
from tests.helpers import csv_of

DISTANCES = [name for name in distance_names() if name != "auto"]
GROUPS = np.repeat([0, 1, 2], [14, 20, 26])
_RANDOM = np.random.default_rng(0)
POINTS = (np.array([[9, 1, 2], [2, 9, 1], [1, 2, 9]])[GROUPS] + _RANDOM.normal(0, 0.5, (60, 3))).round(6)
PLACES = (np.array([[60, 10], [-17, 180], [40, -100]])[GROUPS] + _RANDOM.normal(0, 1.5, (60, 2))).round(6)
PLACES[:, 1] = (PLACES[:, 1] + 180) % 360 - 180
COLOURS = np.array(["red", "green", "blue"])[GROUPS]
GAPPY = np.where(np.arange(60) % 11 == 3, np.nan, POINTS[:, 2])
NAMES = np.array([f"item {letter}{vowel}" for letter in "bcdfghklmnpr" for vowel in "aeiou"])


def method_for(kind, distance, k=3):
    method = kind().with_k(k)
    return method if kind.traits.needs_coordinates else method.edited(metric=distance)


# A method that needs coordinates has no choice of distance.
PAIRS = [
    (kind, distance)
    for kind in METHODS
    for distance in (["euclidean"] if kind.traits.needs_coordinates else DISTANCES)
]
PAIR_NAMES = [f"{kind.key}-{distance}" for kind, distance in PAIRS]


def recipe_for(kind, distance, order=slice(None), offset=0):
    return Recipe(
        Pasted(table_for(distance, order, offset)), preparation_for(distance), method_for(kind, distance)
    )


def preparation_for(distance):
    if distance == "gower":
        return Preparation(("a", "b", "c", "colour"))
    return Preparation() if distance in ("great-circle", "precomputed") else Preparation(scale="none")


def table_for(distance, order=slice(None), offset=0):
    a, b, c = (POINTS[order] + [offset, 0, 0]).T
    if distance == "precomputed":
        matrix = true_distances(distance)[order][:, order]
        return csv_of(name=NAMES[order], **dict(zip(NAMES[order], matrix, strict=True)))
    if distance == "great-circle":
        return csv_of(name=NAMES[order], latitude=PLACES[order, 0], longitude=PLACES[order, 1])
    if distance == "gower":
        return csv_of(name=NAMES[order], a=a, b=b, c=GAPPY[order], colour=COLOURS[order]).replace("nan", "")
    return csv_of(name=NAMES[order], a=a, b=b, c=c)


def true_distances(distance):
    if distance == "great-circle":
        return 6371.0088 * haversine_distances(np.radians(PLACES))
    if distance == "gower":
        numbers = [abs(x[:, None] - x) / (np.nanmax(x) - np.nanmin(x)) for x in (*POINTS.T[:2], GAPPY)]
        return np.nanmean([*numbers, COLOURS[:, None] != COLOURS], axis=0)
    name = {"manhattan": "cityblock", "precomputed": "chebyshev"}.get(distance, distance)
    return cdist(POINTS, POINTS, name) * (1 - np.eye(len(POINTS)))
