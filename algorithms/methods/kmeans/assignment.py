"""Giving points to their nearest centres, over all cores."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, reduce
from operator import add
from typing import TypeVar

import numpy as np

from algorithms.core.arrays import Floats, Ints, Labels
from algorithms.core.compiled import even_share, kernel, map_chunks
from algorithms.methods.kmeans import kernels

T = TypeVar("T")
Changes = tuple[Floats, Ints, float, float, int]  # in sums and sizes; the SSE seen, its fall; points changed


@dataclass(frozen=True)
class Assignment:
    sums: Floats
    sizes: Ints
    sse: float
    sse_before: float  # with these centres and the previous labels
    changed: int


def in_total(work: Callable[[int, int], Changes], count: int, size: int) -> Changes:
    sums, sizes, sse, fall, changed = (
        reduce(add, part) for part in zip(*map_chunks(work, count, size), strict=True)
    )
    return sums, sizes, sse, fall, changed


def over_points(work: Callable[..., T], columns: Floats, centres: Floats, *arrays: object) -> list[T]:
    """Run a kernel on chunks of the points, each a few milliseconds of work."""
    blocks = int(np.clip(2**24 // (centres.size * kernels.BLOCK), 1, 128))
    chunk = partial(work, columns, np.ascontiguousarray(centres), *arrays)
    count = columns.shape[1]
    return map_chunks(chunk, count, even_share(count, blocks * kernels.BLOCK, 2 * centres.size + 16))


def nearest(columns: Floats, centres: Floats) -> tuple[Labels, Floats]:
    """Each point's nearest centre, and its squared distance to it."""
    labels, distances = np.empty(columns.shape[1], np.int32), np.empty(columns.shape[1])
    over_points(kernels.find_nearest, columns, centres, labels, distances)
    return labels, distances


def nearest_labels(columns: Floats, centres: Floats) -> Labels:
    labels = np.empty(columns.shape[1], np.int32)
    over_points(kernels.find_nearest, columns, centres, labels, np.empty(0))
    return labels


def count_labels(labels: Labels, k: int) -> Ints:
    return np.add.reduce(map_chunks(lambda a, b: np.bincount(labels[a:b], minlength=k), len(labels), 2**15))


def nearest_members(columns: Floats, centres: Floats, labels: Labels) -> Ints:
    """For each cluster, its point nearest to its centre."""
    return _least(labels, nearest(columns, centres)[1], len(centres))


@kernel
def _least(labels: Labels, values: Floats, k: int) -> Ints:
    best = np.full(k, -1)
    for point, label in enumerate(labels):
        if label >= 0 and (best[label] < 0 or values[point] < values[best[label]]):
            best[label] = point
    return best
