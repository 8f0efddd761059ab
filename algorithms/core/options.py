"""Descriptions of settings. The panels, the command line and the checks are all built from these."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any

from algorithms.core.text import InputError, listing, tr


@dataclass(frozen=True)
class Option:
    field: str
    label: str
    tip: str
    _: KW_ONLY
    flag: str = ""
    advanced: bool = False

    def accepts(self, value: Any) -> bool:
        raise NotImplementedError

    def expected(self) -> str:
        raise NotImplementedError

    def complaint(self, value: Any) -> str:
        return tr(
            "{label} must be {expected}, not {value}.",
            label=self.label,
            expected=self.expected(),
            value=value,
        )

    def shown(self, value: Any) -> str:
        return tr("Automatic") if value is None else f"{value:.10g}"


@dataclass(frozen=True)
class Whole(Option):
    low: int
    high: int
    automatic: bool = False  # None then leaves the choice to the method

    def accepts(self, value: Any) -> bool:
        return self.automatic if value is None else type(value) is int and self.low <= value <= self.high

    def expected(self) -> str:
        return tr("a whole number from {low:,} to {high:,}", low=self.low, high=self.high)


@dataclass(frozen=True)
class Real(Option):
    positive: bool = False
    automatic: bool = False  # None then leaves the choice to the method

    def accepts(self, value: Any) -> bool:
        if value is None:
            return self.automatic
        return isinstance(value, int | float) and 0 <= value < math.inf and (value > 0 or not self.positive)

    def expected(self) -> str:
        return tr("a number above 0") if self.positive else tr("a number, 0 or more")


@dataclass(frozen=True)
class Between(Real):
    low: float = 0.0
    high: float = 1.0

    def accepts(self, value: Any) -> bool:
        return isinstance(value, int | float) and self.low <= value <= self.high

    def expected(self) -> str:
        return tr("a number from {low:g} to {high:g}", low=self.low, high=self.high)


@dataclass(frozen=True)
class Choice(Option):
    choices: Mapping[Any, str]

    def accepts(self, value: Any) -> bool:
        return value in list(self.choices)

    def expected(self) -> str:
        return tr("one of {choices}", choices=listing(map(str, self.choices), most=10))

    def shown(self, value: Any) -> str:
        return self.choices[value]


def check(settings: object, options: Iterable[Option]) -> None:
    for option in options:
        value = getattr(settings, option.field)
        if not option.accepts(value):
            raise InputError(option.complaint(value))


def seed_option(tip: str = "", advanced: bool = False) -> Whole:
    tip = tip or tr("The same seed always makes the same random choices.")
    return Whole("seed", tr("Seed"), tip, 0, 2**32 - 1, flag="--seed", advanced=advanced)


def k_option() -> Whole:
    return Whole("k", tr("Clusters (k)"), tr("How many clusters to find."), 1, 100_000, flag="-k")


def limit_option(tip: str) -> Whole:
    return Whole("max_iter", tr("Iteration limit"), tip, 1, 1_000_000, flag="--max-iter", advanced=True)


def restarts_option(tip: str) -> Whole:
    return Whole("restarts", tr("Restarts"), tip, 1, 10_000, flag="--restarts", advanced=True)


def min_size_option(tip: str, automatic: bool = False) -> Whole:
    return Whole("min_size", tr("Min. size"), tip, 1 + automatic, 10_000_000, automatic, flag="--min-size")
