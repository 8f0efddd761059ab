"""The steps of DBSCAN."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from algorithms.clustering.step import Beginning, Step
from algorithms.core import text
from algorithms.core.arrays import NOISE, UNASSIGNED, Bools, Floats, Ints, Labels
from algorithms.core.text import percent, tr
from algorithms.data.features import Features
from algorithms.space.distances import distances_of, with_unit


@dataclass(frozen=True, eq=False)
class Story:
    """A finished scan, and the step at which each point's part in it is told."""

    eps: float
    min_points: int
    distance: str
    labels: Labels
    core: Bools
    told: NDArray[np.int16]


@dataclass(frozen=True, eq=False)
class Unvisited(Beginning):
    min_points: int

    @property
    def line(self) -> None:
        return None

    def caption(self) -> str:
        return tr(
            "{points}. A core point has at least {least:,} within eps of it, itself included.",
            points=text.points(self.count),
            least=self.min_points,
        )


@dataclass(frozen=True, eq=False)
class Visited(Step):
    story: Story
    index: int
    clusters: int  # how many have been started
    set_aside: tuple[int, ...]  # points that are noise until a cluster reaches them

    def labels(self, features: Features) -> Labels:
        labels = np.full(len(features), UNASSIGNED, np.int32)
        labels[list(self.set_aside)] = NOISE
        np.copyto(labels, self.story.labels, where=self.story.told <= self.index)
        return labels

    @cached_property
    def _sizes(self) -> Ints:
        return np.bincount(self.story.labels[self.story.told <= self.index] + 1, minlength=self.clusters + 1)[
            1:
        ]

    def cluster_sizes(self) -> Ints:
        return self._sizes

    def place(self, features: Features, columns: Floats) -> Labels:
        """A new point gets the cluster of the nearest core point within eps, and is otherwise noise."""
        story = self.story
        cores = np.flatnonzero(story.core & (story.told <= self.index))
        if not len(cores):
            return np.full(columns.shape[1], NOISE, np.int32)
        distances = distances_of(features, story.distance)
        nearest, gaps = distances.nearest(distances.embed(columns), cores)
        return np.where(gaps <= story.eps, story.labels[cores[nearest]], NOISE).astype(np.int32)


@dataclass(frozen=True, eq=False)
class Examine(Visited):
    point: int
    neighbours: Ints
    starts: bool  # whether it is taken from the unvisited points, and not from a cluster's frontier

    @property
    def line(self) -> int:
        return 3 if not self.starts else 2 if self.story.core[self.point] else 1

    def name(self) -> str:
        return tr("examine")

    def caption(self) -> str:
        values = {
            "points": text.points(len(self.neighbours)),
            "n": self.clusters,
            "least": self.story.min_points,
        }
        if self.story.core[self.point] and self.starts:
            return tr(
                "This point has {points} within eps, so it is a core point. It starts cluster {n}.", **values
            )
        if self.story.core[self.point]:
            return tr(
                "This point of the frontier has {points} within eps: a core point, so cluster {n} spreads.",
                **values,
            )
        if self.starts:
            return tr(
                "This point has only {points} within eps, fewer than {least}. It is noise, for now.", **values
            )
        return tr(
            "This point has only {points} within eps. It is a border point, and spreads no further.", **values
        )


@dataclass(frozen=True, eq=False)
class Wave(Visited):
    joined: int
    new_clusters: int

    @property
    def line(self) -> int:
        return 2 if self.new_clusters else 3

    def name(self) -> str:
        return tr("spread")

    def caption(self) -> str:
        values = {"n": self.clusters, "points": text.points(self.joined), "count": self.new_clusters}
        if self.new_clusters > 1:
            return tr("{count:,} more clusters form in the same way, with {points} in all.", **values)
        if self.new_clusters:
            return tr("An unvisited core point starts cluster {n}, which takes in {points}.", **values)
        return tr("Cluster {n} spreads through its frontier, and takes in {points}.", **values)


@dataclass(frozen=True, eq=False)
class Finish(Visited):
    noise: int
    suggested: bool

    @property
    def line(self) -> int:
        return 4

    def name(self) -> str:
        return tr("noise")

    def why(self, features: Features, point: int) -> str:
        story, distances = self.story, distances_of(features, self.story.distance)
        count = text.points(int(distances.within(distances.columns[:, point], story.eps).sum()))
        values = {"points": count, "least": story.min_points}
        if story.core[point]:
            return tr("It is a core point: {points} within eps, and {least} are enough.", **values)
        if not story.core.any():
            return tr("It is noise: only {points} within eps, and there is no core point.", **values)
        values["gap"] = distances.shown(distances.from_point(point)[story.core].min(), 3)
        if story.labels[point] == NOISE:
            return tr(
                "It is noise: only {points} within eps, and the nearest core point is {gap} away.", **values
            )
        return tr("It is a border point: only {points} within eps, but a core point is {gap} away.", **values)

    def hint(self) -> str | None:
        if self.story.min_points > len(self.story.labels):
            return tr(
                "There are fewer rows than the minimum points, so all are noise: lower the minimum points."
            )
        if not self.clusters:
            return tr("Every point is noise: raise eps, or lower the minimum points.")
        if self.clusters == 1:
            if self.noise * 2 > len(self.story.labels):
                return tr("There is only one cluster, and most points are noise: raise eps.")
            return tr("There is only one cluster: lower eps to split it.")
        return None

    def caption(self) -> str:
        values = {
            "eps": with_unit(self.story.eps, self.story.distance),
            "clusters": text.clusters(self.clusters),
        }
        if self.noise:
            share = percent(self.noise / len(self.story.labels))
            said = tr(
                "With eps {eps}: {clusters}, and {points} ({share}) left as noise.",
                points=text.points(self.noise),
                share=share,
                **values,
            )
        else:
            said = tr("With eps {eps}: {clusters}, and no noise.", **values)
        return f"{said} {self.hint() or ''}".strip()
