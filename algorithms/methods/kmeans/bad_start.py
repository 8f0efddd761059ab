"""Searching random starts for one that traps Lloyd's algorithm."""

from algorithms.core.progress import part_of
from algorithms.core.text import InputError, tr
from algorithms.data.features import Features
from algorithms.methods.kmeans.method import KMeans
from algorithms.methods.kmeans.steps import Partition

_WORSE = 1.005  # nearer to the best than this, the pictures look alike


def find_bad_start(features: Features, k: int) -> tuple[KMeans, KMeans]:
    """The worst of many unrefined random starts, and the best run known."""
    seeds = 60 if len(features) <= 20_000 else 12
    errors = {}
    for done, method in enumerate([*(KMeans(k, "random", seed) for seed in range(seeds)), KMeans(k)]):
        with part_of(tr("Trying random starts…"), done / (seeds + 1)):
            *_, last = method.steps(features)
        assert isinstance(last, Partition)
        errors[method] = last.sse
    worst = max(errors, key=errors.__getitem__)
    # A random start that does as well as the refined run makes the fairer comparison.
    best = next(method for method, sse in errors.items() if sse <= min(errors.values()) * (1 + 1e-9))
    if errors[worst] <= errors[best] * _WORSE:
        raise InputError(
            tr("All {count} random starts end about equally well here. Try a larger k.", count=seeds)
        )
    return worst, best
