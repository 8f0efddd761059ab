"""Rows that sum up other rows. Clustered with them, such a row would be a cluster of its own."""

import numpy as np
import pyarrow.compute as pc

from algorithms.core.arrays import Bools
from algorithms.core.text import listing, tr
from algorithms.data.table import Column

_SUBTOTAL = r"(?i)^\s*(sub-?\s?total|zwischensumme|sous-total|小计)"
_FEWEST_ROWS = 6


def without_totals(columns: list[Column]) -> tuple[list[Column], list[str]]:
    """Subtotals are known by their label, and a first or last row of sums by its arithmetic."""
    dropped = np.zeros(len(columns[0]), bool)
    for column in columns[:2]:
        if column.kind == "text" or len(column.strays):
            dropped |= np.asarray(pc.match_substring_regex(column.cells, _SUBTOTAL))
    if len(dropped) - dropped.sum() >= _FEWEST_ROWS:
        for row in (0, len(dropped) - 1):
            dropped[row] |= _is_sum(columns, row, ~dropped)
    if not dropped.any() or dropped.all():
        return columns, []
    rows = listing(f"{row + 1:,}" for row in np.flatnonzero(dropped).tolist())
    note = tr("Skipped as totals of other rows: rows {rows} of the table.", rows=rows)
    return [column.take(np.flatnonzero(~dropped)) for column in columns], [note]


def _is_sum(columns: list[Column], row: int, included: Bools) -> bool:
    """Whether most of the row's numbers are the sums of their columns; the others may be means or IDs."""
    filled = [c for c in columns if c.numbers is not None and abs(c.numbers[row]) > 0]
    filled = filled[-3:]  # enough to tell, and each takes a pass over the table
    sums = misses = 0
    for column in filled:
        numbers = column.numbers
        assert numbers is not None
        whole = included.all() and not column.missing
        others = (numbers if whole else numbers[included & ~np.isnan(numbers)]).sum() - numbers[row]
        is_sum = (
            abs(others - numbers[row]) <= 2e-3 * abs(numbers[row]) and np.count_nonzero(numbers[:100]) > 3
        )
        sums, misses = sums + bool(is_sum), misses + (not is_sum)
        if misses * 2 > len(filled):
            return False
    return sums > 0
