"""The slider that takes fuzzy c-means from k-means to an even blur."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSlider, QWidget

from algorithms.core.text import tr
from algorithms.methods.fuzzy.method import Fuzzy
from gui.methods.extras import Extras
from gui.state.document import Document
from gui.state.run import END
from gui.widgets import basics

_NOTCHES = 20  # for each 1 of fuzziness


class FuzzinessSlider(Extras):
    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(parent, document)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(_NOTCHES, 4 * _NOTCHES)
        self.slider.setAccessibleName(tr("Fuzziness"))
        self.slider.setToolTip(tr("Slide to the left, and watch it turn into k-means."))
        self.setLayout(
            basics.row(basics.label(tr("k-means"), "note"), self.slider, basics.label(tr("blurred"), "note"))
        )
        self.slider.valueChanged.connect(self._slide)
        document.recipe_changed.connect(self._refresh)
        self._refresh()

    def _slide(self, notch: int) -> None:
        if isinstance(method := self.document.recipe.method, Fuzzy):
            self.document.edit_method(method.edited(fuzziness=notch / _NOTCHES), END)

    def _refresh(self) -> None:
        if isinstance(method := self.document.recipe.method, Fuzzy):
            self.slider.blockSignals(True)
            self.slider.setValue(round(method.fuzziness * _NOTCHES))
            self.slider.blockSignals(False)
