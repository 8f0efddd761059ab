"""The animation as frames, pages and a storyboard. All come from the timeline, never from the screen."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter

from algorithms.core.options import Option, Whole
from algorithms.io.saving.view import Display
from gui.canvas.board import Board, zoom_for
from gui.canvas.canvas import Canvas
from gui.canvas.heading import HEADING_HEIGHT, HeadingBoard
from gui.export import pictures
from gui.methods.views import VIEWS
from gui.state.playback import seconds_per_step
from gui.state.run import Frame, Run

_MARGIN = 12
_PAGE = QSizeF(1120, 630)
_STORYBOARD = QSizeF(1190, 1000)
_STORYBOARD_PANES = 9
_HOLD_SECONDS = 0.5, 1.5  # on the first step, and on the last


@dataclass(frozen=True)
class Format:
    width: int = 1920
    height: int = 1080
    fps: int = 30
    captions: bool = True

    @staticmethod
    def options() -> list[Option]:
        return [
            Whole("width", "--width", "", 320, 3840),
            Whole("height", "--height", "", 180, 2160),
            Whole("fps", "--fps", "", 1, 60),
        ]


def _size(board: Board, size: QSizeF, top: float = 0) -> QRectF:
    """Lay a board out for a page of this size. Returns the part of its scene that fills the page."""
    board.resize(round(size.width() - 2 * _MARGIN), round(size.height() - 2 * _MARGIN - top))
    board.fit()
    return QRectF(-_MARGIN, -_MARGIN - top, size.width(), size.height())


@contextmanager
def _canvas(display: Display, captions: bool) -> Iterator[Canvas]:
    canvas = Canvas(VIEWS, None, None)
    canvas.display, canvas.captioned, canvas.caption.type_size = display, captions, 18
    try:
        yield canvas
    finally:
        canvas.dispose()


def last_step(runs: Sequence[Run]) -> int:
    return max(len(run.steps) for run in runs) - 1


def positions(runs: Sequence[Run], fps: int) -> list[float]:
    """Each frame's place on the timeline. Every step lands on a frame of its own."""
    last = last_step(runs)
    each = max(1, round(seconds_per_step(last) * fps))
    first_hold, last_hold = (round(seconds * fps) for seconds in _HOLD_SECONDS)
    return [0.0] * first_hold + [frame / each for frame in range(last * each + 1)] + [float(last)] * last_hold


def frames(
    runs: Sequence[Run], display: Display, shape: Format, at: Sequence[float]
) -> Iterator[QImage | None]:
    """None is a pause, here and below."""
    page = QSizeF(shape.width, shape.height) / zoom_for(shape.width, shape.height)
    with _canvas(display, shape.captions) as canvas:
        shown, image = None, QImage()
        for position in at:
            moment = [Frame.at(run, position) for run in runs]
            if shown != (shown := [(frame.index, frame.share) for frame in moment]):
                canvas.show_frames(moment)
                yield None
                image = yield from pictures.image_drawing(canvas, shape.width, _size(canvas, page))
            yield image


def still(
    runs: Sequence[Run], display: Display, shape: Format, suffix: str, storyboard: bool
) -> Iterator[pictures.Picture | None]:
    """The result, or the storyboard of the first run."""
    size = QSizeF(shape.width, shape.height) / zoom_for(shape.width, shape.height)
    shown = list(map(Frame.last, runs))
    if storyboard:
        shown = [Frame.at(runs[0], step) for step in storyboard_steps(runs[0])]
        size = QSizeF(_STORYBOARD.width(), _STORYBOARD.height() * (1 if len(shown) > 6 else 0.7))
    with _canvas(display, shape.captions) as canvas:
        for count in range(min(2, len(shown)), len(shown) + 1):
            canvas.show_frames(shown[:count])
            yield None
        yield (yield from pictures.drawing(canvas, suffix, shape.width, _size(canvas, size)))


def storyboard_steps(run: Run) -> list[int]:
    """The start, the first five iterations and the last three; or all of a shorter run."""
    steps = run.method.milestones(run.steps)
    return steps if len(steps) <= _STORYBOARD_PANES else steps[:6] + steps[-3:]


Page = tuple[Board, HeadingBoard | None]


def step_pages(runs: Sequence[Run], display: Display, captions: bool, first: int = 0) -> Iterator[Page]:
    with _canvas(display, captions) as canvas:
        for step in range(first, last_step(runs) + 1):
            canvas.show_frames([Frame.at(run, step) for run in runs])
            yield canvas, None


def pdf(pages: Iterator[Page]) -> Iterator[bytes | None]:
    """Yields an empty part after each page, and then the file."""
    buffer = pictures.open_buffer()
    writer, page = pictures.pdf_writer(buffer, _PAGE), QRectF(0, 0, _PAGE.width(), _PAGE.height())
    with QPainter(writer) as painter:
        for count, (board, heading) in enumerate(pages):
            if count:
                writer.newPage()
            yield from pictures.paint_board(
                painter, board, page, _size(board, _PAGE, HEADING_HEIGHT if heading else 0)
            )
            if heading:
                heading.resize(round(page.width() - 2 * _MARGIN), HEADING_HEIGHT)
                heading.fit()
                yield from pictures.paint_board(painter, heading, heading.area.translated(_MARGIN, _MARGIN))
            yield b""
    yield pictures.contents(buffer)
