"""Matrices of distances and similarities, as people type and save them, and the tables that look like one."""

import numpy as np
import pandas as pd
import pytest
from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import pdist, squareform

from algorithms.analysis import Recipe, analyse
from algorithms.core.text import InputError
from algorithms.data.import_options import ImportOptions
from algorithms.data.preparation import Preparation
from algorithms.data.prepare import prepare
from algorithms.data.sources import File, Pasted
from algorithms.methods.hierarchy.method import Hierarchical
from algorithms.methods.kmedoids.method import KMedoids
from tests.helpers import CASES, cluster_file

PAIRS = [2.5, 6, 10, 5, 9, 4]
NAMES = ["Ayr", "Bath", "Cork", "Deal"]
NAMED = {
    "square": ",Ayr,Bath,Cork,Deal\nAyr,0,2.5,6,10\nBath,2.5,0,5,9\nCork,6,5,0,4\nDeal,10,9,4,0",
    "corner": "km,Ayr,Bath,Cork,Deal\nAyr,0,2.5,6,10\nBath,2.5,0,5,9\nCork,6,5,0,4\nDeal,10,9,4,0",
    "short header": "Ayr Bath Cork Deal\nAyr 0 2.5 6 10\nBath 2.5 0 5 9\nCork 6 5 0 4\nDeal 10 9 4 0",
    "header only": "Ayr,Bath,Cork,Deal\n0,2.5,6,10\n2.5,0,5,9\n6,5,0,4\n10,9,4,0",
    "row names only": "Ayr,0,2.5,6,10\nBath,2.5,0,5,9\nCork,6,5,0,4\nDeal,10,9,4,0",
    "lower": ",Ayr,Bath,Cork,Deal\nAyr,0,,,\nBath,2.5,0,,\nCork,6,5,0,\nDeal,10,9,4,0",
    "lower, ragged": ",Ayr,Bath,Cork,Deal\nAyr,0\nBath,2.5,0\nCork,6,5,0\nDeal,10,9,4,0",
    "lower, no diagonal": ",Ayr,Bath,Cork,Deal\nAyr\nBath,2.5\nCork,6,5\nDeal,10,9,4",
    "lower, zeros above": ",Ayr,Bath,Cork,Deal\nAyr,0,0,0,0\nBath,2.5,0,0,0\nCork,6,5,0,0\nDeal,10,9,4,0",
    "upper": ",Ayr,Bath,Cork,Deal\nAyr,0,2.5,6,10\nBath,,0,5,9\nCork,,,0,4\nDeal,,,,0",
    "upper, no diagonal": ",Ayr,Bath,Cork,Deal\nAyr,,2.5,6,10\nBath,,,5,9\nCork,,,,4\nDeal,,,,",
    "dashes": ",Ayr,Bath,Cork,Deal\nAyr,-,2.5,6,10\nBath,2.5,-,5,9\nCork,6,5,-,4\nDeal,10,9,4,-",
    "crosses": ",Ayr,Bath,Cork,Deal\nAyr,x,2.5,6,10\nBath,2.5,x,5,9\nCork,6,5,x,4\nDeal,10,9,4,x",
    "decimal commas": ";Ayr;Bath;Cork;Deal\nAyr;0;2,5;6;10\nBath;2,5;0;5;9\nCork;6;5;0;4\nDeal;10;9;4;0",
    "title": "Road distances\n\n\tAyr\tBath\tCork\tDeal\nAyr\t0\nBath\t2.5\t0\nCork\t6\t5\t0\nDeal\t10\t9\t4\t0",
    "footnote": ",Ayr,Bath,Cork,Deal\nAyr,0,2.5,6,10\nBath,2.5,0,5,9\nCork,6,5,0,4\nDeal,10,9,4,0\n\nSource: an atlas",
    "printed by R": "      Ayr Bath Cork\nBath  2.5          \nCork  6.0  5.0     \nDeal 10.0  9.0  4.0",
    "PHYLIP": "4\nAyr 0 2.5 6 10\nBath 2.5 0 5 9\nCork 6 5 0 4\nDeal 10 9 4 0",
    "both ways differ": ",Ayr,Bath,Cork,Deal\nAyr,0,2.4,6,10.5\nBath,2.6,0,5,9\nCork,6,5,0,4\nDeal,9.5,9,4,0",
    "columns in another order": ",Deal,Ayr,Cork,Bath\nAyr,10,0,6,2.5\nBath,9,2.5,5,0\nCork,4,6,0,5\nDeal,0,10,4,9",
    "short headings": ",A,B,C,D\nAyr,0\nBath,2.5,0\nCork,6,5,0\nDeal,10,9,4,0",
    "similarities": ",Ayr,Bath,Cork,Deal\nAyr,100,97.5,94,90\nBath,97.5,100,95,91\nCork,94,95,100,96\nDeal,90,91,96,100",
}
UNNAMED = {
    "square": "0,2.5,6,10\n2.5,0,5,9\n6,5,0,4\n10,9,4,0",
    "lower": "0\n2.5 0\n6 5 0\n10 9 4 0",
    "lower, no diagonal": "2.5\n6,5\n10,9,4",
    "numbered": ",1,2,3,4\n1,0,2.5,6,10\n2,2.5,0,5,9\n3,6,5,0,4\n4,10,9,4,0",
    "numbered, no diagonal": ",1,2,3,4\n1,,2.5,6,10\n2,2.5,,5,9\n3,6,5,,4\n4,10,9,4,",
    "R's numbers": '"","V1","V2","V3","V4"\n"1",0,2.5,6,10\n"2",2.5,0,5,9\n"3",6,5,0,4\n"4",10,9,4,0',
}


