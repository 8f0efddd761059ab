"""A lesson: a list of scenes, each a recipe, a view and a short note. It is data, not code."""

import zipfile
from dataclasses import dataclass, field, fields, replace
from functools import cache, partial
from pathlib import Path
from typing import Annotated, Any

import msgspec
import numpy as np

import resources
from algorithms.analysis import Recipe
from algorithms.clustering.edits import Edit
from algorithms.clustering.method import Method
from algorithms.core.text import translated
from algorithms.data.features import Features
from algorithms.data.generators import Generated
from algorithms.data.preparation import Preparation
from algorithms.data.prepare import prepare
from algorithms.data.row_ranges import as_ranges, in_ranges
from algorithms.data.sources import Drawn, Example, Source, Stored, examples, origin_of
from algorithms.data.table import Table
from algorithms.io.saving import archive
from algorithms.io.saving.migration import from_version_1
from algorithms.io.saving.view import View, check_colours
from algorithms.io.sharing import preparation_for, shown_table
from algorithms.methods.kmeans.method import KMeans

MOST_SIDE_BY_SIDE = 4


@dataclass(frozen=True)
class Prediction:
    """A lecturer's own question, with which a scene opens."""

    text: str
    choices: tuple[str, ...]
    right: Annotated[int, msgspec.Meta(ge=0)] = 0
    step: Annotated[int, msgspec.Meta(ge=0)] = 0  # on show while it is asked

    @property
    def is_complete(self) -> bool:
        return bool(self.text) and len(self.choices) > max(self.right, 1)


@dataclass(frozen=True)
class Scene:
    title: str
    note: str
    source: Source
    preparation: Preparation
    methods: tuple[Method, ...]  # more than one run side by side
    view: View
    colours: tuple[int, ...] = ()  # the palette slots of the first run's clusters
    names: tuple[str, ...] = ()
    edits: tuple[Edit, ...] = ()  # of the first run
    formula: str = ""  # LaTeX, one on each line
    speaker: str = ""  # notes
    captions: tuple[tuple[int, str], ...] = ()  # a step, and the lecturer's words for it
    prediction: Prediction | None = None

    @classmethod
    def of_words(cls, title: str) -> "Scene":
        """It shows no data, and so holds none of the user's."""
        return cls(title, "", Generated(points=20), Preparation(), (KMeans(),), View(tab="text"))

    @property
    def recipes(self) -> list[Recipe]:
        first = Recipe(self.source, self.preparation, self.methods[0], self.edits)
        return list(map(first.with_method, self.methods))


@dataclass(frozen=True)
class Lesson:
    title: str
    scenes: tuple[Scene, ...] = ()


@dataclass(frozen=True)
class _SceneRecord:
    """Exactly one of the four sources is set, unless it is a scene of words alone."""

    title: str
    note: str
    methods: Annotated[list[dict[str, Any]], msgspec.Meta(max_length=MOST_SIDE_BY_SIDE)] = field(
        default_factory=list
    )
    generated: Generated | None = None
    example: str | None = None
    drawn: Drawn | None = None
    table: int | None = None
    preparation: Preparation = field(default_factory=Preparation)
    view: View = field(default_factory=View)
    colours: tuple[int, ...] = ()
    names: tuple[str, ...] = ()
    edits: tuple[Edit, ...] = ()
    formula: str = ""
    speaker: str = ""
    captions: tuple[tuple[int, str], ...] = ()
    prediction: Prediction | None = None


def _in_common(scene: Scene | _SceneRecord) -> dict[str, Any]:
    return {
        each.name: getattr(scene, each.name)
        for each in fields(Scene)
        if each.name not in ("source", "methods")
    }


@dataclass(frozen=True)
class _LessonRecord:
    title: str
    scenes: list[_SceneRecord]
    tables: list[archive.TableRecord] = field(default_factory=list)


def portable(source: Source, table: Table) -> Source:
    """The source in a form that needs no other file."""
    origin = origin_of(source)
    return origin if isinstance(origin, Generated | Example | Drawn) else Stored(table)


def own_data(lesson: Lesson) -> list[Features]:
    """What the scenes show of the user's own tables, each part once."""
    return list({id(each): each for each in _features(lesson) if each is not None}.values())


