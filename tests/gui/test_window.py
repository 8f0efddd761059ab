import os
import shutil
import subprocess
import sys

import numpy as np
import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSpinBox, QComboBox, QLabel, QLineEdit

from algorithms.data.generators import Generated
from algorithms.data.sources import Example, Pasted
from algorithms.methods.dbscan.method import DBSCAN
from algorithms.methods.hierarchy.method import Hierarchical
from algorithms.methods.kmeans.method import KMeans
from gui import theme
from gui.canvas import points
from gui.commands.opening import recent_files
from gui.window import Window
from tests.gui.driver import LEFT, PLAIN, spin
from tests.helpers import ROOT, csv_of, rows_of

SLOW = Generated("uniform", 400_000, 8)


def cells(table, column):
    model = table.model()
    return [model.index(row, column).data() for row in range(model.rowCount())]


def click_heading(table, column):
    header = table.horizontalHeader()
    QTest.mouseClick(header.viewport(), LEFT, PLAIN, QPoint(header.sectionViewportPosition(column) + 20, 8))


def test_from_the_blobs_to_saved_labels(user, answers, tmp_path):
    window = user.window
    assert window.minimumSizeHint().width() <= 1280 and window.minimumSizeHint().height() <= 680
    user.press(window.sidebar.run)
    assert user.playback.playing
    user.choose(window.workspace.animation.timeline.speed, 8)
    user.until(lambda: not user.playback.playing)
    assert "converged" in user.canvas.caption.text
    assert user.canvas.pseudocode.lit == 4
    assert sorted(user.canvas.sizes.sizes) == [123, 124, 125, 128]
    assert "SSE 908.4" in window.status.summary.text()
    assert user.tab(window.workspace.silhouette).board.blades.figure == "mean 0.651"
    assert cells(user.tab(window.workspace.metrics).scores, 1)[:4] == [
        "908.386",
        "−908.386",
        "0.650519",
        "2,704.49",
    ]
    answers.append(tmp_path / "out.csv")
    user.press(user.tab(window.workspace.table).export)
    header, *rows = rows_of(tmp_path / "out.csv")
    assert [row[header.index("cluster")] for row in rows] == cells(window.workspace.table.table, 0)
    assert np.mean([float(row[-1]) for row in rows]) == pytest.approx(0.6505186632729437)


def test_the_timeline_steps_scrubs_and_glides(user):
    user.run()
    timeline, pane = user.workspace.animation.timeline, user.canvas.panes[0]
    QTest.mouseClick(timeline.scrubber, LEFT, PLAIN, QPoint(round(timeline.scrubber.x_of(2)), 10))
    assert user.canvas.caption.text.startswith("Centre 2")
    assert len(np.unique(pane.point_style.codes)) > 10  # shaded by their chances
    user.playback.seek(5)
    user.click(timeline.forward)
    user.until(lambda: 0 < pane.frame.share < 1)
    user.until(lambda: user.playback.position == user.playback.index)
    assert "moves to the mean" in user.canvas.caption.text
    QTest.keyClick(user.canvas, Qt.Key.Key_Left)
    user.until(lambda: user.playback.position == user.playback.index)
    assert (user.playback.position, timeline.next_step.text()) == (5, "Next: move")
    QTest.keyClick(user.canvas, Qt.Key.Key_Space)
    assert user.playback.playing


def test_a_dragged_centre_recolours_at_once_and_runs_on_unrefined(user):
    first = user.run()
    pane, centres = user.canvas.panes[0], first.steps[-1].centres

    def during():
        held = np.vstack([(0, 0), centres[1:]])
        nearest = ((first.features.points[:, None] - held) ** 2).sum(axis=2).argmin(axis=1)
        assert (
            (pane.point_style.codes == nearest).mean()
            > 0.99
            > (pane.point_style.codes == first.labels).mean()
        )

    user.drag(pane, centres[0], (-3, -3), (0, 0), during=during)
    method = user.document.run.method
    assert user.document.run.slots(4).tolist() == [0, 1, 2, 3]
    assert (method.init, method.refines, user.playback.position) == ("given", False, 1)
    np.testing.assert_allclose(method.centres, [(0, 0), *centres[1:]], atol=0.06)
    user.menu_choice(pane, (-14, 4), "Add a centre")
    assert user.field("k").value() == user.document.result.k == 5
    user.menu_choice(pane, centres[1], "Remove centre 2")
    assert user.document.result.k == 4


