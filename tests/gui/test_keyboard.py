from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from algorithms.data.sources import Example
from algorithms.io.saving.project import open_project
from algorithms.methods.dbscan.method import DBSCAN
from algorithms.methods.kmeans.method import KMeans
from algorithms.methods.mixture.method import Mixture
from gui.dialogs.data_check import ROLE
from tests.helpers import rows_of


def tab_stops(window):
    stops = []
    while window.focusNextChild() and window.focusWidget() not in stops:
        stops.append(window.focusWidget())
    return stops


def name_of(widget):
    return widget.accessibleName() or QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


def test_whatever_tab_reaches_has_a_name(user):
    user.open(Example("penguins"))
    user.run()
    for tab in range(user.workspace.count()):
        user.do(f"tab{tab}")
        assert all(map(name_of, tab_stops(user.window)))
    user.do("tab0")
    for command in ("check", "new_point", "film", "picture", "edit_lesson", "guide"):
        user.do(command)
        assert all(map(name_of, tab_stops(user.dialog))), command
        user.dialog.reject()


def test_tab_goes_down_the_sidebar(user):
    sidebar = user.window.sidebar
    user.click(sidebar.parameters.pages[KMeans].fold)
    user.settle()
    sidebar.run.setFocus()
    stops = [stop for stop in tab_stops(user.window) if sidebar.isAncestorOf(stop)]
    heights = [stop.mapTo(sidebar, stop.rect().center()).y() for stop in stops[:-1]]
    assert len(heights) > 12 and heights == sorted(heights)


def test_the_arrow_keys_choose_a_method(user):
    for _ in range(2):  # the second passes over a heading
        QTest.keyClick(user.window.sidebar.parameters.methods, Qt.Key.Key_Down)
    assert isinstance(user.document.recipe.method, Mixture)


def test_a_refused_value_stops_the_run_and_a_good_one_hands_the_keys_to_the_timeline(user):
    user.method(DBSCAN)
    for typed, runs in (("abc", False), ("0.9", True)):
        user.field("eps").setFocus()
        QTest.keyClicks(user.field("eps"), typed)
        assert bool(user.run()) == runs != ("abc" in user.message)
    assert user.canvas.hasFocus() and user.document.result.recipe.method.eps == 0.9


def test_a_name_still_being_typed_reaches_the_export(user, answers, tmp_path):
    user.run()
    box = user.tab(user.workspace.clusters).cards[0].name
    box.setFocus()
    QTest.keyClicks(box, "mine")
    answers.append(tmp_path / "t.csv")
    QTest.keyClick(box, Qt.Key.Key_E, Qt.KeyboardModifier.ControlModifier)
    user.settle()
    assert {row[-1] for row in rows_of(tmp_path / "t.csv")} == {"cluster_name", "mine", ""}


def test_the_arrow_keys_choose_the_heat_maps_column(user):
    user.run()
    board = user.tab(user.workspace.clusters).board
    QTest.keyClick(board, Qt.Key.Key_Down)
    assert board.boxes.title.endswith(board.profiles.axes[1].name)


def test_k_stays_in_view_in_a_low_window(user):
    user.window.resize(1280, 660)
    user.open(Example("penguins"))
    assert user.field("k").visibleRegion().boundingRect() == user.field("k").rect()


def test_no_menu_uses_a_letter_twice(user):
    for menu in (user.window.menuBar(), *user.window.menuBar().findChildren(QMenu)):
        letters = [
            action.text().split("&")[1][0].lower() for action in menu.actions() if "&" in action.text()
        ]
        assert len(letters) == len(set(letters)), letters


def test_a_command_waits_for_the_data_that_was_just_typed(user, answers, tmp_path):
    box = user.window.sidebar.data.generator.fields["points"]
    box.setFocus()
    box.selectAll()
    QTest.keyClicks(box, "77")
    answers.append(path := tmp_path / "p.clusterstage")
    user.do("save")
    user.until(path.exists)
    assert len(open_project(path).table) == 77


def test_the_arrow_keys_cross_the_data_check_without_changing_a_role(user):
    user.open(Example("penguins"))
    before = user.document.recipe
    user.do("check")
    table = user.dialog.table
    table.setCurrentCell(0, ROLE)
    QTest.keyClick(table.cellWidget(0, ROLE), Qt.Key.Key_Down)
    assert (table.currentRow(), user.document.recipe) == (1, before)
