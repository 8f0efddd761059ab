"""The main window. It only assembles the parts."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QSplitter

from algorithms.analysis import Recipe
from algorithms.core.text import tr
from algorithms.data.generators import Generated
from algorithms.data.sources import LESSON_SUFFIX, PROJECT_SUFFIX
from algorithms.methods.kmeans.method import KMeans
from gui.actions import Actions
from gui.canvas.board import Board
from gui.commands.exporting import Exporting
from gui.commands.filming import Filming
from gui.commands.lessons import LessonCommands
from gui.commands.opening import Opening
from gui.commands.project import ProjectCommands
from gui.commands.recovery import Recovery
from gui.commands.side_by_side import SideBySide
from gui.dialogs.typed_example import TypedExampleDialog
from gui.errors import show_error
from gui.lecture.bar import LessonBar
from gui.lecture.open_lesson import OpenLesson
from gui.lecture.presenter import Presenter
from gui.menus import menus
from gui.panels.sidebar import Sidebar
from gui.state.document import Document
from gui.state.sketch import Sketch
from gui.status import StatusBar
from gui.widgets import basics
from gui.widgets.banner import Banner
from gui.widgets.workbench_menus import add_for_selection
from gui.workspace import Workspace

FIRST_RECIPE = Recipe(Generated(), method=KMeans(k=4))


class Window(QMainWindow):
    language_chosen = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.document = document = Document(self, FIRST_RECIPE)
        self._may_close = False
        self._sketch = sketch = Sketch(document)
        self.workspace = workspace = Workspace(document)
        self.sidebar, self.banner = Sidebar(document, sketch, workspace.found.finder), Banner()
        workspace.animation.canvas.sketch = sketch
        self.status, self.lesson = StatusBar(workspace.bench), OpenLesson(workspace)
        self.lesson_bar = LessonBar(self.lesson, workspace)
        self.project, self.exporting = (
            ProjectCommands(workspace, self.banner),
            Exporting(workspace, self.banner),
        )
        self.filming, self.side_by_side = Filming(workspace, self.banner), SideBySide(workspace, self.banner)
        self.lessons = LessonCommands(self.project, self.lesson)
        self.recovery = Recovery(self.lessons, self.lesson)
        openers = {PROJECT_SUFFIX: self.project.open, LESSON_SUFFIX: self.lessons.open}
        self.opening = Opening(workspace, self.banner, openers)
        files = self.opening, self.project, self.recovery, self.exporting, self.filming
        table = menus(
            *files, self.side_by_side, self.lessons, self.lesson, self.sidebar, self.language_chosen.emit
        )
        self.commands = Actions(self, document, table)
        self._lay_out()
        self._connect()
        self._restore_layout()
        self._show_title()

    def _lay_out(self) -> None:
        workspace = self.workspace
        workspace.setMinimumHeight(380)  # so that a banner takes room from it, and the window keeps its size
        views = basics.column(self.banner, self.lesson_bar, workspace, spacing=4)
        views.setContentsMargins(14, 6, 14, 10)
        views.setStretchFactor(workspace, 1)
        self._splitter = QSplitter(childrenCollapsible=False, handleWidth=1)
        self._splitter.setObjectName("main")
        self._splitter.addWidget(self.sidebar)
        self._splitter.addWidget(basics.holder(views))
        self._splitter.setStretchFactor(1, 1)
        self.setCentralWidget(self._splitter)
        self.setStatusBar(self.status)
        self.setAcceptDrops(True)
        workspace.animation.side_by_side.setMenu(menu := QMenu(self))
        menu.aboutToShow.connect(partial(self.side_by_side.fill_menu, menu))
        self.present_button = basics.button(
            tr("Present  F5"), tr("Show the animation full screen."), self.lessons.present
        )
        corner = basics.column(self.present_button)
        corner.setContentsMargins(0, 0, 0, 12)  # level with the tabs' titles
        workspace.setCornerWidget(basics.holder(corner))
        basics.tab_through(workspace.tabBar(), self.present_button)
        workspace.animation.canvas.setFocus()

    def _connect(self) -> None:
        document, workspace, sidebar = self.document, self.workspace, self.sidebar
        document.jobs.failed.connect(self.show_error)
        document.run_changed.connect(self.banner.hide)
        for signal in (
            document.recipe_changed,
            document.result_changed,
            self.project.saved,
            self.lesson.changed,
        ):
            signal.connect(self._show_title)
        for signal in (
            *(document.recipe_changed, document.result_changed, document.selection_changed),
            *(workspace.currentChanged, self.lesson.changed, document.jobs.changed),
        ):
            signal.connect(self.commands.refresh)
        sidebar.started.connect(workspace.give_timeline_the_keys)
        sidebar.find_wanted.connect(workspace.find_clusters)
        sidebar.refused.connect(self.banner.say)
        sidebar.data.table_source.open_wanted.connect(self.opening.choose)
        sidebar.data.table_source.check_wanted.connect(self.opening.check)
        sidebar.parameters.help_wanted.connect(workspace.help_choose_k)
        drawing, grid = sidebar.data.drawing, workspace.animation.overlay_actions["grid"]
        drawing.type.clicked.connect(
            lambda: TypedExampleDialog(self, document, self._sketch.take_typed).open()
        )
        drawing.snap.clicked.connect(grid.trigger)
        grid.toggled.connect(drawing.snap.setChecked)
        document.placing_changed.connect(
            self.banner.hide
        )  # or the first centre's run would hide it, and shift the plot
        self.lesson_bar.edit_wanted.connect(self.lessons.edit)
        self.lesson_bar.save_wanted.connect(self.lessons.save)
        self.lesson_bar.words_alone.connect(sidebar.put_away)
        self.lesson_bar.words_alone.connect(workspace.tabBar().setDisabled)
        self.lesson_bar.words_alone.connect(self.status.summary.setHidden)
        self.lesson_bar.close_wanted.connect(self.lessons.close)
        workspace.table.export_wanted.connect(self.commands["export"].trigger)
        workspace.table.export_selected_wanted.connect(self.commands["export_selected"].trigger)
        workspace.bench.said.connect(partial(self.banner.say, problem=False))
        workspace.table.table.menu_wanted.connect(partial(add_for_selection, workspace.bench))
        workspace.clusters.report_wanted.connect(self.commands["report"].trigger)
        workspace.found.describe_wanted.connect(partial(workspace.setCurrentWidget, workspace.clusters))
        sidebar.data.table_source.prepare_wanted.connect(self.commands["prepare"].trigger)
        for board in self.findChildren(Board):
            board.menu_wanted.connect(lambda menu, _: add_for_selection(workspace.bench, menu))
            board.menu_wanted.connect(partial(self.exporting.offer_pictures, board))

    def take_over(self, other: "Window") -> None:
        """Go on with another window's work and its undo, and close that window."""
        view, document = other.workspace.view(), self.document
        document.works, document.history = other.document.works, other.document.history
        document.own_undo.take_over(other.document.own_undo)
        document.show(other.document.snapshot)
        if other.lesson.scenes or other.lesson.undo_stack.past:
            self.lesson.take_over(other.lesson)
        self.workspace.found.finder.take_over(other.workspace.found.finder)
        self.workspace.show_view(view)
        document.look_along(document.data.projection.pair)  # its axes are named in the old language
        if result := document.result:
            summary = result.recipe.method.outcome(result.own_steps).summary
            document.amend(outcome=replace(result.outcome, summary=summary))
        self.restoreGeometry(other.saveGeometry())
        self.show()
        other._may_close = True
        other.close()

    def show_error(self, error: BaseException) -> None:
        show_error(self.banner, self.document, error)

    def _show_title(self) -> None:
        work = self.document.work
        name = work.file.path.name if work.file else self.document.data.table.name
        if self.lesson.on_show and self.lesson.on_show.words().alone:
            name = self.lesson.lesson.title
        self.setWindowTitle(f"{name}{' •' * work.modified} — Clusterstage")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.commands.take_key(QKeySequence(event.key())))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.opening.open(
            next(Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile())
        )

    def _restore_layout(self) -> None:
        settings = QSettings()
        self.resize((self.screen().availableSize() - QSize(0, 40)).boundedTo(QSize(1440, 880)))
        self._splitter.setSizes([296, self.width() - 296])
        if isinstance(geometry := settings.value("geometry"), QByteArray):
            self.restoreGeometry(geometry)
            self.resize(self.size().boundedTo(self.screen().availableSize()))  # a projector may be smaller
        if isinstance(split := settings.value("split"), QByteArray):
            self._splitter.restoreState(split)

    def _close_now(self) -> None:
        self._may_close = True
        QTimer.singleShot(0, self, self.close)

    def closeEvent(self, event: QCloseEvent) -> None:
        if any(worker.writes for worker in self.document.jobs.working):
            self.banner.say(tr("A file is still being saved. Let it finish, or cancel it, and then close."))
            event.ignore()
            return
        if (self.document.works.at_risk or self.lesson.unsaved) and not self._may_close:
            event.ignore()
            self.project.confirm_unsaved(lambda: self.lessons.confirm_unsaved(self._close_now))
            return
        settings = QSettings()
        settings.setValue("geometry", self.saveGeometry())
        settings.setValue("split", self._splitter.saveState())
        self.workspace.playback.seek(0)
        for presenter in self.findChildren(Presenter):
            presenter.close()
        self.hide()  # a compilation cannot be interrupted, and nobody need watch it end
        self.document.jobs.shut_down()
