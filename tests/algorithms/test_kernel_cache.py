import importlib
import os
import sys
import time

import numba
import numpy as np
import pytest

from algorithms.core import kernel_cache
from algorithms.core.progress import listening

HELPER = """
from algorithms.core.compiled import inner_kernel
from cached_constants import STEP

@inner_kernel
def helper(x):
    return x + STEP
"""
CALLER = """
from typing import NamedTuple
import cached_helper
from algorithms.core.compiled import kernel

class Pair(NamedTuple):
    a: int
    b: int

@kernel
def caller(pair):
    return cached_helper.helper(pair.a) * 10
"""


class Program:
    """A kernel that calls one in a second file, which reads a constant in a third."""

    def __init__(self, folder):
        self.folder, self.cache = folder, folder / "cache" / "kernels"
        for name, source in {"constants": "STEP = 1\n", "helper": HELPER, "caller": CALLER}.items():
            (folder / f"cached_{name}.py").write_text(source)

    def edit(self, name, old, new):
        path = self.folder / f"cached_{name}.py"
        path.write_text(path.read_text().replace(old, new))

    def start(self):
        """The answer of a fresh start, and whether it had to compile."""
        news = []
        try:
            module = importlib.import_module("cached_caller")
            with listening(news.append):
                return module.caller(module.Pair(2, 7)), bool(news)
        finally:
            for name in ("constants", "helper", "caller"):
                sys.modules.pop(f"cached_{name}", None)


@pytest.fixture
def program(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    numba.config.reload_config()
    yield Program(tmp_path)
    monkeypatch.undo()
    numba.config.reload_config()


def test_only_a_change_to_what_is_compiled_compiles_again(program, monkeypatch):
    assert [program.start(), program.start()] == [(30, True), (30, False)]
    program.edit("constants", "STEP", "OTHER = 5\nSTEP")
    program.edit("helper", "@inner", "# moved down\n@inner")
    assert program.start() == (30, False)
    program.edit("constants", "STEP = 1", "STEP = 3")
    assert program.start() == (50, True)
    program.edit("helper", "x + STEP", "x * STEP")
    assert program.start() == (60, True)
    program.edit("caller", "a: int\n    b: int", "b: int\n    a: int")
    assert program.start() == (210, True)
    monkeypatch.setattr(np, "__version__", "another")
    assert program.start() == (210, True)


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:900] + bytes(500) + data[1400:]])
def test_a_damaged_cache_is_mended(program, damage):
    program.start()
    for path in program.cache.iterdir():
        path.write_bytes(damage(path.read_bytes()))
    assert [program.start(), program.start()] == [(30, True), (30, False)]


def test_a_cache_that_cannot_be_made_is_done_without(program):
    program.cache.parent.write_text("a file in the way")
    assert [program.start(), program.start()] == [(30, True), (30, True)]


def test_a_full_cache_is_done_without_and_keeps_no_half_files(program):
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, before[1]))
    try:
        answer = program.start()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert (answer, list(program.cache.iterdir())) == ((30, True), [])


def test_only_kernels_that_no_version_has_used_for_long_are_removed(program):
    program.start()
    for name in ("unused.kernel", "not-ours.txt"):
        (program.cache / name).touch()
    for path in program.cache.iterdir():
        os.utime(path, (time.time() - 40 * 86_400,) * 2)
    program.start()
    program.edit("constants", "1", "3")
    kernel_cache._prune.cache_clear()
    assert program.start() == (50, True)
    assert [(program.cache / name).exists() for name in ("unused.kernel", "not-ours.txt")] == [False, True]
    program.edit("constants", "3", "1")
    assert program.start() == (30, False)
