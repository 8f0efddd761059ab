"""HDBSCAN, spectral clustering, bisecting k-means, and a tree's cut with a minimum size."""

import runpy

import numpy as np
import pandas as pd
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy.sparse.csgraph import laplacian
from scipy.spatial.distance import cdist
from sklearn.cluster import HDBSCAN as TheirHDBSCAN
from sklearn.cluster import BisectingKMeans
from sklearn.datasets import make_blobs
from sklearn.metrics import adjusted_rand_score

from algorithms.analysis import Recipe, analyse, features_for
from algorithms.core.text import InputError
from algorithms.data.generators import Generated
from algorithms.insight.recommendation import search
from algorithms.insight.stability import stability
from algorithms.io.export.script import export_script
from algorithms.methods.bisecting.method import Bisecting
from algorithms.methods.hdbscan.method import HDBSCAN
from algorithms.methods.hdbscan.steps import Fall
from algorithms.methods.hierarchy.method import Hierarchical
from algorithms.methods.spectral.graph import Graph
from algorithms.methods.spectral.method import Spectral
from tests.helpers import clouds, cluster, distances_for, features_of, same_partition, shared


@given(clouds(), st.integers(2, 8), st.sampled_from([1, 2]))
def test_without_ties_hdbscan_gives_scikit_learns_labels(points, size, min_points):
    """With up to two points, no two links have the same length."""
    labels = HDBSCAN(size, min_points).final_labels(features_of(points))
    expected = TheirHDBSCAN(size, min_points, copy=True).fit_predict(points - points[0])
    assert same_partition(labels, expected)
    assert (labels < 0).tolist() == (expected < 0).tolist()


@pytest.mark.parametrize("metric", ["euclidean", "manhattan"])
def test_with_ties_nearly_so(metric):
    points = make_blobs(1500, centers=6, cluster_std=[0.3, 0.5, 1, 1, 0.6, 1.4], random_state=3)[0]
    last = HDBSCAN(15, metric=metric).last_step(features_of(points))
    assert (
        adjusted_rand_score(last.found, TheirHDBSCAN(15, metric=metric, copy=True).fit_predict(points)) > 0.99
    )
    assert last.reach.cores == pytest.approx(
        np.sort(cdist(points, points, metric.replace("manhattan", "cityblock")))[:, 14]
    )


@given(clouds(ties=True) | clouds(), st.integers(1, 6), st.integers(2, 6))
def test_given_k_every_row_is_in_one_of_k_large_clusters(points, k, size):
    features = features_of(points)
    try:
        steps = list(HDBSCAN(size, 2, k).steps(features))
    except InputError as error:
        assume("only" not in str(error))
        raise
    assert (len(steps[-1].sizes), steps[-1].sizes.sum()) == (k, len(points))
    assert steps[-1].sizes.min() >= size
    for fall in (step for step in steps if isinstance(step, Fall)):
        counts = np.bincount(fall.labels(features) + 1, minlength=len(fall.sizes) + 1)
        assert counts.tolist() == [fall.noise, *fall.sizes]


def test_a_size_that_leaves_too_few_clusters_is_named():
    with pytest.raises(InputError, match="only 2 clusters of 3 rows or more, and k is 3"):
        cluster([0, 1, 2.1, 10, 11, 12.2, 30], HDBSCAN(3, 1, 3))


@pytest.mark.parametrize("method", [Spectral, lambda k: HDBSCAN(k=k), lambda _: HDBSCAN()], ids=range(3))
@pytest.mark.parametrize(("shape", "k"), [("rings", 2), ("moons", 2), ("spirals", 3)])
def test_hard_shapes_by_default(method, shape, k):
    assert analyse(Recipe(Generated.of(shape), method=method(k))).adjusted_rand > 0.99


@pytest.mark.parametrize("name", ["spiral", "chainlink", "jain"])
def test_spectral_on_public_shapes(name):
    table = pd.read_csv(shared(f"benchmarks/{name}.csv"))
    labels = Spectral(table["label"].nunique()).final_labels(features_of(table.drop(columns="label")))
    assert same_partition(labels, table["label"])


@pytest.mark.parametrize(("rows", "width"), [(60, 2), (900, 2), (1600, 30)])
def test_each_solver_gives_the_laplacians_eigenvalues(rows, width):
    graph = Graph.of(distances_for(np.random.default_rng(0).normal(size=(rows, width))), 10, 2)
    expected = np.linalg.eigvalsh(laplacian(graph.weights.toarray(), normed=True))[:5]
    assert graph.spectrum(5)[0] == pytest.approx(expected, rel=1e-4, abs=1e-12)


def test_a_graph_in_more_pieces_than_k_joins_the_closest():
    points, groups = make_blobs(
        [300, 300, 30, 30], centers=[[0, 0], [20, 0], [200, 0], [220, 0]], random_state=0
    )
    result = cluster(points, Spectral(2))
    assert same_partition(result.labels, groups // 2)
    assert "4 pieces" in result.notes[-1]


def test_a_speck_does_not_use_up_k():
    points, groups = make_blobs([1000, 1000, 12], centers=[[0, 0], [30, 0], [-200, 0]], random_state=0)
    assert same_partition(cluster(points, Spectral(2)).labels, groups % 2)


def test_the_eigenvalues_choose_k_for_rings():
    *_, advice = search(features_for(Recipe(Generated.of("rings"))), Spectral(), 2, 5, False)
    assert (advice.k, advice.structure) == (2, "clear")


@pytest.mark.parametrize("seed", range(6))
def test_bisecting_is_no_worse_than_scikit_learn(seed):
    points, k = make_blobs(500, 3, centers=9, cluster_std=2, random_state=seed)[0], 4 + 2 * seed
    result = cluster(points, Bisecting(k))
    assert result.indices.sse <= BisectingKMeans(k, random_state=seed).fit(points).inertia_ * (1 + 1e-9)
    for before, split in zip(result.steps, result.steps[1:-1], strict=False):
        labels = split.labels(result.features)
        assert split.forks[-1].cluster == before.errors.argmax()
        assert split.errors == pytest.approx(
            [points[labels == c].var(axis=0).sum() * n for c, n in enumerate(split.sizes)]
        )


def test_outliers_do_not_use_up_k_in_a_tree(tmp_path):
    points = [0, 1, 2.5, 10, 11.2, 12, 13.7, 40, -50]
    assert cluster(points, Hierarchical(2, "single")).indices.sizes.tolist() == [8, 1]
    result = cluster(points, Hierarchical(2, "single", min_size=3))
    assert result.labels.tolist() == [1, 1, 1, 0, 0, 0, 0, -1, -1]
    export_script(result, tmp_path / "s.py")
    assert runpy.run_path(str(tmp_path / "s.py"))["table"]["cluster"].tolist() == [
        2,
        2,
        2,
        1,
        1,
        1,
        1,
        -1,
        -1,
    ]
    with pytest.raises(InputError, match="No cut of this tree has 3 clusters of 3 rows"):
        cluster(points, Hierarchical(3, "single", min_size=3))


@pytest.mark.parametrize("method", [HDBSCAN(30, 5), Hierarchical(3, "single", min_size=30)])
def test_a_cluster_just_over_the_minimum_size_is_stable(method):
    points = make_blobs([100, 100, 32], centers=[[0, 0], [30, 0], [0, 30]], random_state=0)[0]
    assert min(stability(cluster(points, method))) > 0.7
