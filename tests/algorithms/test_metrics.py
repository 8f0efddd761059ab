import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import pdist, squareform
from sklearn import metrics as sk

from algorithms.metrics.indices import adjusted_rand, indices
from algorithms.metrics.silhouette import silhouette
from tests.helpers import clouds, distances_for, features_of


@given(points=clouds() | clouds(ties=True), k=st.integers(2, 7))
def test_scores_are_scikit_learns(points, k):
    features, labels = (
        features_of(points),
        (np.random.default_rng(k).permutation(len(points)) % k).astype(np.int32),
    )
    points = features.points
    found = indices(features.columns, labels)
    expected = sk.silhouette_samples(points, labels, metric="minkowski")
    np.testing.assert_allclose(silhouette(distances_for(points), labels).values, expected, atol=1e-9)
    if found.sse:
        assert found.calinski_harabasz == pytest.approx(sk.calinski_harabasz_score(points, labels))
        assert found.davies_bouldin == pytest.approx(sk.davies_bouldin_score(points, labels), rel=1e-5)


@given(st.lists(st.tuples(st.integers(-1, 4), st.integers(-1, 3)), min_size=2, max_size=60))
def test_adjusted_rand_counts_noise_as_a_group_and_skips_unknown_classes(pairs):
    labels, classes = np.array([*pairs, (0, 0), (1, 0)], np.int32).T
    assert adjusted_rand(labels, classes) == pytest.approx(
        sk.adjusted_rand_score(classes[classes >= 0], labels[classes >= 0])
    )


def test_a_silhouette_by_hand():
    found = silhouette(distances_for([0, 2, 10]), np.array([0, 0, 1], np.int32))
    assert found.values.tolist() == pytest.approx([(10 - 2) / 10, (8 - 2) / 8, 0])


@pytest.mark.parametrize("metric", ["euclidean", "manhattan", "cosine"])
@pytest.mark.parametrize("columns", [2, 3, 7])
def test_skipping_far_clusters_changes_no_silhouette(metric, columns):
    random = np.random.default_rng(columns)
    labels = random.integers(-1, 14, 2_400).astype(np.int32)
    centres, spreads = 9 * random.normal(size=(15, columns)), np.ones(15)
    centres[1], spreads[1] = (
        centres[0] + 0.1,
        30,
    )  # its mean is the nearest to cluster 0, and its points are not
    points = centres[labels] + spreads[labels, None] * random.normal(size=(len(labels), columns))
    found, kept = silhouette(distances_for(points, metric), labels), labels >= 0
    expected = sk.silhouette_samples(
        squareform(pdist(points[kept], metric.replace("manhattan", "cityblock"))),
        labels[kept],
        metric="precomputed",
    )
    np.testing.assert_allclose(found.values[kept], expected, atol=1e-9)


@pytest.mark.parametrize("kinds", [40, 2_600])
def test_copies_count_in_the_silhouette_even_in_different_clusters(kinds):
    random = np.random.default_rng(kinds)
    picks = random.integers(kinds, size=5_200)
    points, labels = (random.normal(size=(kinds, 3)) + np.arange(kinds)[:, None] % 9 * 5)[picks], picks % 9
    labels[:30], labels[30] = 0, 9
    expected = sk.silhouette_samples(points, labels, metric="minkowski")
    np.testing.assert_allclose(
        silhouette(distances_for(points), labels.astype(np.int32)).values, expected, atol=1e-9
    )


def test_every_one_of_23_000_rows_has_its_silhouette():
    points = np.random.default_rng(0).normal(size=(2, 23_000))
    labels = (points[0] > 0).astype(np.int32)
    found, gaps = silhouette(distances_for(points.T), labels), np.hypot(*(points - points[:, [7]]))
    own = labels == labels[7]
    a, b = gaps[own].sum() / (own.sum() - 1), gaps[~own].mean()
    assert found.exact
    assert not np.isnan(found.values).any()
    assert found.values[7] == pytest.approx((b - a) / max(a, b))


def test_above_50_000_rows_it_is_an_estimate_within_its_margin():
    points = np.random.default_rng(0).normal(size=(2, 50_001))
    labels = np.digitize(points[0], [0, 3.3]).astype(np.int32)
    estimate, exact = (
        silhouette(distances_for(points.T), labels),
        silhouette(distances_for(points.T), labels, exact_rows=np.inf),
    )
    measured = ~np.isnan(estimate.values)
    assert abs(estimate.mean - exact.mean) < estimate.margin < 0.01
    assert 0 < measured.sum() < len(labels)
    assert len(estimate.blade(2)) >= 10
    np.testing.assert_allclose(estimate.values[measured], exact.values[measured], atol=1e-12)
