"""Starting the application."""

import ctypes
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

import resources
from gui import errors, language, theme
from gui.garbage import Collector
from gui.state.loading import warm_up
from gui.window import Window

_TERMINATED = 128 + signal.SIGTERM


def set_look(app: QApplication) -> None:
    app.setWindowIcon(QIcon(str(resources.ROOT / "icons" / "clusterstage.svg")))
    app.setStyle("Fusion")
    font = app.font()
    if sys.platform == "linux":
        font.setFamilies(["Noto Sans", "Source Sans 3", font.family()])
    font.setPixelSize(14)
    app.setFont(font)


def configure(app: QApplication) -> None:
    app.setApplicationName("Clusterstage")
    app.setOrganizationName("Clusterstage")
    set_look(app)
    language.install(app, language.chosen())
    _follow_theme_setting()
    app.styleHints().colorSchemeChanged.connect(_follow_theme_setting)
    sys.setswitchinterval(0.0005)  # a busy worker hands the interpreter back to the window sooner

    Collector(app)


def _follow_theme_setting() -> None:
    theme.apply(theme.chosen())


def _warm_up_when_idle(window: Window) -> None:
    """Not before a file that was asked for has opened: the two would only slow each other down."""
    jobs = window.document.jobs

    def attempt() -> None:
        jobs.worker().start(warm_up, lambda _: None) if jobs.idle else QTimer.singleShot(100, window, attempt)

    QTimer.singleShot(0, window, attempt)


def launch(path: Path | None) -> int:
    if sys.platform == "win32":  # or the taskbar shows Python's icon
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("Clusterstage")
    app = QApplication(sys.argv[:1])
    configure(app)
    errors.start_log()
    window = Window()
    sys.excepthook = lambda _kind, error, _trace: QTimer.singleShot(
        0, window, lambda: window.show_error(error)
    )
    signal.signal(signal.SIGINT, lambda *_: window.close())
    signal.signal(signal.SIGTERM, lambda *_: app.exit(_TERMINATED))
    window.show()
    window.recovery.begin(errors.data_folder() / "recovery")
    if path:
        window.opening.open(path)
    _warm_up_when_idle(window)
    status = app.exec()
    window.document.jobs.shut_down()
    if status != _TERMINATED:  # nobody was asked about unsaved work, so its copies stay
        window.recovery.finish()
    return status
