"""Find the clusters, on tables from scikit-learn and by hand, which its judge was not fitted on."""

import json
import shlex

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn import datasets
from sklearn.metrics import adjusted_rand_score

import resources
from algorithms.analysis import Recipe, analyse, features_for, method_named
from algorithms.core.progress import Cancelled, listening
from algorithms.core.text import InputError
from algorithms.data.preparation import Preparation
from algorithms.data.prepare import prepare
from algorithms.data.sources import File, Pasted
from algorithms.insight.finding.columns import noise_columns
from algorithms.insight.finding.search import find
from main import main
from tests import spaces
from tests.helpers import CASES, csv_of, features_of, same_partition, shared
from tests.judge import train
from tests.judge.families import Case, with_clusters
from tests.judge.measure import found


def search(points, k=None):
    return found(Case("", np.asarray(points, float), ()), k)


def search_in(source, k=None, **preparation):
    recipe = Recipe(source, Preparation(**preparation))
    *_, finding = find(recipe, prepare(source.load(), recipe.preparation), k)
    return finding


def blobs(centres, each=80, spread=1.0):
    return datasets.make_blobs([each] * len(centres), centers=centres, cluster_std=spread, random_state=1)


def agreement(answer, truth):
    return adjusted_rand_score(truth[answer.features.rows], analyse(answer.recipe).labels)


TRIANGLE = [[0, 0], [12, 0], [6, 11]]
SHAPES = {
    "blobs": blobs(TRIANGLE),
    "moons": datasets.make_moons(400, noise=0.05, random_state=0),
    "circles": datasets.make_circles(500, noise=0.04, factor=0.45, random_state=0),
    "cigars": (blobs([[0, 0], [0, 8], [0, 16]], 150)[0] @ [[9, 4], [0, 1]], blobs([[0, 0]] * 3, 150)[1]),
    "unlike spreads": blobs(TRIANGLE, 150, [0.3, 1, 2]),
    "one column": blobs([[0], [10], [25]]),
    "wide": blobs(12 * np.eye(4, 120), 40),
    "small": blobs(TRIANGLE, 12),
}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("given", [False, True])
def test_plain_clusters_of_any_shape_are_found(shape, given):
    points, truth = SHAPES[shape]
    finding = search(points, int(truth.max()) + 1 if given else None)
    assert finding.structure == "clear"
    assert adjusted_rand_score(truth, finding.answers[0].labels) > 0.97


def test_the_reason_names_the_shape_and_round_clusters_get_k_means():
    assert search(SHAPES["blobs"][0]).reason == (
        "3 groups with clear gaps between them. Each gathers around its own centre, so k-means suits them."
    )
    assert "They are long or curved" in search(SHAPES["circles"][0]).reason


CLOUDS = {
    "uniform": lambda random, shape: random.random(shape),
    "Gaussian": lambda random, shape: random.normal(size=shape),
    "log-normal": lambda random, shape: random.lognormal(size=shape),
    "heavy tails": lambda random, shape: random.standard_t(3, shape),
    "correlated": lambda random, shape: random.normal(size=shape) + 2 * random.normal(size=(shape[0], 1)),
    "answers": lambda random, shape: random.integers(1, 6, shape),
    "coin flips": lambda random, shape: random.integers(2, size=shape),
}


@pytest.mark.parametrize("cloud", CLOUDS)
@pytest.mark.parametrize("shape", [(500, 2), (200, 8)])
def test_one_cloud_gets_a_segmentation_named_as_that(cloud, shape):
    finding = search(CLOUDS[cloud](np.random.default_rng(3), shape))
    assert finding.structure == "none" and "segmentation" in finding.reason
    sizes = np.bincount(finding.answers[0].labels)
    assert 2 <= len(sizes) <= 6 and sizes.max() <= 0.7 * shape[0]
    assert cloud == "heavy tails" or sizes.min() >= 0.05 * shape[0]


