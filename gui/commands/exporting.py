"""Taking results away: the table, pictures, the report, a command, a script, and clusters for new rows."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu

from algorithms.analysis import Result, score
from algorithms.core.files import refuse_overwrite
from algorithms.core.text import InputError, quoted, tr
from algorithms.data.sources import File
from algorithms.insight.assignment import Assigned, assign
from algorithms.io.export.command import command_line, command_words
from algorithms.io.export.script import export_script
from algorithms.io.report import Report, compose
from algorithms.io.sharing import describe, for_handing_on, has_more_to_tell
from gui.canvas.board import Board, Card
from gui.commands.base import Commands
from gui.dialogs.drift import DriftDialog
from gui.dialogs.picture import PictureDialog
from gui.dialogs.sharing import SharingDialog
from gui.export import pictures, report
from gui.state.run import Run
from gui.widgets import files

_CLIPBOARD_WIDTH = 1600


def _table_formats() -> dict[str, str]:
    return {
        "csv": tr("CSV"),
        "xlsx": tr("Excel workbook"),
        "tsv": tr("Tab-separated text"),
        "parquet": "Parquet",
    }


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

    def columns(self) -> None:
        if (result := self.document.result) and (
            path := self.ask_path(tr("Export the ranked columns"), "-columns", _table_formats())
        ):

            def work() -> list[str]:
                from algorithms.io.export.table import export_columns

                return export_columns(result, path)

            self.write(path, work)

    def script(self) -> None:
        if (result := self.document.result) and (
            path := self.ask_path(tr("Export as Python"), "-clusters", {"py": tr("Python script")})
        ):
            self.write(path, partial(export_script, result, path))

    def copy_command(self) -> None:
        run, work = self.document.run, self.document.work
        try:
            if work.file and not work.modified and not isinstance(run.recipe.source, File):
                words = ["clusterstage", "run", str(work.file.path)]
            else:
                words = command_words(run.recipe, run.data.table)
        except InputError as error:
            self.banner.say(str(error))
            return
        QGuiApplication.clipboard().setText(command_line(words))
        self.banner.say(tr("Copied: {command}", command=command_line(words)[:300]), problem=False)

    def report(self) -> None:
        if not (result := self.document.result):
            return
        run, features = self.document.run, result.features
        if not has_more_to_tell(features):
            self._report(run, result)
            return
        more = tr("Also describe the clusters by other columns, and list all the notes")
        names = (
            ""
            if features.row_names is None
            else tr("Also the names of the rows: {names}", names=quoted(features.row_names.name))
        )
        dialog = SharingDialog(self.workspace, tr("Export a report"), self.document, more, names)

        def disclose(others: bool) -> None:
            some = tr("The report describes these columns, and no others:")
            lead = tr("The report may describe any of these columns:") if others else some
            quotes = tr("It quotes the values of three typical rows of each cluster.")
            kinds = tr("Next, choose a web page, a PDF or slides.")
            dialog.describe(lead, [describe(features, others), quotes, kinds])

        disclose(False)
        dialog.more.toggled.connect(disclose)
        dialog.accepted.connect(
            lambda: self._report(run, result, dialog.more.isChecked(), dialog.names.isChecked())
        )
        dialog.open()

    def _report(self, run: Run, result: Result, others: bool = False, names: bool = False) -> None:
        if not (path := self.ask_path(tr("Export a report"), "-report", report.formats())):
            return

        def gather() -> Report:
            return compose(for_handing_on(_scored(result), others, names))

        def draw(said: Report) -> None:
            figures, colours = report.figures(run, said), report.colours_of(run, said)
            count = len(said.portraits) + 3
            self.relay(path, figures, count, lambda drawn: report.write(path, said, dict(drawn), colours))

        self.once(gather, draw)

    def assign_rows(self) -> None:
        result = self.document.result
        if result and (
            source := files.choose_to_open(
                self.workspace, tr("Assign the rows of a file"), files.table_filter()
            )
        ):

            def save(assigned: Assigned) -> None:
                if path := files.choose_to_save(
                    self.workspace, tr("Save the assigned rows"), f"{source.stem}-assigned", _table_formats()
                ):
                    self.write(path, partial(_save_assigned, result, assigned, source, path))

            def show(assigned: Assigned) -> None:
                dialog = DriftDialog(self.workspace, self.document, result, assigned)
                dialog.accepted.connect(partial(save, assigned))
                dialog.open()

            self.once(lambda: assign(result, File(source)), show)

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
        dialog = PictureDialog(self.workspace, self.document, (area or board.area).size())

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
    from algorithms.io.export.table import export_assigned

    refuse_overwrite(path, source)
    return assigned.notes + export_assigned(result, assigned, path)
