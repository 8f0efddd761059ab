"""How well each cluster survives resampling (Hennig, 2007)."""

import numpy as np

from algorithms.analysis import Result
from algorithms.core.arrays import Floats, Ints
from algorithms.core.progress import part_of
from algorithms.core.runs import map_runs
from algorithms.core.text import InputError, tr, two_decimals
from algorithms.insight.matching import MOST_MATCHED, contingency


def stability(result: Result) -> Floats:
    """For each cluster, the mean over bootstrap samples of its best Jaccard similarity to a new cluster."""
    if result.k > MOST_MATCHED:
        raise InputError(tr("Stability is computed for up to {most} clusters.", most=MOST_MATCHED))
    features, method = result.features, result.resolved_method()
    rounds = 50 if len(features) <= 20_000 else 20
    random, totals, seen = np.random.default_rng(0), np.zeros(result.k), np.zeros(result.k)
    # Each row once: its copies would count as neighbours, and flatter a method that goes by density.
    draws = [np.bincount(random.integers(len(features), size=len(features))) > 0 for _ in range(rounds)]

    def resample(attempt: int) -> Ints | None:
        drawn = np.flatnonzero(draws[attempt])
        with part_of(tr("Resampling…"), attempt / rounds):
            try:
                labels = method.thinned(len(drawn) / len(features)).resampled_labels(
                    features.subset(drawn), rounds
                )
            except InputError:
                return None  # the sample has fewer than k distinct rows
        return contingency(result.labels[drawn], labels)

    for counts in map_runs(resample, range(rounds), method.is_light(features)):
        if counts is None:
            continue
        own, new, shared = counts.sum(axis=1)[:-1], counts.sum(axis=0)[:-1], counts[:-1, :-1]
        totals[: len(own)] += (shared / np.maximum(own[:, None] + new - shared, 1)).max(axis=1, initial=0)
        seen[: len(own)] += own > 0
    return totals / np.where(seen, seen, np.nan)


def stability_sentence(jaccard: float) -> str:
    return tr(
        "Stability {value}: {word}.",
        value="–" if np.isnan(jaccard) else two_decimals(jaccard),
        word=_verdict(jaccard),
    )


def _verdict(jaccard: float) -> str:
    """Hennig's rules of thumb."""
    if np.isnan(jaccard):
        return tr("unknown")
    if jaccard >= 0.85:
        return tr("very stable")
    if jaccard >= 0.75:
        return tr("stable")
    return tr("doubtful") if jaccard >= 0.6 else tr("not to be trusted")
