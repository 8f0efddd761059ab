import gc
import os
import sys

from PySide6.QtCore import QEvent, QObject
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from algorithms.data.generators import Generated
from algorithms.data.sources import Drawn
from algorithms.methods.dbscan.method import DBSCAN
from algorithms.methods.kmeans.method import KMeans
from gui.canvas.cards import Sizes
from gui.commands.recovery import Recovery
from gui.state.run import Run
from tests.gui.driver import LEFT, PLAIN
from tests.gui.monkey import Monkey


def test_a_monkey_breaks_nothing(user, tmp_path, monkeypatch):
    monkey = Monkey(user, int(os.environ.get("MONKEY_SEED", "0")), tmp_path, monkeypatch)
    for _ in range(int(os.environ.get("MONKEY_ACTIONS", "400"))):
        monkey.act()
    user.window.sidebar.run.click()  # the fixture then closes the window in mid-run


def test_nothing_piles_up_over_many_runs(user):
    def live():
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect()
        return len(user.window.findChildren(QObject)), sum(type(each) is Run for each in gc.get_objects())

    user.open(Generated(points=30))
    counts = []
    for seed in range(500):
        user.document.edit_method(KMeans(3, "random", seed), run_to=0)
        user.document.undo_stack.record(user.document.snapshot)
        user.settle()
        if seed in (299, 499):
            counts.append(live())
    assert counts[1] == counts[0]


def test_an_unexpected_error_is_shown_logged_and_survived(user, monkeypatch, caplog):
    result = user.run()
    monkeypatch.setattr(KMeans, "steps", lambda *_: 1 / 0)
    user.run()
    assert "your work is still open" in user.message and "ZeroDivisionError" in caplog.text
    user.press(user.window.banner.remedy)
    assert "Traceback" in QApplication.clipboard().text()
    assert user.document.result is result
    user.errors.clear()


def test_an_error_while_painting_does_not_crash(user, monkeypatch):
    caught = []
    monkeypatch.setattr(sys, "excepthook", lambda _kind, error, _trace: caught.append(error))
    monkeypatch.setattr(Sizes, "paint_content", lambda *_: {}["key"])
    user.canvas.grab()
    monkeypatch.undo()
    assert isinstance(caught[0], KeyError)


def test_work_left_by_a_kill_is_offered_and_a_proper_close_leaves_none(user, tmp_path):
    drawing, folder = Drawn(((1.0, 2.0), (3.0, 4.0))), tmp_path / "recovery"
    killed = Recovery(user.window, folder)
    user.open(drawing)
    killed.keep()
    user.settle()
    alongside = Recovery(user.window, folder)
    assert not user.message  # the first still runs
    killed._locks.pop(killed._name).unlock()
    user.open(Generated())
    user.window.project.unsaved.clear()
    restarted = Recovery(user.window, folder)
    user.press(user.window.banner.remedy)
    assert user.document.recipe.source == drawing and user.window.project.at_risk
    for recovery in (killed, alongside, restarted):
        recovery.finish()
    assert not list(folder.iterdir())


def test_a_closed_dialog_starts_no_more_work(user):
    user.do("check")
    user.dialog.reject()
    user.type(user.field("k"), "5")
    worker = user.document.jobs.worker()
    worker.retire()
    worker.start(int, print)
    assert not worker.busy


def test_other_data_in_mid_sweep_and_another_method_in_mid_drag(user):
    user.open(Generated(points=12))
    user.run()
    user.open(Generated())
    user.click(user.window.sidebar.parameters.pages[KMeans].help)
    user.until(lambda: user.window.choose_k.trials)
    user.do("undo")
    assert user.window.choose_k.trials == []
    user.do("tab0")
    user.do("arithmetic")
    chart = user.canvas.chart
    user.playback.seek(user.playback.last)
    middle = chart.home.mean(axis=0)
    end = user.spot(chart, middle * 1.2)
    QTest.mousePress(user.canvas.viewport(), LEFT, PLAIN, user.spot(chart, middle))
    user.move(chart, middle * 1.2)
    user.document.edit_method(DBSCAN())
    user.settle()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QTest.mouseRelease(user.canvas.viewport(), LEFT, PLAIN, end)
    assert user.canvas.chart is not chart


def test_a_drag_that_outlasts_its_data_selects_nothing(user):
    user.run()
    blades = user.tab(user.window.silhouette).board.blades
    user.open(Generated(seed=2))
    blades.click(blades.viewport().point((0.3, -60)))
    assert user.document.selection is None
