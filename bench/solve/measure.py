#!/usr/bin/env python3
"""Measures `queens solve` and `queens check` against their targets. Times are CPU seconds of whole processes.

huge needs nothing. diagonals and blocked need CSPLib's instances, and blocked the cadical command as well.
The status is 1 if a verdict is wrong or a target is missed.
"""
import argparse
import csv
import os
import random
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


@dataclass
class Run:
    status: int
    seconds: float
    peak_bytes: int


def run(*command: object, source: Path = Path(os.devnull), target: Path = Path(os.devnull)) -> Run:
    with source.open("rb") as stdin, target.open("wb") as stdout:
        process = subprocess.Popen([str(word) for word in command], stdin=stdin, stdout=stdout)
        _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    peak_unit = 1 if sys.platform == "darwin" else 1024
    return Run(process.returncode, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * peak_unit)


def median_of_five(*command: object, target: Path = Path(os.devnull)) -> Run:
    runs = sorted((run(*command, target=target) for _ in range(5)), key=lambda one: one.seconds)
    if any(one.status != 0 for one in runs):
        sys.exit(f"failed: {command}")
    return runs[2]


def meets(what: str, value: float, most: float) -> bool:
    print(f"{what:<58} {value:9.3f}   at most {most:<4g} {'ok' if value <= most else 'MISSED'}", flush=True)
    return value <= most


def huge(queens: Path, scratch: Path) -> bool:
    board = scratch / "board.txt"
    found, checked = {}, {}
    for size in 10**6, 10**7:
        found[size] = median_of_five(queens, "solve", size, "--seed", 1, target=board)
        checked[size] = median_of_five(queens, "check", board)

    run(queens, "solve", 100_000, "--seed", 2, target=board)
    columns = board.read_text().split()
    for row in random.Random(3).sample(range(len(columns)), len(columns) // 2):
        columns[row] = "."
    board.write_text(" ".join(columns))
    half_pinned = median_of_five(queens, "solve", board, "--base", 0)

    return all([
        meets("a million queens, seconds", found[10**6].seconds, 1),
        meets("ten million, as a multiple of that", found[10**7].seconds / found[10**6].seconds, 20),
        meets("ten million, bytes a queen", found[10**7].peak_bytes / 10**7, 40),
        *(meets(f"checking {n}, as a multiple of finding", checked[n].seconds / found[n].seconds, 1)
          for n in found),
        meets("100000 with half pinned, seconds", half_pinned.seconds, 5),
    ])


def csplib(family: str, programs: Path, folder: Path, every: int, scratch: Path) -> bool:
    with (folder / "verdicts.csv").open(newline="") as table:
        rows = [row for row in csv.DictReader(table) if row["file"].startswith(family)]
    all_right = bool(rows)
    ours_in_all = ours_compared = baseline = 0.0
    for number, row in enumerate(rows):
        file, diagonals, solvable = folder / row["file"], row["diagonals_used"], row["solvable"] == "yes"
        ours = run(programs / "queens", "solve", file, *(["--diagonals", diagonals] if diagonals else []))
        is_right = ours.status == (0 if solvable else 1)
        ours_in_all += ours.seconds
        line = f"{file.name:<36} {row['solvable']:<4} {ours.seconds:8.3f}"
        if number % every == 0:
            if diagonals:
                theirs = run(programs / "row_by_row", diagonals, source=file)
                is_right &= theirs.status == (0 if solvable else 1)
            else:  # Writing the clauses is not held against the baseline.
                run(sys.executable, folder / "to_cnf.py", file, target=scratch / "plain.cnf")
                theirs = run("cadical", "-q", "-n", scratch / "plain.cnf")
                is_right &= theirs.status == (10 if solvable else 20)
            ours_compared += ours.seconds
            baseline += theirs.seconds
            line += f"   baseline {theirs.seconds:8.3f}"
        print(line + ("" if is_right else "   WRONG"), flush=True)
        all_right &= is_right
    print(f"{family}: {ours_in_all:.2f} s for all {len(rows)};",
          f"{ours_compared:.2f} s where the baseline takes {baseline:.2f} s")
    return meets(f"{family}, as a multiple of the baseline", ours_compared / baseline, 0.5) and all_right


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=["huge", "diagonals", "blocked"])
    parser.add_argument("--programs", type=Path, default=ROOT / "build/dev/bin")
    parser.add_argument("--csplib", type=Path, metavar="FOLDER", help="see docs/solving.md")
    parser.add_argument("--every", type=int, default=1, metavar="K", help="time the baseline on every Kth")
    arguments = parser.parse_args()
    has_verdicts = arguments.csplib is not None and (arguments.csplib / "verdicts.csv").exists()
    if set(arguments.parts) != {"huge"} and not has_verdicts:
        parser.error("name a folder that has a verdicts.csv with --csplib")
    with tempfile.TemporaryDirectory() as scratch:
        results = [
            huge(arguments.programs / "queens", Path(scratch)) if part == "huge"
            else csplib(part, arguments.programs, arguments.csplib, max(arguments.every, 1), Path(scratch))
            for part in arguments.parts
        ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
