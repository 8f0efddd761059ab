"""The steps of k-medoids."""

from dataclasses import dataclass

import numpy as np

from algorithms.clustering.step import Beginning, Step
from algorithms.core import text
from algorithms.core.arrays import Floats, Ints, Labels
from algorithms.core.text import distinguish, tr
from algorithms.data.features import Features
from algorithms.space.distances import Distances


def nearest_medoids(distances: Distances, medoids: Ints) -> tuple[Labels, Floats]:
    labels, gaps = distances.nearest(distances.columns, medoids)
    labels[medoids] = np.arange(len(medoids))  # with gaps in the rows, another can be as near
    return labels.astype(np.int32), gaps


@dataclass(frozen=True, eq=False)
class Unchosen(Beginning):
    k: int
    sample: int  # how many rows the medoids are chosen on

    @property
    def line(self) -> None:
        return None

    def caption(self) -> str:
        said = tr(
            "{points}, to be split into {clusters}.",
            points=text.points(self.count),
            clusters=text.clusters(self.k),
        )
        if self.sample == self.count:
            return said
        return said + " " + tr("The medoids are chosen on a sample of {count:,}.", count=self.sample)


@dataclass(frozen=True, eq=False)
class Medoids(Step):
    """Each row belongs to the nearest of some rows."""

    distances: Distances
    medoids: Ints
    sizes: Ints  # this and the cost are the sample's, until the last step
    cost: float

    def labels(self, features: Features) -> Labels:
        return nearest_medoids(self.distances, self.medoids)[0]

    def cluster_sizes(self) -> Ints:
        return self.sizes

    def place(self, features: Features, columns: Floats) -> Labels:
        return self.distances.nearest(self.distances.embed(columns), self.medoids)[0].astype(np.int32)

    def exemplars(self, features: Features, labels: Labels) -> Ints:
        return self.medoids

    def objective(self) -> tuple[str, float]:
        return tr("cost"), self.cost

    def title(self, row: int) -> str:
        return self.distances.features.row_mention(row)

    def why(self, features: Features, point: int) -> str:
        if point in self.medoids:
            return tr("It is its cluster's medoid: the row to which the others are nearest in sum.")
        gaps = self.distances.block(self.distances.of([point]), self.distances.of(self.medoids))[0]
        own, *others = np.argsort(gaps, kind="stable").tolist()
        values = {"own": self.distances.shown(gaps[own], 3), "medoid": self.title(self.medoids[own])}
        if not others:
            return tr("It is {own} from its medoid, {medoid}.", **values)
        return tr(
            "It is {own} from its medoid, {medoid}, and {other} from the next, {rival} of cluster {n}.",
            other=self.distances.shown(gaps[others[0]], 3),
            rival=self.title(self.medoids[others[0]]),
            n=others[0] + 1,
            **values,
        )


@dataclass(frozen=True, eq=False)
class Build(Medoids):
    @property
    def line(self) -> int:
        return 0

    def name(self) -> str:
        return tr("build")

    def caption(self) -> str:
        values = {
            "n": len(self.medoids),
            "row": self.title(self.medoids[-1]),
            "cost": self.distances.shown(self.cost, 5),
        }
        if len(self.medoids) == 1:
            return tr(
                "Medoid 1 is {row}, the most central. The cost, the sum of all distances to it, is {cost}.",
                **values,
            )
        return tr("Medoid {n} is {row}, which lowers the cost most: to {cost}.", **values)


@dataclass(frozen=True, eq=False)
class Swap(Medoids):
    cluster: int
    replaced: int
    cost_before: float

    @property
    def line(self) -> int:
        return 3

    def name(self) -> str:
        return tr("swap")

    def caption(self) -> str:
        before, after = (self.distances.shown(cost, 5) for cost in (self.cost_before, self.cost))
        if before == after:
            before, after = distinguish(self.cost_before, self.cost)
        return tr(
            "Medoid {n} passes from {old} to {new}. The cost falls from {before} to {after}.",
            n=self.cluster + 1,
            old=self.title(self.replaced),
            new=self.title(self.medoids[self.cluster]),
            before=before,
            after=after,
        )


@dataclass(frozen=True, eq=False)
class Finished(Medoids):
    sample: int

    @property
    def on_curve(self) -> bool:
        return self.sample == len(self.distances)

    @property
    def line(self) -> int:
        return 4

    def name(self) -> str:
        return tr("finish")

    def caption(self) -> str:
        cost = self.distances.shown(self.cost, 5)
        if self.sample == len(self.distances):
            return tr("No swap lowers the cost, so k-medoids is done. The cost is {cost}.", cost=cost)
        return tr(
            "No swap lowers the sample's cost, so k-medoids is done. Over all the rows, the cost is {cost}.",
            cost=cost,
        )
