"""Matrices of distances or similarities, square or triangular, with or without names."""

from collections import Counter
from dataclasses import replace
from itertools import product

import numpy as np
import pyarrow as pa

from algorithms.core.arrays import Floats
from algorithms.core.progress import report
from algorithms.core.text import InputError, quoted, tr
from algorithms.data.reading import numbers
from algorithms.data.reading.grid import Grid, Row
from algorithms.data.reading.layout import column_names, filled_rows, has_values
from algorithms.data.reading.marks import decimal_mark, votes_of
from algorithms.data.table import Column, Table, unused_name

_MOST_ROWS_ABOVE = 3
_FEWEST = 3


def read_matrix(name: str, grid: Grid) -> Table | None:
    """None for an ordinary table, and wherever the user has said which row is the header."""
    if (
        grid.used.header_row is not None
        or not grid.columns
        or len(grid.columns[0]) > 2 * len(grid.columns) + 10
    ):
        return None
    rows = filled_rows(grid.columns)
    if not -2 <= rows.sum() - sum(map(has_values, grid.columns)) <= _MOST_ROWS_ABOVE + 1 or not rows.any():
        return None
    cells = [column.filter(rows).fill_null("") for column in grid.columns if has_values(column)]
    sample = [
        cell for column in cells[:4] for cell in column[-50:].to_pylist() if numbers.possible_marks(cell)
    ]
    mark = grid.used.decimal or decimal_mark(name, sample, votes_of(sample), Counter(), grid.used.separator)
    parsed = []
    for column in cells:
        report()
        parsed.append(numbers.parse(column, mark))
    values, words = (np.column_stack(part) for part in zip(*parsed, strict=True))
    for top, left in product(range(min(_MOST_ROWS_ABOVE + 1, len(values))), (0, 1)):
        if words[top:, left:].any() or (top > 1 and np.isfinite(values[: top - 1]).sum() > 1):
            continue
        across = [text for column in cells if top and (text := column[top - 1].as_py().strip())]
        down = [cell.strip() for cell in cells[0][top:].to_pylist()] if left else []
        if found := _matrix(values[top:, left:], across if len(across) > 1 else [], down):
            return _table(name, *found, replace(grid, used=replace(grid.used, decimal=mark)))
    return None


def _matrix(block: Floats, across: Row, down: Row) -> tuple[Floats, Row] | None:
    """The whole matrix and its names, if the block is one, or half of one."""
    count, width = block.shape
    # R prints a lower triangle without the first row and the last column.
    shifted = count == width and (
        across[-count + 1 :] == down[:-1] if across and down else not (across or down)
    )
    if shifted and np.isnan(block[np.triu_indices(count, 1)]).all() and np.ptp(block.diagonal()) > 0:
        block, down = np.vstack([np.full(width, np.nan), block]), down and across[-count:][:1] + down
        across, count = [], count + 1
    if count < _FEWEST or width not in (count, count - 1):
        return None
    block = np.column_stack([block, np.full((count, count - width), np.nan)])
    named = bool(down) and across[-count:] == down
    if not named and (across and down and across[-width:] != down[:width]):
        return None
    diagonal, lower = np.nan_to_num(block.diagonal()), np.tril_indices(count, -1)
    one, other = block[lower], block.T[lower]
    halves = [half for half in (one, other) if np.nan_to_num(half).any()]
    if np.ptp(diagonal) or not halves:
        return None
    one, other = halves[0], halves[-1]
    pairs = np.where(np.isnan(one), other, np.where(np.isnan(other), one, (one + other) / 2))
    # Where rows and columns have the same names, the two ways of a journey may differ a little.
    slack = (0.2 if named else 1e-6) * np.nanmax(np.abs(pairs))
    in_range = np.nanmax(pairs) <= diagonal[0] if diagonal[0] else np.nanmin(pairs) >= 0
    if (np.abs(one - other) > slack).any() or not in_range:
        return None
    names = down or across[-count:]
    if np.isnan(pairs).any():
        if not named:
            return None
        row, column = (quoted(names[side[np.isnan(pairs).argmax()]]) for side in lower)
        raise InputError(tr("The matrix lacks the value between {one} and {other}.", one=column, other=row))
    if not named and (not np.ptp(pairs) or (len(halves) == 1 and np.count_nonzero(pairs) < 0.9 * len(pairs))):
        return None  # a table of zeros and ones can look like this
    whole = np.full((count, count), diagonal[0])
    whole[lower] = whole.T[lower] = pairs
    return whole, names if len(names) == count else [str(n) for n in range(1, count + 1)]


def _table(name: str, values: Floats, names: Row, grid: Grid) -> Table:
    headings = column_names(names, has_header=True)
    labels = Column(unused_name("name", headings), "text", cells=pa.chunked_array([names]), declared=True)
    columns = (Column(heading, "number", row) for heading, row in zip(headings, values, strict=True))
    if values[0, 0]:
        note = tr(
            "Read as similarities between {count:,} items: a distance is {top:g} less the similarity.",
            count=len(values),
            top=values[0, 0],
        )
    else:
        note = tr("Read as distances between {count:,} items.", count=len(values))
    return Table(
        name, (labels, *columns), (*grid.notes, note), read_with=grid.used, sheets=grid.sheets, is_matrix=True
    )
