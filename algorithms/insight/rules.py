"""A short rule for each cluster in the data's own units, from a shallow tree, and a name made from it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from algorithms.analysis import Result
from algorithms.core.arrays import Bools, Floats, Ints, Labels
from algorithms.core.progress import report
from algorithms.core.text import listing, number, tr
from algorithms.data.features import Axis
from algorithms.data.table import Column, distinct_names
from algorithms.insight.reference import some_points

_DEPTH, _ROWS, MOST_COLUMNS = 3, 20_000, 24
_PRICE = 0.03  # what one more condition must add to the F1 score
_ROUNDING = 0.01  # and what a rounder number may cost


@dataclass(frozen=True, eq=False)
class Bound:
    axis: Axis
    column: Column
    over: bool
    value: float
    standing: int = 0  # of the cluster in this column: low, mid or high

    def holds(self, values: Floats) -> Bools:
        return values > self.value if self.over else values < self.value

    @property
    def name(self) -> str:
        return " ".join(self.axis.column.split())

    @property
    def short_name(self) -> str:
        """Without its unit."""
        return re.sub(r"(?<=\S) ?[(\[].*[)\]]$", "", self.name).replace("_", " ")

    @property
    def shown(self) -> str:
        return number(float(self.axis.usual(np.array(self.value))), 10)

    def _passing(self) -> list[str]:
        """For a column of a few levels, those that pass, from the bound outwards."""
        levels = self.column.levels or [(float(each), each) for each in self.column.categories[1]]
        words = [word for value, word in levels if (value > self.value if self.over else value < self.value)]
        return words if self.over else words[::-1]

    def words(self) -> str:
        if self.axis.category is not None:
            said = {"name": self.name, "value": self.axis.category}
            return tr("{name} is {value}", **said) if self.over else tr("{name} is not {value}", **said)
        if self.column.levels or len(self.column.categories[1]) == 2:
            first, *more = self._passing()
            if not more:
                return tr("{name} is {value}", name=self.name, value=first)
            said = {"name": self.name, "value": first}
            return (
                tr("{name} at least “{value}”", **said)
                if self.over
                else tr("{name} at most “{value}”", **said)
            )
        said = {"name": self.name, "value": self.shown}
        return tr("{name} over {value}", **said) if self.over else tr("{name} under {value}", **said)

    def trait(self) -> str:
        if self.axis.category is not None or len(self.column.categories[1]) == 2:
            return self.words()
        name = self.short_name
        if self.column.levels:  # the name is often a sentence
            words = (
                tr("low on “{name}”", name=name),
                tr("mid on “{name}”", name=name),
                tr("high on “{name}”", name=name),
            )
        else:
            words = tr("low {name}", name=name), tr("mid {name}", name=name), tr("high {name}", name=name)
        return words[self.standing + 1]  # over a low bound is not high


@dataclass(frozen=True)
class Rule:
    bounds: tuple[Bound, ...]
    inside: float  # the share of the cluster that it covers
    outside: float  # and of the other rows

    @property
    def condition(self) -> str:
        return tr(" and ").join(map(_range, self._by_axis))

    @property
    def _by_axis(self) -> list[list[Bound]]:
        """The most telling first."""
        axes = dict.fromkeys(bound.axis for bound in self.bounds)
        return [
            sorted((each for each in self.bounds if each.axis == axis), key=lambda each: each.value)
            for axis in axes
        ]

    def sentence(self) -> str:
        return tr(
            "{condition}: {inside} of this cluster, {outside} of the rest.",
            condition=self.condition,
            inside=_share(self.inside),
            outside=_share(self.outside),
        )

    def name(self, most: int) -> str:
        chief = self._by_axis[:most]
        traits = [own[0].trait() for own in sorted(chief, key=lambda own: own[0].name)]
        said = listing(traits)
        return said[:1].upper() + said[1:]


def _range(bounds: list[Bound]) -> str:
    if len(bounds) == 1 or bounds[0].column.levels:
        return tr(" and ").join(bound.words() for bound in bounds)
    low, high = bounds
    return tr("{name} between {low} and {high}", name=low.name, low=low.shown, high=high.shown)


def _share(share: float) -> str:
    """Only all is 100%, and only none is 0%."""
    return "<1%" if 0 < share < 0.005 else ">99%" if 0.995 <= share < 1 else f"{share:.0%}"


def rules(result: Result, axes: Sequence[Axis], clusters: Ints) -> list[Rule | None]:
    """None where no bounds on these columns tell a cluster from the rest."""
    features = result.features
    if not axes or result.k + bool(result.indices.noise) < 2:
        return [None] * len(clusters)
    values = {
        axis: axis.unbroken(replace(axis, fill=np.nan).read(features.table[axis.column], features.rows))
        for axis in axes
    }
    usual, found = some_points(features, _ROWS), []
    for done, cluster in enumerate(clusters.tolist()):
        report(tr("Describing the clusters…"), done / len(clusters))
        inside = result.labels == cluster
        some = usual if inside[usual].sum() >= 50 else np.union1d(usual, np.flatnonzero(inside)[:50])
        own, labels = {axis: each[some] for axis, each in values.items()}, result.labels[some]
        bounds = _bounds(result, own, inside[some])
        covered = _covered(bounds, values, len(inside))
        bounds = [replace(b, standing=_standing(b.axis, own[b.axis], labels, cluster)) for b in bounds]
        rule = Rule(tuple(bounds), float(covered[inside].mean()), float(covered[~inside].mean()))
        found.append(rule if bounds and rule.inside > rule.outside else None)
    return found


def suggested_names(
    result: Result, clusters: Ints, found: Sequence[Rule | None], given: Sequence[str]
) -> list[str]:
    """Two traits each, or three where two would not tell them apart. A `given` name comes first."""
    short = [rule.name(2) if rule else "" for rule in found]
    exemplars = (result.features.row_mention(result.clustering.exemplars[cluster]) for cluster in clusters)
    return distinct_names(
        (
            (own or (rule.name(2 + (short.count(name) > 1)) if rule else tr("Around {row}", row=exemplar)))[
                :76
            ]
            for rule, name, exemplar, own in zip(found, short, exemplars, given, strict=True)
        ),
        " ",
    )


def _standing(axis: Axis, values: Floats, labels: Labels, cluster: int) -> int:
    """High only among the rows and among the clusters alike: beside one large low cluster, all would be."""
    known = ~np.isnan(values)
    values, labels = axis.unscaled.to_space(values[known]), labels[known]
    own, rest = values[labels == cluster], values[labels != cluster]
    if not (len(own) and len(rest)):
        return 0
    sizes = np.bincount(labels + 1)
    means = np.bincount(labels + 1, values)[sizes > 0] / sizes[sizes > 0]
    among_rows = np.sign(np.median(own) - rest).mean()
    among_clusters = (own.mean() - means.min()) / (np.ptp(means) or 1)
    return int(among_rows > 0.3 and among_clusters > 0.55) - int(among_rows < -0.3 and among_clusters < 0.45)


def _covered(bounds: Sequence[Bound], values: dict[Axis, Floats], count: int) -> Bools:
    return np.logical_and.reduce(
        [np.ones(count, bool), *(bound.holds(values[bound.axis]) for bound in bounds)]
    )


def _ranked(values: Floats) -> tuple[Floats, Ints]:
    """The distinct values and each one's rank, for a tree in single precision. A gap is in the middle."""
    levels, ranks = np.unique(values, return_inverse=True)
    levels = levels[~np.isnan(levels)]
    return levels, np.where(np.isnan(values), len(levels) // 2, ranks)


def _bounds(result: Result, values: dict[Axis, Floats], inside: Bools) -> list[Bound]:
    """The path to the node that matches the cluster best."""
    from sklearn.tree import DecisionTreeClassifier

    def match(bounds: Sequence[Bound]) -> float:
        covered = _covered(bounds, values, len(inside))
        return 2 * np.count_nonzero(covered & inside) / (covered.sum() + inside.sum()) - _PRICE * len(bounds)

    axes = list(values)
    levels, ranks = zip(*map(_ranked, values.values()), strict=True)
    tree = DecisionTreeClassifier(max_depth=_DEPTH, random_state=0).fit(np.transpose(ranks), inside).tree_
    paths: dict[int, list[Bound]] = {0: []}
    for node in np.flatnonzero(tree.feature >= 0).tolist():  # a parent comes before its children
        axis, rank = axes[tree.feature[node]], int(tree.threshold[node])
        middle = float(levels[tree.feature[node]][rank : rank + 2].mean())
        for child, over in (tree.children_left[node], False), (tree.children_right[node], True):
            looser = [each for each in paths[node] if (each.axis, each.over) != (axis, over)]
            paths[child] = [*looser, Bound(axis, result.features.table[axis.column], over, middle)]
    bounds = max(paths.values(), key=match)
    for bound in bounds[::-1]:  # an early split may add nothing once the later ones are made
        bounds = max(bounds, [each for each in bounds if each is not bound] or bounds, key=match)
    for i, bound in enumerate(bounds):
        rounded = (replace(bound, value=value) for value in _rounder(bound.value))
        least = match(bounds) - _ROUNDING
        bounds[i] = next(each for each in rounded if match([*bounds[:i], each, *bounds[i + 1 :]]) >= least)
    return bounds


def _rounder(value: float) -> Iterator[float]:
    """The round numbers on either side of it, the roundest first; and last the value itself."""
    first = int(np.floor(np.log10(abs(value) or 1)))
    for power in range(first, first - 12, -1):
        steps = sorted(
            (np.floor(value / 10.0**power), np.ceil(value / 10.0**power)),
            key=lambda each: abs(each - value / 10.0**power),
        )
        yield from (float(f"{each:.0f}e{power}") + 0.0 for each in steps)
    yield value