def test_centres_are_placed_by_clicking_or_loaded(user, answers, tmp_path):
    user.choose(user.field("init"), "given")
    for spot in ((-10, -4), (-2, 4)):
        user.click_at(user.canvas.panes[0], spot)
    assert sorted(user.run().indices.sizes) == [125, 375]
    (tmp_path / "c.csv").write_text("x2,x1\n4,-2\n-4,-10\n-8,-7\n")
    answers.append(tmp_path / "c.csv")
    user.press(user.window.sidebar.parameters.pages[KMeans].controls.load)
    assert user.document.run.method.centres == ((-2, 4), (-10, -4), (-7, -8))


def test_a_new_point_typed_or_clicked(user):
    user.open(Example("four-groups"), k=4)
    result = user.run()
    expected = np.abs(result.centres - (-2.46, 2.79)).sum(axis=1).argmin()
    user.press(user.workspace.animation.new_point)
    for field in user.dialog.fields:
        field.selectAll()
        QTest.keyClicks(field, "0")
    assert f"cluster {expected + 1}" in user.dialog.answer.text()
    user.dialog.close()
    user.click_at(user.canvas.panes[0], (-6.5, 5.5))
    assert user.canvas.probe == pytest.approx((-6.5, 5.5), abs=0.05)
    assert user.canvas.panes[0].probe_label(user.canvas.probe) == expected


def test_distances_are_true_and_axes_are_in_the_datas_units(user):
    user.open(Example("penguins"), k=3)
    pane, chooser = user.canvas.panes[0], user.workspace.animation.view_chooser
    assert pane.x_title.startswith("PC1")
    user.choose(chooser.across, 3)
    assert (pane.x_title, pane.y_title) == ("body_mass_g", "bill_depth_mm")
    across, up = pane.viewport().scale
    assert across == pytest.approx(-up, rel=1e-3)
    masses = pane.features.values(pane.features.axes[3])
    ticks = {label: at for at, label in pane.x_axis.ticks(*pane.view.viewRange()[0], 600).items()}
    assert ticks["4,000"] == pytest.approx(pane.projection.xy[0, masses == 4000][0])


@pytest.mark.parametrize(
    ("source", "drawn"), [(Generated(), True), (Generated(features=1), True), (Generated(features=3), False)]
)
def test_regions_are_drawn_only_where_they_are_exact(user, source, drawn):
    user.open(source)
    user.run()
    before = user.canvas.grab().toImage()
    user.do("regions")
    assert (user.canvas.grab().toImage() != before) == drawn


def test_pan_zoom_and_reset(user):
    pane = user.canvas.panes[0]
    home = np.array(pane.view.viewRange())
    user.drag(pane, (-14, 2), (-12, 2), (-11, 2))
    assert pane.view.viewRange()[0][0] < home[0, 0] - 1
    user.press(user.workspace.animation.reset)
    np.testing.assert_allclose(pane.view.viewRange(), home)


def test_colour_modes(user):
    result, combo = user.run(), user.workspace.animation.colour_by
    user.choose(combo, "class")
    assert user.canvas.panes[0].point_style.codes.tolist() == result.features.class_labels().tolist()
    user.choose(combo, "both")
    raw, clustered = user.canvas.panes
    assert (len(set(raw.point_style.codes)), clustered.point_style.codes.tolist()) == (
        1,
        result.labels.tolist(),
    )


def test_large_data_is_an_image_with_even_a_lone_point_in_it(user):
    x, y = np.random.default_rng(0).normal(size=(2, 200_000))
    x[0], y[0] = 30, 20
    user.open(Pasted(csv_of(x=x, y=y)))
    image, at = user.canvas.viewport().grab().toImage(), user.spot(user.canvas.panes[0], (30, 20))
    patch = [image.pixelColor(at + QPoint(i, j)).name() for i in range(-2, 3) for j in range(-2, 3)]
    assert 0 < len(patch) - patch.count(theme.current().card) <= 9


