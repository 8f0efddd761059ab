"""Which k the measures point to, and whether there are clusters at all."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from algorithms.analysis import Recipe, Result, analyse
from algorithms.clustering.method import Method
from algorithms.core.arrays import Floats, Labels
from algorithms.core.progress import part_of
from algorithms.core.text import listing, number, tr
from algorithms.data.features import Features
from algorithms.insight.sweep import Trial, k_range, shown_points, structureless, sweep
from algorithms.metrics.silhouette import silhouette
from algorithms.space.distances import metric_columns

Structure = Literal["clear", "weak", "none"]

# The silhouette and Davies-Bouldin share a leaning towards a few far-apart groups, so they share a vote.
_VOTES = {"calinski_harabasz": 1.1, "elbow": 1.0, "gap": 0.9, "silhouette": 0.8, "davies_bouldin": 0.45}
_NULL_RUNS = 4  # of each kind
_NOTICEABLE, _CLEAR = 0.02, 0.08  # how far the silhouette must exceed that of structureless data
_VALLEY_Z = 2.5


def measure_names() -> dict[str, str]:
    return {
        "elbow": tr("the SSE's elbow"),
        "silhouette": tr("the silhouette"),
        "calinski_harabasz": tr("Calinski-Harabasz"),
        "davies_bouldin": tr("Davies-Bouldin"),
        "gap": tr("the gap statistic"),
    }


def favourites(trials: Sequence[Trial]) -> dict[str, int]:
    """The k that each measure likes best."""
    ks = [trial.k for trial in trials]
    widest = max(trials, key=lambda trial: trial.gap)
    best = {
        "silhouette": max(trials, key=lambda trial: trial.silhouette.mean).k,
        "calinski_harabasz": max(trials, key=lambda trial: trial.calinski_harabasz).k,
        "davies_bouldin": min(trials, key=lambda trial: trial.davies_bouldin).k,
        "gap": next(trial.k for trial in trials if trial.gap >= widest.gap - widest.gap_error),
    }
    falls = -np.diff(np.log(np.maximum([trials[0].sse_before, *(trial.sse for trial in trials)], 1e-300)))
    if not trials[-1].sse:
        best["elbow"] = ks[-1]
    elif len(trials) > 1:
        # The k that gains most compared with the next one.
        best["elbow"] = ks[int(np.argmax(falls[:-1] / np.maximum(falls[1:], 0.1 / np.array(ks[1:]))))]
    return best


@dataclass(frozen=True)
class Recommendation:
    k: int
    structure: Structure
    headline: str
    evidence: tuple[str, ...]


def recommend(features: Features, method: Method, trials: Sequence[Trial]) -> Recommendation:
    best, by_k = favourites(trials), {trial.k: trial for trial in trials}
    votes: dict[int, float] = dict.fromkeys(by_k, 0.0)
    for measure, k in best.items():
        # A measure that is still rising at the end of the range has found no peak.
        votes[k] += _VOTES[measure] * (
            0.5 if k == trials[-1].k and measure in ("gap", "calinski_harabasz") else 1
        )
    ranked = sorted(trials, key=lambda trial: (-votes[trial.k], -trial.silhouette.mean))
    chosen = ranked[0]
    structure, why = _structure(features, method, chosen)
    headline = {
        "clear": tr("k = {k} fits best, and the clusters are clear.", k=chosen.k),
        "weak": tr("k = {k} fits best, but the clusters are weak.", k=chosen.k),
        "none": tr("No clear clusters. If you must split the data, k = {k} does it best.", k=chosen.k),
    }[structure]
    evidence = [*_agreement(best, chosen.k), *_runner_up(ranked), why]
    if chosen.k == trials[-1].k and chosen.sse:
        evidence.append(tr("This k is at the end of the range, so try a wider one."))
    elif chosen.k == trials[0].k > 2:
        evidence.append(tr("This k is at the start of the range, so try smaller values too."))
    return Recommendation(chosen.k, structure, headline, tuple(evidence))


def analyse_with_best_k(recipe: Recipe, features: Features, most: int) -> Result:
    trials = list(sweep(features, recipe.method, k_range(features, 2, most)))
    advice = recommend(features, recipe.method, trials)
    result = analyse(replace(recipe, method=recipe.method.edited(k=advice.k)), features)
    figures = {**result.outcome.figures, "structure": advice.structure}
    notes = (*result.outcome.notes, advice.headline, *advice.evidence)
    return replace(result, outcome=replace(result.outcome, figures=figures, notes=notes))


def _agreement(best: dict[str, int], chosen: int) -> list[str]:
    names = measure_names()
    backers = {k: listing(name for key, name in names.items() if best.get(key) == k) for k in best.values()}
    if len(backers) == 1:
        return [tr("All the measures agree.")]
    others = [k for k, _ in Counter(best.values()).most_common() if k != chosen]
    views = [tr("For k = {k}: {measures}.", k=k, measures=backers[k]) for k in (chosen, *others)]
    backing = list(best.values()).count(chosen)
    if backing * 2 > len(best):
        most = tr(
            "The measures disagree, but {some} of {all} favour k = {k}.",
            some=backing,
            all=len(best),
            k=chosen,
        )
        return [" ".join([most, *views[1:]])]
    return [" ".join([tr("The measures disagree."), *views])]


def _runner_up(ranked: Sequence[Trial]) -> list[str]:
    if len(ranked) < 2:
        return []
    first, second = ranked[:2]
    said = tr(
        "The measures' runner-up is k = {k}, with silhouette {theirs} against {ours}.",
        k=second.k,
        theirs=number(second.silhouette.mean, 3),
        ours=number(first.silhouette.mean, 3),
    )
    if second.sizes.max() / second.sizes.min() > 1.5 * first.sizes.max() / first.sizes.min():
        said += " " + tr(
            "Its clusters are less even: {a:,} to {b:,} rows, against {c:,} to {d:,}.",
            a=second.sizes.min(),
            b=second.sizes.max(),
            c=first.sizes.min(),
            d=first.sizes.max(),
        )
    return [said]


def _structure(features: Features, method: Method, trial: Trial) -> tuple[Structure, str]:
    """Clusters are real if they beat what the method finds in data that has none, and valleys part them."""
    random, at_k, distance = np.random.default_rng(1), method.edited(k=trial.k), method.distance()
    scores = np.zeros((2, _NULL_RUNS))
    for done, (kind, attempt) in enumerate(np.ndindex(scores.shape)):
        with part_of(tr("Comparing with data that has no clusters…"), done / scores.size):
            null = structureless(features, random, uniform=bool(kind))
            found = silhouette(metric_columns(null, distance), at_k.final_labels(null), distance)
            scores[kind, attempt] = found.mean if found else 0
    chance = float(scores.mean(axis=1).max())
    # Small samples vary widely, and the best of several k is luckier still.
    excess = trial.silhouette.mean - chance - min(0.45 / np.sqrt(len(features)), 0.1)
    parted = _share_behind_valleys(features.points[shown_points(features)], trial.labels)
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


def _share_behind_valleys(points: Floats, labels: Labels) -> float:
    """The share of clusters for which the points thin out on the way to the nearest other cluster."""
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
