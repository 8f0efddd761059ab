import numpy as np
import pytest

from algorithms.data.codes import doubtful_codes, mark_missing_codes
from algorithms.data.preparation import Preparation
from algorithms.data.prepare import prepare
from algorithms.data.sources import File
from algorithms.data.table import Column, Table
from tests.helpers import CASES, shared

N = 300
COLUMNS = {
    "income": lambda r: r.lognormal(10.5, 0.5, N).round(),
    "age": lambda r: r.integers(18, 80, N),
    "height": lambda r: r.normal(170, 9, N).round(1),
    "answer": lambda r: r.integers(1, 6, N),
    "flag": lambda r: r.integers(2, size=N),
    "schooling": lambda r: r.integers(0, 19, N),
    "rain": lambda r: r.exponential(4, N).round(2),
    "temperature": lambda r: r.normal(8, 8, N).round(1),
    "mild temperature": lambda r: r.normal(11, 5, N).round().clip(0),
    "sentiment": lambda r: r.integers(0, 2, N),
    "goal difference": lambda r: r.poisson(1.5, N),
    "children": lambda r: r.poisson(1.2, N).clip(0, 5),
    "return": lambda r: r.normal(0, 0.03, N).round(4),
    "score": lambda r: r.normal(80, 12, N).round().clip(0, 99),
    "lunch": lambda r: r.uniform(8, 20, N).round(2),
    "shelf": lambda r: r.choice([9, 19, 29, 49, 79], N),
    "price": lambda r: r.uniform(20, 90, N).round(2),
    "claims": lambda r: r.lognormal(2, 1, N).round(1).clip(0, 150),
    "balance": lambda r: r.normal(1000, 2000, N).round(),
}


def table_with(extra, *names, seed=0):
    random = np.random.default_rng(seed)
    columns = [Column(name, "number", np.r_[extra, COLUMNS[name](random)].astype(float)) for name in names]
    return Table("t", tuple(mark_missing_codes(columns)))


@pytest.mark.parametrize(
    ("name", "extra"),
    [
        *(("income", [code] * 9) for code in (-999, -99, -9, -1, 9999999)),
        *(("age", [code] * 5) for code in (-1, -9, 999)),
        *(("answer", [code] * 7) for code in (99, 88, -1, -9)),
        ("income", [-999]),
        ("answer", [99]),
        ("answer", [97, 98, 98, 99, 99, 99]),
        ("flag", [99, 99]),
        ("flag", [-9, -9]),
        ("schooling", [99] * 4),
        ("height", [999.9] * 3),
        ("height", [-999, -999, 9999, 9999]),
        ("rain", [-1] * 12),
        ("temperature", [-99.9] * 3),
        ("temperature", [-9999]),
        ("price", [999999] * 2),
    ],
)
def test_a_code_is_missing(name, extra):
    for seed in range(5):
        column = table_with(extra, name, seed=seed)[name]
        assert np.flatnonzero(column.is_missing()).tolist() == list(range(len(extra)))


@pytest.mark.parametrize(
    ("name", "extra", "asked"),
    [
        ("lunch", [99] * 4, True),
        ("lunch", [99.99] * 4, True),
        ("lunch", [-20] * 4, True),
        ("price", [999] * 4, True),
        ("shelf", [999] * 4, True),
        ("claims", [999] * 2, True),
        ("age", [99] * 6, True),
        ("answer", [9] * 6, True),
        ("return", [-1] * 3, True),
        ("balance", [-999] * 12, True),
        ("score", [99] * 30, False),
        ("sentiment", [-1] * 100, False),
        ("goal difference", [-1] * 40, False),
        ("mild temperature", [-1] * 2, False),
        ("answer", [-5, -4, -3, -2, -1] * 20, False),
        ("children", [9], False),
    ],
)
def test_a_real_value_is_kept_and_a_doubtful_one_is_asked_about(name, extra, asked):
    for seed in range(5):
        table = table_with(extra, name, seed=seed)
        assert table[name].missing == 0
        assert doubtful_codes(table) == ({name: extra[0]} if asked else {})


def test_columns_that_agree_settle_a_doubt():
    assert [c.code for c in table_with([9] * 6, "answer", "flag").columns] == [9, 9]
    assert [c.code for c in table_with([-200] * 6, "income", "temperature").columns] == [-200, -200]


def test_a_code_in_one_column_leaves_the_same_number_real_in_another():
    assert [c.code for c in table_with([99] * 4, "answer", "lunch", "price").columns] == [99, None, None]
    table = table_with([-1] * 4, "age", "goal difference", "sentiment", "mild temperature")
    assert [c.code for c in table.columns] == [-1, None, None, None]


def test_chance_finds_no_code_in_a_wide_table():
    values = np.random.default_rng(0).normal(12, 4, (2000, 60)).round()
    columns = mark_missing_codes([Column(str(i), "number", each) for i, each in enumerate(values)])
    assert not any(column.missing for column in columns)


@pytest.mark.parametrize(
    ("name", "rows", "doubts"), [("real-99", 300, {"price": 99}), ("code-among-incomes", 285, {})]
)
def test_the_hard_cases(name, rows, doubts):
    table = File(CASES / f"{name}.csv").load()
    assert (len(prepare(table, Preparation())), doubtful_codes(table)) == (rows, doubts)


def test_the_air_quality_sensors():
    table = File(shared("real/AirQualityUCI.csv")).load()
    assert [column.code for column in table.columns if column.kind == "number"] == [-200] * 13
