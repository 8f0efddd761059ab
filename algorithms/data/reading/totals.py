"""Rows that sum up other rows. Clustered with them, such a row would be a cluster of its own.

A row is a total because its numbers are one. Evidence is counted in bits: how unlikely its sums are to come
out by chance. A label such as "Total" adds some, and is never enough.
"""

import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from algorithms.core.arrays import Bools, Floats, Ints
from algorithms.core.progress import report
from algorithms.core.text import listing, tr
from algorithms.data.table import Column

_TOTAL = (
    r"(grand |sub-? ?)?totals?|sums?|(zwischen)?summe|(ins)?gesamt|sous-total|totale|totaal"
    r"|итого|всего|[合总小][计計]"
)
_STATISTIC = (
    r"average|avg|mean|median|min(imum)?|max(imum)?|sd|std|std?\.? ?dev|standard deviation|variance|count|n"
    r"|mittelwert|moyenne|平均值?"
)
SUMMARY_LABEL = re.compile(rf"(?i)({_TOTAL}|{_STATISTIC})( \(.*\))?\W*")
_HINT = re.compile(rf"(?i)\b({_TOTAL}|all|overall)\b")

_ROUNDING = 2e-3  # published figures are rounded one by one, so they add up only nearly
_MOST_BITS = 8.0  # what a match within that is worth
_LABEL_BITS = 4.0
_ENOUGH_FOR_TOTAL, _ENOUGH_FOR_SUBTOTALS = 6.0, 12.0
_MOST_COLUMNS = 12
_EDGE_ROWS = 12


@dataclass(frozen=True)
class _Figures:
    columns: list[Column]
    numeric: list[Column]
    numbers: list[Floats]

    def rows(self, rows: Ints) -> Floats:
        return np.array([numbers[rows] for numbers in self.numbers])

    def labels(self, row: int) -> list[str]:
        return [c.text(row).strip() for c in self.columns[:4] if c.numbers is None or row in c.strays]

    def is_hinted(self, row: int) -> bool:
        """Whether the row is called a total, or lacks a name that rows have."""
        return any(not label or _HINT.search(label) for label in self.labels(row))


def without_totals(columns: list[Column]) -> tuple[list[Column], list[str]]:
    numeric = [column for column in columns if column.numbers is not None and not column.levels]
    numeric = numeric[:: 1 + len(numeric) // _MOST_COLUMNS]
    if not numeric or len(columns[0]) < 3:
        return columns, []
    figures = _Figures(columns, numeric, [c.numbers for c in numeric if c.numbers is not None])
    kept = np.ones(len(columns[0]), bool)
    with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):  # columns without values
        for find in (_statistics, _subtotals, _statistics, _grand_total):
            report()
            kept[list(find(figures, kept))] = False
    if kept.all() or not kept.any():
        return columns, []
    rows = listing(f"{row + 1:,}" for row in np.flatnonzero(~kept).tolist())
    note = tr("Skipped as totals of other rows: rows {rows} of the table.", rows=rows)
    return [column.take(np.flatnonzero(kept)) for column in columns], [note]


def _bits(total: Floats, parts: Floats) -> float:
    """How surely one row sums up some others, each column by its sum, or else by a mean or a rate."""
    adds_up = (np.abs(np.nansum(parts, axis=1) - total) <= _ROUNDING * np.abs(total)) & (total != 0)
    low, high = np.fmin.reduce(parts, axis=1), np.fmax.reduce(parts, axis=1)
    outside = ~adds_up & ((total < low) | (total > high))
    # The first column may number the rows, this one included.
    if not adds_up.any() or outside[1:].sum() * 2 > adds_up.sum() or outside.sum() > adds_up.sum():
        return -np.inf
    bits = np.where(total % 1 == 0, np.minimum(np.log2(np.abs(total)), _MOST_BITS), _MOST_BITS)
    bits -= np.where((low < 0) & (high > 0), np.log2(parts.shape[1]), 0)  # with both signs, any row might fit
    several = np.count_nonzero(np.nan_to_num(parts), axis=1) >= min(max(parts.shape[1], 2), 3)
    return float(np.maximum(bits, 0)[adds_up & several].sum())


