"""Hartigan's method (1975): move one point at a time, counting how that shifts both centres.

Among many columns and few rows, a point pulls its own centre so near that Lloyd's algorithm never moves it.
"""

import numpy as np

from algorithms.core.arrays import Floats, Ints
from algorithms.core.compiled import kernel
from algorithms.core.lanes import each
from algorithms.core.progress import report

_SWEEPS = 30
_LEAST_COLUMNS, _MOST_ROWS = 16, 4_000  # the products of every pair of rows then take 128 MB


def traps_lloyd(columns: Floats, k: int) -> bool:
    """Whether there are as many columns as a cluster has rows."""
    dimensions, count = columns.shape
    return dimensions >= max(count / k, _LEAST_COLUMNS) and count <= _MOST_ROWS


class Hartigan:
    def __init__(self, columns: Floats) -> None:
        self._middle = columns.mean(axis=1)  # about which products lose the fewest digits
        self._columns = columns - self._middle[:, None]
        self._products = self._columns.T @ self._columns

    def __call__(self, centres: Floats) -> Floats:
        """The means once no single move lowers the SSE."""
        centres = centres - self._middle
        labels = ((centres**2).sum(axis=1)[:, None] - 2 * centres @ self._columns).argmin(axis=0)
        members = (labels == np.arange(len(centres))[:, None]).astype(float)
        sums = members @ self._products
        sizes, totals = members.sum(axis=1), (sums * members).sum(axis=1)
        for _ in range(_SWEEPS):
            report()
            if not _sweep(self._products, labels, sizes, sums, totals):
                break
        means = (labels == np.arange(len(centres))[:, None]) @ self._columns.T / sizes.clip(1)[:, None]
        found: Floats = means + self._middle
        return found


@kernel
def _sweep(products: Floats, labels: Ints, sizes: Floats, sums: Floats, totals: Floats) -> int:
    """`sums` are of a cluster's products with each point, and `totals` with its own. Counts the moves."""
    moves = 0
    for point in range(len(labels)):
        old, own = labels[point], products[point, point]
        if sizes[old] < 2:
            continue
        # What the point adds to a cluster's SSE: its squared distance to the mean, times n / (n + 1).
        size, new = sizes[old], old
        least = (own * size - 2 * sums[old, point] + totals[old] / size) / (size - 1) - 1e-9 * own
        for other in range(len(sizes)):
            size = sizes[other]
            cost = (own * size - 2 * sums[other, point] + totals[other] / max(size, 1)) / (size + 1)
            if other != old and cost < least:
                least, new = cost, other
        if new != old:
            totals[old] += own - 2 * sums[old, point]
            totals[new] += own + 2 * sums[new, point]
            for i in each(len(labels)):
                sums[old, i] -= products[point, i]
                sums[new, i] += products[point, i]
            sizes[old], sizes[new], labels[point], moves = sizes[old] - 1, sizes[new] + 1, new, moves + 1
    return moves
