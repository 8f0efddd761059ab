"""The automatic preparation: logarithms, flags and scale, settled together."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

import numpy as np

from algorithms.core.arrays import Bools, Floats
from algorithms.core.progress import report
from algorithms.core.text import tr
from algorithms.data.choices import Choices
from algorithms.data.modes import Modes, evenly, find_modes
from algorithms.data.scaling import logarithm
from algorithms.data.skew import logarithm_shifts

_SAMPLE = 2000
_COMPARED = 24  # columns, from the narrowest to the widest
_UNLIKE = 3.0
_WIDER = 1.5
_MOST_TIERS = 6
_FAR_APART = 12
_MOSTLY = 0.8
_FLAG_STEP = 2**0.5  # the distance between two categories of a text column


@dataclass(frozen=True, eq=False)
class _Measure:
    name: str
    values: Floats
    deviation: float
    span: float
    modes: Modes


def choose(columns: Mapping[str, Floats], no_log: Collection[str], beside_categories: bool) -> Choices:
    """`columns` are the ticked numbers that vary."""
    if not columns:
        return Choices("none", "alike")
    names, columns = list(columns), dict(columns)
    ranks = evenly(len(columns[names[0]]), _SAMPLE)
    samples = np.empty((len(names), len(ranks)))
    for position, values in enumerate(columns.values()):
        report(tr("Comparing the columns' spreads…"), position / len(names))
        samples[position] = np.sort(values)[ranks]  # by rank, so that the order of the rows cannot matter
    skewed = []
    for name, sample, shift in zip(names, samples, logarithm_shifts(samples).tolist(), strict=True):
        if shift >= 0 and name not in no_log:
            skewed.append((name, shift))
            columns[name], sample[:] = logarithm(columns[name], shift), logarithm(sample, shift)
    steps = {names[i]: _step(columns[names[i]], samples[i]) for i in np.flatnonzero(_are_flags(samples))}
    measured = {name: sample for name, sample in zip(names, samples, strict=True) if name not in steps}
    if len(names) == 1 and not beside_categories:
        choices = Choices("none", "one column")
    elif skewed or beside_categories or (steps and len(measured) == 1):
        choices = _with_flags(Choices("standard", "mixed"), steps)
    elif measured:
        choices = _compare(_measures(columns, measured), steps)
    elif max(steps.values()) <= _WIDER * min(steps.values()):
        choices = Choices("none", "alike")
    else:
        choices = _with_flags(Choices("standard", "mixed"), steps)
    return replace(choices, skewed=tuple(skewed))


def _are_flags(samples: Floats) -> Bools:
    """Two values in any coding, or nearly always one. Standardising would make the rare rows outliers."""
    usual = (samples == samples[:, samples.shape[1] // 2, None]).mean(axis=1)
    two_valued = ((samples == samples[:, :1]) | (samples == samples[:, -1:])).all(axis=1)
    flags: Bools = (usual >= _MOSTLY) | (two_valued & (samples.shape[1] > 2))
    return flags


def _step(values: Floats, sample: Floats) -> float:
    """How far a flag's other values typically lie from its usual one."""
    usual = sample[len(sample) // 2]
    return float(np.sqrt(np.mean((values[values != usual] - usual) ** 2)))


def _with_flags(choices: Choices, steps: dict[str, float], spread: float = 1) -> Choices:
    return replace(choices, flags=tuple((name, step / _FLAG_STEP / spread) for name, step in steps.items()))


def _measures(columns: Mapping[str, Floats], samples: Mapping[str, Floats]) -> list[_Measure]:
    """From the narrowest column to the widest. A spread of them speaks for a wide table."""
    deviations = {name: float(columns[name].std()) for name in samples}
    ranked = sorted(samples, key=lambda name: (deviations[name], name))
    measures = []
    for name in (ranked[i] for i in evenly(len(ranked), _COMPARED)):
        report()
        sample = samples[name]
        measures.append(_Measure(name, columns[name], deviations[name], np.ptp(sample), find_modes(sample)))
    return measures


def _compare(measures: list[_Measure], steps: dict[str, float]) -> Choices:
    """Clusters in a row widen one column, and standardising would destroy them: so compare within modes."""
    narrow, *_, wide = sorted(measures, key=lambda measure: measure.modes.spread)
    if wide.modes.spread > _UNLIKE * narrow.modes.spread:
        return _with_flags(Choices("standard", "unlike", _by_deviation(measures)), steps)
    if drowned := _drowned_by_tiers(measures):
        return _with_flags(Choices("standard", "unlike", (measures[-1].name, drowned)), steps)
    spread = float(np.median([measure.modes.spread for measure in measures]))
    if all(1 / _WIDER <= step / spread <= _UNLIKE for step in steps.values()):
        return Choices("none", "alike")
    if measures[-1].deviation > _WIDER * measures[0].deviation:
        return _with_flags(Choices("none", "alike"), steps, spread)
    return _with_flags(Choices("standard", "mixed"), steps)


def _by_deviation(measures: list[_Measure]) -> tuple[str, str]:
    return measures[-1].name, measures[0].name


def _drowned_by_tiers(measures: list[_Measure]) -> str | None:
    """A column whose groups the widest would hide, if that one is a few tiers that say nothing about them.

    Beside true clusters in a row, the narrow columns either agree with the wide one or hold no groups.
    """
    *others, wide = measures
    rows = np.argsort(wide.values, kind="stable")[evenly(len(wide.values), _SAMPLE)]
    values = wide.values[rows]
    centres = np.unique(values)
    if len(centres) > _MOST_TIERS:
        centres = _tiers(wide.modes)
        if np.diff(centres).min(initial=np.inf) < _FAR_APART * wide.modes.spread:
            return None  # one of several coordinates, with its clusters along it
    if not 1 < len(centres) <= _MOST_TIERS:
        return None
    tiers = np.searchsorted((centres[1:] + centres[:-1]) / 2, values)
    sizes = np.maximum(np.bincount(tiers), 1)
    unrelated = {}
    for other in others:
        own = other.values[rows]
        if wide.deviation > _WIDER * other.deviation and wide.span > other.span and np.ptp(own):
            within = own - (np.bincount(tiers, own) / sizes)[tiers]
            if within.var() > own.var() * 0.6:
                if len(_tiers(other.modes)) > 1:
                    return other.name
                unrelated[other.name] = within
    if len(unrelated) < 2:
        return None
    # Groups too close to show in any one column still make the columns vary together.
    strengths, directions = np.linalg.eigh(np.corrcoef(list(unrelated.values())))
    by_chance = (1 + np.sqrt(len(unrelated) / len(rows))) ** 2
    return list(unrelated)[np.abs(directions[:, -1]).argmax()] if strengths[-1] > 1.2 * by_chance else None


def _tiers(modes: Modes) -> Floats:
    """The centres of the modes that stand apart from the one before."""
    centres = np.sort(modes.centres)
    return centres[np.diff(centres, prepend=-np.inf) > _UNLIKE * modes.spread]
