import os
import runpy
import shlex
from dataclasses import replace
from datetime import datetime

import numpy as np
import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from algorithms.analysis import Recipe, analyse, features_for, summary
from algorithms.core.files import replacing
from algorithms.core.text import InputError
from algorithms.data.generators import Generated
from algorithms.data.import_options import ImportOptions
from algorithms.data.preparation import Preparation
from algorithms.data.sources import Example, File, Pasted
from algorithms.io.arguments import Parser, add_recipe_arguments, result_from
from algorithms.io.export import workbook
from algorithms.io.export.command import command_line, command_words
from algorithms.io.export.script import export_script
from algorithms.io.export.table import export_table, write_table
from algorithms.methods.dbscan.method import DBSCAN
from algorithms.methods.fuzzy.method import Fuzzy
from algorithms.methods.hdbscan.method import HDBSCAN
from algorithms.methods.hierarchy.method import Hierarchical
from algorithms.methods.kmeans.method import KMeans
from algorithms.methods.kmedoids.method import KMedoids
from algorithms.methods.mixture.method import Mixture
from tests.helpers import CASES, cluster, rows_of, with_names

TEXT = "id,=note,x\n0001,=1+1,-1.50\n0002,@home,\n0003,-5,-1.25\n0004,国家 <b>&,8\n0005,+a,9e0\n0006,-,+10\n"


@pytest.fixture
def result():
    return analyse(Recipe(Pasted(TEXT), method=KMeans(2)))


def test_csv_keeps_every_row_and_cell_and_disarms_formulas(result, tmp_path):
    notes = export_table(result, tmp_path / "out.csv")
    header, *rows = rows_of(tmp_path / "out.csv")
    assert header == ["id", "'=note", "x", "cluster", "silhouette"]
    assert [row[:3] for row in rows] == [
        *(["0001", "'=1+1", "-1.50"], ["0002", "'@home", ""], ["0003", "-5", "-1.25"]),
        *(["0004", "国家 <b>&", "8"], ["0005", "'+a", "9e0"], ["0006", "-", "+10"]),
    ]
    assert rows.pop(1)[3:] == ["", ""]
    assert [int(row[3]) for row in rows] == (result.labels + 1).tolist()
    assert [float(row[4]) for row in rows] == result.silhouette.values.tolist()
    assert notes[0].endswith(": 4.")


def test_a_workbook_holds_text_as_text_and_the_other_sheets(result, tmp_path):
    export_table(with_names(result, {0: "=SUM(A1)"}), tmp_path / "out.xlsx")
    book = openpyxl.load_workbook(tmp_path / "out.xlsx")
    assert book.sheetnames == ["Table", "Clusters", "Scores", "Settings", "Columns"]
    assert [cell.value for cell in book["Table"][2]][:3] == ["0001", "=1+1", -1.5]
    assert book["Clusters"]["B2"].value == "=SUM(A1)"
    assert all(cell.data_type != "f" for sheet in book for row in sheet for cell in row)


def test_a_table_too_long_for_a_sheet_is_refused(result, tmp_path, monkeypatch):
    monkeypatch.setattr(workbook, "_MAX_ROWS", 5)
    with pytest.raises(InputError, match="save it as CSV"):
        export_table(result, tmp_path / "out.xlsx")
    assert not list(tmp_path.iterdir())


def test_an_export_reopens_with_the_same_result_and_new_column_names(tmp_path):
    first = with_names(analyse(Recipe(Example("four-groups"), method=KMeans(4))), {1: "north"})
    export_table(first, tmp_path / "one.csv")
    second = analyse(Recipe(File(tmp_path / "one.csv"), method=KMeans(4)))
    export_table(second, tmp_path / "two.csv")
    assert summary(second)["centres"] == summary(first)["centres"]
    assert rows_of(tmp_path / "two.csv")[0] == [
        "0",
        "1",
        "cluster",
        "silhouette",
        "cluster_name",
        "cluster_2",
        "silhouette_2",
    ]


