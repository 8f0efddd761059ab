"""A lesson as pages."""

from collections.abc import Iterator, Sequence

from gui.canvas.canvas import Canvas
from gui.canvas.heading import HeadingBoard
from gui.export.film import Page, last_step, step_pages
from gui.lecture.scenes import PreparedScene, still_board


def lesson_pages(scenes: Sequence[PreparedScene]) -> Iterator[Page]:
    """What a clicker would show: each scene from its own first step."""
    heading = HeadingBoard(None)
    try:
        for prepared in scenes:
            heading.show_words(prepared.scene.title, prepared.scene.note)
            if board := still_board(None, prepared):
                yield board, heading
                board.dispose()
                continue
            for canvas, _ in step_pages(
                prepared.runs, prepared.scene.view.display, True, prepared.first_step
            ):
                assert isinstance(canvas, Canvas)
                canvas.zoom_to(prepared.scene.view.zoom)
                yield canvas, heading
    finally:
        heading.dispose()


def count_pages(scenes: Sequence[PreparedScene]) -> int:
    return sum(last_step(prepared.runs) - prepared.first_step + 1 for prepared in scenes)
