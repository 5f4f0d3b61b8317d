#!/usr/bin/env python3
"""Measures saved and distributed counts, for the figures in docs/long-runs.md. Needs two idle cores."""

import argparse
import json
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any


class Bench:
    def __init__(self, programs: Path, scratch: Path, size: int, rounds: int) -> None:
        self.path = f"{programs}{os.pathsep}{os.environ['PATH']}"
        self.file = scratch / "count.db"
        self.size = size
        self.rounds = rounds

    def run(self, command: str, keep_file: bool = False) -> Any:
        """The JSON that the command prints, with its whole time as "wall"."""
        if not keep_file:
            self.file.unlink(missing_ok=True)
        words = [str(self.file) if word == "FILE" else word for word in command.split()]
        start = time.monotonic()
        result = subprocess.run(words, env=os.environ | {"PATH": self.path}, check=False, capture_output=True)
        if result.returncode != 0:
            raise SystemExit(f"'{command}' failed:\n{result.stderr.decode()}")
        return json.loads(result.stdout) | {"wall": time.monotonic() - start}

    def compare(self, command: str, baseline: str) -> str:
        """Speed as a share of the baseline's, with the two taking turns to go first."""
        ratios = []
        for turn in range(self.rounds):
            order = [command, baseline] if turn % 2 else [baseline, command]
            results = {line: self.run(line) for line in order}
            assert results[command]["count"] == results[baseline]["count"]
            ratios.append(results[baseline]["wall"] / results[command]["wall"])
        return (f"{statistics.median(ratios):.1%} ({min(ratios):.1%} to {max(ratios):.1%}; "
                f"n = {self.size}, {results[baseline]['wall']:.1f} s)")

    def saving(self) -> None:
        inside = self.run(f"store_bench saving {self.size} FILE")
        share = inside["saving"] / inside["counting"]
        print(f"saving costs {inside['saving']:.3f} s, {share:.2%} of the count")

    def saved_speed(self) -> None:
        count = f"queens count {self.size} --threads 2 --json"
        print("speed with --save:", self.compare(f"{count} --save FILE", count))

    def ranks(self) -> None:
        count = f"count {self.size} --json --save FILE --threads"
        print("two ranks against two threads:",
              self.compare(f"mpirun -n 2 queens-mpi {count} 1", f"queens {count} 2"))

    def opening(self) -> None:
        fresh = self.run("store_bench open 30 FILE")
        size = self.run("store_bench fill 30 FILE")["megabytes"]
        full = self.run("store_bench open 30 FILE", keep_file=True)
        print(f"starting n = 30: {fresh['seconds']:.2f} s, {fresh['megabytes']} MB")
        print(f"resuming it with {full['batches']} batches ({size} MB): "
              f"{full['seconds']:.2f} s, {full['megabytes']} MB")

    def scaling(self) -> None:
        hand_out = self.run("mpirun -n 2 hand_out_bench FILE")["seconds"]
        print(f"a hand-out costs rank 0 {hand_out * 1e6:.1f} microseconds")


def main() -> None:
    measurements = ["saving", "saved_speed", "ranks", "opening", "scaling"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the build's bin folder")
    parser.add_argument("--only", choices=measurements, action="append")
    parser.add_argument("--size", type=int, default=21)
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    # Not in the system's scratch folder, which may be in memory.
    with tempfile.TemporaryDirectory(dir=arguments.programs) as scratch:
        bench = Bench(arguments.programs.resolve(), Path(scratch), arguments.size, arguments.rounds)
        for name in arguments.only or measurements:
            getattr(bench, name)()


if __name__ == "__main__":
    main()
