"""The columns of a table view: how each shows, sorts and copies."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from PySide6.QtGui import QColor

from algorithms.clustering.method import Sheet
from algorithms.core.text import number
from algorithms.data.table import Column


@dataclass(frozen=True)
class Field:
    """One column of a table view."""

    heading: str
    text: Callable[[int], str]
    keys: Callable[[], Any]  # an array to sort by, NaN last
    numeric: bool = False
    exact: Callable[[int], str] | None = None  # what is copied, where `text` rounds
    swatch: Callable[[int], QColor | None] | None = None


def array_field(heading: str, values: Any, decimals: int | None = None) -> Field:
    if values.dtype.kind not in "iuf":
        return Field(heading, lambda row: str(values[row]), lambda: values)

    def exact(row: int) -> str:
        return "" if np.isnan(values[row]) else repr(values[row].item()).removesuffix(".0")

    def shown(row: int) -> str:
        if decimals and not np.isnan(values[row]):
            return f"{values[row]:.{decimals}f}".replace("-", "−")
        return number(values[row], 6, zeros=values.dtype.kind == "f")

    return Field(heading, shown, lambda: values, True, exact)


def column_field(column: Column) -> Field:
    if column.numbers is None:
        return Field(column.name, column.text, lambda: np.where((c := column.categories[0]) < 0, np.nan, c))
    exact = array_field(column.name, column.numbers).exact if column.cells is None else None
    return Field(column.name, column.text, lambda: column.numbers, True, exact)


def sheet_fields(sheet: Sheet) -> list[Field]:
    return [
        array_field(heading, values) for heading, values in zip(sheet.headings, sheet.columns, strict=True)
    ]
