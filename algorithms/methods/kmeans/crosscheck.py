"""A second opinion on our Lloyd iterations, from scikit-learn."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from algorithms.core.progress import report
from algorithms.core.text import tr
from algorithms.data.features import Features
from algorithms.methods.kmeans.assignment import nearest
from algorithms.methods.kmeans.method import KMeans, last_of_lloyd
from algorithms.methods.kmeans.steps import Assign, KMeansStep


@dataclass(frozen=True)
class Agreement:
    """Pairs hold our figure, then scikit-learn's."""

    rows: int
    differing: int
    sse: tuple[float, float]
    iterations: tuple[int, int]
    centre_gap: float


def crosscheck(features: Features, method: KMeans, steps: Sequence[KMeansStep], algorithm: str) -> Agreement:
    """Run scikit-learn's "lloyd" or "elkan" from our starting centres."""
    report(tr("Running scikit-learn…"))
    from sklearn import cluster

    start = next(step for step in steps if isinstance(step, Assign)).centres
    ours = last_of_lloyd(steps)
    theirs = cluster.KMeans(
        len(start),
        init=start,
        n_init=1,
        max_iter=method.max_iter,
        tol=method.tol,
        algorithm=algorithm if len(start) > 1 else "lloyd",
    ).fit(features.points)
    # scikit-learn assigns once more after an early stop, so do the same before comparing.
    labels, distances = nearest(features.columns, ours.centres)
    return Agreement(
        rows=len(features),
        differing=int((labels != theirs.labels_).sum()),
        sse=(float(distances.sum()), float(theirs.inertia_)),
        iterations=(min(ours.iteration, method.max_iter), int(theirs.n_iter_)),
        centre_gap=float(np.linalg.norm(ours.centres - theirs.cluster_centers_, axis=1).max()),
    )
