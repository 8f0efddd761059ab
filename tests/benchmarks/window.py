"""The real window: its frames, its launch, its longest stalls and its memory."""

import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from itertools import cycle
from pathlib import Path

import numpy as np
import pandas as pd
import psutil
from PySide6.QtCore import QPointF, QSettings, QStandardPaths, Qt, QThread, QTimer
from PySide6.QtWidgets import QApplication
from threadpoolctl import threadpool_limits

from algorithms.analysis import METHODS
from algorithms.clustering.edits import Edit
from algorithms.data.generators import Generated
from algorithms.methods.bisecting.method import Bisecting
from algorithms.methods.dbscan.method import DBSCAN
from algorithms.methods.fuzzy.method import Fuzzy
from algorithms.methods.hdbscan.method import HDBSCAN
from algorithms.methods.hierarchy.method import Hierarchical
from algorithms.methods.kmeans.lloyd import lloyd
from algorithms.methods.kmeans.method import KMeans
from algorithms.methods.kmedoids.method import KMedoids
from algorithms.methods.mixture.method import Mixture
from gui import theme
from gui.app import configure
from gui.export import film
from gui.widgets import files
from gui.window import Window
from tests.benchmarks.timing import Figure, Ratio, best_of
from tests.gui.driver import Driver, spin
from tests.helpers import ROOT

MILLION = Generated(points=1_000_000, centres=8)


def open_window():
    threadpool_limits(1, "blas")  # as main.py does; the peers' own processes keep every thread
    if not QApplication.instance():
        QStandardPaths.setTestModeEnabled(True)
        QSettings.setDefaultFormat(QSettings.Format.IniFormat)
        configure(QApplication([]))
    window = Window()
    window.resize(1280, 800)
    window.show()
    spin(100)
    return Driver(window)


def per_frame(change, count=24):
    """The median time to make a change and repaint whatever it touched."""
    times = []
    for _ in range(count):
        start = time.perf_counter()
        change()
        QApplication.processEvents()
        QApplication.processEvents()
        times.append(time.perf_counter() - start)
    return float(np.median(times))


def plain_frame(result):
    import pyqtgraph as pg

    plot, points = pg.PlotWidget(), result.features.points
    plot.resize(1280, 800)
    plot.show()
    items = [pg.ScatterPlotItem(size=5, pen=None, brush=theme.cluster_colour(i)) for i in range(result.k)]
    for item in items:
        plot.addItem(item)
    turns = cycle(range(result.k))

    def recolour():
        labels = (result.labels + next(turns)) % result.k
        for cluster, item in enumerate(items):
            item.setData(pos=points[labels == cluster])

    seconds = per_frame(recolour, 3 if len(points) > 100_000 else 24)
    plot.close()
    return seconds


def frames():
    user = open_window()
    for rows in (500, 10_000, 1_000_000):
        user.open(Generated(points=rows, centres=8), k=8)
        user.document.edit_method(KMeans(8, "random"))
        user.workspace.animation.change_display(lines=rows < 1_000_000)
        result = user.run()
        theirs, pane, playback = plain_frame(result), user.canvas.panes[0], user.playback
        steps, shares, signs = (
            cycle(range(9, playback.last)),
            cycle(np.linspace(9.05, 12, 60)),
            cycle((1, -1)),
        )
        gestures = {"scrub": lambda: playback.seek(next(shares))}
        if rows == 1_000_000:
            centre = pane.viewport().point(result.steps[-1].centres[0])
            gestures |= {
                "step": lambda: playback.seek(next(steps)),
                "pan": lambda: pane.view.translateBy((0.1 * next(signs), 0)),
                "zoom": lambda: pane.view.scaleBy([1.1 ** next(signs)] * 2),
                "drag a centre": lambda: pane.drag(centre + QPointF(30 * next(signs), 0), False),
            }
        for name, gesture in gestures.items():
            if name == "drag a centre":
                playback.seek(playback.last)
                assert pane.grab(centre, Qt.KeyboardModifier.NoModifier)
            ours = per_frame(gesture)
            yield Ratio(
                f"A frame, {rows:,} points: {name}",
                "ScatterPlotItem",
                ours,
                theirs,
                150 if rows == 1_000_000 else 1,
            )
            if rows < 1_000_000:
                yield Figure(f"A frame, {rows:,} points, all overlays", ours * 1e3, "ms", 16.7)
    user.window.close()


_BARE = "import PySide6.QtCore, pyqtgraph as pg, os; app = pg.mkQApp(); w = pg.plot([1, 2]); w.resize(1440, 880); app.processEvents(); w.grab(); os._exit(0)"
_OURS = """
import os, main, gui.window as w
from PySide6.QtCore import QTimer
show = w.Window.show
def shown(window):
    show(window)
    QTimer.singleShot(0, lambda: (window.grab(), {then}))
    window.document.result_changed.connect(lambda: window.document.result and os._exit(0))
w.Window.show = shown
main.main([])
"""


def launch():
    with tempfile.TemporaryDirectory() as folder:

        def run(code, **more):
            env = os.environ | {"XDG_CONFIG_HOME": folder, "XDG_DATA_HOME": folder} | more
            subprocess.run([sys.executable, "-c", code], cwd=ROOT, env=env, check=True)

        usable, result = _OURS.format(then="os._exit(0)"), _OURS.format(then="window.sidebar.run.click()")
        yield Ratio(
            "Launch to a usable window",
            "bare pyqtgraph",
            best_of(lambda: run(usable))[0],
            best_of(lambda: run(_BARE))[0],
            0.5,
        )
        for name, code in (("a usable window", usable), ("the first result", result)):
            start = time.perf_counter()
            run(code, NUMBA_CACHE_DIR=folder)
            yield Figure(f"First launch, nothing compiled, to {name}", time.perf_counter() - start, "s")


