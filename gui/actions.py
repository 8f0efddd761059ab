"""Every command of the window, as one table: its menu, text, shortcut, effect, and when it applies."""

from __future__ import annotations

import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMenu

from algorithms.core.text import tr
from algorithms.data.sources import Source
from gui import language
from gui.dialogs.about import show_about
from gui.dialogs.guide import Guide
from gui.panels.table_source import fill_examples_menu
from gui.widgets.form import commit_typing

if TYPE_CHECKING:
    from gui.window import Window


@dataclass(frozen=True)
class Command:
    name: str
    text: str
    keys: str
    do: Callable[[], object]
    enabled: Callable[[], object] | None = None
    checked: Callable[[], bool] | None = None


@dataclass(frozen=True)
class Submenu:
    text: str
    fill: Callable[[QMenu], None]  # called each time it opens


Entry = Command | Submenu | None  # None is a separator


def _menus(window: Window) -> dict[str, list[Entry]]:
    document, playback, animation = window.document, window.playback, window.animation
    opening, project, exporting = window.opening, window.project, window.exporting

    def has_result() -> bool:
        return document.result is not None

    def has_steps() -> bool:
        return bool(document.run.steps)

    def overlay(name: str, text: str, key: str) -> Command:
        def is_on() -> bool:
            return bool(getattr(animation.canvas.display, name))

        return Command(
            name, text, key, lambda: animation.change_display(**{name: not is_on()}), checked=is_on
        )

    def look(name: str, text: str) -> Command:
        return Command(
            name, text, "", partial(window.set_theme, name), checked=lambda: window.theme_name == name
        )

    def speak(code: str, name: str) -> Command:
        def choose() -> None:
            language.choose(code)
            window.banner.say(tr("The language changes at the next start."), problem=False)

        return Command(f"language_{code}", name, "", choose, checked=lambda: language.chosen() == code)

    def fill_screens(menu: QMenu) -> None:
        menu.clear()
        for count, screen in enumerate(QGuiApplication.screens(), 1):
            name = f"{count}  {screen.name()}  ({screen.size().width()} × {screen.size().height()})"
            menu.addAction(name, partial(window.present, screen))

    tabs = [
        Command(f"tab{i}", window.tabs.tabText(i), f"Ctrl+{i + 1}", partial(window.go_to_tab, i))
        for i in range(window.tabs.count())
    ]
    return {
        tr("&File"): [
            Command("open", tr("&Open…"), "Ctrl+O", opening.choose),
            Submenu(tr("Open &recent"), opening.fill_recent_menu),
            Submenu(tr("E&xamples"), lambda menu: fill_examples_menu(menu, document)),
            None,
            Command(
                "import",
                tr("&Import options…"),
                "Ctrl+I",
                opening.import_options,
                lambda: opening.has_import_options,
            ),
            Command("check", tr("&Check the data…"), "Ctrl+D", opening.check),
            None,
            Command("save", tr("&Save the project"), "Ctrl+S", project.save),
            Command("save_as", tr("Save the project &as…"), "Ctrl+Shift+S", project.save_as),
            None,
            Command("export", tr("&Export the table…"), "Ctrl+E", exporting.table, has_result),
            Command(
                "export_selected",
                tr("Export the se&lected rows…"),
                "",
                partial(exporting.table, only_selected=True),
                lambda: has_result() and document.selection is not None,
            ),
            Command(
                "picture",
                tr("Export the &picture…"),
                "Ctrl+Shift+E",
                lambda: exporting.picture(window.board),
                lambda: window.board,
            ),
            Command("film", tr("Export the a&nimation…"), "", window.filming.choose, has_result),
            Command("report", tr("Export a repor&t…"), "", exporting.report, has_result),
            Command("script", tr("Export as P&ython…"), "", exporting.script, has_result),
            Command("assign", tr("Assi&gn the rows of a file…"), "", exporting.assign_rows, has_result),
            None,
            Command("quit", tr("&Quit"), "Ctrl+Q", window.close),
        ],
        tr("&Edit"): [
            Command("undo", tr("&Undo"), "Ctrl+Z", document.undo, lambda: document.undo_stack.past),
            Command(
                "redo", tr("&Redo"), "Ctrl+Shift+Z; Ctrl+Y", document.redo, lambda: document.undo_stack.future
            ),
            None,
            Command("paste", tr("&Paste cells as data"), "Ctrl+V", opening.paste),
            Command(
                "copy_picture",
                tr("Copy the p&icture"),
                "Ctrl+Shift+C",
                lambda: exporting.copy_picture(window.board),
                lambda: window.board,
            ),
            Command("copy_command", tr("Copy as co&mmand"), "", exporting.copy_command, has_result),
        ],
        tr("&View"): [
            *tabs,
            None,
            overlay("centres", tr("Centres"), "C"),
            overlay("trails", tr("Trails"), "T"),
            overlay("regions", tr("Regions"), "R"),
            overlay("lines", tr("Lines to the centres"), "L"),
            overlay("arithmetic", tr("Arithmetic, for a few points"), "A"),
            overlay("workings", tr("Pseudocode and charts"), "W"),
            None,
            Command("reset", tr("Reset view"), "Ctrl+0", animation.canvas.reset_view),
            None,
            look("system", tr("System theme")),
            look("light", tr("Light theme")),
            look("dark", tr("Dark theme")),
            None,
            speak("system", tr("System language")),
            *(speak(code, name) for code, name in language.NAMES.items()),
        ],
        tr("&Run"): [
            Command("run", tr("&Run"), "Ctrl+R; Ctrl+Return", window.sidebar.start),
            Command("choose_k", tr("Choose &k"), "Ctrl+K", window.help_choose_k),
            Submenu(tr("Si&de by side"), window.side_by_side.fill_menu),
            Command("cancel", tr("&Cancel"), "Esc", window.escape),
            None,
            Command("play", tr("&Play or pause"), "Space", playback.toggle, has_steps),
            Command("forward", tr("Step &forward"), "Right", lambda: playback.step(1), has_steps),
            Command("back", tr("Step &back"), "Left", lambda: playback.step(-1), has_steps),
            Command("first", tr("Go to the &start"), "Home", lambda: playback.seek(0), has_steps),
            Command("last", tr("Go to the &end"), "End", lambda: playback.seek(playback.last), has_steps),
            None,
            Command("new_point", tr("&New point…"), "Ctrl+N", animation.ask_new_point, has_steps),
        ],
        tr("&Lessons"): [
            Command("present", tr("&Present"), "F5", window.present),
            Submenu(tr("Present on &display"), fill_screens),
            None,
            Submenu(tr("&Start a lesson"), window.lessons.fill_menu),
            Command("next_scene", tr("&Next scene"), "Ctrl+PgDown", partial(window.lessons.turn, 1)),
            Command("previous_scene", tr("Pre&vious scene"), "Ctrl+PgUp", partial(window.lessons.turn, -1)),
            None,
            Command("add_scene", tr("&Add this view as a scene"), "Ctrl+L", window.lessons.add_scene),
            Command("edit_lesson", tr("&Edit the lesson…"), "", window.lessons.edit),
            Command(
                "save_lesson",
                tr("Save the &lesson…"),
                "",
                window.lessons.save,
                lambda: window.lessons.lesson.scenes,
            ),
            Command(
                "lesson_pdf",
                tr("Export the lesson as PD&F…"),
                "",
                window.filming.lesson,
                lambda: window.lessons.lesson.scenes,
            ),
        ],
        tr("&Help"): [
            Command("guide", tr("&Guide"), "F1", lambda: Guide(window, document).show()),
            Command("about", tr("&About Clusterstage"), "", partial(show_about, window)),
        ],
    }