def test_a_dropped_file_is_ticked_counted_and_remembered(user):
    path, mime = ROOT / "resources" / "examples" / "penguins.csv", QMimeData()
    mime.setUrls([QUrl.fromLocalFile(path)])
    user.window.dropEvent(QDropEvent(QPointF(5, 5), Qt.DropAction.CopyAction, mime, LEFT, PLAIN))
    user.settle()
    panel = user.window.sidebar.data
    assert "2 rows left out" in panel.note.text() and "Standardised" in panel.note.text()
    assert recent_files() == [str(path)]
    panel.table_source.columns.item(2).setCheckState(Qt.CheckState.Unchecked)
    user.settle()
    user.choose(panel.table_source.classes, "body_mass_g")
    assert user.run().features.names == ["bill_depth_mm", "flipper_length_mm"]


@pytest.mark.parametrize(
    ("data", "cause"), [(b"", "empty"), (bytes(range(256)), "binary"), (b"a,b\nx,y\n", "no numeric")]
)
def test_a_bad_file_gets_a_sentence_and_what_was_open_stays(user, tmp_path, data, cause):
    result = user.run()
    (tmp_path / "bad.csv").write_bytes(data)
    user.window.opening.open(tmp_path / "bad.csv")
    user.settle()
    assert cause in user.message
    assert (user.document.result, user.document.recipe) == (result, result.recipe)


def test_too_large_a_k_keeps_the_last_result(user):
    result = user.run()
    user.type(user.field("k"), "501")
    assert user.run() is result
    assert "only 500 rows" in user.message


def test_a_run_streams_and_can_be_cancelled(user):
    user.open(SLOW, k=40)
    user.click(user.window.sidebar.run)
    user.until(lambda: len(user.document.run.steps) > 3 and user.window.status.cancel.isVisible())
    user.press(user.window.status.cancel)
    steps = len(user.document.run.steps)
    spin(100)
    assert (user.document.result, len(user.document.run.steps), user.document.run.stopped) == (
        None,
        steps,
        True,
    )


@pytest.mark.parametrize("interruption", ["run", "data", "method", "close"])
def test_interrupting_a_run_is_safe(user, interruption):
    user.open(SLOW, k=40)
    user.click(user.window.sidebar.run)
    user.until(lambda: user.document.run.steps)
    if interruption == "run":
        user.field("k").setValue(1)
        assert user.run().k == 1
    elif interruption == "data":
        user.open(Generated(), k=4)
        assert (user.document.run.steps, len(user.canvas.panes[0].features)) == ([], 500)
    elif interruption == "method":
        user.method(Hierarchical)
        assert (user.document.run.steps, user.canvas.pseudocode.title) == ([], "Hierarchy")
    else:
        assert user.window.close()
    assert user.document.jobs.idle


def test_an_estimate_is_labelled_and_can_be_made_exact(user):
    user.open(Generated(points=50_001))
    user.run()
    tab = user.tab(user.workspace.silhouette)
    assert "±" in tab.board.blades.figure
    user.press(tab.exact)
    assert not np.isnan(user.document.result.silhouette.values).any()
    assert "±" not in tab.board.blades.figure


def test_metric_tables_sort_copy_check_and_restore(user):
    four = user.run()
    user.type(user.field("k"), "3")
    user.run()
    tab = user.tab(user.workspace.metrics)
    click_heading(tab.clusters, 1)
    assert cells(tab.clusters, 1) == [str(size) for size in sorted(user.document.result.indices.sizes)]
    tab.clusters.actions()[0].trigger()
    user.settle()
    assert QGuiApplication.clipboard().text().split("\n")[0] == "Cluster\tRows\tSSE\tSilhouette\tx1\tx2"
    user.press(tab.checks[0].button)
    assert tab.checks[0].verdict.text().startswith("Agrees on all 500 rows")
    tab.tables.setCurrentWidget(tab.history)
    QTest.mouseClick(
        tab.history.viewport(), LEFT, PLAIN, tab.history.visualRect(tab.history.model().index(1, 1)).center()
    )
    assert user.document.result.labels is four.labels
    assert user.field("k").value() == 4


