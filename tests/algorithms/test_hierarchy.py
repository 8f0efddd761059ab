from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.cluster import hierarchy
from scipy.spatial.distance import cdist
from sklearn.metrics import silhouette_score

from algorithms.analysis import summary
from algorithms.core.text import InputError, RefusalError
from algorithms.methods.hierarchy import matrix
from algorithms.methods.hierarchy.method import Hierarchical
from algorithms.methods.hierarchy.steps import Batch, Merge
from algorithms.methods.hierarchy.tree import children_of
from tests.helpers import clouds, cluster, cluster_file, distances_for, features_of, same_partition, shared

LINKAGES = ["ward", "single", "complete", "average", "centroid"]
KINDS = [(linkage, "euclidean") for linkage in LINKAGES]
KINDS += [(linkage, metric) for linkage in LINKAGES[1:4] for metric in ("manhattan", "cosine")]
SCIPY = {"euclidean": "euclidean", "manhattan": "cityblock", "cosine": "cosine"}


def tree_of(points, linkage, metric="euclidean"):
    return Hierarchical(1, linkage, metric).levels(features_of(points, metric))[0].tree


@pytest.mark.parametrize(("linkage", "metric"), KINDS)
@given(points=clouds())
def test_the_tree_is_scipys(linkage, metric, points):
    if metric == "cosine":
        points = np.column_stack([points - points.mean(), np.arange(len(points)) + 0.5])
    tree, theirs = tree_of(points, linkage, metric), hierarchy.linkage(points, linkage, SCIPY[metric])
    ours = np.column_stack([np.sort(tree.children), tree.heights, tree.sizes[len(tree) :]])
    np.testing.assert_allclose(ours[:, 2], theirs[:, 2], rtol=1e-6, atol=1e-12)
    np.testing.assert_allclose(hierarchy.cophenet(ours), hierarchy.cophenet(theirs), rtol=1e-6, atol=1e-12)


@pytest.mark.parametrize("linkage", LINKAGES)
@pytest.mark.parametrize("dimensions", [2, 6])
def test_a_deep_search_tree_gives_scipys_heights(linkage, dimensions):
    points = np.random.default_rng(0).standard_t(3, (2500, dimensions))
    np.testing.assert_allclose(tree_of(points, linkage).heights, hierarchy.linkage(points, linkage)[:, 2])


def gap_between(one, other, linkage):
    if linkage in ("ward", "centroid"):
        weight = 2 * len(one) * len(other) / (len(one) + len(other)) if linkage == "ward" else 1
        return np.sqrt(weight) * np.linalg.norm(one.mean(axis=0) - other.mean(axis=0))
    return {"single": np.min, "complete": np.max, "average": np.mean}[linkage](cdist(one, other))


@given(points=clouds(ties=True, most=22), linkage=st.sampled_from(LINKAGES))
def test_where_distances_tie_each_merge_joins_a_closest_pair(points, linkage):
    tree = tree_of(points, linkage)
    groups = {i: points[[i]] - points[0] for i in range(len(points))}
    for merge, (one, other) in enumerate(tree.children.tolist()):
        least = min(gap_between(a, b, linkage) for a, b in combinations(groups.values(), 2))
        assert gap_between(groups[one], groups[other], linkage) == pytest.approx(least, abs=1e-8)
        assert tree.heights[merge] == pytest.approx(least, abs=1e-8)
        groups[len(points) + merge] = np.vstack([groups.pop(one), groups.pop(other)])


@pytest.mark.parametrize(
    ("linkage", "height"),
    [("single", 38.5279), ("average", 152.3140), ("complete", 293.6228), ("ward", 700.8786)],
)
def test_usarrests(linkage, height):
    result = cluster_file(shared("real/USArrests.csv"), Hierarchical(3, linkage), scale="none")
    assert len(summary(result)["last_merges"]) == 10
    assert summary(result)["last_merges"][-1] == pytest.approx(height, abs=5e-5)


@pytest.mark.parametrize(("name", "k"), [("spiral", 3), ("chainlink", 2)])
def test_single_linkage_recovers_thin_shapes(name, k):
    assert (
        cluster_file(
            shared(f"benchmarks/{name}.csv"), Hierarchical(k, "single"), classes="label"
        ).adjusted_rand
        == 1
    )


@pytest.mark.parametrize("linkage", LINKAGES)
def test_thousands_of_identical_rows(linkage):
    result = cluster([[1, 1]] * 3000 + [[5, 5], [5, 6], [20, 0]], Hierarchical(3, linkage))
    assert result.indices.sizes.tolist() == [3000, 1, 2]


