"""Writing a file so that a full disk or a kill leaves the old one whole."""

import os
import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from algorithms.core.text import InputError, quoted, tr


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch path beside `path`, which takes its place if the block succeeds."""
    target = path.resolve()
    scratch = target.parent / f".clusterstage-{secrets.token_hex(6)}{target.suffix}"
    try:
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise InputError(tr("{file} is read-only, or is not an ordinary file.", file=quoted(path.name)))
        _remove_leftovers(target.parent)
        scratch.touch()
        try:
            if target.exists():
                shutil.copymode(target, scratch)
            yield scratch
            with scratch.open("rb+") as written:
                os.fsync(written.fileno())
            try:
                scratch.replace(target)
            except PermissionError:  # as Windows answers for a file that is open
                raise InputError(
                    tr("{file} cannot be replaced. Is it open in another program?", file=quoted(path.name))
                ) from None
        finally:
            with suppress(OSError):
                scratch.unlink()
    except OSError as error:
        why = error.strerror or str(error)
        raise InputError(tr("{file} cannot be written: {why}.", file=quoted(path.name), why=why)) from None


def _remove_leftovers(folder: Path) -> None:
    """A kill leaves its scratch file. One that is still being written is never this old."""
    with suppress(OSError):
        for path in folder.glob(".clusterstage-" + "[0-9a-f]" * 12 + "*"):
            if time.time() - path.stat().st_mtime > 3600:
                path.unlink()


def refuse_overwrite(path: Path, *inputs: Path | None) -> None:
    if path.exists() and any(given and given.exists() and path.samefile(given) for given in inputs):
        raise InputError(
            tr("{file} is an input; choose another name for the output.", file=quoted(path.name))
        )
