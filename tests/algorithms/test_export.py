import runpy
import shlex
from dataclasses import replace

import numpy as np
import openpyxl
import pytest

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
from algorithms.io.export.table import export_table
from algorithms.methods.dbscan.method import DBSCAN
from algorithms.methods.hierarchy.method import Hierarchical
from algorithms.methods.kmeans.method import KMeans
from tests.helpers import cluster, rows_of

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
    export_table(result.renamed(0, "=SUM(A1)"), tmp_path / "out.xlsx")
    book = openpyxl.load_workbook(tmp_path / "out.xlsx")
    assert book.sheetnames == ["Table", "Clusters", "Scores", "Settings"]
    assert [cell.value for cell in book["Table"][2]][:3] == ["0001", "=1+1", -1.5]
    assert book["Clusters"]["B2"].value == "=SUM(A1)"
    assert all(cell.data_type != "f" for sheet in book for row in sheet for cell in row)


def test_a_table_too_long_for_a_sheet_is_refused(result, tmp_path, monkeypatch):
    monkeypatch.setattr(workbook, "_MAX_ROWS", 5)
    with pytest.raises(InputError, match="save it as CSV"):
        export_table(result, tmp_path / "out.xlsx")
    assert not list(tmp_path.iterdir())


def test_an_export_reopens_with_the_same_result_and_new_column_names(tmp_path):
    first = analyse(Recipe(Example("four-groups"), method=KMeans(4))).renamed(1, "north")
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
    Recipe(Example("wine"), method=Hierarchical(4)),
    Recipe(Example("wine"), Preparation(scale="minmax"), Hierarchical(5, "average", "cosine")),
    Recipe(Example("four-groups"), method=Hierarchical(6, "centroid")),
    Recipe(Example("four-groups"), method=DBSCAN(1.1, 4, "manhattan")),
    Recipe(Example("penguins"), method=DBSCAN()),
]


@pytest.mark.parametrize("recipe", [*RECIPES, Recipe(Generated.of("moons"), method=DBSCAN(1e-6))])
def test_the_python_script_reproduces_the_clusters(recipe, tmp_path):
    result = analyse(recipe)
    result = result.renamed(0, 'it\'s "x"\nimport os') if result.k else result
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
