#!/usr/bin/env python3
"""Times the Python package against the command line, and against a backtracker in plain Python.

Times are processor time, the least of several runs in turn. The status is 1 if a target is missed.
Usage: measure.py QUEENS_PROGRAM
"""
import resource
import subprocess
import sys
from collections.abc import Callable

import queens_workbench as qw

MOST_COUNT_RATIO = 1.05
LEAST_LISTING_RATIO = 50


def backtrack(size: int) -> list[tuple[int, ...]]:
    """The usual one, with a set for each kind of line."""
    found: list[tuple[int, ...]] = []
    queens: list[int] = []
    columns: set[int] = set()
    rising: set[int] = set()
    falling: set[int] = set()

    def place(row: int) -> None:
        if row == size:
            found.append(tuple(queens))
            return
        for column in range(size):
            if column in columns or row + column in rising or row - column in falling:
                continue
            queens.append(column)
            columns.add(column)
            rising.add(row + column)
            falling.add(row - column)
            place(row + 1)
            queens.pop()
            columns.remove(column)
            rising.remove(row + column)
            falling.remove(row - column)

    place(0)
    return found


def processor_time() -> float:
    usages = map(resource.getrusage, [resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN])
    return sum(usage.ru_utime + usage.ru_stime for usage in usages)


def race(runs: int, *rivals: Callable[[], object]) -> list[float]:
    least = [float("inf")] * len(rivals)
    for _ in range(runs):
        answers = []
        for index, rival in enumerate(rivals):
            start = processor_time()
            answers.append(rival())
            least[index] = min(least[index], processor_time() - start)
        if answers.count(answers[0]) != len(answers):
            sys.exit("the answers differ")
    return least


def main() -> int:
    command = [sys.argv[1], "count", "18"]
    ours, theirs = race(15, lambda: qw.count(18), lambda: int(subprocess.check_output(command)))
    count_ratio = ours / theirs
    print(f"count(18): {ours:.3f} s, {count_ratio:.2f} of the command line's {theirs:.3f} s "
          f"(target: at most {MOST_COUNT_RATIO})")
    ours, theirs = race(5, lambda: list(qw.solutions(12)), lambda: backtrack(12))
    print(f"solutions(12): {ours:.3f} s, {theirs / ours:.0f} times as fast as plain Python's {theirs:.2f} s "
          f"(target: at least {LEAST_LISTING_RATIO})")
    return 0 if count_ratio <= MOST_COUNT_RATIO and theirs / ours >= LEAST_LISTING_RATIO else 1


if __name__ == "__main__":
    sys.exit(main())
