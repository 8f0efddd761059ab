import numpy as np
import pytest

from algorithms.data.preparation import Preparation
from algorithms.data.prepare import prepare
from algorithms.data.roles import reasons_to_skip
from algorithms.data.sources import Example, File
from algorithms.data.table import Column, Table
from tests.helpers import CASES, shared

N = 240
ID, DATE, CODE = "ID or row number", "date or time", "category code"


def table(**columns):
    return Table("t", tuple(Column(name, "number", np.array(v, float)) for name, v in columns.items()))


def verdicts(name, make):
    """The column's reasons as the first, a middle and the last column, over several samples."""
    found = set()
    for seed in range(4):
        random = np.random.default_rng(seed)
        values = make(random)
        for position in range(3):
            columns = list(zip("ab", random.normal(size=(2, len(values))), strict=True))
            columns.insert(position, (name, values))
            reasons = reasons_to_skip(table(**dict(columns)))
            assert set(reasons) <= {name}
            found.add(reasons.get(name))
    return found


def calendar(days, form="%Y%m%d"):
    return [int((np.datetime64("2021-01-01") + day).item().strftime(form)) for day in days]


def counters(lengths):
    return np.concatenate([np.arange(1, length + 1) for length in lengths])


MEASUREMENTS = {
    "red_channel": lambda r: r.integers(256, size=3000),
    "blood_type_count": lambda r: r.integers(5, size=N),
    "target": lambda r: r.choice([5000, 10000, 20000], N),
    "sales target": lambda r: r.integers(20, 60, N),
    "age group": lambda r: r.integers(1, 7, N),
    "musical key": lambda r: r.integers(12, size=N),
    "years": lambda r: r.integers(40, size=N),
    "response time": lambda r: r.integers(20_000, 60_000, N),
    "cpu_time_ns": lambda r: r.lognormal(23, 0.6, N).round(),
    "lipid": lambda r: r.permutation(900)[:30],
    "order": lambda r: r.lognormal(11, 1, 40).round(),
    "class size": lambda r: r.integers(18, 30, N),
    "salary_year": lambda r: r.integers(1900, 2100, N),
    "income": lambda r: r.integers(44_000, 46_000, N),
    "age": lambda r: np.arange(90),
    "price rank": lambda r: r.permutation(N) + 1,
    "total cases": lambda r: r.integers(1, 5, N).cumsum(),
    "children": lambda r: np.sort(r.integers(4, size=N)),
}
UNNAMED = {
    "sorted incomes": (None, lambda r: np.sort(r.lognormal(10.5, 0.5, N).round())),
    "sorted populations": (None, lambda r: np.sort(r.lognormal(14, 1.5, N).round())[::-1]),
    "sorted prices": (None, lambda r: np.sort(r.integers(100, 20_000, N))),
    "sorted heights": (None, lambda r: np.sort(r.normal(170, 9, N).round())),
    "incomes near 45,000": (None, lambda r: r.normal(45_000, 600, N).round()),
    "sorted incomes near 45,000": (None, lambda r: np.sort(r.normal(45_000, 1500, N).round())),
    "round salaries": (None, lambda r: r.integers(440, 460, N) * 100),
    "a cumulative count": (None, lambda r: r.poisson(20, N).cumsum()),
    "an epidemic": (None, lambda r: (1 + r.poisson(np.geomspace(1, 300, N))).cumsum()),
    "a growing population": (None, lambda r: (1.15e9 * 1.007 ** np.arange(35)).round()),
    "a billion and a little": (None, lambda r: 1e9 + r.integers(1000, size=N)),
    "amounts near 20 million": (None, lambda r: r.normal(20_200_000, 50_000, N).round()),
    "packs of 2 kg": (None, lambda r: r.normal(2000, 6, N).round()),
    "answers": (None, lambda r: r.integers(1, 6, 20)),
    "consecutive ages": (None, lambda r: np.arange(18, 66)),
    "ages for each country": (None, lambda r: np.tile(np.arange(18, 66), 3)),
    "doses": (None, lambda r: np.arange(40) * 5),
    "a counter for each group": (ID, lambda r: counters(r.integers(30, 90, 3))),
    "a counter with deleted rows": (ID, lambda r: counters([90, 70, 80])[r.random(N) > 0.08]),
    "visits of each patient": (ID, lambda r: counters(r.integers(1, 6, 60))),
    "a countdown": (ID, lambda r: np.arange(N, 0, -1)),
    "small gaps": (ID, lambda r: r.integers(1, 5, N).cumsum()),
    "wide gaps": (ID, lambda r: 10_000 + r.integers(1, 90, N).cumsum()),
    "a sample of the rows": (ID, lambda r: np.sort(r.permutation(2000)[:N])),
    "blocks of IDs": (ID, lambda r: np.r_[1001:1050, 2001:2070, 9001:9030]),
    "IDs sorted by something else": (ID, lambda r: 5000 + r.permutation(400)[:N]),
    "yyyymmdd": (DATE, lambda r: calendar(r.integers(900, size=N))),
    "yyyymm": (DATE, lambda r: calendar(r.integers(900, size=N), "%Y%m")),
    "days in turn": (DATE, lambda r: 45_000 + np.arange(N) // 3),
    "weeks": (DATE, lambda r: 44_000 + 7 * r.permutation(N)),
    "days at random": (DATE, lambda r: r.integers(44_000, 45_500, N)),
    "days with times": (DATE, lambda r: r.uniform(45_000, 45_300, N)),
    "Unix seconds": (DATE, lambda r: r.integers(1.6e9, 1.7e9, N)),
    "Unix milliseconds": (DATE, lambda r: 1.7e12 + r.exponential(5e4, N).cumsum().round()),
    "Unix hours": (DATE, lambda r: 1.7e9 + 3600 * np.arange(12)),
    "years": (DATE, lambda r: r.integers(1990, 2024, N)),
}


@pytest.mark.parametrize("name", MEASUREMENTS)
def test_a_measurement_is_not_unticked_for_its_name(name):
    assert verdicts(name, MEASUREMENTS[name]) == {None}


@pytest.mark.parametrize("kind", UNNAMED)
def test_values_decide_where_the_name_says_nothing(kind):
    reason, make = UNNAMED[kind]
    assert verdicts("foo", make) == {reason}


@pytest.mark.parametrize(
    ("name", "make", "reason"),
    [
        ("Channel", lambda r: r.integers(1, 3, N), CODE),
        ("target", lambda r: r.integers(3, size=N), CODE),
        ("label2", lambda r: r.integers(1, 101, 1000), CODE),
        ("Class", lambda r: r.choice([2, 4], N), CODE),
        ("Churn", lambda r: r.integers(2, size=N), CODE),
        ("subject", lambda r: np.repeat(np.arange(1, 31), 4), ID),
        ("customer_key", lambda r: r.permutation(90_000)[:N], ID),
        ("store_id", lambda r: r.integers(5, size=N), ID),
        ("year of birth", lambda r: r.normal(1980, 12, N).round(), DATE),
        ("hire_date", lambda r: r.normal(40_000, 1500, N).round(), DATE),
    ],
)
def test_a_name_supports_what_the_values_allow(name, make, reason):
    assert verdicts(name, make) == {reason}


def test_a_grid_is_no_counter_but_the_trials_of_subjects_are():
    slow, fast = np.indices((15, 20)).reshape(2, -1)
    height = np.random.default_rng(0).normal(size=300)
    assert reasons_to_skip(table(across=fast, down=slow, h=height)) == {}
    assert reasons_to_skip(table(subject=slow, trial=fast, h=height)) == {"subject": ID, "trial": ID}


def test_the_running_total_of_another_column_is_no_id():
    daily = np.random.default_rng(0).integers(1, 5, N)
    assert reasons_to_skip(table(new=daily, so_far=daily.cumsum())) == {}


def test_worded_answers_are_values_unless_they_are_the_outcome():
    random = np.random.default_rng(0)
    measured = table(a=random.normal(size=N), b=random.normal(size=N)).columns
    levels = ((0, "no"), (1, "yes"))
    worded = (
        Column(name, "number", random.integers(2, size=N) * 1.0, levels=levels)
        for name in ("smokes", "churn")
    )
    assert reasons_to_skip(Table("t", (*measured, *worded))) == {"churn": CODE}


def with_gaps(count, *gaps):
    values = np.random.default_rng(0).normal(size=(count, 1000))
    for column, rows in zip(values, gaps, strict=False):
        column[rows] = np.nan
    return table(**{f"c{i}": column for i, column in enumerate(values)})


def scattered(count, share):
    return np.random.default_rng(1).random((count, 1000)) < share


@pytest.mark.parametrize(
    ("count", "gaps", "dropped"),
    [
        (3, [np.s_[:300]], [0]),
        (3, [np.s_[:150]], []),
        (2, [np.s_[:450]], []),
        (40, [np.s_[:80]], []),
        (40, [np.s_[:200]], [0]),
        (8, [np.s_[:400]] * 2, [0, 1]),
        (8, [np.s_[:300]] * 6, []),
        (8, [np.s_[:400], np.s_[:30], np.s_[990:]], [0]),
        (20, scattered(5, 0.15), [0, 1, 2, 3, 4]),
        (10, scattered(10, 0.2), []),
        (50, [np.s_[: 300 - 10 * year] for year in range(30)], []),
    ],
)
def test_a_column_is_weighed_against_the_rows_it_costs(count, gaps, dropped):
    assert list(reasons_to_skip(with_gaps(count, *gaps))) == [f"c{i}" for i in dropped]


def test_the_reason_names_the_cost_and_filled_gaps_cost_nothing():
    gappy = with_gaps(5, np.s_[:400], np.s_[380:410])
    assert reasons_to_skip(gappy) == {"c0": "its gaps would cost 380 rows"}
    assert reasons_to_skip(gappy, fills_gaps=True) == {}


@pytest.mark.parametrize(
    ("name", "columns"),
    [
        ("telling-names", ["red_channel", "cpu_time_ns", "price is key"]),
        ("restarting-counter", ["length", "mass"]),
        ("one-gappy-column", ["visits", "basket"]),
    ],
)
def test_the_hard_cases(name, columns):
    read = File(CASES / f"{name}.csv").load()
    features = prepare(read, Preparation())
    assert (features.names, len(features)) == (columns, len(read))


@pytest.mark.parametrize(
    ("name", "columns", "rows"),
    [
        ("real/world_bank_life_expectancy.csv", 59, 191),
        ("real/AirQualityUCI.csv", 12, 6941),
        ("real/Mall_Customers.csv", 3, 200),
        ("real/seeds_dataset.txt", 7, 210),
        ("benchmarks/a3.csv", 2, 7500),
        ("suite/sipu-compound.csv.gz", 2, 399),
    ],
)
def test_public_tables(name, columns, rows):
    assert prepare(File(shared(name)).load(), Preparation()).columns.shape == (columns, rows)


def test_the_penguins_lose_their_year():
    assert reasons_to_skip(Example("penguins").load())["year"] == DATE