# These keys also work lists, tables and buttons, so the timeline gets them only if nothing else does.
_SHARED_KEYS = ("play", "forward", "back", "first", "last")


class Actions(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self._waiting: tuple[Command, Source] | None = None
        window.document.recipe_changed.connect(self._resume)
        self._commands: dict[str, tuple[Command, QAction]] = {}
        for title, entries in _menus(window).items():
            menu = window.menuBar().addMenu(title)
            for entry in entries:
                if isinstance(entry, Command):
                    menu.addAction(self._action(entry))
                elif isinstance(entry, Submenu):
                    submenu = menu.addMenu(entry.text)
                    submenu.aboutToShow.connect(partial(entry.fill, submenu))
                else:
                    menu.addSeparator()
        self.refresh()

    def __getitem__(self, name: str) -> QAction:
        return self._commands[name][1]

    def _action(self, command: Command) -> QAction:
        action = QAction(command.text, self, checkable=command.checked is not None)
        if command.name not in _SHARED_KEYS:
            action.setShortcuts(QKeySequence.listFromString(command.keys))
        elif sys.platform != "darwin":  # its menu bar would take the key whatever the context
            action.setShortcut(command.keys)
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action.triggered.connect(lambda: self._perform(command))
        self._commands[command.name] = command, action
        return action

    def _perform(self, command: Command) -> None:
        document, recipe = self._window.document, self._window.document.recipe
        self._waiting = None
        if command.name == "cancel" or commit_typing(self._window):
            if document.loading and document.recipe != recipe:  # the command is meant for the data just typed
                self._waiting = command, document.recipe.source
            else:
                command.do()
        self.refresh()

    def _resume(self) -> None:
        document = self._window.document
        if self._waiting and not document.loading:
            (command, source), self._waiting = self._waiting, None
            if source == document.recipe.source:
                QTimer.singleShot(0, self, self[command.name].trigger)

    def take_key(self, keys: QKeySequence) -> bool:
        """Offer a key that no widget wanted."""
        for command, action in map(self._commands.__getitem__, _SHARED_KEYS):
            if keys == QKeySequence(command.keys):
                action.trigger()
                return True
        return False

    def refresh(self) -> None:
        for command, action in self._commands.values():
            action.setEnabled(command.enabled is None or bool(command.enabled()))
            action.setChecked(command.checked is not None and command.checked())
