import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import cdist
from sklearn import cluster as sk
from sklearn.metrics import adjusted_rand_score, silhouette_score
from sklearn.neighbors import NearestNeighbors

from algorithms.analysis import Recipe, analyse, summary
from algorithms.core.arrays import NOISE, UNASSIGNED
from algorithms.data.generators import Generated
from algorithms.data.sources import Example
from algorithms.methods.dbscan.method import DBSCAN
from algorithms.methods.dbscan.scan import dbscan
from algorithms.methods.dbscan.steps import Examine, Wave
from algorithms.methods.dbscan.suggestion import k_distances, suggest_eps
from algorithms.methods.kmeans.method import KMeans
from tests.helpers import CASES, clouds, cluster, cluster_file, distances_for, same_partition, shared


def assert_agrees(points, eps, least, metric="euclidean"):
    ours = dbscan(distances_for(points, metric), eps, least)
    algorithm = "brute" if metric == "cosine" else "kd_tree"
    theirs = sk.DBSCAN(eps, min_samples=least, metric=metric, algorithm=algorithm).fit(points)
    assert np.flatnonzero(ours.core).tolist() == theirs.core_sample_indices_.tolist()
    assert ours.labels[ours.core].tolist() == theirs.labels_[ours.core].tolist()
    assert ((ours.labels == NOISE) == (theirs.labels_ == -1)).all()
    return ours


@pytest.mark.parametrize("metric", ["euclidean", "manhattan", "cosine"])
@given(points=clouds() | clouds(ties=True), share=st.floats(0.01, 0.5), least=st.integers(1, 9))
def test_cores_clusters_and_noise_are_scikit_learns(metric, points, share, least):
    if metric == "cosine":
        points = np.column_stack([points - points.mean(), np.ones(len(points))])
    gaps = cdist(points, points, metric.replace("manhattan", "cityblock"))
    ours = assert_agrees(points, np.quantile(gaps, share) * 1.001 + 1e-6, least, metric)
    for point in np.flatnonzero(~ours.core & (ours.labels >= 0)):
        own = gaps[point, ours.core & (ours.labels == ours.labels[point])].min()
        assert own == pytest.approx(gaps[point, ours.core].min())


@pytest.mark.parametrize(
    ("dimensions", "eps"), [(1, 0.002), (2, 0.08), (3, 0.25), (5, 0.8), (5, 4), (2, 1e-12)]
)
@pytest.mark.parametrize("metric", ["euclidean", "manhattan"])
def test_taking_in_whole_cells_changes_nothing(dimensions, eps, metric):
    assert_agrees(np.random.default_rng(0).normal(size=(6000, dimensions)), eps, 6, metric)


@pytest.mark.parametrize("eps", [0.3, 0.4, 0.5])
def test_distances_of_exactly_eps_fall_as_in_scikit_learn(eps):
    iris = np.column_stack([column.numbers for column in Example("iris").load().columns[:4]])
    assert_agrees(iris, eps, 5)
    assert_agrees(iris[:, :2], eps / 2, 5)


@given(points=clouds(ties=True))
def test_the_order_of_the_rows_does_not_matter(points):
    order = np.random.default_rng(0).permutation(len(points))
    one, other = (dbscan(distances_for(each), 2, 6).labels for each in (points, points[order]))
    assert same_partition(one[order], other)


def test_the_rings_yield_to_dbscan_and_not_to_kmeans():
    result = analyse(Recipe(Generated.of("rings"), method=DBSCAN(0.1, 5)))
    assert (result.indices.sizes.tolist(), result.indices.noise, result.adjusted_rand) == ([500, 500], 0, 1)
    assert analyse(Recipe(Generated.of("rings"), method=KMeans(2))).adjusted_rand < 0.05


@pytest.mark.parametrize("shape", ["rings", "moons"])
def test_the_suggestion_recovers_generated_shapes(shape):
    assert analyse(Recipe(Generated.of(shape), method=DBSCAN())).adjusted_rand == 1


@pytest.mark.parametrize("name", ["chainlink", "lsun", "hepta", "spiral"])
def test_the_suggestion_recovers_benchmark_shapes(name):
    assert cluster_file(shared(f"benchmarks/{name}.csv"), DBSCAN(), classes="label").adjusted_rand > 0.99


