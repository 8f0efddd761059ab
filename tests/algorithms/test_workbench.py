"""Filters, weights, reshaping and edits, and every way of repeating them."""

import json
import runpy
import shlex

import numpy as np
import pandas as pd
import pytest
from sklearn.cluster import KMeans as Theirs
from sklearn.decomposition import PCA
from sklearn.preprocessing import StandardScaler

import resources
from algorithms.analysis import Recipe, analyse, edited, features_for, summary
from algorithms.clustering.edits import Edit
from algorithms.core.text import InputError
from algorithms.data.dates import parse_days
from algorithms.data.import_options import ImportOptions
from algorithms.data.overview import skewed_columns
from algorithms.data.preparation import Preparation
from algorithms.data.row_ranges import as_ranges, in_ranges
from algorithms.data.sources import File, Pasted
from algorithms.insight.assignment import assign
from algorithms.insight.naming import named, names_after_edit, names_of
from algorithms.insight.outliers import outliers
from algorithms.io.export.command import command_line, command_words
from algorithms.io.export.script import export_script
from algorithms.io.export.table import export_table
from algorithms.io.saving.lesson import Lesson, Scene, open_lesson, portable, save_lesson
from algorithms.io.saving.project import open_result, save_result
from algorithms.io.saving.view import View
from algorithms.methods.hdbscan.method import HDBSCAN
from algorithms.methods.kmeans.method import KMeans
from main import main
from tests import spaces
from tests.helpers import cluster, csv_of, distances_for, frame_of, same_partition, with_names

PENGUINS = File(resources.ROOT / "examples" / "penguins.csv")
FRAME = pd.read_csv(PENGUINS.path)
MEASURES = ["bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"]
WHOLE = FRAME.dropna(subset=MEASURES)


def rows_kept(source, *where):
    table = source.load()
    return np.flatnonzero(Preparation(where=where).kept_rows(table)).tolist()


@pytest.mark.parametrize(
    ("where", "query"),
    [
        (["body_mass_g>=4000"], "body_mass_g >= 4000"),
        (["body_mass_g < 4e3", "island = Dream"], "body_mass_g < 4000 and island == 'Dream'"),
        (["species=Adelie", "species=Gentoo"], "species != 'Chinstrap'"),
        (["sex!=male", "bill_depth_mm!=18"], "sex != 'male' and bill_depth_mm != 18"),
    ],
)
def test_filters_keep_the_rows_that_pandas_keeps(where, query):
    assert rows_kept(PENGUINS, *where) == FRAME.query(query).index.tolist()


def test_filters_know_dates_answers_and_names_with_signs():
    columns = {
        "a>b": [1, 2, 3],
        "day": ["30/01/2024", "01/02/2024", "02/03/2024"],
        "band": ["<5", ">5", "<5"],
    }
    source = Pasted(csv_of(**columns, view=["Disagree", "Agree", "Strongly agree"], x=[1.5, 2.5, 0.5]))
    assert (
        rows_kept(source, "a>b>=2")
        == rows_kept(source, "day>=2024-02-01")
        == rows_kept(source, "view>=agree")
        == [1, 2]
    )
    assert rows_kept(source, "band=<5") == [0, 2]


@pytest.mark.parametrize(
    ("condition", "cause"),
    [
        ("mass>3", "no column named “mass”"),
        ("island>Dream", "is text"),
        ("island!=Dreem", "no value “Dreem”"),
        ("body_mass_g>__import__('os')", "is not one like"),
        ("body_mass_g>1,200", "is not one like"),
        ("body_mass_g>9999", "leave no row"),
        ("island", "is not a column, one of"),
    ],
)
def test_a_bad_filter_names_its_cause(condition, cause):
    with pytest.raises(InputError, match=cause):
        rows_kept(PENGUINS, condition)


def test_ranges_of_rows():
    rows = np.array([0, 2, 3, 4, 9])
    assert (
        as_ranges(rows) == "1,3-5,10" and np.flatnonzero(in_ranges("1, 3-5,10", 10)).tolist() == rows.tolist()
    )
    for bad in ("0", "11", "5-3", "x"):
        with pytest.raises(InputError, match="from 1 to 10"):
            in_ranges(bad, 10)


