"""The quickest road, for large files of nothing but plain numbers.

A sample of the lines takes the careful road, and settles the header and the marks. pandas then reads the
numbers, and the cells' text is left in its lines until something asks for it.
"""

import csv
from codecs import BOM_UTF8
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa

from algorithms.core.arrays import Floats, Ints
from algorithms.core.compiled import even_share, map_chunks
from algorithms.core.text import InputError, tr
from algorithms.data.import_options import WHITESPACE
from algorithms.data.limits import check_size
from algorithms.data.reading.delimited import read_regular
from algorithms.data.table import Column, Table, Unsplit

LARGE = 2**22
_PIECE = 2**24
_SAMPLE = 100  # lines from the start, and as many from all over


class Lines:
    def __init__(self, path: Path) -> None:
        codes = np.fromfile(path, np.uint8)
        tail = codes[-_SAMPLE:].tobytes()
        end = len(codes) - len(tail) + len(tail.rstrip(b"\r\n"))
        start = len(BOM_UTF8) if codes[:3].tobytes() == BOM_UTF8 else 0
        breaks = map_chunks(lambda a, b: a + 1 + np.flatnonzero(codes[a:b] == ord("\n")), end, 2**19)
        self._data, self._starts = codes.data, np.concatenate([[start], *breaks, [end]])

    def __len__(self) -> int:
        return len(self._starts) - 1

    def between(self, start: int, stop: int) -> memoryview:
        return self._data[self._starts[start] : self._starts[stop]]


class Body:
    """The lines below the header."""

    def __init__(self, lines: Lines, first: int, separator: str) -> None:
        self._lines, self._first, self._separator = lines, first, separator

    def cell(self, row: int, position: int) -> str:
        line = self._lines.between(self._first + row, self._first + row + 1)
        return str(line, "utf-8").rstrip("\r\n").split(self._separator)[position]

    @cached_property
    def columns(self) -> list[pa.ChunkedArray]:
        data = bytes(self._lines.between(self._first, len(self._lines)))
        columns = read_regular(data, data[: data.index(b"\n")].decode(), self._separator)
        assert columns
        return columns


def read_plain(path: Path, read_carefully: Callable[[bytes], Table]) -> Table | None:
    """None unless the file is large and plain."""
    # A zero byte gives away a workbook, gzip or UTF-16 before the whole file is read in vain.
    if (size := path.stat().st_size) < LARGE or not np.fromfile(path, np.uint8, 2**16).all():
        return None
    if len(lines := Lines(path)) < 10 * _SAMPLE:
        return None
    picked = [*range(_SAMPLE), *range(_SAMPLE, len(lines), len(lines) // _SAMPLE)]
    try:
        sample = read_carefully(b"".join(lines.between(line, line + 1) for line in picked))
    except InputError:
        return None
    assert sample.read_with
    first, separator = sample.read_with.header_row or 0, sample.read_with.separator
    if not separator or separator == WHITESPACE or not separator.isascii():
        return None
    if first >= _SAMPLE or len(sample) != len(picked) - first:
        return None
    if any(column.numbers is None or column.missing for column in sample.columns):
        return None
    check_size(len(lines) - first, len(sample.columns))
    numbers, decimal = np.empty((len(sample.columns), len(lines) - first)), sample.read_with.decimal or "."

    def read(start: int, stop: int) -> None:
        _read_numbers(lines.between(first + start, first + stop), separator, decimal, numbers[:, start:stop])

    try:
        map_chunks(
            read,
            numbers.shape[1],
            even_share(numbers.shape[1], _PIECE * len(lines) // size),
            tr("Reading the file…"),
        )
    except ValueError:
        return None
    rows = np.array(picked[first:]) - first
    if not all(
        _bears_out(column, whole, rows) for column, whole in zip(sample.columns, numbers, strict=True)
    ):
        return None
    body = Body(lines, first, separator)
    columns = (
        Column(column.name, "number", numbers[position], Unsplit(body, position))
        for position, column in enumerate(sample.columns)
    )
    return replace(sample, columns=tuple(columns))


def _bears_out(sample: Column, numbers: Floats, rows: Ints) -> bool:
    """A sample of whole numbers has not settled what a point or a comma further down means."""
    some = numbers[rows]
    return bool((some == sample.numbers).all() and ((some % 1).any() or (numbers == np.rint(numbers)).all()))


def _read_numbers(piece: memoryview, separator: str, decimal: str, out: Floats) -> None:
    frame = pd.read_csv(
        pa.BufferReader(piece),
        sep=separator,
        decimal=decimal,
        header=None,
        dtype=float,
        na_filter=False,
        skip_blank_lines=False,
        quoting=csv.QUOTE_NONE,
    )
    if frame.shape != out.T.shape:
        raise ValueError("some lines are blank, or of another length")
    for row, (_, values) in zip(out, frame.items(), strict=True):
        row[:] = values
    if not np.isfinite(out).all():
        raise ValueError("some numbers are missing")