def test_the_suggestion_looks_at_all_rows_and_never_varies():
    points = np.random.default_rng(0).normal(size=(50_000, 2))
    points[::2] += 12
    expected = np.sort(NearestNeighbors(n_neighbors=5).fit(points).kneighbors(points)[0][:, -1])
    np.testing.assert_allclose(k_distances(distances_for(points), 5), expected)
    assert suggest_eps(distances_for(points), 5) == suggest_eps(distances_for(points[::-1]), 5)


@pytest.mark.parametrize("points", [[[1, 1]], [[1, 1]] * 9, [0] * 9 + [5] * 9, [1, 2, 4]])
def test_degenerate_data_still_gets_a_suggestion(points):
    assert 0 < summary(cluster(points, DBSCAN()))["eps"] < np.inf


def test_a_large_offset():
    result = cluster(1.5e9 + np.array([0, 79.08, 79.09, 79.10, 82.07, 82.39]), DBSCAN(0.5, 2))
    assert result.labels.tolist() == [NOISE, 0, 0, 0, 1, 1]


def test_memory_is_linear_however_many_neighbours_there_are():
    random = np.random.default_rng(0)
    points = np.repeat(random.uniform(0, 20_000, (12, 2)), 15_000, axis=0) + random.normal(
        0, 15, (180_000, 2)
    )
    distances = distances_for(points)
    tracemalloc.start()
    found = dbscan(distances, 40, 10)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert found.labels.max() == 11
    assert peak < 100e6


def test_noise_is_not_scored_as_a_cluster():
    blobs = np.random.default_rng(0).normal(0, 0.3, (100, 2)) + np.repeat([[0, 0], [5, 0]], 50, axis=0)
    result = cluster([*blobs, [20, 20], [-20, 20], [20, -20], [-20, -20]], DBSCAN(1, 5))
    assert (result.k, result.indices.noise) == (2, 4)
    assert result.silhouette.mean == pytest.approx(silhouette_score(blobs, np.repeat([0, 1], 50)))
    assert result.indices.sse == pytest.approx(
        50 * (blobs[:50].var(axis=0).sum() + blobs[50:].var(axis=0).sum())
    )
    assert "The scores leave out the noise: 4 rows (3.8%)." in result.notes


@pytest.mark.parametrize(("eps", "hint"), [(1e-6, "raise eps"), (100, "lower eps")])
def test_a_useless_eps_gets_a_hint_and_undefined_scores_say_why(eps, hint):
    answer = summary(analyse(Recipe(Generated(), method=DBSCAN(eps))))
    assert answer["silhouette"] is None
    assert hint in " ".join(answer["notes"])
    assert "fewer than two clusters" in " ".join(answer["notes"])


@given(points=clouds())
def test_the_steps_only_ever_add_to_the_final_clusters(points):
    result = cluster(points, DBSCAN(min_points=4))
    known = np.zeros(len(points), bool)
    for step in result.steps:
        labels = step.labels(result.features)
        assert (labels[known] == result.labels[known]).all()
        known = labels >= 0
        assert step.cluster_sizes().tolist() == np.bincount(labels[known]).tolist()
    assert UNASSIGNED not in result.labels


def test_small_data_goes_point_by_point_and_then_in_waves():
    result = analyse(Recipe(Generated.of("rings"), method=DBSCAN(0.1)))
    assert [type(step) for step in result.steps[1:12]] == [Examine] * 10 + [Wave]
    first, points = result.steps[1], result.features.points
    assert len(first.neighbours) == (cdist(points[[first.point]], points) <= 0.1).sum()


@pytest.mark.parametrize("name", ["zeros-for-unknown", "two-far-pairs"])
def test_the_hard_suggestions(name):
    assert cluster_file(CASES / f"{name}.csv", DBSCAN(), classes="segment").adjusted_rand > 0.9


@pytest.mark.parametrize("seed", range(4))
def test_the_suggestion_parts_clusters_under_heavy_noise(seed):
    random = np.random.default_rng(seed)
    truth = np.repeat(np.arange(4), 175)
    blobs = np.array([[0, 0], [8, 1], [1, 9], [9, 9]])[truth] + random.normal(0, 0.7, (700, 2))
    labels = cluster([*blobs, *random.uniform(-4, 13, (300, 2))], DBSCAN()).labels[:700]
    assert adjusted_rand_score(truth, labels) > 0.9
