"""The clock. The worker runs at full speed; this decides which moment of the run is on show."""

import math
import time

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from gui.state.run import END, Asked, Frame, Run, last_step

_STEP_SECONDS = 0.9
_QUICKEST_STEP_SECONDS = 0.06
_RUN_SECONDS = 30.0  # longer runs play their steps faster


def seconds_per_step(steps: int) -> float:
    return min(_STEP_SECONDS, max(_QUICKEST_STEP_SECONDS, _RUN_SECONDS / max(steps, 1)))


class Playback(QObject):
    moved = Signal()
    asked_changed = Signal()

    def __init__(self, parent: QObject, run: Run) -> None:
        super().__init__(parent)
        self.runs = [run]  # several share the clock when they are compared
        self.position = 0.0
        self.speed = 1.0
        self.predicting = False  # a step forward first asks what will happen
        self.asked: Asked | None = None
        self.stop_at: int | None = None  # where playing pauses
        self._announced: Asked | None = None
        self._target = 0.0
        self._ticked = 0.0
        self._timer = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def last(self) -> int:
        return last_step(self.runs)

    @property
    def playing(self) -> bool:
        return self._target == math.inf

    @property
    def index(self) -> int:
        """The step that is on show, or that a step button is heading for."""
        return math.ceil(self.position if self.playing else self._target)

    @property
    def frames(self) -> list[Frame]:
        return [Frame.at(run, self.position, self.asked) for run in self.runs]

    def load(self, *runs: Run) -> None:
        self.runs, self.stop_at = list(runs), None
        parked = runs[0].parked_at
        self.seek(self.last if parked == END else parked or 0)
        if parked is None:
            self.play()

    def seek(self, position: float) -> None:
        self.position, self.asked = min(max(position, 0), self.last), None
        self._head_for(self.position)

    def play(self) -> None:
        if any(run.steps for run in self.runs):
            if self.position >= self.last and not self._growing:
                self.position = 0
            self.asked = None
            self._head_for(math.inf)

    def pause(self) -> None:
        """Finish the step that is under way, so that the picture matches its caption."""
        self._head_for(math.ceil(self.position))

    def hold(self) -> None:
        """Stop at once, on the step that is on show."""
        self.seek(self.index)

    def toggle(self) -> None:
        self.pause() if self.playing else self.play()

    def step(self, by: int) -> None:
        if self.waiting:
            self.reveal() if by > 0 else self.seek(self.index)
        elif not (by > 0 and self.predicting and self.ask_about(None)):
            self.asked = None
            self._go_to(self.index + by)

    def _go_to(self, step: int) -> None:
        target = min(max(step, 0), self.last)
        self.position = min(max(self.position, target - 1), target + 1)  # quick presses do not queue up
        self._head_for(target)

    @property
    def waiting(self) -> bool:
        return self.asked is not None and not self.asked.revealed

    def next_question(self, point: int | None = None) -> Asked | None:
        question = self.runs[0].question(self.index + 1, point) if len(self.runs) == 1 else None
        return Asked(question, self.index + 1) if question else None

    def ask_about(self, point: int | None) -> bool:
        """Ask the class about the next step, if it has a question."""
        if asked := self.next_question(point):
            self.ask(asked, self.index)
        return asked is not None

    def ask(self, asked: Asked, at: int) -> None:
        self.position, self.asked = min(at, self.last), asked
        self._head_for(self.position)

    def reveal(self, guess: int | None = None) -> None:
        if self.asked and self.waiting and (guess or 0) < len(self.asked.question.choices):
            self.asked = self.asked.answered(guess)
            self._go_to(self.asked.then)

    def set_speed(self, speed: float) -> None:
        self.speed = speed

    @property
    def _growing(self) -> bool:
        return any(run.growing for run in self.runs)

    def _head_for(self, target: float) -> None:
        self._target, self._ticked = target, time.monotonic()
        self._timer.stop() if target == self.position else self._timer.start()
        self.moved.emit()
        if self._announced != self.asked:
            self._announced = self.asked
            self.asked_changed.emit()

    def _tick(self) -> None:
        now = time.monotonic()
        seconds = seconds_per_step(self.last) if self.playing else _STEP_SECONDS * 0.7
        stride, self._ticked = (now - self._ticked) * self.speed / seconds, now
        goal = min(self._target, self.last)
        if self.playing and self.stop_at is not None and self.position < self.stop_at:
            goal = min(goal, self.stop_at)
        if self.position == goal and self.playing and self._growing:
            return
        self.position = (
            goal
            if abs(goal - self.position) <= stride
            else self.position + math.copysign(stride, goal - self.position)
        )
        if self.position == goal and not (self.playing and self._growing):
            self._head_for(goal)
        else:
            self.moved.emit()
