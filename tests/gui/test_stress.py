import gc
import os
import sys

from PySide6.QtCore import QEvent, QObject
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from algorithms.data.generators import Generated
from algorithms.data.overview import glances
from algorithms.methods.dbscan.method import DBSCAN
from algorithms.methods.kmeans.method import KMeans
from gui.canvas.cards import Sizes
from gui.dialogs import data_check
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
        user.document.undo_stack.record()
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


def test_a_closed_dialog_starts_no_more_work(user, monkeypatch):
    user.do("check")
    dialog, looks = user.dialog, []
    monkeypatch.setattr(data_check, "glances", lambda table: looks.append(table) or glances(table))
    user.document.edit_method(KMeans(5))
    user.settle()
    assert len(looks) == 1
    dialog.reject()
    user.document.edit_method(KMeans(6))  # before the dialog is deleted
    user.settle()
    assert len(looks) == 1


def test_other_data_in_mid_sweep_and_another_method_in_mid_drag(user):
    user.open(Generated(points=12))
    user.run()
    user.open(Generated())
    user.click(user.window.sidebar.parameters.pages[KMeans].help)
    user.until(lambda: user.workspace.choose_k.trials)
    user.do("undo")
    assert user.workspace.choose_k.trials == []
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
    blades = user.tab(user.workspace.silhouette).board.blades
    user.open(Generated(seed=2))
    blades.click(blades.viewport().point((0.3, -60)))
    assert user.document.selection is None
