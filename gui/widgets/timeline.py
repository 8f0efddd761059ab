"""Play, pause, step, scrub and speed."""

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QToolButton, QWidget

from algorithms.core.text import tr
from gui import paint, theme
from gui.state.playback import Playback
from gui.widgets import basics

_BAR = [(0, 0), (2.4, 0), (2.4, 14), (0, 14)]
_SYMBOLS = {
    "play": [np.array([(5, 2), (18, 10), (5, 18)])],
    "pause": [np.array(_BAR) * (1.7, 1) + (x, 3) for x in (4, 12)],
    "back": [np.array(_BAR) + np.array([3, 3]), np.array([(17, 3), (7, 10), (17, 17)])],
    "forward": [np.array(_BAR) + np.array([14.6, 3]), np.array([(3, 3), (13, 10), (3, 17)])],
}


def _icon(symbol: str, ink: str) -> QIcon:
    pixmap = QPixmap(80, 80)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(ink))
        for shape in _SYMBOLS[symbol]:
            painter.drawPolygon(paint.polygon(shape * 4.0))
    return QIcon(pixmap)


class Scrubber(QWidget):
    _MARGIN = 11

    def __init__(self, playback: Playback) -> None:
        super().__init__()
        self._playback = playback
        self.setMinimumSize(80, 26)
        self.setAccessibleName(tr("Timeline"))
        self.setToolTip(tr("Drag to go to any step."))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        playback.moved.connect(self.update)

    def x_of(self, position: float) -> float:
        return self._MARGIN + (self.width() - 2 * self._MARGIN) * position / max(self._playback.last, 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, last, y = theme.current(), self._playback.last, self.height() / 2
        now = QPointF(self.x_of(self._playback.position), y)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(paint.pen(colours.line, 4))
            painter.drawLine(now, QPointF(self.width() - self._MARGIN, y))
            if not last:
                return
            painter.setPen(paint.pen(colours.accent, 4))
            painter.drawLine(QPointF(self._MARGIN, y), now)
            for step in range(last + 1 if last * 12 < self.width() else 0):
                ink = colours.accent if step <= self._playback.position else colours.faint
                paint.disc(painter, QPointF(self.x_of(step), y), 3.5, ink)
            paint.disc(
                painter,
                now,
                8,
                colours.wash if self.hasFocus() else colours.card,
                paint.pen(colours.accent, 2),
            )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - self._MARGIN) / (self.width() - 2 * self._MARGIN)
        self._playback.seek(share * self._playback.last)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._playback.seek(round(self._playback.position))


class Timeline(QWidget):
    def __init__(self, playback: Playback) -> None:
        super().__init__()
        self._playback = playback
        self.back = self._tool(tr("Step back (←)"))
        self.play = self._tool(tr("Play or pause (Space)"))
        self.forward = self._tool(tr("Step forward (→)"))
        self.play.setObjectName("play")
        self.play.setFixedSize(40, 40)
        self.back.clicked.connect(lambda: playback.step(-1))
        self.forward.clicked.connect(lambda: playback.step(1))
        self.play.clicked.connect(playback.toggle)
        self.next_step, self.count = basics.label(role="muted"), basics.label(role="muted")
        self.next_step.setFixedSize(104, 26)  # or each new text would lay the whole window out again
        self.count.setFixedSize(72, 26)
        self.count.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.scrubber = Scrubber(playback)
        self.speed = basics.Combo(tr("Speed"), {speed: f"{speed:g}×" for speed in (0.25, 0.5, 1, 2, 4, 8)})
        self.speed.setToolTip(tr("How fast the steps play."))
        self.speed.set_value(playback.speed)
        self.speed.chosen.connect(playback.set_speed)
        layout = basics.row(
            self.back, self.play, self.forward, self.next_step, self.scrubber, self.count, self.speed
        )
        layout.setStretchFactor(self.scrubber, 1)
        self.setLayout(layout)
        self._icons_for: tuple[object, ...] = ()
        playback.moved.connect(self.refresh)
        self.refresh()

    def _tool(self, name: str) -> QToolButton:
        tool = QToolButton(self)
        tool.setToolTip(name)
        tool.setAccessibleName(name)
        tool.setIconSize(QSize(18, 18))
        tool.setFixedSize(34, 34)
        return tool

    def refresh(self) -> None:
        playback, colours = self._playback, theme.current()
        steps = max((run.steps for run in playback.runs), key=len)
        index = playback.index
        self.play.setEnabled(bool(steps))
        self.scrubber.setEnabled(bool(steps))
        self.back.setEnabled(index > 0)
        self.forward.setEnabled(index < playback.last)
        self.count.setText(f"{index} / {playback.last}" if steps else "")
        self.next_step.setText(
            tr("Next: {step}", step=steps[index + 1].name()) if index < playback.last else ""
        )
        self.scrubber.update()
        if self._icons_for != (playback.playing, colours):
            self._icons_for = playback.playing, colours
            self.play.setIcon(_icon("pause" if playback.playing else "play", colours.on_accent))
            self.back.setIcon(_icon("back", colours.text))
            self.forward.setIcon(_icon("forward", colours.text))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.layout():
            self.refresh()
