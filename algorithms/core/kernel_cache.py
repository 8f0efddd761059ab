"""Compiled kernels on disk. Whatever is wrong with the cache, the kernel is just compiled again.

Numba's own cache misses a change to a helper in another file, and raises when it is full or damaged. There
is no public way to replace it, so pyproject.toml allows only the minor version that this was tested with.
"""

import hashlib
import os
import pickle
import sys
import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import llvmlite
import numba
import numpy as np
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.runtime import rtsys
from numba.core.serialize import dumps

from algorithms.core.kernel_store import SUFFIX, folders, own_folder

_KEPT_DAYS = 30  # since last used, by any version
_DIGEST = hashlib.sha256().digest_size


def use_cache(dispatcher: Any, fingerprint: str) -> None:
    dispatcher._cache = _Cache(fingerprint)


class _Cache(NullCache):  # type: ignore[misc]
    """One file for each kernel and signature, named for all that it depends on: versions can share."""

    def __init__(self, fingerprint: str) -> None:
        self._fingerprint = fingerprint

    def load_overload(self, signature: Any, context: Any) -> Any:
        rtsys.initialize(context)  # numba's own cache also loads the whole compiler, which takes far longer
        for path in (folder / self._name(signature, context.codegen()) for folder in folders()):
            with suppress(Exception):  # unpickling can raise anything
                stored = path.read_bytes()
                # Damaged machine code would crash the process, so it must never be loaded.
                if hashlib.sha256(stored[_DIGEST:]).digest() == stored[:_DIGEST]:
                    with suppress(OSError):
                        os.utime(path)
                    return CompileResult._rebuild(context, *pickle.loads(stored[_DIGEST:]))
        return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        if compiled.library.has_dynamic_globals:  # addresses that hold only in this process
            return
        # The helpers' environments serve only `print`, and loading them would import half of SciPy.
        *parts, _ = compiled._reduce()
        path, payload = own_folder() / self._name(signature, compiled.codegen), dumps((*parts, ()))
        _prune(path.parent)
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.write_bytes(hashlib.sha256(payload).digest() + payload)
        except OSError:
            with suppress(OSError):
                path.unlink()

    def _name(self, signature: Any, codegen: Any) -> str:
        versions = (sys.version, numba.__version__, llvmlite.__version__, np.__version__)
        switches = (numba.config.BOUNDSCHECK, int(numba.config.OPT))
        key = (_described(signature), codegen.magic_tuple(), versions, switches)
        return self._fingerprint + hashlib.sha256(repr(key).encode()).hexdigest()[:20] + SUFFIX


def _described(kind: Any) -> object:
    """Numba's name for a named tuple leaves out its fields, whose order is compiled in."""
    if isinstance(kind, tuple | list | numba.types.BaseTuple):
        return str(kind), getattr(kind, "fields", ()), [_described(each) for each in kind]
    return str(kind)


@cache
def _prune(folder: Path) -> None:
    with suppress(OSError):
        for path in folder.glob("*" + SUFFIX):
            if time.time() - path.stat().st_mtime > _KEPT_DAYS * 86_400:
                path.unlink(missing_ok=True)
