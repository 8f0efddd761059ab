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
from algorithms.insight.recommendation import analyse_with_best_k, favourites
from algorithms.insight.stability import stability
from algorithms.insight.sweep import k_range, sweep
from algorithms.methods.dbscan.method import DBSCAN
from algorithms.methods.hierarchy.method import Hierarchical
from algorithms.methods.kmeans.method import KMeans
from tests.helpers import CASES, ROOT, cluster, csv_of, features_of, shared


def best(recipe, most=None, features=None):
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
    assert (
        assign(result, File(ROOT / "resources" / "examples" / "penguins.csv")).labels.tolist()
        == result.labels.tolist()
    )


def test_new_rows_are_matched_by_name_and_scaled_as_the_old_were():
    result = analyse(
        Recipe(Pasted("a,b\n0,1000\n0.1,1100\n1,2000\n1.1,2100\n"), Preparation(scale="standard"), KMeans(2))
    )
    assigned = assign(result, Pasted("B,note,a\n1400,x,1.1\n,y,1\n1700,z,0\n"))
    assert assigned.rows.tolist() == [0, 2]
    assert assigned.labels.tolist() == result.labels[[2, 0]].tolist()
    with pytest.raises(InputError, match="lacks these clustered columns: “b”"):
        assign(result, Pasted("a,c\n1,2\n"))


@pytest.mark.parametrize(
    ("name", "k", "structure"),
    [("grid-of-blobs", 25, "clear"), ("independent-answers", None, "none"), ("coin-flips", None, "none")],
)
def test_the_hard_choices_of_k(name, k, structure):
    answer = best(Recipe(File(CASES / f"{name}.csv")))
    assert (answer["structure"], answer["k"]) == (structure, k or answer["k"])


def test_a_given_limit_holds():
    assert best(Recipe(File(CASES / "grid-of-blobs.csv")), 10)["k"] <= 10


@pytest.mark.parametrize("columns", [1, 2, 3, 6])
@pytest.mark.parametrize("kind", ["answers", "flags", "counts", "one opinion"])
def test_ties_are_not_clusters(kind, columns):
    random, size = np.random.default_rng(columns), (400, columns + (kind == "flags"))
    points = {
        "answers": random.integers(1, 6, size),
        "flags": random.random(size) < 0.3,
        "counts": random.poisson(2, size),
        "one opinion": (random.normal(3, 0.8, (400, 1)) + random.normal(0, 0.7, size)).round().clip(1, 5),
    }[kind]
    assert best(Recipe(Pasted("")), features=features_of(points))["structure"] == "none"


def test_two_camps_in_a_survey_are():
    answer = best(Recipe(File(CASES / "answers-in-words.csv")))
    assert (answer["k"], answer["structure"]) == (2, "clear")


@pytest.mark.parametrize("shape", ["rings", "moons"])
def test_clusters_of_another_shape_are_not_denied(shape):
    answer = best(Recipe(Generated.of(shape)))
    assert answer["structure"] == "weak" and "2 dense groups" in " ".join(answer["notes"])


def test_the_gap_follows_tibshiranis_rule():
    assert favourites(list(sweep(features_for(Recipe(Example("wine"))), KMeans(), range(2, 11))))["gap"] == 3


def test_stability_draws_no_row_twice(monkeypatch):
    result, drawn = cluster(np.arange(50.0) ** 2, DBSCAN(300, 3)), []
    labels = DBSCAN.final_labels
    monkeypatch.setattr(
        DBSCAN, "final_labels", lambda self, part: drawn.append(part.rows) or labels(self, part)
    )
    stability(result)
    assert len(drawn) == 50 and all(len(set(rows)) == len(rows) < 50 for rows in drawn)


def test_a_profile_judges_a_logged_column_by_its_logarithm():
    result = analyse(Recipe(Pasted("pay\n1\n4\n100\n400\n10000\n40000\n"), Preparation(log=("pay",))))
    profiles, logs = profile(result), np.log([1, 4, 100, 400, 10000, 40000])
    assert profiles.separation[0] == pytest.approx(1 - np.log(2) ** 2 / logs.var())
    assert "low pay (typically 2 against 200 overall)" in " ".join(profiles.sentences)


@pytest.fixture
def shop():
    random = np.random.default_rng(0)
    mass, price = random.normal(4000, 600, 60).round(), random.uniform(5, 150, 60).round()
    return analyse(Recipe(Pasted(csv_of(mass=[-999, -999, *mass[2:]], price=price))))


def test_new_rows_are_read_with_the_projects_codes_and_no_others(shop):
    new = csv_of(mass=[-999, *range(3900, 4100, 10)], price=[*[1, 2, 3] * 6, 99, 99, 99])
    assert assign(shop, Pasted(new)).rows.tolist() == list(range(1, 21))


@pytest.mark.parametrize(
    ("mass", "price", "cause"),
    [
        ([4.1, 3.9], [20, 30], "other units"),
        ([4100, 3900], [2000, 3000], "other units"),
        ([4100] * 3, [20, 30, 9999], "holds 9,999"),
    ],
)
def test_new_rows_far_outside_what_was_seen_are_refused(shop, mass, price, cause):
    with pytest.raises(InputError, match=cause):
        assign(shop, Pasted(csv_of(mass=mass, price=price)))
