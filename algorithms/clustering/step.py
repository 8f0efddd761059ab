"""One frame of a method's run."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from algorithms.core.arrays import UNASSIGNED, Floats, Ints, Labels
from algorithms.core.text import tr
from algorithms.data.features import Features
from algorithms.space.distances import distances_of


class Step(ABC):
    """One frame of a run. Steps are small: they derive their labels when asked."""

    @property
    @abstractmethod
    def line(self) -> int | None:
        """The line of the pseudocode that this step carries out."""

    @abstractmethod
    def name(self) -> str:
        """A word or two, as in "Next: assign"."""

    @abstractmethod
    def caption(self) -> str:
        """What the step did, in words."""

    @abstractmethod
    def labels(self, features: Features) -> Labels:
        """Each row's cluster once the step is done."""

    @abstractmethod
    def cluster_sizes(self) -> Ints:
        """The size of each cluster once the step is done."""

    @abstractmethod
    def place(self, features: Features, columns: Floats) -> Labels:
        """The cluster that each of some new points would get, at this step."""

    def heading(self) -> str:
        """Its title among other steps."""
        iteration, name = getattr(self, "iteration", 0), self.name()
        return tr("Iteration {n}", n=iteration) if iteration else name[0].upper() + name[1:]

    def why(self, features: Features, point: int) -> str:
        """The reason for a point's cluster, in the method's own terms."""
        return ""

    # What only some methods have.

    def exemplars(self, features: Features, labels: Labels) -> Ints | None:
        return None

    def means(self) -> Floats | None:
        return None

    def memberships(self, columns: Floats) -> Floats | None:
        """How much each of some points belongs to each cluster."""
        return None

    def objective(self) -> tuple[str, float] | None:
        """The name and the value of what the method improves."""
        return None

    @property
    def on_curve(self) -> bool:
        """Whether the objective can be compared with those of the steps before."""
        return True

    def joining_heights(self, points: Ints) -> Floats | None:
        """For a tree: the height at which each pair of these points first shares a cluster."""
        return None


@dataclass(frozen=True, eq=False)
class Beginning(Step):
    """A first step at which no point has a cluster."""

    count: int

    def name(self) -> str:
        return tr("start")

    def heading(self) -> str:
        return tr("The data")

    def labels(self, features: Features) -> Labels:
        return np.full(len(features), UNASSIGNED, np.int32)

    def cluster_sizes(self) -> Ints:
        return np.empty(0, np.int64)

    def place(self, features: Features, columns: Floats) -> Labels:
        return np.full(columns.shape[1], UNASSIGNED, np.int32)


@dataclass(frozen=True, eq=False)
class Saved(Step):
    """A project's own labels, where running it again ends with others."""

    saved: Labels
    distance: str

    @property
    def line(self) -> None:
        return None

    def name(self) -> str:
        return tr("saved")

    def caption(self) -> str:
        return tr("The clusters as they were saved.")

    def labels(self, features: Features) -> Labels:
        return self.saved.copy()

    def cluster_sizes(self) -> Ints:
        return self._sizes

    @cached_property
    def _sizes(self) -> Ints:
        return np.bincount(self.saved[self.saved >= 0])

    def place(self, features: Features, columns: Floats) -> Labels:
        return self.saved[nearest_rows(features, self.distance, columns)[0]]


def nearest_rows(features: Features, distance: str, columns: Floats) -> tuple[Ints, Floats]:
    """For each of some new points, the clustered row nearest to it, and how far that is."""
    distances = distances_of(features, distance)
    return distances.nearest(distances.embed(columns), slice(None))
