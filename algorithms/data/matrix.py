"""A table of distances or similarities between its rows, and its picture."""

import numpy as np

from algorithms.core.arrays import Floats
from algorithms.core.progress import report
from algorithms.core.text import InputError, tr
from algorithms.data.table import Column

_DIMENSIONS = 6
_DENSE = 300  # rows; with more, only the leading eigenvectors are worth finding


def as_distances(columns: list[Column]) -> Floats:
    """Similarities are subtracted from that of a row with itself, so a correlation r becomes 1 - r."""
    if len(columns) != len(columns[0]) or any(column.numbers is None or column.missing for column in columns):
        raise InputError(tr("A matrix of distances has a column for each row, and a number in every cell."))
    values = np.array([column.numbers for column in columns])
    values = values[0, 0] - values if values[0, 0] else values
    if values.diagonal().any() or values.min() < 0 or not np.allclose(values, values.T):
        raise InputError(
            tr("A matrix of distances is symmetric, with 0 along its diagonal and no number below 0.")
        )
    return values


def classical_scaling(distances: Floats) -> tuple[Floats, Floats]:
    """Torgerson (1952): coordinates that best keep these distances, and their shares of the variance."""
    from scipy.sparse.linalg import eigsh

    report(tr("Drawing a map of the distances…"))
    products = distances**2 / -2
    products -= products.mean(axis=0)
    products -= products.mean(axis=1, keepdims=True)
    if len(products) <= _DENSE or not products.any():
        values, vectors = np.linalg.eigh(products)
    else:
        values, vectors = eigsh(products, _DIMENSIONS, which="LA", v0=np.cos(np.arange(len(products))))
    values, vectors = np.maximum(values[::-1][:_DIMENSIONS], 0), vectors.T[::-1][:_DIMENSIONS]
    signs = np.sign(vectors[np.arange(len(vectors)), np.abs(vectors).argmax(axis=1)])  # the same everywhere
    shares = values / max(np.trace(products), values.sum(), 1e-300)
    return np.ascontiguousarray(vectors * (signs * np.sqrt(values))[:, None]), shares
