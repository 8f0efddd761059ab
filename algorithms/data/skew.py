"""Which columns are amounts, whose differences are ratios: these are clustered by their logarithms."""

import numpy as np

from algorithms.core.arrays import Floats, Ints
from algorithms.core.progress import report
from algorithms.data.modes import misfit

_SKEWED = 1.0
_WIDE_RATIO = 8  # over a narrower range, the logarithm is nearly a straight line
_MOST_NEGATIVE = 0.1
_FEWEST_AMOUNTS = 15
_FEWEST_DISTINCT = 8  # fewer are tiers or answers
_BETTER_FIT = 0.1  # in log-likelihood per value
_CELLS_AT_ONCE = 30_000
_GOLDEN = (5**0.5 - 1) / 2


def logarithm_shifts(samples: Floats) -> Floats:
    """For each sorted sample, what to add before taking its logarithm; NaN where it should have none."""
    shifts = np.full(len(samples), np.nan)
    size = 1 + _CELLS_AT_ONCE // samples.shape[1]
    for start in range(0, len(samples), size):
        report()
        shifts[start : start + size] = _shifts(samples[start : start + size])
    return shifts


def skewness(values: Floats) -> Floats:
    centred = values - values.mean(axis=-1, keepdims=True)
    centred /= np.maximum(centred.std(axis=-1, keepdims=True), 1e-300)
    found: Floats = (centred * centred * centred).mean(axis=-1)
    return found


def _shifts(samples: Floats) -> Floats:
    count, shifts = samples.shape[1], np.full(len(samples), np.nan)
    positive = (samples > 0).sum(axis=1)
    chosen = np.flatnonzero(
        (skewness(np.maximum(samples, 0)) > _SKEWED)
        & (positive >= _FEWEST_AMOUNTS)
        & ((samples < 0).mean(axis=1) <= _MOST_NEGATIVE)
    )
    # Zeros and refunds say nothing about ratios, so the evidence is the positive values alone.
    ranks = count - 1 - (np.linspace(1, 0, count) * (positive[chosen, None] - 1)).round().astype(int)
    amounts = samples[chosen[:, None], ranks]
    varied = (np.diff(amounts) > 0).sum(axis=1) + 1 >= _FEWEST_DISTINCT
    wide = amounts[:, count - 1 - count // 100] >= _WIDE_RATIO * amounts[:, count // 20]
    chosen, amounts = chosen[varied & wide], amounts[varied & wide]
    if len(chosen):
        # Beside a shift as large as the small amounts, a zero is one more small amount, in any unit.
        small = np.array([float(f"{value:.1g}") for value in amounts[:, count // 4]])
        reaches_zero = (positive[chosen] < count) | (skewness(np.log(amounts)) < -0.7)
        better = _gain(amounts, positive[chosen]) > _BETTER_FIT
        shifts[chosen[better]] = np.where(reaches_zero, small, 0)[better]
    return shifts


def _gain(amounts: Floats, counts: Ints) -> Floats:
    """How much better equally wide groups fit the logarithms than the values.

    A small cluster far out also skews a column, but the values fit it as they are.
    """
    gaps = np.diff(amounts)
    steps = np.where(gaps > 0, gaps, np.inf).min(axis=1, keepdims=True)
    # Tied counts are spread over the step to the next, or each would fit as a group of no width.
    amounts = np.sort(amounts + steps * (np.arange(amounts.shape[1]) * _GOLDEN % 1))
    logs = np.log(amounts)
    gain: Floats = misfit(amounts, counts) - misfit(logs, counts) - logs.mean(axis=1)
    return gain
