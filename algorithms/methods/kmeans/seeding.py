"""Ways to pick the starting centres. Each yields them one at a time."""

import math
from collections.abc import Callable, Iterator

import numpy as np

from algorithms.core.arrays import Floats
from algorithms.methods.kmeans import kernels
from algorithms.methods.kmeans.assignment import over_points
from algorithms.space.distinct import first_distinct

Seeding = Callable[[Floats, int, np.random.Generator], Iterator[Floats]]


def greedy_plus_plus(columns: Floats, k: int, random: np.random.Generator) -> Iterator[Floats]:
    """Arthur and Vassilvitskii (2007): draw a few points by squared distance, and keep the best."""

    def choose(closest: Floats) -> int:
        cumulative = np.cumsum(closest)
        draws = random.random(2 + int(math.log(k))) * cumulative[-1]
        candidates = np.searchsorted(cumulative, draws, side="right").clip(max=len(closest) - 1)
        left = sum(over_points(kernels.potentials, columns, columns[:, candidates].T, closest))
        return int(candidates[np.argmin(left)])

    return _by_distance(columns, k, random, choose)


def farthest_first(columns: Floats, k: int, random: np.random.Generator) -> Iterator[Floats]:
    """Gonzalez (1985)."""
    return _by_distance(columns, k, random, lambda closest: int(closest.argmax()))


def random_rows(columns: Floats, k: int, random: np.random.Generator) -> Iterator[Floats]:
    for point in first_distinct(columns, random.permutation(columns.shape[1]), k):
        yield columns[:, point]


def random_in_box(columns: Floats, k: int, random: np.random.Generator) -> Iterator[Floats]:
    yield from random.uniform(columns.min(axis=1), columns.max(axis=1), (k, len(columns)))


def _by_distance(
    columns: Floats, k: int, random: np.random.Generator, choose: Callable[[Floats], int]
) -> Iterator[Floats]:
    """A random point, then whichever `choose` picks from the squared distances to the centres so far."""
    centre = columns[:, random.integers(columns.shape[1])]
    closest = np.full(columns.shape[1], np.inf)
    yield centre
    for _ in range(k - 1):
        over_points(kernels.lower_to, columns, centre[None], closest)
        centre = columns[:, choose(closest)]
        yield centre


SEEDINGS: dict[str, Seeding] = {
    "k-means++": greedy_plus_plus,
    "random": random_rows,
    "box": random_in_box,
    "farthest": farthest_first,
}
