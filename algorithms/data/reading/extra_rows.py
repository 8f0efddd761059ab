"""Rows that stand in a table without being data. Each function clears them in `kept`, and leaves a note."""

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from algorithms.core import text
from algorithms.core.arrays import Bools
from algorithms.core.text import quoted, tr
from algorithms.data.reading.grid import SAMPLE_ROWS, rows_at
from algorithms.data.reading.header import is_fence
from algorithms.data.reading.numbers import is_missing, possible_marks

_TAIL_ROWS = 12
_TOTAL = re.compile(
    r"(?i)((grand )?totals?|sum|summe|gesamt|合计|总计|平均值?|average|avg|mean|median|min|max"
    r"|minimum|maximum|sd|std|st\.? ?dev|std\.? ?dev|standard deviation|variance|count|n)( \(.*\))?\W*"
)


def drop_footer(grid: list[pa.ChunkedArray], kept: Bools, notes: list[str]) -> None:
    positions = np.flatnonzero(kept)[-SAMPLE_ROWS:].tolist()
    if len(positions) < 3:
        return
    rows = rows_at(grid, positions)
    usual = np.median([sum(map(bool, row)) for row in rows])
    first_is_numeric = sum(bool(possible_marks(row[0])) for row in rows) * 2 > len(rows)
    for position, row in list(zip(positions, rows, strict=True))[:-_TAIL_ROWS:-1]:
        cells = [cell for cell in row if cell]
        is_total = bool(_TOTAL.fullmatch(cells[0])) and sum(cells[0] in other for other in rows) == 1
        if cells[0].lower() in ("n", "sd", "max", "min"):  # alone, these may be a letter, a state or a name
            is_total &= any(_TOTAL.fullmatch(other[0]) and len(other[0]) > 3 for other in rows[-_TAIL_ROWS:])
        # A lone name may be a row without values; a footnote reads like a sentence, or stands apart.
        lone_word = len(cells) == 1 < usual and not possible_marks(cells[0]) and not is_missing(cells[0])
        is_sentence = re.search(r"[:*`#\x1a]", cells[0]) or len(cells[0].split()) > 6
        reads_as_note = first_is_numeric or not kept[position - 1] or is_sentence
        if not (is_total or (lone_word and reads_as_note) or is_fence(row)):
            return
        kept[position] = False
        notes.append(
            tr("Skipped as a total or a footnote: the row {text} below the table.", text=quoted(cells[0]))
        )


def drop_repeated_headers(
    grid: list[pa.ChunkedArray], header: list[str | None], kept: Bools, notes: list[str]
) -> None:
    """Files that were joined end to end repeat their header."""
    if all(possible_marks(name) for name in header if name):
        return
    repeats = kept.copy()
    for column, name in zip(grid, header, strict=True):
        if name and repeats.any():
            repeats &= np.asarray(pc.equal(column, name).fill_null(False))
    if repeats.any():
        kept &= ~repeats
        notes.append(tr("Skipped as repeats of the header: {rows}.", rows=text.rows(int(repeats.sum()))))


def drop_units(grid: list[pa.ChunkedArray], kept: Bools, notes: list[str]) -> None:
    """A first row without a number, above columns of numbers, continues the header."""
    positions = np.flatnonzero(kept)[:10].tolist()
    if len(positions) < 3 or len(grid) < 2:
        return
    first, *others = rows_at(grid, positions)
    above_numbers = [cell for i, cell in enumerate(first) if all(possible_marks(row[i]) for row in others)]
    units = [cell for cell in above_numbers if not is_missing(cell)]
    if (
        units
        and not any(map(possible_marks, first))
        and all(len(unit) <= 4 or not unit.isalpha() for unit in units)
        and (len(units) > 1 or units[0][0] in "([")
    ):
        kept[positions[0]] = False
        notes.append(tr("Skipped as units: the row {text} below the header.", text=quoted(" ".join(first))))
