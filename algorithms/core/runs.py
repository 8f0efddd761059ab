"""Many runs of a method on little data, one on each core: each is too short to be worth sharing out."""

from collections.abc import Callable, Iterator, Sequence
from contextvars import copy_context
from typing import TypeVar

from algorithms.core.compiled import THREADS, map_chunks

T = TypeVar("T")
U = TypeVar("U")


def map_runs(work: Callable[[T], U], items: Sequence[T], together: bool) -> Iterator[U]:
    """The answers in order. Every run reports to the caller's listener, and so can be cancelled."""
    size = THREADS if together else 1
    for first in range(0, len(items), size):
        yield from _at_once(work, items[first : first + size])


def _at_once(work: Callable[[T], U], items: Sequence[T]) -> list[U]:
    context = copy_context()
    return map_chunks(lambda index, _: context.copy().run(work, items[index]), len(items), 1)
