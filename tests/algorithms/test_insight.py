import numpy as np
import pytest
from sklearn.metrics import adjusted_rand_score

from algorithms.analysis import Recipe, analyse, features_for, summary
from algorithms.core.arrays import NOISE, UNASSIGNED
from algorithms.core.text import InputError
from algorithms.data.generators import Generated
from algorithms.data.preparation import Preparation
from algorithms.data.sources import Example, File, Pasted
from algorithms.insight.assignment import assign
from algorithms.insight.explanation import explain
from algorithms.insight.matching import compare, inherit_colours
from algorithms.insight.profiles import profile
from algorithms.insight.recommendation import analyse_with_best_k
from algorithms.insight.stability import stability
from algorithms.insight.sweep import k_range
from algorithms.methods.dbscan.method import DBSCAN
from algorithms.methods.hierarchy.method import Hierarchical
from algorithms.methods.kmeans.method import KMeans
from tests.helpers import cluster, features_of, shared


def best(recipe, most=10, features=None):
    return summary(analyse_with_best_k(recipe, features or features_for(recipe), most))


@pytest.mark.parametrize("method", [KMeans(), Hierarchical()])
@pytest.mark.parametrize("source", [Generated(), Example("four-groups")])
def test_four_clusters_are_recommended(source, method):
    answer = best(Recipe(source, method=method))
    assert (answer["k"], answer["structure"]) == (4, "clear")


def test_the_evidence_names_the_disagreement_and_the_end_of_the_range():
    notes = " ".join(best(Recipe(Generated()))["notes"])
    assert "The measures disagree" in notes
    assert "runner-up is k = 2, with silhouette 0.705" in notes
    assert "end of the range" in " ".join(best(Recipe(Generated(centres=6, features=6)), most=6)["notes"])


@pytest.mark.parametrize(
    ("name", "k"),
    [("s1", 15), ("s3", 15), ("a1", 20), ("r15", 15), ("unbalance", 8), ("hepta", 7), ("tetra", 4)],
)
def test_the_true_k_of_the_benchmarks(name, k):
    answer = best(Recipe(File(shared(f"benchmarks/{name}.csv")), Preparation(scale="none")), 25)
    assert answer["k"] == k
    assert answer["structure"] != "none"


@pytest.mark.parametrize("rows", [100, 600])
@pytest.mark.parametrize("dimensions", [2, 8])
@pytest.mark.parametrize("kind", ["uniform", "normal", "exponential"])
def test_noise_has_no_structure(kind, dimensions, rows):
    points = getattr(np.random.default_rng(rows), kind)(size=(rows, dimensions))
    assert best(Recipe(Pasted("")), features=features_of(points))["structure"] == "none"


def test_a_sweep_stops_at_the_distinct_rows():
    features = features_of([[0, 0], [1, 0], [5, 5]] * 4)
    assert k_range(features, 2, 10) == range(2, 4)
    assert best(Recipe(Pasted("")), features=features)["k"] == 3


@pytest.mark.parametrize("method", [KMeans(3), Hierarchical(3), DBSCAN()])
def test_real_clusters_are_stable(method):
    assert (
        stability(analyse(Recipe(Generated(points=150, centres=3, spread=0.4), method=method))).min() > 0.95
    )


def test_slices_of_one_round_blob_are_not():
    assert stability(cluster(np.random.default_rng(0).normal(size=(200, 5)), KMeans(5))).mean() < 0.6


def test_a_comparison_by_hand():
    one, other = np.array([[0, 0, 0, 1, 1, NOISE, NOISE, 1], [1, 1, 0, 0, 0, NOISE, 1, UNASSIGNED]], np.int32)
    found = compare(one, other)
    assert found.counts.tolist() == [[1, 2, 0], [2, 0, 0], [0, 1, 1]]
    assert np.flatnonzero(found.differing).tolist() == [2, 6]
    assert found.adjusted_rand == pytest.approx(adjusted_rand_score(one[:-1], other[:-1]))


def test_clusters_that_persist_keep_their_colours():
    before, after = np.array([[0, 0, 0, 1, 1], [2, 2, 0, 1, 1]], np.int32)
    assert inherit_colours(before, np.array([5, 0]), after, 3).tolist() == [1, 0, 5]


def test_the_penguins_profile():
    result = analyse(Recipe(Example("penguins")))
    profiles, gentoo = profile(result), result.indices.sizes.tolist().index(123)
    assert profiles.sentences[gentoo].startswith(
        "123 rows (36%): high flipper_length_mm (217 against 201 overall)"
    )
    assert profiles.axes[0].name == "flipper_length_mm"
    flippers = result.features.values(profiles.axes[0])
    within = sum(flippers[result.labels == c].var() * size for c, size in enumerate(result.indices.sizes))
    assert profiles.separation[0] == pytest.approx(1 - within / (flippers.var() * 342))
    assert profiles.quantiles[gentoo, 0, 2] == np.median(flippers[result.labels == gentoo])
    assert profiles.make_ups[0].shares[gentoo].tolist() == [0, 0, 1]
    assert (
        result.silhouette.values[profiles.doubtful[gentoo][0]]
        == result.silhouette.values[result.labels == gentoo].min()
    )


def test_an_explanation_by_hand():
    said = " ".join(explain(cluster([0, 2, 10, 14], KMeans(2)), 0))
    assert "1 from its own centre, and 12 from the next" in said
    assert "a = 2 " in said and "b = 12 " in said and "is 0.833" in said


def test_dbscan_explains_core_border_and_noise():
    result = cluster([0, 1, 2, 10], DBSCAN(1, 3))
    assert [explain(result, point)[0].split(":")[0] for point in (1, 0, 3)] == [
        "It is a core point",
        "It is a border point",
        "It is noise",
    ]


@pytest.mark.parametrize("method", [KMeans(), Hierarchical(3, "average", "cosine"), DBSCAN(0.6)])
def test_the_clustered_rows_are_assigned_their_own_clusters(method):
    result = analyse(Recipe(Example("penguins"), Preparation(log=("body_mass_g",)), method))
    assert assign(result, Example("penguins").load()).labels.tolist() == result.labels.tolist()


def test_new_rows_are_matched_by_name_and_scaled_as_the_old_were():
    result = analyse(
        Recipe(Pasted("a,b\n0,1000\n0.1,1100\n1,2000\n1.1,2100\n"), Preparation(scale="standard"), KMeans(2))
    )
    assigned = assign(result, Pasted("B,note,a\n1400,x,1.1\n,y,1\n1700,z,0\n").load())
    assert assigned.rows.tolist() == [0, 2]
    assert assigned.labels.tolist() == result.labels[[2, 0]].tolist()
    with pytest.raises(InputError, match="lacks these clustered columns: “b”"):
        assign(result, Pasted("a,c\n1,2\n").load())
