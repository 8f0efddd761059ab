"""Bytes as text."""

import codecs

import chardet
import numpy as np

from algorithms.core.text import InputError, quoted, tr

_ENCODINGS = (
    *(
        "ascii",
        "utf-8",
        "utf-8-sig",
        "utf-16",
        "utf-16-le",
        "utf-16-be",
        "utf-32",
        "cp1250",
        "cp1251",
        "cp1252",
        "cp1253",
    ),
    *(
        "cp1254",
        "cp866",
        "koi8-r",
        "mac-roman",
        "mac-cyrillic",
        "cp932",
        "euc-jp",
        "big5",
        "gb18030",
        "cp949",
    ),
)
# A table's figures would drown the few words that tell its encoding.
_BLANK_FIGURES = bytes.maketrans(b"0123456789.,;-\t\r\n", b" " * 17)
_SAMPLE = 2**17


def decode(data: bytes, encoding: str | None) -> tuple[bytes, str]:
    """The text as UTF-8, and the encoding that it was in."""
    plain = data.isascii()
    encoding = encoding or _guess(data, 0 if plain else int((np.frombuffer(data, np.int8) < 0).argmax()))
    try:
        name = codecs.lookup(encoding).name.replace("-", "_")
        return data if plain and name in ("ascii", "utf_8") else data.decode(encoding).encode(), name
    except LookupError:
        raise InputError(tr("{name} is not a known encoding.", name=quoted(encoding))) from None
    except UnicodeError:
        raise InputError(tr("The file is not text in the encoding {name}.", name=quoted(encoding))) from None


def _guess(data: bytes, first_accent: int) -> str:
    start = max(first_accent // _SAMPLE - 1, 0) * _SAMPLE
    words = data[start : start + 4 * _SAMPLE].translate(_BLANK_FIGURES)
    found = chardet.detect(words, max_bytes=3 * _SAMPLE, include_encodings=_ENCODINGS, compat_names=False)
    if not found["encoding"]:
        raise InputError(
            tr("The file holds binary data, or text whose encoding has to be chosen in the import options.")
        )
    return found["encoding"]
