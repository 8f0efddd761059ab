"""The full-screen view, driven by a clicker."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QKeyEvent,
    QResizeEvent,
    QScreen,
)
from PySide6.QtWidgets import QWidget

from algorithms.core.text import tr
from gui.canvas.board import Board, zoom_for
from gui.canvas.canvas import Canvas
from gui.lecture.scenes import HEADING_HEIGHT, HeadingBoard, PreparedScene, still_board
from gui.lecture.veil import Veil
from gui.widgets.timeline import Scrubber

if TYPE_CHECKING:
    from gui.window import Window

Key = Qt.Key
_OVERLAY_KEYS = {
    Key.Key_C: "centres",
    Key.Key_T: "trails",
    Key.Key_R: "regions",
    Key.Key_L: "lines",
    Key.Key_A: "arithmetic",
    Key.Key_W: "workings",
}


class Presenter(QWidget):
    """Shares the window's clock, so that leaving it returns to the same step."""

    def __init__(self, window: Window) -> None:
        super().__init__(window, Qt.WindowType.Window)
        self._window, self._playback, self._lessons = window, window.playback, window.lessons
        self._workers = [window.document.jobs.worker(quiet=True) for _ in range(2)]
        self._prepared: PreparedScene | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Clusterstage")
        self.setAutoFillBackground(True)
        self.canvas, self.heading = Canvas(self, self._workers[0], self._workers[1]), HeadingBoard(self)
        self.still: Board | None = None
        self.canvas.sized, self.canvas.caption.type_size = False, 19
        self.scrubber = Scrubber(self._playback)
        self.scrubber.setParent(self)
        self.veil = Veil(self)
        for widget in (self.canvas, self.heading, self.scrubber):
            widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.canvas.viewport().installEventFilter(self)
        self.canvas.method_edited.connect(window.document.edit_method)
        self.canvas.grabbed.connect(self._playback.hold)
        for signal in (self._playback.moved, window.animation.display_changed, window.document.steps_added):
            signal.connect(self._show_frames)
        self._lessons.changed.connect(self._show_scene)
        self._lessons.preparing_changed.connect(self._show_place)
        window.document.data_changed.connect(self._show_scene)
        self._show_frames()
        self._show_scene()

    def show_on(self, screen: QScreen) -> None:
        self._window.animation.canvas.setUpdatesEnabled(False)
        self.setScreen(screen)
        self.setGeometry(screen.geometry())
        self.showFullScreen()
        self.activateWindow()
        self.setFocus()

    def _show_frames(self) -> None:
        self.canvas.display, self.canvas.editable = (
            self._window.animation.canvas.display,
            len(self._playback.runs) == 1,
        )
        self.canvas.show_frames(self._playback.frames)

    def _show_scene(self) -> None:
        prepared = self._lessons.on_show
        if prepared is not self._prepared:
            self._prepared = prepared
            if self.still:
                self.still.hide()
                self.still.dispose()
            self.still = still_board(self, prepared) if prepared else None
            if self.still:
                self.still.setFocusPolicy(Qt.FocusPolicy.NoFocus)
                self.still.viewport().installEventFilter(self)
                self.still.show()
        if prepared and self._lessons.scene:
            self.heading.show_scene(self._lessons.scene)
        self._show_place()
        self._arrange()
        self.canvas.zoom_to(self._window.view().zoom)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        zoom = zoom_for(self.width(), self.height())
        margin, top = round(12 * zoom), round(HEADING_HEIGHT * zoom) if self._prepared else 0
        width, bottom = self.width() - 2 * margin, self.height() - 34
        self.heading.setVisible(top > 0)
        self.heading.setGeometry(margin, margin, width, top)
        self.scrubber.setGeometry(margin, bottom, width, 26)
        for widget in (self.canvas, self.scrubber):
            widget.setVisible(self.still is None)
        content = self.still or self.canvas
        content.setGeometry(margin, margin + top, width, bottom - margin - top)
        for board in (self.heading, content):
            board.zoom = zoom
            board.fit()
        self.veil.setGeometry(self.rect())
        self.veil.raise_()

    def step(self, by: int) -> None:
        playback, prepared = self._playback, self._prepared
        first = prepared.first_step if prepared else 0
        at_edge = playback.index >= playback.last if by > 0 else playback.index <= first
        if self._lessons.preparing:  # an impatient click must not skip the scene that is on its way
            return
        self.canvas.set_probe(None)
        if not (prepared and (at_edge or self.still)):
            playback.step(by)
        elif self._lessons.index + by < len(self._lessons.lesson.scenes):
            self._lessons.turn(by)
        else:
            self.heading.show_place(tr("End of the lesson"))

    def _show_place(self) -> None:
        place = f"{self._lessons.index + 1} / {len(self._lessons.lesson.scenes)}"
        self.heading.show_place(tr("Preparing…") if self._lessons.preparing else place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, playback, veil = Key(event.key()), self._playback, self.veil
        if veil.mode in ("blank", "keys") or (veil.mode and key == Key.Key_Escape):
            if key not in (Key.Key_Shift, Key.Key_Control, Key.Key_Alt):
                veil.toggle(None)  # the first press only brings the picture back
            return
        effects: dict[Key, Callable[[], object]] = {
            **dict.fromkeys((Key.Key_PageDown, Key.Key_Right, Key.Key_Down), partial(self.step, 1)),
            **dict.fromkeys((Key.Key_PageUp, Key.Key_Left, Key.Key_Up), partial(self.step, -1)),
            **dict.fromkeys((Key.Key_B, Key.Key_Period), partial(veil.toggle, "blank")),
            **{key: self._window.commands[name].trigger for key, name in _OVERLAY_KEYS.items()},
            Key.Key_Space: playback.toggle,
            Key.Key_Home: partial(playback.seek, 0),
            Key.Key_End: partial(playback.seek, playback.last),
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
        self._playback.hold()
        for worker in self._workers:
            self.destroyed.connect(worker.retire)
        self._window.animation.canvas.setUpdatesEnabled(True)
        self._window.activateWindow()
