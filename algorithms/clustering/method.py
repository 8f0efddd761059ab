"""What every clustering method provides. A method is a frozen set of settings that yields steps."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Self

import numpy as np

from algorithms.clustering.arithmetic import Arithmetic
from algorithms.core import text
from algorithms.core.arrays import UNASSIGNED, Floats, Ints, Labels
from algorithms.core.options import Option
from algorithms.core.text import InputError, tr
from algorithms.data.features import Features
from algorithms.space.distances import nearest_among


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

    def why(self, features: Features, point: int) -> str:
        """The method's own reason for a point's cluster, if it has one beyond the distances."""
        return ""


@dataclass(frozen=True, eq=False)
class Beginning(Step):
    """A first step at which no point has a cluster."""

    count: int

    def name(self) -> str:
        return tr("start")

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
        return np.bincount(self.saved[self.saved >= 0])

    def place(self, features: Features, columns: Floats) -> Labels:
        return self.saved[nearest_among(features, self.distance, slice(None), columns)[0]]


@dataclass(frozen=True)
class Sheet:
    """A small table of figures: for each heading, a column. NaN is an empty cell."""

    title: str
    headings: Sequence[str]
    columns: Sequence[Any]


@dataclass(frozen=True)
class Outcome:
    """What a method has to say about a finished run, beyond its labels."""

    summary: str
    figures: dict[str, Any] = field(default_factory=dict)
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Script:
    """Python that sets `labels` from the prepared array `X`."""

    imports: str
    code: str
    columns: dict[str, Any] = field(default_factory=dict)  # more that it needs in `table`, one value a row


@dataclass(frozen=True)
class Method(ABC):
    key: ClassVar[str]
    live: ClassVar[tuple[str, ...]] = ()  # settings that a finished run follows at once

    @classmethod
    @abstractmethod
    def title(cls) -> str: ...

    @classmethod
    @abstractmethod
    def about(cls) -> str:
        """What the method does, in a sentence."""

    @classmethod
    @abstractmethod
    def options(cls) -> list[Option]: ...

    @abstractmethod
    def describe(self) -> str:
        """The settings in a few words."""

    @abstractmethod
    def pseudocode(self) -> list[str]:
        """Lines in a loop start with a tab."""

    @abstractmethod
    def steps(self, features: Features) -> Iterator[Step]:
        """The run. Its first step shows the data before any work; the labels of its last are the result."""

    @abstractmethod
    def outcome(self, steps: Sequence[Any]) -> Outcome: ...

    @abstractmethod
    def ledger(self, steps: Sequence[Any]) -> Sheet:
        """The course of the run as a table."""

    @abstractmethod
    def placing_rule(self) -> str:
        """How a new row gets its cluster."""

    @abstractmethod
    def script(self, steps: Sequence[Any], features: Features) -> Script: ...

    @abstractmethod
    def arithmetic(self, features: Features, steps: Sequence[Any], step: Any) -> Arithmetic | None:
        """The sums behind one of the steps, for a dozen points or so."""

    def milestones(self, steps: Sequence[Step]) -> list[int]:
        """The steps that a storyboard chooses from."""
        return list(range(len(steps)))

    def final_labels(self, features: Features) -> Labels:
        return deque(self.steps(features), maxlen=1)[0].labels(features)

    def rough(self) -> Self:
        """Quicker settings, for reference data whose exact clusters do not matter."""
        return self

    def distance(self) -> str:
        """The distance that the method and its silhouette use."""
        return "euclidean"

    def edited(self, **changes: Any) -> Self:
        """These settings after a user's change, with whatever else has to follow it."""
        return replace(self, **changes)

    def differences(self, other: "Method") -> set[str]:
        """The names of the settings that differ."""
        if type(self) is not type(other):
            return {"key"}
        return {name for name, value in vars(self).items() if value != getattr(other, name)}

    def for_other_data(self) -> Self:
        """These settings without whatever was tied to the columns and units of the last data."""
        return self


def check_k(k: int, features: Features) -> None:
    if k > len(features):
        raise InputError(tr("k is {k:,}, but the data has only {rows}.", k=k, rows=text.rows(len(features))))
