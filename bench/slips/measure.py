"""Puts slips into every correct sample, and counts how often `queens debug` finds their place.

    python3 bench/slips/measure.py build/dev/bin/queens [--seed 1] [--each 16] [--keep FOLDER] [--list]
"""
from __future__ import annotations

import argparse
import collections
import csv
import hashlib
import json
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, Iterator, NamedTuple

from slips import functions_of, slips_in
from truth import answers, misbehaves

SAMPLES = Path(__file__).resolve().parents[2] / "tests/samples"


class Run(NamedTuple):
    diagnosis: dict[str, Any]
    output: str
    ending: str


def correct_samples() -> Iterator[tuple[Path, dict[str, str]]]:
    for folder in "programs", "styles", "oddities", "forms":
        with open(SAMPLES / folder / "expected.csv", encoding="utf-8") as table:
            for row in csv.DictReader(table):
                if row["verdict"] == "correct" and re.fullmatch(r"[^/]*\.(py|c|cpp|java|js)", row["file"]):
                    yield SAMPLES / folder / row["file"], row


def run(queens: str, kept: Path, row: dict[str, str], source: str) -> Run:
    """Recording is the slow part, so a recording that is already there is only diagnosed again."""
    folder = kept / hashlib.sha1((source + row["input"]).encode()).hexdigest()[:12]
    recording = folder / "run.queens"
    words: list[str | Path] = [recording]
    if not recording.exists():
        folder.mkdir(parents=True, exist_ok=True)
        (folder / row["file"]).write_text(source, encoding="utf-8")
        words = [folder / row["file"], "--input", row["input"], "--save", recording, "--time-limit", "4",
                 "--steps", "300000", "--", *row["args"].split()]
    answer = subprocess.run([queens, "debug", "--json", *words], capture_output=True, text=True, check=False)
    if not answer.stdout:
        sys.exit(f"{folder}: {answer.stderr}")
    text = recording.read_text(encoding="utf-8")
    ending = re.findall(r"\ne (\S+)", text[-4000:])[0]
    return Run(json.loads(answer.stdout), json.loads(text.split("\n", 2)[1])["output"], ending)


def measure(options: argparse.Namespace, kept: Path) -> None:
    tallies: dict[str, collections.Counter[str]] = collections.defaultdict(collections.Counter)
    for path, row in correct_samples():
        if not re.search(options.only, path.name):
            continue
        source, is_python = path.read_text(encoding="utf-8"), path.suffix == ".py"
        right, owner = run(options.queens, kept, row, source), functions_of(source, is_python)
        slips = sorted(set(slips_in(source, is_python)))
        random.Random(options.seed).shuffle(slips)
        for slip in slips[:options.each]:
            lines = source.splitlines()
            lines[slip.line - 1] = slip.text
            got = run(options.queens, kept, row, "\n".join(lines) + "\n")
            # A slip may change the size, and one that is harmless at the sample's may be found at another.
            size, verdict = got.diagnosis["n"] or int(row["n"]), got.diagnosis["verdict"]
            if size == int(row["n"]) or verdict != "correct":
                is_wrong = size != int(row["n"]) or misbehaves(right.output, got.output, size)
            else:
                is_wrong = not answers(got.output, size)
            is_wrong = got.ending != "not-built" and (is_wrong or got.ending not in (right.ending, "exited"))
            line = (got.diagnosis.get("cause") or {}).get("line", 0)
            marks = {"slips": True, "built": got.ending != "not-built", "misbehave": is_wrong,
                     "correct": is_wrong and got.diagnosis["verdict"] == "correct",
                     "unsure": is_wrong and got.diagnosis["verdict"] == "unsure",
                     "function": is_wrong and 0 < line < len(owner) and owner[line] == owner[slip.line],
                     "line": is_wrong and line > 0 and abs(line - slip.line) <= 2}
            for group in "all", slip.kind, path.suffix:
                tallies[group].update(name for name, holds in marks.items() if holds)
            if options.list:
                print(json.dumps({"file": path.name, "slip": slip, "was": source.splitlines()[slip.line - 1],
                                  **marks, "diagnosis": got.diagnosis, "output": got.output[:200]}))
    print("           slips  built  misbehave  correct  unsure  function  line")
    for group, tally in sorted(tallies.items(), reverse=True):
        wrong = max(1, tally["misbehave"])
        print(f"{group:9}{tally['slips']:7}{tally['built']:7}{tally['misbehave']:11}{tally['correct']:9}"
              f"{tally['unsure']:8}{tally['function'] / wrong:10.0%}{tally['line'] / wrong:6.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("queens", help="the program to measure")
    parser.add_argument("--seed", type=int, default=1, help="chooses the slips")
    parser.add_argument("--each", type=int, default=16, help="slips for each sample, at most")
    parser.add_argument("--only", default="", help="a pattern for the samples' names")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the recordings for the next run")
    parser.add_argument("--list", action="store_true", help="print each slip and its diagnosis as JSON")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        measure(options, options.keep or Path(scratch))


if __name__ == "__main__":
    main()
