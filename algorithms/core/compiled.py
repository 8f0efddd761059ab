"""Compiled kernels, and running them over all cores.

Kernels are serial and release the GIL; a thread pool spreads them over chunks. Numba's own `parallel=True`
aborts the process on macOS when two threads use it at once.
"""

import math
import os
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import ContextVar
from functools import cache, cached_property
from typing import Any, Generic, ParamSpec, TypeVar

import numpy as np

from algorithms.core.fingerprint import fingerprint
from algorithms.core.interpreted import interpreted, is_small
from algorithms.core.kernel_store import aim_at_shipped, is_stored
from algorithms.core.progress import report
from algorithms.core.text import tr

P = ParamSpec("P")
T = TypeVar("T")

THREADS = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
_REORDERING = {"reassoc", "contract", "nsz"}
_pool = ContextVar("pool", default=ThreadPoolExecutor(thread_name_prefix="kernel"))  # noqa: B039
_humble_pool = ThreadPoolExecutor(thread_name_prefix="background kernel")


class Kernel(Generic[P, T]):
    """A numba function. Until it has been compiled, its Python body takes small data."""

    patience = 2.0  # seconds in Python, after which compiling is the better bargain
    head_start = 0.0  # seconds in Python, for all kernels together, that are quicker than loading numba

    def __init__(self, function: Callable[P, T], **options: object) -> None:
        self.function = function
        self.options = {"nogil": True, "error_model": "numpy", "fastmath": False, **options}
        self._is_ready, self._spent, self._asked = False, 0.0, -math.inf

    @cached_property
    def _fingerprint(self) -> str:
        return fingerprint(self)

    @cached_property
    def dispatcher(self) -> Any:
        """Made on first use, which keeps numba's import out of the launch."""
        dispatcher = load_numba().njit(**self.options)(self.function)
        from algorithms.core.kernel_cache import use_cache

        use_cache(dispatcher, self._fingerprint)
        return dispatcher

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> T:
        if not self._is_ready:
            start = time.monotonic()
            if Kernel.head_start <= 0 and start > self._asked + 1:  # another process may be compiling it
                self._is_ready, self._asked = is_stored(self._fingerprint), start
            if not self._is_ready and self._spent < self.patience and is_small(args):
                with np.errstate(all="ignore"):
                    found: T = interpreted(self.function)(*args, **kwargs)
                self._spent += (spent := time.monotonic() - start)
                Kernel.head_start -= spent
                return found
            self._is_ready, Kernel.head_start = True, 0
        result: T = self.dispatcher(*args, **kwargs)
        return result


def kernel(function: Callable[P, T]) -> Kernel[P, T]:
    """Compile with strict arithmetic: equal inputs give equal bits in every kernel, so ties break alike."""
    return Kernel(function)


def inner_kernel(function: Callable[P, T]) -> Kernel[P, T]:
    """A small helper that allocates nothing. It is inlined, and spared the reference counts on its arrays."""
    return Kernel(function, _nrt=False, forceinline=True)


def inner_summing_kernel(function: Callable[P, T]) -> Kernel[P, T]:
    """The same, with leave to reorder its sums, which lets them vectorise."""
    return Kernel(function, _nrt=False, forceinline=True, fastmath=_REORDERING)


@cache
def load_numba() -> Any:
    aim_at_shipped()
    import numba
    from numba.core import event
    from numba.extending import typeof_impl

    class Announcer(event.Listener):  # type: ignore[misc]
        def on_start(self, _: object) -> None:
            report(tr("Compiling the fast routines for this computer. This happens only once…"))

        def on_end(self, _: object) -> None:
            pass

    event.register("numba:compile", Announcer())
    typeof_impl.register(Kernel)(lambda called, _: numba.typeof(called.dispatcher))  # kernels call kernels
    return numba


def make_way() -> None:
    """From now on this thread and its helpers get only the time that the window leaves."""
    _pool.set(_humble_pool)
    if sys.platform == "linux":  # which alone takes this for one thread, and the threads that it starts
        with suppress(OSError):
            os.nice(10)


def even_share(total: int, most: int, cost: int) -> int:
    """The size, up to `most`, that cuts `total` into an even number of like chunks.

    `cost` is about the multiplications that each item takes. Little work is not worth handing out.
    """
    if total * cost <= 2**21:
        return max(total, 1)
    return math.ceil(total / (2 * math.ceil(total / (2 * max(most, 1)))))


def map_chunks(work: Callable[[int, int], T], total: int, size: int, stage: str | None = None) -> list[T]:
    """`work(start, stop)` for each chunk of range(total), in order.

    Chunks do not depend on the number of threads, so neither do results. The caller works too: it never
    waits behind another job's chunks, and it can be cancelled between any two of its own.
    """
    if 0 < total <= size:
        report(stage, 0)
        return [work(0, total)]
    starts = range(0, total, size)
    waiting = iter(starts)
    results: dict[int, T] = {}
    stopped = threading.Event()

    def drain() -> None:
        for start in waiting:
            if stopped.is_set():
                return
            report(stage, start / total)
            results[start] = work(start, min(start + size, total))

    helpers = [_pool.get().submit(drain) for _ in range(min(THREADS, len(starts)) - 1)]
    try:
        drain()
    except BaseException:
        stopped.set()
        raise
    finally:
        for helper in helpers:
            if not helper.cancel():
                helper.result()
    return [results[start] for start in starts]
