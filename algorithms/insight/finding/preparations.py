"""The ways of preparing a table that are worth a search."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations

import numpy as np

from algorithms.clustering.method import Method
from algorithms.core.text import InputError
from algorithms.data.features import Features
from algorithms.data.places import named_places
from algorithms.data.preparation import Preparation
from algorithms.data.prepare import prepare
from algorithms.data.roles import category_columns
from algorithms.insight.finding.columns import noise_columns
from algorithms.insight.finding.landscape import VERY_WIDE, Landscape

_DIFFERENT = 1.3  # how much another scale must change one column against another, to be worth trying
_ONE_UNIT = 6  # columns whose spreads are further apart than this are not in one unit


@dataclass(frozen=True, eq=False)
class Prepared:
    preparation: Preparation
    features: Features
    left_out: tuple[str, ...] = ()  # as noise
    noise_kept: int = 0  # columns
    rescaled: bool = False  # otherwise than the automatic scale would
    favour: float = 0.0  # added to the rank of its drafts that show some structure
    with_categories: bool = False  # that start unticked; a last resort

    @cached_property
    def landscape(self) -> Landscape:
        return Landscape.of(self.features)

    def allows(self, method: Method) -> bool:
        """Whether its run on all the rows would be worth the wait."""
        rows, family = len(self.features), method.traits.family
        if not self.features.has_coordinates:
            return family == "centres" or rows <= 10_000
        narrow = len(self.features.axes) <= 4
        most = {"graph": 50_000 if narrow else 10_000, "density": np.inf if narrow else 50_000}
        return rows <= most.get(family, np.inf)

    @cached_property
    def context(self) -> dict[str, float]:
        """For the judge: what chance can do depends on these."""
        landscape, columns = self.landscape, self.landscape.sample.columns
        return {
            "all rows": np.log(len(landscape)),
            "width": np.log(landscape.points.shape[1]),
            "columns": np.log(len(columns)),
            "dimension": np.log(landscape.dimension),
            "levels": float(np.mean([1 / len(np.unique(column)) ** 0.5 for column in columns[:50]])),
            "left out": len(self.left_out) / (len(self.left_out) + len(columns)),
            "noise kept": self.noise_kept / len(columns),
            "rescaled": self.rescaled,
            "gower": self.features.space == "gower",
            "matrix": self.features.space in ("precomputed", "great-circle"),
        }


def preparations(preparation: Preparation, features: Features) -> Iterator[Prepared]:
    """The likeliest first. A scale that the user chose stays."""
    first = _without_noise(preparation, features)
    if spots := _places_alone(preparation, features):
        yield spots
    if not spots or first.features.used_columns != spots.features.used_columns:
        yield first
    if scale := _other_scale(first):
        other = first.preparation.edited(scale=scale)
        yield replace(first, preparation=other, features=prepare(features.table, other), rescaled=True)
    if first.left_out:
        yield Prepared(preparation, features, noise_kept=len(first.left_out))


def _places_alone(preparation: Preparation, features: Features) -> Prepared | None:
    """Beside a few other columns, as for events or shops, the places are the point; beside many, an aside."""
    names = features.used_columns
    untouched = replace(preparation, where=(), excluded="", classes=None, missing="drop") == Preparation()
    pairs = combinations(names, 2) if untouched and 2 < len(names) <= 60 else ()
    pair = next((each for each in pairs if named_places([features.table[name] for name in each])), None)
    if not pair:
        return None
    alone = preparation.edited(columns=pair)
    return Prepared(alone, prepare(features.table, alone), favour=10 if len(names) <= 6 else -3)


def with_categories(preparation: Preparation, features: Features) -> Prepared | None:
    """With the text that starts unticked, if the user has chosen no columns and some of it goes together."""
    table, used = features.table, features.used_columns
    names = [
        c.name
        for c in category_columns(table)
        if c.name not in (*used, features.classes and features.classes.name)
    ]
    chosen = preparation.columns is not None or preparation.weights or preparation.mixes_columns
    if chosen or features.space != "euclidean" or len(names) < 3:
        return None
    more = preparation.edited(columns=(*used, *names))
    found = _without_noise(more, prepare(table, more))
    return replace(found, with_categories=True) if found.features.space == "gower" else None


def numbers_alone(prepared: Prepared) -> Prepared | None:
    """Without the categories that the user has ticked, if two or more columns remain."""
    features, preparation = prepared.features, prepared.preparation
    names = tuple(axis.column for axis in features.axes if axis.category is None)
    if prepared.with_categories or preparation.weights or not 2 <= len(names) < len(features.axes):
        return None
    fewer = preparation.edited(columns=names)
    if features.gaps is not None:  # Gower's distance kept those rows
        fewer = fewer.edited(missing="median")
    try:
        alone = _without_noise(fewer, prepare(features.table, fewer))
    except InputError:  # the numbers alone are all alike, or mostly missing
        return None
    return alone if len(alone.features) >= 0.95 * len(features) else None  # a row with no number is lost


def _without_noise(preparation: Preparation, features: Features) -> Prepared:
    weighted = dict(preparation.weights)  # the user means these to count
    if not (noise := [name for name in noise_columns(features) if name not in weighted]):
        return Prepared(preparation, features)
    fewer = preparation.edited(columns=tuple(name for name in features.used_columns if name not in noise))
    return Prepared(fewer, prepare(features.table, fewer), tuple(noise))


def _other_scale(prepared: Prepared) -> str | None:
    features = prepared.features
    if prepared.preparation.scale != "auto" or features.space != "euclidean" or features.table.synthetic:
        return None
    if len(features.axes) > VERY_WIDE:
        return None
    points = prepared.landscape.sample.points
    own, spreads = features.to_units(points).std(axis=0), points.std(axis=0)
    if features.choices.flags or features.reduction or prepared.preparation.weights or not own.all():
        return None
    ratio = own.max() / own.min()
    if features.scale == "none" and not features.choices.skewed:
        return "standard" if ratio > _DIFFERENT else None
    changed = features.choices.skewed or np.ptp(np.log(own / spreads)) > np.log(_DIFFERENT)
    return "none" if changed and ratio < _ONE_UNIT else None
