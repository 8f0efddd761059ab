"""Recipe in, result out: the one road that the window and the command line share.

source → table → features → run (its steps) → result
"""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from algorithms.clustering.edits import Edit, Edited, apply
from algorithms.clustering.judgement import Judgement
from algorithms.clustering.method import Method, Outcome
from algorithms.clustering.result import Clustering
from algorithms.clustering.step import Saved, Step
from algorithms.core.arrays import Bools, Floats, Labels
from algorithms.core.options import check
from algorithms.core.progress import report
from algorithms.core.text import InputError, RefusalError, number, tr
from algorithms.data.choices import WITHOUT_COORDINATES
from algorithms.data.features import Features
from algorithms.data.preparation import Preparation
from algorithms.data.prepare import prepare
from algorithms.data.sources import Source
from algorithms.methods.bisecting.method import Bisecting
from algorithms.methods.dbscan.method import DBSCAN
from algorithms.methods.fuzzy.method import Fuzzy
from algorithms.methods.hdbscan.method import HDBSCAN
from algorithms.methods.hierarchy.method import Hierarchical
from algorithms.methods.kmeans.method import KMeans
from algorithms.methods.kmedoids.method import KMedoids
from algorithms.methods.mixture.method import Mixture
from algorithms.methods.spectral.method import Spectral
from algorithms.metrics.indices import Indices, adjusted_rand, cluster_sums, indices
from algorithms.metrics.silhouette import EXACT_ROWS, Silhouette, silhouette
from algorithms.space.distances import distances_of

METHODS: tuple[type[Method], ...] = (
    KMeans,
    KMedoids,
    Mixture,
    Fuzzy,
    Hierarchical,
    Bisecting,
    DBSCAN,
    HDBSCAN,
    Spectral,
)


def method_named(key: str) -> type[Method]:
    return {kind.key: kind for kind in METHODS}[key]


@dataclass(frozen=True)
class Recipe:
    source: Source
    preparation: Preparation = field(default_factory=Preparation)
    method: Method = field(default_factory=KMeans)
    edits: tuple[Edit, ...] = ()  # they name this method's clusters, so they go when it changes

    def with_method(self, method: Method) -> "Recipe":
        return self if method == self.method else Recipe(self.source, self.preparation, method)


@dataclass(frozen=True, eq=False)
class Result:
    recipe: Recipe
    features: Features
    steps: Sequence[Step]
    clustering: Clustering
    outcome: Outcome
    indices: Indices
    centres: Floats  # each cluster's mean, in the data's own units
    adjusted_rand: float | None
    scored: bool = False  # the silhouette takes longest, so it is added afterwards
    silhouette: Silhouette | None = None
    names: tuple[str, ...] = ()  # the user's, by cluster; empty where there is none
    stability: Floats | None = None
    judgement: Judgement | None = None  # if Find the clusters chose it

    @property
    def labels(self) -> Labels:
        return self.clustering.labels

    def on(self, features: Features) -> "Result":
        """The same clusters of the same points, with other known classes or row names."""
        classes, distances = features.class_labels(), distances_of(features, self.clustering.distances.name)
        return replace(
            self,
            features=features,
            clustering=replace(self.clustering, distances=distances),
            adjusted_rand=None if classes is None else adjusted_rand(self.labels, classes),
        )

    def fit(self, digits: int = 4) -> list[str]:
        """The method's objective, or else the SSE, if there is either."""
        objective, sse = self.clustering.objective, self.indices.sse
        if objective:
            return [f"{objective.name} {number(objective.value, digits)}"]
        return [] if sse is None else [tr("SSE {value}", value=number(sse, digits))]

    def name(self, cluster: int) -> str:
        return self.names[cluster] if cluster < len(self.names) else ""

    def title(self, cluster: int) -> str:
        title = tr("Cluster {n}", n=cluster + 1)
        return f"{title} ({self.name(cluster)})" if self.name(cluster) else title

    @property
    def moved(self) -> Bools | None:
        """The points that were moved by hand, if any were."""
        moves = [
            step.changed
            for step in self.steps[len(self.own_steps) :]
            if isinstance(step, Edited) and step.edit.kind == "move"
        ]
        return np.logical_or.reduce(moves) if moves else None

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
    count = len(steps)
    while isinstance(steps[count - 1], Saved):
        count -= 1
    return steps[:count]


def features_for(recipe: Recipe) -> Features:
    return prepare(recipe.source.load(), recipe.preparation, recipe.method.wanted_metric)


def suited(method: Method, natural: str) -> Method:
    """The method, or k-medoids in its place if it needs coordinates that the data lacks."""
    lacking = method.traits.needs_coordinates and natural in WITHOUT_COORDINATES
    return KMedoids().with_k(method.given_k) if lacking else method


def with_a_k(method: Method, features: Features) -> Method:
    """The method, or one that stands in for it on these features if it takes no k."""
    if method.traits.takes_k:
        return method
    return KMeans() if features.space == "euclidean" else KMedoids(metric=method.wanted_metric)


