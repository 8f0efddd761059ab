"""Background work. A worker runs one job at a time, and drops whatever a replaced job still sends."""

import threading
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QThread, Signal

from algorithms.core.compiled import make_way
from algorithms.core.progress import Cancelled, Progress, listening

T = TypeVar("T")


class _Job(QThread):
    produced = Signal()

    def __init__(self, parent: QObject, work: Callable[[], Iterable[Any]]) -> None:
        super().__init__(parent)
        self.setStackSize(2**24)  # macOS gives half a megabyte, which numba's compiler overflows
        self._work: Callable[[], Iterable[Any]] = work
        self.cancelled = threading.Event()  # requestInterruption() is lost if it comes before start()
        self.values: deque[Any] = deque()
        self.progress: Progress | None = None
        self.error: BaseException | None = None

    def run(self) -> None:
        make_way()
        try:
            with listening(self._listen):
                for value in self._work():
                    self._listen(None)
                    self.values.append(value)
                    if len(self.values) == 1:
                        self.produced.emit()
        except Cancelled:
            pass
        except BaseException as error:
            self.error = error
        finally:
            self._work = tuple  # let go of the data that the work held

    def _listen(self, progress: Progress | None) -> None:
        if self.cancelled.is_set():
            raise Cancelled
        self.progress = progress or self.progress


class Worker(QObject):
    """Callbacks and signals all arrive on the GUI thread."""

    changed = Signal()
    failed = Signal(object)
    cancelled = Signal()

    def __init__(self, parent: QObject, quiet: bool = False) -> None:
        super().__init__(parent)
        self.quiet = quiet  # its work is not announced, and Cancel leaves it alone
        self.writes = False  # its work is a file, which closing the window must not abandon
        self._retiring = False
        self._threads = 0
        self._job: _Job | None = None
        self._receive: Callable[[list[Any]], object] = len

    @property
    def busy(self) -> bool:
        return self._job is not None

    @property
    def progress(self) -> Progress | None:
        return self._job.progress if self._job else None

    def start(self, work: Callable[[], T], receive: Callable[[T], object]) -> None:
        self.stream(lambda: [work()], lambda values: receive(values[0]), whole=True)

    def stream(
        self, work: Callable[[], Iterable[T]], receive: Callable[[list[T]], object], whole: bool = False
    ) -> None:
        """Values arrive in batches as they are made or, if `whole`, together once the job has ended."""
        if self._retiring:  # about to be deleted, and deleting a running thread aborts the process
            return
        self.drop()
        self._job, self._receive = _Job(self, work), receive
        if not whole:
            self._job.produced.connect(self._deliver)
        self._job.finished.connect(self._finish)
        self._threads += 1
        self._job.start(QThread.Priority.LowPriority)
        self.changed.emit()

    def drop(self) -> None:
        """Abandon the job, because its result is no longer wanted."""
        if self._job:
            self._job.cancelled.set()
            self._job, self._receive = None, len
            self.changed.emit()

    def cancel(self) -> None:
        """Abandon the job, because the user asked."""
        if self._job:
            self.drop()
            self.cancelled.emit()

    def retire(self) -> None:
        self.drop()
        self.retire_when_done()

    def retire_when_done(self) -> None:
        """Delete the worker once its threads have ended."""
        self._retiring = True
        if not self._threads:
            self.deleteLater()

    def _deliver(self) -> None:
        job = self._job
        while job and job is self._job and job.values:
            self._receive([job.values.popleft() for _ in range(len(job.values))])

    def _finish(self) -> None:
        job = self.sender()
        assert isinstance(job, _Job)
        job.wait()
        job.deleteLater()
        values, error = list(job.values), job.error
        job.values.clear()
        job.error = None
        self._threads -= 1
        if job is self._job:
            receive, self._job, self._receive = self._receive, None, len
            if values:
                receive(values)
            if error:
                self.failed.emit(error)
            self.changed.emit()
        if self._retiring:
            self.retire_when_done()


class Jobs(QObject):
    """All the workers of one window."""

    changed = Signal()
    failed = Signal(object)

    def worker(self, quiet: bool = False) -> Worker:
        worker = Worker(self, quiet)
        worker.changed.connect(self.changed)
        worker.failed.connect(self.failed)
        return worker

    @property
    def working(self) -> list[Worker]:
        return [worker for worker in self.findChildren(Worker) if worker.busy and not worker.quiet]

    @property
    def idle(self) -> bool:
        return not any(worker.busy for worker in self.findChildren(Worker))

    def cancel(self) -> None:
        for worker in self.working:
            worker.cancel()

    def shut_down(self) -> None:
        """Exiting with a live thread aborts the process."""
        self.blockSignals(True)
        for worker in self.findChildren(Worker):
            worker.blockSignals(True)
            worker.drop()
        for job in self.findChildren(_Job):
            job.wait()
