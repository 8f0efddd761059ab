"""Exporting the animation: video, a page for each step, a storyboard, or a whole lesson."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from algorithms.core.text import tr
from algorithms.io.saving.lesson import Lesson
from gui.commands.base import Commands
from gui.dialogs.film import FilmDialog
from gui.export import film, pictures, video
from gui.lecture.pages import count_pages, lesson_pages
from gui.lecture.scenes import PreparedScene, prepare_scene
from gui.widgets import files


class Filming(Commands):
    def choose(self) -> None:
        dialog = FilmDialog(self.workspace, self.document)

        def chosen() -> None:
            kind, (width, height) = dialog.kind.value(), dialog.pixels.value()
            shape = film.Format(width, height, dialog.fps.value(), dialog.captions.isChecked())
            self.export(kind, shape, dialog.kinds[kind])

        dialog.accepted.connect(chosen)
        dialog.open()

    def export(self, kind: str, shape: film.Format, description: str) -> None:
        formats = (
            {"pdf": tr("PDF"), "png": tr("PNG image"), "svg": tr("SVG (vector)")}
            if kind == "storyboard"
            else {kind: description}
        )
        path = self.ask_path(
            tr("Export the animation"), "-storyboard" if kind == "storyboard" else "-steps", formats
        )
        if not path:
            return
        # Copies, so that turning the view in the meantime does not change the film.
        runs = [replace(run, data=replace(run.data)) for run in self.workspace.playback.runs]
        display, suffix = self.workspace.animation.canvas.display, path.suffix.lower()
        if kind == "storyboard":
            sheet = film.still(runs, display, shape, suffix, storyboard=True)
            self.relay(path, sheet, 1, lambda drawn: pictures.save(path, *drawn))
        elif kind == "pdf":
            self._write_pdf(path, film.step_pages(runs, display, shape.captions), film.last_step(runs) + 1)
        else:
            positions = video.with_palette_frames(suffix, film.positions(runs, shape.fps))
            self.relay(
                path,
                film.frames(runs, display, shape, positions),
                len(positions),
                partial(video.encode, path, shape.fps),
            )

    def lesson(self, lesson: Lesson) -> None:
        if path := files.choose_to_save(
            self.workspace, tr("Export the lesson"), lesson.title, {"pdf": tr("PDF")}
        ):

            def draw(scenes: list[PreparedScene]) -> None:
                self._write_pdf(path, lesson_pages(scenes), count_pages(scenes))

            self.once(lambda: list(map(prepare_scene, lesson.scenes)), draw)

    def _write_pdf(self, path: Path, pages: Iterator[film.Page], count: int) -> None:
        self.relay(path, film.pdf(pages), count, lambda parts: pictures.save(path, b"".join(parts)))