def check_runs(method: Method, features: Features) -> None:
    check(method, method.options())
    if not len(features):
        raise InputError(tr("There are no points yet. Draw some first."))
    if method.traits.needs_coordinates and not features.has_coordinates:
        message = tr(
            "{method} needs coordinates, and this table holds only distances.", method=method.title()
        )
        raise RefusalError(message, tr("Use k-medoids"), algorithm=KMedoids.key)


def unfold(recipe: Recipe, features: Features, saved: Labels | None = None) -> Iterator[Step | Result]:
    """Each step as it is made, and then the result. `saved` labels stand even if the run ends elsewhere."""
    method, steps = recipe.method, list[Step]()
    check_runs(method, features)
    for step in method.steps(features):
        steps.append(step)
        yield step
    with nullcontext() if saved is None else suppress(InputError):  # an edit may not fit the new run
        for edit in recipe.edits:
            steps.append(_applied(edit, method, steps[-1], features))
            yield steps[-1]
    if saved is not None and not np.array_equal(steps[-1].labels(features), saved):
        steps.append(Saved(saved, method.distances(features).name))
        yield steps[-1]
    yield _summarise(recipe, features, steps)


def edited(result: Result, edit: Edit) -> Result:
    """What the recipe gives with one more edit, without running its method again."""
    recipe, features = result.recipe, result.features
    step = _applied(edit, recipe.method, result.steps[-1], features)
    return _summarise(replace(recipe, edits=(*recipe.edits, edit)), features, [*result.steps, step])


def _applied(edit: Edit, method: Method, last: Step, features: Features) -> Edited:
    splitter = method.splitter() or with_a_k(method, features)
    return apply(edit, last, features, method.distances(features).name, splitter.for_other_data())


def _summarise(recipe: Recipe, features: Features, steps: Sequence[Step]) -> Result:
    report(tr("Summarising the clusters…"))
    method, own = recipe.method, _own(steps)
    soft, outcome = method.traits.soft and len(own) == len(steps), method.outcome(own)
    clustering = Clustering.of(method.distances(features), steps[-1], soft)
    notes = [
        step.caption()
        if isinstance(step, Edited)
        else tr("These are the saved clusters. A new run gives slightly different ones.")
        for step in steps[len(own) :]
    ]
    outcome = replace(outcome, notes=(*outcome.notes, *notes))
    labels, classes = clustering.labels, features.class_labels()
    found = indices(features.columns, labels, features.has_coordinates)
    agreement = None if classes is None else adjusted_rand(labels, classes)
    centres = _means(features, labels, len(found.sizes))
    if soft and clustering.centres is not None and not features.reduction:  # every row has a part in these
        means = features.to_units(clustering.centres).T
        centres = np.column_stack([axis.usual(each) for axis, each in zip(features.axes, means, strict=True)])
    return Result(recipe, features, steps, clustering, outcome, found, centres, agreement)


def _means(features: Features, labels: Labels, k: int) -> Floats:
    """In the data's own units, over the rows that have a value."""
    means = np.empty((k, len(features.measured)))
    sizes = cluster_sums(labels, None, k)
    for axis, out in zip(features.measured, means.T, strict=True):
        values, counts = axis.unbroken(features.values(axis)), sizes
        if features.gaps is not None:
            counts, values = cluster_sums(labels, np.isfinite(values) * 1.0, k), np.nan_to_num(values)
        out[:] = axis.usual(cluster_sums(labels, values, k) / np.where(counts, counts, np.nan))
    return means


def result_of(recipe: Recipe, features: Features, saved: Labels | None = None) -> Result:
    *_, result = unfold(recipe, features, saved)
    assert isinstance(result, Result)
    return result


def score(result: Result, exact: bool = False) -> Result:
    found = silhouette(result.clustering.distances, result.labels, np.inf if exact else EXACT_ROWS)
    return replace(result, scored=True, silhouette=found)


def analyse(recipe: Recipe, features: Features | None = None) -> Result:
    return score(result_of(recipe, features or features_for(recipe)))


def summary(result: Result) -> dict[str, Any]:
    """The object that `clusterstage run` prints."""
    features, found = result.features, result.indices

    def steady(value: Any) -> Any:
        """A soft method's last digits depend on the order of its sums."""
        return (
            float(f"{value:.12g}") if isinstance(value, float) and result.recipe.method.traits.soft else value
        )

    return {
        "rows": len(features.table),
        "rows_used": len(features),
        "algorithm": result.recipe.method.key,
        "metric": result.clustering.distances.name,
        "columns": features.names,
        "scale": features.scale,
        "k": result.k,
        "sizes": found.sizes.tolist(),
        "noise": found.noise,
        "centres": [
            [None if np.isnan(value) else steady(value) for value in row] for row in result.centres.tolist()
        ],
        "sse": found.sse,
        "silhouette": result.silhouette.mean if result.silhouette else None,
        "silhouette_exact": result.silhouette.exact if result.silhouette else True,
        "calinski_harabasz": found.calinski_harabasz,
        "davies_bouldin": found.davies_bouldin,
        **({} if features.classes is None else {"adjusted_rand": result.adjusted_rand}),
        **{name: steady(value) for name, value in result.outcome.figures.items()},
        "notes": result.notes,
    }
