"""A picture that keeps neighbours together: t-SNE (van der Maaten and Hinton, 2008), from scikit-learn."""

import numpy as np

from algorithms.core.progress import report
from algorithms.core.text import InputError, tr
from algorithms.data.features import Axis
from algorithms.insight.reference import some_points
from algorithms.space.distances import Distances
from algorithms.space.projection import Projection, default_pair, project

ROWS = 2_000
_ROUNDS = 3  # scikit-learn cannot be interrupted, so it runs its least number of iterations at a time


def embed(distances: Distances) -> Projection:
    """Beyond a sample, each row is drawn beside the sampled row nearest to it."""
    from sklearn.manifold import TSNE

    features, random, stage = distances.features, np.random.default_rng(0), tr("Placing neighbours together…")
    if len(features) < 5:
        raise InputError(tr("An embedding needs at least five rows."))
    some = some_points(features, ROWS)
    gaps = distances.between(some, stage).clip(0)
    gaps /= gaps.mean() or 1
    start = project(features, default_pair(features)).xy.T[some]
    places = 1e-4 * (
        (start - start.mean(axis=0)) / (start.std(axis=0).max() or 1) + random.normal(0, 0.01, start.shape)
    )
    for done in range(_ROUNDS):
        report(stage, done / _ROUNDS)
        model = TSNE(
            perplexity=min(30, (len(some) - 1) / 3),
            early_exaggeration=1 if done else 12,
            learning_rate=max(len(some) / 12, 10) / (1 if done else 4),
            max_iter=251,
            metric="precomputed",
            init=places,
        )
        places = model.fit_transform(gaps).astype(float)
    if len(some) < len(features):
        nearest = distances.nearest(distances.columns, some)[0]
        places = places[nearest] + random.normal(0, np.ptp(places) / 250, (len(features), 2))
    width, axes = len(features.columns), (Axis("t-SNE 1"), Axis("t-SNE 2"))
    bounds = np.array([places.min(axis=0), places.max(axis=0)])
    return Projection(
        None, np.zeros((2, width)), np.zeros(width), np.ascontiguousarray(places.T), axes, bounds, False
    )
