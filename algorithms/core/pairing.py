"""The assignment problem."""

import numpy as np

from algorithms.core.arrays import Floats, Ints

_FEW = 10  # trying every subset of these is far quicker than importing SciPy


def cheapest_pairing(costs: Floats) -> Ints:
    """For each row of a square matrix, its column."""
    count = len(costs)
    if len(set(best := costs.argmin(axis=1))) == count:
        return best
    if count <= _FEW:
        return np.array(_by_subsets(costs.tolist()))
    from scipy.optimize import linear_sum_assignment

    return linear_sum_assignment(costs)[1]


def _by_subsets(costs: list[list[float]]) -> tuple[int, ...]:
    """Row by row, the cheapest way to use up each set of columns."""
    cheapest: dict[int, tuple[float, tuple[int, ...]]] = {0: (0.0, ())}
    for row in costs:
        before, cheapest = cheapest, {}
        for used, (total, order) in before.items():
            for column, cost in enumerate(row):
                if (more := used | 1 << column) != used:
                    way = total + cost, (*order, column)
                    cheapest[more] = min(cheapest.get(more, way), way)
    return cheapest.popitem()[1][1]
