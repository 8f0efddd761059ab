import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from algorithms.data.generators import Generated
from algorithms.data.sources import Pasted
from algorithms.methods.dbscan.method import DBSCAN
from algorithms.methods.hierarchy.method import Hierarchical
from gui.canvas.markers import CROSS, DISC, RING
from tests.gui.driver import PLAIN
from tests.helpers import csv_of


def test_dragging_the_cut_recolours_without_a_new_tree(user):
    user.method(Hierarchical)
    tree, chart = user.run().steps[-1].tree, user.canvas.chart

    def during():
        assert len(set(user.canvas.panes[0].point_style.codes)) == user.field("k").value() == 2

    user.drag(chart, (100, chart.level), (100, tree.heights[-2:].mean()), during=during)
    assert user.document.result.steps[-1].tree is tree
    user.type(user.field("k"), "6")
    assert len(set(user.canvas.panes[0].point_style.codes)) == 6
    assert len(user.document.history.runs) == 2


def test_a_click_on_a_branch_selects_its_rows(user):
    user.method(Hierarchical)
    tree = user.run().steps[-1].tree
    node = tree.children[-1, 1]
    user.click_at(user.canvas.chart, (tree.places[node], tree.heights[-1] * 0.8))
    assert np.flatnonzero(user.document.selection).tolist() == sorted(tree.members(node))
    assert user.tab(user.workspace.table).table.model().rowCount() == 125
    assert user.tab(user.workspace.metrics).ledger.model().rowCount() == 499


def test_zooming_the_dendrogram_brings_out_the_row_names(user):
    user.method(Hierarchical)
    user.run()
    chart = user.canvas.chart
    assert (chart.view.viewRange()[0], chart.footer) == ([0, 500], 0)
    at = QPointF(user.spot(chart, (100, 50)))
    for _ in range(14):
        wheel = QWheelEvent(
            at,
            QPointF(user.canvas.mapToGlobal(at)),
            QPoint(),
            QPoint(0, 120),
            Qt.MouseButton.NoButton,
            PLAIN,
            Qt.ScrollPhase.NoScrollPhase,
            False,
        )
        QApplication.sendEvent(user.canvas.viewport(), wheel)
    assert chart.footer > 0


@pytest.mark.parametrize("kind", [Hierarchical, DBSCAN])
def test_scrubbing_backwards_shows_what_playing_forwards_did(user, kind):
    user.open(Generated(points=60))
    user.method(kind)
    user.run()

    def pictures(positions):
        found = {}
        for position in positions:
            user.playback.seek(position)
            found[position] = user.canvas.grab().toImage()
        return found

    positions = np.linspace(0, user.playback.last, 9).tolist()
    forwards = pictures(positions)
    assert pictures(positions[::-1]) == forwards
    assert forwards[positions[1]] != forwards[positions[2]]


def test_thousands_of_identical_rows_have_a_dendrogram(user):
    user.open(Pasted(csv_of(x=[1.5] * 3000 + [5, 6, 20], y=[1.5] * 3000 + [5, 7, 0])))
    user.method(Hierarchical)
    user.choose(user.field("linkage"), "single")
    assert user.run().k == 4
    assert len(user.canvas.chart.tree) == 3003
    assert not user.canvas.grab().isNull()


def test_a_refused_linkage_offers_ward(user):
    user.open(Generated(points=26_000))
    user.method(Hierarchical)
    user.choose(user.field("linkage"), "complete")
    assert user.run() is None
    assert "2.7 GB" in user.message
    user.press(user.window.banner.remedy)
    assert user.document.result.recipe.method.linkage == "ward"


def test_dragging_eps_updates_the_clusters_and_counts(user):
    user.open(Generated.of("rings"))
    user.method(DBSCAN)
    assert user.run().k == 2
    chart, pane = user.canvas.chart, user.canvas.panes[0]

    def during():
        result = user.document.result
        assert result.k > 2 and result.indices.noise
        assert chart.figure == f"{result.k} clusters, {result.indices.noise} noise"
        assert set(pane.point_style.shapes[pane.point_style.codes]) == {DISC, RING, CROSS}

    user.drag(chart, (0.5, chart.level), (0.5, 0.1), (0.5, 0.045), during=during)
    assert float(user.field("eps").text()) == pytest.approx(0.045, abs=0.003)
    user.type(user.field("eps"), "5")
    assert "lower eps" in user.canvas.caption.text
    assert "fewer than two clusters" in user.tab(user.workspace.silhouette).empty.text()


def test_the_eps_circle_follows_the_pointer(user):
    user.method(DBSCAN)
    user.run()
    pictures = []
    for spot in ((-12, 3), (-12, 2), (-4, 0)):
        user.move(user.canvas.panes[0], spot)
        pictures.append(user.canvas.grab().toImage())
    assert pictures[1] != pictures[2]


@pytest.mark.parametrize("kind", [Hierarchical, DBSCAN])
def test_both_can_be_cancelled(user, kind):
    user.open(Generated("uniform", 100_000, 16))
    user.method(kind)
    user.click(user.window.sidebar.run)
    user.until(lambda: user.document.run.steps)
    user.do("cancel")
    assert user.document.run.stopped
    assert user.document.result is None


def test_the_k_distance_plot_names_the_neighbour_that_it_measures(user):
    user.open(Pasted(csv_of(x=[0.5, 1.5, 3.5, 7.5])))
    user.document.edit_method(DBSCAN(min_points=3))
    user.run()
    user.settle()
    assert user.canvas.chart.x_title.endswith("neighbour 2")
    assert user.canvas.chart.distances.tolist() == [2, 3, 3, 6]
