"""The animation as frames, a still and a storyboard. All come from the timeline, never from the screen."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QImage

from algorithms.core.options import Option, Real, Whole
from algorithms.io.saving.view import Display
from gui.canvas.board import Board, zoom_for
from gui.canvas.canvas import Canvas
from gui.export import pictures
from gui.methods.views import VIEWS
from gui.state.playback import seconds_per_step
from gui.state.run import Frame, Run, last_step

MARGIN = 12
_STORYBOARD = QSizeF(1190, 1000)
_STORYBOARD_PANES = 9
_SLOWEST = 60  # seconds for a step
_HOLD_SECONDS = 0.5, 1.5  # on the first step, and on the last


@dataclass(frozen=True)
class Format:
    width: int = 1920
    height: int = 1080
    fps: int = 30
    captions: bool = True
    pace: float | None = None  # seconds for each step; None suits it to the run's length

    @staticmethod
    def options() -> list[Option]:
        return [
            Whole("width", "--width", "", 320, 3840),
            Whole("height", "--height", "", 180, 2160),
            Whole("fps", "--fps", "", 1, 60),
            Real("pace", "--pace", "", positive=True, automatic=True),
        ]


def lay_out(board: Board, size: QSizeF, top: float = 0) -> QRectF:
    """Lay a board out for a page of this size. Returns the part of its scene that fills the page."""
    board.resize(round(size.width() - 2 * MARGIN), round(size.height() - 2 * MARGIN - top))
    board.fit()
    return QRectF(-MARGIN, -MARGIN - top, size.width(), size.height())


@contextmanager
def canvas_for(display: Display, captions: bool) -> Iterator[Canvas]:
    canvas = Canvas(VIEWS, None, None)
    canvas.display, canvas.captioned, canvas.caption.type_size = display, captions, 18
    try:
        yield canvas
    finally:
        canvas.dispose()


def positions(runs: Sequence[Run], fps: int, pace: float | None = None) -> list[float]:
    """Each frame's place on the timeline. Every step lands on a frame of its own."""
    last = last_step(runs)
    each = max(1, round(min(pace or seconds_per_step(last), _SLOWEST) * fps))
    first_hold, last_hold = (round(seconds * fps) for seconds in _HOLD_SECONDS)
    return [0.0] * first_hold + [frame / each for frame in range(last * each + 1)] + [float(last)] * last_hold


def frames(
    runs: Sequence[Run], display: Display, shape: Format, at: Sequence[float]
) -> Iterator[QImage | None]:
    """None is a pause, here and below."""
    page = QSizeF(shape.width, shape.height) / zoom_for(shape.width, shape.height)
    with canvas_for(display, shape.captions) as canvas:
        shown, image = None, QImage()
        for position in at:
            moment = [Frame.at(run, position) for run in runs]
            if shown != (shown := [(frame.index, frame.share) for frame in moment]):
                canvas.show_frames(moment)
                yield None
                image = yield from pictures.image_drawing(canvas, shape.width, lay_out(canvas, page))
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
    with canvas_for(display, shape.captions) as canvas:
        for count in range(min(2, len(shown)), len(shown) + 1):
            canvas.show_frames(shown[:count])
            yield None
        yield (yield from pictures.drawing(canvas, suffix, shape.width, lay_out(canvas, size)))


def storyboard_steps(run: Run) -> list[int]:
    """The start, the first five iterations and the last three; or all of a shorter run, from step 0."""
    steps = sorted({*run.method.milestones(run.steps), len(run.steps) - 1})
    if len(steps) < _STORYBOARD_PANES:
        return sorted({0, *steps})
    return steps[:6] + steps[-3:]
