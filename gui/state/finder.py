"""The search behind Find the clusters, and its answers for the table on show."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QObject, Signal

from algorithms.analysis import Recipe
from algorithms.core.arrays import Floats, Ints
from algorithms.data.prepare import prepare
from algorithms.insight.finding.search import Answer, Finding, find
from algorithms.insight.reference import some_points
from algorithms.space.projection import default_pair, project
from gui.state.document import Document
from gui.state.run import Data

_DRAWN = 2_000  # points in a thumbnail
Picture = tuple[Ints, Floats]  # some points of an answer's sample, and their places


class Finder(QObject):
    changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document, self._worker = document, document.jobs.worker()
        self.finding: Finding | None = None
        self.pictures: list[Picture] = []
        self._asked = self._began = document.recipe  # what was searched, and what was on show then
        self._table = document.data.table
        self._waiting: tuple[int | None] | None = None  # for the data, with this k
        self._worker.changed.connect(self.changed)
        self._worker.cancelled.connect(self._adopt_best)
        document.recipe_changed.connect(self._follow)
        document.result_changed.connect(self._sign)

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def start(self, k: int | None) -> None:
        document = self._document
        if document.loading:
            self._waiting = (k,)
            return
        # An answer's own columns and scale are not the user's choice, so a new search is free of them.
        preparation = self._asked.preparation if self._applies() else document.recipe.preparation
        self._asked, self._table = replace(document.recipe, preparation=preparation), document.data.table
        self._began, self.finding = document.recipe, None
        recipe, data = self._asked, document.data if preparation == document.recipe.preparation else None
        table = self._table

        def search() -> Iterator[tuple[Finding, list[Picture]]]:
            features = data.features if data and _is_natural(data) else prepare(table, recipe.preparation)
            for finding in find(recipe, features, k, interim=True):
                yield finding, [_picture(answer) for answer in finding.answers]

        self._worker.stream(search, self._take)

    def take_over(self, other: "Finder") -> None:
        self.finding, self.pictures, self._asked, self._table = (
            other.finding,
            other.pictures,
            other._asked,
            other._table,
        )
        self.changed.emit()

    def stop(self) -> None:
        self._worker.cancel()

    def _take(self, values: list[tuple[Finding, list[Picture]]]) -> None:
        self.finding, self.pictures = values[-1]
        if self.finding.final:
            self._worker.drop()
            self._adopt_best()
        self.changed.emit()

    def _adopt_best(self) -> None:
        if self.finding:
            self.adopt(self.finding.answers[0].recipe)

    def adopt(self, recipe: Recipe) -> None:
        self._worker.drop()
        self._document.run_recipe(recipe)
        self._sign()

    def _sign(self) -> None:
        """The best answer carries its verdict, so that a project keeps it."""
        finding, result = self.finding, self._document.result
        is_best = finding and finding.final and result and result.recipe == finding.answers[0].recipe
        if finding and result and is_best and result.judgement != finding.judgement:
            self._document.amend(judgement=finding.judgement)

    def _applies(self) -> bool:
        """Whether the finding is about the data on show."""
        recipe, answers = self._document.recipe, self.finding.answers if self.finding else ()
        known = any(
            recipe.preparation == each.preparation for each in (self._asked, *(a.recipe for a in answers))
        )
        return (
            bool(answers)
            and known
            and self._document.data.table is self._table
            and recipe.source == self._asked.source
        )

    def _follow(self) -> None:
        """The user's own edit ends a search, and is never overwritten by its answer."""
        if self.busy and self._document.recipe != self._began:
            self._worker.drop()
        if self.finding and not self._applies():
            self.finding = None
        if self._waiting and not self._document.loading:
            (k,), self._waiting = self._waiting, None
            self.start(k)
        self.changed.emit()


def _is_natural(data: Data) -> bool:
    return data.features.space == data.features.natural


def _picture(answer: Answer) -> Picture:
    points = some_points(answer.sample, _DRAWN)
    return points, np.take(project(answer.sample, default_pair(answer.sample)).xy, points, axis=1).T
