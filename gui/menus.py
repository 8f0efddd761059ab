"""Every command of the window, as one table: its menu, text, shortcut, effect, and when it applies."""

from collections.abc import Callable
from functools import partial

from algorithms.clustering.arithmetic import MOST_POINTS
from algorithms.core.text import tr
from gui import language, theme
from gui.actions import Command, Entry, Group, Submenu
from gui.commands.exporting import Exporting
from gui.commands.filming import Filming
from gui.commands.lessons import LessonCommands
from gui.commands.opening import Opening
from gui.commands.project import ProjectCommands
from gui.commands.recovery import Recovery
from gui.commands.side_by_side import SideBySide
from gui.dialogs.about import show_about
from gui.dialogs.guide import Guide
from gui.dialogs.prepare import PrepareDialog
from gui.lecture.open_lesson import OpenLesson
from gui.panels.sidebar import Sidebar
from gui.panels.table_source import fill_examples_menu
from gui.widgets import workbench_menus


def menus(
    opening: Opening,
    project: ProjectCommands,
    recovery: Recovery,
    exporting: Exporting,
    filming: Filming,
    side_by_side: SideBySide,
    lessons: LessonCommands,
    lesson: OpenLesson,
    sidebar: Sidebar,
    language_chosen: Callable[[], object],
) -> dict[str, list[Entry]]:
    workspace, banner = opening.workspace, opening.banner
    document, playback, animation = workspace.document, workspace.playback, workspace.animation

    bench = workspace.bench

    def is_swapped() -> bool:
        return bool(bench.reshapable and bench.reshapable.options.transpose)

    def has_result() -> bool:
        return document.result is not None

    def has_steps() -> bool:
        return bool(document.run.steps)

    def colours(name: str, text: str) -> Command:
        return Command(name, text, "", partial(theme.choose, name), checked=lambda: theme.chosen() == name)

    def speak(code: str, name: str) -> Command:
        def choose() -> None:
            language.choose(code)
            language_chosen()

        return Command(f"language_{code}", name, "", choose, checked=lambda: language.chosen() == code)

    def escape() -> None:
        """Cancel the work or, if there is none, put away whatever is temporary."""
        if document.jobs.working:
            document.jobs.cancel()
        else:
            banner.hide()
            workspace.put_away_temporary()

    tabs = [
        Command(f"tab{i}", workspace.tabText(i), f"Ctrl+{i + 1}", partial(workspace.go_to_tab, i))
        for i in range(workspace.count())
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
            Submenu(tr("&Unsaved work"), recovery.fill_menu),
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
                lambda: exporting.picture(workspace.board),
                lambda: workspace.board,
            ),
            Command(
                "columns",
                tr("Export the ran&ked columns…"),
                "",
                exporting.columns,
                lambda: has_result() and document.data.features.measured,
            ),
            Command("film", tr("Export the a&nimation…"), "", filming.choose, has_result),
            Command("report", tr("Export a repor&t…"), "", exporting.report, has_result),
            Command("script", tr("Export as P&ython…"), "", exporting.script, has_result),
            Command("assign", tr("Assi&gn the rows of a file…"), "", exporting.assign_rows, has_result),
            None,
            Command("quit", tr("&Quit"), "Ctrl+Q", lambda: workspace.window().close()),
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
                lambda: exporting.copy_picture(workspace.board),
                lambda: workspace.board,
            ),
            Command("copy_command", tr("Copy as co&mmand"), "", exporting.copy_command, has_result),
        ],
        tr("&Data"): [
            Command(
                "prepare",
                tr("&Prepare the table…"),
                "Ctrl+T",
                lambda: PrepareDialog(workspace, bench).open(),
                lambda: bench.can_leave_out,
            ),
            Command(
                "transpose",
                tr("&Swap rows and columns"),
                "",
                lambda: bench.reshape(transpose=not is_swapped()),
                lambda: bench.reshapable,
                is_swapped,
            ),
            Submenu(tr("&One row for each"), partial(workbench_menus.fill_with_keys, bench)),
            None,
            Command("outliers", tr("Select the out&liers"), "", bench.select_outliers),
            Submenu(tr("The selected &rows"), partial(workbench_menus.fill_for_selection, bench)),
            Command(
                "bring_back",
                tr("&Bring back the rows"),
                "",
                bench.bring_back,
                lambda: document.data.features.withheld,
            ),
            None,
            Submenu(tr("The &clusters"), partial(workbench_menus.fill_for_clusters, bench)),
            Command("name_all", tr("&Name the clusters"), "", bench.name_all, has_result),
        ],
        tr("&View"): [
            Group(tr("Tabs"), [*tabs]),
            None,
            *animation.overlay_actions.values(),
            animation.definitions.menuAction(),
            None,
            Command("reset", tr("Reset view"), "Ctrl+0", animation.canvas.reset_view),
            None,
            Group(
                tr("Theme"),
                [
                    colours("system", tr("System theme")),
                    colours("light", tr("Light theme")),
                    colours("dark", tr("Dark theme")),
                ],
            ),
            Command(
                "shapes",
                tr("A shape for each cluster"),
                "",
                theme.toggle_shapes,
                checked=lambda: theme.current().shaped,
            ),
            Group(
                "Language · 语言",
                [
                    speak("system", tr("System language")),
                    *(speak(code, name) for code, name in language.NAMES.items()),
                ],
            ),
        ],
        tr("&Run"): [
            Command("find", tr("F&ind the clusters"), "Ctrl+F", sidebar.start_finding),
            Command("run", tr("&Run"), "Ctrl+R; Ctrl+Return", sidebar.start),
            Command("choose_k", tr("Choose &k"), "Ctrl+K", workspace.help_choose_k),
            Submenu(tr("Si&de by side"), side_by_side.fill_menu),
            Command("gallery", tr("&Gallery of methods…"), "Ctrl+G", side_by_side.gallery),
            Command("cancel", tr("&Cancel"), "Esc", escape),
            None,
            Command("play", tr("&Play or pause"), "Space", playback.toggle, has_steps),
            Command("forward", tr("Step &forward"), "Right", lambda: playback.step(1), has_steps),
            Command("back", tr("Step &back"), "Left", lambda: playback.step(-1), has_steps),
            Command("first", tr("Go to the &start"), "Home", lambda: playback.seek(0), has_steps),
            Command("last", tr("Go to the &end"), "End", lambda: playback.seek(playback.last), has_steps),
            None,
            Command(
                "new_point", tr("&New point…"), "Ctrl+N", animation.ask_new_point, animation.takes_new_point
            ),
        ],
        tr("&Lessons"): [
            Command("present", tr("&Present"), "F5", lessons.present),
            Submenu(tr("Present on &display"), lessons.fill_screens),
            None,
            Submenu(tr("&Start a lesson"), lessons.fill_menu),
            Command("next_scene", tr("&Next scene"), "Ctrl+PgDown", partial(lesson.turn, 1)),
            Command("previous_scene", tr("Pre&vious scene"), "Ctrl+PgUp", partial(lesson.turn, -1)),
            Command(
                "my_work", tr("Between the lesson and &my work"), "", lesson.switch, lambda: lesson.scenes
            ),
            Command("close_lesson", tr("&Close the lesson"), "Ctrl+W", lessons.close, lambda: lesson.scenes),
            None,
            Command("add_scene", tr("&Add this view as a scene"), "Ctrl+L", lesson.add_scene),
            Command("edit_lesson", tr("&Edit the lesson…"), "", lessons.edit),
            Command(
                "save_lesson",
                tr("Save the &lesson"),
                "Ctrl+Shift+L",
                lessons.save,
                lambda: lesson.scenes,
            ),
            Command("save_lesson_as", tr("Save the lesson as…"), "", lessons.save_as, lambda: lesson.scenes),
            Submenu(tr("E&xport the lesson"), partial(filming.fill_lesson_menu, lesson)),
            None,
            Command("type", tr("&Type an example…"), "", sidebar.data.drawing.type.click),
            Command(
                "worksheet",
                tr("Export a &worksheet…"),
                "",
                filming.worksheet,
                lambda: has_result() and len(document.data.features) <= MOST_POINTS,
            ),
        ],
        tr("&Help"): [
            Command("guide", tr("&Guide"), "F1", lambda: Guide(workspace, document).show()),
            Command("about", tr("&About Clusterstage"), "", partial(show_about, workspace)),
        ],
    }
