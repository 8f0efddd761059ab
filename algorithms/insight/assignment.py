"""Giving the rows of another table the present clusters."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from algorithms.analysis import Result
from algorithms.core import text
from algorithms.core.arrays import Floats, Ints, Labels
from algorithms.core.text import InputError, listing, number, quoted, tr
from algorithms.data.codes import is_spelled_like_code
from algorithms.data.features import Features, has_direction
from algorithms.data.import_options import ImportOptions
from algorithms.data.sources import File, Pasted
from algorithms.data.table import Column, Table
from algorithms.insight.drift import Drift, drift

_SEVERAL = 10


@dataclass(frozen=True, eq=False)
class Assigned:
    table: Table
    rows: Ints
    labels: Labels
    points: Floats  # in the prepared space
    notes: list[str]
    drift: Drift


def assign(result: Result, source: File | Pasted) -> Assigned:
    """The new rows are prepared exactly as the clustered ones were: nothing is fitted again."""
    features = result.features
    if features.matrix is not None:
        raise InputError(
            tr("These clusters come from a matrix of distances, so new rows have no place in them.")
        )
    own, then = source.options, features.table.read_with or ImportOptions()
    carried = {
        name: getattr(own, name) or getattr(then, name) for name in ("missing_code", "per", "transpose")
    }
    options = replace(own, **carried)
    table = replace(source, options=options).load(guess_codes=False)
    columns = _matching_columns(result, table)
    values = np.array([axis.read(columns[axis.column], slice(None)) for axis in features.measured])
    notes = [*table.notes, result.recipe.method.placing_rule()]
    if raised := _raise_to_logarithms(features, values):
        notes.append(
            tr(
                "Too low for a logarithm, and counted as the lowest that was clustered: {cells}.",
                cells=raised,
            )
        )
    space = features.place(values)
    usable = ((np.abs(space) < 1e110) | (np.isnan(space) & (features.space == "gower"))).all(axis=0)
    lacking = np.mean([column.is_missing() for column in columns.values()], axis=0)
    usable &= (lacking <= result.recipe.preparation.most_filled) & (lacking < 1)
    if features.space in ("cosine", "correlation"):
        usable &= has_direction(features.axes, space, features.space == "correlation")
    rows = np.flatnonzero(usable)
    if not len(rows):
        raise InputError(
            tr("No row of {table} has a usable value in every clustered column.", table=quoted(table.name))
        )
    points = np.take(space, rows, axis=1)
    if len(rows) < len(table):
        notes.append(
            tr("Left out for a missing or unusable value: {rows}.", rows=text.rows(len(table) - len(rows)))
        )
    labels = result.clustering.assign(points)
    known = features.row_names
    names = table[known.name] if known is not None and known.name in table else None
    return Assigned(
        table, rows, labels, points, notes, drift(result, values[:, rows], points, labels, rows, names)
    )


def _raise_to_logarithms(features: Features, values: Floats) -> str:
    """A customer who spent nothing this month belongs with those who spent least. Says which were raised."""
    raised = []
    for axis, own in zip(features.measured, values, strict=True):
        if axis.log_shift is not None and (low := (own + axis.log_shift <= 0) & np.isfinite(own)).any():
            own[low] = np.nanmin(features.values(axis))
            raised.append(f"{quoted(axis.name)} ({text.rows(int(low.sum()))})")
    return listing(raised)


def summary(result: Result, assigned: Assigned) -> dict[str, Any]:
    counts = np.bincount(assigned.labels + 1, minlength=result.k + 1).tolist()
    rows = {"rows": len(assigned.table), "rows_used": len(assigned.rows)}
    return {
        **rows,
        "k": result.k,
        "sizes": counts[1:],
        "noise": counts[0],
        "drift": assigned.drift.summary(result),
        "notes": list(assigned.notes),
    }


def _matching_columns(result: Result, table: Table) -> dict[str, Column]:
    """By name; where no name is the same to the letter, regardless of case."""
    folded = {column.name.casefold(): column for column in table.columns}
    names = dict.fromkeys(axis.column for axis in result.features.measured)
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
        # The user's own order; or too few answers to be known for what they are.
        if name in dict(result.recipe.preparation.ordered) or (model.levels and column.kind == "text"):
            known, (codes, words) = {word: value for value, word in model.levels}, column.categories
            column = replace(
                column, numbers=np.array([*(known.get(w, np.nan) for w in words), np.nan])[codes]
            )
        if model.numbers is not None and column.kind == "empty":
            column = replace(column, numbers=np.full(len(column), np.nan))
        if model.numbers is not None and column.numbers is None:
            raise InputError(
                tr(
                    "The column {name} of {table} holds no numbers.",
                    name=quoted(name),
                    table=quoted(table.name),
                )
            )
        if column.numbers is not None and model.numbers is not None and not result.features.places:
            column = replace(
                column, numbers=np.where(np.isin(column.numbers, _codes(model)), np.nan, column.numbers)
            )
            _check_units(column, model)
        columns[name] = column
    return columns


def _codes(model: Column) -> list[float]:
    codes = [] if model.code is None else [model.code]
    for row in model.strays[:200].tolist():  # any further codes are among these
        with suppress(ValueError):
            codes.append(float(model.text(row)))
    return codes


def _check_units(column: Column, model: Column) -> None:
    """Stop where the new values cannot be the same measurement: other units, or a code not seen before."""
    assert column.numbers is not None and model.numbers is not None
    new, seen = (values[~np.isnan(values)] for values in (column.numbers, model.numbers))
    if not len(new) or not np.ptp(seen):
        return
    low, high, several = seen.min(), seen.max(), len(new) >= _SEVERAL
    spans, largest = np.maximum(low - new, new - high) / (high - low), np.abs(new).max()
    if spans.max() <= 0.5 and largest >= max(-low, high) / 3:  # as in most columns
        return
    shrunk = (low > 0 and new.min() > 0 and new.max() < low / 10) or (
        several and 0 < largest < np.quantile(np.abs(seen), 0.05) / 3
    )
    values = {"name": quoted(column.name), "low": number(low), "high": number(high)}
    if shrunk or np.median(spans) > (0.5 if several else 3):
        raise InputError(
            tr(
                "{name} is about {usual} in the new rows, but ran from {low} to {high}: "
                "is it in other units?",
                usual=number(float(np.median(new))),
                **values,
            )
        )
    if code := next(filter(is_spelled_like_code, np.unique(new[spans > 3]).tolist()), None):
        raise InputError(
            tr(
                "{name} holds {code} in the new rows, but ran from {low} to {high}: "
                "if that means “missing”, empty those cells (or give --missing-code).",
                code=number(code, 12),
                **values,
            )
        )
