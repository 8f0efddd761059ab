"""Which k the measures point to, and whether there are clusters at all."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from algorithms.analysis import Recipe, Result, analyse
from algorithms.clustering.judgement import Structure
from algorithms.clustering.method import Method
from algorithms.core.text import listing, number, tr
from algorithms.data.features import Features
from algorithms.insight.reference import has_levels
from algorithms.insight.structure import dense_groups, judge, share_behind_valleys
from algorithms.insight.sweep import Trial, k_range, sweep

# The silhouette and Davies-Bouldin share a leaning towards a few far-apart groups, so they share a vote.
_VOTES = {"calinski_harabasz": 1.1, "elbow": 1.0, "gap": 0.9, "silhouette": 0.8, "davies_bouldin": 0.45}
_VOTES["own"] = 10  # a method's own measure knows the shape of its clusters, and the others do not
FIRST_RANGE = 10
_FARTHEST = 128  # k, unless the user asks for more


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
    best = {
        "silhouette": max(trials, key=lambda trial: trial.silhouette.mean).k,
        "calinski_harabasz": max(trials, key=lambda trial: trial.calinski_harabasz).k,
        "davies_bouldin": min(trials, key=lambda trial: trial.davies_bouldin).k,
        # Tibshirani's rule: the first k whose gap is within a standard error of the next one's, or above it.
        "gap": next(
            (one.k for one, after in pairwise(trials) if one.gap >= after.gap - after.gap_error), ks[-1]
        ),
    }
    if trials[0].criteria:
        del best["gap"]
        best["own"] = min(trials, key=lambda trial: trial.own).k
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
    reason: str  # in plain words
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
    structure, why = judge(features, method.rough() if chosen.criteria else method, chosen)
    if structure != "clear" and chosen.criteria and dense_groups(features, method) == chosen.k:
        structure, why = "clear", tr("They are dense groups, with empty space between them.")
    headline = {
        "clear": tr("k = {k} fits best, and the clusters are clear.", k=chosen.k),
        "weak": tr("k = {k} fits best, but the clusters are weak.", k=chosen.k),
        "none": tr("No clear clusters. If you must split the data, k = {k} does it best.", k=chosen.k),
    }[structure]
    reason = {
        "clear": tr("Each of these clusters stands apart from its neighbours."),
        "weak": tr("They do not stand well apart, so another k may serve as well."),
        "none": tr("The parts fit no better than they would in data that has no groups."),
    }[structure]
    groups = 0 if structure == "clear" else dense_groups(features, method)
    if groups > 1 and (structure == "none" or groups < chosen.k):
        reason = tr(
            "About {count} dense groups have empty space between them: try Find the clusters.", count=groups
        )
        if structure == "none":
            structure, headline = "weak", tr("There are clusters, but not of a shape that this method finds.")
    if chosen.k == trials[-1].k and chosen.sse and structure != "none":
        reason += " " + tr("This k is at the end of the range, so try a wider one.")
    elif chosen.k == trials[0].k > 2:
        reason += " " + tr("This k is at the start of the range, so try smaller values too.")
    evidence = (*(_by_criteria(chosen, trials) or [*_agreement(best, chosen.k), *_runner_up(ranked)]), why)
    return Recommendation(chosen.k, structure, headline, reason, evidence)


def search(
    features: Features, method: Method, low: int, high: int, open_ended: bool
) -> Iterator[range | Trial | Recommendation]:
    """The range, its trials, and the verdict. An open end moves on while the evidence is still rising."""
    trials: list[Trial] = []
    while len(ks := k_range(features, low, high)) > len(trials):
        yield ks
        for trial in sweep(features, method, ks[len(trials) :]):
            trials.append(trial)
            yield trial
        if open_ended and _is_rising(features, method, trials):
            high = max(high, min(high * 8 // 5, _FARTHEST, len(features) // 4))
    yield recommend(features, method, trials)


def _is_rising(features: Features, method: Method, trials: Sequence[Trial]) -> bool:
    near_end = 0.85 * trials[-1].k
    if dense_groups(features, method) > near_end:
        return True
    if trials[0].criteria:
        return favourites(trials)["own"] > near_end and not has_levels(features)
    if has_levels(features):  # with ties, every measure rises until each distinct row is a cluster
        return False
    best, middle = favourites(trials), trials[len(trials) // 2]
    widening = trials[-1].gap > middle.gap + 2 * middle.gap_error
    rising = widening and max(best["silhouette"], best["calinski_harabasz"]) > near_end
    # Ever shorter slices of a ring or a line also fit ever better, but nothing parts them.
    return rising and max(share_behind_valleys(features, trial) for trial in trials[-3:]) >= 0.3


def analyse_with_best_k(recipe: Recipe, features: Features, most: int | None = None) -> Result:
    *_, advice = search(features, recipe.method, 2, FIRST_RANGE if most is None else most, most is None)
    assert isinstance(advice, Recommendation)
    result = analyse(replace(recipe, method=recipe.method.edited(k=advice.k)), features)
    figures = {**result.outcome.figures, "structure": advice.structure}
    notes = (*result.outcome.notes, advice.headline, advice.reason, *advice.evidence)
    return replace(result, outcome=replace(result.outcome, figures=figures, notes=notes))


def _by_criteria(chosen: Trial, trials: Sequence[Trial]) -> list[str]:
    if not chosen.criteria:
        return []
    own = next(iter(chosen.criteria))
    said = [
        tr(
            "The method's own measure decides ({name}): it is lowest here, at {value}.",
            name=own,
            value=number(chosen.own),
        )
    ]
    value, name, k = min((value, name, trial.k) for trial in trials for name, value in trial.criteria.items())
    if name != own:
        said.append(tr("Lower still is “{name}” at k = {k}: {value}.", name=name, k=k, value=number(value)))
    return said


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
