"""Many runs of a method on little data, one on each core: each is too short to be worth sharing out."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

from algorithms.core.compiled import THREADS

T = TypeVar("T")
U = TypeVar("U")
_MOST_AT_ONCE = 4  # more would wait for the interpreter, and hold memory meanwhile


def map_runs(work: Callable[[T], U], items: Sequence[T], together: bool) -> Iterator[U]:
    """The answers in order. Every run reports to the caller's listener, and so can be cancelled."""
    if not together:
        yield from map(work, items)
        return
    context = copy_context()
    with ThreadPoolExecutor(min(THREADS, _MOST_AT_ONCE), "run") as pool:
        yield from pool.map(lambda item: context.copy().run(work, item), items)
