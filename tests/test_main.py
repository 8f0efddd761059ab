import html
import json
import os
import re
import subprocess
import sys

import pandas as pd
import pytest
from pptx import Presentation

from main import main
from tests import spaces
from tests.helpers import ROOT, rows_of
from tests.spaces import table_for

GROUPS = str(ROOT / "resources" / "examples" / "four-groups.csv")
PROJECT = str(ROOT / "tests" / "fixtures" / "version-1.clusterstage")
KEYS = "rows rows_used algorithm metric columns scale k sizes noise centres sse silhouette silhouette_exact calinski_harabasz davies_bouldin"


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def command(*arguments):
        status, (out, error) = main(arguments), capsys.readouterr()
        assert (status, bool(error)) == ((0, False) if out else (2, True))
        assert error.count("\n") <= 1
        return json.loads(out) if out else error

    return command


def test_run_prints_the_same_bytes_and_never_imports_qt():
    code = f"import main, sys; main.main(['run', {GROUPS!r}, '-k', '4']); assert 'PySide6' not in sys.modules"
    first, second = (
        subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, check=True)
        for _ in range(2)
    )
    assert first.stdout == second.stdout
    assert not first.stderr
    assert list(json.loads(first.stdout)) == [*KEYS.split(), "notes"]


@pytest.mark.parametrize(
    ("arguments", "key"),
    [
        (["--algorithm", "dbscan", "--eps", "auto"], "eps"),
        (["--algorithm", "hierarchical"], "last_merges"),
        (["-k", "auto"], "structure"),
    ],
)
def test_each_method_adds_its_own_figure(command, arguments, key):
    assert set(command("run", GROUPS, *arguments)) == {*KEYS.split(), key, "notes"}


def test_given_centres_classes_and_output(command, tmp_path):
    (tmp_path / "in.csv").write_text("x,kind\n0,a\n2,a\n,b\n3,\n10,b\n")
    (tmp_path / "start.csv").write_text("x\n0\n2\n")
    answer = command("run", "in.csv", "--centres", "start.csv", "--classes", "kind", "--out", "out.csv")
    assert (answer["rows"], answer["rows_used"], answer["sizes"], answer["adjusted_rand"]) == (
        5,
        4,
        [3, 1],
        1,
    )
    assert [row[2] for row in rows_of(tmp_path / "out.csv")] == ["cluster", "1", "1", "", "1", "2"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["absent.csv"], "cannot be read"),
        (["words.csv"], "no numeric column"),
        ([GROUPS, "-k", "81"], "only 80 rows"),
        ([GROUPS, "-k", "0"], "-k must be a whole number"),
        ([GROUPS, "-k", "many"], "-k must be a whole number"),
        ([GROUPS, "--tol", "nan"], "--tol must be a number"),
        ([GROUPS, "--column", "z"], "no column named “z”"),
        ([GROUPS, "--scale", "big"], "invalid choice"),
        ([GROUPS, "--eps", "1"], "does not apply"),
        ([GROUPS, "--centres", "words.csv"], "lack the columns"),
        ([GROUPS, "--out", "nowhere/out.csv"], "cannot be written"),
        (["words.csv", "--out", "./words.csv"], "is an input"),
        ([PROJECT, "-k", "4"], "brings its own settings"),
    ],
)
def test_a_problem_is_one_sentence_and_status_2(command, tmp_path, arguments, cause):
    (tmp_path / "words.csv").write_text("a,b\nx,y\nz,w\n")
    assert cause in command("run", *arguments)


def test_a_project_runs_and_assigns(command, tmp_path):
    assert command("run", PROJECT)["sizes"] == [3, 2]
    (tmp_path / "new.csv").write_text("y,x\n1,0.5\n-999,2\n9,9.5\n")
    assert command("assign", PROJECT, "new.csv", "--out", "out.csv")["sizes"] == [1, 1]
    assert [row[2:] for row in rows_of(tmp_path / "out.csv")] == [
        ["cluster", "cluster_name"],
        ["2", "near"],
        ["", ""],
        ["1", "far"],
    ]


