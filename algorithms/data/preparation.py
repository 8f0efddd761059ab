"""From a table to features: which columns and rows, on what scale."""

from dataclasses import dataclass, replace

import numpy as np

from algorithms.core import text
from algorithms.core.arrays import Bools, Floats, Ints
from algorithms.core.options import Choice, Option, check
from algorithms.core.progress import report
from algorithms.core.text import InputError, listing, quoted, tr
from algorithms.data import scaling
from algorithms.data.features import Axis, Features
from algorithms.data.limits import check_size
from algorithms.data.notes import logarithm_notes, missing_notes, skipped_notes
from algorithms.data.roles import reasons_to_skip, row_name_column
from algorithms.data.table import Column, Table

MAX_CATEGORIES = 100
_FAR_FROM_ZERO = 1000
_LARGEST_VALUE = 1e100  # sums of squares must stay finite


class NoCompleteRowsError(InputError):
    """Every row lacks some value."""


@dataclass(frozen=True)
class Preparation:
    """None leaves a choice to Clusterstage; an empty name means "no such column"."""

    columns: tuple[str, ...] | None = None
    classes: str | None = None
    row_names: str | None = None
    scale: str = "auto"
    missing: str = "drop"
    log: tuple[str, ...] = ()
    kept_codes: tuple[float, ...] = ()

    @staticmethod
    def options() -> list[Option]:
        scale_tip = tr("Columns with large numbers dominate distances unless they are put on one scale.")
        missing_tip = tr("What happens to a row that lacks a value in a ticked column.")
        missing = {"drop": tr("Leave out"), "median": tr("Use the median")}
        return [
            Choice("scale", tr("Scaling"), scale_tip, scaling.scale_names(), flag="--scale"),
            Choice("missing", tr("Missing"), missing_tip, missing, flag="--missing"),
        ]

    def resolved(self, table: Table) -> "Preparation":
        """The same preparation, with every choice of columns spelled out."""
        classes = table.known_classes or "" if self.classes is None else self.classes
        if self.columns is None:
            skipped = reasons_to_skip(table.with_codes_kept(self.kept_codes))
            columns = tuple(column.name for column in table.columns if column.name not in skipped)
        else:
            columns = tuple(dict.fromkeys(self.columns))
        row_names = self.row_names
        if row_names is None:
            row_names = row_name_column(table, exclude={*columns, classes})
        columns = tuple(name for name in columns if name != classes)
        return replace(self, columns=columns, classes=classes, row_names=row_names)


def prepare(table: Table, preparation: Preparation, distance: str = "euclidean") -> Features:
    check(preparation, preparation.options())
    report(tr("Preparing the data…"))
    if not len(table):
        return Features(
            table, np.arange(0), tuple(Axis(c.name) for c in table.columns), np.empty((len(table.columns), 0))
        )
    resolved = preparation.resolved(table)
    table = table.with_codes_kept(resolved.kept_codes)
    classes = table[resolved.classes] if resolved.classes else None
    columns = [table[name] for name in resolved.columns or ()]
    if not columns:
        raise InputError(_why_no_columns(table, preparation))
    for name in resolved.log:
        table[name]  # a misspelt name must not pass in silence
    notes: list[str] = []  # the rows that were lost come first, because they matter most
    rows, filled = _choose_rows(columns, resolved.missing, notes)
    axes = [axis for column in columns for axis in _axes(column, rows, resolved)]
    notes += [
        *table.notes,
        *missing_notes(columns),
        *skipped_notes(table, {*(resolved.columns or ()), resolved.classes}),
    ]
    notes += logarithm_notes(axes)
    check_size(len(rows), len(axes))
    values = np.empty((len(axes), len(rows)))
    for axis, out in zip(axes, values, strict=True):
        report()
        out[:] = axis.to_space(axis.read(table[axis.column], rows))
    varies = _varying(axes, values)

    scale, reason = _resolve_scale(resolved.scale, table, axes, values, varies)
    if resolved.scale == "auto":
        notes.append(reason)
    if scale != "none" and varies.any() and not varies.all():
        names = listing(quoted(axis.name) for axis, kept in zip(axes, varies, strict=True) if not kept)
        notes.append(tr("Left out, because one value fills the whole column: {names}.", names=names))
        axes, values = [axis for axis, kept in zip(axes, varies, strict=True) if kept], values[varies]
    axes = [_scale_in_place(axis, out, scale) for axis, out in zip(axes, values, strict=True)]
    if distance == "cosine":
        rows, values = _without_zero_rows(rows, axes, values, notes)
    row_names = table[resolved.row_names] if resolved.row_names else None
    return Features(table, rows, tuple(axes), values, scale, reason, classes, row_names, filled, tuple(notes))


def _why_no_columns(table: Table, preparation: Preparation) -> str:
    if preparation.columns is not None:
        return tr("No column is left to cluster: choose at least one besides the known classes.")
    if not any(column.kind == "number" for column in table.columns):
        return tr("{table} has no numeric column to cluster.", table=quoted(table.name))
    reasons = reasons_to_skip(table)
    names = (f"{quoted(c.name)} ({reasons.get(c.name, tr('known classes'))})" for c in table.columns)
    return tr(
        "{table} has no numeric column of measurements to cluster, only {names}.",
        table=quoted(table.name),
        names=listing(names),
    )


