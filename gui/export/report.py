"""The report's pictures, and the report as a web page, a PDF or slides."""

import base64
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMarginsF, QSizeF
from PySide6.QtGui import QImage, QPageLayout, QPageSize, QPdfWriter, QTextDocument

from algorithms.core.runs import map_runs
from algorithms.core.text import tr
from algorithms.insight.outlines import has_curves
from algorithms.insight.pictures import profile_lines
from algorithms.io.export.templates import filled
from algorithms.io.report import Report
from gui import language, theme
from gui.canvas.board import Board
from gui.canvas.canvas import Canvas
from gui.canvas.colouring import by_cluster
from gui.canvas.explorer import Explorer
from gui.canvas.lines import line_plots
from gui.canvas.profiles import ProfileBoard
from gui.export import pictures
from gui.methods.views import VIEWS
from gui.state.run import Frame, Run
from gui.tabs.silhouette import SilhouetteBoard

_WIDTH = 1000
_PROFILED = 12  # columns


def formats() -> dict[str, str]:
    return {"html": tr("Web page"), "pdf": tr("PDF"), "pptx": tr("PowerPoint slides")}


def figures(run: Run, report: Report) -> Iterator[tuple[str, QImage] | None]:
    """One at a time, so that the window can breathe; in the light theme, which suits paper."""
    result, profiles = report.result, report.profiles
    run = replace(run, data=replace(run.data, features=result.features), result=result)

    def scatter(cluster: int | None = None) -> Board:
        canvas = Canvas(VIEWS, None, None)
        canvas.display = replace(
            canvas.display, trails=False, regions=False, workings=False, centres=cluster is None
        )
        canvas.captioned, canvas.selection = False, None if cluster is None else result.labels == cluster
        canvas.show_frames([Frame.last(replace(run, result=replace(result, names=())))])
        canvas.panes[0].set_bare(cluster is not None)
        canvas.resize(*((800, 520) if cluster is None else (400, 360)))
        return canvas

    def curves(cluster: int | None = None) -> Board:
        board = Explorer(None)
        board.features, board.colouring = result.features, colouring
        plots = line_plots(board, run, lines, cluster)
        board.resize(*((800, 520) if cluster is None else (400, 360)))
        board.show_cards(plots, int(len(plots) ** 0.5 + 0.99))
        return board

    def silhouette() -> Board:
        blades = SilhouetteBoard(None, None)
        blades.show_frames([Frame.last(run)])
        blades.resize(_WIDTH, 460)
        return blades

    def means() -> Board:
        assert profiles
        board = ProfileBoard(None)
        board.show_profiles(
            run, replace(profiles, axes=profiles.axes[:_PROFILED], make_ups=profiles.make_ups[:1])
        )
        board.resize(_WIDTH, int(board.wanted_height))
        return board

    picture = scatter
    if has_curves(result.features):
        picture, lines = curves, profile_lines(result.features)
        with theme.using(theme.LIGHT):
            colouring = by_cluster(run)
    makers: dict[str, Callable[[], Board]] = {"overview": picture}
    makers |= {f"cluster {each.cluster}": partial(picture, each.cluster) for each in report.portraits}
    makers |= {"silhouette": silhouette} if result.silhouette else {}
    makers |= {"profiles": means} if profiles and profiles.axes else {}
    for name, make in makers.items():
        with theme.using(theme.LIGHT):
            board = make()
            board.fit()
        try:
            yield None
            with theme.using(replace(theme.LIGHT, window=theme.LIGHT.card)):
                image = pictures.image_of(board, 2 * board.width())
        finally:
            board.dispose()
        yield name, image


def colours_of(run: Run, report: Report) -> list[str]:
    with theme.using(theme.LIGHT):
        return [run.colour(each.cluster).name() for each in report.portraits]


def write(path: Path, report: Report, images: dict[str, QImage], colours: list[str]) -> None:
    suffix = path.suffix.lower()
    pngs = dict(zip(images, map_runs(pictures.png_of, list(images.values()), together=True), strict=True))
    if suffix == ".pptx":
        from algorithms.io.export.slides import slides  # late, and on the worker

        pictures.save(path, slides(report, pngs, colours))
        return
    html = filled(
        "report.html",
        report=report,
        headings=report.headings(),
        colours=colours,
        language=language.spoken().replace("_", "-"),
        images={name: base64.b64encode(png).decode() for name, png in pngs.items()},
        paper=suffix == ".pdf",
    )
    pictures.save(path, _as_pdf(html) if suffix == ".pdf" else html.encode())


def _as_pdf(html: str) -> bytes:
    buffer = pictures.open_buffer()
    writer = QPdfWriter(buffer)
    writer.setCreator("Clusterstage")
    writer.setPageLayout(
        QPageLayout(
            QPageSize(QPageSize.PageSizeId.A4), QPageLayout.Orientation.Portrait, QMarginsF(44, 44, 44, 44)
        )
    )
    document = QTextDocument()
    document.setHtml(html)
    document.setPageSize(QSizeF(700, 700 * writer.height() / writer.width()))
    document.print_(writer)
    return pictures.contents(buffer)