def test_weights_scaled_rows_and_components_equal_scikit_learns():
    def space(**changes):
        features = features_for(Recipe(PENGUINS, Preparation(**changes)))
        return features.points - [axis.zero for axis in features.axes]

    standard = StandardScaler().fit_transform(WHOLE[MEASURES])
    assert np.allclose(space(weights=(("bill_depth_mm", 3),)), standard * [1, 3, 1, 1])
    assert np.allclose(space(components=2), PCA(2).fit_transform(standard))
    assert np.allclose(space(scale_rows=True), StandardScaler().fit_transform(WHOLE[MEASURES].T).T)
    with pytest.raises(InputError, match="not categories"):
        features_for(Recipe(PENGUINS, Preparation(("island", "body_mass_g"), components=1), HDBSCAN()))


def test_only_long_tails_get_a_logarithm():
    random = np.random.default_rng(0)
    amounts = random.lognormal(size=200).round(3)
    table = Pasted(
        csv_of(spend=amounts, age=random.normal(40, 9, 200).round(), flag=1 * (amounts > 5), gain=amounts - 1)
    ).load()
    assert skewed_columns(table.columns) == ["spend"]


SALES = """order id,customer,date,amount,country
901,007,2024-01-05,10.5,FR
902,012,2024-01-07,4,DE
903,007,2024-02-01,,FR
904,,2024-02-11,99,DE
905,007,2024-01-20,20,FR
906,012,2024-03-02,6,DE
"""


def test_one_row_for_each_customer():
    table = Pasted(SALES, ImportOptions(per="customer")).load()
    assert frame_of(table).to_dict("list") == {
        "customer": ["007", "012"],
        "count": [3, 2],
        "sum of amount": [30.5, 10],
        "mean of amount": [15.25, 5],
        "days since last date": [30, 0],
        "country": ["FR", "DE"],
    }
    assert "Left out for having no “customer”: 1 row." in table.notes


@pytest.mark.parametrize(
    "dates",
    [
        [45_300 + day for day in range(12)],
        [20_240_120 + day for day in range(12)],
        [1_700_000_000 + 86_400 * day for day in range(12)],
    ],
)
def test_dates_as_numbers_and_keys_with_hard_spaces(dates):
    table = csv_of(who=["A B", "A\xa0B", "C"] * 4, date=dates, paid=np.arange(12) % 5 + 0.5)
    assert Pasted(table, ImportOptions(per="who")).load()["days since last date"].numbers.tolist() == [1, 0]


def test_dates_that_could_be_read_two_ways_are_refused():
    def recency(*days):
        source = Pasted(csv_of(who="ab", day=days, x=[1.5, 2]), ImportOptions(per="who"))
        return source.load()["days since last day"].numbers.tolist()

    assert recency("01/02/2024", "13/02/2024") == recency("02/01/2024", "02/13/2024") == [12, 0]
    assert recency("01.02.2024", "03.02.2024") == [2, 0]
    with pytest.raises(InputError, match="day or the month first"):
        recency("01/02/2024", "03/02/2024")


def test_transposing():
    genes = "gene,about,s1,s2,s3\nMARCH1,x,1.5,2,3\nID2,y,4,5.5,\nID2,z,7,8,9.5\n"
    table = Pasted(genes, ImportOptions(transpose=True)).load()
    assert [column.name for column in table.columns] == ["name", "MARCH1", "ID2", "ID2_2"]
    assert table.columns[0].categories[1] == ("s1", "s2", "s3")
    assert np.array_equal(table.columns[2].numbers, [4, 5.5, np.nan], equal_nan=True)


def test_edits():
    result = analyse(Recipe(PENGUINS))
    before, points = result.labels, result.features.points
    merged = edited(result, Edit("merge", 3, 1))
    assert np.array_equal(merged.labels, np.where(before == 2, 0, before))
    split = edited(result, Edit("split", 2))
    inside = before == 1
    assert np.array_equal(split.labels[~inside], before[~inside]) and set(split.labels[inside]) == {1, 3}
    assert (
        split.indices.cluster_sse[[1, 3]].sum()
        <= Theirs(2, n_init=10, random_state=0).fit(points[inside]).inertia_ * 1.001
    )
    moved = edited(split, Edit("move", 5, rows="1-5"))  # the fourth row has gaps
    assert moved.indices.sizes[4] == 4 and np.flatnonzero(moved.moved).tolist() == [0, 1, 2, 3]
    emptied = edited(moved, Edit("move", -1, rows="1-5"))
    assert (emptied.k, emptied.indices.noise) == (4, 4)
    assert np.array_equal(analyse(emptied.recipe).labels, emptied.labels)
    for each in (merged, split, moved):
        assert np.array_equal(assign(each, PENGUINS).labels, each.labels)
    with pytest.raises(InputError, match="no cluster 9"):
        edited(result, Edit("merge", 1, 9))


