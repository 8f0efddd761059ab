"""Putting columns on one scale, and deciding whether they need it."""

import math
from collections.abc import Mapping

import numpy as np

from algorithms.core.arrays import Floats, Ints
from algorithms.core.compiled import kernel, map_chunks
from algorithms.core.text import number, quoted, tr

_RATIO_THAT_NEEDS_SCALING = 3
_SAMPLE = 2000
_OVERLAPPING_MODES = 8  # fitted by EM; more modes than these count only where they lie clearly apart
_MODES = 32
_ROWS_PER_MODE = 5


def scale_names() -> dict[str, str]:
    return {
        "auto": tr("Automatic"),
        "none": tr("None"),
        "standard": tr("Standard"),
        "minmax": tr("Min-max"),
        "robust": tr("Robust"),
    }


def explain(scale: str) -> str:
    return {
        "none": tr("Not scaled: distances are in the columns' own units."),
        "standard": tr("Each column has mean 0 and standard deviation 1."),
        "minmax": tr("Each column runs from 0 to 1."),
        "robust": tr("Each column has median 0 and interquartile range 1."),
    }[scale]


def origin_and_unit(values: Floats, scale: str) -> tuple[float, float]:
    """The value that scales to 0, and the difference that scales to 1, as in scikit-learn's scalers."""
    match scale:
        case "standard":
            origin, unit = values.mean(), values.std()
        case "minmax":
            origin, unit = values.min(), np.ptp(values)
        case "robust":
            low, origin, high = np.percentile(values, [25, 50, 75])
            unit = high - low
        case _:
            origin, unit = 0.0, 1.0
    return float(origin), float(unit) or 1.0


def choose_scale(columns: Mapping[str, Floats]) -> tuple[str, str]:
    """ "standard" or "none", and why.

    Standard deviations mislead: clusters in a row widen one column, and standardising then destroys them.
    So each column's spread is measured within its own modes.
    """
    names = list(columns)
    if len(names) < 2:
        return "none", tr("Not scaled: there is only one column of measurements.")
    stage = tr("Comparing the columns' spreads…")
    spreads = map_chunks(lambda i, _: spread_within_modes(columns[names[i]]), len(names), 1, stage)
    ratio = max(spreads) / min(spreads)
    if ratio <= _RATIO_THAT_NEEDS_SCALING:
        return "none", tr("Not scaled: the columns have like spreads.")
    return "standard", tr(
        "Standardised: within its groups, {wide} spreads {ratio} times as widely as {narrow}.",
        wide=quoted(names[int(np.argmax(spreads))]),
        narrow=quoted(names[int(np.argmin(spreads))]),
        ratio=number(ratio, 2),
    )


def spread_within_modes(values: Floats) -> float:
    """The shared standard deviation of the 1-D Gaussian mixture that fits best by BIC."""
    ordered = np.sort(values)
    # Evenly spaced ranks, so that the order of the rows cannot matter.
    sample = ordered[np.linspace(0, len(ordered) - 1, min(len(ordered), _SAMPLE)).round().astype(int)]
    unit = float(sample.std())
    sample = (sample - sample.mean()) / unit
    gaps = np.diff(np.unique(sample))
    # Whole-number answers would otherwise fit as spikes of no width, one on each value.
    floor = max(float(np.median(gaps)) ** 2 / 4, 1e-18)
    modes = max(1, min(_MODES, len(sample) // _ROWS_PER_MODE, len(gaps) + 1))
    return unit * math.sqrt(_best_variance(sample, modes, floor))


@kernel
def _best_variance(sample: Floats, most: int, floor: float) -> float:
    count = len(sample)
    bounds = np.full(most + 1, count)
    bounds[0] = 0
    best, best_variance = np.inf, 1.0
    for modes in range(1, most + 1):
        if modes > 1:
            _split_once(sample, bounds, modes - 1)
        rounds = 30 if modes <= _OVERLAPPING_MODES else 1
        likelihood, variance = _fit_mixture(sample, bounds, modes, floor, rounds)
        bic = 2 * modes * math.log(count) - 2 * likelihood
        if bic < best:
            best, best_variance = bic, variance
    return best_variance


@kernel
def _split_once(sample: Floats, bounds: Ints, parts: int) -> None:
    """Add to the sorted `bounds` the cut that lowers the squared error most."""
    best, cut = -1.0, 0
    for part in range(parts):
        start, stop = bounds[part], bounds[part + 1]
        total, left = sample[start:stop].sum(), 0.0
        for at in range(start + 1, stop):
            left += sample[at - 1]
            before, after = at - start, stop - at
            gain = before * after / (stop - start) * (left / before - (total - left) / after) ** 2
            if gain > best:
                best, cut = gain, at
    slot = parts
    while bounds[slot - 1] > cut:
        bounds[slot] = bounds[slot - 1]
        slot -= 1
    bounds[slot] = cut


@kernel
def _fit_mixture(sample: Floats, bounds: Ints, modes: int, floor: float, rounds: int) -> tuple[float, float]:
    """EM from the parts between `bounds`. Returns the log-likelihood, up to a constant, and the variance."""
    count = len(sample)
    means, weights, density = np.zeros(modes), np.zeros(modes), np.zeros(modes)
    squares = 0.0
    for mode in range(modes):
        part = sample[bounds[mode] : bounds[mode + 1]]
        means[mode], weights[mode] = part.sum() / len(part), len(part)
        for value in part:
            squares += (value - means[mode]) ** 2
    likelihood, variance = -np.inf, 1.0
    for _ in range(rounds):
        variance = max(squares / count, floor)
        shares, pulls = np.zeros(modes), np.zeros(modes)
        previous, likelihood, squares = likelihood, -count * math.log(variance) / 2, 0.0
        for value in sample:
            total = 1e-300
            for mode in range(modes):
                exponent = (value - means[mode]) ** 2 / (2 * variance)
                density[mode] = weights[mode] * math.exp(-exponent) if exponent < 600 else 0.0
                total += density[mode]
            likelihood += math.log(total)
            for mode in range(modes):
                share, gap = density[mode] / total, value - means[mode]
                shares[mode] += share
                pulls[mode] += share * gap
                squares += share * gap * gap
        if likelihood - previous < 1e-3 * count:
            break
        for mode in range(modes):
            shift = pulls[mode] / max(shares[mode], 1e-300)
            means[mode] += shift
            squares -= shift * pulls[mode]
            weights[mode] = shares[mode]
    return likelihood, variance
