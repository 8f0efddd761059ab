"""The prepared data: the one space in which every method, score and view works."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

import numpy as np

from algorithms.core.arrays import Bools, Floats, Ints, Labels
from algorithms.core.text import quoted, tr
from algorithms.data.choices import WITHOUT_COORDINATES, Choices
from algorithms.data.scaling import antilogarithm, logarithm
from algorithms.data.table import Column, Table

T = TypeVar("T")


@dataclass(frozen=True)
class Axis:
    """One dimension of the clustered space, and the way to it from a column of the table."""

    column: str
    category: str | None = None  # set where the dimension is 1 for this category and 0 for the others
    fill: float = np.nan  # what a missing value becomes
    log_shift: float | None = None  # set where the dimension is log(value + log_shift)
    # Subtracted even without scaling, so that a column far from zero costs no precision.
    offset: float = 0.0
    unit: float = 1.0
    zero: float = 0.0  # the coordinate at which the scaled value is 0; cosine distance measures from it
    west: float | None = None  # set for a longitude: the map's left edge, from which it counts on past 180

    @property
    def name(self) -> str:
        return self.column if self.category is None else f"{self.column} = {self.category}"

    @property
    def title(self) -> str:
        return self.name if self.log_shift is None else tr("{name} (log)", name=self.name)

    @property
    def unscaled(self) -> "Axis":
        """With its logarithm, but in its own units."""
        return replace(self, offset=0.0, unit=1.0, zero=0.0)

    def read(self, column: Column, rows: Ints | slice) -> Floats:
        """The values of these rows in the data's own units."""
        if self.category is None:
            assert column.numbers is not None
            values = column.numbers[rows]
        else:
            codes, names = column.categories
            values = np.array([*(float(name == self.category) for name in names), np.nan])[codes[rows]]
        return values if np.isnan(self.fill) else np.where(np.isnan(values), self.fill, values)

    def to_space(self, values: Floats) -> Floats:
        if self.log_shift is not None:
            values = logarithm(values, self.log_shift)
        return (self.unbroken(values) - self.offset) / self.unit

    def unbroken(self, values: Floats) -> Floats:
        """Longitudes that have no jump at the date line, and so can be averaged."""
        return values if self.west is None else values - 360 * ((values - self.west) // 360)

    def usual(self, values: Floats) -> Floats:
        """Longitudes as people write them."""
        return values if self.west is None else values - 360 * np.round(values / 360)

    def to_units(self, coordinates: Floats) -> Floats:
        values = coordinates * self.unit + self.offset
        return values if self.log_shift is None else antilogarithm(values, self.log_shift)


@dataclass(frozen=True, eq=False)
class Reduction:
    """The way from the scaled columns to axes that are no longer single columns."""

    inputs: tuple[Axis, ...]
    scales_rows: bool
    mean: Floats | None = None
    basis: Floats | None = None  # components × inputs

    def scaled(self, columns: Floats) -> Floats:
        values = columns - np.array([[axis.zero] for axis in self.inputs])
        if self.scales_rows:
            values -= values.mean(axis=0)
            values /= np.where(np.ptp(values, axis=0) > 0, values.std(axis=0), np.nan)
        return values

    def __call__(self, columns: Floats) -> Floats:
        values = self.scaled(columns)
        if self.basis is None or self.mean is None:
            return values
        return np.ascontiguousarray(self.basis @ (values - self.mean[:, None]))


@dataclass(frozen=True, eq=False)
class Features:
    table: Table
    rows: Ints  # the table's row for each point
    axes: tuple[Axis, ...]
    columns: Floats  # one contiguous row per axis, so that kernels vectorise across points
    choices: Choices = field(default_factory=Choices)
    classes: Column | None = None
    row_names: Column | None = None
    filled: int = 0
    notes: tuple[str, ...] = ()
    space: str = "euclidean"  # named for its distance
    natural: str = "euclidean"  # the space that the automatic distance would have
    gaps: Bools | None = None  # for Gower's distance: where `columns` only stands in for a missing value
    places: tuple[int, int] | None = None  # the axes of longitude and latitude
    matrix: Floats | None = None  # given distances between the table's rows; `columns` is then their picture
    reduction: Reduction | None = None
    withheld: int = 0  # rows that the user has filtered out or excluded
    _memo: dict[str, tuple[Hashable, Any]] = field(default_factory=dict, repr=False, init=False)

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def scale(self) -> str:
        return self.choices.scale

    @property
    def points(self) -> Floats:
        return self.columns.T

    @property
    def has_coordinates(self) -> bool:
        """Whether a mean of rows is a point of the space in which distances are measured."""
        return self.space not in WITHOUT_COORDINATES

    @property
    def measured(self) -> tuple[Axis, ...]:
        """The axes that come from the table's columns."""
        return self.reduction.inputs if self.reduction else self.axes if self.matrix is None else ()

    @property
    def names(self) -> list[str]:
        return [axis.name for axis in self.measured]

    @property
    def axis_names(self) -> list[str]:
        """Of the dimensions that a user can look along, or place a point in."""
        return [axis.name for axis in self.axes] if self.matrix is None else []

    @property
    def used_columns(self) -> list[str]:
        if self.matrix is None:
            return list(dict.fromkeys(axis.column for axis in self.measured))
        items = [column.name for column in self.table.columns if column.numbers is not None]
        return [items[row] for row in self.rows.tolist()]

    def axes_by_column(self) -> list[Ints]:
        """A category's column has one for each of its values."""
        columns = np.array([axis.column for axis in self.axes])
        return np.split(np.arange(len(columns)), np.flatnonzero(columns[1:] != columns[:-1]) + 1)

    def values(self, axis: Axis) -> Floats:
        return axis.read(self.table[axis.column], self.rows)

    def place(self, values: Floats) -> Floats:
        """New rows in the space, from one row of values for each measured axis."""
        columns = np.array([axis.to_space(own) for axis, own in zip(self.measured, values, strict=True)])
        return self.reduction(columns) if self.reduction else columns

    def to_space(self, values: Floats) -> Floats:
        return np.stack([axis.to_space(values[..., i]) for i, axis in enumerate(self.axes)], axis=-1)

    def to_units(self, points: Floats) -> Floats:
        return np.stack([axis.to_units(points[..., i]) for i, axis in enumerate(self.axes)], axis=-1)

    def class_labels(self) -> Labels | None:
        """Each point's known class, or -1 where it has none."""
        return None if self.classes is None else self.classes.categories[0][self.rows]

    def row_name(self, point: int) -> str:
        row = int(self.rows[point])
        return str(row + 1) if self.row_names is None else self.row_names.text(row)

    def row_title(self, point: int) -> str:
        title = tr("Row {row:,}", row=self.rows[point] + 1)
        return title if self.row_names is None else f"{title} · {self.row_name(point)}"

    def row_mention(self, point: int) -> str:
        return mention(int(self.rows[point]), self.row_names)

    def subset(self, points: Ints, columns: Floats | None = None) -> "Features":
        """Some of the points, in the same space; with `columns`, moved to other places."""
        if columns is not None:
            return replace(self, rows=self.rows[points], columns=columns, gaps=None, matrix=None)
        gaps = None if self.gaps is None else self.gaps[:, points]
        return replace(self, rows=self.rows[points], columns=np.take(self.columns, points, axis=1), gaps=gaps)

    def remembered(self, slot: str, key: Hashable, compute: Callable[[], T]) -> T:
        """Costly work on this data, such as a tree. A slot holds its latest value only."""
        entry = self._memo.get(slot)
        if entry is None or entry[0] != key:
            entry = self._memo[slot] = (key, compute())
        value: T = entry[1]
        return value


def mention(row: int, names: Column | None) -> str:
    """How a row of a table reads in a sentence."""
    return tr("row {row:,}", row=row + 1) if names is None else quoted(names.text(row))


def has_direction(axes: Sequence[Axis], columns: Floats, centred: bool) -> Bools:
    """Which points are not all zeros or, if `centred`, not flat."""
    first, found = (columns[0] - axes[0].zero) * centred, np.zeros(columns.shape[1], bool)
    for axis, column in zip(axes, columns, strict=True):
        found |= column - axis.zero != first
    return found
