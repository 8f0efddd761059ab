"""Garbage is collected on the GUI thread alone: on a worker, a collection would destroy Qt objects there."""

import gc
import sys

from PySide6.QtCore import QObject, QTimer


class Collector(QTimer):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, interval=1000)
        self._modules = 0
        gc.disable()
        self.timeout.connect(self._collect)
        self.start()

    def _collect(self) -> None:
        if self._modules != len(sys.modules):
            self._modules = len(sys.modules)
            gc.freeze()  # walking the libraries' objects would stall the window for a tenth of a second
        _, young, old = gc.get_count()
        gc.collect(2 if old > 10 else 1 if young > 5 else 0)
