"""The hot loops of EM, a block of points at a time.

`factors` whiten a component's differences: k × d × d lower triangles, or k × d × 1 where the columns are
independent. `offsets` are the logarithms of the weights and of the densities' constants.
"""

import math

import numpy as np

from algorithms.core.arrays import Floats
from algorithms.core.compiled import inner_kernel, inner_summing_kernel, kernel
from algorithms.core.lanes import each, pick, summed
from algorithms.methods.kmeans.kernels import BLOCK, dot

_NEGLIGIBLE = -37.0  # its exponential vanishes beside 1
_SERIES = tuple(1 / math.factorial(n) for n in range(13, -1, -1))


@inner_summing_kernel
def _exponential(power: float) -> float:
    """From `_NEGLIGIBLE` to 0, to 13 digits. The library's own is a call, which does not vectorise."""
    small, total = power / 64, 0.0
    for term in _SERIES:
        total = total * small + term
    for _ in range(6):
        total = total * total
    return total


@inner_kernel
def _differences(columns: Floats, start: int, size: int, mean: Floats, out: Floats) -> None:
    for j in range(len(mean)):
        values, own, centre = columns[j, start : start + size], out[j], mean[j]
        for i in each(size):
            own[i] = values[i] - centre


@inner_kernel
def _share(
    columns: Floats,
    start: int,
    size: int,
    means: Floats,
    factors: Floats,
    offsets: Floats,
    gaps: Floats,
    out: Floats,
) -> float:
    """The block's memberships; returns its log-likelihood. Both buffers have a spare row."""
    k, width = means.shape
    top, spare = out[k], gaps[width]
    for i in each(size):
        top[i] = -np.inf
    for c in range(k):
        _differences(columns, start, size, means[c], gaps)
        logs = out[c]
        for i in each(size):
            logs[i] = offsets[c]
        for j in range(width):
            own, factor = gaps[j], factors[c, j, min(j, factors.shape[2] - 1)]
            for i in each(size):
                spare[i] = factor * own[i]
            earlier = j if factors.shape[2] > 1 else 0
            for other in range(0, earlier - 3, 4):  # the same sums, with a quarter of the stores
                four = (
                    factors[c, j, other],
                    factors[c, j, other + 1],
                    factors[c, j, other + 2],
                    factors[c, j, other + 3],
                )
                for i in each(size):
                    total = spare[i]
                    for lane in range(4):
                        total += four[lane] * gaps[np.uint64(other + lane), np.uint64(i)]
                    spare[i] = total
            for other in range(earlier // 4 * 4, earlier):
                own, factor = gaps[other], factors[c, j, other]
                for i in each(size):
                    spare[i] += factor * own[i]
            for i in each(size):
                logs[i] -= 0.5 * spare[i] * spare[i]
        for i in each(size):
            top[i] = pick(logs[i] > top[i], logs[i], top[i])
    for i in each(size):
        spare[i] = 0.0
    for c in range(k):
        logs = out[c]
        for i in each(size):
            below = logs[i] - top[i]
            logs[i] = pick(below > _NEGLIGIBLE, _exponential(below), 0.0)
            spare[i] += logs[i]
    likelihood = 0.0
    for i in each(size):
        likelihood += summed(top[i] + np.log(spare[i]))
        spare[i] = 1 / spare[i]
    for c in range(k):
        logs = out[c]
        for i in each(size):
            logs[i] *= spare[i]
    return likelihood


@inner_summing_kernel
def _add_dots(one: Floats, others: Floats, count: int, out: Floats) -> None:
    """Add the products of `one` with each of the first rows of `others`. Four at a time share its loads."""
    for j in range(0, count - 3, 4):
        a = b = c = d = 0.0
        first, second, third, fourth = others[j], others[j + 1], others[j + 2], others[j + 3]
        for i in each(len(one)):
            a, b = a + summed(one[i] * first[i]), b + summed(one[i] * second[i])
            c, d = c + summed(one[i] * third[i]), d + summed(one[i] * fourth[i])
        out[j], out[j + 1], out[j + 2], out[j + 3] = (
            out[j] + a,
            out[j + 1] + b,
            out[j + 2] + c,
            out[j + 3] + d,
        )
    for j in range(count // 4 * 4, count):
        out[j] += dot(one, others[j])


@kernel
def moments(
    columns: Floats, means: Floats, factors: Floats, offsets: Floats, start: int, stop: int
) -> tuple[float, Floats, Floats, Floats]:
    """The log-likelihood; and each component's weighted count, differences from its mean, and products."""
    k, width = means.shape
    gaps, shares, ones = np.empty((width + 1, BLOCK)), np.empty((k + 1, BLOCK)), np.ones(BLOCK)
    total, counts, sums, products = 0.0, np.zeros(k), np.zeros((k, width)), np.zeros(factors.shape)
    for first in range(start, stop, BLOCK):
        size = min(BLOCK, stop - first)
        total += _share(columns, first, size, means, factors, offsets, gaps, shares)
        for c in range(k):
            weights, weighted = shares[c, :size], gaps[width, :size]
            counts[c] += dot(weights, ones)
            _differences(columns, first, size, means[c], gaps)
            for j in range(width):
                own = gaps[j]
                for i in each(size):
                    weighted[i] = weights[i] * own[i]
                sums[c, j] += dot(weighted, ones)
                products[c, j, min(j, factors.shape[2] - 1)] += dot(weighted, own)
                _add_dots(weighted, gaps, j if factors.shape[2] > 1 else 0, products[c, j])
    return total, counts, sums, products


@kernel
def memberships(
    columns: Floats, means: Floats, factors: Floats, offsets: Floats, out: Floats, start: int, stop: int
) -> None:
    gaps, shares = np.empty((len(columns) + 1, BLOCK)), np.empty((len(means) + 1, BLOCK))
    for first in range(start, stop, BLOCK):
        size = min(BLOCK, stop - first)
        _share(columns, first, size, means, factors, offsets, gaps, shares)
        for c in range(len(means)):
            for i in each(size):
                out[c, first + i] = shares[c, i]
