#!/usr/bin/env python3
"""Times `queens mark` on a Moodle download of 120 programs with three tests each, on two cores.

The status is 1 if a score is wrong, if no progress bar shows, or if it takes too long.
"""
import argparse
import contextlib
import csv
import ctypes
import itertools
import json
import os
import pty
import re
import resource
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "tests/samples/class"
CLASS_SIZE = 120
TARGET_SECONDS = 180
THIRD_TEST = '\n[[test]]\nsize = 7\nexpect = "all"\npoints = 5\n'
FULL = 15
PR_SET_CHILD_SUBREAPER = 36

Work = tuple[dict[str, bytes], int]  # The files, and their score.

IN_C = b"""#include <stdio.h>
#include <stdlib.h>
int n, q[32];
int go(int r) {
  int total = r == n;
  for (int i = 0; r == n && i < n; i++) printf("%d%c", q[i], i + 1 < n ? ' ' : '\\n');
  for (int c = 0; r < n && c < n; c++) {
    int safe = 1;
    for (int i = 0; i < r; i++) safe &= q[i] != c && abs(q[i] - c) != r - i;
    if (safe) q[r] = c, total += go(r + 1);
  }
  return total;
}
int main(int count, char **words) { n = atoi(words[1]); printf("Total: %d\\n", go(0)); }
"""
ENDLESS: Work = ({"queens.py": b"row = 0\nwhile row < 8:\n    column = 0\n"}, 0)
GREEDY: list[Work] = [({"queens.py": program}, 0) for program in (
    b"for i in range(10 ** 9):\n    open(str(i), 'w').write('x' * 10 ** 7)\n",
    b"import os, time\nos.fork(), os.fork()\nx = b'x' * (700 << 20)\ntime.sleep(99)\n",
    b"import os\nfor i in range(2000):\n    os.posix_spawn('/bin/sleep', ['sleep', '99'], {})\n")]


def kinds_of_work() -> list[Work]:
    """The sample class, and wrong copies of its programs in C++ and Java, which take longest to explain."""
    kinds: list[Work] = [({"queens.c": IN_C}, FULL)]
    with zipfile.ZipFile(SAMPLES / "moodle.zip") as download, open(SAMPLES / "expected.csv") as table:
        for row in csv.DictReader(table):
            files = {name.split("/", 1)[1]: download.read(name)
                     for name in download.namelist() if row["moodle_id"] in name}
            kinds.append((files, FULL if row["score"] == "10" else int(row["score"])))
            if row["student"] in ("02", "03"):
                spoilt = {name: re.sub(rb"(Math\.)?abs\(", b"(", text) for name, text in files.items()}
                kinds.append((spoilt, 0))
    return kinds


def read_terminal(terminal: int) -> bytes:
    shown = b""
    with contextlib.suppress(OSError):  # How Linux says that the other end has closed.
        while block := os.read(terminal, 4096):
            shown += block
    return shown


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--queens", type=Path, default=ROOT / "build/dev/bin/queens")
    parser.add_argument("--stress", type=int, metavar="N",
                        help="mark each kind once, beside greedy submissions and N busy processes")
    arguments = parser.parse_args()
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    # The sandbox's processes outlive their parent for a moment. Adopting them adds their time to ours.
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    kinds = kinds_of_work()
    is_timed = arguments.stress is None
    works = list(itertools.islice(itertools.cycle(kinds), CLASS_SIZE)) if is_timed else GREEDY + kinds
    if is_timed:
        works[39] = works[79] = ENDLESS

    with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as cleanup:
        scratch = Path(folder)
        (scratch / "hw.toml").write_text((SAMPLES / "assignment.toml").read_text() + THIRD_TEST)
        with zipfile.ZipFile(scratch / "class.zip", "w") as download:
            for number, (files, _) in enumerate(works):
                for name, text in files.items():
                    download.writestr(f"Student {number:03}_{number}_assignsubmission_file/{name}", text)
        for _ in range(arguments.stress or 0):
            cleanup.callback(subprocess.Popen(["sh", "-c", "while :; do :; done"]).kill)
        terminal, screen = pty.openpty()
        load, start = os.getloadavg()[0], time.perf_counter()
        with open(scratch / "marks.json", "w") as marks:
            marking = subprocess.Popen(
                [arguments.queens.resolve(), *"mark class.zip --assignment hw.toml --out o --json".split()],
                cwd=scratch, stdout=marks, stderr=screen, env={**os.environ, "TERM": "xterm"})
        os.close(screen)
        bars = set(re.findall(rb"\[[#-]+\]", read_terminal(terminal)))
        marking.wait()
        seconds = time.perf_counter() - start
        with contextlib.suppress(ChildProcessError):
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass
        used = resource.getrusage(resource.RUSAGE_CHILDREN)
        submissions = json.loads((scratch / "marks.json").read_text())["submissions"]

    wrong = [each for each, (_, score) in zip(submissions, works, strict=True)
             if each["score"] != score or each["fault"] == "not-marked"]
    for each in wrong:
        print(f"wrong: {each['student']} has {each['score']}: {each['reason']}")
    print(f"{len(works)} submissions, {len(wrong)} wrong, {len(bars)} states of the bar")
    print(f"{seconds:.0f} s by the clock (target {TARGET_SECONDS} s), with a load of {load:.1f} before; "
          f"{used.ru_utime + used.ru_stime:.0f} s of processor time")
    return 0 if not wrong and len(bars) > 1 and (not is_timed or seconds <= TARGET_SECONDS) else 1


if __name__ == "__main__":
    sys.exit(main())