def _grand_total(figures: _Figures, kept: Bools) -> Iterator[int]:
    """It may stand anywhere, and makes up half of its column."""
    rows, whole = np.flatnonzero(kept), kept.all()
    suspects = {int(rows[0]), int(rows[-1])} if len(rows) < 1000 else set()
    for column, numbers in zip(figures.numeric, figures.numbers, strict=True):
        values = numbers if whole else numbers[rows]
        values = np.where(np.isnan(values), 0.0, values) if column.missing else values
        half = values.sum() / 2
        at = values.argmax() if half > 0 else values.argmin()
        if abs(values[at] - half) <= _ROUNDING * abs(half):
            suspects.add(int(rows[at]))
    for row in suspects:
        hinted = figures.is_hinted(row)
        bits = _bits(figures.rows(np.array([row]))[:, 0], figures.rows(rows[rows != row]))
        if len(rows) > (2 if hinted else 5) and bits > 0 and bits + _LABEL_BITS * hinted >= _ENOUGH_FOR_TOTAL:
            yield row
            return


def _subtotals(figures: _Figures, kept: Bools) -> list[int]:
    """Each closes its group, or else heads it. A grand total may come before them all."""
    rows = np.flatnonzero(kept)
    for order in (rows, rows[::-1], rows[1:], rows[-2::-1]):
        for lead in figures.numbers:
            links = list(_chain(figures, lead, order))
            found = [int(order[at]) for at, _ in links]
            groups = sum(bits > 0 for _, bits in links)
            bits = sum(bits for _, bits in links)
            # One row that sums two others is no proof: the rows 1, 2, 3 of any straight line do.
            if groups > 1 and links[-1][0] >= len(order) - 2 and bits >= _ENOUGH_FOR_SUBTOTALS:
                return found
            named = [row for row in found if _HINT.search(" ".join(figures.labels(row)))]
            if groups and named == found and bits + _LABEL_BITS * groups >= _ENOUGH_FOR_TOTAL:
                return found
    return []


def _chain(figures: _Figures, lead: Floats, order: Ints) -> Iterator[tuple[int, float]]:
    """The places in `order` at which a row sums all those since the last such row, with their bits."""
    start, reach = 0, 64
    while start < len(order) and reach <= 2**14:
        values = np.nan_to_num(lead[order[start : start + reach]])
        fits = (np.abs(np.cumsum(values) - 2 * values) <= _ROUNDING * np.abs(values)) & (values != 0)
        for at in (start + np.flatnonzero(fits)[:5]).tolist():
            block = figures.rows(order[start : at + 1])
            bits = _bits(block[:, -1], block[:, :-1])
            # Two equal rows are a group of one only if the second says so.
            if bits > 0 or (bits == 0 and figures.is_hinted(int(order[at]))):
                yield at, bits
                start, reach = at + 1, 64
                break
        else:
            if start + reach >= len(order):
                return
            reach *= 16


def _statistics(figures: _Figures, kept: Bools) -> Iterator[int]:
    """Rows at either end that are called a mean, a count or the like, and are."""
    rows = np.flatnonzero(kept)
    edges = {*rows[:_EDGE_ROWS].tolist(), *rows[-_EDGE_ROWS:].tolist()}
    named = [row for row in edges if any(map(SUMMARY_LABEL.fullmatch, figures.labels(row)))]
    if not named or len(rows) - len(named) < 2:
        return
    rest = figures.rows(np.setdiff1d(rows, named))
    spread = np.nanstd(rest, axis=1, ddof=1)
    statistics = np.array(
        [
            *(take(rest, axis=1) for take in (np.nansum, np.nanmean, np.nanmedian, np.nanmin, np.nanmax)),
            *(spread, spread**2, np.nanstd(rest, axis=1), np.isfinite(rest).sum(axis=1)),
        ]
    )
    for row in named:
        values = figures.rows(np.array([row]))[:, 0]
        filled = np.isfinite(values)
        digits = [len(f"{value:.12g}".partition(".")[2]) for value in values]
        slack = np.maximum(10.0 ** -np.array(digits), _ROUNDING * np.abs(values))
        fits = np.abs(statistics - values) <= slack
        is_total = any(_HINT.search(label) for label in figures.labels(row))
        # The total of a longer list exceeds the sum of the rows that are shown.
        exceeds = (
            is_total and row in rows[[0, -1]] and len(rows) > 6 and (values >= statistics[0])[filled].all()
        )
        if filled.any() and (exceeds or fits[: 2 if is_total else None].sum(axis=1).max() * 2 > filled.sum()):
            yield row