def test_users_text_stays_text(user):
    name = "age<30 & <b>fit</b>"
    user.open(Pasted(csv_of(**{name: [1.5, 2, 8, 9.5], "y": [1.5, 2, 9, 7]})), k=2)
    user.run()
    pane = user.canvas.panes[0]
    tip = pane.tip(pane.view.mapToScene(pane.viewport().point(pane.projection.xy[:, 2])))
    assert pane.x_title == user.window.sidebar.data.table_source.columns.item(0).text() == name
    assert "Row 3" in tip and name in QTextDocumentFragment.fromHtml(tip).toPlainText()
    assert user.tab(user.workspace.table).table.model().headerData(2, Qt.Orientation.Horizontal) == name
    user.tab(user.workspace.clusters)
    assert {label.textFormat() for label in user.window.findChildren(QLabel) if "<b>" in label.text()} == {
        Qt.TextFormat.PlainText
    }


def test_the_menus_shortcuts_work_from_a_settings_box(user):
    user.type(user.field("k"), "6")
    QTest.keyClick(user.field("k"), Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert user.document.recipe.method.k == 4


def test_every_setting_has_a_tooltip_and_a_name(user):
    for kind in (QComboBox, QAbstractSpinBox, QLineEdit):
        for field in user.window.sidebar.findChildren(kind):
            assert isinstance(field.parent(), QAbstractSpinBox) or (
                field.toolTip() and field.accessibleName()
            )


def test_the_theme_and_layout_are_remembered(user):
    user.method(DBSCAN)
    user.run()
    user.do("dark")
    assert user.canvas.grab().toImage().pixelColor(20, 4).name() == theme.DARK.card
    user.window.resize(790, 700)
    size = user.window.size()
    user.window.close()
    again = Window()
    assert (theme.chosen(), again.height()) == ("dark", size.height())
    again.deleteLater()


@pytest.mark.skipif(not shutil.which("xvfb-run"), reason="Xvfb is not installed")
def test_the_real_program_starts_under_xvfb(tmp_path):
    code = """
import sys, main, gui.window as w
from PySide6.QtGui import QGuiApplication
show = w.Window.show
def shown(window):
    show(window)
    window.document.opened.connect(window.sidebar.run.click)
    def finish():
        if window.document.result:
            print(QGuiApplication.platformName(), window.document.result.indices.sizes.tolist())
            window.close()
    window.document.result_changed.connect(finish)
w.Window.show = shown
sys.exit(main.main(["resources/examples/four-groups.csv"]))
"""
    folders = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(tmp_path))
    env = os.environ | folders | {"QT_QPA_PLATFORM": "xcb"}
    done = subprocess.run(
        ["xvfb-run", "-a", sys.executable, "-c", code],
        cwd=ROOT,
        env=env,
        capture_output=True,
        text=True,
        timeout=200,
    )
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, "xcb [20, 20, 20, 20]"), done.stderr


def test_banners_and_lessons_leave_a_low_window_its_size(user):
    user.window.resize(1280, 640)
    user.open(Example("penguins"))
    user.do("find")
    user.do("add_scene")
    user.window.banner.say("A long message. " * 25)
    for tab in range(user.workspace.count()):
        user.do(f"tab{tab}")
        assert user.window.size().toTuple() == (1280, 640)


def test_the_image_of_very_many_points_comes_from_the_background(user, monkeypatch):
    user.open(Generated(points=5_000), k=4)
    user.run()
    at_once = user.canvas.grab().toImage()
    monkeypatch.setattr(points, "_QUICK", 100)
    user.playback.seek(0)
    user.canvas.grab()
    points._background.submit(int).result()  # the first step's image is ready, however busy the machine
    user.playback.seek(user.playback.last)
    assert user.canvas.grab().toImage() != at_once
    user.until(lambda: user.canvas.grab().toImage() == at_once, seconds=20)
