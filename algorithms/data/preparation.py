"""From a table to features: which columns and rows, on what scale."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from algorithms.core import text
from algorithms.core.arrays import Bools, Floats, Ints
from algorithms.core.options import Choice, Option, check
from algorithms.core.progress import report
from algorithms.core.text import InputError, listing, quoted, tr
from algorithms.data import scaling
from algorithms.data.automatic import choose
from algorithms.data.choices import Choices
from algorithms.data.features import Axis, Features
from algorithms.data.limits import check_size
from algorithms.data.notes import doubt_notes, logarithm_notes, lost_rows_note, missing_notes, skipped_notes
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
    no_log: tuple[str, ...] = ()  # spared the automatic logarithm
    codes: tuple[tuple[str, float], ...] = ()  # a column, and a number that the user says is "missing" there
    most_filled: float = 0.5  # the share of a row's values that the median may stand in for
    settled: Choices | None = None  # a saved file's automatic choices, which hold until something is edited

    def edited(self, **changes: Any) -> "Preparation":
        same_space = all(
            name in ("classes", "row_names") or getattr(self, name) == changes[name] for name in changes
        )
        return replace(self, **changes, settled=self.settled if same_space else None)

    def pinned(self, features: Features) -> "Preparation":
        """With every choice written in, so that no later release chooses otherwise."""
        return replace(
            self.resolved(features.table), settled=features.choices if self.scale == "auto" else None
        )

    def reading(self, table: Table) -> Table:
        """The table with the user's word on its missing-value codes."""
        table, codes = table.with_codes_kept(self.kept_codes), dict(self.codes)
        for name in codes:
            table[name]  # a misspelt name must not pass in silence
        columns = (c.with_code(codes.get(c.name)) if c.code is None else c for c in table.columns)
        return replace(table, columns=tuple(columns)) if codes else table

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
            skipped = reasons_to_skip(self.reading(table), fills_gaps=self.missing == "median")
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
    table = resolved.reading(table)
    classes = table[resolved.classes] if resolved.classes else None
    columns = [table[name] for name in resolved.columns or ()]
    if not columns:
        raise InputError(_why_no_columns(table, preparation))
    for name in (*resolved.log, *resolved.no_log):
        table[name]  # a misspelt name must not pass in silence
    notes: list[str] = []  # the rows that were lost come first, because they matter most
    rows, filled = _choose_rows(columns, resolved, notes)
    axes = [axis for column in columns for axis in _axes(column, rows, resolved)]
    notes += [
        *table.notes,
        *missing_notes(columns),
        *doubt_notes(table, resolved.columns or ()),
        *skipped_notes(table, {*(resolved.columns or ()), resolved.classes}),
    ]
    check_size(len(rows), len(axes))
    values = np.empty((len(axes), len(rows)))
    for axis, out in zip(axes, values, strict=True):
        report()
        out[:] = axis.to_space(axis.read(table[axis.column], rows))
    varies = _varying(axes, values)

    choices = _settle(resolved, table, axes, values, varies)
    shifts, units, scale = dict(choices.skewed), dict(choices.flags), choices.scale
    for position, axis in enumerate(axes):
        if axis.name in shifts and axis.log_shift is None:
            axes[position] = replace(axis, log_shift=shifts[axis.name])
            values[position] = axes[position].to_space(values[position])
    if not np.isfinite(values[[axis.log_shift is not None for axis in axes]]).all():
        raise InputError(tr("A column with a logarithm has values that have none."))
    notes += logarithm_notes(axes)
    if resolved.scale == "auto":
        notes.append(choices.sentence())
    if scale != "none" and varies.any() and not varies.all():
        names = listing(quoted(axis.name) for axis, kept in zip(axes, varies, strict=True) if not kept)
        notes.append(tr("Left out, because one value fills the whole column: {names}.", names=names))
        axes, values = [axis for axis, kept in zip(axes, varies, strict=True) if kept], values[varies]
    axes = [
        _scale_in_place(axis, out, scale, units.get(axis.name))
        for axis, out in zip(axes, values, strict=True)
    ]
    if distance == "cosine":
        rows, values = _without_zero_rows(rows, axes, values, notes)
    row_names = table[resolved.row_names] if resolved.row_names else None
    return Features(table, rows, tuple(axes), values, choices, classes, row_names, filled, tuple(notes))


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


def _choose_rows(columns: list[Column], preparation: Preparation, notes: list[str]) -> tuple[Ints, int]:
    """The rows to cluster, and how many of them need a value filled in."""
    lacking = np.zeros(len(columns[0]), np.int32)
    for column in columns:
        if column.missing == len(column):
            raise InputError(tr("The column {name} has no values.", name=quoted(column.name)))
        if column.missing:
            lacking += column.is_missing()
    # A row that is mostly filled in would be an invention, and would sit in the middle of the data.
    most = (
        min(preparation.most_filled * len(columns), len(columns) - 1)
        if preparation.missing == "median"
        else 0
    )
    rows = np.flatnonzero(lacking <= most)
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
    if len(rows) < len(lacking):
        notes.append(lost_rows_note(columns, lacking > most))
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
    fill = _median(column, rows) if fills else np.nan
    if column.name not in preparation.log:
        return [Axis(column.name, fill=fill)]
    lowest = np.fmin.reduce(column.numbers)
    if lowest < 0:
        raise InputError(tr("{name} has negative values, so it has no logarithm.", name=quoted(column.name)))
    return [Axis(column.name, fill=fill, log_shift=0.0 if lowest > 0 else 1.0)]


def _median(column: Column, rows: Ints) -> float:
    assert column.numbers is not None
    present = column.numbers[rows][~np.isnan(column.numbers[rows])]
    return float(np.median(present) if len(present) else np.nanmedian(column.numbers))


def _varying(axes: list[Axis], values: Floats) -> Bools:
    low, high = values.min(axis=1), values.max(axis=1)
    for axis, largest, span in zip(axes, np.maximum(-low, high), high - low, strict=True):
        if largest > _LARGEST_VALUE or 0 < span < 1 / _LARGEST_VALUE:
            raise InputError(
                tr("{name} holds numbers too large or too small to compute with.", name=quoted(axis.name))
            )
    varies: Bools = high > low
    return varies


def _settle(
    preparation: Preparation, table: Table, axes: list[Axis], values: Floats, varies: Bools
) -> Choices:
    if preparation.scale != "auto":
        return Choices(preparation.scale)
    if table.synthetic:
        return Choices("none", "one unit")
    if preparation.settled:
        return preparation.settled
    measured = {
        axis.name: column
        for axis, column, kept in zip(axes, values, varies, strict=True)
        if kept and axis.category is None
    }
    beside_categories = any(axis.category is not None for axis in axes)
    return choose(measured, {*preparation.log, *preparation.no_log}, beside_categories)


def _scale_in_place(axis: Axis, values: Floats, scale: str, own_unit: float | None) -> Axis:
    report()
    # Only a column far from zero needs an offset, and for such a column the subtraction is exact:
    # differences between rows keep every bit, so ties fall as they do in SciPy and scikit-learn.
    inner, outer = sorted((float(values.min()), float(values.max())), key=abs)
    offset = inner if abs(inner) > max(abs(outer - inner), _FAR_FROM_ZERO) else 0.0
    values -= offset
    if (scale == "none" and not own_unit) or axis.category is not None:
        return replace(axis, offset=offset, zero=-offset)
    origin, unit = (-offset, 1.0) if scale == "none" else scaling.origin_and_unit(values, scale)
    unit = own_unit or unit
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
