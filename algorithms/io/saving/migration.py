"""Files of earlier formats, brought up to the present one with the same results."""

from dataclasses import replace

import numpy as np

from algorithms.data.choices import Choices
from algorithms.data.modes import evenly, find_modes
from algorithms.data.preparation import Preparation
from algorithms.data.prepare import prepare
from algorithms.data.table import Table


def from_version_1(preparation: Preparation, table: Table, scale_used: str | None = None) -> Preparation:
    """It filled any row that had a value, and took no logarithm unasked. Lessons did not note the scale."""
    preparation = replace(preparation, most_filled=1.0)
    if preparation.scale != "auto" or table.synthetic:
        return preparation
    return replace(preparation, saved_choices=Choices(scale_used or _scale_then(preparation, table), "saved"))


def _scale_then(preparation: Preparation, table: Table) -> str:
    features = prepare(table, replace(preparation, scale="none"), "euclidean")
    axes = zip(features.axes, features.columns, strict=True)
    measured = [np.sort(values) for axis, values in axes if axis.category is None and np.ptp(values)]
    if measured and any(axis.category is not None for axis in features.axes):
        return "standard"
    spreads = [find_modes(values[evenly(len(values), 2000)]).spread for values in measured]
    return "standard" if spreads and max(spreads) > 3 * min(spreads) else "none"
