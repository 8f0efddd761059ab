"""Whole jobs, from the file to the answer, on tables that are drawn afresh.

GRID_SEED repeats a run. GRID_JOBS and GRID_SHAPES, with commas between, choose cells; otherwise each job gets two shapes.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from algorithms.data.sources import Example
from algorithms.methods.kmeans.method import KMeans
from gui.widgets import files
from tests.benchmarks.jobs import JOBS, READ, SCORE
from tests.benchmarks.tables import SHAPES, draw
from tests.benchmarks.timing import Figure, Ratio
from tests.benchmarks.window import open_window
from tests.gui.driver import spin
from tests.helpers import ROOT

os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # the peers have their bytecode too
_PATIENCE = 45  # seconds; a run that takes longer counts as that


def timed(*words, **environment):
    start = time.perf_counter()
    try:
        done = subprocess.run(
            [sys.executable, *map(str, words)],
            cwd=ROOT,
            capture_output=True,
            text=True,
            timeout=_PATIENCE,
            env=os.environ | environment,
        )
        assert not done.returncode, done.stderr
    except subprocess.TimeoutExpired:
        return _PATIENCE
    return time.perf_counter() - start


def by_command(job, table, out):
    words = ["main.py", job.command, table.path, *job.options.format(k=table.k).split()]
    if job.command == "assign":
        project = out.with_suffix(".clusterstage")
        return timed("main.py", "run", *words[2:], "--out", project) + timed(
            *words[:2], project, table.path, "--out", out
        )
    return timed(*words, *(("--out", out) if job.out else ()))


def by_window(user, job, table, out):
    """The window is open already."""
    files.choose_to_open, files.choose_to_save, files.ask_to_save = (
        (lambda *_: table.path),
        (lambda *_: out),
        (lambda *_: False),
    )
    user.workspace.setCurrentIndex(0)
    user.open(Example("iris"))
    user.document.run_recipe(user.document.recipe.with_method(KMeans()))  # not the last job's method
    user.settle()
    start = time.perf_counter()
    user.window.opening.open(table.path)
    user.settle()
    if job.method:
        user.document.run_recipe(user.document.recipe.with_method(job.method(table.k)))
        user.settle()
    job.click(user, table.k)
    spin()
    user.until(lambda: user.document.jobs.idle or time.perf_counter() > start + _PATIENCE)
    user.document.jobs.cancel()
    assert not user.errors, user.errors
    return time.perf_counter() - start


def _chosen(name, otherwise):
    return os.environ[name].split(",") if os.environ.get(name) else otherwise


def grid():
    seed = int(os.environ.get("GRID_SEED", time.time_ns() % 10**6))
    print(f"GRID_SEED={seed}")
    random, user = np.random.default_rng(seed), open_window()
    found = {"command": [], "window": []}
    for job in JOBS:
        shapes = _chosen(
            "GRID_SHAPES",
            random.choice([each for each in SHAPES if each != job.refuses], 2, replace=False).tolist(),
        )
        for shape in shapes if job.name in _chosen("GRID_JOBS", [job.name]) else ():
            own = np.random.default_rng([seed, *f"{job.name}{shape}".encode()])
            with tempfile.TemporaryDirectory() as folder:
                table, out = draw(shape, Path(folder), own, job.most_rows), Path(folder) / f"out.{job.out}"
                theirs = timed("-c", READ + job.script + SCORE + job.then, table.path, table.k, out)
                times = {"command": by_command(job, table, out)} if job.command else {}
                for way, ours in (times | {"window": by_window(user, job, table, out)}).items():
                    found[way].append(Ratio(f"{job.name}, {way}: {table}", "a script", ours, theirs, 1))
                    print(found[way][-1], file=sys.stderr)
    user.window.close()
    yield from sorted(found["command"] + found["window"], key=lambda each: each.speed)
    for way, ratios in found.items():
        ours, theirs = np.exp(np.log([(each.ours, each.theirs) for each in ratios] or [(1, 1)]).mean(axis=0))
        yield Ratio(f"The whole job by {way}, geometric mean of {len(ratios)}", "a script", ours, theirs, 3)


def first_run():
    penguins = ROOT / "resources" / "examples" / "penguins.csv"
    for job in (job for job in JOBS if job.options.startswith("--algorithm")):
        words = ["main.py", "run", penguins, *job.options.format(k=3).split()]
        ours = min(timed(*words) for _ in range(3))
        if job.name == "kmeans":
            theirs = min(timed("-c", READ + job.script + SCORE, penguins, 3, "") for _ in range(3))
            yield Ratio("`run` on the penguins", "a script", ours, theirs, 2)
        with tempfile.TemporaryDirectory() as empty:
            yield Figure(
                f"Nothing compiled, over compiled ({ours:.2f} s): {job.name}",
                timed(*words, NUMBA_CACHE_DIR=empty) / ours,
                "×",
                2,
            )
