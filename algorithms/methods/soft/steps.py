"""The steps of a soft method."""

from dataclasses import dataclass, field

import numpy as np

from algorithms.clustering.step import Step
from algorithms.core import text
from algorithms.core.arrays import UNASSIGNED, Floats, Ints, Labels
from algorithms.core.text import distinguish, number, tr
from algorithms.data.features import Features
from algorithms.methods.soft.model import Fit, Model


@dataclass(frozen=True, eq=False)
class Start(Step):
    model: Model
    count: int
    sample: int  # the rows that the start was found on

    @property
    def line(self) -> int:
        return 0

    def name(self) -> str:
        return tr("start")

    def caption(self) -> str:
        values = {"points": text.points(self.count), "clusters": text.clusters(len(self.model.centres))}
        said = tr("{points}, to be shared among {clusters}.", **values)
        if self.sample == self.count:
            return said
        return said + " " + tr("The start is the best fit to a sample of {count:,}.", count=self.sample)

    def labels(self, features: Features) -> Labels:
        return self.place(features, features.columns)

    def cluster_sizes(self) -> Ints:
        return np.zeros(len(self.model.centres), np.int64)

    def place(self, features: Features, columns: Floats) -> Labels:
        return np.full(columns.shape[1], UNASSIGNED, np.int32)


@dataclass(frozen=True, eq=False)
class Share(Step):
    """Each point has its memberships."""

    fit: Fit
    iteration: int

    @property
    def model(self) -> Model:
        return self.fit.model

    @property
    def line(self) -> int:
        return 2

    def name(self) -> str:
        return self.model.words()[0]

    def caption(self) -> str:
        return tr("Iteration {n}: {what}", n=self.iteration, what=self.model.words()[1])

    def labels(self, features: Features) -> Labels:
        return self.place(features, features.columns)

    def cluster_sizes(self) -> Ints:
        return self.fit.sizes.round().astype(np.int64)

    def place(self, features: Features, columns: Floats) -> Labels:
        return self.fit.model.labels(columns)

    def means(self) -> Floats:
        return self.model.centres

    def memberships(self, columns: Floats) -> Floats:
        return self.fit.model.memberships(columns).T

    def objective(self) -> tuple[str, float]:
        return self.model.objective_name(), self.fit.objective

    @property
    def on_curve(self) -> bool:
        return False  # the same value as the step before, or a start so poor that it would flatten the rest

    def why(self, features: Features, point: int) -> str:
        shares = self.memberships(features.columns[:, [point]])[0]
        return self.model.why(features.points[point], np.argsort(-shares, kind="stable")[:2].tolist())


@dataclass(frozen=True, eq=False)
class Update(Share):
    """The model has moved on, and the points still have the memberships that moved it."""

    after: Fit

    @property
    def model(self) -> Model:
        return self.after.model

    @property
    def line(self) -> int:
        return 3

    @property
    def on_curve(self) -> bool:
        return True

    def name(self) -> str:
        return self.model.words()[2]

    def caption(self) -> str:
        before, after = distinguish(self.fit.objective, self.after.objective)
        change = tr(
            "The {name} goes from {before} to {after}.", name=self.objective()[0], before=before, after=after
        )
        return tr("Iteration {n}: {what}", n=self.iteration, what=f"{self.model.words()[3]} {change}")

    def objective(self) -> tuple[str, float]:
        return self.model.objective_name(), self.after.objective


@dataclass(frozen=True, eq=False)
class Finish(Share):
    converged: bool
    sizes: Ints
    claimed: dict[int, int] = field(default_factory=dict)  # points given to clusters that no point prefers

    @classmethod
    def of(cls, columns: Floats, fit: Fit, iteration: int, converged: bool) -> "Finish":
        labels, claimed = fit.model.labels(columns), {}
        sizes = np.bincount(labels, minlength=len(fit.sizes))
        for empty in np.flatnonzero(sizes == 0).tolist():
            gaps = ((columns - fit.model.centres[empty][:, None]) ** 2).sum(axis=0)
            point = int(np.where(sizes[labels] > 1, gaps, np.inf).argmin())
            sizes[labels[point]] -= 1
            labels[point] = claimed[point] = empty
            sizes[empty] = 1
        return cls(fit, iteration, converged, sizes, claimed)

    @property
    def line(self) -> int:
        return 4

    def name(self) -> str:
        return tr("finish")

    def caption(self) -> str:
        values = {"name": self.objective()[0], "value": number(self.fit.objective, 5)}
        if self.converged:
            return tr("The {name} has stopped improving, at {value}. Mixed colours are in doubt.", **values)
        return tr("This is the iteration limit. The {name} is {value}.", **values)

    def labels(self, features: Features) -> Labels:
        labels = super().labels(features)
        labels[list(self.claimed)] = list(self.claimed.values())
        return labels

    def cluster_sizes(self) -> Ints:
        return self.sizes
