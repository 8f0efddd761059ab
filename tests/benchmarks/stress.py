"""The worst that damaged files cost, and what many runs leave behind."""

import gc
import resource
import tempfile
import time
from pathlib import Path

import psutil

from algorithms.analysis import METHODS
from algorithms.data.generators import Generated
from tests.benchmarks.timing import Figure
from tests.benchmarks.window import open_window
from tests.fuzzing import KINDS, opens

_CASES = 2_000


def fuzz():
    with tempfile.TemporaryDirectory() as folder:
        for kind in KINDS:
            times = []
            for seed in [*range(50), *range(_CASES)]:  # the first few pay for imports
                start = time.perf_counter()
                opens(kind, seed, Path(folder))
                times.append(time.perf_counter() - start)
            yield Figure(f"The slowest of {_CASES:,} damaged {kind}s", max(times[50:]), "s", 10)
    yield Figure(
        "Peak memory over all the damaged files",
        resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6,
        "GB",
        1,
    )


def many_runs():
    """Each run is on new data, so whatever is kept by mistake is large."""
    user = open_window()
    for count in range(1, 2001):
        user.open(Generated(points=5_000, seed=count))
        user.document.edit_method(METHODS[count % 3]())
        user.workspace.setCurrentIndex(count % user.workspace.count())
        user.run()
        if count % 500 == 0:
            gc.collect()
            yield Figure(
                f"Memory after {count:,} runs of 5,000 rows", psutil.Process().memory_info().rss / 1e6, "MB"
            )
    user.window.close()
