import re
from string import Formatter

import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtWidgets import QAbstractButton, QLabel

from algorithms.data.sources import Example
from algorithms.io.saving.lesson import shipped_lessons
from gui import language
from gui.app import Session
from gui.export import pictures
from tests.gui.driver import Driver
from tests.helpers import ROOT
from tests.translations import visible_strings


@pytest.fixture
def chinese(app):
    language.install(app, "zh_CN")
    yield
    language.install(app, "en")


def test_every_string_is_translated_with_the_same_fields(app):
    def fields(text):
        return sorted((name, spec) for _, name, spec, _ in Formatter().parse(text) if name)

    translator = QTranslator()
    assert translator.load(str(ROOT / "resources" / "translations" / "zh_CN.qm"))
    translations = {source: translator.translate("", source) for source in visible_strings()}
    assert [
        source for source, chinese in translations.items() if not chinese or fields(chinese) != fields(source)
    ] == []


def test_the_window_its_captions_and_its_exports_are_chinese(chinese, user):
    user.run()
    assert "已收敛" in user.canvas.caption.text
    assert "质心" in pictures.finished(pictures.drawing(user.canvas, ".svg", 0)).decode()
    assert shipped_lessons()[6].title == "层次聚类"
    shown = [widget.text() for kind in (QLabel, QAbstractButton) for widget in user.window.findChildren(kind)]
    assert [text for text in shown if re.search(r"[a-z]{3,} [a-z]{3,}", text)] == []


def test_another_language_takes_effect_at_once_and_the_work_goes_on(app, user, tmp_path):
    session = Session(app, tmp_path / "recovery")
    first = Driver(session.window)
    first.open(Example("penguins"), k=3)
    labels = first.run().labels
    first.document.rename(0, "mine")
    first.action("language_zh_CN").trigger()
    user.until(lambda: session.window is not first.window)
    second = Driver(session.window)
    try:
        assert second.window.sidebar.find_clusters.text() == "寻找簇" and second.document.works.at_risk
        assert second.document.result.labels is labels and second.document.result.name(0) == "mine"
        assert not any("converged" in each.text() for each in second.window.statusBar().findChildren(QLabel))
        second.do("undo")
        assert second.document.result.name(0) == ""
    finally:
        language.install(app, "en")
        second.window.recovery.finish()
        second.window.close()
        second.window.deleteLater()


def test_the_guide_opens_offline(user):
    user.do("guide")
    guide = user.dialog
    guide.pages.setCurrentRow(1)
    assert "Page Down" in guide.browser.toPlainText()
    guide.close()
