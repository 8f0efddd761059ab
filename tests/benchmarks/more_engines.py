"""The soft, density and graph methods, each beside its fastest peers."""

import warnings
from collections import deque
from dataclasses import replace

import numpy as np
from sklearn import cluster, datasets, neighbors
from sklearn.metrics import adjusted_rand_score
from sklearn.mixture import GaussianMixture

from algorithms.methods.fuzzy.model import FuzzyCentres
from algorithms.methods.hdbscan.method import HDBSCAN
from algorithms.methods.mixture.model import Floors, Gaussians
from algorithms.methods.soft.model import alternate
from algorithms.methods.spectral.graph import Graph
from algorithms.methods.spectral.method import Spectral
from tests.benchmarks.engines import blobs
from tests.benchmarks.timing import Ratio, best_of
from tests.helpers import distances_for, features_of


def after(iterations, columns, start):
    fit = deque(alternate(columns, start, iterations, -np.inf), maxlen=1)[0][0]
    return fit, fit.model.labels(columns)


def mixture():
    warnings.simplefilter("ignore")
    for rows, width, goal in ((1_000_000, 2, 8), (100_000, 16, 3)):
        points = blobs(rows, width, spread=3)[0]
        columns, unit = points.T.copy(), np.tile(np.eye(width), (8, 1, 1))
        start = Gaussians(points[:8], np.full(8, 1 / 8), unit, "full", Floors.of(columns, "full"))
        ours, (fit, _) = best_of(lambda: after(30, columns, start))
        given = {"weights_init": start.weights, "means_init": start.centres, "precisions_init": unit}
        theirs, model = best_of(lambda: GaussianMixture(8, tol=0, max_iter=30, **given).fit(points), 1)
        agrees = np.allclose(fit.model.centres, model.means_, atol=1e-6)
        yield Ratio(
            f"Mixture, full, {rows:,} × {width}, k = 8, 30 iterations",
            "scikit-learn",
            ours,
            theirs,
            goal,
            agrees,
        )


def fuzzy():
    from skfuzzy.cluster import cmeans

    columns = blobs(1_000_000, 2)[0].T.copy()
    start = FuzzyCentres(columns[:, :8].T + 0.01, 2.0)
    ours, (fit, _) = best_of(lambda: after(30, columns, start))
    shares = start.memberships(columns)
    theirs, (centres, *_) = best_of(lambda: cmeans(columns, 8, 2, 0, 30, init=shares), 1)
    agrees = np.allclose(fit.model.centres, centres, atol=1e-6)
    yield Ratio(
        "Fuzzy c-means, 1,000,000 × 2, k = 8, 30 iterations", "scikit-fuzzy", ours, theirs, 10, agrees
    )


def hdbscan():
    """scikit-learn, and at a million rows hdbscan, take minutes. The peers' count leaves out the point."""
    import fast_hdbscan
    import hdbscan

    for rows, width, goal in ((1_000_000, 2, 2), (50_000, 10, 1.5)):
        points = blobs(rows, width)[0]
        features, size = features_of(points), rows // 200
        ours, labels = best_of(lambda: HDBSCAN(size, 10).final_labels(replace(features)))
        peers = {"fast_hdbscan": fast_hdbscan.HDBSCAN} | (
            {"hdbscan": hdbscan.HDBSCAN} if rows < 10**5 else {}
        )
        peers["fast_hdbscan"]().fit(points[:1000])  # compiles
        timed = {
            name: best_of(lambda: peer(min_cluster_size=size, min_samples=9).fit_predict(points), 1)
            for name, peer in peers.items()
        }
        name, (theirs, expected) = min(timed.items(), key=lambda each: each[1][0])
        yield Ratio(
            f"HDBSCAN, {rows:,} × {width}",
            name,
            ours,
            theirs,
            goal,
            adjusted_rand_score(labels, expected) > 0.99,
        )


def spectral():
    """Each side finds 10 neighbours, and then uses our weights. The moons touch, so the graph is connected."""
    warnings.simplefilter("ignore")
    points, truth = datasets.make_moons(20_000, noise=0.11, random_state=0)
    features = features_of(points)
    ours, labels = best_of(lambda: Spectral(2).final_labels(replace(features)))
    weights = Graph.of(distances_for(points), 10, 2).weights
    weights.indices, weights.indptr = weights.indices.astype(np.int32), weights.indptr.astype(np.int32)

    def peer():
        neighbors.kneighbors_graph(points, 10, n_jobs=-1)
        return cluster.SpectralClustering(2, affinity="precomputed", random_state=0).fit_predict(weights)

    theirs, expected = best_of(peer)
    agrees = adjusted_rand_score(truth, labels) > adjusted_rand_score(truth, expected) - 0.01
    yield Ratio("Spectral, 20,000 × 2", "scikit-learn", ours, theirs, 2, agrees)
