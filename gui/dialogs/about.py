"""The About box, which also credits the examples."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

import resources
from algorithms.core.text import tr
from algorithms.data.sources import examples


def show_about(parent: QWidget) -> None:
    box = QMessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle(tr("About Clusterstage"))
    box.setIconPixmap(parent.windowIcon().pixmap(64))
    said = tr(
        "Clusterstage {version}: cluster a table, and watch the method at work. MIT licence.",
        version=resources.VERSION,
    )
    box.setText(said)
    credits = [f"{about.title}: {about.credit}" for about in examples().values()]
    box.setInformativeText("\n\n".join([tr("The examples"), *credits]))
    box.open()