@pytest.mark.parametrize("linkage", LINKAGES)
def test_cuts_go_by_merge_order_where_heights_tie(linkage):
    assert cluster([1, 4, 5], Hierarchical(3, linkage)).k == 3
    grid = np.mgrid[:6, :6].reshape(2, -1).T
    assert [cluster(grid, Hierarchical(k, linkage)).k for k in (2, 5, 17)] == [2, 5, 17]


def test_a_cut_follows_the_order_of_merges_where_heights_fall():
    result = cluster([[0, 0], [1, 0], [0.5, 0.9]], Hierarchical(2, "centroid"))
    assert summary(result)["last_merges"] == pytest.approx([1, 0.9])
    assert result.labels.tolist() == [0, 0, 1]


@pytest.mark.parametrize("linkage", LINKAGES)
def test_a_large_offset_changes_nothing(linkage):
    points = np.random.default_rng(1).normal(size=(200, 2))
    near, far = (cluster(points + np.array([shift, 0]), Hierarchical(4, linkage)) for shift in (0, 1e9))
    assert near.labels.tolist() == far.labels.tolist()
    assert near.silhouette.mean == pytest.approx(far.silhouette.mean, rel=1e-5)


def test_another_k_cuts_the_same_tree_and_keeps_the_numbers():
    points = np.random.default_rng(2).normal(size=(300, 2))
    features = features_of(points)
    four, five = (list(Hierarchical(k).steps(features))[-1] for k in (4, 5))
    assert four.tree is five.tree
    assert same_partition(five.labels(features), hierarchy.fcluster(hierarchy.ward(points), 5, "maxclust"))
    assert set(five.labels(features)[four.labels(features) != five.labels(features)]) == {4}


def test_early_merges_come_in_batches_and_the_last_fifty_singly():
    steps = cluster(np.random.default_rng(0).normal(size=(2000, 2)), Hierarchical()).steps
    assert [step.k for step in steps if isinstance(step, Merge)] == list(range(50, 0, -1))
    assert sum(step.count for step in steps if isinstance(step, Batch)) == 1999 - 50


@pytest.mark.parametrize("linkage", ["single", "complete", "centroid"])
def test_the_link_that_is_drawn_is_as_long_as_the_merge_is_high(linkage):
    for step in cluster(np.random.default_rng(0).normal(size=(40, 3)), Hierarchical(2, linkage)).steps[1:-1]:
        assert np.linalg.norm(step.links[0, 0] - step.links[0, 1]) == pytest.approx(step.height)


@pytest.mark.parametrize("metric", ["manhattan", "cosine"])
def test_the_silhouette_uses_the_same_distance(metric):
    points = np.random.default_rng(0).normal(size=(90, 3)) + 1
    result = cluster(points, Hierarchical(3, "average", metric))
    assert result.silhouette.mean == pytest.approx(silhouette_score(points, result.labels, metric=metric))


def test_rows_of_zeros_are_left_out_under_cosine():
    result = cluster([[1, 0], [0, 0], [2, 0.1], [0, 3], [0.1, 1]], Hierarchical(2, "average", "cosine"))
    assert result.features.rows.tolist() == [0, 2, 3, 4]
    assert "Left out as all zeros, which have no cosine distance: 1 row." in result.notes


def test_a_matrix_that_is_too_large_is_refused_with_its_size():
    with pytest.raises(RefusalError, match=r"3\.6 GB.*Ward") as refusal:
        cluster(np.arange(30_000), Hierarchical(2, "average"))
    assert refusal.value.changes == {"linkage": "ward"}


def test_ward_needs_euclidean_distance():
    with pytest.raises(InputError, match="only with Euclidean"):
        cluster([1, 2, 3], Hierarchical(2, "ward", "manhattan"))


def test_wards_link_is_labelled_with_its_own_length():
    assert cluster([0, 2, 10, 12], Hierarchical(2)).steps[-2].link_label() == "10 apart; height 14.14"


@pytest.mark.parametrize("linkage", ["complete", "average", "ward"])
@pytest.mark.parametrize("shape", ["cloud", "widening gaps"])
def test_merging_in_rounds_gives_scipys_tree(monkeypatch, linkage, shape):
    monkeypatch.setattr(matrix, "MANY_POINTS", 20)
    points = np.random.default_rng(0).normal(size=(400, 3))
    points = points if shape == "cloud" else np.arange(400.0)[:, None] ** 1.5  # one mutual pair at a time
    pairs, heights = matrix.link_by_matrix(distances_for(points), linkage, "")
    expected = hierarchy.linkage(points, linkage)
    np.testing.assert_allclose(heights, expected[:, 2])
    assert np.sort(children_of(pairs)).tolist() == expected[:, :2].tolist()
