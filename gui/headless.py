"""`clusterstage render`, `report` and `worksheet`: the same drawing as the window's, with no display."""

import argparse
import os
import sys
from pathlib import Path
from typing import Any

import numpy as np
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from algorithms.analysis import Result, score
from algorithms.core import kernel_store
from algorithms.core.options import check
from algorithms.core.progress import report
from algorithms.core.text import InputError, tr
from algorithms.data.sources import LESSON_SUFFIX, PROJECT_SUFFIX
from algorithms.io.arguments import refuse_settings, result_from
from algorithms.io.report import compose
from algorithms.io.saving.lesson import open_lesson
from algorithms.io.saving.project import open_project, result_in
from algorithms.io.saving.view import Display
from algorithms.io.sharing import for_handing_on
from algorithms.io.worksheet import Variants, exercises
from gui import language, raster, theme
from gui.app import set_look
from gui.export import film, pictures, video, worksheet
from gui.export import report as reports
from gui.lecture import handouts
from gui.lecture.scenes import PreparedScene, prepare_scene
from gui.state.loading import make_data
from gui.state.run import Run


def render_file(arguments: argparse.Namespace) -> dict[str, Any]:
    path: Path = arguments.out
    suffix, is_lesson = path.suffix.lower(), arguments.file.suffix.lower() == LESSON_SUFFIX
    shape = _format(arguments, suffix)
    allowed = [".pdf", ".png"]
    allowed += [".html", ".pptx"] * (is_lesson or not arguments.storyboard) + [".svg"] * (not is_lesson)
    allowed += [".gif", ".mp4"] * (not (is_lesson or arguments.storyboard))
    if arguments.numbered and (suffix != ".png" or arguments.storyboard):
        raise InputError("--numbered goes with an --out that ends in .png, and not with --storyboard.")
    if arguments.pace is not None and suffix not in (".gif", ".mp4"):
        raise InputError("--pace applies only to .gif and .mp4.")
    if suffix not in allowed:
        raise InputError(f"--out must end in {', '.join(allowed)}.")
    _start_qt(arguments.language)
    with theme.using(theme.DARK if arguments.theme == "dark" else theme.LIGHT):
        if is_lesson:
            lesson = open_lesson(arguments.file)
            return _save_pages(
                handouts.handout(path, lesson.title, list(map(prepare_scene, lesson.scenes)), shape)
            )
        result, run = _run_from(arguments)
        runs, display = [run], Display(predict=arguments.predict and suffix not in (".gif", ".mp4"))
        if suffix in (".gif", ".mp4"):
            positions = film.positions(runs, shape.fps, shape.pace)
            frames = filter(
                None, film.frames(runs, display, shape, video.with_palette_frames(suffix, positions))
            )
            video.encode(
                path, shape.fps, (_reported(frame, i / len(positions)) for i, frame in enumerate(frames))
            )
            return {"frames": len(positions), "notes": result.notes}
        if (suffix in (".pdf", ".html", ".pptx") and not arguments.storyboard) or arguments.numbered:
            title = f"{result.features.table.name}: {result.recipe.method.title()}"
            made = handouts.handout(path, title, [PreparedScene.of_runs(runs, display)], shape)
            return _save_pages(made) | {"notes": result.notes}
        pictures.save(path, *filter(None, film.still(runs, display, shape, suffix, arguments.storyboard)))
        return {"notes": result.notes}


def report_file(arguments: argparse.Namespace) -> dict[str, Any]:
    if arguments.out.suffix.lower()[1:] not in reports.formats():
        raise InputError("--out must end in .html, .pdf or .pptx.")
    _start_qt(arguments.language)
    result, run = _run_from(arguments)
    said = compose(for_handing_on(result, arguments.all_columns, arguments.all_columns))
    images = dict(filter(None, reports.figures(run, said)))
    reports.write(arguments.out, said, images, reports.colours_of(run, said))
    return {"k": result.k, "finding": said.finding, "names": said.result.names, "notes": result.notes}


def worksheet_file(arguments: argparse.Namespace) -> dict[str, Any]:
    if arguments.out.suffix.lower()[1:] not in worksheet.formats():
        raise InputError("--out must end in .pdf or .tex.")
    if arguments.iterations is not None and not arguments.variants:
        raise InputError("--iterations applies only with --variants.")
    _start_qt(arguments.language)
    result, key = result_from(arguments), worksheet.key_path(arguments.out)
    iterations = Variants.iterations if arguments.iterations is None else arguments.iterations
    sheets = exercises(result, Variants(arguments.variants, iterations, vars(arguments).get("seed", 0)))
    worksheet.write(arguments.out, sheets)
    return {"sheets": len(sheets), "key": key.name, "notes": [] if arguments.variants else result.notes}


def compile_kernels() -> dict[str, Any]:
    from algorithms.insight.rehearsal import rehearse

    rehearse()
    raster.warm_up()
    kernel_store.mark_complete()
    return {"folder": str(kernel_store.own_folder())}


def _start_qt(code: str) -> None:
    if QApplication.instance() is None:
        if sys.platform == "linux":  # elsewhere the usual platform needs no display, and knows the fonts
            os.environ["QT_QPA_PLATFORM"] = "offscreen"
        set_look(app := QApplication(["clusterstage"]))
        language.install(app, code)


def _run_from(arguments: argparse.Namespace) -> tuple[Result, Run]:
    if arguments.file.suffix.lower() == PROJECT_SUFFIX:
        refuse_settings(arguments)
        project = open_project(arguments.file)
        result, colours = score(result_in(project)), project.colours
    else:
        result, colours = result_from(arguments), ()
    data = make_data(result.features.table, result.recipe, result.features, None)
    return result, Run(result.recipe, data, list(result.steps), result, colours=np.array(colours, np.int64))


def _format(arguments: argparse.Namespace, suffix: str) -> film.Format:
    def given(value: int | None, default: int) -> int:
        return default if value is None else value

    width = given(arguments.width, 960 if suffix == ".gif" else 1920)
    shape = film.Format(
        width,
        given(arguments.height, width * 9 // 16),
        given(arguments.fps, 20 if suffix == ".gif" else 30),
        arguments.captions,
        arguments.pace,
    )
    check(shape, shape.options())
    if suffix == ".gif" and shape.fps > video.FASTEST_GIF:
        raise InputError(
            f"A GIF plays at most {video.FASTEST_GIF} frames a second: lower --fps, or use .mp4."
        )
    return shape


def _reported(frame: QImage, fraction: float) -> QImage:
    report(tr("Drawing the frames…"), min(fraction, 1))
    return frame


def _save_pages(made: handouts.Handout) -> dict[str, Any]:
    made.save(part for part in made.parts if part is not None)
    return {"pages": made.count}