@pytest.mark.parametrize(("kind", "distance"), spaces.PAIRS, ids=spaces.PAIR_NAMES)
def test_every_method_can_split_what_was_merged(kind, distance):
    result = analyse(spaces.recipe_for(kind, distance))
    again = edited(edited(result, Edit("merge", 1, 2)), Edit("split", 1))
    assert same_partition(again.labels, result.labels) and json.dumps(summary(again))


def test_rings_are_split_as_rings():
    from sklearn.datasets import make_circles

    points, rings = make_circles(400, noise=0.03, factor=0.4, random_state=0)
    assert same_partition(edited(cluster(points, HDBSCAN(k=1)), Edit("split", 1)).labels, rings)


def test_names_survive_edits():
    result = analyse(Recipe(PENGUINS))
    small, _, large = np.argsort(result.indices.sizes).tolist()
    result = with_names(result, {small: "few", large: "many"})
    for edit, wanted in (
        (Edit("split", large + 1), {"few", "many"}),
        (Edit("merge", small + 1, large + 1), {"many"}),
    ):
        after = edited(result, edit)
        assert set(named(after, names_after_edit(names_of(result), result, after)).names) - {""} == wanted


RECIPES = [
    Recipe(PENGUINS, Preparation(where=("island!=Dream", "body_mass_g>3000"), excluded="1-9,200")),
    Recipe(PENGUINS, Preparation(weights=(("bill_depth_mm", 2.5),), components=2), KMeans(4)),
    Recipe(PENGUINS, Preparation(scale="standard", scale_rows=True)),
    Recipe(
        PENGUINS,
        Preparation(excluded="2-3"),
        edits=(Edit("split", 1, 3), Edit("merge", 2, 4), Edit("move", 1, rows="300-310")),
    ),
    Recipe(File(PENGUINS.path, ImportOptions(per="body_mass_g"))),
]


@pytest.mark.parametrize("recipe", RECIPES)
def test_it_all_repeats_in_a_command_a_project_a_lesson_a_script_and_on_new_rows(recipe, tmp_path, capsys):
    result = analyse(recipe)
    features = result.features
    assert main(shlex.split(command_line(command_words(recipe, features.table), False))[1:]) == 0
    assert json.loads(capsys.readouterr().out) == json.loads(json.dumps(summary(result)))

    save_result(tmp_path / "p.clusterstage", result)
    reopened = open_result(tmp_path / "p.clusterstage")
    assert np.array_equal(reopened.labels, result.labels) and reopened.notes == result.notes
    assigned = assign(reopened, PENGUINS)
    assert np.array_equal(assigned.labels[np.isin(assigned.rows, features.rows)], result.labels)

    scene = Scene(
        "",
        "",
        portable(recipe.source, features.table),
        recipe.preparation,
        (recipe.method,),
        View(),
        edits=recipe.edits,
    )
    save_lesson(tmp_path / "l.clusterlesson", Lesson("", (scene,)))
    assert np.array_equal(
        analyse(open_lesson(tmp_path / "l.clusterlesson").scenes[0].recipes[0]).labels, result.labels
    )

    export_script(result, tmp_path / "s.py")
    assert np.array_equal(runpy.run_path(str(tmp_path / "s.py"))["table"]["cluster"], result.labels + 1)


@pytest.mark.parametrize("suffix", ["csv", "parquet"])
def test_an_export_keeps_every_row_and_marks_those_moved_by_hand(suffix, tmp_path):
    export_table(analyse(RECIPES[3]), path := tmp_path / f"out.{suffix}")
    frame = getattr(pd, f"read_{suffix}")(path)
    assert len(frame) == len(FRAME) and frame.cluster[1:4].isna().all()
    assert frame.index[frame.cluster_by_hand == 1].tolist() == list(range(299, 310))
    assert frame.body_mass_g.equals(FRAME.body_mass_g)
    assert features_for(Recipe(File(path))).names == MEASURES


def test_outliers_are_far_rows_and_not_loose_clusters_or_rare_answers():
    random = np.random.default_rng(0)
    tight, loose = random.normal(0, 0.05, (900, 2)), random.normal(20, 2, (40, 2))
    assert np.flatnonzero(outliers(distances_for([*tight, *loose, [90, 0], [0, -70]]))[900:]).tolist() == [
        40,
        41,
    ]
    assert not outliers(distances_for(random.binomial(4, 0.3, (500, 3)))).any()


def test_a_date_that_stands_for_never_is_read():
    assert parse_days(["1970-01-02 12:00", "9999-12-31"]).tolist() == [1.5, 2_932_896]
