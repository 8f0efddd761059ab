"""The lecturer's own screen: the speaker's notes, the answer, and what the next click will show."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from algorithms.core.text import tr
from gui import paint
from gui.canvas.canvas import Canvas
from gui.lecture.open_lesson import OpenLesson
from gui.lecture.pages import beats
from gui.lecture.scenes import SWEEPS, PreparedScene, prepare_scene
from gui.methods.views import VIEWS
from gui.state.jobs import Worker
from gui.state.run import Frame
from gui.widgets import basics
from gui.workspace import Workspace


class PresenterView(QWidget):
    def __init__(
        self,
        parent: QWidget,
        workspace: Workspace,
        lesson: OpenLesson,
        press: Callable[[QKeyEvent], None],
        note_goes_on: Callable[[], bool],
    ) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self._workspace, self._lesson, self._press, self._began = workspace, lesson, press, time.monotonic()
        self._note_goes_on = note_goes_on
        self.setWindowTitle(tr("Presenter's view"))
        self.setAutoFillBackground(True)
        self.workers: list[Worker] = [workspace.document.jobs.worker(quiet=True) for _ in range(3)]
        self.canvas = Canvas(VIEWS, self, *self.workers[:2])
        self.canvas.setEnabled(False)
        self.now, self.clock = basics.Line("heading"), basics.label(role="heading")
        self.next = basics.label(role="strong", wrap=True)
        self.notes = QPlainTextEdit(readOnly=True, placeholderText=tr("This scene has no speaker's notes."))
        self.notes.setAccessibleName(tr("Speaker's notes"))
        self.notes.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.notes.document().setDefaultFont(paint.font(20))
        head, coming = basics.row(self.now, self.clock), basics.column(self.next, self.canvas, basics.STRETCH)
        body = basics.row(self.notes, coming, spacing=14)
        for layout, stretches in ((head, (1, 0)), (coming, (0, 100)), (body, (2, 3))):
            for index, stretch in enumerate(stretches):
                layout.setStretch(index, stretch)
        self.setLayout(basics.column(head, body, margin=14))
        self.resize(1120, 560)
        self._shown: tuple[object, ...] = ()
        timer = QTimer(self, interval=1000)
        for signal in (timer.timeout, workspace.playback.moved, lesson.changed):
            signal.connect(self._refresh)
        timer.start()

    def showEvent(self, event: object) -> None:
        self._refresh()

    def _refresh(self) -> None:
        playback, lesson, display = (
            self._workspace.playback,
            self._lesson,
            self._workspace.animation.canvas.display,
        )
        prepared, asked = lesson.on_show, playback.asked
        self.clock.setText("{}:{:02}".format(*divmod(int(time.monotonic() - self._began), 60)))
        if not self.isVisible() or self._shown == (
            shown := (prepared, playback.runs, playback.index, asked, display, self._note_goes_on())
        ):
            return
        self._shown = shown
        self.workers[2].drop()
        self.now.setText(
            f"{lesson.index + 1} / {len(lesson.scenes)} · {prepared.words().title}" if prepared else ""
        )
        if (notes := prepared.filled(prepared.scene.speaker) if prepared else "") != self.notes.toPlainText():
            self.notes.setPlainText(notes)
        step, coming = playback.index + 1, None
        if asked and playback.waiting:
            step, coming = asked.then, asked.answered()
        elif self._note_goes_on():
            self.next.setText(tr("Next click: the note goes on."))
            self.canvas.hide()
            return
        elif step > (prepared.last_step if prepared else playback.last):
            following = lesson.scenes[lesson.index + 1 :][:1] if prepared else ()
            self.next.setText(
                tr("Next scene: {title}", title=following[0].title) if following else tr("The end")
            )
            self.canvas.hide()
            if following and following[0].view.tab not in SWEEPS:
                self.workers[2].start(partial(prepare_scene, following[0]), self._preview)
            return
        elif playback.predicting and (coming := playback.next_question()):
            step -= 1
        self.canvas.display = display
        self.canvas.show_frames([Frame.at(run, step, coming) for run in playback.runs])
        self.canvas.show()
        self.next.setText(tr("Next click"))

    def _preview(self, coming: PreparedScene) -> None:
        beat = beats(coming)[0]
        self.next.setText(f"{self.next.text()}\n{coming.words(beat.asked).note[:400]}")
        if coming.plays:
            self.canvas.display = coming.scene.view.display
            self.canvas.show_frames([Frame.at(run, beat.step, beat.asked) for run in coming.runs])
            self.canvas.show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._press(event)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:  # the window's own shortcuts do not apply here
            event.accept()
            return True
        return super().event(event)