def test_a_run_is_saved_as_a_project(command):
    answer = command("run", GROUPS, "--algorithm", "kmedoids", "-k", "4", "--out", "p.clusterstage")
    assert command("run", "p.clusterstage") == answer
    assert command("assign", "p.clusterstage", GROUPS)["sizes"] == answer["sizes"]


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("a,b\nx,p\nx,p\ny,q\ny,q\ny,p\n", [], ("kmedoids", "gower")),
        ("a,b\nx,p\nx,p\ny,q\ny,q\ny,p\n", ["--algorithm", "kmeans"], ("kmeans", "euclidean")),
        ("a,b\n1.5,S\n2,L\n7,M\n9,L\n", ["--column", "a", "--column", "b", "--order", "b=S<M<L"], ("kmedoids", "gower")),
        (table_for("precomputed"), [], ("kmedoids", "precomputed")),
        (table_for("great-circle"), ["--algorithm", "hierarchical"], ("hierarchical", "great-circle")),
        (table_for("great-circle"), ["--algorithm", "hierarchical", "--metric", "euclidean"], ("hierarchical", "euclidean")),
    ],
    ids=range(6),
)  # fmt: skip
def test_the_table_brings_its_distance(command, tmp_path, text, options, expected):
    (tmp_path / "in.csv").write_text(text)
    answer = command("run", "in.csv", "-k", "2", *options)
    assert (answer["algorithm"], answer["metric"]) == expected


@pytest.mark.parametrize(
    ("options", "keys"),
    [
        ("mixture -k 4 --covariance tied --init random", {"log_likelihood", "bic"}),
        ("mixture -k auto --k-max 5", {"log_likelihood", "bic", "structure"}),
        ("fuzzy -k 4 --fuzziness 1.5", {"objective"}),
        ("hdbscan -k 4 --min-size 6 --min-points 3", {"min_size", "min_points"}),
        ("hdbscan -k auto", {"min_size", "min_points"}),
        ("hierarchical -k 4 --linkage single --min-size 8", {"last_merges"}),
        ("spectral -k 4 --neighbours 8", {"eigenvalues"}),
        ("bisecting -k 4", set()),
    ],
)
def test_each_method_finds_the_four_groups_with_its_own_flags(command, options, keys):
    answer = command("run", GROUPS, "--algorithm", *options.split())
    assert (answer["k"], set(answer) - {*KEYS.split(), "notes"}) == (4, keys)


@pytest.mark.parametrize("suffix", ["html", "pdf", "pptx"])
def test_a_report_leads_with_the_finding_and_keeps_text_as_text(suffix, tmp_path):
    name, path = "<script>x</script> & {{7*7}}", tmp_path / f"report.{suffix}"
    table = spaces.table_for("euclidean").replace("name,a,", f"secret,{name},")
    (tmp_path / "t.csv").write_text(table)
    words = [sys.executable, ROOT / "main.py", "report", tmp_path / "t.csv", "--out", path]
    answer = json.loads(subprocess.run(words, capture_output=True, check=True).stdout)
    assert answer["finding"].startswith("3 groups with clear gaps") and len(set(answer["names"])) == 3
    if suffix == "html":
        page = path.read_text("utf-8")
        assert "<script>" not in page and html.escape(name) in page and "secret" not in page
        assert page.index(answer["finding"]) < page.index("Typical rows") < page.index("Caveats")
    elif suffix == "pptx":
        slides = Presentation(path).slides
        said = [shape.text for slide in slides for shape in slide.shapes if shape.has_text_frame]
        assert said[0] == answer["finding"] and len(slides) == 6
        assert any(name in each for each in said) and not any("secret" in each for each in said)
    else:
        assert len(re.findall(rb"/Type /Page\b", path.read_bytes())) >= 4


def test_a_first_run_on_a_small_table_needs_neither_numba_nor_pandas(tmp_path):
    code = "import sys, main; main.main(sys.argv[1:]); assert not {'numba', 'pandas', 'scipy'} & set(sys.modules)"
    words = ["run", ROOT / "resources" / "examples" / "iris.csv", "--algorithm=hierarchical", "--scale=none"]
    empty = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, "-c", code, *words], cwd=ROOT, env=empty, capture_output=True, check=True
    )
    assert sorted(json.loads(done.stdout)["sizes"]) == [36, 50, 64]


@pytest.mark.parametrize(("name", "options"), [("shops.dta", []), ("shops.csv", ["--per", "shop"])])
def test_a_job_that_needs_pandas_still_gets_it(tmp_path, name, options):
    table = pd.DataFrame({"shop": list("aabbccdd"), "sales": [1.0, 2, 2, 3, 50, 51, 52, 53]})
    table.to_stata(tmp_path / "shops.dta", write_index=False)
    table.to_csv(tmp_path / "shops.csv", index=False)
    words = ["run", tmp_path / name, "-k", "2", *options]
    done = subprocess.run([sys.executable, ROOT / "main.py", *words], capture_output=True, check=True)
    assert json.loads(done.stdout)["sizes"] == [2 if options else 4] * 2


def test_blas_has_no_threads_to_compete_with_ours():
    code = "import main, scipy.linalg, threadpoolctl as t; print(*{p['num_threads'] for p in t.threadpool_info()})"
    plain = {name: value for name, value in os.environ.items() if not name.endswith("NUM_THREADS")}
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, env=plain, capture_output=True, check=True)
    assert set(done.stdout.split()) <= {b"1"}
