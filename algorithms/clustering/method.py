"""What every clustering method provides. A method is a frozen set of settings that yields steps."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, ClassVar, Literal, Self

import numpy as np

from algorithms.clustering.arithmetic import Arithmetic, given_table
from algorithms.clustering.exercises import Question, Task
from algorithms.clustering.step import Step
from algorithms.core import text
from algorithms.core.arrays import Floats, Labels
from algorithms.core.options import Option
from algorithms.core.text import InputError, tr
from algorithms.data.features import Features
from algorithms.data.spaces import COORDINATES
from algorithms.space.distances import Distances, distance_names, distances_of
from algorithms.space.distinct import count_distinct

_LIGHT_VALUES = 3_000_000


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
    uses_distances: bool = False  # calls `distances(rows)`, from some rows to all


def centres_code(centres: Floats, features: Features) -> str:
    """Python that sets `centres`, in the scaled space of a script's `X`."""
    zeros = [axis.zero for axis in features.axes]
    return "centres = np.array([\n" + "".join(f"    {each},\n" for each in (centres - zeros).tolist()) + "])"


def checked_script(imports: str, model: str, distance: str, labels: Labels, why: str) -> Script:
    """For a method that scikit-learn does not repeat to the row. `model` takes its metric as {metric}."""
    plain = distance == "euclidean"
    data = "X" if plain else "distances(np.arange(len(X))).clip(0) * (1 - np.eye(len(X)))"
    code = (
        f"theirs = {model.format(metric=repr(distance if plain else 'precomputed'))}.fit_predict({data})\n"
        f"labels = table.pop('found').to_numpy()  # Clusterstage's: {why}\n"
        "print('Adjusted Rand index between the two:', adjusted_rand_score(labels, theirs))"
    )
    imports += "\nfrom sklearn.metrics import adjusted_rand_score"
    return Script(imports, code, {"found": labels}, uses_distances=not plain)


Score = tuple[str, float | None, str]  # its name, its value, and how to read it
Family = Literal["centres", "overlapping", "trees", "density", "graph"]


def family_names() -> dict[Family, str]:
    return {
        "centres": tr("Around centres"),
        "overlapping": tr("Overlapping"),
        "trees": tr("Trees"),
        "density": tr("By density"),
        "graph": tr("By a graph"),
    }


@dataclass(frozen=True)
class Traits:
    """What the panel, the tabs and the flags need to know of a method."""

    family: Family
    takes_k: bool = False
    has_noise: bool = False
    needs_coordinates: bool = False
    gives_memberships: bool = False  # which can shade the points
    asks: bool = False  # it has questions for a class, and variants of a worksheet
    iterates: bool = False  # a variant can be asked to take so many iterations
    soft: bool = False  # its memberships are its result, and go into tables and exports


