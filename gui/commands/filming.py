"""Exporting the animation: video, a page for each step, a storyboard, or a whole lesson."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QWidget

from algorithms.text import tr
from gui.commands.base import Commands
from gui.dialogs.base import Dialog
from gui.export import film, pictures, video
from gui.lecture.staging import Staged, stage_scene
from gui.state.document import Document
from gui.widgets import basics, files, form


class FilmDialog(Dialog):
    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(parent, tr("Export the animation"), document)
        self.kinds = {
            "mp4": tr("MP4 video"),
            "gif": tr("GIF"),
            "pdf": tr("PDF, a page for each step"),
            "storyboard": tr("Storyboard on one sheet"),
        }
        self.kind = basics.Combo(tr("Format"), self.kinds)
        sizes = ((1920, 1080), (1280, 720), (1024, 768), (960, 540))
        self.pixels = basics.Combo(tr("Size"), {size: f"{size[0]} × {size[1]}" for size in sizes})
        self.fps = basics.Combo(tr("Frames a second"))
        self.captions = QCheckBox(tr("With captions"), checked=True)  # type: ignore[call-overload]
        self._rows = form.form_layout()
        form.add_field(
            self._rows, tr("Format"), tr("MP4 plays in slide software; a GIF plays anywhere."), self.kind
        )
        form.add_field(self._rows, tr("Size"), tr("In pixels."), self.pixels)
        form.add_field(self._rows, tr("Frames a second"), tr("More are smoother, and take longer."), self.fps)
        self.fill(self._rows, self.captions, accept=tr("Save…"))
        self.kind.chosen.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        kind = self.kind.value()
        self.fps.set_choices({fps: str(fps) for fps in ((20, 10, 25, 50) if kind == "gif" else (30, 60))})
        self.pixels.set_value((960, 540) if kind == "gif" else (1920, 1080))
        for field in (self.pixels, self.fps):
            field.setEnabled(kind in ("mp4", "gif"))

    @property
    def shape(self) -> film.Format:
        width, height = self.pixels.value()
        return film.Format(width, height, self.fps.value(), self.captions.isChecked())


class Filming(Commands):
    def choose(self) -> None:
        dialog = FilmDialog(self.window, self.document)
        dialog.accepted.connect(
            lambda: self.export(dialog.kind.value(), dialog.shape, dialog.kinds[dialog.kind.value()])
        )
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
        runs = [replace(run, data=replace(run.data)) for run in self.window.playback.runs]
        display, suffix = self.window.animation.stage.display, path.suffix.lower()
        if suffix[1:] not in formats:
            self.window.banner.say(tr("The file's name must end in .{suffix}.", suffix=next(iter(formats))))
        elif kind == "storyboard":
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

    def lesson(self) -> None:
        lesson = self.window.lessons.lesson
        if path := files.choose_to_save(
            self.window, tr("Export the lesson"), lesson.title, {"pdf": tr("PDF")}
        ):

            def draw(scenes: list[Staged]) -> None:
                self._write_pdf(path, film.lesson_pages(scenes), film.count_pages(scenes))

            self.once(lambda: list(map(stage_scene, lesson.scenes)), draw)

    def _write_pdf(self, path: Path, pages: Iterator[film.Page], count: int) -> None:
        self.relay(path, film.pdf(pages), count, lambda parts: pictures.save(path, b"".join(parts)))
