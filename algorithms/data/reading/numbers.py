"""Numbers as people write them: 1,234.5 and 1.234,5 and $12 and 7 % and (300)."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from algorithms.core.arrays import Bools, Floats
from algorithms.data.table import MISSING_WORDS

_SIGN = r"(?:US|AU|CA|HK|NZ|[ACRS])?\$|[€£¥₹₩₽₺₪฿%‰元円]|EUR|USD|GBP|CHF|CNY|RMB|JPY|zł|Kč|kr\.?"
_SIGN += r"|(?:kg|mg|lbs?|km|cm|mm|ml|°[CF]?| [gm])$"
_INFINITE = ("inf", "+inf", "-inf", "infinity", "+infinity", "-infinity", "∞", "-∞")

# Rewrites that leave only a sign, digits and marks. Python's `re` and Arrow both apply them.
_TIDYING = (
    (r"[−–‒]", "-"),
    (r'^="(.*)"$|^\'(.*)$', r"\1\2"),  # how spreadsheets are told to keep a number as text
    (rf"^(?:{_SIGN}) *-$|^- *(?:{_SIGN})$", "0"),  # accountants' zero
    (rf" *(?:{_SIGN}) *", ""),
    (r"^\((.*)\)$|^(.*\d)-$", r"-\1\2"),  # accountants' negatives
    (r"^\+ ?|^(-) ", r"\1"),
)


def other_mark(mark: str) -> str:
    return "," if mark == "." else "."


def _pattern(decimal: str) -> str:
    group = f"[{other_mark(decimal)} '’]"
    whole = rf"\d+|[1-9]\d{{0,2}}(?:{group}\d{{3}})+|[1-9]\d?(?:{group}\d\d)+{group}\d{{3}}"
    return rf"^-?(?:(?:{whole})(?:[{decimal}]\d*)?|[{decimal}]\d+)(?:[eE][-+]?\d+)?$"


_PATTERNS = {mark: re.compile(_pattern(mark), re.ASCII) for mark in ".,"}
_PLAIN = re.compile(r"-?\d+(\.\d+)?", re.ASCII)
_UNGROUPED = re.compile(r"-?\d+\.(\d\d?|\d{4,})", re.ASCII)


def tidy(cell: str) -> str:
    if _PLAIN.fullmatch(cell):
        return cell
    cell = unicodedata.normalize("NFKC", cell).strip()
    for pattern, replacement in _TIDYING:
        cell = re.sub(pattern, replacement, cell)
    return cell


def is_missing(cell: str) -> bool:
    return cell.strip().lower() in (*MISSING_WORDS, *_INFINITE)


def possible_marks(cell: str) -> str:
    """The decimal marks under which the cell is a number: "", ".", "," or both."""
    if _UNGROUPED.fullmatch(cell):  # most cells, and far quicker to tell
        return "."
    cell = tidy(cell)
    return "".join(mark for mark, pattern in _PATTERNS.items() if pattern.match(cell))


def evident_mark(cells: Iterable[str]) -> str | None:
    """The decimal mark that most of the unambiguous cells use."""
    votes = Counter(marks for marks in map(possible_marks, cells) if len(marks) == 1)
    return votes.most_common(1)[0][0] if votes else None


def parse(cells: pa.ChunkedArray, decimal: str) -> tuple[Floats, Bools]:
    """The numbers, NaN where there is none; and which cells are words other than "missing"."""
    strays = np.zeros(len(cells), bool)
    try:
        plain = (
            cells if decimal == "." else pc.replace_substring(pc.replace_substring(cells, ".", "x"), ",", ".")
        )
        numbers = _to_floats(plain)
    except pa.ArrowInvalid:
        numbers, strays = _parse_untidy(cells, decimal)
    numbers[np.isinf(numbers)] = np.nan
    return numbers, strays


def _to_floats(cells: pa.ChunkedArray) -> Floats:
    return np.require(pc.cast(cells, pa.float64()).to_numpy(), requirements="W")


def _parse_untidy(cells: pa.ChunkedArray, decimal: str) -> tuple[Floats, Bools]:
    mark = re.escape(decimal)
    is_plain = pc.match_substring_regex(cells, rf"^-?\d+({mark}\d+)?$")
    numbers = _to_floats(pc.replace_substring(pc.if_else(is_plain, cells, None), ",", "."))
    rest = np.flatnonzero(np.isnan(numbers))
    cells = pc.utf8_trim_whitespace(pc.utf8_normalize(cells.take(rest), "NFKC"))
    missing = pc.is_in(pc.utf8_lower(cells), pa.array([*MISSING_WORDS, *_INFINITE])).to_numpy()
    foreign = _has_minority_sign(cells)
    for pattern, replacement in _TIDYING:
        cells = pc.replace_substring_regex(cells, pattern, replacement)
    # The other mark serves the cells that make sense no other way: a "3,5" typed among "3.5"s.
    for mark in (other_mark(decimal), decimal):
        fits = pc.match_substring_regex(cells, _pattern(mark)).to_numpy() & ~foreign
        digits = pc.replace_substring_regex(cells.filter(fits), f"[{other_mark(mark)} '’]", "")
        numbers[rest[fits]] = _to_floats(pc.replace_substring(digits, ",", "."))
    strays = np.zeros(len(numbers), bool)
    strays[rest] = np.isnan(numbers[rest]) & ~missing
    return numbers, strays


def _has_minority_sign(cells: pa.ChunkedArray) -> Bools:
    """Euros among dollars are not comparable numbers."""
    signs = pc.struct_field(pc.extract_regex(cells, f"(?P<sign>{_SIGN})"), "sign")
    counts = Counter({row["values"]: row["counts"] for row in pc.value_counts(signs.drop_null()).to_pylist()})
    if len(counts) < 2:
        return np.zeros(len(cells), bool)
    return np.asarray(pc.not_equal(signs, counts.most_common(1)[0][0]).fill_null(False))
