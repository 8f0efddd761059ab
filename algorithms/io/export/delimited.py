"""Writing CSV and TSV that a spreadsheet opens safely."""

import csv
from pathlib import Path

import pyarrow.compute as pc

from algorithms.core.text import tr
from algorithms.data.reading.numbers import is_missing, possible_marks
from algorithms.data.table import Column
from algorithms.io.export.marks import with_plain_marks
from algorithms.io.export.rows import batches, cell_texts


def as_inert(cell: str) -> str:
    """The cell with a leading apostrophe, if a spreadsheet would otherwise evaluate it."""
    start = cell.lstrip()[:1]
    if start in ("=", "@") or (start in ("+", "-") and not possible_marks(cell) and not is_missing(cell)):
        return "'" + cell
    return cell


def write_delimited(path: Path, columns: list[Column], separator: str) -> list[str]:
    """Returns notes on what had to change."""
    names = [column.name for column in columns]
    texts = [column.cells for column in columns if column.cells is not None]
    plain = "".join(names).isascii() and all(pc.all(pc.string_is_ascii(cells)).as_py() for cells in texts)
    changed = 0

    def guarded(cells: list[str]) -> list[str]:
        nonlocal changed
        safe = list(map(as_inert, cells))
        changed += sum(before is not after for before, after in zip(cells, safe, strict=True))
        return safe

    columns = [with_plain_marks(column, separator) for column in columns]
    risky = [c.cells is not None and (c.numbers is None or _has_formula_start(c)) for c in columns]
    # Excel takes a file without a byte-order mark for a local code page, and garbles it.
    with path.open("w", encoding="utf-8" if plain else "utf-8-sig", newline="") as file:
        writer = csv.writer(file, delimiter=separator)
        writer.writerow(guarded(names))
        for rows in batches(columns):
            cells = [cell_texts(column, rows) for column in columns]
            cells = [guarded(each) if check else each for each, check in zip(cells, risky, strict=True)]
            writer.writerows(zip(*cells, strict=True))
    if not changed:
        return []
    return [
        tr(
            "Cells given a leading apostrophe, so that no spreadsheet runs them as formulas: {count:,}.",
            count=changed,
        )
    ]


def _has_formula_start(column: Column) -> bool:
    return bool(len(column.strays) or pc.any(pc.match_substring(column.cells, "=")).as_py())