def _features(lesson: Lesson) -> list[Features | None]:
    prepared = cache(prepare)

    def fullest(scene: Scene, table: Table) -> Features:
        """Methods side by side may leave out different rows."""
        return max((prepared(table, scene.preparation, m.wanted_metric) for m in scene.methods), key=len)

    return [
        fullest(scene, scene.source.table) if isinstance(scene.source, Stored) else None
        for scene in lesson.scenes
    ]


def _cut_down(lesson: Lesson, row_names: bool) -> Lesson:
    """The lesson with no more of any table than its scenes show."""
    table_of = cache(partial(shown_table, row_names=row_names))

    def cut(scene: Scene, features: Features | None) -> Scene:
        if features is None:
            return scene
        table = table_of(features)
        preparation = preparation_for(table, scene.preparation.pinned(features))
        moved = (in_ranges(edit.rows, len(features.table))[features.rows] for edit in scene.edits)
        edits = (
            replace(e, rows=as_ranges(np.flatnonzero(own))) for e, own in zip(scene.edits, moved, strict=True)
        )
        return replace(scene, source=Stored(table), preparation=preparation, edits=tuple(edits))

    return replace(lesson, scenes=tuple(map(cut, lesson.scenes, _features(lesson))))


def save_lesson(path: Path, lesson: Lesson, row_names: bool = False) -> None:
    lesson = _cut_down(lesson, row_names)
    tables = list(
        dict.fromkeys(scene.source.table for scene in lesson.scenes if isinstance(scene.source, Stored))
    )

    def record(scene: Scene) -> _SceneRecord:
        source = scene.source
        return _SceneRecord(
            methods=[archive.method_to_json(method) for method in scene.methods],
            generated=source if isinstance(source, Generated) else None,
            example=source.name if isinstance(source, Example) else None,
            drawn=source if isinstance(source, Drawn) else None,
            table=tables.index(source.table) if isinstance(source, Stored) else None,
            **_in_common(scene),
        )

    with archive.writing(path) as file:
        records = [archive.write_table(file, f"table-{i}.parquet", table) for i, table in enumerate(tables)]
        archive.write_document(
            file, "lesson", _LessonRecord(lesson.title, list(map(record, lesson.scenes)), records)
        )


def open_lesson(path: Path) -> Lesson:
    with archive.reading(path) as file:
        record, version = archive.read_document(file, "lesson", _LessonRecord)
        lesson = _lesson(record, file)
        return replace(lesson, scenes=tuple(map(_upgraded, lesson.scenes))) if version == 1 else lesson


def _upgraded(scene: Scene) -> Scene:
    if not isinstance(scene.source, Stored | Example):
        return scene
    return replace(scene, preparation=from_version_1(scene.preparation, scene.source.load()))


def shipped_lessons() -> list[Lesson]:
    """These are kept as bare JSON, and are translated like the rest of the interface."""
    lessons = []
    for path in sorted((resources.ROOT / "lessons").glob("*.json")):
        lesson = _lesson(msgspec.json.decode(path.read_bytes(), type=_LessonRecord), None)
        lessons.append(Lesson(translated(lesson.title), tuple(map(_translated, lesson.scenes))))
    return lessons


def _translated(scene: Scene) -> Scene:
    asked = scene.prediction
    return replace(
        scene,
        title=translated(scene.title),
        note=translated(scene.note),
        speaker=translated(scene.speaker),
        captions=tuple((step, translated(words)) for step, words in scene.captions),
        prediction=asked
        and replace(asked, text=translated(asked.text), choices=tuple(map(translated, asked.choices))),
    )


def _lesson(record: _LessonRecord, file: zipfile.ZipFile | None) -> Lesson:
    stored = [Stored(archive.read_table(file, table)) for table in record.tables] if file else []

    def scene(about: _SceneRecord) -> Scene:
        if about.view.tab == "text":
            return replace(Scene.of_words(about.title), **_in_common(about))
        source: Source | None = about.generated or about.drawn
        if about.example in examples():
            source = Example(about.example)
        elif about.table is not None:
            source = stored[about.table]
        if source is None or not about.methods:
            raise ValueError("a scene has no data or no method")
        methods = tuple(map(archive.method_from_json, about.methods))
        check_colours(about.colours)
        return Scene(source=source, methods=methods, **_in_common(about))

    return Lesson(record.title, tuple(map(scene, record.scenes)))
