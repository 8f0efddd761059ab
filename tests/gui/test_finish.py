"""Small things that made people hesitate."""

import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from sklearn.datasets import load_iris
from sklearn.feature_selection import f_classif

from algorithms.analysis import score
from algorithms.data.sources import Drawn, Example, File
from algorithms.insight.assignment import assign
from algorithms.insight.profiles import profile
from algorithms.io.report import compose
from algorithms.io.saving.lesson import shipped_lessons
from algorithms.io.sharing import for_handing_on
from algorithms.io.sheets import columns_sheet
from algorithms.methods.hierarchy.method import Hierarchical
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
    user.do("tab1")
    user.do("find")
    assert user.workspace.currentIndex() == 0
    user.click(user.window.lesson_bar.switch)
    assert user.workspace.tabBar().isEnabled()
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
    view = PresenterView(user.window, user.workspace, lesson, print, bool)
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


def test_a_cancelled_scene_leaves_the_lesson_where_it_was(user):
    lesson = user.window.lesson
    user.window.lessons.start(shipped_lessons()[1])
    user.settle()
    lesson.go(1)
    user.document.jobs.cancel()
    user.settle()
    assert lesson.index == 0 and lesson.on_show.scene is lesson.scene


def test_a_report_on_a_tree_gives_no_row_away(user):
    user.open(Example("iris"))
    user.method(Hierarchical)
    report = compose(for_handing_on(score(user.run())))
    assert [row[0] for row in report.centres[0]][4:6] == ["Silhouette", report.result.features.names[0]]


def test_cancel_keeps_a_typed_matrix(user, monkeypatch):
    user.open(Drawn(((0, 0), (1, 1), (2, 0))))
    user.do("type")
    dialog = user.dialog
    dialog._write([["A"], ["B", "2"], ["C", "3", "4"]], True)
    monkeypatch.setattr(files, "ask_to_save", lambda *_: None)
    dialog.accept()
    assert dialog.isVisible() and dialog.cells.item(2, 2).text() == "4"
    monkeypatch.setattr(files, "ask_to_save", lambda *_: False)
    dialog.accept()
    user.settle()
    assert user.document.data.features.matrix[1, 2] == 4


def test_a_worked_example_becomes_a_scene_with_all_its_steps(user):
    user.open(Drawn(((0, 0), (1, 1), (5, 0), (6, 1))), k=2)
    user.run()
    user.playback.seek(user.playback.last)
    user.do("add_scene")
    assert user.window.lesson.on_show.first_step == 0 and not user.document.work.at_risk
    assert user.window.lesson.unsaved
    user.window.lesson.remove()


def test_the_ranked_columns_are_exported(user, tmp_path, monkeypatch):
    user.open(Example("iris"), k=3)
    result = user.run()
    monkeypatch.setattr(files, "choose_to_save", lambda *_: tmp_path / "c.csv")
    user.do("columns")
    saved = pd.read_csv(tmp_path / "c.csv", index_col=0)
    np.testing.assert_allclose(saved.loc[result.features.names].to_numpy()[:, 1:], result.centres.T)


def test_a_customer_who_spent_nothing_joins_those_who_spent_least(user, tmp_path):
    random = np.random.default_rng(0)
    spend = np.exp(random.normal(np.repeat([3, 7], 100), 0.5)).round(2)
    table = pd.DataFrame({"spend": spend, "age": random.normal(40, 5, 200).round(1)})
    table.to_csv(then := tmp_path / "then.csv", index=False)
    table.assign(spend=[0, -5, *spend[2:]]).to_csv(now := tmp_path / "now.csv", index=False)
    user.open(File(then), k=2)
    user.document.edit_preparation(log=("spend",), weights=(("spend", 5),))
    user.settle()
    result = user.run()
    assigned = assign(result, File(now))
    assert assigned.labels.tolist() == result.labels.tolist() and "“spend” (2 rows)" in assigned.notes[-1]


def test_shares_and_typical_rows_are_not_misled_by_gaps(user, tmp_path):
    random, groups = np.random.default_rng(0), np.arange(200) % 2
    table = pd.DataFrame({name: np.where(groups, "this", "that") for name in ("channel", "plan")})
    table["score"] = (groups * 5 + random.normal(size=200)).round(2)
    table.loc[:19, "channel"], table.loc[20:39, "score"] = None, None
    table.to_csv(path := tmp_path / "t.csv", index=False)
    user.open(File(path), k=2)
    user.document.edit_preparation(columns=("channel", "plan", "score"))
    user.settle()
    profiles = profile(user.run())
    assert all((each.shares.max(axis=1) == 1).all() for each in profiles.make_ups)
    assert np.concatenate(profiles.typical).min() >= 40
    score_at = [axis.name for axis in profiles.axes].index("score")
    assert profiles.overall_medians[score_at] == pytest.approx(table["score"].median())


@pytest.mark.parametrize("same_people", [True, False])
def test_drift_tells_who_moved_only_if_the_names_are_the_same_people(user, tmp_path, same_people):
    random, ids = np.random.default_rng(0), [f"C{n:04}" for n in range(200)]
    values = random.normal(np.repeat([[0, 0], [9, 9]], 100, axis=0))
    moved = np.vstack([values[:188], values[:12]]) if same_people else random.permutation(values)
    for name, each in ("then", values), ("now", moved):
        table = pd.DataFrame(each.round(2), pd.Index(ids, name="customer"), ["a", "b"])
        table.to_csv(tmp_path / f"{name}.csv")
    user.open(File(tmp_path / "then.csv"), k=2)
    result = user.run()
    expected = ((result.labels[-1], result.labels[0], 12),) if same_people else ()
    assert assign(result, File(tmp_path / "now.csv")).drift.moves == expected