class Watch:
    """The longest gap in the event loop, and the most memory, while something happens."""

    def __init__(self, user):
        self._user, self._process, self.peak = user, psutil.Process(), 0
        self._timer = QTimer(user.window, interval=2, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    def _tick(self):
        now = time.perf_counter()
        self._longest, self._last = max(self._longest, now - self._last), now
        self.peak = max(self.peak, self._process.memory_info().rss)

    def stall(self, name, action):
        self._longest, self._last = 0.0, time.perf_counter()
        self._timer.start()
        action()
        self._user.settle()
        spin(300)
        self._timer.stop()
        assert not self._user.errors, self._user.errors
        return Figure(f"Longest stall: {name}", self._longest * 1e3, "ms", 100)


def _run(user, method):
    user.document.edit_method(method)
    user.document.start()


def _cancel_time(user, action):
    """From Cancel until the worker's thread has ended, at the worst of a few moments."""
    worst = 0.0
    for delay in (60, 250, 600):
        action()
        spin(delay)
        start = time.perf_counter()
        user.document.jobs.cancel()
        user.until(lambda: not any(thread.isRunning() for thread in user.window.findChildren(QThread)))
        worst = max(worst, time.perf_counter() - start)
    return worst * 1e3


def _warm(user):
    user.open(Generated(points=6000))
    for method in (Hierarchical(3, "single"), *(kind() for kind in METHODS)):
        _run(user, method)
        user.settle()


def stalls():
    user = open_window()
    window, watch = user.window, Watch(user)
    _warm(user)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "million.csv"
        pd.DataFrame({column.name: column.numbers for column in MILLION.load().columns[:2]}).to_csv(
            path, index=False
        )
        yield watch.stall("loading", lambda: window.opening.open(path))
        methods = {
            "Ward": Hierarchical(8),
            "single linkage": Hierarchical(8, "single"),
            "DBSCAN": DBSCAN(),
            "k-medoids": KMedoids(8),
            "mixture": Mixture(8),
            "fuzzy c-means": Fuzzy(8),
            "HDBSCAN": HDBSCAN(),
            "bisecting": Bisecting(8),
            "k-means": KMeans(8),
        }
        for name, method in methods.items():
            yield Figure(f"Cancel: {name}", _cancel_time(user, lambda: _run(user, method)), "ms", 250)
            yield watch.stall(f"{name} and its silhouette", lambda: _run(user, method))
        yield Figure("Peak memory, 1,000,000 × 2, each method in turn", watch.peak / 1e9, "GB", 2)
        for index in range(1, window.workspace.count()):
            yield watch.stall(
                f"the {window.workspace.tabText(index)} tab", lambda: window.workspace.setCurrentIndex(index)
            )
        window.workspace.setCurrentWidget(window.workspace.explore)
        for name in ("embedding", "heat", "lines"):
            yield watch.stall(f"exploring: {name}", window.workspace.explore.views.buttons[name].click)
        yield watch.stall("splitting a cluster", partial(window.workspace.bench.edit, Edit("split", 1)))
        yield watch.stall("Find the clusters", window.workspace.find_clusters)
        _run(user, KMeans(8))
        user.tab(window.workspace.table)
        yield watch.stall(
            "sorting the table",
            lambda: window.workspace.table.table.horizontalHeader().setSortIndicator(
                2, Qt.SortOrder.AscendingOrder
            ),
        )
        yield watch.stall("selecting every row", window.workspace.table.table.selectAll)
        user.document.select(None)
        window.workspace.choose_k.high.setValue(4)
        yield watch.stall("a sweep", window.workspace.help_choose_k)
        for name, command in (
            ("p.clusterstage", window.project.save),
            ("t.csv", window.exporting.table),
            ("t.xlsx", window.exporting.table),
            ("s.py", window.exporting.script),
            ("r.html", window.exporting.report),
            ("p.png", lambda: (window.exporting.picture(user.canvas), user.dialog.accept())),
            ("v.mp4", partial(window.filming.export, "mp4", film.Format(fps=2), "")),
            ("storyboard.pdf", partial(window.filming.export, "storyboard", film.Format(), "")),
        ):
            files.choose_to_save = lambda *_: Path(folder) / name
            yield watch.stall(f"saving {name}", command)
        yield Figure(
            "Cancel: the exact silhouette",
            _cancel_time(user, lambda: user.document.compute_silhouette(exact=True)),
            "ms",
            250,
        )
        yield Figure("Cancel: loading", _cancel_time(user, lambda: window.opening.open(path)), "ms", 250)
    files.ask_to_save = lambda *_: False
    window.close()


def ten_million():
    user = open_window()
    watch, seconds = Watch(user), {}
    start = None
    for rows in (1_000_000, 10_000_000):
        user.open(Generated(points=rows, centres=8, spread=4))
        columns = user.document.data.features.columns
        start = columns.T[:8].copy() if start is None else start  # another start is another amount of work
        taken, steps = best_of(lambda: list(lloyd(columns, start, 40)))
        seconds[rows] = taken / steps[-1].iteration
    ratio = seconds[10_000_000] / seconds[1_000_000]
    yield Figure("Time per iteration, 10,000,000 rows over 1,000,000", ratio, "×", 12)
    yield watch.stall("k-means playing, 10,000,000 × 2", lambda: _run(user, KMeans(8)))
    yield Figure("Peak memory, k-means, 10,000,000 × 2", watch.peak / 1e9, "GB", 3)
    user.window.close()
