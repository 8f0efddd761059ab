"""The quick ways round give the answers of the plain ones."""

import numpy as np
import pytest
from scipy.cluster.hierarchy import linkage
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist
from sklearn import cluster as theirs
from sklearn.decomposition import PCA

from algorithms.analysis import METHODS, Recipe, analyse
from algorithms.core import compiled
from algorithms.core.interpreted import interpreted
from algorithms.core.pairing import cheapest_pairing
from algorithms.data.preparation import Preparation
from algorithms.data.reduction import principal_components
from algorithms.data.sources import Example
from algorithms.methods.dbscan.scan import dbscan
from algorithms.methods.hdbscan.method import HDBSCAN
from algorithms.methods.hierarchy.linkage import build_tree
from algorithms.methods.hierarchy.method import Hierarchical
from algorithms.methods.kmeans.lloyd import converge
from algorithms.methods.kmedoids.method import KMedoids
from algorithms.space import distances
from algorithms.space.distinct import distinct_points
from algorithms.space.neighbours import kth_distances
from algorithms.space.projection import project
from tests.helpers import distances_for, features_of, same_partition

UNCOMPILED = [
    *(kind() for kind in METHODS),
    *(Hierarchical(3, name) for name in ("single", "complete", "centroid")),
    *(KMedoids(metric=name) for name in ("manhattan", "cosine", "gower")),
    Hierarchical(3, "single", metric="gower"),
]


@pytest.mark.parametrize("method", UNCOMPILED, ids=lambda method: f"{method.key} {method.settings()}")
@pytest.mark.parametrize("example", ["iris", "four-groups"])
def test_a_kernels_python_body_gives_the_compiled_answer(monkeypatch, method, example):
    method = method.edited(restarts=2) if method.traits.soft else method
    recipe = Recipe(Example(example), Preparation(excluded="1-20"), method)
    fast = analyse(recipe)
    monkeypatch.setattr(compiled.Kernel, "__call__", lambda self, *given: interpreted(self.function)(*given))
    with np.errstate(all="ignore"):
        plain = analyse(recipe)
    assert (plain.labels.tolist(), len(plain.steps)) == (fast.labels.tolist(), len(fast.steps))
    assert plain.silhouette.mean == fast.silhouette.mean and plain.indices.sse == fast.indices.sse


def repeated(columns=5):
    random = np.random.default_rng(0)
    distinct = random.normal(size=(150, columns)) + 6 * random.integers(3, size=(150, 1))
    return distinct[(random.random(900) ** 2 * 150).astype(int)]


@pytest.fixture
def few_are_many(monkeypatch):
    monkeypatch.setattr(distances, "MANY_POINTS", 100)


@pytest.mark.parametrize("name", ["ward", "centroid", "single"])
def test_repeated_rows_count_once_with_a_weight(few_are_many, name):
    found = distances_for(points := repeated())
    assert len(found.repeats[0]) == len(np.unique(points, axis=0))
    tree, expected = build_tree(found, name)[0], linkage(points, name)
    assert tree.heights == pytest.approx(expected[:, 2], abs=1e-9)
    assert tree.sizes[-140:].tolist() == expected[-140:, 3].tolist()


def test_copies_beyond_min_points_change_nothing(few_are_many):
    points = repeated()
    found, model = dbscan(distances_for(points), 1.1, 9), theirs.DBSCAN(1.1, min_samples=9).fit(points)
    assert np.flatnonzero(found.core).tolist() == model.core_sample_indices_.tolist()
    assert same_partition(found.labels[found.core], model.labels_[found.core])
    assert ((found.labels < 0) == (model.labels_ < 0)).all()
    assert same_partition(
        HDBSCAN(100, 20).final_labels(features_of(points)),
        theirs.HDBSCAN(100, 20, copy=True).fit_predict(points),
    )


def test_minus_zero_is_zero_and_gaps_are_alike():
    firsts, kinds = distinct_points(np.array([[0.0, 1, -0.0, np.nan, np.nan], [2, 2, 2, 2, 2]]))
    assert (firsts.tolist(), kinds.tolist()) == ([0, 1, 3], [0, 1, 0, 2, 2])


