"""The title and note above a lesson's scene."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from gui import paint, theme
from gui.canvas.board import Board, Card

HEADING_HEIGHT = 74


class _Heading(Card):
    framed = False
    scene_title = note = place = ""

    def paint_content(self, painter: QPainter) -> None:
        width = self.area.width() - 8
        paint.text(painter, QRectF(4, 0, width - 130, 28), self.scene_title, 20, bold=True)
        paint.text(painter, QRectF(4, 0, width, 28), self.place, 14, theme.current().muted, align=paint.RIGHT)
        paint.paragraph(
            painter,
            QRectF(4, 28, width, self.area.height() - 30),
            self.note,
            15,
            theme.current().text,
            paint.TOP_LEFT,
        )


class HeadingBoard(Board):
    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setMinimumSize(0, 0)
        self.heading = _Heading(self)

    def show_words(self, title: str, note: str) -> None:
        self.heading.scene_title, self.heading.note = title, note
        self.setAccessibleName(title)
        self.heading.update()

    def show_place(self, place: str) -> None:
        self.heading.place = place
        self.heading.update()

    def arrange(self) -> None:
        self.heading.setGeometry(self.area)
