"""Rows that differ from each other."""

import numpy as np

from algorithms.core.arrays import Floats, Ints
from algorithms.core.compiled import kernel


def count_distinct(columns: Floats, most: int) -> int:
    count = columns.shape[1]
    return len(first_distinct(columns, np.arange(count), min(most, count)))


def sample_with_distinct(columns: Floats, size: int, k: int, random: np.random.Generator) -> Ints:
    """All the points, or about `size` of them. It holds k distinct ones if the data does, however rare."""
    if columns.shape[1] <= size:
        return np.arange(columns.shape[1])
    order = random.permutation(columns.shape[1])
    return np.union1d(order[:size], first_distinct(columns, order, k))


def distinct_points(columns: Floats) -> tuple[Ints, Ints]:
    """The first point of each kind, in order; and for every point, which of those it equals."""
    if len(np.unique(columns[0])) == columns.shape[1]:
        return np.arange(columns.shape[1]), np.arange(columns.shape[1])
    _, firsts, kinds = np.unique(np.nan_to_num(columns, nan=np.inf), True, True, axis=1)
    return np.sort(firsts), np.argsort(np.argsort(firsts))[kinds]


@kernel
def first_distinct(columns: Floats, order: Ints, wanted: int) -> Ints:
    """The first `wanted` points in `order` that differ from each other, or as many as there are."""
    found, count = np.empty(wanted, np.int64), 0
    for point in order:
        is_new = True
        for other in found[:count]:
            j = 0
            while j < len(columns) and columns[j, point] == columns[j, other]:
                j += 1
            if j == len(columns):
                is_new = False
                break
        if is_new:
            found[count] = point
            count += 1
            if count == wanted:
                break
    return found[:count]
