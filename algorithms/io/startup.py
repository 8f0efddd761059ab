"""Most of a small job's time goes to imports. These spare the command line what they can."""

import gc
import sys
import threading
from importlib.abc import MetaPathFinder
from pathlib import Path
from typing import Any

from algorithms.core.compiled import Kernel, load_numba

_TINY, _SLOW_TO_READ = 2**15, 2**21  # bytes


def hurry(file: Path | None) -> None:
    gc.set_threshold(200_000)  # modules make many objects, and no garbage
    _spare_pandas()
    size = file.stat().st_size if file and file.is_file() else 0
    Kernel.head_start = 0.4 * (size < _TINY)
    if size > _SLOW_TO_READ:
        threading.Thread(target=load_numba).start()


class _NoPandas(MetaPathFinder):
    def find_spec(self, name: str, *_: Any, **__: Any) -> None:
        if name == "pandas":
            raise ImportError(name)


def _spare_pandas() -> None:
    """Arrow imports pandas on first use, merely to know a Series. Refused, it waits until it needs one."""
    import pyarrow as pa

    sys.meta_path.insert(0, refusal := _NoPandas())
    try:
        pa.array([""]).to_numpy(zero_copy_only=False)
    finally:
        sys.meta_path.remove(refusal)
