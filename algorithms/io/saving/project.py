"""A project: the data, the recipe, the result's labels and the view, in one file."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import numpy as np

from algorithms.analysis import Recipe, Result, result_of, score
from algorithms.clustering.edits import Edit
from algorithms.clustering.judgement import Judgement
from algorithms.core.arrays import NOISE
from algorithms.core.options import check
from algorithms.data.features import Features
from algorithms.data.generators import Generated
from algorithms.data.preparation import Preparation
from algorithms.data.prepare import prepare
from algorithms.data.sources import Drawn, Stored, origin_of
from algorithms.data.table import Table
from algorithms.insight.naming import Name, Names, names_of
from algorithms.io.saving import archive
from algorithms.io.saving.migration import from_version_1
from algorithms.io.saving.view import View, check_colours


@dataclass(frozen=True)
class _ResultRecord:
    method: dict[str, Any]  # may differ from the recipe's, which the user can edit after a run
    names: tuple[str, ...] = ()
    colours: tuple[int, ...] = ()
    stability: tuple[float | None, ...] = ()
    edits: tuple[Edit, ...] = ()
    judgement: Judgement | None = None


@dataclass(frozen=True)
class _ProjectRecord:
    table: archive.TableRecord
    preparation: Preparation
    method: dict[str, Any]
    generated: Generated | None = None
    drawn: bool = False
    result: _ResultRecord | None = None
    view: View = field(default_factory=View)
    scale_used: str | None = None  # version 1
    names: tuple[str, ...] = ()  # also those that no cluster bears just now; their rows are in an entry


@dataclass(frozen=True)
class Project:
    recipe: Recipe
    table: Table
    features: Features
    result: Result | None = None
    colours: tuple[int, ...] = ()
    view: View = field(default_factory=View)
    names: Names = ()


def save_project(path: Path, project: Project) -> None:
    recipe, result, origin = project.recipe, project.result, origin_of(project.recipe.source)
    with archive.writing(path) as file:
        record = _ProjectRecord(
            archive.write_table(file, "table.parquet", project.table),
            recipe.preparation.pinned(project.features),
            archive.method_to_json(recipe.method),
            generated=origin if isinstance(origin, Generated) else None,
            drawn=isinstance(origin, Drawn),
            result=_result_record(result, project.colours) if result else None,
            view=project.view,
            names=tuple(name.text for name in project.names),
        )
        for position, name in enumerate(project.names):
            archive.write_arrays(file, f"name-{position}.parquet", {"row": name.rows})
        if result:
            archive.write_arrays(
                file, "labels.parquet", {"row": result.features.rows, "label": result.labels}
            )
        archive.write_document(file, "project", record)


def save_result(path: Path, result: Result) -> None:
    save_project(
        path, Project(result.recipe, result.features.table, result.features, result, names=names_of(result))
    )


def _result_record(result: Result, colours: tuple[int, ...]) -> _ResultRecord:
    tested = [] if result.stability is None else result.stability.tolist()
    stability = tuple(None if np.isnan(value) else value for value in tested)
    method = archive.method_to_json(result.recipe.method)
    return _ResultRecord(method, result.names, colours, stability, result.recipe.edits, result.judgement)


def open_project(path: Path) -> Project:
    with archive.reading(path) as file:
        record, version = archive.read_document(file, "project", _ProjectRecord)
        table, method = archive.read_table(file, record.table), archive.method_from_json(record.method)
        if record.generated:
            check(record.generated, record.generated.options())
        source = Drawn.of(table) if record.drawn else Stored(table, path, record.generated)
        table, preparation = source.load(), record.preparation
        if version == 1:
            preparation = from_version_1(preparation, table, record.scale_used)
        features = prepare(table, preparation, method.wanted_metric)
        names = tuple(_read_name(file, i, text, len(table)) for i, text in enumerate(record.names))
        project = Project(Recipe(source, preparation, method), table, features, view=record.view, names=names)
        if not record.result:
            return project
        saved, ran = (
            archive.read_arrays(file, "labels.parquet"),
            archive.method_from_json(record.result.method),
        )
        labels = saved["label"].cast("int32").fill_null(-9).to_numpy().copy()
        used = np.unique(labels[labels != NOISE])
        colours = check_colours(record.result.colours)
        if not np.array_equal(saved["row"], features.rows) or not np.array_equal(used, np.arange(len(used))):
            raise ValueError("the labels do not fit the table")
    recipe = Recipe(source, preparation, ran, record.result.edits)
    result = result_of(recipe, features, labels)  # run again, for the timeline
    if len(record.result.stability) == result.k > 0:
        result = replace(result, stability=np.array(record.result.stability, float))
    result = replace(result, names=record.result.names[: result.k], judgement=record.result.judgement)
    return replace(
        project,
        recipe=recipe.with_method(method),
        result=result,
        colours=colours,
        names=names or names_of(result),
    )


def _read_name(file: ZipFile, position: int, text: str, count: int) -> Name:
    rows = archive.read_arrays(file, f"name-{position}.parquet")["row"].cast("int64").fill_null(-1).to_numpy()
    if not ((rows >= 0) & (rows < count)).all():
        raise ValueError("a name's rows lie outside the table")
    return Name(text, rows)


def result_in(project: Project) -> Result:
    """A project's clusters; if it was saved before any run, those that its recipe gives."""
    return project.result or result_of(project.recipe, project.features)


def open_result(path: Path) -> Result:
    return score(result_in(open_project(path)))
