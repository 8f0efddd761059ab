"""The table as Parquet, with each column's type."""

from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from algorithms.core.progress import report
from algorithms.core.runs import map_runs
from algorithms.core.text import tr
from algorithms.data.table import Column
from algorithms.io.export.rows import cell_texts

_ROWS_PER_GROUP = 100_000


def write_parquet(path: Path, columns: list[Column]) -> None:
    arrays = map_runs(_array, columns, together=True)
    table = pa.table(list(arrays), [column.name for column in columns])
    with pq.ParquetWriter(path, table.schema) as writer:
        for start in range(0, len(table), _ROWS_PER_GROUP):
            report(tr("Writing the table…"), start / len(table))
            writer.write_table(table.slice(start, _ROWS_PER_GROUP))


def _array(column: Column) -> pa.Array | pa.ChunkedArray:
    """A column stays text if its numbers would lose something: words, leading zeros or long IDs."""
    report()
    cells, numbers = column.cells, column.numbers
    padded = cells is not None and pc.any(pc.match_substring_regex(cells, r"^0\d|^\d{16}\d*$")).as_py()
    if numbers is None or column.levels or len(column.strays) or padded:
        cells = pa.chunked_array([cell_texts(column, slice(None))]) if cells is None else cells
        return pc.if_else(pc.equal(cells, ""), None, cells)
    gaps = np.isnan(numbers)
    whole = np.where(gaps, 0, numbers)
    is_whole = (whole == np.rint(whole)).all() and np.abs(whole).max() < 2**53
    return pa.array(whole.astype(np.int64) if is_whole else numbers, mask=gaps)
