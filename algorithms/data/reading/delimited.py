"""Text with separators: CSV, TSV and their kin."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice, pairwise

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from algorithms.core.compiled import map_chunks
from algorithms.core.progress import report
from algorithms.core.text import InputError, tr
from algorithms.data.import_options import WHITESPACE, ImportOptions
from algorithms.data.limits import MAX_BYTES, check_size
from algorithms.data.reading.arff import is_arff, read_arff
from algorithms.data.reading.encoding import decode
from algorithms.data.reading.grid import Grid, columns_of
from algorithms.data.reading.separator import guess_separator, is_wrapped

_HEAD_BYTES = 2**18
_PIECE = 2**21
_END = "\x1aend"

csv.field_size_limit(MAX_BYTES)


def read_text(data: bytes, options: ImportOptions) -> Grid:
    data, encoding = decode(data, options.encoding)
    data = data.removeprefix("\ufeff".encode())
    head = data[:_HEAD_BYTES].decode(errors="ignore")
    notes: tuple[str, ...] = ()
    if not options.encoding and not encoding.startswith(("utf", "ascii")):
        notes = (tr("The text is not Unicode, so its encoding is a guess: {name}.", name=encoding),)
    if is_arff(head):
        grid = read_arff(data.decode(), replace(options, encoding=encoding))
        return replace(grid, notes=notes + grid.notes)
    lines = [line for line in re.split(r"[\r\n]+", head) if line.strip()]
    if is_wrapped(lines[:-1]):
        cells = _read_regular(data, head, "") or columns_of(_ragged_rows(data, "", padded=False))
        unwrapped = "\n".join(cells[0].fill_null("").to_pylist()).encode()
        grid = read_text(unwrapped, replace(options, encoding="utf_8"))
        notes += (tr("Each line was in quotes as a whole, and was read without them."),)
        return replace(grid, used=replace(grid.used, encoding=encoding), notes=notes)
    separator = options.separator or guess_separator(lines[:-1] if len(data) > _HEAD_BYTES else lines)
    used = replace(options, encoding=encoding, separator=separator)
    padded = separator == WHITESPACE or f'{separator} "' in head
    columns = None if padded else _read_regular(data, head, separator)
    columns = columns or columns_of(_ragged_rows(data, separator, padded))
    if b'"' in data and any(pc.any(pc.match_substring(column, "\n")).as_py() for column in columns):
        _check_quotes(data, separator, padded)
    return Grid(columns, used, notes)


def _check_quotes(data: bytes, separator: str, padded: bool) -> None:
    """A cell spans lines. Make sure that it was quoted on purpose, and has not swallowed the rows below."""
    lines = io.TextIOWrapper(io.BytesIO(data), "utf-8", newline="")
    count = 0
    try:
        for count, _ in enumerate(
            csv.reader(lines, delimiter=separator or "\x1f", skipinitialspace=padded, strict=True), 1
        ):
            if count % 10_000 == 0:
                report()
    except csv.Error:
        raise _unclosed(count + 1) from None


def _unclosed(row: int) -> InputError:
    return InputError(tr("A quotation mark opens in row {row:,} and never closes.", row=row))


def _read_regular(data: bytes, head: str, separator: str) -> list[pa.ChunkedArray] | None:
    """Arrow splits the lines, unless they differ in length."""
    quotes = b'"' in data
    if not separator.isascii() or (quotes and data.count(b'"') % 2):
        return None
    separator = separator or "\x1f"
    names = [str(i) for i, _ in enumerate(next(csv.reader(io.StringIO(head, None), delimiter=separator), []))]
    check_size(0, len(names))
    reading = pyarrow.csv.ReadOptions(column_names=names or ["0"], use_threads=False, block_size=2 * _PIECE)
    parsing = pyarrow.csv.ParseOptions(
        delimiter=separator, newlines_in_values=quotes, ignore_empty_lines=False
    )
    as_text = pyarrow.csv.ConvertOptions(
        column_types=dict.fromkeys(names or "0", pa.string()), check_utf8=False
    )
    pieces, counts = _pieces(data, quotes), []

    def read(index: int, _: int) -> pa.Table:
        table = pyarrow.csv.read_csv(pa.BufferReader(pieces[index]), reading, parsing, as_text)
        counts.append(len(table))
        check_size(sum(counts) - 1, len(names))
        return table

    try:
        return list(pa.concat_tables(map_chunks(read, len(pieces), 1, tr("Reading the file…"))).columns)
    except pa.ArrowInvalid:
        return None


def _pieces(data: bytes, quotes: bool) -> list[pa.Buffer]:
    """The data cut at line ends outside quotes, so that all cores can read it and it can be cancelled."""
    cuts = [0]
    at = counted = marks = 0
    while (at := data.find(b"\n", max(at, cuts[-1] + _PIECE)) + 1) and at < len(data):
        marks, counted = marks + (data.count(b'"', counted, at) if quotes else 0), at
        if marks % 2 == 0:
            cuts.append(at)
    return [pa.py_buffer(data)[start:stop] for start, stop in pairwise([*cuts, len(data)])]


def _unaligned(lines: Iterator[str]) -> tuple[Iterator[str], str]:
    """Lines of spaced cells, and their separator. Wide gaps alone separate cells that hold spaces."""
    lines = (line.replace("\t", "  ").strip().removeprefix("# ").strip() for line in lines)
    head = list(islice(lines, 200))
    narrow, wide = ({len(re.split(gap, line)) for line in head if line} for gap in (" +", "  +"))
    if len(wide) == 1 < len(narrow) and wide != {1}:
        return (re.sub("  +", "\t", line) + "\n" for line in chain(head, lines)), "\t"
    return (line + "\n" for line in chain(head, lines)), WHITESPACE


def _ragged_rows(data: bytes, separator: str, padded: bool) -> Iterator[list[str]]:
    lines: Iterator[str] = io.TextIOWrapper(io.BytesIO(data), "utf-8", newline="")
    if separator == WHITESPACE:
        lines, separator = _unaligned(lines)
    reader = csv.reader(chain(lines, [_END]), delimiter=separator or "\x1f", skipinitialspace=padded)
    head = list(islice(reader, 200))
    width = Counter(len(row) for row in head).most_common(1)[0][0]
    for count, row in enumerate(chain(head, reader), 1):
        if row == [_END]:
            return
        if row and row[-1].endswith(_END):
            raise _unclosed(count)
        if separator == "\t" and len(row) > width and len(filled := [cell for cell in row if cell]) == width:
            row = filled  # tabs doubled to line the columns up
        yield [] if len(row) > width and row[0].startswith("# ") else row  # a comment
