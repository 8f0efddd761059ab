"""Ten times the rows or columns, from the file to the result. The silhouette is quadratic, and left out."""

import tempfile
import tracemalloc
from pathlib import Path

import pandas as pd

from algorithms.analysis import Recipe, features_for, result_of
from algorithms.data.sources import File
from tests.benchmarks.engines import blobs
from tests.benchmarks.jobs import JOBS
from tests.benchmarks.timing import Figure, best_of

_STEPS = {"rows": ((20_000, 4), (200_000, 4)), "columns": ((2_000, 20), (2_000, 200))}
_QUADRATIC = {("average", "rows"), ("mixture", "columns")}


def _cost(path, method):
    def work():
        recipe = Recipe(File(path), method=method)
        return result_of(recipe, features_for(recipe))

    seconds = best_of(work)[0]
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak


def growth():
    for side, shapes in _STEPS.items():
        with tempfile.TemporaryDirectory() as folder:
            paths = Path(folder) / "small.csv", Path(folder) / "large.csv"
            for path, shape in zip(paths, shapes, strict=True):
                pd.DataFrame(blobs(*shape, 6)[0].round(4)).add_prefix("m").to_csv(path, index=False)
            for job in JOBS:
                if job.command == "run" and job.method and job.options.startswith("--algorithm"):
                    if (job.name, side) in _QUADRATIC:
                        continue
                    small, large = (_cost(path, job.method(6)) for path in paths)
                    work = f"Ten times the {side}, {job.name} ({large[0]:.2f} s)"
                    yield Figure(f"{work}: time", large[0] / small[0], "×", 12)
                    yield Figure(f"{work}: memory", large[1] / small[1], "×", 12)
