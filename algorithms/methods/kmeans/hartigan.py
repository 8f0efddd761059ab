"""Hartigan's method (1975): move one point at a time, counting how that shifts both centres.

Among many columns and few rows, a point pulls its own centre so near that Lloyd's algorithm never moves it.
"""

import numpy as np

from algorithms.core.arrays import Floats, Ints
from algorithms.core.progress import report

_SWEEPS = 30
_LEAST_COLUMNS = 16


def traps_lloyd(columns: Floats, k: int) -> bool:
    """Whether there are as many columns as a cluster has rows."""
    return len(columns) >= max(columns.shape[1] / k, _LEAST_COLUMNS)


class Hartigan:
    def __init__(self, columns: Floats) -> None:
        self._middle = columns.mean(axis=1)  # about which products lose the fewest digits
        self._rows = np.subtract(columns.T, self._middle, order="C")
        self._norms = np.einsum("ij,ij->i", self._rows, self._rows)[:, None]

    def _squares(self, means: Floats) -> Floats:
        squares: Floats = self._norms - 2 * (self._rows @ means.T) + (means**2).sum(axis=1)
        return squares

    def __call__(self, centres: Floats) -> Floats:
        """The means once no single move lowers the SSE."""
        labels = self._squares(centres - self._middle).argmin(axis=1)
        sizes = np.bincount(labels, minlength=len(centres))
        if not sizes.all():
            return centres
        means = (labels == np.arange(len(sizes))[:, None]) @ self._rows / sizes[:, None]
        for _ in range(_SWEEPS):
            likely = _costs(self._squares(means), sizes, labels[:, None]).argmin(axis=1) != labels
            if not sum(self._move(point, labels, sizes, means) for point in np.flatnonzero(likely).tolist()):
                break
        found: Floats = means + self._middle
        return found

    def _move(self, point: int, labels: Ints, sizes: Ints, means: Floats) -> bool:
        report()
        gaps, old = self._rows[point] - means, labels[point]
        costs = _costs(np.einsum("ij,ij->i", gaps, gaps), sizes, old)
        if costs[new := costs.argmin()] >= costs[old] * (1 - 1e-9):
            return False
        sizes[old], sizes[new], labels[point] = sizes[old] - 1, sizes[new] + 1, new
        means[old] -= gaps[old] / sizes[old]
        means[new] += gaps[new] / sizes[new]
        return True


def _costs(squares: Floats, sizes: Ints, own: Ints) -> Floats:
    """What a point adds to the SSE in each cluster. The last of a cluster adds nothing, and so stays."""
    staying = (sizes > 1) * sizes / np.maximum(sizes - 1, 1)
    return squares * np.where(np.arange(len(sizes)) == own, staying, sizes / (sizes + 1))
