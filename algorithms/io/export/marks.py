"""Numbers in a text file that every reader takes for the same numbers."""

import re
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from algorithms.core.progress import report
from algorithms.data.reading.numbers import parse, parse_plain
from algorithms.data.table import Column

_FIGURES = re.compile(r"[.,]?\d(?:[\d.,'’ \u00a0\u202f]*\d)?(?:[eED][-+]?\d+|[KkMB]$)?")
_MARKED = r"[,'’\x{00a0}\x{202f}]|\d \d"


def with_plain_marks(column: Column, separator: str) -> Column:
    """A point for the decimal mark, and none for thousands. Signs, flags and leading zeros stay."""
    report()
    if column.cells is None or column.numbers is None or column.levels:
        return column
    numbers = column.with_code_kept().numbers
    assert numbers is not None
    cells = column.cells
    try:
        changed = parse_plain(cells, ".", bool(column.missing)) != numbers
    except pa.ArrowInvalid:
        changed = np.asarray(pc.match_substring_regex(cells, _MARKED)) | (parse(cells, ".")[0] != numbers)
    changed &= ~np.isnan(numbers)
    if changed.any():
        rewritten = [
            _FIGURES.sub(repr(abs(value)).removesuffix(".0"), cell, count=1)
            for cell, value in zip(cells.filter(changed).to_pylist(), numbers[changed].tolist(), strict=True)
        ]
        cells = pa.chunked_array([pc.replace_with_mask(cells.combine_chunks(), changed, pa.array(rewritten))])
    if separator != "," and np.nanmax(np.abs(numbers), initial=0) >= 100:  # 1.234 would pass for thousands
        cells = pc.replace_substring_regex(cells, r"^(\D*[1-9]\d{0,2}\.\d{3})(\D*)$", r"\10\2")
    return replace(column, cells=cells)
