"""The groups that lie along single columns. Each row of a `samples` array is one column's sorted values."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from algorithms.core.arrays import Bools, Floats, Ints

_OVERLAPPING_MODES = 8  # fitted by EM; more modes than these count only where they lie clearly apart
_MODES = 32
_ROWS_PER_MODE = 5
_ROUNDS = 30


@dataclass(frozen=True, eq=False)
class Modes:
    spread: float  # the standard deviation within a mode
    centres: Floats


def evenly(count: int, most: int) -> Ints:
    """Up to `most` positions among `count`, with the first and the last."""
    return np.linspace(0, count - 1, min(count, most)).round().astype(np.int64)


def misfit(samples: Floats, counts: Ints) -> Floats:
    """How badly a few separate, equally wide bells describe each sample: half the BIC, per value."""
    unit = samples.std(axis=1)
    standard = (samples - samples.mean(axis=1, keepdims=True)) / unit[:, None]
    most = _most_modes(samples.shape[1], _OVERLAPPING_MODES)
    misfits = [
        entropy + np.log(np.maximum(variance, 1e-12)) / 2 + parts * np.log(counts) / counts
        for parts, (_, variance, entropy) in enumerate(_partitions(standard, most), 1)
    ]
    found: Floats = np.min(misfits, axis=0) + np.log(unit)
    return found


def find_modes(sample: Floats) -> Modes:
    """The Gaussian mixture of one shared variance that fits a sorted sample best, by BIC."""
    count, mean, unit = len(sample), sample.mean(), float(sample.std())
    sample = (sample - mean) / unit
    gaps = np.diff(np.unique(sample))
    # Whole-number answers would otherwise fit as spikes of no width, one on each value.
    floor = max(float(np.median(gaps)) ** 2 / 4, 1e-18)
    fits = []
    for starts, variances, entropy in _partitions(
        sample[None], _most_modes(count, min(_MODES, len(gaps) + 1))
    ):
        firsts = np.flatnonzero(starts[0])
        sizes = np.diff(firsts, append=count)
        centres, variance = np.add.reduceat(sample, firsts) / sizes, max(float(variances[0]), floor)
        if len(firsts) <= _OVERLAPPING_MODES:
            cost, variance, centres = _fit_mixture(sample, centres, sizes / count, variance, floor)
        else:
            cost = float(entropy[0] + (np.log(variance) + variances[0] / variance) / 2)
        fits.append((cost + len(firsts) * np.log(count) / count, variance, centres))
    _, variance, centres = min(fits, key=lambda fit: fit[0])
    return Modes(unit * variance**0.5, centres * unit + mean)


def _most_modes(count: int, most: int) -> int:
    return max(1, min(most, count // _ROWS_PER_MODE))


def _partitions(samples: Floats, most: int) -> Iterator[tuple[Bools, Floats, Floats]]:
    """Standardised samples in 1 to `most` parts, each time with the cut that lowers the squared error most.

    Yields where the parts start, the variance within them, and the entropy of their sizes.
    """
    each, count = np.arange(len(samples)), samples.shape[1]
    at = np.arange(count, dtype=float)
    sums = samples.cumsum(axis=1) - samples
    # For each position: where its part starts and stops, and the running sums there.
    start, stop = np.zeros_like(samples), np.full_like(samples, count)
    sum_at_start, sum_at_stop = np.zeros((2, *samples.shape))
    variance, entropy = np.ones(len(samples)), np.zeros(len(samples))
    for _ in range(most - 1):
        yield start == at, variance, entropy
        before, after = at - start, stop - at
        contrast = (sums - sum_at_start) * after - (sum_at_stop - sums) * before
        gains = contrast**2 / np.maximum(before * after * (stop - start), 1)
        cut = 1 + gains[:, 1:].argmax(axis=1)
        left, right = np.maximum(before[each, cut], 1e-9), after[each, cut]
        variance = variance - gains[each, cut] / count
        entropy = entropy + (left * np.log1p(right / left) + right * np.log1p(left / right)) / count
        inside, beyond = start == start[each, cut, None], at >= cut[:, None]
        for edge, sum_at_edge, side in ((start, sum_at_start, beyond), (stop, sum_at_stop, ~beyond)):
            np.copyto(edge, cut[:, None], where=inside & side)
            np.copyto(sum_at_edge, sums[each, cut, None], where=inside & side)
    yield start == at, variance, entropy


def _fit_mixture(
    sample: Floats, centres: Floats, weights: Floats, variance: float, floor: float
) -> tuple[float, float, Floats]:
    """EM. Returns the negative log-likelihood per value, up to a constant; the variance; and the centres."""
    cost = np.inf
    for _ in range(_ROUNDS):
        exponents = np.minimum((sample - centres[:, None]) ** 2 / (2 * variance), 600)
        shares = weights[:, None] * np.exp(-exponents)
        density = shares.sum(axis=0)
        previous, cost = cost, float(np.log(variance) / 2 - np.log(density).mean())
        if previous - cost < 1e-3:
            break
        shares /= density
        sizes = np.maximum(shares.sum(axis=1), 1e-12)
        centres, weights = (shares * sample).sum(axis=1) / sizes, sizes / len(sample)
        variance = max(float((shares * (sample - centres[:, None]) ** 2).sum()) / len(sample), floor)
    return cost, variance, centres
