"""The sums behind a step, for data small enough to follow by hand."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from algorithms.core.text import number

MOST_POINTS = 16


@dataclass(frozen=True)
class Arithmetic:
    title: str
    rows: list[list[str]]  # the first holds the headings
    marked: set[tuple[int, int]] = field(default_factory=set)  # the cells that decide the step


def letter(point: int) -> str:
    return chr(ord("A") + point)


def letters(points: Iterable[int]) -> str:
    return "".join(map(letter, sorted(points)))


def figure(value: float) -> str:
    return number(value, 3 if abs(value) >= 1 else 2, zeros=True)
