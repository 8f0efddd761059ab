"""Categories and places. The contract test checks each distance against SciPy or scikit-learn."""

import numpy as np
import pytest
from sklearn.cluster import DBSCAN as TheirDBSCAN
from sklearn.metrics import adjusted_rand_score

from algorithms.analysis import METHODS, Recipe, analyse, summary
from algorithms.core.text import InputError
from algorithms.data.generators import Generated
from algorithms.data.preparation import Preparation
from algorithms.data.prepare import prepare
from algorithms.data.sources import Pasted
from algorithms.insight.assignment import assign
from algorithms.insight.explanation import explain
from algorithms.insight.profiles import profile
from algorithms.methods.dbscan.method import DBSCAN
from algorithms.methods.hierarchy.method import Hierarchical
from algorithms.methods.kmedoids.method import KMedoids
from algorithms.space.distances import distances_of
from tests.helpers import cluster, csv_of, same_partition
from tests.spaces import GROUPS, PLACES, table_for

PEOPLE = "age,city,rank\n20,Oslo,cadet\n30,Oslo,major\n60,Rome,\n,Lima,captain\n"
RANKS = (("rank", ("cadet", "captain", "major")),)


def distances(text, metric="auto", **preparation):
    features = prepare(Pasted(text).load(), Preparation(**preparation), metric)
    return distances_of(features, features.space)


def test_gowers_formula_by_hand():
    unordered = distances(PEOPLE, columns=("age", "city", "rank")).matrix()
    assert unordered[0] == pytest.approx([0, (10 / 40 + 0 + 1) / 3, (1 + 1) / 2, (1 + 1) / 2])
    ordered = distances(PEOPLE, columns=("age", "city", "rank"), ordered=RANKS).matrix()
    assert ordered[3] == pytest.approx([(1 + 0.5) / 2, (1 + 0.5) / 2, 1, 0])
    assert ordered[1, 2] == pytest.approx((30 / 40 + 1) / 2)


def test_an_order_must_name_every_category():
    with pytest.raises(InputError, match="lacks “major”"):
        distances(PEOPLE, columns=("age", "rank"), ordered=(("rank", ("cadet", "captain")),))


def test_a_table_of_words_clusters_with_no_option():
    random, groups = np.random.default_rng(0), np.repeat([0, 1, 2], 60)
    words = np.array([["oak", "elm", "ash"], ["red", "tan", "jet"], ["owl", "bee", "cod"]] * 2)
    picks = np.where(random.random((6, 180)) < 0.85, groups, random.integers(3, size=(6, 180)))
    cells = np.where(random.random((6, 180)) < 0.05, "", np.take_along_axis(words, picks, axis=1))
    source = Pasted(csv_of(who=[f"p{i}" for i in range(180)], **dict(zip("abcdef", cells, strict=True))))
    result = analyse(Recipe(source, method=KMedoids()))
    assert (result.features.used_columns, len(result.features)) == (list("abcdef"), 180)
    assert adjusted_rand_score(groups, result.labels) > 0.95
    make_up = next(each for each in profile(result).make_ups if each.column == "a")
    members = cells[0][result.labels == 0]
    members = members[np.isin(members, make_up.categories)]  # shares are of the rows that answered
    assert make_up.shares[0] == pytest.approx([np.mean(members == word) for word in make_up.categories])
    unseen = assign(result, Pasted("a,b,c,d,e,f\nfir,red,owl,oak,,owl\n"))
    assert unseen.labels.tolist() == [np.bincount(result.labels[groups == 0]).argmax()]


def test_a_known_flight_in_kilometres():
    """Heathrow to Kennedy is 5,540 km on a sphere of the mean radius."""
    found = distances("Longitude (°),Latitude (°)\n-0.4543,51.47\n-73.7781,40.6413\n2.55,49.01\n")
    assert found.matrix()[0, 1] == pytest.approx(5540, abs=2)
    assert found.shown(5540.0) == "5,540 km"


@pytest.mark.parametrize("kind", METHODS)
def test_the_date_line_splits_nothing(kind):
    result = analyse(Recipe(Pasted(table_for("great-circle")), method=kind()))
    assert len(set(np.sign(PLACES[GROUPS == 1, 1]))) == 2
    assert same_partition(result.labels[result.labels >= 0], GROUPS[result.labels >= 0])
    assert abs(summary(result)["centres"][np.median(result.labels[GROUPS == 1]).astype(int)][1]) > 179


def test_eps_is_in_kilometres():
    result = analyse(Recipe(Pasted(table_for("great-circle")), method=DBSCAN(150, 4)))
    theirs = TheirDBSCAN(150 / 6371.0088, min_samples=4, metric="haversine").fit(np.radians(PLACES))
    core = theirs.core_sample_indices_  # a border point between two clusters may join either
    assert same_partition(result.labels[core], theirs.labels_[core])
    assert np.flatnonzero(result.labels < 0).tolist() == np.flatnonzero(theirs.labels_ < 0).tolist() != []


@pytest.mark.parametrize(
    ("text", "space"),
    [
        ("lat,lng\n1,2\n3,5\n8,1", "great-circle"),
        ("pickup_longitude,pickup_latitude\n-73.9,40.7\n-73.8,40.6\n-74,40.9", "great-circle"),
        ("lat,lon\n10,350\n12,5\n8,359", "great-circle"),
        ("lat,long\n310,4200\n290,3900\n180,5100", "euclidean"),  # metres on a grid
        ("short,long\n1,2\n3,5\n8,1", "euclidean"),
        (
            "lat_accel,long_accel\n0.1,0.2\n0.3,-0.5\n-0.8,0.1",
            "euclidean",
        ),  # a car's sideways and forward pull
        ("lat,lon,price\n1,2,70\n3,5,20\n8,1,55", "euclidean"),
    ],
)
def test_what_is_taken_for_places(text, space):
    assert distances(text).name == space


@pytest.mark.parametrize(
    ("text", "metric", "cause"),
    [
        ("a,b\n100,200\n300,150\n120,170", "great-circle", "two columns in degrees"),
        ("a\n1\n5\n2", "correlation", "at least two columns"),
        ("a,b\n1,5\n5,2\n2,8", "precomputed", "a column for each row"),
    ],
)
def test_a_distance_that_does_not_fit_the_columns_says_why(text, metric, cause):
    with pytest.raises(InputError, match=cause):
        distances(text, metric)


def test_a_ring_is_explained_by_its_links_and_shown_by_a_row_of_its_own():
    result = analyse(Recipe(Generated.of("rings"), method=Hierarchical(2, "single")))
    said = explain(result, 0)[0]
    assert "merges at height" in said and "centre" not in said
    assert result.labels[result.clustering.exemplars].tolist() == [0, 1]
    assert result.clustering.memberships(np.arange(3)) is None


def test_cosine_sees_directions_and_correlation_shapes():
    rows = [[1, 2, 3], [10, 20, 30], [101, 102, 103], [100, 100.5, 99]]
    assert same_partition(cluster(rows, KMedoids(2, "cosine")).labels, [0, 0, 1, 1])
    assert same_partition(cluster(rows, KMedoids(2, "correlation")).labels, [0, 0, 0, 1])
