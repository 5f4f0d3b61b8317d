#!/usr/bin/env python3
"""Times `queens mark` on a class of 200, and `queens check` on long lists against an earlier build.

Times are the least of several runs of the whole process, in turn. The status is 1 if a target is missed.
"""
import argparse
import itertools
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RUNS = 5
CLASS_SIZE = 200
SECONDS_FOR_A_CLASS = 2


def seconds(command: list[object], status: int) -> float:
    start = time.perf_counter()
    words = [str(word) for word in command]
    done = subprocess.run(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    if done.returncode != status:
        sys.exit(f"status {done.returncode}: {command}")
    return time.perf_counter() - start


def time_marking(queens: Path, scratch: Path) -> bool:
    folder = scratch / "class"
    folder.mkdir()
    samples = itertools.cycle(sorted((ROOT / "tests/samples/homework/handed-in").iterdir()))
    for number in range(CLASS_SIZE):
        shutil.copy(next(samples), folder / f"{number}.txt")
    command: list[object] = [queens, "mark", folder, "--size", 8, "--expect", "all", "--threads", 1]
    least = min(seconds(command, 1) for _ in range(RUNS))
    print(f"mark, {CLASS_SIZE} outputs, one thread: {least:.2f} s (target {SECONDS_FOR_A_CLASS} s)")
    return least <= SECONDS_FOR_A_CLASS


def time_checking(queens: Path, baseline: Path, scratch: Path, source: str) -> bool:
    lists = scratch / "lists.txt"
    with lists.open("wb") as output:
        subprocess.run([str(queens), *source.split()], stdout=output, stderr=subprocess.DEVNULL, check=True)
    times = [[seconds([program, "check", lists], 0) for program in (queens, baseline)] for _ in range(RUNS)]
    ours, theirs = (min(pair[side] for pair in times) for side in (0, 1))
    print(f"check after `{source}`: {ours:.2f} s, {ours / theirs:.2f} of the baseline's time (target 1)")
    return ours <= theirs


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--queens", type=Path, default=ROOT / "build/dev/bin/queens")
    parser.add_argument("--baseline", type=Path, help="an earlier build of queens")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        results = [time_marking(arguments.queens, Path(scratch))]
        for source in ["list 14", "solve 20000000"] if arguments.baseline else []:
            results.append(time_checking(arguments.queens, arguments.baseline, Path(scratch), source))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
