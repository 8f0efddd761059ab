"""Choosing a picture's format and size."""

from PySide6.QtCore import QSizeF
from PySide6.QtWidgets import QWidget

from algorithms.core.options import Whole
from algorithms.core.text import tr
from gui.dialogs.base import Dialog
from gui.state.document import Document
from gui.widgets import basics, form


class PictureDialog(Dialog):
    def __init__(self, parent: QWidget, document: Document, shape: QSizeF) -> None:
        super().__init__(parent, tr("Export the picture"), document)
        self._shape = shape
        self.formats = {"png": tr("PNG image"), "svg": tr("SVG (vector)"), "pdf": tr("PDF (vector)")}
        self.format = basics.Combo(tr("Format"), self.formats)
        self.pixels = form.WholeBox(Whole("width", "", "", 200, 6000))
        self.pixels.set_value(2000)
        self._size = basics.label(role="note")
        rows = form.form_layout()
        form.add_field(rows, tr("Format"), tr("Vector pictures stay sharp at any size."), self.format)
        form.add_field(
            rows, tr("Width"), tr("In pixels. The height follows from the plot's shape."), self.pixels
        )
        self.fill(rows, self._size, accept=tr("Save…"))
        for field in (self.format, self.pixels):
            field.chosen.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        is_png, width = self.format.value() == "png", self.pixels.value()
        self.pixels.setEnabled(is_png)
        height = round(width * self._shape.height() / self._shape.width())
        self._size.setText(tr("{width} × {height} pixels", width=width, height=height) if is_png else "")
