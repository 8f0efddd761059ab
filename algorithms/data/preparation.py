"""Which columns and rows to cluster, and on what scale."""

from dataclasses import dataclass, replace
from typing import Any

from algorithms.core.arrays import Bools
from algorithms.core.options import Choice, Option
from algorithms.core.text import InputError, tr
from algorithms.data import scaling
from algorithms.data.choices import Choices
from algorithms.data.conditions import passing
from algorithms.data.features import Features
from algorithms.data.roles import reasons_to_skip, row_name_column
from algorithms.data.row_ranges import in_ranges
from algorithms.data.table import Column, Table


def dropping_name(space: str = "") -> str:
    """Gower's distance leaves out only the missing value, and not its row."""
    return tr("Use the rest") if space == "gower" else tr("Leave out")


@dataclass(frozen=True)
class Preparation:
    """None leaves a choice to Clusterstage; an empty name means "no such column"."""

    columns: tuple[str, ...] | None = None
    classes: str | None = None
    row_names: str | None = None
    scale: str = "auto"
    missing: str = "drop"
    log: tuple[str, ...] = ()
    kept_codes: tuple[float, ...] = ()
    no_log: tuple[str, ...] = ()  # spared the automatic logarithm
    codes: tuple[tuple[str, float], ...] = ()  # a column, and a number that the user says is "missing" there
    ordered: tuple[
        tuple[str, tuple[str, ...]], ...
    ] = ()  # a text column, and its categories from low to high
    where: tuple[str, ...] = ()  # conditions that a row must meet
    excluded: str = ""  # ranges of rows
    weights: tuple[tuple[str, float], ...] = ()
    scale_rows: bool = False
    components: int | None = None
    most_filled: float = 0.5  # the share of a row's values that the median may stand in for
    saved_choices: Choices | None = (
        None  # a saved file's automatic choices, which hold until something is edited
    )

    def edited(self, **changes: Any) -> "Preparation":
        same_space = all(
            name in ("classes", "row_names") or getattr(self, name) == changes[name] for name in changes
        )
        return replace(self, **changes, saved_choices=self.saved_choices if same_space else None)

    def pinned(self, features: Features) -> "Preparation":
        """With every choice written in, so that no later release chooses otherwise."""
        return replace(
            self.resolved(features.table), saved_choices=features.choices if self.scale == "auto" else None
        )

    def reading(self, table: Table) -> Table:
        """The table with the user's word on its missing-value codes, and on the order of its categories."""
        table, codes, orders = table.with_codes_kept(self.kept_codes), dict(self.codes), dict(self.ordered)
        changed = {
            name: table[name].with_code(code) for name, code in codes.items() if table[name].code is None
        }
        changed |= {name: table[name].in_order(order) for name, order in orders.items()}
        return (
            replace(table, columns=tuple(changed.get(c.name, c) for c in table.columns)) if changed else table
        )

    def kept_rows(self, table: Table) -> Bools:
        kept = passing(self.where, table) & ~in_ranges(self.excluded, len(table))
        if not kept.any():
            raise InputError(tr("The filters and exclusions leave no row."))
        return kept

    @property
    def mixes_columns(self) -> bool:
        return self.scale_rows or self.components is not None

    def ordered_among(self, columns: list[Column]) -> bool:
        return not {column.name for column in columns}.isdisjoint(dict(self.ordered))

    @staticmethod
    def options() -> list[Option]:
        scale_tip = tr("Columns with large numbers dominate distances unless they are put on one scale.")
        missing_tip = tr("What happens to a row that lacks a value in a ticked column.")
        missing = {"drop": dropping_name(), "median": tr("Use the median")}
        return [
            Choice("scale", tr("Scaling"), scale_tip, scaling.scale_names(), flag="--scale"),
            Choice("missing", tr("Missing"), missing_tip, missing, flag="--missing"),
        ]

    def resolved(self, table: Table) -> "Preparation":
        """The same preparation, with every choice of columns spelled out."""
        classes = table.known_classes or "" if self.classes is None else self.classes
        if self.columns is None:
            skipped = reasons_to_skip(self.reading(table), fills_gaps=self.missing == "median")
            columns = tuple(column.name for column in table.columns if column.name not in skipped)
        else:
            columns = tuple(dict.fromkeys(self.columns))
        row_names = self.row_names
        if row_names is None:
            row_names = row_name_column(table, exclude={*columns, classes})
        columns = tuple(name for name in columns if name != classes)
        return replace(self, columns=columns, classes=classes, row_names=row_names)
