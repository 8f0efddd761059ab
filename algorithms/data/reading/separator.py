"""Which character separates the cells."""

import re
from collections import Counter

from algorithms.data.import_options import WHITESPACE
from algorithms.data.reading.numbers import possible_marks

_LINES = 200
_NUMBER_WITH_COMMA = re.compile(r"[-+]?(\d+(,\d+)?|\d{1,3}([.,]\d{3})+([.,]\d+)?)")


def guess_separator(lines: list[str]) -> str:
    """From the file's first lines that are not blank. An empty separator means one column."""
    if lines and (declared := re.fullmatch(r'"?sep=(.)"?\s*', lines[0])):
        return declared[1]
    # A line with an odd quote is part of a cell that spans lines.
    lines = [line.replace("\0", "") for line in lines[:_LINES] if line.count('"') % 2 == 0]
    bare = [re.sub(r'"[^"]*"', '"', line) for line in lines]
    body = bare[len(bare) // 2 :]  # below any title
    if not body:
        return ","
    candidates = [mark for mark in "\t;|," if sum(mark in line for line in body) * 2 >= len(body)]
    spaced = sum(len(line.split()) > 1 for line in body) * 2 > len(body)
    if "," in candidates and _commas_are_in_numbers(bare, body, spaced, len(candidates) > 1):
        candidates.remove(",")
    if candidates:
        return max(candidates, key=lambda mark: _fit(bare, body, mark))
    # A sparse table may still show its separator in the header.
    return next((mark for mark in "\t;" if mark in bare[0]), WHITESPACE if spaced else "")


def _fit(lines: list[str], body: list[str], mark: str) -> tuple[bool, bool, float]:
    """The true separator makes rows of one length, the header too, and leaves more cells as numbers."""
    usual, rows = Counter(line.count(mark) for line in body).most_common(1)[0]
    heads = [line for line in lines[:5] if line.count(mark) == usual and not re.search(r"\d[.,]\d", line)]
    cells = [cell for line in body[-20:] for cell in line.split(mark)[:50]]
    numbers = sum(bool(possible_marks(cell)) for cell in cells) / len(cells)
    return rows >= 0.9 * len(body), lines[0].count(mark) == usual or bool(heads), numbers


def is_wrapped(lines: list[str]) -> bool:
    """Whether each line is in quotes as a whole, as spreadsheets save a file opened into one column."""
    lines = lines[:_LINES]
    if not all(re.fullmatch(r'"(?=.*[,;\t])([^"]|"")*"', line) for line in lines):
        return False
    # A column of numbers with decimal commas looks the same.
    return sum(bool(possible_marks(line[1:-1])) for line in lines[1:]) * 2 < len(lines[1:])


def _commas_are_in_numbers(lines: list[str], body: list[str], spaced: bool, has_rival: bool) -> bool:
    """Whether every comma is between digits, and something else explains the lines."""
    if has_rival:
        return not any(re.search(r"(?<!\d),|,(?!\d)", line) for line in body)
    if not all(_NUMBER_WITH_COMMA.fullmatch(cell) for line in body for cell in line.split() if "," in cell):
        return False
    has_words = any(re.search(r"[^\d\s,.+-]", line) for line in lines[1:2])
    one_column = "," not in lines[0] and not has_words
    return one_column or (spaced and all(len(line.split()) > 1 for line in body))
