import re
from string import Formatter

import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtWidgets import QAbstractButton, QLabel

from algorithms.io.saving.lesson import shipped_lessons
from gui import language
from gui.export import pictures
from tests.helpers import ROOT
from tests.translations import visible_strings


@pytest.fixture
def chinese(app):
    translators = language.install(app, "zh_CN")
    yield
    for translator in translators:
        app.removeTranslator(translator)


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


def test_the_menu_chooses_the_language_for_the_next_start(user):
    user.do("language_zh_CN")
    assert language.chosen() == "zh_CN"
    assert "next" in user.message


def test_the_guide_opens_offline(user):
    user.do("guide")
    guide = user.dialog
    guide.pages.setCurrentRow(1)
    assert "Page Down" in guide.browser.toPlainText()
    guide.close()
