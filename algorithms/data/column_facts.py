"""What the rules on roles ask of a column of numbers, each worked out once."""

import re
from collections.abc import Set
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from algorithms.core.arrays import Floats
from algorithms.data.table import Column

ROWS_TO_TELL = 8  # fewer rows than this count 1, 2, 3 or repeat by chance
_HEAD = 200  # most questions are settled by a column's first rows

# Where the values could be either, these words speak for a measurement.
_QUANTITIES = {
    *("age", "amount", "balance", "bytes", "children", "cost", "count", "cum", "cumulative", "depth"),
    *("distance", "duration", "height", "income", "length", "lines", "mass", "mileage", "odometer", "pay"),
    *("per", "population", "price", "rank", "rating", "rent", "revenue", "salary", "sales", "score", "size"),
    *("spend", "sum", "temperature", "total", "value", "volume", "wage", "weight", "years"),
    *("年龄", "收入", "工资", "价格", "金额", "人口", "累计"),
}


@dataclass(frozen=True, eq=False)
class Facts:
    column: Column
    first: bool = False  # in its table

    @cached_property
    def words(self) -> list[str]:
        """The name's words in lower case, without numbering: "homeZip_2" has "home" and "zip"."""
        spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", self.column.name)
        return re.findall(r"[^\W\d_]+|#", spaced.lower()) or [""]

    def mentions(self, words: Set[str]) -> bool:
        # Chinese has no spaces between its words.
        return any(word in words or (word[-2:] in words and word >= "一") for word in self.words)

    @cached_property
    def names_quantity(self) -> bool:
        return self.mentions(_QUANTITIES) or "of" in self.words[1:]

    @cached_property
    def values(self) -> Floats:
        numbers = self.column.numbers
        assert numbers is not None
        return numbers[~np.isnan(numbers)] if self.column.missing else numbers

    @property
    def head(self) -> Floats:
        return self.values[:_HEAD]

    @cached_property
    def low(self) -> float:
        return float(self.values.min())

    @cached_property
    def high(self) -> float:
        return float(self.values.max())

    def within(self, low: float, high: float) -> bool:
        return low <= self.low and self.high <= high

    @cached_property
    def is_whole(self) -> bool:
        return all(bool((part == np.rint(part)).all()) for part in (self.head, self.values))

    @cached_property
    def steps(self) -> Floats:
        return np.diff(self.values)

    @cached_property
    def distinct(self) -> Floats:
        return np.unique(self.values)

    @cached_property
    def never_repeats(self) -> bool:
        return len(set(self.head.tolist())) == len(self.head) and len(self.distinct) == len(self.values)

    @cached_property
    def is_ordered(self) -> bool:
        return bool((self.steps >= 0).all() or (self.steps <= 0).all())

    @cached_property
    def is_even(self) -> bool:
        """Spread evenly from end to end, as what is handed out in turn is. Measurements thin out."""
        values = np.sort(self.values[:: 1 + len(self.values) // 2000])
        places = (values - self.low) / (self.high - self.low or 1)
        off_line = np.abs(places - np.linspace(0, 1, len(places))).max()
        middle_half = places[len(places) * 3 // 4] - places[len(places) // 4]
        return bool(off_line < max(0.1, 1.6 / len(places) ** 0.5) and middle_half > 0.38)
