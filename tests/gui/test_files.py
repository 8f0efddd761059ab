import shutil
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage

from algorithms.data.generators import Generated
from algorithms.data.sources import Example, File, Pasted
from algorithms.methods.hierarchy.method import Hierarchical
from gui.dialogs.data_check import LOG, MISSING, REMARK, ROLE
from tests.helpers import CASES, ROOT, csv_of

PENGUINS = ROOT / "resources" / "examples" / "penguins.csv"


def test_pasted_cells_open_and_the_window_says_what_it_decided(user):
    QGuiApplication.clipboard().setText("id\tx\ty\n1\t0,5\t2\n2\t\t3\n3\t7,5\t9\n")
    user.do("paste")
    assert user.document.data.features.names == ["x", "y"]
    assert "“id”" in user.message and "1 row" in user.message


def test_an_ambiguous_file_leads_to_the_import_options(user, tmp_path):
    (tmp_path / "t.csv").write_text("a\tb\n1,234\t5\n2,345\t6\n9,345\t1\n")
    user.window.opening.open(tmp_path / "t.csv")
    user.settle()
    user.press(user.window.banner.remedy)
    dialog = user.dialog
    assert "decimal mark" in dialog.message.text() and not dialog.accept_button.isEnabled()
    user.choose(dialog.fields["decimal"], ",")
    assert dialog.preview.model().rowCount() == 3
    assert dialog.fields["separator"].currentText() == "Auto: Tab"
    user.press(dialog.accept_button)
    assert user.document.data.table["a"].numbers.tolist() == [1.234, 2.345, 9.345]


def test_the_data_check_edits_roles_codes_and_logarithms(user):
    pay = np.exp(np.random.default_rng(0).normal(0, 2, 40)).round(2)
    user.open(
        Pasted(csv_of(id=range(40), pay=pay, age=[-999, -999, *np.arange(38) * 1.5], kind=["a", "b"] * 20))
    )
    user.do("check")
    dialog = user.dialog
    assert "ID or row number" in dialog.table.item(0, REMARK).text()
    user.press(user.window.sidebar.data.way_out)
    assert "Skewed" in dialog.table.item(1, REMARK).text()
    assert dialog.table.item(2, MISSING).text() == "2"
    user.choose(dialog.missing.fields["missing"], "median")
    assert "2 filled in" in user.window.status.summary.text()
    dialog.codes[-999].click()
    user.settle()
    assert dialog.table.item(2, MISSING).text() == "0"
    dialog.table.item(1, LOG).setCheckState(Qt.CheckState.Checked)
    user.settle()
    user.choose(dialog.table.cellWidget(3, ROLE), "feature")
    features = user.document.data.features
    assert features.names == ["pay", "age", "kind = a", "kind = b"]
    assert features.axes[0].log_shift is not None
    user.choose(dialog.table.cellWidget(3, ROLE), "class")
    assert user.document.data.features.classes.name == "kind"


def test_undo_and_redo_cover_data_and_settings(user):
    result = user.run()
    user.open(Example("iris"))
    user.choose(user.window.sidebar.data.preparation.fields["scale"], "robust")
    user.method(Hierarchical)
    last = user.document.recipe
    for _ in range(3):
        user.do("undo")
    assert user.document.result.labels is result.labels
    assert user.window.sidebar.data.generator.isVisible()
    for _ in range(3):
        user.do("redo")
    assert (user.document.recipe, user.document.data.features.scale) == (last, "robust")


def test_a_project_reopens_with_its_result_and_view(user, answers, tmp_path):
    source = shutil.copy(PENGUINS, tmp_path / "gone.csv")
    user.window.opening.open(source)
    user.method(Hierarchical)
    labels = user.run().labels
    user.document.rename(2, "third")
    user.choose(user.workspace.animation.view_chooser.across, 2)
    user.playback.seek(20)
    user.do("lines")
    user.tab(user.workspace.metrics)
    view = user.workspace.view()
    answers.append(tmp_path / "p.clusterstage")
    user.do("save")
    source.unlink()
    user.open(Generated())
    user.do("lines")
    user.do("tab0")
    user.window.opening.open(tmp_path / "p.clusterstage")
    user.settle()
    assert (user.document.result.labels.tolist(), user.document.result.name(2)) == (labels.tolist(), "third")
    assert user.workspace.view() == view
    assert user.window.windowTitle() == "p.clusterstage — Clusterstage"


def test_closing_with_changes_asks_even_when_other_data_is_on_show(user, answers, tmp_path):
    answers.append(tmp_path / "p.clusterstage")
    user.do("save")
    user.type(user.field("k"), "7")
    user.press(user.window.sidebar.data.kinds.buttons["draw"])
    user.type(user.field("k"), "2")
    answers.append(None)
    assert not user.window.close()
    assert user.field("k").value() == 7
    answers.append(True)
    user.window.close()
    user.until(lambda: not user.window.isVisible())
    from algorithms.io.saving.project import open_project

    assert open_project(tmp_path / "p.clusterstage").recipe.method.k == 7


def test_an_export_never_replaces_the_open_file(user, answers, tmp_path):
    source = shutil.copy(PENGUINS, tmp_path / "p.csv")
    user.window.opening.open(source)
    user.run()
    answers.append(source)
    user.do("export")
    assert "is an input" in user.message
    assert source.read_bytes() == PENGUINS.read_bytes()


@pytest.mark.parametrize("suffix", ["png", "svg", "pdf"])
def test_pictures(user, answers, tmp_path, suffix):
    user.open(Generated(points=3000))
    user.run()
    path = tmp_path / f"plot.{suffix}"
    answers.append(path)
    user.menu_choice(user.canvas.panes[0], (0, 0), "Save this plot")
    user.choose(user.dialog.format, suffix)
    user.dialog.pixels.setValue(900)
    user.press(user.dialog.accept_button)
    if suffix == "png":
        assert QImage(str(path)).width() == 900
    elif suffix == "svg":
        tags = [element.tag.split("}")[1] for element in ElementTree.parse(path).iter()]
        assert tags.count("circle") >= 3000 and "image" not in tags
    else:
        assert path.read_bytes().startswith(b"%PDF") and b"/Subtype /Image" not in path.read_bytes()


def test_a_picture_goes_to_the_clipboard(user):
    user.do("copy_picture")
    assert QGuiApplication.clipboard().image().width() == 1600
    QGuiApplication.clipboard().clear()


def test_saving_one_piece_of_work_does_not_forget_another(user, answers, tmp_path):
    user.run()
    user.document.rename(0, "mine")
    user.press(user.window.sidebar.data.kinds.buttons["draw"])
    assert "•" not in user.window.windowTitle()
    answers += [tmp_path / "drawing.clusterstage", None]
    user.do("save")
    assert not user.window.close()
    assert user.document.result.name(0) == "mine"


def test_the_data_check_asks_about_a_doubtful_code(user):
    user.open(File(CASES / "real-99.csv"))
    user.do("check")
    user.dialog.doubts["price", 99].click()
    user.settle()
    assert len(user.document.data.features) == 296
