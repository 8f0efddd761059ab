"""From a table to features."""

from dataclasses import replace

import numpy as np

from algorithms.core import text
from algorithms.core.arrays import Bools, Floats, Ints
from algorithms.core.options import check
from algorithms.core.progress import report
from algorithms.core.text import InputError, listing, percent, quoted, tr
from algorithms.data import scaling
from algorithms.data.automatic import choose
from algorithms.data.choices import SPECIAL_SPACES, Choices
from algorithms.data.features import Axis, Features, has_direction
from algorithms.data.limits import check_size
from algorithms.data.matrix import as_distances, classical_scaling
from algorithms.data.notes import doubt_notes, logarithm_notes, missing_notes, skipped_notes, withheld_notes
from algorithms.data.places import map_axes, places
from algorithms.data.preparation import Preparation
from algorithms.data.reduction import reduced
from algorithms.data.roles import reasons_to_skip
from algorithms.data.rows import choose_rows
from algorithms.data.spaces import natural_space, space_for
from algorithms.data.table import MAX_CATEGORIES, Column, Table

_FAR_FROM_ZERO = 1000
_LARGEST_VALUE = 1e100  # sums of squares must stay finite


def prepare(table: Table, preparation: Preparation, metric: str = "auto") -> Features:
    check(preparation, preparation.options())
    report(tr("Preparing the data…"))
    if not len(table):
        axes = tuple(Axis(column.name) for column in table.columns)
        return Features(table, np.arange(0), axes, np.empty((len(axes), 0)))
    resolved = preparation.resolved(table)
    table = resolved.reading(table)
    columns = [table[name] for name in resolved.columns or ()]
    if not columns:
        raise InputError(_why_no_columns(table, preparation))
    for name in (*resolved.log, *resolved.no_log, *dict(resolved.weights)):
        table[name]  # a misspelt name must not pass in silence
    natural = natural_space(table, resolved)
    space = space_for(metric, natural)
    _check_steps(resolved, space)
    kept = resolved.kept_rows(table)
    lost = withheld_notes(resolved.where, withheld := len(table) - int(kept.sum()))
    if space == "precomputed":
        features = _of_matrix(table, columns, kept)
    else:
        rows, filled = choose_rows(columns, kept, resolved, space == "gower", lost)
        features = replace(_as_read(table, columns, rows, resolved), filled=filled)
        features = {"gower": _by_range, "great-circle": _on_map}.get(space, _scaled)(features, resolved)
    if resolved.mixes_columns:
        features = _with_direction(features, centred=True) if resolved.scale_rows else features
        features = reduced(features, resolved.scale_rows, resolved.components)
    if space in ("cosine", "correlation"):
        features = _with_direction(features, centred=space == "correlation")
    notes = (
        *lost,  # first, because it matters most
        *table.notes,
        *missing_notes(columns),
        *doubt_notes(table, () if table.is_matrix else resolved.columns or ()),
        *skipped_notes(table, {*(resolved.columns or ()), resolved.classes}),
        *logarithm_notes(features.measured),
        *([] if features.choices.reason == "asked" else [features.choices.sentence()]),
        *features.notes,
    )
    classes, row_names = (table[name] if name else None for name in (resolved.classes, resolved.row_names))
    return replace(
        features,
        space=space,
        natural=natural,
        classes=classes,
        row_names=row_names,
        notes=notes,
        withheld=withheld,
    )


def _check_steps(preparation: Preparation, space: str) -> None:
    if not all(0 < weight <= 1000 for _, weight in preparation.weights):
        raise InputError(tr("A weight must be above 0 and at most 1,000."))
    if preparation.components is not None and preparation.components < 1:
        raise InputError(tr("The number of principal components must be 1 or more."))
    if (preparation.weights or preparation.mixes_columns) and space in SPECIAL_SPACES:
        raise InputError(
            tr("Weights, scaled rows and components need numbers, not categories, places or a matrix.")
        )


def _as_read(table: Table, columns: list[Column], rows: Ints, preparation: Preparation) -> Features:
    """With categories as zeros and ones, and the user's logarithms. The next step scales them in place."""
    axes = [axis for column in columns for axis in _axes(column, rows, preparation)]
    check_size(len(rows), len(axes))
    values = np.empty((len(axes), len(rows)))
    for axis, out in zip(axes, values, strict=True):
        report()
        out[:] = axis.to_space(axis.read(table[axis.column], rows))
    return Features(table, rows, tuple(axes), values)


def _scaled(features: Features, preparation: Preparation) -> Features:
    axes, values, notes = list(features.axes), features.columns, []
    varies = _varying(axes, values)
    choices = _choices(preparation, features.table, axes, values, varies)
    shifts, units = dict(choices.skewed), dict(choices.flags)
    for position, axis in enumerate(axes):
        if axis.name in shifts and axis.log_shift is None:
            axes[position] = replace(axis, log_shift=shifts[axis.name])
            values[position] = axes[position].to_space(values[position])
            if not np.isfinite(values[position]).all():
                raise InputError(
                    tr("{name} has negative values, so it has no logarithm.", name=quoted(axis.name))
                )
    if choices.scale != "none" and varies.any() and not varies.all():
        names = listing(quoted(axis.name) for axis, kept in zip(axes, varies, strict=True) if not kept)
        notes.append(tr("Left out, because one value fills the whole column: {names}.", names=names))
        axes, values = [axis for axis, kept in zip(axes, varies, strict=True) if kept], values[varies]
    axes = [
        _scale_in_place(a, out, choices.scale, units.get(a.name)) for a, out in zip(axes, values, strict=True)
    ]
    weights = dict(preparation.weights)
    for position, axis in enumerate(axes):
        if weight := weights.get(axis.column):
            axes[position] = replace(axis, unit=axis.unit / weight, zero=axis.zero * weight)
            values[position] *= weight
    if used := [
        f"{quoted(name)} × {weight:g}"
        for name, weight in weights.items()
        if name in (preparation.columns or ())
    ]:
        notes.append(tr("Weighted: {names}.", names=listing(used)))
    if idle := [quoted(name) for name in weights if name not in (preparation.columns or ())]:
        notes.append(tr("Not clustered, so their weights do nothing: {names}.", names=listing(idle)))
    return replace(features, axes=tuple(axes), columns=values, choices=choices, notes=tuple(notes))


