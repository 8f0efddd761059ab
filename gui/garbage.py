"""Garbage is collected on the GUI thread alone: on a worker, a collection would destroy Qt objects there."""

import gc

import psutil
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication

_GROWTH = 500_000_000  # bytes


class Collector(QTimer):
    """A full collection walks the libraries' objects too, so it waits for a need, or until nobody looks."""

    def __init__(self, app: QGuiApplication) -> None:
        super().__init__(app, interval=1000)
        self._process, self._used = psutil.Process(), 0
        gc.disable()
        self.timeout.connect(self._collect_young)
        app.applicationStateChanged.connect(self._follow_state)
        self.start()

    def _collect_young(self) -> None:
        if self._process.memory_info().rss > 2 * self._used + _GROWTH:
            self._collect_all()
        else:
            gc.collect(1 if gc.get_count()[1] > 5 else 0)

    def _follow_state(self, state: Qt.ApplicationState) -> None:
        if state != Qt.ApplicationState.ApplicationActive:
            self._collect_all()

    def _collect_all(self) -> None:
        gc.collect()
        self._used = self._process.memory_info().rss
