from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from algorithms.data.sources import Example
from algorithms.hierarchy.method import Hierarchical
from algorithms.kmeans.method import KMeans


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
    for tab in range(user.window.tabs.count()):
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
    button = user.window.sidebar.parameters.methods.buttons[KMeans]
    button.setFocus()
    QTest.keyClick(button, Qt.Key.Key_Right)
    assert isinstance(user.document.recipe.method, Hierarchical)