def test_a_failed_write_leaves_the_old_file_whole(tmp_path):
    path = tmp_path / "out.csv"
    path.write_text("old")
    with pytest.raises(InputError, match="No space left"), replacing(path) as scratch:
        scratch.write_text("half")
        raise OSError(28, "No space left on device")
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("out.csv", "old")]


PENGUINS = ("bill_length_mm", "body_mass_g", "sex")
RECIPES = [
    Recipe(Example("penguins"), method=KMeans(4)),
    Recipe(
        Example("penguins"),
        Preparation(PENGUINS, scale="robust", missing="median", log=PENGUINS[1:2]),
        KMeans(5, "box", max_iter=2),
    ),
    Recipe(Example("iris"), method=KMeans(refine=True).starting_from([[5.0, 3, 1, -0.2], [-6.0, 3, 5, 2]])),
    Recipe(File(CASES / "skewed-spend.csv"), Preparation(no_log=("milk",))),
    Recipe(File(CASES / "rare-flags.csv")),
    Recipe(File(CASES / "real-99.csv"), Preparation(codes=(("price", 99),))),
    Recipe(Example("wine"), method=Hierarchical(4)),
    Recipe(Example("wine"), Preparation(scale="minmax"), Hierarchical(5, "average", "cosine")),
    Recipe(Example("four-groups"), method=Hierarchical(6, "centroid")),
    Recipe(Example("four-groups"), method=DBSCAN(1.1, 4, "manhattan")),
    Recipe(Example("penguins"), method=DBSCAN()),
    Recipe(Example("penguins"), Preparation(PENGUINS), KMedoids(4)),
    Recipe(
        Example("penguins"), Preparation(PENGUINS, ordered=(("sex", ("male", "female")),)), Hierarchical()
    ),
    Recipe(Example("penguins"), method=Mixture(4, covariance="diagonal")),
    Recipe(Example("iris"), method=Fuzzy(3, "random", fuzziness=1.5)),
    Recipe(Example("iris"), method=HDBSCAN(min_points=3)),
    Recipe(Example("wine"), method=KMedoids(3, "correlation")),
    Recipe(File(CASES / "distance-matrix.csv"), method=Hierarchical(2, "complete")),
]


@pytest.mark.parametrize("recipe", [*RECIPES, Recipe(Generated.of("moons"), method=DBSCAN(1e-6))])
def test_the_python_script_reproduces_the_clusters(recipe, tmp_path):
    result = analyse(recipe)
    result = with_names(result, {0: 'it\'s "x"\nimport os'}) if result.k else result
    export_script(result, tmp_path / "it's.py")
    table = runpy.run_path(str(tmp_path / "it's.py"))["table"]
    assert table["cluster"].tolist() == np.where(result.labels < 0, -1, result.labels + 1).tolist()


def repeat(recipe):
    words = shlex.split(command_line(command_words(recipe, recipe.source.load()), powershell=False))
    add_recipe_arguments(parser := Parser())
    return result_from(parser.parse_args(words[2:]))


@pytest.mark.parametrize("recipe", RECIPES)
def test_the_copied_command_repeats_the_analysis(recipe):
    assert summary(repeat(recipe)) | {"notes": []} == summary(analyse(recipe)) | {"notes": []}


def test_a_command_keeps_odd_names_as_text(tmp_path):
    path = tmp_path / "a $(b).csv"
    path.write_text("--k\t`x`; 'y'\tz\n1,5\t2\t1\n3\t4\t5\n9\t8\t0\n")
    recipe = Recipe(
        File(path, ImportOptions(separator="\t", decimal=",")), Preparation(("--k", "`x`; 'y'")), KMeans(2)
    )
    assert repeat(recipe).features.names == features_for(recipe).names
    assert (
        command_line(["run", "--column", "a’$b'", "1,2"], powershell=True) == "run --column 'a’’$b''' '1,2'"
    )
    with pytest.raises(InputError, match="save a project"):
        command_words(replace(recipe, source=Generated()), Generated().load())


