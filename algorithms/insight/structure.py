"""Whether there are clusters at all."""

import numpy as np

from algorithms.clustering.judgement import Structure
from algorithms.clustering.method import Method
from algorithms.core.progress import part_of
from algorithms.core.runs import map_runs
from algorithms.core.text import InputError, number, tr
from algorithms.data.features import Features
from algorithms.insight.reference import has_levels, some_points, structureless, untied
from algorithms.insight.sweep import Trial, shown_points
from algorithms.methods.dbscan.density import density
from algorithms.metrics.silhouette import silhouette
from algorithms.space.distances import distances_of

_NULL_RUNS = 4  # of each kind
_NOTICEABLE, _CLEAR = 0.02, 0.08  # how far the silhouette must exceed that of structureless data
_VALLEY_Z = 2.5
_DENSITY_ROWS = 8_000


def dense_groups(features: Features, method: Method) -> int:
    """How many groups of any shape have emptier space between them than chance would leave."""

    distances = method.distances(features)
    distance = (
        distances.name if distances.searchable else "euclidean"
    )  # in the picture, where ties can be spread

    def count() -> int:
        # The steps between answers make the density uneven by themselves, so it takes more to convince.
        tries = ((10, 2.0),) if has_levels(features) else ((3, 1.2), (10, 1.2))
        with part_of(tr("Looking for groups of any shape…"), 0):
            sample = untied(features, some_points(features, _DENSITY_ROWS))
            return max(
                len(density(distances_of(sample, distance), least, caution).depths)
                for least, caution in tries
            )

    return features.remembered("dense groups", distance, count) if len(features) >= 20 else 0


def judge(features: Features, method: Method, trial: Trial) -> tuple[Structure, str]:
    """Clusters are real if they beat what the method finds in data that has none, and valleys part them."""
    random, at_k = np.random.default_rng(1), method.edited(k=trial.k)
    nulls = [
        structureless(features, random, kind, own_values=True)
        for kind in (False, True)
        for _ in range(_NULL_RUNS)
    ]

    def score_of(null: Features) -> float:
        with part_of(tr("Comparing with data that has no clusters…"), nulls.index(null) / len(nulls)):
            try:
                found = silhouette(method.distances(null), at_k.final_labels(null))
            except InputError:  # its ties leave fewer than k distinct rows
                return 0
        return found.mean if found else 0

    scores = np.reshape([*map_runs(score_of, nulls, method.is_light(nulls[0]))], (2, -1))
    chance = float(scores.mean(axis=1).max())
    # Small samples vary widely, and the best of several k is luckier still.
    excess = trial.silhouette.mean - chance - min(0.45 / np.sqrt(len(features)), 0.1)
    parted = share_behind_valleys(features, trial)
    values = {"ours": number(trial.silhouette.mean, 2), "chance": number(chance, 2)}
    if excess < _NOTICEABLE and not (parted == 1 and excess > -_NOTICEABLE and len(features) >= 100):
        return "none", tr(
            "The silhouette, {ours}, is about what data without clusters gets ({chance}).", **values
        )
    beats = tr("The silhouette, {ours}, beats the {chance} that data without clusters gets.", **values)
    if not parted and len(features) >= 100:
        return "none", tr("The rows form one mass: no cluster of any size has empty space around it.")
    too_few_to_tell = trial.sizes.max() < 25 and excess > 2 * _CLEAR
    if excess >= _CLEAR and (parted > 0.5 or too_few_to_tell):
        return "clear", beats
    if trial.sizes.min() < 5:
        return "weak", beats + " " + tr("But a cluster has too few rows to tell it from chance or outliers.")
    return "weak", beats + " " + tr("But the clusters run into each other, with little empty space between.")


def share_behind_valleys(features: Features, trial: Trial) -> float:
    """The share of clusters for which the points thin out on the way to the nearest other cluster."""
    points, labels = untied(features, shown_points(features)).points, trial.labels
    present = np.unique(labels)
    if len(present) < 2:
        return 0.0
    means = np.array([points[labels == cluster].mean(axis=0) for cluster in present])
    parted = 0
    for own, mean in enumerate(means):
        gaps = ((means - mean) ** 2).sum(axis=1)
        gaps[own] = np.inf
        other = int(gaps.argmin())
        pair = points[np.isin(labels, present[[own, other]])]
        along = (pair - mean) @ (means[other] - mean) / (gaps[other] or 1)
        near = (np.abs(along[:, None] - np.array([0, 1, 0.35, 0.5, 0.65])) < 0.2).sum(axis=0)
        peak, valley = near[:2].min(), near[2:].min()
        parted += peak - valley > _VALLEY_Z * np.sqrt(peak + valley)
    return parted / len(means)
