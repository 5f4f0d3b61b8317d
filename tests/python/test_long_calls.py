"""Ctrl-C, threads and progress. Without them, the calls here would run for days."""

import signal
import subprocess
import sys
import threading
import unittest
from collections.abc import Callable
from typing import Any

import queens_workbench as qw

ENDLESS: list[Callable[..., object]] = [
    lambda **options: qw.count(26, threads=1, **options),
    lambda **options: qw.solve(3000, method="first", **options),
    lambda **options: next(qw.solutions(3000, **options))]


class Enough(Exception):
    pass


def give_up(_: qw.Progress) -> None:
    raise Enough


class LongCalls(unittest.TestCase):
    def test_obey_ctrl_c_from_a_thread_that_runs_meanwhile(self) -> None:
        signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job starts without it.
        for call in ENDLESS:
            with self.assertRaises(KeyboardInterrupt):
                threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
                call()

    def test_end_with_an_exception_from_the_callback(self) -> None:
        for call in ENDLESS:
            self.assertRaises(Enough, call, progress=give_up)
        self.assertRaises(Enough, qw.puzzle, 32, progress=give_up)

    def test_have_a_time_limit(self) -> None:
        for call in ENDLESS[:2]:
            with self.assertRaises(TimeoutError):
                call(time_limit=0.1)

    def test_report_progress_on_the_calling_thread(self) -> None:
        seen: list[tuple[int, Any]] = []

        def note(progress: qw.Progress) -> None:
            seen.append((threading.get_ident(), progress.fraction))
            if progress.fraction and progress.seconds_left:
                raise Enough

        with self.assertRaises(Enough):
            qw.count(22, threads=2, progress=note)
        self.assertEqual({thread for thread, _ in seen}, {threading.get_ident()})
        self.assertLess(seen[-1][1], 1)

    def test_an_interrupted_iterator_loses_nothing(self) -> None:
        calls = []

        def fail_once(progress: qw.Progress) -> None:
            calls.append(progress)
            if len(calls) == 1:
                raise Enough

        iterator = qw.solutions(8, progress=fail_once)
        self.assertRaises(Enough, next, iterator)
        self.assertEqual(list(iterator), list(qw.solutions(8)))

    def test_an_iterator_refuses_to_run_twice_at_once(self) -> None:
        def step_in(_: qw.Progress) -> None:
            next(iterator)

        iterator = qw.solutions(8, progress=step_in)
        self.assertRaisesRegex(ValueError, "already running", next, iterator)

    def test_python_can_exit_during_a_count(self) -> None:
        program = """
import threading, time, queens_workbench as qw
class Slow:
    def __del__(self, sleep=time.sleep):
        sleep(0.3)
threading.Thread(target=qw.count, args=[24], daemon=True).start()
time.sleep(0.1)
time.slow = Slow()
"""
        done = subprocess.run([sys.executable, "-B", "-c", program], capture_output=True, text=True)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
