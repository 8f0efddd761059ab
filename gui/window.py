"""The main window. It only assembles the parts."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence, QScreen
from PySide6.QtWidgets import QMainWindow, QMenu, QSplitter, QTabWidget

from algorithms.analysis import Recipe
from algorithms.core.text import InputError, RefusalError, tr
from algorithms.data.generators import Generated
from algorithms.io.saving.view import View
from algorithms.methods.kmeans.method import KMeans
from gui import theme
from gui.actions import Actions
from gui.canvas.board import Board
from gui.commands.exporting import Exporting
from gui.commands.filming import Filming
from gui.commands.opening import Opening
from gui.commands.project import ProjectCommands
from gui.commands.side_by_side import SideBySide
from gui.errors import offer_details
from gui.lecture.bar import LessonBar
from gui.lecture.lessons import Lessons
from gui.lecture.presenter import Presenter
from gui.panels.sidebar import Sidebar
from gui.state.document import Document
from gui.state.playback import Playback
from gui.state.sketch import Sketch
from gui.status import StatusBar
from gui.tabs.animation import AnimationTab
from gui.tabs.choose_k import ChooseKTab
from gui.tabs.clusters import ClustersTab
from gui.tabs.compare import CompareTab
from gui.tabs.metrics import MetricsTab
from gui.tabs.silhouette import SilhouetteTab
from gui.tabs.table import TableTab
from gui.widgets import basics
from gui.widgets.banner import Banner

FIRST_RECIPE = Recipe(Generated(), method=KMeans(k=4))


class Window(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.theme_name = str(QSettings().value("theme", "system"))
        self.document = document = Document(self, FIRST_RECIPE)
        self.playback = Playback(self, document.run)
        document.run_changed.connect(self._load_run)
        self.opening, self.project, self.exporting = Opening(self), ProjectCommands(self), Exporting(self)
        self._may_close = False
        self.sketch = Sketch(document)
        self.sidebar = Sidebar(document, self.sketch)
        self.banner = Banner()
        self.animation = AnimationTab(document, self.playback)
        self.silhouette, self.metrics, self.table = (
            SilhouetteTab(document),
            MetricsTab(document),
            TableTab(document),
        )
        self.choose_k, self.clusters, self.compare = (
            ChooseKTab(document),
            ClustersTab(document),
            CompareTab(document),
        )
        self.tabs = QTabWidget()
        for tab, name, title in (
            (self.animation, "animation", tr("Animation")),
            (self.silhouette, "silhouette", tr("Silhouette")),
            (self.metrics, "metrics", tr("Metrics")),
            (self.choose_k, "choose-k", tr("Choose k")),
            (self.clusters, "clusters", tr("Clusters")),
            (self.compare, "compare", tr("Compare")),
            (self.table, "table", tr("Table")),
        ):
            tab.setObjectName(name)
            self.tabs.addTab(tab, title)
        self.tabs.tabBar().setAccessibleName(tr("Views"))
        self.animation.canvas.sketch = self.sketch
        self.status = StatusBar(document)
        self.lessons, self.side_by_side, self.filming = Lessons(self), SideBySide(self), Filming(self)
        self.sketch.is_borrowed = self.lessons.holds
        self.lesson_bar = LessonBar(self.lessons)
        self.commands = Actions(self)
        self._lay_out()
        self._connect()
        self._restore_layout()
        self._show_title()

    def _lay_out(self) -> None:
        views = basics.column(self.banner, self.lesson_bar, self.tabs, spacing=4)
        views.setContentsMargins(14, 6, 14, 10)
        views.setStretchFactor(self.tabs, 1)
        self._splitter = QSplitter(childrenCollapsible=False, handleWidth=1)
        self._splitter.setObjectName("main")
        self._splitter.addWidget(self.sidebar)
        self._splitter.addWidget(basics.holder(views))
        self._splitter.setStretchFactor(1, 1)
        self.setCentralWidget(self._splitter)
        self.setStatusBar(self.status)
        self.setAcceptDrops(True)
        overlays = QMenu(self)
        overlays.addActions(
            [
                self.commands[name]
                for name in ("centres", "trails", "regions", "lines", "arithmetic", "workings")
            ]
        )
        self.animation.overlays.setMenu(overlays)
        self.animation.side_by_side.setMenu(menu := QMenu(self))
        menu.aboutToShow.connect(partial(self.side_by_side.fill_menu, menu))
        self.present_button = basics.button(
            tr("Present  F5"), tr("Show the animation full screen."), self.present
        )
        corner = basics.column(self.present_button)
        corner.setContentsMargins(0, 0, 0, 12)  # level with the tabs' titles
        self.tabs.setCornerWidget(basics.holder(corner))
        basics.tab_through(self.tabs.tabBar(), self.present_button)
        self.animation.canvas.setFocus()

    def _connect(self) -> None:
        document = self.document
        document.jobs.failed.connect(self.show_error)
        document.run_changed.connect(self.banner.hide)
        self.project.changed.connect(self._show_title)
        for signal in (
            *(document.recipe_changed, document.result_changed, document.selection_changed),
            *(self.animation.display_changed, self.tabs.currentChanged, self.lessons.changed),
        ):
            signal.connect(self.commands.refresh)
        self.sidebar.started.connect(self._give_timeline_the_keys)
        self.sidebar.refused.connect(self.banner.say)
        self.sidebar.data.table_source.open_wanted.connect(self.opening.choose)
        self.sidebar.data.table_source.check_wanted.connect(self.opening.check)
        self.sidebar.parameters.help_wanted.connect(self.help_choose_k)
        self.table.export_wanted.connect(self.commands["export"].trigger)
        self.table.export_selected_wanted.connect(self.commands["export_selected"].trigger)
        for board in self.findChildren(Board):
            board.menu_wanted.connect(partial(self.exporting.offer_pictures, board))

    def _load_run(self) -> None:
        self.playback.load(*self.document.side_by_side or [self.document.run])

    @property
    def board(self) -> Board | None:
        """The plots of the current tab."""
        tab = self.tabs.currentWidget()
        return next((board for board in tab.findChildren(Board) if board.isVisibleTo(tab)), None)

    def view(self) -> View:
        tab = self.tabs.currentWidget().objectName()
        return replace(
            self.animation.view(tab), k_range=(self.choose_k.low.value(), self.choose_k.high.value())
        )

    def show_view(self, view: View) -> None:
        names = [self.tabs.widget(i).objectName() for i in range(self.tabs.count())]  # type: ignore[union-attr]
        tab = "choose-k" if view.tab == "gallery" else view.tab
        self.tabs.setCurrentIndex(names.index(tab) if tab in names else 0)
        if tab == "choose-k":
            self.choose_k.set_range(*view.k_range)
            self.choose_k.sweep()
        self.animation.show_view(view)

    def present(self, screen: QScreen | None = None) -> None:
        if not self.document.run.steps and len(self.document.data.features):
            self.document.start(parked_at=0)
        Presenter(self).show_on(screen or self.screen())

    def go_to_tab(self, index: int) -> None:
        self.tabs.setCurrentIndex(index)
        self.tabs.tabBar().setFocus()
        self._give_timeline_the_keys()

    def _give_timeline_the_keys(self) -> None:
        if self.animation.isVisible():
            self.animation.canvas.setFocus()

    def help_choose_k(self) -> None:
        self.tabs.setCurrentWidget(self.choose_k)
        self.choose_k.sweep()

    def show_error(self, error: BaseException) -> None:
        if isinstance(error, InputError):
            self.banner.say(str(error))
            if isinstance(error, RefusalError):
                self.banner.offer(error.remedy, partial(self._run_with, error.changes))
        elif isinstance(error, MemoryError):
            self.banner.say(tr("There is not enough memory for this."))
        else:
            offer_details(self.banner, error)

    def _run_with(self, changes: dict[str, object]) -> None:
        self.document.edit_method(self.document.recipe.method.edited(**changes))
        self.document.start()

    def _show_title(self) -> None:
        name = self.project.path.name if self.project.path else self.document.data.table.name
        self.setWindowTitle(f"{name}{' •' if self.project.modified else ''} — Clusterstage")

    def set_theme(self, name: str) -> None:
        self.theme_name = name
        QSettings().setValue("theme", name)
        theme.apply(name)

    def escape(self) -> None:
        """Cancel the work or, if there is none, put away whatever is temporary."""
        if self.document.jobs.working:
            self.document.jobs.cancel()
            return
        self.banner.hide()
        self.document.select(None)
        self.document.set_placing(False)
        self.animation.canvas.point_clicked.emit(None)
        self.animation.canvas.set_probe(None)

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
        if (self.project.at_risk or self.lessons.unsaved) and not self._may_close:
            event.ignore()
            self.project.confirm_unsaved(lambda: self.lessons.confirm_unsaved(self._close_now))
            return
        settings = QSettings()
        settings.setValue("geometry", self.saveGeometry())
        settings.setValue("split", self._splitter.saveState())
        self.playback.seek(0)
        for presenter in self.findChildren(Presenter):
            presenter.close()
        self.hide()  # a compilation cannot be interrupted, and nobody need watch it end
        self.document.jobs.shut_down()
