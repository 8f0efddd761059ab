"""A textbook's definitions, worked out on the clusters on show: what to draw, and what to write."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

import numpy as np

from algorithms.clustering.arithmetic import PointNames, figure, terms
from algorithms.clustering.method import Method
from algorithms.clustering.step import Step
from algorithms.core.arrays import Floats, Ints
from algorithms.core.text import number, percent, tr, two_decimals
from algorithms.data.features import Features
from algorithms.methods.dbscan.exercises import count_written_out
from algorithms.methods.dbscan.steps import Story, Visited
from algorithms.methods.hierarchy.arithmetic import gap, written_out
from algorithms.methods.hierarchy.linkage import BY_MEANS, linkage_names
from algorithms.methods.soft.steps import Share

MOST_DEFINED = 2_000  # points
Role = Literal["first", "second", "plain"]  # a sentence and its lines share a colour


@dataclass(frozen=True)
class Lines:
    starts: Floats
    ends: Floats
    role: Role = "first"
    strength: float = 0.0  # from 0, one among many, to 1, the one that matters
    arrows: bool = False


@dataclass(frozen=True)
class Definition:
    sentences: list[tuple[str, Role]]
    lines: list[Lines] = field(default_factory=list)
    named: dict[int, str] = field(default_factory=dict)  # points to ring, and what the sentences call them
    circles: tuple[Floats, float] | None = None  # their middles and their radius
    spots: Floats | None = None  # means, which are not points of the data


def definition_names() -> dict[str, str]:
    linkages = {name: tr("Linkage: {name}", name=title) for name, title in linkage_names().items()}
    return {
        "silhouette": tr("A point's silhouette"),
        "scatter": tr("Within and between scatter"),
        "farthest": tr("Nearest and farthest"),
        **linkages,
        "core": tr("Core, border or noise"),
        "reachable": tr("Density-reachable"),
        "connected": tr("Density-connected"),
        "responsibilities": tr("Responsibilities"),
    }


def define(name: str, method: Method, features: Features, step: Step | None, point: int | None) -> Definition:
    """Without a point, it takes one that makes a good example."""
    if step is None:
        return _unmet(tr("Run a method first."))
    if len(features) > MOST_DEFINED:
        return _unmet(tr("Definitions are drawn for up to {count:,} points.", count=MOST_DEFINED))
    moment = _Moment(method, features, step, point if point is not None and point < len(features) else None)
    ways: dict[str, Callable[[], Definition]] = {
        "silhouette": moment.silhouette,
        "scatter": moment.scatter,
        "farthest": moment.farthest,
        "responsibilities": moment.responsibilities,
        **{each: partial(moment.linkage, each) for each in linkage_names()},
        **{each: partial(moment.density, each) for each in ("core", "reachable", "connected")},
    }
    return ways[name]()


def _unmet(why: str) -> Definition:
    return Definition([(why, "plain")])


def _mean_of(values: Floats) -> str:
    return f"({terms(list(map(figure, values)), ' + ')}) / {len(values):,} = {figure(values.mean())}"


class _Moment:
    def __init__(self, method: Method, features: Features, step: Step, point: int | None) -> None:
        self.features, self.step, self.point, self.points = features, step, point, features.points
        self.labels, self.distances = step.labels(features), method.distances(features)
        self.clusters = {int(c): np.flatnonzero(self.labels == c) for c in np.unique(self.labels) if c >= 0}
        self.name = PointNames(features)

    def _called(self, point: int, letter: str = "p") -> str:
        return self.name(point) if self.name.few else letter

    def _fan(self, point: int, others: Ints, role: Role, strength: float = 0) -> Lines:
        return Lines(self.points[np.full(len(others), point)], self.points[others], role, strength)

    def _member(self) -> int | None:
        """The chosen point, or the one that is nearest to another cluster's."""
        if len(self.clusters) < 2:
            return None
        if self.point is not None:
            return self.point if self.labels[self.point] >= 0 else None
        own = max(self.clusters.values(), key=len)
        others = np.setdiff1d(np.flatnonzero(self.labels >= 0), own)
        return int(own[self.distances.nearest(self.distances.of(own), others)[1].argmin()])

    def silhouette(self) -> Definition:
        if (point := self._member()) is None:
            return _unmet(tr("This needs two clusters, and a point in one of them."))
        gaps, label, name = self.distances.from_point(point), int(self.labels[point]), self._called(point)
        own = np.setdiff1d(self.clusters[label], point)
        if not len(own):
            alone = tr("{point} is alone in its cluster, so its silhouette is 0.", point=name)
            return Definition([(alone, "plain")], named={point: name})
        rival = min(self.clusters.keys() - {label}, key=lambda c: gaps[self.clusters[c]].mean())
        other = self.clusters[rival]
        a, b = gaps[own].mean(), gaps[other].mean()
        score = two_decimals((b - a) / (max(a, b) or 1))
        return Definition(
            [
                (tr("a is the mean distance from {point} to the rest of its cluster.", point=name), "plain"),
                (f"a = {_mean_of(gaps[own])}", "first"),
                (tr("b is that to the nearest other cluster."), "plain"),
                (f"b = {_mean_of(gaps[other])}", "second"),
                (
                    f"s = (b − a) / max(a, b)\n= ({figure(b)} − {figure(a)}) / {figure(max(a, b))} = {score}",
                    "plain",
                ),
            ],
            [self._fan(point, own, "first"), self._fan(point, other, "second")],
            {point: name},
        )

    def farthest(self) -> Definition:
        if len(self.points) < 3:
            return _unmet(tr("This needs three points."))
        point = self.point or 0
        others = np.delete(np.arange(len(self.points)), point)
        gaps, name = self.distances.from_point(point)[others], self._called(point)
        sentences: list[tuple[str, Role]] = [
            (tr("From {point} to its nearest point: {gap}", point=name, gap=figure(gaps.min())), "first"),
            (tr("To its farthest: {gap}", gap=figure(gaps.max())), "second"),
        ]
        if gaps.min():
            sentences.append(
                (
                    tr("The farthest is {times} times as far.", times=number(gaps.max() / gaps.min(), 2)),
                    "plain",
                )
            )
        near, far = others[[gaps.argmin()]], others[[gaps.argmax()]]
        lines = [self._fan(point, near, "first", 1), self._fan(point, far, "second", 1)]
        return Definition(sentences, lines, {point: name})

    def scatter(self) -> Definition:
        if not self.clusters or not self.features.has_coordinates:
            return _unmet(tr("This needs clusters, and data with coordinates."))
        members = list(self.clusters.values())
        sizes, points = np.array(list(map(len, members))), self.points[np.concatenate(members)]
        means, middle = np.array([self.points[own].mean(axis=0) for own in members]), points.mean(axis=0)
        within = np.array(
            [((self.points[own] - m) ** 2).sum() for own, m in zip(members, means, strict=True)]
        )
        apart, total = ((means - middle) ** 2).sum(axis=1), ((points - middle) ** 2).sum()
        weighted = [f"{size:,} × {figure(each)}" for size, each in zip(sizes, apart, strict=True)]
        return Definition(
            [
                (tr("Within: the squared distances from the points to their means."), "plain"),
                (f"W = {terms(list(map(figure, within)), ' + ')} = {figure(within.sum())}", "first"),
                (tr("Between: from each mean to the mean of all, times its size."), "plain"),
                (f"B = {terms(weighted, ' + ')} = {figure(sizes @ apart)}", "second"),
                (tr("W + B = {total}, however these points are clustered.", total=figure(total)), "plain"),
            ],
            [
                Lines(means.repeat(sizes, axis=0), points, "first"),
                Lines(means, np.tile(middle, (len(means), 1)), "second", 1),
            ],
            spots=np.vstack([means, middle]),
        )

    def linkage(self, linkage: str) -> Definition:
        if (point := self._member()) is None:
            return _unmet(tr("This needs two clusters, and a point in one of them."))
        if linkage in BY_MEANS and not (self.features.has_coordinates and self.distances.name == "euclidean"):
            return _unmet(tr("This needs Euclidean distance."))
        label = int(self.labels[point])
        one, others = self.clusters[label], np.flatnonzero((self.labels >= 0) & (self.labels != label))
        # The same two clusters under every linkage, so that the linkages can be compared.
        nearest, gaps = self.distances.nearest(self.distances.of(one), others)
        rival = int(self.labels[others[nearest[gaps.argmin()]]])
        other = self.clusters[rival]
        values = {"one": label + 1, "other": rival + 1}
        meaning = {
            "single": tr("Clusters {one} and {other} are as far apart as their nearest pair.", **values),
            "complete": tr("Clusters {one} and {other} are as far apart as their farthest pair.", **values),
            "average": tr("Clusters {one} and {other} are as far apart as their pairs on average.", **values),
            "centroid": tr("Clusters {one} and {other} are as far apart as their means.", **values),
            "ward": tr(
                "The distance between the means of {one} and {other}, weighted by their sizes.", **values
            ),
        }[linkage]
        sides = one.tolist(), other.tolist()
        sentences: list[tuple[str, Role]] = [
            (meaning, "plain"),
            (written_out(self.distances, *sides, linkage), "first"),
        ]
        if linkage in BY_MEANS:
            if linkage == "ward":
                added = figure(gap(self.distances, *sides, linkage) ** 2 / 2)
                sentences.append(
                    (tr("Half its square is what the merge adds to the SSE: {sse}.", sse=added), "plain")
                )
            means = np.array([self.points[side].mean(axis=0) for side in sides])
            return Definition(sentences, [Lines(means[:1], means[1:], "first", 1)], spots=means)
        between = self.distances.block(self.distances.of(one), self.distances.of(other)).ravel()

        def pairs(chosen: Ints, role: Role, strength: float) -> Lines:
            return Lines(
                self.points[one[chosen // len(other)]],
                self.points[other[chosen % len(other)]],
                role,
                strength,
            )

        some = np.random.default_rng(0).permutation(len(between))[:300]
        if linkage == "average":
            return Definition(sentences, [pairs(some, "first", 0)])
        deciding = between.argmin() if linkage == "single" else between.argmax()
        return Definition(sentences, [pairs(some[:36], "plain", 0), pairs(np.array([deciding]), "first", 1)])

    def responsibilities(self) -> Definition:
        if not isinstance(self.step, Share):
            return _unmet(tr("This needs a mixture or fuzzy c-means, once it has begun."))
        shares, centres = self.step.memberships(self.features.columns), self.step.fit.model.centres
        point = int(np.abs(shares.max(axis=1) - 0.7).argmin()) if self.point is None else self.point
        own, name = shares[point], self._called(point)
        largest = np.sort(np.argsort(-own, kind="stable")[:4]).tolist()
        lead, *sums = self.step.fit.model.shares_written_out(self.points[point], largest)
        return Definition(
            [
                (lead, "plain"),
                *(
                    (f"{c + 1}: {each} → {percent(own[c])}", "first")
                    for c, each in zip(largest, sums, strict=True)
                ),
                (tr("Divided by their sum, these are the shares of {point}.", point=name), "plain"),
            ],
            [Lines(self.points[[point]], centres[[c]], "first", float(own[c])) for c in largest],
            {point: name},
        )

    def density(self, kind: str) -> Definition:
        if not isinstance(self.step, Visited):
            return _unmet(tr("This needs DBSCAN, once it has begun."))
        story = self.step.story
        borders = np.flatnonzero((story.labels >= 0) & ~story.core)
        point = self.point if self.point is not None else int(borders[0]) if len(borders) else 0
        near, name = self.distances.matrix() <= story.eps, self._called(point)
        if kind == "core" or story.labels[point] < 0:
            verdict = (
                tr("{point} is a core point.", point=name)
                if story.core[point]
                else tr(
                    "{point} is not core, but a core point is in reach: it is a border point.", point=name
                )
                if story.labels[point] >= 0
                else tr("{point} is not core, and no core point is in reach: it is noise.", point=name)
            )
            return Definition(
                [(count_written_out(self.features, story, point), "first"), (verdict, "plain")],
                [self._fan(point, np.flatnonzero(near[point]), "first", 0.4)],
                {point: name},
                (self.points[[point]], story.eps),
            )
        return self._chains(story, _farthest_chain(near, story, point, kind == "reachable"), kind)

    def _chains(self, story: Story, chain: list[int], kind: str) -> Definition:
        """`chain` ends at the chosen point, and all between its ends are core."""
        cores = [each for each in chain if story.core[each]]
        middle = 0 if kind == "reachable" else chain.index(cores[len(cores) // 2])
        names = {
            "p": self._called(chain[-1]),
            "q": self._called(chain[0], "q"),
            "o": self._called(chain[middle], "o"),
        }
        named = {chain[middle]: names["o"], chain[0]: names["q"], chain[-1]: names["p"]}
        ways: list[tuple[list[int], Role]] = [(chain[middle:], "first"), (chain[middle::-1], "second")]
        ways = [(way, role) for way, role in ways if len(way) > 1]
        sentences: list[tuple[str, Role]]
        if kind == "reachable":
            sentences = [
                (tr("A point within eps of a core point is directly reachable from it: one arrow."), "plain"),
                (tr("{p} is reachable from {q}, by a chain of such arrows.", **names), "plain"),
            ]
        else:
            sentences = [(tr("{p} and {q} are connected: both are reachable from {o}.", **names), "plain")]
        if self.name.few:
            sentences += [(" → ".join(map(self.name, way)), role) for way, role in ways]
        if kind == "reachable" and not story.core[chain[-1]]:
            sentences.append((tr("{p} is not core, so nothing is reachable from it.", **names), "plain"))
        lines = [Lines(self.points[way[:-1]], self.points[way[1:]], role, 0.7, True) for way, role in ways]
        starts = sorted({each for way, _ in ways for each in way[:-1]})
        return Definition(sentences, lines, named, (self.points[starts], story.eps))


def _farthest_chain(near: np.ndarray, story: Story, point: int, from_core: bool) -> list[int]:
    """The shortest chain through core points, from the member of its cluster that needs the longest."""
    from scipy.sparse.csgraph import breadth_first_order

    passes = story.core | (np.arange(len(near)) == point)
    own = story.labels == story.labels[point]
    links = near & passes[:, None] & (story.core[:, None] | story.core) & own
    order, before = breadth_first_order(links, point)
    chain = [int(order[story.core[order]][-1] if from_core else order[-1])]
    while chain[-1] != point:
        chain.append(int(before[chain[-1]]))
    return chain
