"""Rows that differ from each other."""

import numpy as np

from algorithms.core.arrays import Floats, Ints
from algorithms.core.compiled import kernel


def count_distinct(columns: Floats, most: int) -> int:
    count = columns.shape[1]
    return len(first_distinct(columns, np.arange(count), min(most, count)))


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