@pytest.mark.parametrize(("columns", "k", "offset"), [(64, 7, 0), (64, 7, 1e7), (40, 60, 0), (2, 300, 0)])
def test_products_and_neighbour_lists_end_where_scikit_learn_does(columns, k, offset):
    points = np.random.default_rng(k).normal(size=(20_000 if columns == 2 else 1_500, columns))
    expected = theirs.KMeans(k, init=points[:k], n_init=1, tol=0).fit(points)
    found = converge(points.T.copy() + offset, points[:k] + offset, 300)
    assert found.sizes.tolist() == np.bincount(expected.labels_).tolist()


@pytest.mark.parametrize("size", [1, 3, 7, 10, 11])
def test_the_cheapest_pairing_is_scipys(size):
    costs = np.random.default_rng(size).random((size, size))
    assert cheapest_pairing(costs).tolist() == linear_sum_assignment(costs)[1].tolist()


def test_the_default_view_is_scikit_learns_pca():
    points = repeated()
    np.testing.assert_allclose(
        project(features_of(points), None).xy.T, PCA(2).fit_transform(points), atol=1e-9
    )


def long_rows(count=120, columns=300):
    random = np.random.default_rng(1)
    return random.normal(size=(3, columns))[np.arange(count) % 3] + random.normal(size=(count, columns))


@pytest.mark.parametrize("name", ["ward", "single", "centroid"])
def test_long_rows_give_scipys_tree(name):
    points = long_rows()
    assert build_tree(distances_for(points), name)[0].heights == pytest.approx(linkage(points, name)[:, 2])


def test_long_rows_give_scikit_learns_dense_regions():
    points = long_rows()
    found, model = dbscan(distances_for(points), 23.0, 5), theirs.DBSCAN(23.0).fit(points)
    assert 0 < found.core.sum() < len(points)
    assert np.flatnonzero(found.core).tolist() == model.core_sample_indices_.tolist()
    assert same_partition(found.labels, model.labels_)


def test_fewer_rows_than_columns_give_scikit_learns_components():
    points = long_rows()
    _, basis, shares = principal_components(points.T, 4)
    expected = PCA(4, svd_solver="full").fit(points)
    np.testing.assert_allclose(basis, expected.components_, atol=1e-9)
    np.testing.assert_allclose(shares, expected.explained_variance_ratio_)


def test_two_long_rows_lie_along_the_first_component():
    _, basis, shares = principal_components(long_rows(2).T, 2)
    np.testing.assert_allclose(basis @ basis.T, np.eye(2), atol=1e-9)
    assert shares == pytest.approx([1, 0])


@pytest.mark.parametrize("points", [repeated(), long_rows(), repeated()[:7]], ids=["tree", "table", "few"])
def test_one_search_gives_several_neighbours_distances(points):
    found, ks = distances_for(points).tabled, np.array([8, 5, 10, 5])
    expected = np.sort(cdist(points, points))[:, ks.clip(0, len(points)) - 1]
    np.testing.assert_allclose(np.sort(found.expand(kth_distances(found, *ks))), np.sort(expected.T))


@pytest.mark.parametrize("square", [26, 29])
def test_long_rows_of_flags_meet_eps_as_in_scikit_learn(square):
    random = np.random.default_rng(0)
    points = (
        np.not_equal(random.random((3, 120))[np.arange(200) % 3] < 0.5, random.random((200, 120)) < 0.2) * 1.0
    )
    expected = theirs.DBSCAN(square**0.5, algorithm="kd_tree").fit(points).core_sample_indices_
    assert np.flatnonzero(dbscan(distances_for(points), square**0.5, 5).core).tolist() == expected.tolist()


def test_only_one_table_of_distances_is_kept():
    one, other = distances_for(long_rows()), distances_for(long_rows(90))
    first = one.tabled
    assert one.tabled is first
    assert len(other.tabled) == 90 and one.tabled is not first
