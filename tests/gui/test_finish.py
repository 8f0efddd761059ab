"""Small things that made people hesitate."""

import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from sklearn.datasets import load_iris
from sklearn.feature_selection import f_classif

from algorithms.data.sources import Example, File
from algorithms.io.sheets import columns_sheet
from gui.canvas.scale_bar import bar_length
from gui.lecture.presenter_view import PresenterView
from gui.widgets import files
from tests.gui.driver import spin


def test_a_project_keeps_the_verdict(user, tmp_path, monkeypatch):
    user.open(Example("iris"))
    user.workspace.find_clusters()
    user.settle()
    verdict, path = user.workspace.found.verdict, tmp_path / "p.clusterstage"
    said = verdict.headline.text(), verdict.reason.text(), verdict.structure.text()
    monkeypatch.setattr(files, "choose_to_save", lambda *_: path)
    user.do("save")
    user.open(Example("wine"))
    assert verdict.headline.text() != said[0]
    user.window.opening.open(path)
    user.settle()
    assert (verdict.headline.text(), verdict.reason.text(), verdict.structure.text()) == said
    user.document.edit_method(user.document.recipe.method.with_k(7), -1)
    user.settle()
    assert verdict.headline.text() != said[0]


def test_the_columns_are_ranked_as_by_the_analysis_of_variance(user):
    user.open(Example("iris"), k=3)
    result = user.run()
    ratios = f_classif(load_iris().data, result.labels)[0] * 2 / 147
    sheet = columns_sheet(result)
    assert sheet.columns[0].tolist() == [result.features.names[j] for j in np.argsort(-ratios)]
    np.testing.assert_allclose(sheet.columns[1], np.sort(ratios / (1 + ratios))[::-1], atol=2e-3)
    assert user.tab(user.workspace.metrics).columns.model().rowCount() == 4


@pytest.mark.parametrize(("south", "north", "has_bar"), [(59, 61, True), (-10, 70, False)])
def test_a_map_has_a_scale_bar_only_where_one_is_true(user, tmp_path, south, north, has_bar):
    places = {"latitude": np.linspace(south, north, 30), "longitude": np.tile([10.5, 11.25, 12.1], 10)}
    pd.DataFrame(places).to_csv(path := tmp_path / "places.csv", index=False)
    user.open(File(path))
    pane = user.canvas.panes[0]
    length = bar_length(*pane.projection.axes[::-1], view := pane.viewport())
    assert bool(length) == has_bar
    if length:
        first, last = view.pixels(pane.xy.T[[0, -1]])
        assert abs(first[1] - last[1]) / length[1] * length[0] == pytest.approx(2 * 111.2, rel=0.01)


def test_a_scene_of_words_shows_no_settings(user):
    user.window.lesson.add_words()
    user.settle()
    assert not user.window.sidebar.data.isVisible() and not user.window.status.summary.isVisible()
    user.click(user.window.lesson_bar.switch)
    assert user.window.sidebar.data.isVisible() and user.window.status.summary.isVisible()
    user.window.lesson.remove()


def test_the_presenter_sees_the_next_scene(user):
    lesson = user.window.lesson
    for name in ("iris", "wine"):
        user.open(Example(name))
        user.run()
        lesson.add_scene()
        user.settle()
    lesson.go(0, at_end=True)
    user.settle()
    view = PresenterView(user.window, user.workspace, lesson, print)
    view.show()
    user.until(lambda: view.canvas.isVisible() and view.canvas.panes)
    assert len(view.canvas.panes[0].features) == 178
    view.close()
    lesson.mark_saved(lesson.lesson, None)


def test_enter_goes_to_the_next_row_of_a_typed_example(user):
    user.do("type")
    cells = user.dialog.cells
    for key in ("A", Qt.Key.Key_Tab, "1", Qt.Key.Key_Tab, "2", Qt.Key.Key_Return):
        QTest.keyClick(cells.focusWidget() or QApplication.focusWidget(), key)
        spin()
    assert cells.isVisible() and (cells.currentRow(), cells.currentColumn()) == (1, 0)
    assert [cells.item(0, column).text() for column in range(3)] == ["A", "1", "2"]
    user.dialog.reject()
