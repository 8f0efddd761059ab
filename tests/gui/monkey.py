"""A seeded monkey in the real window. `MONKEY_ACTIONS=50000 MONKEY_SEED=1 pytest tests/gui/test_stress.py`"""

import random
from functools import partial

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QDialog, QMenu

from algorithms.analysis import METHODS
from algorithms.data.generators import Generated, shape_names
from algorithms.data.sources import Example, Pasted, examples
from algorithms.io.saving.lesson import shipped_lessons
from gui import theme
from gui.export import film
from gui.lecture.presenter import Presenter
from gui.widgets import files
from gui.widgets.basics import Combo
from gui.widgets.form import RealBox, WholeBox
from gui.widgets.workbench_menus import fill_for_cluster, fill_for_selection, fill_with_keys
from tests.gui.driver import LEFT, spin

TEXTS = [
    "x\n1\n2\n3\n",
    "a,b\n1,1\n1,1\n1,1\n",
    "a,b,c\n1.5,,x\n2,3,y\n0,0,x\n5,1,z\n",
    "",
    ",a,b,c,d\na,0\nb,1,0\nc,5,6,0\nd,6,5,2,0\n",
    "lat,lon\n10,179.5\n11,-179\n50.5,3\n51,4.5\n",
    "a,b\nx,p\nx,q\ny,\ny,q\nx,p\nz,q\n",
    "a,b\n1e9,1\n1e9,2.5\n",
]
COMMANDS = "find prepare transpose outliers bring_back name_all undo undo redo play forward back first last cancel trails regions lines arithmetic workings centres reset new_point check copy_command add_scene next_scene predict grid type shapes edit_lesson"
KEYS = [
    Qt.Key.Key_PageDown,
    Qt.Key.Key_PageUp,
    Qt.Key.Key_Space,
    Qt.Key.Key_B,
    Qt.Key.Key_S,
    Qt.Key.Key_T,
    Qt.Key.Key_D,
    Qt.Key.Key_N,
    Qt.Key.Key_P,
    Qt.Key.Key_2,
    Qt.Key.Key_Escape,
]


