"""One method over a range of k, with the measures that help to choose."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from algorithms.analysis import check_runs
from algorithms.clustering.method import Method, too_few_distinct
from algorithms.core.arrays import Ints, Labels
from algorithms.core.progress import part_of
from algorithms.core.runs import map_runs
from algorithms.core.text import InputError, tr
from algorithms.data.features import Features
from algorithms.insight.reference import some_points, structureless
from algorithms.metrics.indices import indices
from algorithms.metrics.silhouette import Silhouette, silhouette
from algorithms.space.distinct import count_distinct

MOST_K = 200
_EXACT_ROWS = 10_000
_SHOWN = 1_500  # points kept for the gallery and for the test of valleys
_REFERENCES = 5


@dataclass(frozen=True, eq=False)
class Trial:
    k: int
    sse: float
    sse_before: float  # with one cluster fewer
    silhouette: Silhouette  # its points are numbered among those measured
    calinski_harabasz: float
    davies_bouldin: float
    gap: float
    gap_error: float
    sizes: Ints
    labels: Labels  # of the points that `shown_points` names
    criteria: dict[str, float]  # the method's own, which stand in for the gap

    @property
    def own(self) -> float:
        return next(iter(self.criteria.values()))


def shown_points(features: Features) -> Ints:
    return some_points(features, _SHOWN)


def k_range(features: Features, low: int, high: int) -> range:
    """The range, cut short where the data has no more distinct rows."""
    if not 2 <= low <= high <= MOST_K:
        raise InputError(
            tr("The range of k must run upwards, from 2 or more to at most {most}.", most=MOST_K)
        )
    distinct = count_distinct(features.columns, high)
    top = min(distinct, len(features) - 1)
    if top < low:
        raise InputError(
            tr("There are only {n:,} distinct rows, too few for k from {low}.", n=distinct, low=low)
        )
    return range(low, top + 1)


def sweep(features: Features, method: Method, ks: range) -> Iterator[Trial]:
    check_runs(method, features)
    random, shown = np.random.default_rng(0), shown_points(features)
    references = [structureless(features, random, uniform=True) for _ in range(_REFERENCES)]
    before = _sse(features, method.edited(k=ks[0] - 1))

    def trial_of(k: int) -> Trial:
        with part_of(tr("Trying k = {k}…", k=k), ks.index(k) / len(ks)):
            at_k = method.edited(k=k)
            last = at_k.last_step(features)
            labels, criteria = last.labels(features), at_k.criteria(features, last)
            found = indices(features.columns, labels)
            if len(found.sizes) < k:
                raise too_few_distinct(k, len(found.sizes))
            scores = silhouette(method.distances(features), labels, _EXACT_ROWS)
            assert scores and found.sse is not None and found.davies_bouldin is not None
            # The gap statistic (Tibshirani et al., 2001), per row so that references can be small.
            expected = np.log(
                [1 if criteria else max(_sse(each, at_k.rough()), 1e-300) / len(each) for each in references]
            )
        return Trial(
            k,
            found.sse,
            np.nan,
            replace(scores, values=scores.values[scores.ranked], ranked=np.arange(len(scores.ranked))),
            found.calinski_harabasz or np.inf,
            found.davies_bouldin,
            float(expected.mean() - np.log(found.sse / len(features))) if found.sse else np.inf,
            float(expected.std() * np.sqrt(1 + 1 / _REFERENCES)),
            found.sizes,
            labels[shown],
            criteria,
        )

    for trial in map_runs(trial_of, ks, method.is_light(features)):
        yield replace(trial, sse_before=before)
        before = trial.sse


def _sse(features: Features, method: Method) -> float:
    try:
        return indices(features.columns, method.final_labels(features)).sse or 0.0
    except InputError:  # a reference with the data's ties can have fewer than k distinct rows
        return 0.0
