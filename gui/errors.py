"""Telling the user what went wrong. Errors that nobody expected are logged too; the work stays open."""

import logging
import traceback
from functools import partial
from logging.handlers import RotatingFileHandler
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtGui import QGuiApplication

from algorithms.analysis import method_named
from algorithms.core.text import InputError, RefusalError, tr
from gui.state.document import Document
from gui.widgets.banner import Banner

_log = logging.getLogger("clusterstage")


def data_folder() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation))


def start_log() -> None:
    try:
        data_folder().mkdir(parents=True, exist_ok=True)
    except OSError:
        return  # errors then go to the console
    handler = RotatingFileHandler(data_folder() / "errors.log", "a", 2**20, 1, "utf-8", delay=True)
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    _log.addHandler(handler)


def show_error(banner: Banner, document: Document, error: BaseException) -> None:
    if isinstance(error, InputError):
        banner.say(str(error))
        if isinstance(error, RefusalError):
            banner.offer(error.remedy, partial(_run_with, document, error.changes))
    elif isinstance(error, MemoryError):
        banner.say(tr("There is not enough memory for this."))
    else:
        _offer_details(banner, error)


def _run_with(document: Document, changes: dict[str, object]) -> None:
    method, settings = document.recipe.method, dict(changes)
    if key := settings.pop("algorithm", None):
        method = method_named(str(key))().with_k(method.given_k)
    document.edit_method(method.edited(**settings))
    document.start()


def _offer_details(banner: Banner, error: BaseException) -> None:
    details = "".join(traceback.format_exception(error))
    _log.error(details)
    banner.say(tr("Something went wrong, but your work is still open: {error}", error=repr(error)[:300]))
    banner.offer(tr("Copy details"), lambda: QGuiApplication.clipboard().setText(details))
