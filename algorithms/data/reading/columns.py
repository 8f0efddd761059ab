"""What each column of text holds: numbers, dates or words."""

import re
from collections.abc import Callable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from algorithms.core.compiled import map_chunks
from algorithms.core.text import InputError, quoted, tr
from algorithms.data.import_options import ImportOptions
from algorithms.data.reading import numbers
from algorithms.data.table import Column

_SAMPLE = 200
_DATE = re.compile(
    r"(?i)\d{1,4}([-/.])\d{1,2}\1\d{1,4}([ T].*)?|\d{4}-\d\d|\d{1,2}:\d\d.*|\d{4}年.*"
    r"|(\d{1,2}[ -])?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?[ -]\d[\d ,]*"
)
_THREE_DIGITS = re.compile(r"-?[1-9]\d{0,2}([.,])\d{3}")


def type_columns(
    names: list[str], cells: list[pa.ChunkedArray], options: ImportOptions, text_only: set[str]
) -> tuple[list[Column], str]:
    """The columns, and the table's decimal mark."""
    samples = [_sample(column, options.missing_code) for column in cells]
    numeric = [
        name not in text_only and _mostly(sample, numbers.possible_marks)
        for name, sample in zip(names, samples, strict=True)
    ]
    marks = [
        numbers.evident_mark(sample) if is_numeric else None
        for sample, is_numeric in zip(samples, numeric, strict=True)
    ]
    evident = max(".,", key=marks.count) if any(marks) else None

    def typed(i: int, _: int) -> Column:
        if numeric[i]:
            mark = (
                options.decimal
                or marks[i]
                or _unproven_mark(names[i], samples[i], evident, options.separator)
            )
            if column := _number_column(
                names[i], cells[i], mark, options.missing_code, "%" in "".join(samples[i])
            ):
                return column
        if not samples[i]:
            return Column(names[i], "empty", written=cells[i])
        return Column(names[i], "date" if _mostly(samples[i], _DATE.fullmatch) else "text", written=cells[i])

    return map_chunks(typed, len(names), 1, tr("Reading the numbers…")), options.decimal or evident or "."


def _mostly(sample: list[str], test: Callable[[str], object]) -> bool:
    return sum(bool(test(cell)) for cell in sample) * 2 > len(sample)


def _sample(cells: pa.ChunkedArray, missing_code: str | None) -> list[str]:
    """Cells with something in them, from all parts of the column."""

    def spread(cells: pa.ChunkedArray) -> list[str]:
        starts = range(0, len(cells), max(20, len(cells) * 20 // _SAMPLE))
        found = (cell.strip() for start in starts for cell in cells[start : start + 20].to_pylist())
        return [cell for cell in found if cell != missing_code and not numbers.is_missing(cell)]

    sample = spread(cells)
    return sample if len(sample) >= 20 or len(cells) <= _SAMPLE else spread(pc.unique(cells))


def _unproven_mark(name: str, sample: list[str], evident: str | None, separator: str | None) -> str:
    """The decimal mark of a column that has only whole numbers and the likes of 1,234 or 1.234."""
    cells = [numbers.tidy(cell) for cell in sample]
    doubtful = [match for match in map(_THREE_DIGITS.fullmatch, cells) if match]
    if not doubtful:
        return evident or "."
    mark = doubtful[0][1]
    in_workbook = separator is None
    if mark == "." and in_workbook:
        return "."
    if evident:
        return evident
    # 987 beside 1.234 suggests thousands, and so does the semicolon of a country that writes 1,5.
    hundreds = sum(bool(re.fullmatch(r"-?\d{3}", cell)) for cell in cells)
    if mark == "." and separator != ";" and hundreds * 20 < len(cells):
        return "."
    if mark == "," and separator == ",":
        return "."
    raise InputError(
        tr(
            "In the column {name}, {cell} could have a decimal mark or a thousands separator: "
            "choose the decimal mark in the import options (--decimal).",
            name=quoted(name),
            cell=quoted(doubtful[0][0]),
        )
    )


def _number_column(
    name: str, cells: pa.ChunkedArray, mark: str, missing_code: str | None, percentages: bool
) -> Column | None:
    """None where the words are too many and too varied to be slips."""
    values, is_stray = numbers.parse(cells, mark)
    if missing_code:
        is_code = np.asarray(pc.equal(pc.utf8_trim_whitespace(cells), missing_code))
        is_code = is_code | (values == numbers.parse(pa.chunked_array([[missing_code]]), mark)[0][0])
        values[is_code], is_stray[is_code] = np.nan, False
    if percentages:  # 0.22 among percentages may be 22% or 0.22%
        doubtful = (np.abs(values) <= 1) & (values != 0) & ~np.asarray(pc.match_substring(cells, "%"))
        values[doubtful], is_stray[doubtful] = np.nan, True
    strays = np.flatnonzero(is_stray)
    if len(strays) > max(3, len(cells) / 10) and pc.count_distinct(cells.take(strays)).as_py() > 3:
        return None
    return Column(name, "number", values, cells, strays)
