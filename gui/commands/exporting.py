"""Taking results away: the table, pictures, the report, a command, a script, and clusters for new rows."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu

from algorithms.analysis import Result, score
from algorithms.core.files import refuse_overwrite
from algorithms.core.text import InputError, tr
from algorithms.data.sources import File
from algorithms.insight.assignment import Assigned, assign, save_assigned
from algorithms.io.export.command import command_line, command_words
from algorithms.io.export.script import export_script
from gui.canvas.board import Board, Card
from gui.commands.base import Commands
from gui.dialogs.picture import PictureDialog
from gui.export import pictures, report
from gui.widgets import files

_CLIPBOARD_WIDTH = 1600


def _table_formats() -> dict[str, str]:
    return {"csv": tr("CSV"), "xlsx": tr("Excel workbook"), "tsv": tr("Tab-separated text")}


def _scored(result: Result) -> Result:
    return result if result.scored else score(result)


class Exporting(Commands):
    def table(self, only_selected: bool = False) -> None:
        result, selection = self.document.result, self.document.selection
        if result and (
            path := self.ask_path(
                tr("Export the table"), "-selected" if only_selected else "-clusters", _table_formats()
            )
        ):
            rows = result.features.rows[selection] if only_selected and selection is not None else None

            def work() -> list[str]:
                from algorithms.io.export.table import export_table

                return export_table(_scored(result), path, rows)

            self.write(path, work)

    def script(self) -> None:
        if (result := self.document.result) and (
            path := self.ask_path(tr("Export as Python"), "-clusters", {"py": tr("Python script")})
        ):
            self.write(path, partial(export_script, result, path))

    def copy_command(self) -> None:
        run, project = self.document.run, self.window.project
        try:
            if project.path and not project.modified and not isinstance(run.recipe.source, File):
                words = ["clusterstage", "run", str(project.path)]
            else:
                words = command_words(run.recipe, run.data.table)
        except InputError as error:
            self.window.show_error(error)
            return
        QGuiApplication.clipboard().setText(command_line(words))
        self.window.banner.say(tr("Copied: {command}", command=command_line(words)[:300]), problem=False)

    def report(self) -> None:
        run, result = self.document.run, self.document.result
        formats = {"html": tr("Web page"), "pdf": tr("PDF")}
        if result and (path := self.ask_path(tr("Export a report"), "-report", formats)):
            advice = self.window.choose_k.advice

            def draw(facts: report.Facts) -> None:
                self.relay(
                    path,
                    report.figures(run, facts),
                    3,
                    lambda drawn: report.write(path, facts, dict(drawn), advice),
                )

            self.once(lambda: report.gather(_scored(result)), draw)

    def assign_rows(self) -> None:
        result = self.document.result
        if result and (
            source := files.choose_to_open(self.window, tr("Assign the rows of a file"), files.table_filter())
        ):

            def save(assigned: Assigned) -> None:
                if path := files.choose_to_save(
                    self.window, tr("Save the assigned rows"), f"{source.stem}-assigned", _table_formats()
                ):
                    self.write(path, partial(_save_assigned, result, assigned, source, path))

            self.once(lambda: assign(result, File(source).load()), save)

    def offer_pictures(self, board: Board, menu: QMenu, card: Card) -> None:
        menu.addSeparator()
        menu.addAction(tr("Copy this plot"), partial(self.copy_picture, board, card.geometry()))
        menu.addAction(tr("Save this plot…"), partial(self.picture, board, card.geometry()))

    def copy_picture(self, board: Board | None, area: QRectF | None = None) -> None:
        if board:
            QGuiApplication.clipboard().setImage(pictures.image_of(board, _CLIPBOARD_WIDTH, area))

    def picture(self, board: Board | None, area: QRectF | None = None) -> None:
        if not board:
            return
        dialog = PictureDialog(self.window, self.document, (area or board.area).size())

        def save() -> None:
            suffix, width = dialog.format.value(), dialog.pixels.value()
            if path := self.ask_path(
                tr("Export the picture"), "", {suffix: dialog.formats[suffix]} | dialog.formats
            ):
                # All at once, because a board that is on show may change at any pause.
                drawn = pictures.finished(pictures.drawing(board, path.suffix.lower(), width, area))
                self.write(path, partial(pictures.save, path, drawn))

        dialog.accepted.connect(save)
        dialog.open()


def _save_assigned(result: Result, assigned: Assigned, source: Path, path: Path) -> list[str]:
    refuse_overwrite(path, source)
    return assigned.notes + save_assigned(result, assigned, path)