@dataclass(frozen=True)
class Method(ABC):
    key: ClassVar[str]
    traits: ClassVar[Traits]
    live: ClassVar[tuple[str, ...]] = ()  # settings that a finished run follows at once

    @classmethod
    @abstractmethod
    def title(cls) -> str: ...

    @classmethod
    @abstractmethod
    def about(cls) -> str:
        """When to use the method, in a line."""

    @classmethod
    @abstractmethod
    def options(cls) -> list[Option]: ...

    @abstractmethod
    def settings(self) -> list[str]:
        """Each in a few words."""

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

    def question(self, features: Features, before: Step, step: Step, point: int | None) -> Question | None:
        """What a class can predict of `step`; about `point`, where it has the choice."""
        return None

    def starting_tables(self, features: Features, steps: Sequence[Step]) -> list[Arithmetic]:
        """What a worksheet has to give besides the points."""
        return []

    def tasks(self, features: Features, steps: Sequence[Step]) -> Iterator[Task]:
        """A worksheet: each step's arithmetic, where it is new."""
        last = given_table(features)
        for step in steps:
            if (table := self.arithmetic(features, steps, step)) and table.rows != last.rows:
                yield Task(step.heading(), table.blank(), last := table, step.caption())

    def closest_call(self, features: Features, steps: Sequence[Step]) -> float:
        """The least margin by which the run decided anything. 0 is a tie."""
        return 0.0

    def for_exercise(self, points: Floats, random: np.random.Generator) -> Self:
        """These settings for a worksheet's other points."""
        return self

    def makes_exercise(self, steps: Sequence[Any], iterations: int) -> bool:
        """Whether a run on such points has all that a student should meet."""
        return True

    def milestones(self, steps: Sequence[Step]) -> list[int]:
        """The steps that a storyboard chooses from."""
        return list(range(len(steps)))

    def last_step(self, features: Features) -> Step:
        return deque(self.steps(features), maxlen=1)[0]

    def final_labels(self, features: Features) -> Labels:
        return self.last_step(features).labels(features)

    def is_light(self, features: Features) -> bool:
        """Whether several runs on this data had better go side by side. A matrix or a tree would not fit."""
        return self.traits.needs_coordinates and features.columns.size <= _LIGHT_VALUES

    def resampled_labels(self, features: Features, rounds: int) -> Labels:
        """For one of so many rounds."""
        return self.final_labels(features)

    def thinned(self, share: float) -> Self:
        """These settings for a share of the rows, where clusters are smaller."""
        size = getattr(self, "min_size", None)
        return self.edited(min_size=max(round(size * share), min(size, 2))) if size else self

    def for_all_rows(self, judged: int, rows: int) -> Self:
        """These settings, which suit a sample, for the whole table."""
        return self

    def splitter(self) -> Self | None:
        """What divides one of its clusters, given a k; None if another method has to."""
        return self if self.traits.takes_k else None

    def rough(self) -> Self:
        """Quicker settings, for reference data whose exact clusters do not matter."""
        return self

    @property
    def wanted_metric(self) -> str:
        """What the data has to be prepared for."""
        return COORDINATES if self.traits.needs_coordinates else getattr(self, "metric", "auto")

    def distances(self, features: Features) -> Distances:
        """What the method, its silhouette and its explanations measure with."""
        name = {"auto": features.space, COORDINATES: "euclidean"}.get(self.wanted_metric, self.wanted_metric)
        return distances_of(features, name)

    def objective_name(self) -> str:
        return tr("SSE")

    def scores(self, last: Any) -> list[Score]:
        """The method's own, such as an objective other than the SSE."""
        return []

    @property
    def finds_any_shape(self) -> bool:
        """Whether scores that favour round clusters would mislead."""
        return self.traits.family in ("density", "graph")

    def criteria(self, features: Features, last: Step) -> dict[str, float]:
        """The method's own measures of a finished run's k; lower is better. The first one chooses k."""
        return {}

    def unusual_metric(self) -> list[str]:
        return [] if self.wanted_metric in ("auto", "euclidean") else [distance_names()[self.wanted_metric]]

    def unusual_seed(self) -> list[str]:
        seed = getattr(self, "seed", 0)
        return [tr("seed {seed}", seed=seed)] if seed else []

    def describe(self) -> str:
        return text.listing(self.settings())

    def with_k(self, k: int | None) -> Self:
        """These settings with k, if the method takes one and there is one."""
        return self.edited(k=k) if k and self.traits.takes_k else self

    @property
    def given_k(self) -> int | None:
        return getattr(self, "k", None) if self.traits.takes_k else None

    def edited(self, **changes: Any) -> Self:
        """These settings after a user's change, with whatever else has to follow it."""
        return replace(self, **changes)

    def differences(self, other: "Method") -> set[str]:
        """The names of the settings that differ."""
        if type(self) is not type(other):
            return {"key"}
        return {each.name for each in fields(self) if getattr(self, each.name) != getattr(other, each.name)}

    def for_other_data(self) -> Self:
        """These settings without whatever was tied to the columns and units of the last data."""
        return self


def check_k(k: int, features: Features) -> None:
    if k > len(features):
        raise InputError(tr("k is {k:,}, but the data has only {rows}.", k=k, rows=text.rows(len(features))))


def check_distinct(k: int, features: Features) -> None:
    check_k(k, features)
    if (distinct := count_distinct(features.columns, k)) < k:
        raise too_few_distinct(k, distinct)


def too_few_distinct(k: int, distinct: int) -> InputError:
    if distinct == 1:
        return InputError(tr("k is {k:,}, but all the rows are the same.", k=k))
    return InputError(tr("k is {k:,}, but there are only {n:,} distinct rows.", k=k, n=distinct))
