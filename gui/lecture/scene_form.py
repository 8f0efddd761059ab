"""The fields of one scene: its words, its steps, its question and the speaker's notes."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QSpinBox, QTabWidget, QWidget

from algorithms.clustering.exercises import MOST_CHOICES
from algorithms.core.text import quoted, tr
from algorithms.io.saving.lesson import Prediction, Scene
from gui.canvas.formula import unreadable
from gui.lecture.scenes import STEPLESS
from gui.widgets import basics, form


class SceneForm(QTabWidget):
    edited = Signal(object)  # the scene as it now is
    step_wanted = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._scene: Scene | None = None
        self._last, self._showing = 0, False
        self.title, self.question = QLineEdit(), QLineEdit()
        self.note, self.formula, self.caption, self.choices, self.speaker = (
            QPlainTextEdit(tabChangesFocus=True) for _ in range(5)
        )
        self.first, self.last, self.step, self.asked_at, self.right = (QSpinBox() for _ in range(5))
        self.problem, self.incomplete = (basics.label(role="note", wrap=True) for _ in range(2))
        self.formula.setPlaceholderText(r"s = \frac{b - a}{\max(a, b)}")
        self.note.setPlaceholderText(tr("Plain text. LaTeX goes under Formulas."))
        self.choices.setPlaceholderText(tr("One on each line, from two to six."))
        self.formula.setStyleSheet("QPlainTextEdit { min-height: 46px; max-height: 46px; }")  # two lines
        figures = tr("Shown above the scene. {{sse}}, {{silhouette}} and the like become the run's figures.")
        pages: dict[str, list[tuple[str, str, QWidget]]] = {
            tr("Words"): [
                (tr("Title"), tr("The scene's title."), self.title),
                (tr("Note"), figures, self.note),
                (tr("Formulas"), tr("In LaTeX, one on each line."), self.formula),
                ("", "", self.problem),
            ],
            tr("Steps"): [
                (tr("First step"), tr("The scene begins at this step."), self.first),
                (tr("Last step"), tr("A clicker goes on to the next scene after this step."), self.last),
                (tr("At step"), tr("The step whose caption is below."), self.step),
                (tr("Caption"), tr("Your own words, in place of the step's."), self.caption),
            ],
            tr("Question"): [
                (tr("Question"), tr("Asked before the scene and its note are shown."), self.question),
                (tr("Choices"), tr("One on each line, from two to six."), self.choices),
                (tr("Right choice"), tr("Counted from the top."), self.right),
                (
                    tr("Step on show"),
                    tr("The picture while the class thinks. The answer comes with the first step."),
                    self.asked_at,
                ),
                ("", "", self.incomplete),
            ],
            tr("Speaker's notes"): [
                (tr("Notes"), tr("For the presenter's view and PowerPoint."), self.speaker)
            ],
        }
        for name, fields in pages.items():
            layout = form.form_layout()
            layout.setContentsMargins(0, 10, 0, 0)
            for field in fields:
                form.add_field(layout, *field)
            self.addTab(basics.holder(layout), name)
        for line in (self.title, self.question):
            line.textEdited.connect(self._announce)
        for box in (self.note, self.formula, self.caption, self.choices, self.speaker):
            box.textChanged.connect(self._announce)
        for spin in (self.first, self.last, self.asked_at, self.right):
            spin.valueChanged.connect(self._announce)
        for spin in (self.first, self.last, self.step, self.asked_at):
            spin.setKeyboardTracking(False)
            spin.valueChanged.connect(self._look_at)

    def show_scene(self, scene: Scene | None, last: int | None) -> None:
        """`last` is the last step of its runs; None where it has no steps, or is not on show."""
        self._scene, self._showing = scene, True
        self.setEnabled(scene is not None)
        for page in (1, 2):
            self.setTabEnabled(page, not scene or scene.view.tab not in STEPLESS)
            self.widget(page).setEnabled(last is not None)  # type: ignore[union-attr]
        if scene:
            self._last = last or 0
            self._fill(scene, self._last)
        self._showing = False

    def _fill(self, scene: Scene, last: int) -> None:
        view, asked = scene.view, scene.prediction or Prediction("", ())
        first = last if view.step < 0 else min(view.step, last)
        for spin, low, high, value in (
            (self.first, 0, last, first),
            (self.last, first, last, last if view.last_step < 0 else view.last_step),
            (self.step, first, last, self.step.value()),
            (self.asked_at, 0, first, asked.step),
            (self.right, 1, max(len(asked.choices), 1), asked.right + 1),
        ):
            spin.setRange(low, high)
            spin.setValue(value)
        for line, words in ((self.title, scene.title), (self.question, asked.text)):
            if line.text() != words:
                line.setText(words)
                line.setCursorPosition(0)
        caption = dict(scene.captions).get(self.step.value(), "")
        texts = {
            self.note: scene.note,
            self.formula: scene.formula,
            self.caption: caption,
            self.speaker: scene.speaker,
        }
        if self._choices() != asked.choices:
            texts[self.choices] = "\n".join(asked.choices)
        for box, words in texts.items():
            if box.toPlainText() != words:
                box.setPlainText(words)
        lacks = scene.prediction is not None and not asked.is_complete
        self.incomplete.setText(tr("It is asked once it has words and two choices.") * lacks)
        wrong = unreadable(scene.formula)
        self.problem.setText(
            tr("{line} is not LaTeX, so it shows as text.", line=quoted(wrong[0])) if wrong else ""
        )

    def _choices(self) -> tuple[str, ...]:
        return tuple(filter(None, map(str.strip, self.choices.toPlainText().splitlines())))[:MOST_CHOICES]

    def _look_at(self, step: int) -> None:
        if not self._showing:
            self.step_wanted.emit(step)
            self.show_scene(self._scene, self._last)

    def _announce(self) -> None:
        if self._showing or not (scene := self._scene):
            return
        words = {"note": self.note.toPlainText(), "formula": self.formula.toPlainText()}
        scene = replace(scene, title=self.title.text(), speaker=self.speaker.toPlainText(), **words)  # type: ignore[arg-type]
        if self.first.isEnabled():
            first, last = (
                -1 if spin.value() == self._last else spin.value() for spin in (self.first, self.last)
            )
            captions = dict(scene.captions) | {self.step.value(): self.caption.toPlainText()}
            choices = self._choices()
            asked = Prediction(self.question.text(), choices, self.right.value() - 1, self.asked_at.value())
            scene = replace(
                scene,
                view=replace(scene.view, step=first, last_step=last),
                captions=tuple(sorted(each for each in captions.items() if each[1])),
                prediction=asked if asked.text or choices else None,
            )
        self.edited.emit(scene)
