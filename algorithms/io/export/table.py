"""Saving the table with its results, in the format that the file's name asks for."""

from collections.abc import Iterable
from pathlib import Path

import pyarrow as pa

from algorithms.analysis import Result
from algorithms.clustering.method import Sheet
from algorithms.core.arrays import Ints
from algorithms.core.files import replacing
from algorithms.core.text import InputError, quoted, tr
from algorithms.data.table import Column
from algorithms.insight.assignment import Assigned
from algorithms.io.export.delimited import write_delimited
from algorithms.io.export.parquet import write_parquet
from algorithms.io.export.rows import label_columns, result_columns
from algorithms.io.export.workbook import write_workbook
from algorithms.io.sheets import clusters_sheet, columns_sheet, scores_sheet, settings_sheet

_OTHER_FORMATS = (".xls", ".ods", ".gz", ".zip", ".arff", ".json", ".feather", ".clusterstage")


def export_table(result: Result, path: Path, rows: Ints | None = None) -> list[str]:
    """All rows, or only some. Returns notes on what had to change."""
    columns = [*result.features.table.columns, *result_columns(result)]
    if rows is not None:
        columns = [column.take(rows) for column in columns]
    sheets = clusters_sheet, scores_sheet, settings_sheet, columns_sheet
    return write_table(path, columns, (sheet(result) for sheet in sheets))


def export_columns(result: Result, path: Path) -> list[str]:
    sheet = columns_sheet(result)
    (title, names), *figures = zip(sheet.headings, sheet.columns, strict=True)
    first = Column(title, "text", cells=pa.chunked_array([names.tolist()], pa.string()))
    return write_table(path, [first, *(Column(name, "number", values) for name, values in figures)], [])


def export_assigned(result: Result, assigned: Assigned, path: Path) -> list[str]:
    columns = label_columns(result, assigned.table, assigned.rows, assigned.labels, None, assigned.points)
    return write_table(path, [*assigned.table.columns, *columns], [])


def write_table(path: Path, columns: list[Column], sheets: Iterable[Sheet]) -> list[str]:
    suffix = path.suffix.lower()
    if suffix in _OTHER_FORMATS:
        raise InputError(
            tr(
                "The table can be saved as .csv, .tsv, .xlsx or .parquet, not as {suffix}.",
                suffix=quoted(suffix),
            )
        )
    with replacing(path) as scratch:
        if suffix == ".xlsx":
            write_workbook(scratch, columns, list(sheets))
            return []
        if suffix == ".parquet":
            write_parquet(scratch, columns)
            return []
        return write_delimited(scratch, columns, "\t" if suffix == ".tsv" else ",")
