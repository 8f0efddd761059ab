"""Every method and distance in the real window; categories, matrices and places."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from algorithms.analysis import METHODS, analyse
from algorithms.data.sources import Example, Pasted
from algorithms.io.saving.lesson import open_lesson
from algorithms.methods.dbscan.method import DBSCAN
from algorithms.methods.kmeans.method import KMeans
from algorithms.methods.kmedoids.method import KMedoids
from gui.dialogs.data_check import ROLE
from gui.panels.method_chooser import MethodChooser
from tests.helpers import csv_of
from tests.spaces import PAIR_NAMES, PAIRS, PLACES, recipe_for, table_for


def show(user, recipe):
    user.open(recipe.source)
    user.document.edit_preparation(columns=recipe.preparation.columns, scale=recipe.preparation.scale)
    user.document.edit_method(recipe.method)
    user.settle()
    return user.run()


@pytest.mark.parametrize(("kind", "distance"), PAIRS, ids=PAIR_NAMES)
def test_every_step_draws_with_a_caption_and_a_lesson_repeats_it(user, answers, tmp_path, kind, distance):
    result = show(user, recipe := recipe_for(kind, distance))
    assert result.labels.tolist() == analyse(recipe).labels.tolist()
    assert all(step.caption() and step.name() for step in result.steps)
    for position in np.linspace(0, user.playback.last, 8):  # between steps too
        user.playback.seek(position)
        assert not user.canvas.grab().isNull()  # the fixture fails on any fault while painting
    for index in range(user.workspace.count()):
        user.tab(user.workspace.widget(index)).grab()
    if distance in ("euclidean", "precomputed"):
        answers.append(report := tmp_path / "r.html")
        user.do("report")
        if distance == "euclidean":  # it has other columns to ask about
            user.press(user.dialog.accept_button)
        assert kind.title() in report.read_text("utf-8")
    user.do("add_scene")
    answers.append(path := tmp_path / "l.clusterlesson")
    user.do("save_lesson")
    user.dialog.accept()
    user.settle()
    assert analyse(open_lesson(path).scenes[0].recipes[0]).labels.tolist() == result.labels.tolist()
    assert not user.errors


def test_ticking_text_brings_gowers_distance_and_k_medoids(user):
    user.open(Example("penguins"), k=3)
    columns = user.window.sidebar.data.table_source.columns
    next(columns.item(i) for i in range(columns.count()) if "sex" in columns.item(i).text()).setCheckState(
        Qt.CheckState.Checked
    )
    user.settle()
    result = user.run()
    assert (result.recipe.method, result.clustering.distances.name) == (KMedoids(3), "gower")
    assert len(result.features) == 342  # rows with no sex stay in
    user.method(KMeans)
    assert user.run().clustering.distances.name == "euclidean"


def test_categories_are_put_in_order_by_pointing(user):
    user.open(Pasted(csv_of(age=np.arange(12) * 1.5 + 20, rank=["major", "cadet", "captain"] * 4)))
    user.do("check")
    user.choose(user.dialog.table.cellWidget(1, ROLE), "ordered")
    user.click((dialog := user.dialog).down)
    assert dialog.order == ("captain", "cadet", "major")
    user.click(dialog.up)
    dialog.accept()
    user.settle()
    features = user.document.data.features
    assert (features.space, features.columns[1, :3].tolist()) == ("gower", [1, 0, 0.5])


def test_a_matrix_opens_ready_to_run_and_k_means_says_why_not(user):
    user.open(Pasted(table_for("precomputed")), k=3)
    assert user.run().indices.sizes.sum() == 60
    assert not user.action("regions").isEnabled()
    user.method(KMeans)
    user.press(user.window.sidebar.run)
    assert "needs coordinates" in user.message


def test_places_have_longitude_across_and_a_coast(user):
    user.open(Pasted(table_for("great-circle")))
    user.method(DBSCAN)
    user.run()
    pane = user.canvas.panes[0]
    assert (pane.x_axis.units.name, pane.y_axis.units.name) == ("longitude", "latitude")
    assert np.ptp(pane.projection.xy[0, np.abs(PLACES[:, 1]) > 170]) < 1500  # km, across the date line
    assert " km" in user.document.result.steps[-1].caption()
    with_coast, pane._coastlines = user.canvas.grab().toImage(), None
    pane.update()
    assert user.canvas.grab().toImage() != with_coast


def test_the_chooser_holds_ten_methods_and_the_keys_skip_its_headings(user):
    kinds = [type(f"Method{i}", (METHODS[i % len(METHODS)],), {}) for i in range(10)]
    chooser = MethodChooser(kinds)
    user.window.sidebar.layout().insertWidget(0, chooser)
    chooser.set_value(kinds[0])
    visited = {chooser.value()}
    for _ in range(12):
        QTest.keyClick(chooser, Qt.Key.Key_Down)
        visited.add(chooser.value())
    assert visited == set(kinds)
    assert sum(map(chooser.view().sizeHintForRow, range(chooser.count()))) < 600  # fits a projector