class Monkey:
    def __init__(self, user, seed, folder, monkeypatch):
        self.user, self.window, self.document = user, user.window, user.document
        self.random, self.lessons, self.folder = random.Random(seed), shipped_lessons(), folder
        monkeypatch.setattr(
            files,
            "choose_to_save",
            lambda _parent, _title, _name, formats: folder / f"out.{self.pick(formats)}",
        )
        monkeypatch.setattr(files, "choose_to_open", lambda *_: self.pick([*folder.glob("out.*"), None]))
        monkeypatch.setattr(files, "ask_to_save", lambda *_: False)
        self.weights = {
            self.load: 5, self.edit: 14, self.button: 10, self.run: 12, self.command: 18, self.scrub: 12, self.pointer: 14,
            self.tab: 6, self.method: 4, self.present: 3, self.wait: 4, self.menu: 1, self.export: 0.3, self.lesson: 0.3, self.theme: 0.1,
        }  # fmt: skip

    def pick(self, items):
        return self.random.choice(list(items))

    def act(self):
        self.random.choices(list(self.weights), list(self.weights.values()))[0]()
        spin(0)
        self.check()

    def check(self):
        """Whatever is on show belongs to the document's own data and run."""
        document, run = self.document, self.document.run
        assert self.user.canvas.frames[0].run is run is self.user.workspace.playback.runs[0]
        assert self.user.canvas.panes[0].features is document.data.features
        assert document.selection is None or len(document.selection) == len(run.features)
        if result := run.result:
            assert result.features is run.features and result.recipe.method == run.method
            assert np.array_equal(run.steps[-1].labels(run.features), result.labels)
        if not document.loading:
            assert document.recipe.source == run.recipe.source

    def usable(self, *kinds):
        return [
            each
            for kind in kinds
            for each in self.window.findChildren(kind)
            if each.isVisible() and each.isEnabled()
        ]

    def load(self):
        shape = self.pick(shape_names())
        generated = Generated(
            shape,
            self.pick([2, 9, 60, 60, 200, 1700]),
            self.pick([1, 2, 2, 4]),
            3,
            self.pick([0, 0.1, 1]),
            self.random.randrange(9),
        )
        self.document.open(
            self.pick([generated] * 4 + [Example(self.pick(examples())), Pasted(self.pick(TEXTS))])
        )

    def edit(self):
        if not (fields := self.usable(Combo, WholeBox, RealBox)):  # in a scene of words
            return
        field = self.pick(fields)
        if isinstance(field, WholeBox):
            field.setValue(self.pick([1, 2, 3, 5, 12]))
        elif isinstance(field, RealBox):
            field.selectAll()
            QTest.keyClicks(field, self.pick(["0", "0.3", "2", "1e-9", "1e9", "x", " "]))
            field.editingFinished.emit()
        elif rows := [row for row in range(field.count()) if field.model().item(row).isEnabled()]:
            field.setCurrentIndex(self.pick(rows))
            field.activated.emit(field.currentIndex())

    def button(self):
        self.pick(each for each in self.usable(QAbstractButton) if each.objectName() != "menu").click()

    def run(self):
        self.window.sidebar.run.click()

    def command(self):
        self.user.action(self.pick(COMMANDS.split())).trigger()

    def scrub(self):
        self.user.workspace.playback.seek(self.random.uniform(0, self.user.workspace.playback.last + 1))

    def pointer(self):
        if not (board := self.user.workspace.board):
            return
        start, end = (
            QPoint(self.random.randrange(board.width()), self.random.randrange(board.height()))
            for _ in range(2)
        )
        centres = getattr(self.user.canvas.frames[0].step, "centres", ())
        if board is self.user.canvas and len(centres) and self.random.random() < 0.4:
            start = self.user.spot(board.panes[-1], board.panes[-1].projection.project(centres[0]))
        modifier = self.pick([Qt.KeyboardModifier.NoModifier] * 5 + [Qt.KeyboardModifier.ShiftModifier])
        QTest.mousePress(board.viewport(), LEFT, modifier, start)
        if dragged := self.random.random() < 0.6:
            QTest.mouseMove(board.viewport(), end)
            if self.random.random() < 0.2:
                self.pick([self.run, self.load, self.method, self.command])()
                spin(0)
        QTest.mouseRelease(board.viewport(), LEFT, modifier, end if dragged else start)
        if card := board.card_at(board.mapToScene(end)):
            card.tip(board.mapToScene(end))

    def tab(self):
        self.window.workspace.setCurrentIndex(self.pick([0, 0, *range(self.window.workspace.count())]))
        for dialog in self.usable(QDialog):
            dialog.reject()

    def method(self):
        self.window.sidebar.parameters.methods.choose(self.pick(METHODS))

    def present(self):
        if presenter := self.window.findChild(Presenter):
            QTest.keyClick(presenter, self.pick(KEYS + [Qt.Key.Key_Escape] * 4))
        elif self.random.random() < 0.15:
            self.window.lessons.present()

    def wait(self):
        spin(15)

    def menu(self):
        bench, menu = self.window.workspace.bench, QMenu(self.window)
        fills = [
            partial(fill_for_cluster, bench, 0),
            partial(fill_for_selection, bench),
            partial(fill_with_keys, bench),
        ]
        self.pick([self.window.side_by_side.fill_menu, *fills])(menu)
        if actions := [each for own in (menu, *menu.findChildren(QMenu)) for each in own.actions()]:
            self.pick(actions).trigger()
        menu.deleteLater()

    def export(self):
        if self.document.result and self.random.random() < 0.3:
            self.window.filming.export(self.pick(["gif", "storyboard", "html"]), film.Format(320, 180, 1), "")
        else:
            self.window.commands[
                self.pick(["export", "save", "script", "report", "open", "assign", "save_lesson"])
            ].trigger()

    def lesson(self):
        self.window.lessons.start(self.pick(self.lessons))

    def theme(self):
        theme.choose(self.pick(["light", "dark"]))