def read(text, **options):
    return prepare(Pasted(text, ImportOptions(**options)).load(), Preparation())


@pytest.mark.parametrize("form", NAMED)
def test_each_way_to_write_a_matrix_gives_the_same_distances(form):
    features = read(NAMED[form])
    assert features.matrix == pytest.approx(squareform(PAIRS))
    assert [features.row_name(row) for row in range(4)] == NAMES


@pytest.mark.parametrize("form", UNNAMED)
def test_without_names_the_items_are_numbered(form):
    features = read(UNNAMED[form])
    assert (features.matrix.tolist(), features.row_name(3)) == (squareform(PAIRS).tolist(), "4")


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_correlations_that_pandas_saved(suffix, tmp_path):
    frame = pd.DataFrame(np.random.default_rng(0).normal(size=(30, 5)), columns=[*NAMES, "Ely"])
    getattr(frame.corr(), f"to_{suffix.replace('xlsx', 'excel')}")(path := tmp_path / f"r.{suffix}")
    features = prepare(File(path).load(), Preparation())
    assert features.matrix == pytest.approx(squareform(pdist(frame.T, "correlation")))
    assert features.row_name(4) == "Ely"


@pytest.mark.parametrize("name", ["single", "complete", "average", "ward"])
def test_the_tree_has_scipys_heights(name):
    given = pd.read_csv(CASES / "distance-matrix.csv", index_col=0).to_numpy(float)
    result = cluster_file(CASES / "distance-matrix.csv", Hierarchical(2, name))
    assert result.steps[-1].tree.heights == pytest.approx(linkage(squareform(given), name)[:, 2])


@pytest.mark.parametrize("count", [12, 400])
def test_classical_scaling_gives_back_a_flat_map(count):
    points = np.random.default_rng(0).normal(size=(count, 2)) * [3, 1]
    features = read(pd.DataFrame(squareform(pdist(points))).to_csv())
    assert pdist(features.points[:, :2]) == pytest.approx(pdist(points), abs=1e-6)


def test_unticking_a_column_leaves_its_item_out():
    result = analyse(Recipe(Pasted(NAMED["square"]), Preparation(("Ayr", "Cork", "Deal")), KMedoids(1)))
    assert (result.features.row_name(result.clustering.exemplars[0]), result.fit()) == ("Cork", ["cost 10"])


@pytest.mark.parametrize(
    "text",
    [
        "name,a,b,c\nAl,1,5,2\nBo,4,1,7\nCy,3,9,1",  # square, with ones down the diagonal
        "name,a,b,c\nAl,0,5,2\nBo,4,0,7\nCy,3,9,0",
        "a,b,c,d\n1,0,0,0\n0,1,0,0\n0,0,1,0\n0,0,0,1",  # one mark in each row
        "a,b,c,d\n1,0,0,0\n1,1,0,0\n1,1,1,0\n1,1,1,1",  # a Guttman scale
        "cohort,m0,m1,m2,m3\nJan,100,80,70,65\nFeb,100,82,71,\nMar,100,79,,\nApr,100,,,",  # retention
        "year,d1,d2,d3,d4\n2020,5,,,\n2021,6,9,,\n2022,4,8,12,\n2023,7,9,11,15",  # claims that develop
        ",cat,dog,fox\ncat,50,3,2\ndog,9,41,1\nfox,0,4,38",  # a confusion matrix
        "from,Ayr,Bath,Cork\nAyr,0,120,7\nBath,31,0,55\nCork,64,12,0",  # moves between towns
    ],
)
def test_a_table_that_is_only_square_stays_a_table(text):
    assert not Pasted(text).load().is_matrix


def test_a_header_row_reads_a_matrix_as_a_table():
    features = read(NAMED["corner"], header_row=1)
    assert (features.matrix, features.names) == (None, NAMES)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (NAMED["lower"].replace("6,5", "6,"), "between “Bath” and “Cork”"),
        (NAMED["square"].replace("Deal,10", "Deal,100"), "“Ayr”.*“Deal”"),
    ],
)
def test_a_slip_in_a_matrix_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)
