"""What a report says, whatever its format: the finding, a card for each cluster, and the method last."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import compress
from typing import NamedTuple

import numpy as np

from algorithms.analysis import Result
from algorithms.clustering.method import Sheet
from algorithms.core import text
from algorithms.core.text import InputError, number, percent, tr
from algorithms.data.table import Column
from algorithms.insight.finding.candidates import HANDFUL
from algorithms.insight.finding.search import find_as_prepared
from algorithms.insight.naming import labels_by_row
from algorithms.insight.profiles import Profiles, profile
from algorithms.insight.stability import stability_sentence
from algorithms.io.sheets import clusters_sheet, scores_sheet, settings_sheet
from algorithms.metrics.indices import adjusted_rand

Rows = list[list[str]]
_MOST_CARDS, _MOST_ROWS, _MOST_COLUMNS, _TYPICAL_COLUMNS = 24, 200, 100, 4
_AGREES = 0.85  # adjusted Rand index


@dataclass(frozen=True)
class Portrait:
    cluster: int
    name: str
    size: str
    condition: str
    rule: str
    traits: tuple[str, ...]
    typical: Rows  # with its headings
    stability: str


@dataclass(frozen=True, eq=False)
class Report:
    result: Result  # with a name for every cluster
    profiles: Profiles | None
    title: str
    finding: str
    lead: str
    portraits: list[Portrait]
    method: list[str]
    caveats: list[str]
    scores: Rows
    centres: list[Rows]
    settings: Rows

    @staticmethod
    def headings() -> dict[str, str]:
        return {
            "overview": tr("The clusters"),
            "cluster": tr("Cluster"),
            "size": tr("Rows"),
            "rule": tr("Rule"),
            "typical": tr("Typical rows"),
            "profiles": tr("What sets them apart"),
            "method": tr("Method"),
            "caveats": tr("Caveats"),
            "details": tr("Figures and settings"),
            "silhouette": tr("Silhouette plot"),
        }


def compose(result: Result) -> Report:
    """An unnamed cluster goes by its suggested name."""
    features, profiles = result.features, profile(result) if result.k else None
    portraits = []
    if profiles:
        suggested = dict(zip(profiles.clusters.tolist(), profiles.names, strict=True))
        result = replace(result, names=tuple(result.name(c) or suggested.get(c, "") for c in range(result.k)))
        largest = np.argsort(-result.indices.sizes[profiles.clusters], kind="stable")[:_MOST_CARDS]
        portraits = [_portrait(result, profiles, row) for row in np.sort(largest).tolist()]
    finding, why, doubts = _second_opinion(result)
    lead = tr(
        "From {rows} and {columns}.",
        rows=text.rows(len(features)),
        columns=text.columns(len(features.used_columns)),
    )
    if result.indices.noise:
        lead += " " + tr(
            "{share} of the rows are in no cluster.", share=percent(result.indices.noise / len(features))
        )
    if len(portraits) < result.k:
        lead += " " + tr("The {count} largest clusters are described.", count=len(portraits))
    method, centres = (
        result.recipe.method,
        clusters_sheet(result, _MOST_COLUMNS, features.row_names is not None),
    )
    # A few clusters at a time with a row for each column, so that any table fits the page.
    parts = (
        replace(
            centres,
            columns=[each[start : start + 4] for each in centres.columns],
        )
        for start in range(0, min(result.k, _MOST_CARDS), 4)
    )
    return Report(
        result,
        profiles,
        tr("Clusters in {name}", name=features.table.name),
        finding,
        f"{lead} {features.table.credit}".strip(),
        portraits,
        [
            f"{method.title()} ({method.describe()}). {why or method.about()}",
            *[features.choices.sentence()] * (features.choices.sentence() not in why),
        ],
        [*doubts, *_caveats(result)],
        _rows(scores_sheet(result)),
        [list(map(list, zip(*_rows(part), strict=True))) for part in parts],
        [row for row in _rows(settings_sheet(result))[1:] if row[0] != tr("Note")],
    )


class _Opinion(NamedTuple):
    finding: str
    why: str = ""
    doubts: tuple[str, ...] = ()


def _second_opinion(result: Result) -> _Opinion:
    """Whatever made the clusters, the search judges them, from the columns that the report may show."""
    features, plain = result.features, f"{text.clusters(result.k)}."
    if result.k < 2 or features.space in ("cosine", "correlation"):  # the search does not measure by angles
        return _Opinion(plain)
    try:
        found = find_as_prepared(result.recipe, features)
    except InputError:
        return _Opinion(plain)
    if found.structure == "none" and len(features) < HANDFUL:
        return _Opinion(plain, doubts=(found.why,))
    if found.structure == "none":
        return _Opinion(
            tr("{k} segments of one cloud: a handy division, and not natural groups.", k=result.k)
        )
    best = found.answers[0]
    ours = labels_by_row(result)[best.sample.rows]
    if best.k == result.k and (adjusted_rand(ours, best.labels) or 0) >= _AGREES:
        return _Opinion(found.headline, found.why * (type(best.recipe.method) is type(result.recipe.method)))
    other = tr("An automatic search reads the table otherwise: {finding}", finding=found.headline)
    return _Opinion(plain, doubts=(other,))


def _caveats(result: Result) -> Iterator[str]:
    yield tr("Clusters describe these rows and columns. They do not show causes.")
    if result.stability is None:
        yield tr("It was not tested whether the clusters come back when the rows are resampled.")
    yield from (note for note in result.notes if note != result.features.choices.sentence())
    if (count := len(result.features.measured)) > _MOST_COLUMNS:
        yield tr(
            "The table of means has the first {most} of {count:,} columns.", most=_MOST_COLUMNS, count=count
        )


def _portrait(result: Result, profiles: Profiles, row: int) -> Portrait:
    features, cluster, rule = result.features, int(profiles.clusters[row]), profiles.rules[row]
    size = int(result.indices.sizes[cluster])
    # A row's number, or its age, can give it away as surely as its name.
    named = features.row_names is not None
    axes = profiles.axes if named else compress(profiles.axes, profiles.clustered)
    columns = [features.table[name] for name in dict.fromkeys(axis.column for axis in axes)][
        :_TYPICAL_COLUMNS
    ]
    typical = [
        [
            features.row_name(point) if named else "•",
            *(_cell(column, int(features.rows[point])) for column in columns),
        ]
        for point in profiles.typical[row][:3].tolist()
    ]
    return Portrait(
        cluster,
        result.name(cluster),
        f"{text.rows(size)} ({size / len(features):.0%})" if size >= len(features) / 100 else text.rows(size),
        rule.condition if rule else "",
        rule.sentence() if rule else "",
        profiles.traits[row],
        [[tr("Row") * named, *(column.name for column in columns)], *typical],
        "" if result.stability is None else stability_sentence(result.stability[cluster]),
    )


def _cell(column: Column, row: int) -> str:
    return column.text(row) if column.numbers is None or column.levels else number(float(column.numbers[row]))


def _rows(sheet: Sheet) -> Rows:
    cells = [
        [
            cell if isinstance(cell, str) else number(cell, 4, zeros=isinstance(cell, float))
            for cell in column[:_MOST_ROWS].tolist()
        ]
        for column in sheet.columns
    ]
    return [list(sheet.headings), *map(list, zip(*cells, strict=True))]
