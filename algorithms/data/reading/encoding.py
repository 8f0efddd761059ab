"""Bytes as text."""

import re

import charset_normalizer

from algorithms.core.text import InputError, quoted, tr

_ENCODINGS = ("utf_8", "utf_16", "cp1252", "gb18030")


def decode(data: bytes, encoding: str | None) -> tuple[bytes, str]:
    """The text as UTF-8, and the encoding that it was in."""
    if encoding:
        try:
            return data.decode(encoding).encode(), encoding
        except LookupError:
            raise InputError(tr("{name} is not a known encoding.", name=quoted(encoding))) from None
        except UnicodeError:
            raise InputError(
                tr("The file is not text in the encoding {name}.", name=quoted(encoding))
            ) from None
    matches = charset_normalizer.from_bytes(data, cp_isolation=list(_ENCODINGS), threshold=10)
    match = min(matches, key=lambda each: "utf_8" not in each.could_be_from_charset, default=None)
    if match is None:
        raise _not_text()
    return data if match.encoding == "utf_8" else str(match).encode(), match.encoding


def _not_text() -> InputError:
    return InputError(
        tr("The file holds binary data, or text whose encoding has to be chosen in the import options.")
    )


def check_is_text(start: str) -> None:
    if len(re.findall(r"[\x00-\x08\x0e-\x1a]", start)) > len(start) / 25:
        raise _not_text()
