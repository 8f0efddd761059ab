"""What the window holds of an analysis: the loaded data, a run on it, and one moment of that run."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from PySide6.QtGui import QColor

from algorithms.analysis import Recipe, Result
from algorithms.clustering.exercises import MOST_ASKED, Question
from algorithms.clustering.method import Method
from algorithms.clustering.step import Step
from algorithms.core.arrays import NOISE, UNASSIGNED, Ints
from algorithms.core.text import listing, tr
from algorithms.data.features import Features
from algorithms.data.preparation import Preparation
from algorithms.data.spaces import space_for
from algorithms.data.table import Table
from algorithms.insight.naming import colours_after
from algorithms.insight.photograph import palette
from algorithms.space.projection import Projection
from gui import theme

END = -1


@dataclass(eq=False)
class Data:
    table: Table
    preparation: Preparation  # with every choice spelled out
    features: Features
    projection: Projection  # the view last chosen

    def serves(self, method: Method) -> bool:
        """Whether the features are prepared as the method needs them."""
        return space_for(method.wanted_metric, self.features.natural) == self.features.space


@dataclass(eq=False)
class Run:
    """Steps stream in, then the result follows. A run with no steps is one that has not been started."""

    recipe: Recipe
    data: Data
    steps: list[Step] = field(default_factory=list)
    result: Result | None = None
    parked_at: int | None = None  # the step to show at once; None to play from the start
    stopped: bool = False
    number: int = 0  # its place in the history
    colours: Ints = field(default_factory=lambda: np.empty(0, np.int64))
    captions: dict[int, str] = field(default_factory=dict)  # a lecturer's own, by step
    unedited: "Run | None" = field(default=None, init=False)

    @property
    def method(self) -> Method:
        return self.recipe.method

    @property
    def features(self) -> Features:
        return self.data.features

    @property
    def growing(self) -> bool:
        return bool(self.steps) and not self.result and not self.stopped

    @property
    def settings(self) -> str:
        return f"{self.method.title()}: " + listing(
            [self.method.describe(), *[tr("edited")] * bool(self.recipe.edits)]
        )

    @property
    def title(self) -> str:
        return f"#{self.number}  {self.settings}"

    def slots(self, count: int) -> Ints:
        """The palette slot of each of `count` clusters."""
        if self.features.table.picture_width and self.result and count <= self.result.k:
            last, labels = self.steps[-1], self.result.labels
            own = self.features.remembered("palette", last, lambda: palette(self.features, last, labels))
            return theme.own_slots(own)[:count]
        if count <= len(self.colours):
            return self.colours[:count]
        unused = np.delete(np.arange(count), self.colours[self.colours < count])
        return np.concatenate([self.colours, unused])[:count]

    def take_colours_from(self, earlier: "Run | None") -> None:
        """Clusters that persist from an earlier run keep their colours."""
        if not (earlier and earlier.result and self.result) or earlier.features.table.picture_width:
            return
        if self.parked_at in (None, END):
            self.colours = colours_after(earlier.result, earlier.slots(earlier.result.k), self.result)
        else:  # it goes on from centres that were on show
            self.colours = earlier.slots(self.result.k)

    def colour(self, cluster: int) -> QColor:
        return theme.cluster_colour(int(self.slots(cluster + 1)[cluster]))

    def caption(self, index: int) -> str:
        return self.captions.get(index) or self.steps[index].caption()

    def question(self, index: int, point: int | None = None) -> Question | None:
        """What a class can predict of a step."""
        if 0 < index < len(self.steps) and len(self.features) <= MOST_ASKED:
            return self.method.question(self.features, self.steps[index - 1], self.steps[index], point)
        return None

    def name(self, label: int) -> str:
        """How a label reads in a sentence."""
        if label == UNASSIGNED:
            return tr("no cluster yet")
        if label == NOISE:
            return tr("noise")
        own = self.result.name(label) if self.result else ""
        return tr("cluster {n}", n=label + 1) + (f" ({own})" if own else "")


def last_step(runs: Sequence[Run]) -> int:
    """Of runs that play on one clock."""
    return max(1, *(len(run.steps) for run in runs)) - 1


@dataclass(frozen=True)
class Asked:
    question: Question
    then: int  # the step that shows the answer
    revealed: bool = False
    guess: int | None = None
    opening: bool = False  # it comes before its scene, whose note would give the answer away

    def answered(self, guess: int | None = None) -> "Asked":
        return replace(self, revealed=True, guess=guess)

    def spoken(self) -> str:
        question = self.question
        if not self.revealed:
            return " ".join([question.text, *(f"{n}. {each}" for n, each in enumerate(question.choices, 1))])
        answer = listing(question.choices[i] for i in question.right)
        return f"{question.text} {tr('Answer: {answer}.', answer=answer)} {question.working}".strip()


@dataclass(frozen=True, eq=False)
class Frame:
    """The moment `share` of the way from `previous` to `step`."""

    run: Run
    index: int = 0
    share: float = 1.0
    held: Step | None = None  # stands in for the step while the user drags something
    asked: Asked | None = None

    @classmethod
    def at(cls, run: Run, position: float, asked: Asked | None = None) -> "Frame":
        position = min(max(position, 0), max(len(run.steps) - 1, 0))
        index = int(np.ceil(position))
        # The change takes the first part of a step; the rest is a pause in which to take it in.
        time = min((position - index + 1) / 0.7, 1.0)
        return cls(run, index, time * time * (3 - 2 * time), asked=asked)

    @classmethod
    def last(cls, run: Run) -> "Frame":
        return cls.at(run, np.inf)

    @property
    def unedited(self) -> "Frame":
        """This moment in the method's own run, for a chart that knows nothing of later edits."""
        result = self.run.result
        if not result or len(own := result.own_steps) == len(result.steps):
            return self
        run = self.run.unedited = self.run.unedited or replace(
            self.run, steps=list(own), result=None, stopped=True
        )
        return replace(self, run=run) if self.index < len(own) else Frame.last(run)

    @property
    def step(self) -> Step | None:
        return self.held or (self.run.steps[self.index] if self.run.steps else None)

    @property
    def caption(self) -> str:
        return self.held.caption() if self.held else self.run.caption(self.index) if self.step else ""

    @property
    def waiting(self) -> bool:
        """For the class's answer."""
        return self.asked is not None and not self.asked.revealed

    @property
    def previous(self) -> Step | None:
        return self.run.steps[self.index - 1] if self.share < 1 else self.step
