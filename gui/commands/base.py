"""What the file commands share."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QObject

from algorithms.core.files import refuse_overwrite
from algorithms.core.text import quoted, tr
from algorithms.data.sources import File
from gui.export.relay import Relay
from gui.state.jobs import Worker
from gui.widgets import files

if TYPE_CHECKING:
    from gui.window import Window

T = TypeVar("T")


class Commands(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.window, self.document = window, window.document

    def ask_path(self, title: str, ending: str, formats: dict[str, str]) -> Path | None:
        stem = self.document.data.table.name.split(".")[0] or "clusters"
        return files.choose_to_save(self.window, title, stem + ending, formats)

    def once(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        worker = self.document.jobs.worker()
        worker.start(work, then)
        worker.retire_when_done()

    def write(
        self, path: Path, work: Callable[[], list[str] | None], then: Callable[[], object] = tuple
    ) -> Worker:
        """Each write has a worker of its own, so that starting another never abandons it."""
        worker, source = self.document.jobs.worker(), self.document.recipe.source

        def guarded() -> list[str]:
            refuse_overwrite(path, source.path if isinstance(source, File) else None)
            return work() or []

        def finish(notes: list[str]) -> None:
            self.announce(path, notes)
            then()

        worker.writes = True
        worker.start(guarded, finish)
        worker.retire_when_done()
        return worker

    def relay(
        self, path: Path, items: Iterator[Any], count: int, consume: Callable[[Iterator[Any]], None]
    ) -> None:
        """Write a file from things that only the GUI thread can draw."""
        relay = Relay(self, items, count)
        relay.feed(self.write(path, partial(consume, iter(relay))))

    def announce(self, path: Path, notes: list[str]) -> None:
        self.window.banner.say(" ".join([tr("Saved {file}.", file=quoted(path.name)), *notes]), problem=False)
