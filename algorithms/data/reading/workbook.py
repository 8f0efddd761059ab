"""Spreadsheets: xlsx, xls and ods."""

import io
import zipfile
from dataclasses import replace
from itertools import islice

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from algorithms.core.text import InputError, listing, quoted, tr
from algorithms.data.import_options import ImportOptions
from algorithms.data.limits import check_bytes
from algorithms.data.reading.grid import Grid, columns_of

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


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
        rows = ([_as_text(cell) for cell in row] for row in sheet.iter_rows()) if sheet.height else ()
        columns = columns_of(rows)
    except (CalamineError, zipfile.BadZipFile) as error:
        if "Cell limit" in str(error):
            raise InputError(
                tr("The sheet spans too many cells. Is there a stray one far below the table?")
            ) from None
        raise InputError(
            tr("The file is not a workbook that can be read: it is damaged, locked, or something else.")
        ) from None
    notes = []
    if len(names) > 1 and options.sheet is None:
        notes.append(tr("Read the sheet {name}, one of {count}.", name=quoted(sheet.name), count=len(names)))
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
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
        head = islice(sheet.iter_rows(), 200) if sheet.height else ()
        if sum(any(type(cell) in (int, float) for cell in row) for row in head) >= 3:
            return sheet
    return book.get_sheet_by_name(wanted or names[0], load_merged_cells=False)


def _as_text(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    return repr(cell).removesuffix(".0") if isinstance(cell, float) else str(cell)
