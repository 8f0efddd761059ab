"""Which row names the columns, if any does."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from algorithms.core.arrays import Bools
from algorithms.data.reading.grid import Row
from algorithms.data.reading.numbers import is_missing, possible_marks, tidy


def find_header(rows: list[Row], after_gap: Bools) -> tuple[int | None, int]:
    """The header's index, if there is one, and that of the first row of data."""
    numbers = np.array([[bool(possible_marks(cell)) for cell in row] for row in rows])
    words = np.array([[not is_missing(cell) for cell in row] for row in rows]) & ~numbers
    filled = np.array([[bool(cell) for cell in row] for row in rows])
    body = slice(len(rows) // 2, None)
    numeric = numbers[body].sum(axis=0) > words[body].sum(axis=0)
    usual = np.median(filled[body].sum(axis=1))
    is_wide = filled.sum(axis=1) > usual / 2
    if not numeric.any():
        return int(is_wide.argmax()), int(is_wide.argmax()) + 1
    in_numeric = numbers[:, numeric].sum(axis=1)
    is_data = (in_numeric > 0) & ~words[:, numeric].any(axis=1)
    # "Year, 2024" above a wide table is still part of the title.
    is_heading = words[:, numeric].all(axis=1) & (filled.sum(axis=1) >= usual)
    is_title = np.append(is_heading[1:], False) & (filled.sum(axis=1) < usual)
    first = int((is_data & is_wide & ~is_title).argmax())
    headed = first and words[first - 1, numeric].all() and is_wide[first - 1] and not after_gap[first]
    if headed:  # unless its words only group the numbers below, as "rain, rain" above "2020, 2021"
        headed = len({rows[first - 1][i] for i in np.flatnonzero(numeric)}) == numeric.sum()
    if not headed and _has_numbers_as_names(rows[first:], numbers[first:], numeric):
        return first, first + 1
    named = (filled[:, numeric].sum(axis=1) * 2 >= numeric.sum()) & words[:, numeric].any(axis=1)
    above = [i for i in range(first) if named[i] and (is_wide[i] or i == first - 1) and not is_fence(rows[i])]
    if above:
        # A row of group names has gaps, or repeats most of its names. Among the rest it is the first of the
        # last block: rows below it hold units or stray words, and those above a gap are a title.
        blocks = np.cumsum(after_gap)

        def rank(i: int) -> tuple[int, ...]:
            names = [rows[i][j] for j in np.flatnonzero(numeric) if rows[i][j]]
            return (
                len(names),
                len(set(names)) * 2 > len(names) or _is_grouped(rows, i),
                not re.search("^# |:$", rows[i][0]),
                blocks[i],
                -i,
            )

        header = max(above, key=rank)
        if (
            first > 1
            or in_numeric[header] * 2 <= numeric.sum()
            or _is_series(rows[header])
            or _is_ordered_apart(rows, np.flatnonzero(numbers[0] & numeric).tolist())
        ):
            return header, header + 1
        return None, 0
    while first and in_numeric[first - 1] and filled[first - 1].sum() > 1:
        first -= 1
    return None, first


def joined_names(upper: Sequence[str | None], lower: Sequence[str | None]) -> Row | None:
    """Names such as "Spring rain", if the upper row groups the columns; None if it is only a title."""
    groups, names = ([(cell or "").strip() for cell in row] for row in (upper, lower))
    filled = [name for name in names if name]
    repeats = len(set(filled)) < len(filled)
    spanning = {
        group for group, name in zip(groups[1:], names[1:], strict=True) if group and name not in ("", group)
    }
    names_a_column = any(group and name in ("", group) for group, name in zip(groups, names, strict=True))
    # A title starts in the corner, above a column that has its own name.
    is_title = groups[0].endswith(":") or (groups[0] and names[0] and groups[0] != names[0] and not repeats)
    if is_title or len(spanning) + (repeats or names_a_column) < 2:
        return None
    joined, current = [], ""
    for group, name in zip(groups, names, strict=True):
        current = group or (current if name else "")  # a merged cell has its text only at its left
        joined.append(name if current == name else f"{current} {name}".strip())
        current = current if name and current != name else ""
    return joined


def _is_grouped(rows: list[Row], row: int) -> bool:
    """Whether the row's names repeat only from one group to the next."""
    joined = joined_names(rows[row - 1], rows[row]) if row else None
    return joined is not None and len(set(joined)) == len(joined)


def is_fence(row: Row) -> bool:
    return row[0].startswith(("```", "sep="))


def _is_series(row: Row) -> bool:
    """Whether a row's numbers could be names: years, 0, 1, 2, or three or more in equal steps."""
    cells = [cell for cell in row if possible_marks(cell)]
    if not cells or not all(re.fullmatch(r"\d{1,9}", cell) for cell in cells):
        return False
    names = [int(cell) for cell in cells]
    steps = {after - before for before, after in pairwise(names)}
    years = all(1800 <= name < 2100 for name in names) and 0 not in steps and (len(names) > 1 or len(row) > 1)
    return years or names in ([0], [0, 1], [1, 2]) or (len(names) > 2 and len(steps) == 1 and min(steps) > 0)


def _has_numbers_as_names(rows: list[Row], numbers: Bools, numeric: Bools) -> bool:
    """Whether the first row is a series of names, above rows that are nothing like it."""
    used = np.flatnonzero(numbers[0] & numeric).tolist()
    if len(rows) < 2 or not used:
        return False
    if _is_ordered_apart(rows, used):
        return True
    if not _is_series(rows[0]):
        return False
    names = [int(rows[0][i]) for i in used]
    # A series of one or two small numbers, or one with no word beside it, may well be data.
    striking = len(names) > 1 and (
        names[0] >= 1800 or (len(names) > 2 and any(rows[0][i] for i in np.flatnonzero(~numeric)))
    )
    if striking and sum(map(_is_series, rows[1:])) * 5 < len(rows) - 1:
        return True
    if len(names) == 1 and names[0]:
        return False
    unlike = 0
    for i, name in zip(used, names, strict=True):
        below = [tidy(row[i]) for row, is_number in zip(rows[1:], numbers[1:, i], strict=True) if is_number]
        whole = [int(cell) for cell in below if re.fullmatch(r"-?\d{1,18}", cell)]
        if len(whole) * 2 < len(below) or not whole:
            unlike += 1
        elif len(whole) >= 5:
            margin = (max(whole) - min(whole)) / 4 + 1
            unlike += not min(whole) - margin <= name <= max(whole) + margin
    return unlike == len(used) or (len(used) > 2 and unlike * 2 > len(used))


def _is_ordered_apart(rows: list[Row], used: list[int]) -> bool:
    """Whether the first row rises or falls throughout, as wavelengths and doses do, unlike the rows below."""
    if len(used) < 3 or len(rows) < 4:
        return False
    values = np.array([[_rough_value(row[i]) for i in used] for row in rows])
    steps = np.diff(values, axis=1)
    ordered: Any = (steps > 0).all(axis=1) | (steps < 0).all(axis=1)
    low, high = np.fmin.reduce(values[1:]), np.fmax.reduce(values[1:])
    apart = (np.abs(values[0] - (low + high) / 2) > 1.5 * (high - low)).mean()
    even = np.ptp(steps[0]) <= 0.05 * abs(steps[0, 0])
    rare = ordered[1:].mean() < 0.2
    return bool(ordered[0] and (apart > 0.5 or (rare and len(used) >= (5 if even else 8))))


def _rough_value(cell: str) -> float:
    try:
        return float(tidy(cell).replace(",", "."))
    except ValueError:
        return np.nan
