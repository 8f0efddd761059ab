"""Rows that stand in a table without being data. Each function clears them in `kept`, and leaves a note."""

import re
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from algorithms.core import text
from algorithms.core.arrays import Bools
from algorithms.core.text import quoted, tr
from algorithms.data.reading.grid import SAMPLE_ROWS, rows_at
from algorithms.data.reading.header import is_fence
from algorithms.data.reading.numbers import is_missing, possible_marks
from algorithms.data.reading.totals import SUMMARY_LABEL

_TAIL_ROWS = 12
_RULE = re.compile(r"[-=_+|:\s─═]*[-=_─═]{3}[-=_+|:\s─═]*")
_ROW_COUNT = re.compile(r"\(\d+ (rows?|row\(s\))( affected)?\)")  # as databases print it


def drop_rules(grid: list[pa.ChunkedArray], kept: Bools) -> None:
    """Lines of dashes near either end, as Markdown, databases and typists draw them. They need no note."""
    filled = np.flatnonzero(kept)
    for positions in (filled[:SAMPLE_ROWS].tolist(), filled[-SAMPLE_ROWS:].tolist()):
        for position, row in zip(positions, rows_at(grid, positions), strict=True):
            kept[position] &= not _RULE.fullmatch(" ".join(row)[:400])


def drop_later_tables(
    grid: list[pa.ChunkedArray], header: Sequence[str | None], kept: Bools, notes: list[str]
) -> None:
    """After an empty row, other words where the numbers were, and then numbers again."""
    rows = np.flatnonzero(kept)
    for at in (np.flatnonzero(np.diff(rows) > 1)[:20] + 1).tolist():
        above, below = (
            rows_at(grid, part.tolist()) for part in (rows[max(at - 3, 0) : at], rows[at : at + 3])
        )
        numeric = [i for i in range(len(above[0])) if all(possible_marks(row[i]) for row in above)]
        for row, following in pairwise(below):
            words = {
                row[i] for i in numeric if not is_missing(row[i]) and row[i] != (header[i] or "").strip()
            }
            if (
                at > 2
                and len(words) > 1
                and not any(map(possible_marks, row))
                and any(map(possible_marks, following))
            ):
                kept[rows[at] :] = False
                notes.append(
                    tr("Skipped as another table: everything from row {row:,} on.", row=rows[at] + 1)
                )
                return


def drop_footer(grid: list[pa.ChunkedArray], kept: Bools, notes: list[str]) -> None:
    positions = np.flatnonzero(kept)[-SAMPLE_ROWS:].tolist()
    if len(positions) < 3:
        return
    rows = rows_at(grid, positions)
    usual = np.median([sum(map(bool, row)) for row in rows])
    first_is_numeric = sum(bool(possible_marks(row[0])) for row in rows) * 2 > len(rows)
    for position, row in list(zip(positions, rows, strict=True))[:-_TAIL_ROWS:-1]:
        if not (cells := [cell for cell in row if cell]):
            return
        # Where rows have names, "Total" may be one, and only the arithmetic can tell.
        is_total = first_is_numeric and bool(SUMMARY_LABEL.fullmatch(row[0]))
        # A lone name may be a row without values; a footnote reads like a sentence, or stands apart.
        lone_word = len(cells) == 1 < usual and not possible_marks(cells[0]) and not is_missing(cells[0])
        is_sentence = (
            re.search(r"[:*`#\x1a]", cells[0]) or len(cells[0].split()) > 6 or _ROW_COUNT.match(cells[0])
        )
        reads_as_note = first_is_numeric or not kept[position - 1] or is_sentence
        if not (is_total or (lone_word and reads_as_note) or is_fence(row)):
            return
        kept[position] = False
        notes.append(
            tr("Skipped as a total or a footnote: the row {text} below the table.", text=quoted(cells[0]))
        )


def drop_repeated_headers(
    grid: list[pa.ChunkedArray], header: Sequence[str | None], kept: Bools, notes: list[str]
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
    """First rows without a number, above columns of numbers, continue the header: units, or questions."""
    positions = np.flatnonzero(kept)[:12].tolist()
    if len(positions) < 3 or len(grid) < 2:
        return
    rows = rows_at(grid, positions)
    count = next((i for i, row in enumerate(rows[:4]) if any(map(possible_marks, row))), 0)
    below = list(zip(*rows[count:], strict=True))
    numeric = [
        i for i, cells in enumerate(below) if sum(map(bool, map(possible_marks, cells))) * 2 > len(cells)
    ]
    for position, row in zip(positions[:count], rows, strict=False):
        words = [row[i] for i in numeric if not is_missing(row[i])]
        # "absent, absent" is a row of data without values, and one word may be a slip.
        if len(set(words)) > 1 or (
            words and (words[0][0] in "([" or (len(words) > 1 and len(words[0]) <= 4))
        ):
            kept[position] = False
            notes.append(tr("Skipped as units: the row {text} below the header.", text=quoted(" ".join(row))))
