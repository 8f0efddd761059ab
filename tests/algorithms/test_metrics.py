import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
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