def _by_range(features: Features, _: Preparation) -> Features:
    """For Gower's distance. In the picture, a gap takes its column's mean."""
    axes, values, gaps = [], features.columns, np.isnan(features.columns)
    _varying(list(features.axes), values)
    for axis, out, absent in zip(features.axes, values, gaps, strict=True):
        report()
        out[absent] = out[~absent].mean() if not absent.all() else 0
        offset, unit = (
            (float(out.min()), float(np.ptp(out)) or 1.0) if axis.category is None else (0.0, 2**0.5)
        )
        out[:] = (out - offset) / unit
        axes.append(replace(axis, offset=offset, unit=unit))
    choices = Choices("minmax", "gower")
    return replace(features, axes=tuple(axes), gaps=gaps if gaps.any() else None, choices=choices)


def _on_map(features: Features, _: Preparation) -> Features:
    east, north = places([features.table[axis.column] for axis in features.axes])
    degrees = np.array(list(map(features.values, features.axes)))
    axes = list(features.axes)
    axes[east], axes[north] = map_axes(axes[east], axes[north], degrees[east], degrees[north])
    columns = np.array([axis.to_space(values) for axis, values in zip(axes, degrees, strict=True)])
    return replace(
        features, axes=tuple(axes), columns=columns, places=(east, north), choices=Choices("none", "places")
    )


def _of_matrix(table: Table, columns: list[Column], kept: Bools) -> Features:
    """An item whose column is unticked is left out."""
    every = [column for column in table.columns if column.numbers is not None] if table.is_matrix else columns
    matrix, ticked = as_distances(every), set(columns)
    rows = np.flatnonzero([column in ticked for column in every] & kept)
    if len(rows) < 2:
        raise InputError(tr("A matrix of distances needs at least two items."))
    coordinates, shares = classical_scaling(matrix if len(rows) == len(every) else matrix[np.ix_(rows, rows)])
    names = (
        tr("Dimension {n}: {share} of the distances", n=n, share=percent(s)) for n, s in enumerate(shares, 1)
    )
    return Features(
        table, rows, tuple(map(Axis, names)), coordinates, Choices("none", "matrix"), matrix=matrix
    )


def _why_no_columns(table: Table, preparation: Preparation) -> str:
    if preparation.columns is not None:
        return tr("No column is left to cluster: choose at least one besides the known classes.")
    if not any(column.kind == "number" for column in table.columns):
        return tr(
            "{table} has no numeric column to cluster, and no categories that repeat.",
            table=quoted(table.name),
        )
    reasons = reasons_to_skip(table)
    names = (f"{quoted(c.name)} ({reasons.get(c.name, tr('known classes'))})" for c in table.columns)
    return tr(
        "{table} has no numeric column of measurements to cluster, only {names}.",
        table=quoted(table.name),
        names=listing(names),
    )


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
    low, high = np.fmin.reduce(values, axis=1), np.fmax.reduce(values, axis=1)
    for axis, largest, span in zip(axes, np.maximum(-low, high), high - low, strict=True):
        if largest > _LARGEST_VALUE or 0 < span < 1 / _LARGEST_VALUE:
            raise InputError(
                tr("{name} holds numbers too large or too small to compute with.", name=quoted(axis.name))
            )
    varies: Bools = high > low
    return varies


def _choices(
    preparation: Preparation, table: Table, axes: list[Axis], values: Floats, varies: Bools
) -> Choices:
    if preparation.scale != "auto":
        return Choices(preparation.scale)
    if preparation.scale_rows:  # a shape is lost if its columns are scaled apart
        return Choices("none", "shapes")
    if table.synthetic:
        return Choices("none", "one unit")
    if preparation.saved_choices and not preparation.saved_choices.is_by_distance:
        return preparation.saved_choices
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


def _with_direction(features: Features, centred: bool) -> Features:
    """A row of zeros points nowhere, and a flat row has no shape: neither has a distance to anything."""
    if centred and len(features.axes) < 2:
        raise InputError(tr("A row's shape needs at least two columns."))
    usable = has_direction(features.axes, features.columns, centred)
    if usable.all():
        return features
    if not usable.any():
        flat = tr("Every row is flat, so none has a shape or a correlation.")
        raise InputError(flat if centred else tr("Every row is all zeros, so cosine distance is undefined."))
    count = text.rows(int((~usable).sum()))
    flat = tr("Left out as flat, with no shape or correlation: {rows}.", rows=count)
    note = (
        flat if centred else tr("Left out as all zeros, which have no cosine distance: {rows}.", rows=count)
    )
    return replace(features.subset(np.flatnonzero(usable)), notes=(*features.notes, note))
