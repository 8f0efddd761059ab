"""The Find tab: the verdict, the clusters on show, and the answers to choose between."""

from functools import partial

import numpy as np
from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from algorithms.core import text
from algorithms.core.arrays import Ints
from algorithms.core.options import Whole
from algorithms.core.text import tr
from algorithms.insight.finding.drafts import MOST_K
from algorithms.insight.finding.search import RUNNERS_UP, Answer, Finding
from algorithms.insight.matching import inherit_colours
from algorithms.io.saving.view import Display
from gui import paint, theme
from gui.canvas.scatter_board import ScatterBoard
from gui.canvas.thumbnail import PictureButton, paint_dots
from gui.methods.views import VIEWS
from gui.state.document import Document
from gui.state.finder import Finder, Picture
from gui.state.jobs import Worker
from gui.state.run import Frame, Run
from gui.tabs.base import Tab
from gui.tabs.linking import link
from gui.tabs.verdict import Verdict
from gui.widgets import basics
from gui.widgets.fields import Field, array_field
from gui.widgets.form import WholeBox, commit_typing
from gui.widgets.tables import TableView


class _Board(ScatterBoard):
    def __init__(self, parent: QWidget, worker: Worker) -> None:
        super().__init__(VIEWS, parent, worker)
        self.display = Display(trails=False, regions=False)
        self.setAccessibleName(tr("The clusters on show"))

    def arrange(self) -> None:
        for pane in self.panes:
            pane.setGeometry(self.area)


class AnswerButton(PictureButton):
    def __init__(self) -> None:
        super().__init__()
        self.shown: tuple[Answer, Picture, Ints] | None = None
        self.words = "", ""
        self.setFixedWidth(232)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)

    def show_answer(self, answer: Answer, picture: Picture, slots: Ints, remark: str) -> None:
        self.shown, method = (answer, picture, slots), answer.recipe.method
        self.words = f"{text.clusters(answer.k)} · {method.title()}", remark
        self.setAccessibleName(" · ".join(self.words))
        self.setToolTip(basics.plain_tip(f"{remark}\n{method.title()}: {method.describe()}"))
        self.update()

    def paint_content(self, painter: QPainter, area: QRectF) -> None:
        if self.shown:
            answer, (points, xy), slots = self.shown
            line = QRectF(12, 5, area.width() - 20, 18)
            paint.text(painter, line, self.words[0], 13, bold=True)
            paint.text(painter, line.translated(0, 17), self.words[1], 12, theme.current().muted)
            paint_dots(painter, area.adjusted(10, 44, -10, -8), xy, answer.labels[points], slots)


class FindTab(Tab):
    describe_wanted = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.finder = Finder(document)
        self.k = WholeBox(Whole("k", "", "", 2, MOST_K, automatic=True))
        self.k.setAccessibleName(tr("Number of groups"))
        self.k.setToolTip(tr("If you know how many groups you want, the search chooses the rest."))
        self.k.setFixedWidth(120)
        self.describe = basics.button(
            tr("Describe them"), tr("See what sets each apart, and name them."), self.describe_wanted.emit
        )
        self.verdict = Verdict(basics.label(tr("Groups"), "muted"), self.k, self.describe)
        self.board = _Board(self, document.jobs.worker(quiet=True))
        self.tried = TableView(tr("The best of each method"), document.jobs.worker)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.board)
        self._pages.addWidget(self.tried)
        self.answers = [AnswerButton() for _ in range(RUNNERS_UP + 1)]
        layout = basics.column(self.verdict, basics.row(self._pages, basics.column(*self.answers)))
        layout.setStretch(1, 1)
        self.setLayout(layout)

        link(self.board, document, document.jobs.worker())
        self.k.chosen.connect(self.finder.start)
        self.verdict.unfolded.connect(self.invalidate)
        for button in self.answers:
            button.clicked.connect(partial(self._adopt, button))
        document.opened.connect(partial(self.k.set_value, None))
        for signal in (self.finder.changed, document.view_changed, document.selection_changed):
            signal.connect(self.invalidate)

    def start(self) -> None:
        commit_typing(self)
        self.finder.start(self.k.value() if self.k.value() > self.k.minimum() else None)

    def _adopt(self, button: AnswerButton, *_: object) -> None:
        if button.shown:
            self.finder.adopt(button.shown[0].recipe)

    def refresh(self) -> None:
        finding, run = self.finder.finding, self.document.run
        self.board.show_frames([Frame.last(run)])
        arrives = self.describe.isHidden()
        self.describe.setVisible(bool(run.result and (finding or run.result.judgement)))
        if arrives and self.describe.isVisible() and not self.k.hasFocus():
            self.describe.setFocus()
        self.board.set_selection(self.document.selection)
        self._pages.setCurrentIndex(bool(finding) and self.verdict.is_open)
        for position, button in enumerate(self.answers):
            button.setVisible(bool(finding and position < len(finding.answers)))
        if finding:
            self._show(finding, run)
        elif self.finder.busy:
            self.verdict.say(tr("Looking for clusters…"), tr("The best answer so far will appear here."))
        elif said := run.result and run.result.judgement:
            self.verdict.say(said.headline, said.why, said.evidence, said.structure)
        else:
            invitation = tr("Press “Find the clusters”. It tries many methods, and says which fits and why.")
            self.verdict.say(tr("Which clusters are in this table?"), invitation)

    def _show(self, finding: Finding, run: Run) -> None:
        first = (
            tr("Best so far")
            if not finding.final
            else tr("Segmentation")
            if finding.structure == "none"
            else tr("Best")
        )
        for button, answer, picture in zip(self.answers, finding.answers, self.finder.pictures, strict=False):
            button.current = bool(run.result) and run.recipe == answer.recipe
            remark = first if button is self.answers[0] else answer.remark
            button.show_answer(answer, picture, _colours(answer, picture[0], run), remark)
        why = finding.why
        if not finding.final:
            why = (
                tr("Still looking.") if self.finder.busy else tr("Stopped early, so this is the best so far.")
            )
        elif run.result and not self.answers[0].current and not self.document.running:
            why += " " + tr("On show is another run ({settings}).", settings=run.settings)
        self.verdict.say(
            finding.headline, why, finding.evidence, finding.structure if finding.final else None
        )
        self.tried.show_fields(_fields(finding), np.arange(len(finding.tried)))


def _colours(answer: Answer, points: Ints, run: Run) -> Ints:
    """Those of the run on show, where the clusters match."""
    if not run.result:
        return np.arange(answer.k)
    at = np.searchsorted(run.features.rows, answer.sample.rows[points]).clip(max=len(run.features) - 1)
    return inherit_colours(run.result.labels[at], run.slots(run.result.k), answer.labels[points], answer.k)


def _fields(finding: Finding) -> list[Field]:
    def values(name: str) -> np.ndarray:
        return np.array([getattr(each, name) for each in finding.tried])

    return [
        array_field(tr("Method"), values("method")),
        array_field("k", values("k")),
        array_field(tr("Preparation"), values("preparation")),
        array_field(tr("Like the best"), values("agreement"), 2),
        array_field(tr("Chance it is right"), values("right"), 2),
    ]
