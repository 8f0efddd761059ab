"""The full-screen view, driven by a clicker."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QKeyEvent,
    QResizeEvent,
    QScreen,
)
from PySide6.QtWidgets import QWidget

from algorithms.clustering.exercises import MOST_CHOICES
from algorithms.core.text import tr
from algorithms.io.saving.view import overlays
from gui.canvas.board import Board, zoom_for
from gui.canvas.canvas import Canvas
from gui.canvas.heading import HeadingBoard
from gui.lecture.open_lesson import OpenLesson
from gui.lecture.presenter_view import PresenterView
from gui.lecture.scenes import PreparedScene, still_board
from gui.lecture.veil import Veil
from gui.methods.views import VIEWS
from gui.tabs.linking import link
from gui.widgets.timeline import Scrubber
from gui.workspace import Workspace

Key = Qt.Key


class Presenter(QWidget):
    """Shares the window's clock, so that leaving it returns to the same step."""

    def __init__(self, workspace: Workspace, lesson: OpenLesson) -> None:
        super().__init__(workspace.window(), Qt.WindowType.Window)
        self._workspace, self._playback, self._lesson = workspace, workspace.playback, lesson
        self._workers = [workspace.document.jobs.worker(quiet=True) for _ in range(3)]
        self._prepared: PreparedScene | None = None
        self._part, self._backwards = 0, False  # of a long note; and whether the scene is entered at its end
        self.own_view: PresenterView | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Clusterstage")
        self.setAutoFillBackground(True)
        self.canvas, self.heading = (
            Canvas(VIEWS, self, self._workers[0], self._workers[1]),
            HeadingBoard(self),
        )
        self.still: Board | None = None
        self.canvas.sized, self.canvas.caption.type_size = False, 19
        self.scrubber = Scrubber(self._playback)
        self.scrubber.setParent(self)
        self.veil = Veil(self)
        for widget in (self.canvas, self.heading, self.scrubber):
            widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.canvas.viewport().installEventFilter(self)
        workspace.animation.serve(self.canvas)
        link(self.canvas, workspace.document, self._workers[2])
        self._playback.asked_changed.connect(self._show_words)
        for signal in (
            self._playback.moved,
            workspace.animation.display_changed,
            workspace.document.steps_added,
        ):
            signal.connect(self._show_frames)
        self._lesson.changed.connect(self._show_scene)
        self._lesson.preparing_changed.connect(self._show_place)
        workspace.document.data_changed.connect(self._show_scene)
        self._show_frames()
        self._show_scene()

    def show_on(self, screen: QScreen) -> None:
        self._workspace.animation.canvas.setUpdatesEnabled(False)
        self.setScreen(screen)
        self.setGeometry(screen.geometry())
        self.showFullScreen()
        self.activateWindow()
        self.setFocus()

    def _show_frames(self) -> None:
        self.canvas.display, self.canvas.editable = (
            self._workspace.animation.canvas.display,
            len(self._playback.runs) == 1,
        )
        self.canvas.show_frames(self._playback.frames)

    def toggle_own_view(self) -> None:
        if not self.own_view:
            self.own_view = PresenterView(
                self, self._workspace, self._lesson, self.keyPressEvent, self._note_goes_on
            )
            self.own_view.move(self._workspace.window().pos())
            self._workers += self.own_view.workers
        self.own_view.setVisible(not self.own_view.isVisible())

    def _show_scene(self) -> None:
        prepared = self._lesson.on_show
        if prepared is not self._prepared:
            self._prepared = prepared
            self._part = len(prepared.words().parts()) - 1 if prepared and self._backwards else 0
            self._backwards &= prepared is None
            if self.still:
                self.still.hide()
                self.still.dispose()
            self.still = still_board(self, prepared) if prepared else None
            if self.still:
                self.still.setFocusPolicy(Qt.FocusPolicy.NoFocus)
                self.still.viewport().installEventFilter(self)
                self.still.show()
        self._show_place()
        self._show_words()
        self.canvas.zoom_to(self._workspace.view().zoom)

    def _show_words(self) -> None:
        if self._prepared:
            self.heading.show_words(self._prepared.words(self._playback.asked).page(self._part))
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        zoom = zoom_for(self.width(), self.height())
        margin, prepared = round(10 * zoom), self._prepared
        width, bottom = self.width() - 2 * margin, self.height() - 28
        top = math.ceil(self.heading.height_for(width / zoom) * zoom) if prepared else 0
        self.heading.setVisible(top > 0)
        self.heading.setGeometry(margin, margin, width, top)
        self.scrubber.setGeometry(margin, bottom, width, 26)
        for widget in (self.canvas, self.scrubber):
            widget.setVisible(not prepared or prepared.plays)
        content = self.still or self.canvas
        content.setGeometry(margin, margin + top, width, bottom - margin - top)
        for board in (self.heading, content):
            board.zoom = zoom
            board.fit()
        self.veil.setGeometry(self.rect())
        self.veil.raise_()

    def _note_goes_on(self) -> bool:
        return self._prepared is not None and self._part + 1 < len(self._prepared.words().parts())

    def step(self, by: int) -> None:
        playback, prepared = self._playback, self._prepared
        if self._lesson.preparing:  # an impatient click must not skip the scene that is on its way
            return
        self.canvas.set_probe(None)
        self.canvas.point_clicked.emit(None)
        if not prepared:
            playback.step(by)
            return
        first, last = self._range()
        opens = playback.waiting and playback.asked is not None and playback.asked.opening
        at_edge = playback.index >= last if by > 0 else playback.index <= first
        turns_note = self._note_goes_on() if by > 0 else self._part > 0 and at_edge
        if playback.waiting and (by > 0 or not opens):
            playback.step(by)
        elif turns_note and not opens:
            self._part += by
            self._show_words()
        elif not (at_edge or opens):
            playback.step(by)
        elif self._lesson.index + by < len(self._lesson.scenes):
            self._backwards = by < 0 < self._lesson.index
            self._lesson.turn(by)
        else:
            self.heading.show_place(tr("End of the lesson"))

    def _range(self) -> tuple[int, int]:
        """The scene's own steps, unless the lecturer has since made another run."""
        prepared, playback = self._prepared, self._playback
        if prepared and (not prepared.plays or playback.runs[0].method == prepared.runs[0].method):
            return prepared.first_step, prepared.last_step
        return 0, playback.last

    def _show_place(self) -> None:
        place = f"{self._lesson.index + 1} / {len(self._lesson.scenes)}"
        self.heading.show_place(tr("Preparing…") if self._lesson.preparing else place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, playback, veil = Key(event.key()), self._playback, self.veil
        if veil.mode in ("blank", "keys") or (veil.mode and key == Key.Key_Escape):
            if key not in (Key.Key_Shift, Key.Key_Control, Key.Key_Alt):
                veil.toggle(None)  # the first press only brings the picture back
            return
        switches = self._workspace.animation.overlay_actions
        effects: dict[Key, Callable[[], object]] = {
            **dict.fromkeys((Key.Key_PageDown, Key.Key_Right, Key.Key_Down), partial(self.step, 1)),
            **dict.fromkeys((Key.Key_PageUp, Key.Key_Left, Key.Key_Up), partial(self.step, -1)),
            **dict.fromkeys((Key.Key_B, Key.Key_Period), partial(veil.toggle, "blank")),
            **{Key(ord(key)): switches[name].trigger for name, (_, key) in overlays().items()},
            Key.Key_Space: playback.toggle,
            Key.Key_Home: partial(playback.seek, 0),
            Key.Key_End: partial(playback.seek, self._range()[1]),
            **{Key(ord(str(n + 1))): partial(playback.reveal, n) for n in range(MOST_CHOICES)},
            Key.Key_D: self._workspace.animation.next_definition,
            Key.Key_N: self.toggle_own_view,
            Key.Key_0: self.canvas.reset_view,
            Key.Key_S: partial(veil.toggle, "spotlight"),
            Key.Key_Question: partial(veil.toggle, "keys"),
            Key.Key_Escape: self.close,
        }
        if key in effects:
            effects[key]()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:  # the window's own shortcuts do not apply here
            event.accept()
            return True
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseMove and self.veil.mode == "spotlight":
            self.veil.update()
        return False

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._playback.asked:
            self._playback.hold()
        for worker in self._workers:
            self.destroyed.connect(worker.retire)
        self._workspace.animation.canvas.setUpdatesEnabled(True)
        self._workspace.activateWindow()