def test_both_levels_appear():
    ring = 7 * np.array([[np.cos(a), np.sin(a)] for a in np.arange(5) * 2 * np.pi / 5])
    points, truth = blobs((6 * np.array(TRIANGLE)[:, None] + ring).reshape(-1, 2), 40)
    by_k = {answer.k: answer.labels for answer in search(points).answers}
    assert adjusted_rand_score(truth, by_k[15]) > 0.97 and same_partition(truth // 5, by_k[3])


def test_columns_of_noise_are_left_out_and_named():
    points, truth = SHAPES["moons"]
    finding = search(np.hstack([points, np.random.default_rng(0).normal(size=(400, 4))]))
    assert finding.answers[0].features.names == ["x1", "x2"] and "“x3”, “x4”, “x5”" in finding.reason
    assert same_partition(truth, finding.answers[0].labels)


def test_columns_that_only_look_like_noise_stay():
    random = np.random.default_rng(0)
    grid = blobs([[x, y, z] for x in (0, 9) for y in (0, 9) for z in (0, 9)], 50)[0]
    assert noise_columns(features_of(grid)) == []  # independent of each other, but each in two groups
    board = random.uniform(0, 4, (3000, 3))
    board = board[board[:, :2].astype(int).sum(axis=1) % 2 == 0]
    assert noise_columns(features_of(board)) == ["x3"]  # the first two are even and uncorrelated
    assert noise_columns(features_of(random.normal(size=(300, 5)))) == []


def test_a_background_is_noise_and_a_bells_own_tail_is_not():
    points, truth = blobs(3 * np.array(TRIANGLE), 300, 0.7)
    assert search(points).answers[0].labels.min() == 0
    best, complete, *_ = search(
        np.vstack([points, np.random.default_rng(0).uniform(-25, 60, (200, 2))])
    ).answers
    assert adjusted_rand_score(truth, best.labels[:900]) > 0.98 and (best.labels[900:] < 0).mean() > 0.9
    assert complete.k == 3 and complete.labels.min() == 0


@pytest.mark.parametrize("distance", ["gower", "great-circle", "precomputed"])
def test_each_kind_of_table_gets_its_distance(distance):
    columns = spaces.preparation_for(distance).columns
    best = search_in(Pasted(spaces.table_for(distance)), columns=columns).answers[0]
    assert best.features.space == distance and agreement(best, spaces.GROUPS) == 1


def test_categories_are_used_only_where_the_numbers_show_nothing():
    random, groups = np.random.default_rng(0), np.arange(300) % 3
    words = np.array(["oak", "elm", "ash"])
    texts = {
        name: words[np.where(random.random(300) < 0.9, groups, random.integers(3, size=300))]
        for name in "pqrst"
    }
    a, b = random.normal(size=(2, 300)).round(3)
    finding = search_in(Pasted(csv_of(a=a, b=b, **texts)))
    assert agreement(finding.answers[0], groups) > 0.95 and "categories" in finding.reason
    halves = np.arange(300) % 2
    finding = search_in(Pasted(csv_of(a=a + 9 * halves, b=b + 9 * halves, **texts)))
    assert agreement(finding.answers[0], halves) == 1


def test_the_groups_that_a_ticked_category_hides_are_offered():
    source = File(resources.ROOT / "examples" / "penguins.csv")
    sizes = ("bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g")
    best, second, *_ = search_in(source, columns=(*sizes, "sex")).answers
    assert "sex" in best.features.used_columns and second.remark == "Without the categories"
    assert agreement(second, source.load()["species"].categories[0]) > 0.9
    assert len(second.features) >= len(best.features)


@pytest.mark.parametrize("apart", [0, 9], ids=["no groups in the numbers", "the same groups"])
def test_the_numbers_alone_are_not_offered_where_they_add_nothing(apart):
    groups = np.arange(300) % 2
    a, b = np.random.default_rng(0).normal(size=(2, 300)).round(3)
    texts = {name: np.array(["oak", "elm"])[groups] for name in "pq"}
    source = Pasted(csv_of(a=a + apart * groups, b=a + b + apart * groups, **texts))
    finding = search_in(source, columns=tuple("abpq"))
    assert "p" in finding.answers[0].features.used_columns
    assert "Without the categories" not in [each.remark for each in finding.answers]


@pytest.mark.parametrize(
    ("name", "classes", "least"), [("penguins", "species", 0.9), ("wine", "cultivar", 0.85)]
)
def test_the_examples_give_their_known_classes(name, classes, least):
    source = File(resources.ROOT / "examples" / f"{name}.csv")
    best = search_in(source).answers[0]
    assert best.k == 3 and agreement(best, source.load()[classes].categories[0]) >= least


def test_income_and_spending_give_five_groups():
    source = File(shared("real/Mall_Customers.csv"))
    finding = search_in(source, columns=tuple(column.name for column in source.load().columns[-2:]))
    assert finding.answers[0].k == 5 and finding.structure != "none"


def test_every_answer_is_what_its_recipe_gives_and_they_differ():
    finding = search_in(File(resources.ROOT / "examples" / "iris.csv"))
    assert 3 <= len(finding.answers) <= 4
    for answer in finding.answers:
        assert np.array_equal(analyse(answer.recipe, features_for(answer.recipe)).labels, answer.labels)
    assert all(
        adjusted_rand_score(finding.answers[0].labels, each.labels) < 0.75 for each in finding.answers[1:]
    )


def test_a_chosen_scale_stays():
    finding = search_in(File(resources.ROOT / "examples" / "iris.csv"), scale="robust")
    assert {answer.features.scale for answer in finding.answers} == {"robust"}


def test_a_large_table_is_judged_on_a_sample():
    points, truth = datasets.make_moons(30_000, noise=0.07, random_state=0)
    finding = search(points)
    best = finding.answers[0]
    assert len(best.labels) == 10_000 and "a sample of 10,000 rows" in finding.evidence[0]
    assert adjusted_rand_score(truth, analyse(best.recipe, best.features).labels) > 0.99
    assert [analyse(each.recipe, each.features).k for each in finding.answers if each.labels.min() == 0] == [
        each.k for each in finding.answers if each.labels.min() == 0
    ]


@pytest.mark.parametrize(
    "points",
    [
        [[0, 0], [0, 1], [5, 5], [5, 6]],
        [[0, 0], [4, 1], [9, 9]] * 4,
        [[1, 2]] * 60 + [[3, 9]],
        [[x, 2 * x, 7] for x in range(50)],
        [[x % 2] for x in range(40)],
        np.random.default_rng(0).normal(size=(6, 400)),
        np.vstack([blobs(TRIANGLE)[0], [[1e9, 1e9]]]),
        blobs(TRIANGLE)[0] * 1e-40,
        cdist(*[np.arange(9.0)[:, None]] * 2),
    ],
)
@pytest.mark.filterwarnings("error")
def test_odd_tables_get_an_answer(points):
    best = search(points).answers[0]
    assert best.k >= 2 and len(analyse(best.recipe, best.features).labels) == len(points)


@pytest.mark.parametrize(
    ("points", "k", "cause"),
    [
        ([[0, 0], [1, 1], [5, 5]], None, "at least four rows"),
        ([[1, 1]] * 30, None, "rows are the same"),
        ([[0, 0], [4, 1], [9, 9]] * 4, 5, "only 3 distinct rows"),
        ([[x, x * x] for x in range(9)], 1, "k from 2"),
    ],
)
def test_what_cannot_be_clustered_gets_its_cause(points, k, cause):
    with pytest.raises(InputError, match=cause):
        search(points, k)


def test_answers_come_early_and_the_search_can_be_cancelled():
    features, recipe = features_of(SHAPES["moons"][0]), Recipe(Pasted(""))
    findings = list(find(recipe, features, interim=True))
    assert [each.final for each in findings] == [False] * (len(findings) - 1) + [True] and len(findings) > 2
    assert np.array_equal(findings[-1].answers[0].labels, next(find(recipe, features)).answers[0].labels)

    def cancel(_):
        raise Cancelled

    with listening(cancel), pytest.raises(Cancelled):
        next(find(recipe, features))


def test_the_command_line_gives_commands_that_repeat_each_answer(capsys):
    def run(*words):
        assert main(list(words)) == 0
        return json.loads(capsys.readouterr().out)

    asked = "run", str(CASES / "two-far-pairs.csv"), "--algorithm", "auto"
    answer = run(*asked)
    assert (answer["k"], answer["structure"], answer["metric"]) == (4, "clear", "euclidean")
    assert method_named(answer["algorithm"]) and answer["reason"].startswith("4 groups")
    assert 2 in [each["k"] for each in answer["alternatives"]]
    for each in (answer, *answer["alternatives"]):
        again = run(*shlex.split(each["command"])[1:])
        assert (again["algorithm"], again["k"]) == (each["algorithm"], each["k"])
    assert run(*asked) == answer and run(*asked, "-k", "2")["sizes"] == [300, 300]
    assert main([*asked, "--linkage", "single"]) == 2
    assert "--linkage does not apply" in capsys.readouterr().err


def test_training_learns_which_borders_are_real():
    collected = [train.collect(with_clusters(seed, "blobs", 120)) for seed in range(13)]
    measures, real = next(train.border_tables(collected[-1:]))
    guessed = train.fit_border(collected[:-1] * 4)(measures)[0] > 0
    assert np.mean(guessed == (real[:, 0] > 0.5)) > 0.8


@pytest.mark.parametrize(("rows", "columns", "gap"), [(15, 2, 12), (20, 1, 12), (400, 1, 5), (3000, 1, 5)])
def test_a_handful_of_rows_or_one_column_can_show_groups(rows, columns, gap):
    points = np.random.default_rng(3).normal(size=(rows, columns))
    assert search(points).structure == "none"
    points[: rows * 2 // 5, 0] += gap
    finding = search(points)
    assert finding.structure != "none" and finding.answers[0].k == 2


def test_a_handful_of_rows_is_not_called_one_cloud():
    finding = search([[2, 10], [2, 5], [8, 4], [5, 8], [7, 5], [6, 4], [1, 2], [4, 9]])
    assert finding.headline.startswith("Too few rows to tell.")
