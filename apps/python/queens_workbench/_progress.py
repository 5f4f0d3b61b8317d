"""What a long call tells its `progress` callback."""

import time
from collections.abc import Callable
from typing import NamedTuple

from ._values import shown

SECONDS_BETWEEN_REPORTS = 0.1


class Progress(NamedTuple):
    """The time so far. A count also knows the `fraction` of its work that is done, and soon the time left."""

    seconds: float
    fraction: float | None = None
    seconds_left: float | None = None


OnProgress = Callable[[Progress], object] | None


class Reporter:
    """Passes on the first tick, and then at most ten a second."""

    def __init__(self, callback: OnProgress) -> None:
        if callback is not None and not callable(callback):
            raise ValueError(f"progress must be a function, not {shown(callback)}")
        self._callback = callback
        self._start = self._due = time.monotonic()

    def tick(self, fraction: float | None = None, seconds_left: float | None = None) -> None:
        if time.monotonic() >= self._due:
            self.report(fraction, seconds_left)

    def report(self, fraction: float | None, seconds_left: float | None) -> None:
        if self._callback is not None:
            now = time.monotonic()
            self._due = now + SECONDS_BETWEEN_REPORTS
            self._callback(Progress(now - self._start, fraction, seconds_left))
