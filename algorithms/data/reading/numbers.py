"""Numbers as people write them: 1,234.5 and 1.234,5 and $12 and 7 % and (300)."""

import re
import unicodedata
from collections import Counter
from functools import lru_cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from algorithms.core.arrays import Bools, Floats
from algorithms.data.table import MISSING_WORDS

_SIGN = r"(?:US|AU|CA|HK|NZ|[ACRS])?\$|[€£¥₹₩₽₺₪฿%‰元円]|EUR|USD|GBP|CHF|CNY|RMB|JPY|zł|Kč|kr\.?"
_SIGN += r"|(?:kg|mg|lbs?|km|cm|mm|ml|°[CF]?| [gm])$"
# Footnote marks, and the flags of statistical offices: provisional, estimated, revised.
_FLAG = r"(?: ?[*†‡§]+| ?\([a-zA-Z,]{1,4}\)| ?\[\w{1,6}\]| [bdeprsu]{1,3})"
INVISIBLE = "[\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]"  # they come along with text from the web
_RAISED = "[⁰¹²³⁴⁵⁶⁷⁸⁹ᵃᵇᶜᵈᵉᵖʳ⁽⁾]+$"  # normalising would make digits of these
_INFINITE = ("inf", "+inf", "-inf", "infinity", "+infinity", "-infinity", "∞", "-∞")
_PART = 2**16
_TO_FLOATS = pc.CastOptions.safe(pa.float64())
_MISSING = frozenset((*MISSING_WORDS, *_INFINITE))
_USUAL_GAPS = pa.array(["", "NA", "N/A", "n/a", "null", "NULL", "?", "-", "."])

# Rewrites that leave only a sign, digits and marks. Python's `re` and Arrow both apply them.
_TIDYING = (
    (r"[−–‒]", "-"),
    (INVISIBLE, ""),
    (r"^np\.\w+\((.*)\)$", r"\1"),
    (r"(\d)D([-+]\d+)$", r"\1e\2"),  # Fortran's exponent
    *((rf"(\d){letter}$", rf"\1e{power}") for letter, power in (("[Kk]", 3), ("M", 6), ("B", 9))),
    (rf"([\d%)]){_FLAG}$", r"\1"),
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
_USUAL = re.compile(r"-?(?:(\d+|[1-9]\d{0,2}\.\d{3})|\d+\.\d+)", re.ASCII)  # the group fits both marks


@lru_cache(maxsize=4096)
def tidy(cell: str) -> str:
    if _PLAIN.fullmatch(cell):
        return cell
    cell = unicodedata.normalize("NFKC", re.sub(_RAISED, "", cell)).strip()
    for pattern, replacement in _TIDYING:
        cell = re.sub(pattern, replacement, cell)
    return cell


def is_missing(cell: str) -> bool:
    return cell.strip().lower() in _MISSING


def possible_marks(cell: str) -> str:
    """The decimal marks under which the cell is a number: "", ".", "," or both."""
    if usual := _USUAL.fullmatch(cell):  # most cells, and far quicker to tell
        return ".," if usual[1] else "."
    cell = tidy(cell)
    return "".join(mark for mark, pattern in _PATTERNS.items() if pattern.match(cell))


def parse(cells: pa.ChunkedArray, decimal: str, has_gaps: bool = True) -> tuple[Floats, Bools]:
    """The numbers, NaN where there is none; and which cells are words other than "missing"."""
    numbers, strays = np.empty(len(cells)), np.zeros(len(cells), bool)
    for start in range(0, len(cells), _PART):  # so that an odd cell slows only its own part
        part, place = cells[start : start + _PART], slice(start, start + _PART)
        try:
            numbers[place] = parse_plain(part, decimal, has_gaps)
        except pa.ArrowInvalid:
            numbers[place], strays[place] = _parse_untidy(part, decimal, _usual_sign(cells))
            has_gaps = True
    numbers[np.isinf(numbers)] = np.nan
    return numbers, strays


def parse_plain(cells: pa.ChunkedArray, decimal: str, has_gaps: bool) -> Floats:
    if has_gaps:
        cells = pa.chunked_array(map(_gaps_as_nulls, cells.chunks), pa.string())
    if decimal == ",":
        cells = pc.replace_substring(pc.replace_substring(cells, ".", "x"), ",", ".")
    return pc.call_function("cast", [cells], _TO_FLOATS).to_numpy()


def _gaps_as_nulls(cells: pa.StringArray) -> pa.StringArray:
    """Only the mask is new: copying the text would take as long as parsing it."""
    short = np.flatnonzero(np.asarray(pc.binary_length(cells)) <= 4)
    filled = np.ones(cells.offset + len(cells), bool)
    filled[cells.offset + short] = ~np.asarray(pc.is_in(cells.take(short), _USUAL_GAPS))
    mask = pa.py_buffer(np.packbits(filled, bitorder="little"))
    return pa.Array.from_buffers(cells.type, len(cells), [mask, *cells.buffers()[1:]], offset=cells.offset)


def _to_floats(cells: pa.ChunkedArray) -> Floats:
    return np.require(pc.cast(cells, pa.float64()).to_numpy(), requirements="W")


def _parse_untidy(cells: pa.ChunkedArray, decimal: str, sign: str | None) -> tuple[Floats, Bools]:
    mark = re.escape(decimal)
    is_plain = pc.match_substring_regex(cells, rf"^-?\d+({mark}\d+)?$")
    numbers = _to_floats(pc.replace_substring(pc.if_else(is_plain, cells, None), ",", "."))
    rest = np.flatnonzero(np.isnan(numbers))
    cells = pc.utf8_trim_whitespace(
        pc.utf8_normalize(pc.replace_substring_regex(cells.take(rest), _RAISED, ""), "NFKC")
    )
    missing = pc.is_in(pc.utf8_lower(cells), pa.array(sorted(_MISSING))).to_numpy()
    # Euros among dollars are not comparable numbers.
    foreign = np.asarray(pc.not_equal(_signs(cells), pa.scalar(sign, pa.string())).fill_null(False))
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


def _signs(cells: pa.ChunkedArray) -> pa.ChunkedArray:
    return pc.struct_field(pc.extract_regex(cells, f"(?P<sign>{_SIGN})"), "sign")


def _usual_sign(cells: pa.ChunkedArray) -> str | None:
    signs = _signs(pc.utf8_trim_whitespace(pc.utf8_normalize(cells[:2000], "NFKC"))).drop_null().to_pylist()
    return Counter(signs).most_common(1)[0][0] if signs else None
