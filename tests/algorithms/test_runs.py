import threading

import pytest

from algorithms.core import runs
from algorithms.core.compiled import THREADS
from algorithms.core.progress import Cancelled, listening, report


@pytest.mark.parametrize("together", [False, True])
def test_answers_keep_their_order(together):
    assert list(runs.map_runs(lambda n: n * n, range(7), together)) == [0, 1, 4, 9, 16, 25, 36]


@pytest.mark.skipif(THREADS < 2, reason="one core")
def test_cancelling_reaches_the_runs_on_other_cores():
    both, cancelled, stopped = threading.Barrier(2, timeout=20), threading.Event(), []

    def listener(_):
        if cancelled.is_set():
            raise Cancelled

    def run(n):
        both.wait()
        cancelled.set()
        try:
            report()
        except Cancelled:
            stopped.append(n)
            raise

    with listening(listener), pytest.raises(Cancelled):
        list(runs.map_runs(run, range(2), True))
    assert sorted(stopped) == [0, 1]


def test_the_answers_before_a_failure_arrive():
    found = []
    with pytest.raises(ZeroDivisionError):
        for answer in runs.map_runs(lambda n: 6 // n, [1, 2, 3, 0, 6], True):
            found.append(answer)
    assert found == [6, 3, 2]
