"""Garbage is collected on the GUI thread alone: on a worker, a collection would destroy Qt objects there."""

import gc
import sys

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication


class Collector(QTimer):
    def __init__(self, app: QGuiApplication) -> None:
        super().__init__(app, interval=1000)
        self._modules = 0
        gc.disable()
        self.timeout.connect(self._collect)
        app.applicationStateChanged.connect(self._sweep)
        self.start()

    def _collect(self) -> None:
        if self._modules != len(sys.modules):
            self._modules = len(sys.modules)
            gc.freeze()  # walking the libraries' objects would stall the window for a tenth of a second
        _, young, old = gc.get_count()
        gc.collect(2 if old > 10 else 1 if young > 5 else 0)

    def _sweep(self, state: Qt.ApplicationState) -> None:
        """Whatever of our own was frozen with them is collected while the user is in another program."""
        if state != Qt.ApplicationState.ApplicationActive:
            gc.unfreeze()
            gc.collect()
            gc.freeze()
