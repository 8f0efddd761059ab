"""Recipe in, result out: the one road that the window and the command line share.

source → table → features → run (its steps) → result
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from algorithms.clustering.method import Method, Outcome, Saved, Step
from algorithms.core.arrays import Floats, Labels
from algorithms.core.options import check
from algorithms.core.progress import report
from algorithms.core.text import InputError, number, tr
from algorithms.data.features import Features
from algorithms.data.preparation import Preparation, prepare
from algorithms.data.sources import Source
from algorithms.methods.dbscan.method import DBSCAN
from algorithms.methods.hierarchy.method import Hierarchical
from algorithms.methods.kmeans.method import KMeans
from algorithms.metrics.indices import Indices, adjusted_rand, cluster_sums, indices
from algorithms.metrics.silhouette import EXACT_ROWS, Silhouette, silhouette
from algorithms.space.distances import metric_columns

METHODS: tuple[type[Method], ...] = (KMeans, Hierarchical, DBSCAN)


@dataclass(frozen=True)
class Recipe:
    source: Source
    preparation: Preparation = field(default_factory=Preparation)
    method: Method = field(default_factory=KMeans)


@dataclass(frozen=True, eq=False)
class Result:
    recipe: Recipe
    features: Features
    steps: Sequence[Step]
    labels: Labels
    outcome: Outcome
    indices: Indices
    centres: Floats  # each cluster's mean, in the data's own units
    adjusted_rand: float | None
    scored: bool = False  # the silhouette takes longest, so it is added afterwards
    silhouette: Silhouette | None = None
    names: tuple[str, ...] = ()  # the user's, by cluster; empty where there is none
    stability: Floats | None = None

    def name(self, cluster: int) -> str:
        return self.names[cluster] if cluster < len(self.names) else ""

    def renamed(self, cluster: int, name: str) -> "Result":
        names = [name.strip() if each == cluster else self.name(each) for each in range(self.k)]
        return replace(self, names=tuple(names) if any(names) else ())

    @property
    def own_steps(self) -> Sequence[Step]:
        return _own(self.steps)

    def resolved_method(self) -> Method:
        """The method with what it chose for itself, such as eps, written in."""
        method = self.recipe.method
        return replace(
            method, **{name: value for name, value in self.outcome.figures.items() if hasattr(method, name)}
        )

    @property
    def k(self) -> int:
        return len(self.indices.sizes)

    @property
    def notes(self) -> list[str]:
        notes = [*self.features.notes, *self.outcome.notes]
        if reason := self.why_unscored():
            notes.append(reason)
        if self.silhouette and not self.silhouette.exact:
            notes.append(
                tr(
                    "The silhouette is estimated from {count:,} rows, to within {margin} at 95% confidence; "
                    "the other rows have none.",
                    count=np.count_nonzero(~np.isnan(self.silhouette.values)),
                    margin=number(self.silhouette.margin, 2),
                )
            )
        return notes

    def why_unscored(self) -> str | None:
        if self.k < 2:
            return tr("Scores that compare clusters are undefined with fewer than two clusters.")
        if self.k == self.indices.sizes.sum():
            return tr("Scores that compare clusters are undefined when every row is a cluster of its own.")
        return None


def _own(steps: Sequence[Step]) -> Sequence[Step]:
    return steps[:-1] if isinstance(steps[-1], Saved) else steps


def features_for(recipe: Recipe) -> Features:
    return prepare(recipe.source.load(), recipe.preparation, recipe.method.distance())


def run_steps(method: Method, features: Features) -> Iterator[Step]:
    check(method, method.options())
    if not len(features):
        raise InputError(tr("There are no points yet. Draw some first."))
    return method.steps(features)


def conclude(recipe: Recipe, features: Features, steps: Sequence[Step]) -> Result:
    report(tr("Summarising the clusters…"))
    labels = steps[-1].labels(features)
    found = indices(features.columns, labels)
    sums = [cluster_sums(labels, features.values(axis), len(found.sizes)) for axis in features.axes]
    classes = features.class_labels()
    return Result(
        recipe,
        features,
        steps,
        labels,
        recipe.method.outcome(_own(steps)),
        found,
        centres=np.column_stack(sums) / found.sizes[:, None],
        adjusted_rand=None if classes is None else adjusted_rand(labels, classes),
    )


def score(result: Result, exact: bool = False) -> Result:
    distance = result.recipe.method.distance()
    columns = metric_columns(result.features, distance)
    found = silhouette(columns, result.labels, distance, np.inf if exact else EXACT_ROWS)
    return replace(result, scored=True, silhouette=found)


def analyse(recipe: Recipe, features: Features | None = None) -> Result:
    features = features or features_for(recipe)
    return score(conclude(recipe, features, list(run_steps(recipe.method, features))))


def summary(result: Result) -> dict[str, Any]:
    """The object that `clusterstage run` prints."""
    features, found = result.features, result.indices
    return {
        "rows": len(features.table),
        "rows_used": len(features),
        "columns": features.names,
        "scale": features.scale,
        "k": result.k,
        "sizes": found.sizes.tolist(),
        "noise": found.noise,
        "centres": result.centres.tolist(),
        "sse": found.sse,
        "silhouette": result.silhouette.mean if result.silhouette else None,
        "silhouette_exact": result.silhouette.exact if result.silhouette else True,
        "calinski_harabasz": found.calinski_harabasz,
        "davies_bouldin": found.davies_bouldin,
        **({} if features.classes is None else {"adjusted_rand": result.adjusted_rand}),
        **result.outcome.figures,
        "notes": result.notes,
    }
