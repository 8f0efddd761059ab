"""Spreadsheets: xlsx, xls and ods."""

import io
import struct
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any
from xml.etree.ElementTree import ParseError

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    MergedCellsNotSupported,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)
from xlrd import XLRDError

from algorithms.core import text
from algorithms.core.text import InputError, listing, quoted, tr
from algorithms.data.import_options import ImportOptions
from algorithms.data.limits import check_bytes
from algorithms.data.reading.appearance import Appearance, Block, appearance_of
from algorithms.data.reading.grid import Grid, Row, columns_of

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    struct.error,
    ParseError,
    XLRDError,
    LookupError,
    StopIteration,
    ValueError,
)


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLE))


def read_workbook(data: bytes, options: ImportOptions) -> Grid:
    try:
        if data.startswith(_ZIP):
            check_bytes(sum(entry.file_size for entry in zipfile.ZipFile(io.BytesIO(data)).infolist()))
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        sheets.sort(key=lambda sheet: sheet.visible != SheetVisibleEnum.Visible)
        names = tuple(sheet.name for sheet in sheets)
        sheet = _choose_sheet(book, names, options.sheet)
        last_row, last_column = sheet.end or (0, 0)
        appearance = appearance_of(data, sheet.name, (last_row + 1, last_column + 1))
        columns = columns_of(_visible_rows(sheet, appearance))
    except PasswordError:
        raise InputError(tr("The workbook is locked with a password: save a copy without one.")) from None
    except (CalamineError, *_DAMAGE) as error:
        if "Cell limit" in str(error):
            raise InputError(
                tr("The sheet spans too many cells. Is there a stray one far below the table?")
            ) from None
        raise InputError(
            tr("The file is not a workbook that can be read: it is damaged, or something else.")
        ) from None
    notes = []
    if len(names) > 1 and options.sheet is None:
        notes.append(tr("Read the sheet {name}, one of {count}.", name=quoted(sheet.name), count=len(names)))
    hidden = [
        count(found)
        for count, found in (
            (text.rows, sum(row <= last_row for row in appearance.hidden_rows)),
            (text.columns, sum(column <= last_column for column in appearance.hidden_columns)),
        )
        if found
    ]
    if hidden:
        notes.insert(0, tr("Left out, as hidden or filtered out in the sheet: {what}.", what=listing(hidden)))
    return Grid(columns, replace(options, sheet=sheet.name), tuple(notes), names)


def _choose_sheet(book: CalamineWorkbook, names: tuple[str, ...], wanted: str | None) -> CalamineSheet:
    """Unless one is wanted, the first with a few rows of numbers: a cover sheet often comes before it."""
    if not names or (wanted is not None and wanted not in names):
        raise InputError(
            tr(
                "The workbook has no sheet named {name}; it has {names}.",
                name=quoted(wanted or ""),
                names=listing(map(quoted, names)),
            )
        )
    for name in names if wanted is None else ():
        sheet = _load(book, name)
        head = islice(sheet.iter_rows(), 200) if sheet.height else ()
        if sum(any(type(cell) in (int, float) for cell in row) for row in head) >= 3:
            return sheet
    return _load(book, wanted or names[0])


def _load(book: CalamineWorkbook, name: str) -> CalamineSheet:
    try:
        return book.get_sheet_by_name(name, load_merged_cells=True)
    except MergedCellsNotSupported:  # ods
        return book.get_sheet_by_name(name, load_merged_cells=False)


def _visible_rows(sheet: CalamineSheet, appearance: Appearance) -> Iterator[Row]:
    if not sheet.start or not sheet.end:
        return
    left = sheet.start[1]
    shown = [column for column in range(left, sheet.end[1] + 1) if column not in appearance.hidden_columns]
    merged = defaultdict(list)
    for (top, first), (bottom, last) in _merged_blocks(sheet, appearance):
        # A block across columns is a title or a group's name. One down a column holds for each of its rows.
        for row in range(top + 1, min(bottom, sheet.end[0]) + 1) if first == last >= left else ():
            merged[row].append(first - left)
    above: list[Any] = []
    for row, cells in enumerate(sheet.iter_rows()):
        for position in merged.get(row, ()):
            cells[position : position + 1] = above[position : position + 1]
        above, signs = cells, appearance.signs.get(row, {})
        if row not in appearance.hidden_rows:
            yield [_as_text(cells[column - left], signs.get(column, "")) for column in shown]


def _merged_blocks(sheet: CalamineSheet, appearance: Appearance) -> list[Block]:
    try:
        return sheet.merged_cell_ranges
    except MergedCellsNotSupported:
        return appearance.merged


def _as_text(cell: object, sign: str) -> str:
    """As a CSV would hold it, but with all its digits."""
    if isinstance(cell, bool):
        return str(cell).upper()
    if not isinstance(cell, int | float):
        return str(cell)
    if sign == "%":
        return f"{cell * 100:.15g}%"
    digits = repr(cell).removesuffix(".0")
    return sign + digits if cell >= 0 else "-" + sign + digits[1:]
