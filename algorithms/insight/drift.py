"""How new rows differ from those that were clustered."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

import numpy as np

from algorithms.analysis import Result
from algorithms.core import text
from algorithms.core.arrays import Floats, Ints, Labels
from algorithms.core.progress import report
from algorithms.core.text import listing, number, quoted, tr
from algorithms.data.features import Axis, mention
from algorithms.data.table import Column
from algorithms.insight.reference import some_points
from algorithms.space.neighbours import kth_distances

_SURE = 3.3  # standard errors
_MOVED = 0.2  # standard deviations
_KNOWN_ROWS = 5_000
_LISTED = 100


@dataclass(frozen=True)
class Shift:
    column: str
    then: float
    now: float
    size: float  # in the standard deviations of then


@dataclass(frozen=True, eq=False)
class Drift:
    then: Floats  # each cluster's share of the rows
    now: Floats
    changed: Ints  # the clusters whose share has, by more than chance
    shifts: tuple[Shift, ...]  # the largest first
    unlike: Ints  # rows of the new table
    row_names: Column | None
    moves: tuple[tuple[int, int, int], ...]  # from, to, and how many rows of the same names; the most first

    def sentences(self, result: Result) -> list[str]:
        said = [
            tr(
                "{cluster} went from {then:.0%} to {now:.0%} of the rows.",
                cluster=result.title(each),
                then=self.then[each],
                now=self.now[each],
            )
            for each in self.changed[:5].tolist()
        ]
        said += [
            tr(
                "The mean of {name} moved from {then} to {now}.",
                name=quoted(each.column),
                then=number(each.then, 3),
                now=number(each.now, 3),
            )
            for each in self.shifts[:5]
        ]
        said += [
            tr(
                "{rows} went from {then} to {now}.",
                rows=text.rows(count),
                then=result.title(old),
                now=result.title(new),
            )
            for old, new, count in self.moves[:3]
        ]
        if len(self.unlike):
            rows = listing(mention(row, self.row_names) for row in self.unlike[:_LISTED].tolist())
            said.append(
                tr("Unlike any cluster: {count} ({rows}).", count=text.rows(len(self.unlike)), rows=rows)
            )
        return said or [tr("Nothing has moved by more than chance.")]

    def summary(self, result: Result) -> dict[str, Any]:
        return {
            "summary": self.sentences(result),
            "shares_then": self.then.tolist(),
            "shares_now": self.now.tolist(),
            "clusters": (self.changed + 1).tolist(),
            "columns": [
                {"name": s.column, "then": s.then, "now": s.now, "shift": s.size}
                for s in self.shifts[:_LISTED]
            ],
            "moves": [{"from": old + 1, "to": new + 1, "rows": count} for old, new, count in self.moves],
            "unlike": len(self.unlike),
            "unlike_rows": (self.unlike[:_LISTED] + 1).tolist(),
        }


def drift(
    result: Result, values: Floats, points: Floats, labels: Labels, rows: Ints, names: Column | None
) -> Drift:
    """Of new rows: their `values` in the measured columns, their `points`, and their clusters."""
    features, count = result.features, len(labels)
    then, now = (
        result.indices.sizes / len(features),
        np.bincount(labels + 1, minlength=result.k + 1)[1:] / count,
    )
    chance = (1 / count + 1 / len(features)) ** 0.5
    pooled = (then * len(features) + now * count) / (len(features) + count)
    gaps = np.abs(now - then)
    changed = np.flatnonzero((gaps > _SURE * chance * np.sqrt(pooled * (1 - pooled))) & (gaps > 0.1 * then))
    sure = max(_SURE, np.sqrt(2 * np.log(100 * len(values))))  # among many columns, chance goes further
    shifts = [
        _shift(axis, features.values(axis), new) for axis, new in zip(features.measured, values, strict=True)
    ]
    moved = [each for each in shifts if abs(each.size) > max(_MOVED, sure * chance)]
    order = changed[np.argsort(-gaps[changed], kind="stable")]
    return Drift(
        then,
        now,
        order,
        tuple(sorted(moved, key=lambda each: -abs(each.size))),
        rows[_unlike(result, points)],
        names,
        () if names is None else _moves(result, names.take(rows), labels),
    )


def _moves(result: Result, names: Column, labels: Labels) -> tuple[tuple[int, int, int], ...]:
    """Nothing unless most rows stay: numbers that start again in each file name other rows."""
    features = result.features
    assert features.row_names is not None
    then, now = _by_name(features.row_names.take(features.rows), result.labels), _by_name(names, labels)
    pairs = Counter((then[name], new) for name, new in now.items() if name in then)
    stayed = sum(count for (old, new), count in pairs.items() if old == new)
    chance = float(((result.indices.sizes / result.indices.sizes.sum()) ** 2).sum())
    if stayed <= pairs.total() * (1 + chance) / 2:
        return ()
    return tuple((old, new, count) for (old, new), count in pairs.most_common() if old != new)[:_LISTED]


def _by_name(names: Column, labels: Labels) -> dict[str, int]:
    """The cluster of each name that only one row has."""
    report()
    codes, words = names.categories
    alone = (codes >= 0) & (np.bincount(codes + 1)[codes + 1] == 1) & (labels >= 0)
    return {
        words[code]: label for code, label in zip(codes[alone].tolist(), labels[alone].tolist(), strict=True)
    }


def _shift(axis: Axis, old: Floats, new: Floats) -> Shift:
    report()
    before, after = (each[~np.isnan(each)] for each in map(axis.unscaled.to_space, (old, new)))
    if not len(after) or not len(before):
        return Shift(axis.name, 0, 0, 0)
    then, now = axis.usual(np.array([np.nanmean(axis.unbroken(each)) for each in (old, new)])).tolist()
    return Shift(
        axis.name, then, now, float((after.mean() - before.mean()) / (before.std() or after.std() or np.inf))
    )


def _unlike(result: Result, points: Floats) -> Ints:
    """Much farther from every clustered row than those are from each other."""
    clustered = np.flatnonzero(result.labels >= 0)
    known = result.features.subset(clustered)
    if len(known) < 2:
        return np.empty(0, np.int64)
    distances = result.clustering.distances.among(some_points(known, _KNOWN_ROWS))
    tabled = distances.tabled
    own = tabled.expand(kth_distances(tabled, 4)[0])  # to the third other row
    usual, rare = np.quantile(own, (0.5, 0.99))
    return np.flatnonzero(
        distances.nearest(distances.embed(points), slice(None))[1] > (2 * rare - usual) * 1.001 + 1e-12
    )
