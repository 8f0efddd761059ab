"""How far rows are from each other. Methods, scores and explanations all ask here, a block at a time."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from threading import Lock
from weakref import WeakKeyDictionary

import numpy as np

from algorithms.core.arrays import Bools, Floats, Ints
from algorithms.core.compiled import map_chunks
from algorithms.core.options import Choice
from algorithms.core.progress import report
from algorithms.core.text import number, tr
from algorithms.data.features import Features
from algorithms.space import kdtree
from algorithms.space.distinct import distinct_points
from algorithms.space.metric import (
    COSINE,
    EARTH_RADIUS,
    EUCLIDEAN,
    GIVEN,
    GOWER,
    GREAT_CIRCLE,
    MANHATTAN,
    Metric,
    fill_block,
)

_CODES = {"euclidean": EUCLIDEAN, "manhattan": MANHATTAN, "cosine": COSINE, "correlation": COSINE}
_CODES |= {"great-circle": GREAT_CIRCLE, "gower": GOWER, "precomputed": GIVEN}
_BLOCK = 2**21  # distances at a time
MANY_POINTS = 5_000
_TREE_PAYS = 200  # points to search among, and to search for
_FEW_COLUMNS = 16
WIDE = 100  # dimensions; among more, a tree rules nothing out
# One at a time: resamples and references would otherwise each keep theirs until a garbage collection.
_latest_table: WeakKeyDictionary["Distances", "Distances"] = WeakKeyDictionary()
_tabling = Lock()


def distance_names() -> dict[str, str]:
    return {
        "auto": tr("Automatic"),
        "euclidean": tr("Euclidean"),
        "manhattan": tr("Manhattan"),
        "cosine": tr("Cosine"),
        "correlation": tr("Correlation"),
        "gower": tr("Gower"),
        "great-circle": tr("Great-circle"),
        "precomputed": tr("Given matrix"),
    }


def distance_option() -> Choice:
    tip = tr(
        "Euclidean is the straight line. Manhattan adds up the differences column by column. "
        "Cosine compares directions, and correlation shapes; both ignore size. Automatic is Euclidean for "
        "numbers, Gower with categories, great-circle for places, and a matrix's own distances."
    )
    return Choice("metric", tr("Distance"), tip, distance_names(), flag="--metric")


def distances_of(features: Features, name: str) -> "Distances":
    if name == "precomputed" and features.matrix is None:  # made-up points in a matrix's picture
        name = "euclidean"
    return features.remembered(f"{name} distances", None, lambda: Distances(features, name))


@dataclass(frozen=True, eq=False)
class Distances:
    """Each metric has coordinates of its own, one row of `columns` for each, on which kernels measure it.

    Searches compare reduced distances, which rise with the true ones but are quicker: squares, for instance.
    """

    features: Features
    name: str

    def __len__(self) -> int:
        return len(self.features)

    @cached_property
    def metric(self) -> Metric:
        categorical = np.array(list(map(self._is_category, self._groups)), bool)
        matrix = self.features.matrix
        return Metric(_CODES[self.name], categorical, np.empty((0, 0)) if matrix is None else matrix)

    @cached_property
    def columns(self) -> Floats:
        features = self.features
        if self.name == "precomputed":
            return features.rows[None].astype(float)
        return self.embed(
            features.columns if features.gaps is None else np.where(features.gaps, np.nan, features.columns)
        )

    @property
    def searchable(self) -> bool:
        return _CODES[self.name] < GOWER

    @property
    def manhattan(self) -> bool:
        return self.name == "manhattan"

    @cached_property
    def tree(self) -> kdtree.Tree:
        assert self.searchable
        return kdtree.build(self.columns)

    @property
    def tabled(self) -> "Distances":
        """The same between the points themselves. Few long rows are measured once, and then looked up."""
        if not self._table_pays:
            return self
        with _tabling:
            if self not in _latest_table:
                _latest_table.clear()
                matrix = self.block(self.columns, stage=tr("Measuring every pair…"))
                points = replace(self.features, rows=np.arange(len(self)), matrix=matrix)
                _latest_table[self] = Distances(points, "precomputed")
            return _latest_table[self]

    @property
    def for_linking(self) -> "Distances":
        """`tabled`, unless many distances tie: a table's methods settle ties otherwise than a tree's."""
        return self if self._table_pays and self.searchable and self._many_tie else self.tabled

    @property
    def _table_pays(self) -> bool:
        return len(self.columns) > WIDE and len(self) <= MANY_POINTS

    @cached_property
    def _many_tie(self) -> bool:
        some = self.block(self.of(slice(None, None, 1 + len(self) // 8)))
        return bool((np.diff(np.sort(some)) == 0).sum() > 0.01 * some.size)

    @cached_property
    def repeats(self) -> tuple[Ints, Ints] | None:
        """`distinct_points`, where so many rows repeat that a search should see each only once."""
        if len(self) <= MANY_POINTS or not self.searchable:
            return None
        some = self.of(slice(None, None, 1 + len(self) // 20_000))
        if len(distinct_points(some)[0]) > 0.99 * some.shape[1]:
            return None
        return distinct_points(self.columns)

    def among(self, points: Ints) -> "Distances":
        return distances_of(self.features.subset(points), self.name)

    def embed(self, columns: Floats) -> Floats:
        """Points of the prepared space, in this metric's coordinates."""
        axes = self.features.axes
        if self.name in ("cosine", "correlation"):
            vectors = columns - np.array([[axis.zero] for axis in axes])
            vectors -= vectors.mean(axis=0) if self.name == "correlation" else 0
            return np.ascontiguousarray(vectors / np.maximum(np.linalg.norm(vectors, axis=0), 1e-300))
        if self.name == "great-circle":
            assert self.features.places
            east, north = (np.radians(axes[j].to_units(columns[j])) for j in self.features.places)
            return EARTH_RADIUS * np.array(
                [np.cos(north) * np.cos(east), np.cos(north) * np.sin(east), np.sin(north)]
            )
        if self.name == "gower":
            return np.array(
                [_codes(columns[g]) if self._is_category(g) else columns[g[0]] for g in self._groups]
            )
        return np.ascontiguousarray(columns)

    @cached_property
    def _groups(self) -> list[Ints]:
        return self.features.axes_by_column() if self.name == "gower" else []

    def _is_category(self, group: Ints) -> bool:
        return self.features.axes[group[0]].category is not None

    def reduce(self, value: float) -> float:
        if self.name == "great-circle":
            return float(2 * EARTH_RADIUS * np.sin(min(value / (2 * EARTH_RADIUS), np.pi / 2))) ** 2
        return {EUCLIDEAN: value * value, COSINE: 2 * value}.get(_CODES[self.name], value)

    def expand(self, reduced: Floats) -> Floats:
        if self.name == "great-circle":
            return 2 * EARTH_RADIUS * np.arcsin(np.minimum(np.sqrt(reduced) / (2 * EARTH_RADIUS), 1))
        code = _CODES[self.name]
        return np.sqrt(reduced) if code == EUCLIDEAN else reduced / 2 if code == COSINE else reduced

    def shown(self, value: float, digits: int = 4) -> str:
        return with_unit(value, self.name, digits)

    def of(self, points: Ints | slice | list[int]) -> Floats:
        """The coordinates of some of the points."""
        return np.ascontiguousarray(self.columns[:, points])

    def block(self, these: Floats, those: Floats | None = None, stage: str | None = None) -> Floats:
        """From each of `these` to each of `those`, or to all the points."""
        those = self.columns if those is None else those
        out = np.empty((these.shape[1], those.shape[1]))
        work = partial(
            fill_block, these, those, self.metric, these is those and len(these) > _FEW_COLUMNS, out
        )
        map_chunks(work, len(out), max(_BLOCK // max(those.size, 1), min(len(these) // 8, 32), 1), stage)
        return out

    def blocks(
        self, these: Floats, those: Floats | None = None, stage: str | None = None
    ) -> Iterator[Floats]:
        """The same, a few rows at a time."""
        size = 1 + _BLOCK // (len(self) if those is None else those.shape[1])
        for start in range(0, these.shape[1], size):
            report(stage, start / these.shape[1])
            yield self.block(np.ascontiguousarray(these[:, start : start + size]), those)

    def from_point(self, point: int) -> Floats:
        return self.block(self.of([point]))[0]

    def matrix(self) -> Floats:
        """Every pair, for a handful of points."""
        return self.block(self.columns)

    def between(self, points: Ints, stage: str | None = None) -> Floats:
        """Every pair of some of the points."""
        distances = self.tabled if len(points) == len(self) else self
        return distances.block(some := distances.of(points), some, stage)

    def within(self, spot: Floats, radius: float) -> Bools:
        """Which points a search finds near these coordinates, to the last bit."""
        if not self.searchable:
            return self.block(np.ascontiguousarray(spot[:, None]))[0] <= radius
        total = np.zeros(len(self))
        for column, value in zip(self.columns, spot, strict=True):
            total += np.abs(column - value) if self.manhattan else (column - value) ** 2
        return total <= self.reduce(radius)

    def nearest(self, these: Floats, among: Ints | slice) -> tuple[Ints, Floats]:
        """For each of `these`, the nearest of the points `among`, as an index into those, and how far."""
        known = self.of(among)
        prunes = len(known) <= (WIDE if known.shape[1] > MANY_POINTS else _FEW_COLUMNS)
        if self.searchable and prunes and min(known.shape[1], these.shape[1]) > _TREE_PAYS:
            from scipy.spatial import KDTree

            tree, power = KDTree(known.T), 1 if self.manhattan else 2
            parts = map_chunks(lambda a, b: tree.query(these.T[a:b], p=power), these.shape[1], 256)
            gaps, nearest = (np.concatenate(part) for part in zip(*parts, strict=True))
            return nearest, self.expand(gaps**power)

        def search(start: int, stop: int) -> tuple[Ints, Floats]:
            out = np.empty((known.shape[1], stop - start))
            fill_block(
                known, np.ascontiguousarray(these[:, start:stop]), self.metric, False, out, 0, len(out)
            )
            return out.argmin(axis=0), out.min(axis=0)

        found = map_chunks(
            search, these.shape[1], min(1 + _BLOCK // 8 // known.shape[1], 32 + 32 * _BLOCK // known.size)
        )
        nearest, gaps = (np.concatenate(part) for part in zip(*found, strict=True))
        return nearest, gaps


def with_unit(value: float, name: str, digits: int = 4) -> str:
    shown = number(value, digits)
    return tr("{distance} km", distance=shown) if name == "great-circle" else shown


def _codes(indicators: Floats) -> Floats:
    """A category's number from its zeros and ones: -1 for one that was never seen, and NaN for a gap."""
    top = indicators.max(axis=0)
    return np.where(np.isnan(top), np.nan, np.where(top > 0, indicators.argmax(axis=0), -1.0))
