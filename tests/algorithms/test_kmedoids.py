import kmedoids
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import cdist
from sklearn.metrics import adjusted_rand_score

from algorithms.analysis import summary
from algorithms.methods.kmedoids import pam
from algorithms.methods.kmedoids.method import SAMPLE, KMedoids
from algorithms.methods.kmedoids.steps import Build, Swap
from tests.helpers import clouds, cluster, features_of


def test_six_points_by_hand():
    """3 and 10 tie as most central. With 3, 11 saves most; then 1 in place of 3 saves 1 more."""
    result = cluster([0, 1, 3, 10, 11, 13], KMedoids(2))
    assert [(step.medoids.tolist(), step.cost) for step in result.steps[1:]] == [
        ([2], 30),
        ([2, 4], 8),
        ([1, 4], 6),
        ([1, 4], 6),
    ]
    assert result.steps[3].caption() == "Medoid 1 passes from row 3 to row 2. The cost falls from 8 to 6."
    assert (summary(result)["medoids"], summary(result)["objective"]) == ([2, 5], 6)


@given(clouds(), st.integers(1, 7), st.sampled_from(["euclidean", "manhattan"]))
def test_no_single_swap_lowers_the_cost(points, k, metric):
    result = cluster(points, KMedoids(k, metric))
    gaps, medoids = (
        cdist(points, points, metric.replace("manhattan", "cityblock")),
        result.clustering.exemplars,
    )
    cost = gaps[medoids].min(axis=0).sum()
    assert result.clustering.objective.value == pytest.approx(cost)
    for place in range(k):
        others = gaps[np.delete(medoids, place)].min(axis=0, initial=np.inf)
        assert np.minimum(gaps, others).sum(axis=1).min() >= cost * (1 - 1e-9)
    costs = [step.cost for step in result.steps if isinstance(step, Build | Swap)]
    assert (np.diff(costs) < 0).all()


@pytest.mark.parametrize("seed", range(10))
def test_the_cost_is_that_of_pam(seed):
    points = np.random.default_rng(seed).normal(size=(300, 3))
    expected = kmedoids.pam(cdist(points, points), 3 + seed, init="build")
    found = cluster(points, KMedoids(3 + seed)).clustering
    assert found.objective.value == pytest.approx(expected.loss)
    assert sorted(found.exemplars) == sorted(expected.medoids)


def test_with_several_batches_the_cost_is_as_low_as_fasterpams():
    points = np.random.default_rng(0).normal(size=(2 * pam.BATCH + 5, 4))
    expected = kmedoids.fasterpam(cdist(points, points), 8, init="build", random_state=0, n_cpu=1)
    assert cluster(points, KMedoids(8)).clustering.objective.value < 1.01 * expected.loss  # local optima


def test_a_million_rows_are_clustered_by_a_sample():
    random = np.random.default_rng(0)
    groups = random.integers(4, size=10**6)
    points = random.normal(size=(10**6, 2)) + 12 * np.array([[0, 0], [0, 1], [1, 0], [1, 1]])[groups]
    *_, last = KMedoids(4).steps(features := features_of(points))
    assert adjusted_rand_score(groups, last.labels(features)) == 1
    assert last.cost == pytest.approx(cdist(points, points[last.medoids]).min(axis=1).sum())
    assert last.cost < 1.002 * 10**6 * np.sqrt(np.pi / 2)  # the mean distance from a true centre


def test_the_sample_holds_rare_rows_where_k_needs_them():
    result = cluster([0] * 10 * SAMPLE + [5, 9], KMedoids(3))
    assert sorted(result.indices.sizes) == [1, 1, 10 * SAMPLE]
    assert "sample" in " ".join(result.notes)
