"""The settings of DBSCAN, and the run that they describe."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from algorithms.clustering.arithmetic import Arithmetic
from algorithms.clustering.exercises import Question, Task
from algorithms.clustering.method import Method, Outcome, Script, Sheet, Traits
from algorithms.clustering.step import Step
from algorithms.core import text
from algorithms.core.arrays import Floats
from algorithms.core.options import Option, Real, Whole
from algorithms.core.text import number, percent, tr
from algorithms.data.features import Features
from algorithms.methods.dbscan import exercises
from algorithms.methods.dbscan.arithmetic import work_out
from algorithms.methods.dbscan.narration import narrate
from algorithms.methods.dbscan.scan import dbscan
from algorithms.methods.dbscan.steps import Examine, Finish, Unvisited
from algorithms.methods.dbscan.suggestion import suggest_eps
from algorithms.space.distances import distance_option, with_unit


@dataclass(frozen=True)
class DBSCAN(Method):
    key = "dbscan"
    traits = Traits("density", has_noise=True, asks=True)
    live = ("eps", "min_points")

    eps: float | None = None  # None: the suggested value
    min_points: int = 5
    metric: str = "auto"

    @classmethod
    def title(cls) -> str:
        return tr("DBSCAN")

    @classmethod
    def about(cls) -> str:
        return tr("For dense clusters of any shape, with stray rows left out as noise.")

    @classmethod
    def options(cls) -> list[Option]:
        eps = tr(
            "How near a neighbour must be: scaled, or in km for places. Leave it empty for a suggestion."
        )
        least = tr("How many points within eps make a core point. The point itself counts.")
        return [
            Real("eps", tr("Radius (eps)"), eps, positive=True, automatic=True, flag="--eps"),
            Whole("min_points", tr("Min. points"), least, 1, 100_000, flag="--min-points"),
            distance_option(),
        ]

    def edited(self, **changes: Any) -> Self:
        if changes.get("metric", self.metric) != self.metric:
            changes.setdefault("eps", None)
        return replace(self, **changes)

    def for_other_data(self) -> Self:
        return replace(self, eps=None)

    def placing_rule(self) -> str:
        return tr(
            "Each new row gets the cluster of the nearest core point within eps, and is otherwise noise."
        )

    def script(self, steps: Sequence[Finish], features: Features) -> Script:
        story = steps[-1].story
        is_plain = story.distance in ("euclidean", "manhattan")
        search = f"metric={story.distance!r}, algorithm='kd_tree'" if is_plain else "metric='precomputed'"
        if is_plain:
            nearest = f"NearestNeighbors(n_neighbors=1, {search}).fit(X[core]).kneighbors(X)[1][:, 0]"
        else:
            nearest = "distances(core).argmin(axis=0)"
        return Script(
            "from sklearn.cluster import DBSCAN"
            + "\nfrom sklearn.neighbors import NearestNeighbors" * is_plain,
            f"model = DBSCAN({story.eps!r}, min_samples={self.min_points}, {search})\n"
            f"model.fit({'X' if is_plain else 'distances(np.arange(len(X))).clip(0)'})\n"
            "labels, core = model.labels_, model.core_sample_indices_\n"
            "if len(core):  # a border point joins its nearest core point\n"
            f"    nearest = {nearest}\n"
            "    labels = np.where(labels < 0, -1, labels[core[nearest]])",
            uses_distances=not is_plain,
        )

    def arithmetic(self, features: Features, steps: Sequence[Step], step: Step) -> Arithmetic | None:
        return work_out(features, step, steps[-1].story) if isinstance(steps[-1], Finish) else None

    def question(self, features: Features, before: Step, step: Step, point: int | None) -> Question | None:
        return exercises.is_it_core(features, step) if isinstance(step, Examine) else None

    def tasks(self, features: Features, steps: Sequence[Any]) -> Iterator[Task]:
        return exercises.tasks(features, steps[-1])

    def for_all_rows(self, judged: int, rows: int) -> Self:
        return replace(self, min_points=min(self.min_points * rows // judged, 10_000))

    def for_exercise(self, points: Floats, random: np.random.Generator) -> Self:
        return replace(self, eps=float(random.choice([1.5, 2.5, 3.5])))

    def makes_exercise(self, steps: Sequence[Finish], iterations: int) -> bool:
        """With noise, a border point, and two clusters if they fit."""
        labels, core = steps[-1].story.labels, steps[-1].story.core
        wanted = 1 + (len(core) > 2 * self.min_points + 1)
        return bool(labels.min() < 0 and not core[labels >= 0].all() and steps[-1].clusters >= wanted)

    def closest_call(self, features: Features, steps: Sequence[Any]) -> float:
        return exercises.closest_call(features, steps[-1].story)

    def settings(self) -> list[str]:
        eps = tr("suggested eps") if self.eps is None else f"eps = {number(self.eps)}"
        return [eps, tr("min. points {count:,}", count=self.min_points), *self.unusual_metric()]

    def pseudocode(self) -> list[str]:
        return [
            tr("For each unvisited point"),
            "\t" + tr("Count the points within eps"),
            "\t" + tr("If enough, start a cluster"),
            "\t" + tr("Spread it through core points"),
            tr("What is left is noise"),
        ]

    def steps(self, features: Features) -> Iterator[Step]:
        yield Unvisited(len(features), self.min_points)
        distances = self.distances(features)
        eps = self.eps or suggest_eps(distances, self.min_points)
        scan = dbscan(distances, eps, self.min_points)
        yield from narrate(features, scan, eps, self.min_points, distances.name, suggested=self.eps is None)

    def outcome(self, steps: Sequence[Finish]) -> Outcome:
        last = steps[-1]
        eps, notes = with_unit(last.story.eps, last.story.distance), []
        if last.suggested:
            notes.append(tr("eps {eps} was suggested by the data.", eps=eps))
        if last.noise:
            share = percent(last.noise / len(last.story.labels))
            notes.append(
                tr(
                    "The scores leave out the noise: {rows} ({share}).",
                    rows=text.rows(last.noise),
                    share=share,
                )
            )
        if hint := last.hint():
            notes.append(hint)
        summary = tr("{clusters} with eps {eps}", clusters=text.clusters(last.clusters), eps=eps)
        return Outcome(summary, {"eps": last.story.eps}, tuple(notes))

    def ledger(self, steps: Sequence[Finish]) -> Sheet:
        last = steps[-1]
        cores = np.bincount(last.story.labels[last.story.core], minlength=last.clusters)
        columns = [np.arange(1, last.clusters + 1), cores, last.cluster_sizes() - cores]
        return Sheet(tr("Core and border"), [tr("Cluster"), tr("Core points"), tr("Border points")], columns)
