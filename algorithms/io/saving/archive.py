"""The container: a zip file with one JSON document and tables in Parquet. Nothing in it is executable."""

import io
import json
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import numpy as np

from algorithms.analysis import method_named
from algorithms.clustering.method import Method
from algorithms.core.files import replacing
from algorithms.core.options import check
from algorithms.core.progress import report
from algorithms.core.text import InputError, quoted, tr
from algorithms.data.import_options import ImportOptions
from algorithms.data.limits import check_bytes, check_size
from algorithms.data.table import Column, Kind, Table

T = TypeVar("T")

VERSION = 2
_DOCUMENT = "clusterstage.json"
_ROWS_PER_GROUP = 100_000


@contextmanager
def writing(path: Path) -> Iterator[zipfile.ZipFile]:
    with replacing(path) as scratch, zipfile.ZipFile(scratch, "w") as archive:
        yield archive


@contextmanager
def reading(path: Path) -> Iterator[zipfile.ZipFile]:
    """Whatever is wrong with the file becomes one sentence."""
    import pyarrow as pa  # late, here and below: the window imports this module as it launches

    name = quoted(path.name)
    try:
        file = path.open("rb")
    except OSError as error:
        raise InputError(tr("{file} cannot be read: {why}.", file=name, why=error.strerror)) from None
    try:
        with file, zipfile.ZipFile(file) as archive:
            check_bytes(sum(entry.file_size for entry in archive.infolist()))
            yield archive
    except (
        *(zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError),
        *(LookupError, ValueError, msgspec.MsgspecError, pa.ArrowException),
    ) as error:
        why = " ".join(str(error).split())[:120]
        raise InputError(
            tr("{file} is damaged, or is not a Clusterstage file ({why}).", file=name, why=why)
        ) from None


def write_document(archive: zipfile.ZipFile, kind: str, content: object) -> None:
    document = {"format": kind, "version": VERSION, **msgspec.to_builtins(content)}
    archive.writestr(_DOCUMENT, json.dumps(document, indent=1), zipfile.ZIP_DEFLATED)


@dataclass(frozen=True)
class _Header:
    format: str
    version: int


def read_document(archive: zipfile.ZipFile, kind: str, shape: type[T]) -> tuple[T, int]:
    """The document, and the version of its format."""
    data = archive.read(_DOCUMENT)
    header = msgspec.json.decode(data, type=_Header)
    if header.version > VERSION:
        raise InputError(
            tr(
                "The file was saved by a newer Clusterstage, in format {theirs}; this one reads {ours}.",
                theirs=header.version,
                ours=VERSION,
            )
        )
    if header.format != kind:
        raise ValueError(f"it holds a {header.format}")
    return msgspec.json.decode(data, type=shape), header.version


def write_arrays(archive: zipfile.ZipFile, name: str, arrays: dict[str, Any]) -> None:
    import pyarrow as pa
    import pyarrow.parquet as pq

    table = pa.table(arrays)
    with (
        archive.open(name, "w", force_zip64=True) as entry,
        pq.ParquetWriter(
            entry, table.schema, compression="zstd", use_dictionary=False, write_statistics=False
        ) as writer,
    ):
        for start in range(0, len(table), _ROWS_PER_GROUP):
            report(tr("Saving…"), start / len(table))
            writer.write_table(table.slice(start, _ROWS_PER_GROUP))


def read_arrays(archive: zipfile.ZipFile, name: str) -> Any:
    import pyarrow.parquet as pq

    report(tr("Reading the file…"))
    file = pq.ParquetFile(io.BytesIO(archive.read(name)))
    check_size(file.metadata.num_rows, file.metadata.num_columns // 2)
    return file.read()


def method_to_json(method: Method) -> dict[str, Any]:
    return {"algorithm": method.key, **msgspec.to_builtins(method)}


def method_from_json(settings: dict[str, Any]) -> Method:
    method = msgspec.convert(settings, method_named(str(settings["algorithm"])))
    check(method, method.options())
    return method


@dataclass(frozen=True)
class ColumnRecord:
    name: str
    kind: Kind
    code: float | None = None
    strays: tuple[int, ...] = ()
    levels: tuple[tuple[float, str], ...] = ()
    declared: bool = False


@dataclass(frozen=True)
class TableRecord:
    entry: str
    name: str
    columns: tuple[ColumnRecord, ...]
    notes: tuple[str, ...] = ()
    credit: str = ""
    synthetic: bool = False
    known_classes: str | None = None
    missing_code: str | None = None  # as the user gave it, for reading new rows alike
    is_matrix: bool = False
    per: str | None = None  # how it was reshaped, likewise
    transpose: bool | None = None
    picture_width: int = 0


def write_table(archive: zipfile.ZipFile, entry: str, table: Table) -> TableRecord:
    """Both the cells and their numbers are kept, so that no later reader has to guess again."""
    arrays = {}
    for position, column in enumerate(table.columns):
        if column.cells is not None:
            arrays[f"cells {position}"] = column.cells
        if column.numbers is not None:
            arrays[f"numbers {position}"] = (column.with_code_kept()).numbers
    write_arrays(archive, entry, arrays)
    columns = tuple(
        ColumnRecord(c.name, c.kind, c.code, tuple(c.strays.tolist()), c.levels, c.declared)
        for c in table.columns
    )
    options = table.read_with or ImportOptions()
    return TableRecord(
        entry,
        table.name,
        columns,
        table.notes,
        table.credit,
        table.synthetic,
        table.known_classes,
        options.missing_code or None,
        table.is_matrix,
        options.per,
        options.transpose,
        table.picture_width,
    )


def read_table(archive: zipfile.ZipFile, record: TableRecord) -> Table:
    arrays, columns = read_arrays(archive, record.entry), []
    names = set(arrays.column_names)
    for position, about in enumerate(record.columns):
        cells = numbers = None
        if about.kind != "number" or f"cells {position}" in names:
            cells = arrays[f"cells {position}"].cast("string").fill_null("")
        if about.kind == "number":
            numbers = arrays[f"numbers {position}"].cast("float64").to_numpy()
            numbers = np.where(np.isinf(numbers), np.nan, numbers)
        if not all(0 <= row < len(arrays) for row in about.strays):
            raise ValueError("a stray lies outside the table")
        strays = np.array(about.strays, np.int64)
        column = Column(
            about.name, about.kind, numbers, cells, strays, levels=about.levels, declared=about.declared
        )
        columns.append(column.with_code(about.code))
    if not columns or not (len(arrays) or record.synthetic):
        raise ValueError("the table is empty")
    if (width := record.picture_width) and (
        width < 0 or len(arrays) % width or [column.kind for column in columns] != ["number"] * 3
    ):
        raise ValueError("the table is not a picture")
    return Table(
        record.name,
        tuple(columns),
        record.notes,
        record.credit,
        record.synthetic,
        record.known_classes,
        ImportOptions(missing_code=record.missing_code, per=record.per, transpose=record.transpose),
        is_matrix=record.is_matrix,
        picture_width=record.picture_width,
    )
