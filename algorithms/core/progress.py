"""Progress and cancellation, without passing a callback through every function."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass


class Cancelled(BaseException):
    """Raised by a listener to stop the work. Not an Exception, so that no library swallows it."""


@dataclass(frozen=True)
class Progress:
    stage: str
    fraction: float | None = None


Listener = Callable[[Progress | None], None]
_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def report(stage: str | None = None, fraction: float | None = None) -> None:
    """Say how the work is going, if there is news. Every call is also a place to be cancelled."""
    if listener := _listener.get():
        listener(Progress(stage, fraction) if stage else None)


@contextmanager
def part_of(stage: str, fraction: float) -> Iterator[None]:
    """Work that is one part of something larger: it can be cancelled, but its own news is not passed on."""
    report(stage, fraction)
    outer = _listener.get()
    with listening(lambda _: outer(None) if outer else None):
        yield