@pytest.mark.parametrize("linkage", ["ward", "single", "complete", "average", "centroid"])
def test_the_script_reproduces_a_tree_with_ties(linkage, tmp_path):
    result = cluster(np.random.default_rng(0).integers(6, size=(60, 2)), Hierarchical(5, linkage))
    export_script(result, tmp_path / "s.py")
    found = runpy.run_path(str(tmp_path / "s.py"))
    assert found["table"]["cluster"].tolist() == (result.labels + 1).tolist()
    assert found["tree"][:, 2] == pytest.approx(result.steps[-1].tree.heights)


def test_what_a_kill_left_is_cleared_by_a_later_write(tmp_path):
    old, busy = (tmp_path / f".clusterstage-{digit * 12}.csv" for digit in "12")
    for path in (old, busy):
        path.touch()
    os.utime(old, (0, 0))
    with replacing(tmp_path / "out.csv"):
        assert (old.exists(), busy.exists()) == (False, True)


STYLES = ["{}", "{} €", "${}", "{}%", "{}*"]


@settings(max_examples=120)
@given(
    thousandths=st.lists(st.integers(1001, 5 * 10**6) | st.integers(100, 999).map(lambda n: n * 1000), min_size=6, max_size=12, unique=True),
    decimal=st.sampled_from(".,"),
    digits=st.sampled_from([0, 1, 3]),
    grouped=st.booleans(),
    style=st.sampled_from(STYLES),
    suffix=st.sampled_from(["csv", "tsv", "xlsx"]),
)  # fmt: skip
def test_whatever_is_written_reopens_as_the_same_numbers(
    thousandths, decimal, digits, grouped, style, suffix, tmp_path
):
    cells = [f"{n / 1000:{',' * grouped}.{digits}f}".removesuffix(".000") for n in thousandths]
    marks = str.maketrans(".,", ",.") if decimal == "," else {}
    text = "name;a\n" + "".join(
        f"r{i};{style.format(cell.translate(marks))}\n" for i, cell in enumerate(cells)
    )
    table = Pasted(text, ImportOptions(separator=";", decimal=decimal, missing_code="?")).load()
    write_table(path := tmp_path / f"out.{suffix}", list(table.columns), [])
    reopened = File(path, ImportOptions(missing_code="?")).load()
    np.testing.assert_allclose(reopened["a"].numbers, table["a"].numbers, rtol=1e-14)


def test_the_export_of_decimal_commas_has_one_mark(tmp_path):
    result = analyse(Recipe(File(CASES / "comma-decimals.csv")))
    export_table(result, tmp_path / "out.csv")
    assert rows_of(tmp_path / "out.csv")[1][:2] == ["3.908", "3.8"]
    assert summary(analyse(Recipe(File(tmp_path / "out.csv"))))["centres"] == summary(result)["centres"]


def test_a_workbook_keeps_dates_truths_shares_money_and_long_ids(tmp_path):
    text = "day;local;either;on;share;cost;id\n2024-01-31;31/01/2024;01/02/2024;TRUE;12.5%;$1,200.50;-1234567890123456789\n"
    text += "2024-02-01 10:30:00;01/02/2024;02/03/2024;FALSE;7%;-$3.25;-1234567890123456788\n"
    write_table(tmp_path / "t.xlsx", list(Pasted(text).load().columns), [])
    first, second = openpyxl.load_workbook(tmp_path / "t.xlsx")["Table"][2:3]
    assert [cell.value for cell in first] == [
        *[datetime(2024, 1, 31)] * 2,
        "01/02/2024",
        True,
        0.125,
        1200.5,
        "-1234567890123456789",
    ]
    assert [cell.value for cell in second][:2] == [datetime(2024, 2, 1, 10, 30), datetime(2024, 2, 1)]
    assert "%" in first[4].number_format and "$" in first[5].number_format


def test_a_command_keeps_an_order_of_odd_categories(tmp_path):
    order = ("<18", "18<=x", "a\\b", ">65")
    (path := tmp_path / "ages.csv").write_text(
        "x,a=b\n" + "".join(f"{i * 1.5},{order[i % 4]}\n" for i in range(12))
    )
    recipe = Recipe(File(path), Preparation(("x", "a=b"), ordered=(("a=b", order),)), KMedoids(2))
    assert repeat(recipe).recipe.preparation.ordered == (("a=b", order),)
