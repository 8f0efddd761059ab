"""Garbage is collected on the GUI thread alone: on a worker, a collection would destroy Qt objects there."""

import gc
import time

import psutil
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication

_GROWTH, _URGENT = 500_000_000, 2_000_000_000  # bytes
_IDLE = 0.02  # seconds of work in a second


class Collector(QTimer):
    """A full collection walks the libraries' objects too, so it waits for a need and a quiet moment."""

    def __init__(self, app: QGuiApplication) -> None:
        super().__init__(app, interval=1000)
        self._process, self._used = psutil.Process(), 0
        self._worked = time.process_time()
        gc.disable()
        self.timeout.connect(self._collect_young)
        app.applicationStateChanged.connect(self._follow_state)
        self.start()

    def _collect_young(self) -> None:
        before, self._worked = self._worked, time.process_time()
        allowed = _GROWTH if self._worked - before < _IDLE else _URGENT
        if self._process.memory_info().rss > 2 * self._used + allowed:
            self._collect_all()
        else:
            gc.collect(1 if gc.get_count()[1] > 5 else 0)

    def _follow_state(self, state: Qt.ApplicationState) -> None:
        if state != Qt.ApplicationState.ApplicationActive:
            self._collect_all()

    def _collect_all(self) -> None:
        gc.collect()
        self._used = self._process.memory_info().rss
