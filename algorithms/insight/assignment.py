"""Giving the rows of another table the present clusters."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from algorithms.analysis import Result
from algorithms.core import text
from algorithms.core.arrays import Ints, Labels
from algorithms.core.text import InputError, listing, quoted, tr
from algorithms.data.table import Column, Table
from algorithms.io.export.rows import label_columns


@dataclass(frozen=True, eq=False)
class Assigned:
    table: Table
    rows: Ints
    labels: Labels
    notes: list[str]


def assign(result: Result, table: Table) -> Assigned:
    """The new rows are prepared exactly as the clustered ones were: nothing is fitted again."""
    features = result.features
    columns = _matching_columns(result, table)
    values = np.array([axis.read(columns[axis.column], slice(None)) for axis in features.axes])
    space = np.ascontiguousarray(features.to_space(values.T).T)
    usable = (np.abs(space) < 1e110).all(axis=0)
    usable &= ~np.all([column.is_missing() for column in columns.values()], axis=0)
    if result.recipe.method.distance() == "cosine":
        usable &= (space != np.array([[axis.zero] for axis in features.axes])).any(axis=0)
    rows = np.flatnonzero(usable)
    if not len(rows):
        raise InputError(
            tr("No row of {table} has a usable value in every clustered column.", table=quoted(table.name))
        )
    labels = result.steps[-1].place(features, np.take(space, rows, axis=1))
    notes = [*table.notes, result.recipe.method.placing_rule()]
    if len(rows) < len(table):
        notes.append(
            tr("Left out for a missing or unusable value: {rows}.", rows=text.rows(len(table) - len(rows)))
        )
    return Assigned(table, rows, labels, notes)


def summary(result: Result, assigned: Assigned) -> dict[str, Any]:
    counts = np.bincount(assigned.labels + 1, minlength=result.k + 1).tolist()
    rows = {"rows": len(assigned.table), "rows_used": len(assigned.rows)}
    return {**rows, "k": result.k, "sizes": counts[1:], "noise": counts[0], "notes": list(assigned.notes)}


def save_assigned(result: Result, assigned: Assigned, path: Path) -> list[str]:
    from algorithms.io.export.table import write_table

    columns = label_columns(result, assigned.table, assigned.rows, assigned.labels, None)
    return write_table(path, [*assigned.table.columns, *columns], [])


def _matching_columns(result: Result, table: Table) -> dict[str, Column]:
    """By name; where no name is the same to the letter, regardless of case."""
    folded = {column.name.casefold(): column for column in table.columns}
    names = dict.fromkeys(axis.column for axis in result.features.axes)
    if absent := [name for name in names if name.casefold() not in folded]:
        raise InputError(
            tr(
                "{table} lacks these clustered columns: {names}.",
                table=quoted(table.name),
                names=listing(map(quoted, absent), most=12),
            )
        )
    # What counted as "missing" in the clustered table counts here too, and nothing that was kept there does.
    columns = {}
    for name in names:
        column, model = table[name] if name in table else folded[name.casefold()], result.features.table[name]
        if model.numbers is not None and column.numbers is None:
            raise InputError(
                tr(
                    "The column {name} of {table} holds no numbers.",
                    name=quoted(name),
                    table=quoted(table.name),
                )
            )
        if column.code is not None and model.numbers is not None and (model.numbers == column.code).any():
            column = column.with_code_kept()
        if column.code is None:
            column = column.with_code(model.code)
        columns[name] = column
    return columns