def _choose_rows(columns: list[Column], missing: str, notes: list[str]) -> tuple[Ints, int]:
    """The rows to cluster, and how many of them need a value filled in."""
    lacking = np.zeros(len(columns[0]), np.int32)
    for column in columns:
        if column.missing == len(column):
            raise InputError(tr("The column {name} has no values.", name=quoted(column.name)))
        if column.missing:
            lacking += column.is_missing()
    # A row with no value at all would be pure invention, so it is never filled.
    rows = np.flatnonzero(lacking < (len(columns) if missing == "median" else 1))
    if not len(rows):
        worst = max(columns, key=lambda column: column.missing)
        raise NoCompleteRowsError(
            tr(
                "Every row lacks a value, most often in {name}: leave that column out, or use the median.",
                name=quoted(worst.name),
            )
        )
    filled = int(np.count_nonzero(lacking[rows]))
    if filled:
        notes.append(tr("Missing values were filled with the median in {rows}.", rows=text.rows(filled)))
    if left_out := len(lacking) - len(rows):
        notes.append(tr("Left out for a missing value: {rows}.", rows=text.rows(left_out)))
    return rows, filled


def _axes(column: Column, rows: Ints, preparation: Preparation) -> list[Axis]:
    fills = preparation.missing == "median"
    if column.numbers is None:
        codes, names = column.categories
        counts = np.bincount(codes[rows] + 1, minlength=len(names) + 1)[1:]
        if np.count_nonzero(counts) > MAX_CATEGORIES:
            raise InputError(
                tr(
                    "{name} is text with {count:,} different values; a category column can have {most}.",
                    name=quoted(column.name),
                    count=len(names),
                    most=MAX_CATEGORIES,
                )
            )
        # The most common category stands in for the median.
        return [
            Axis(column.name, names[i], float(i == counts.argmax()) if fills else np.nan)
            for i in np.flatnonzero(counts)
        ]
    fill = float(np.nanmedian(column.numbers)) if fills else np.nan
    if column.name not in preparation.log:
        return [Axis(column.name, fill=fill)]
    lowest = np.nanmin(column.numbers)
    if lowest < 0:
        raise InputError(tr("{name} has negative values, so it has no logarithm.", name=quoted(column.name)))
    return [Axis(column.name, fill=fill, log_shift=0.0 if lowest > 0 else 1.0)]


def _varying(axes: list[Axis], values: Floats) -> Bools:
    low, high = values.min(axis=1), values.max(axis=1)
    for axis, largest, span in zip(axes, np.maximum(-low, high), high - low, strict=True):
        if largest > _LARGEST_VALUE or 0 < span < 1 / _LARGEST_VALUE:
            raise InputError(
                tr("{name} holds numbers too large or too small to compute with.", name=quoted(axis.name))
            )
    varies: Bools = high > low
    return varies


def _resolve_scale(
    scale: str, table: Table, axes: list[Axis], values: Floats, varies: Bools
) -> tuple[str, str]:
    if scale != "auto":
        return scale, scaling.explain(scale)
    if table.synthetic:
        return "none", tr("Not scaled: it has one unit throughout.")
    measured = {
        axis.name: column
        for axis, column, kept in zip(axes, values, varies, strict=True)
        if kept and axis.category is None
    }
    if measured and any(axis.category is not None for axis in axes):
        return "standard", tr("Standardised, so that the measurements weigh about as much as the categories.")
    return scaling.choose_scale(measured)


def _scale_in_place(axis: Axis, values: Floats, scale: str) -> Axis:
    report()
    # Only a column far from zero needs an offset, and for such a column the subtraction is exact:
    # differences between rows keep every bit, so ties fall as they do in SciPy and scikit-learn.
    inner, outer = sorted((float(values.min()), float(values.max())), key=abs)
    offset = inner if abs(inner) > max(abs(outer - inner), _FAR_FROM_ZERO) else 0.0
    values -= offset
    if scale == "none" or axis.category is not None:
        return replace(axis, offset=offset, zero=-offset)
    origin, unit = scaling.origin_and_unit(values, scale)
    values /= unit
    return replace(axis, offset=offset, unit=unit, zero=origin / unit)


def _without_zero_rows(rows: Ints, axes: list[Axis], values: Floats, notes: list[str]) -> tuple[Ints, Floats]:
    """A row of zeros points nowhere, so it has no cosine distance to anything."""
    has_direction = np.zeros(len(rows), bool)
    for axis, column in zip(axes, values, strict=True):
        has_direction |= column != axis.zero
    if has_direction.all():
        return rows, values
    if not has_direction.any():
        raise InputError(tr("Every row is all zeros, so cosine distance is undefined."))
    count = text.rows(int((~has_direction).sum()))
    notes.append(tr("Left out as all zeros, which have no cosine distance: {rows}.", rows=count))
    return rows[has_direction], np.ascontiguousarray(values[:, has_direction])
