#!/usr/bin/env python3
"""Compares the verdicts on CSPLib's instances with the published ones. Arguments: QUEENS FOLDER"""

import csv
import subprocess
import sys
from pathlib import Path


def main() -> int:
    program, folder = sys.argv[1], Path(sys.argv[2])
    with (folder / "verdicts.csv").open(encoding="utf-8", newline="") as table:
        rows = list(csv.DictReader(table))
    wrong = 0
    for row in rows:
        command = [program, "solve", str(folder / row["file"])]
        if row["diagonals_used"]:
            command += ["--diagonals", row["diagonals_used"]]
        status = subprocess.run(command, stdout=subprocess.DEVNULL, check=False).returncode
        if status != (0 if row["solvable"] == "yes" else 1):
            print(f"{row['file']}: status {status}, but solvable is {row['solvable']}")
            wrong += 1
    print(f"{len(rows)} instances, {wrong} wrong")
    return 1 if wrong or not rows else 0


if __name__ == "__main__":
    sys.exit(main())
