#!/usr/bin/env python3
"""Times this checkout's counting against an earlier commit's, in turns, on one core."""
import argparse
import math
import os
import statistics
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LARGEST_WHOLE = 21
FEWEST_SAMPLES = 12


def build_release(commit: str) -> Path:
    folder = ROOT / "build" / f"release-{commit}"
    sampler = folder / "count_sampler"
    source = ROOT / "bench/count/sampler.cpp"
    if sampler.exists() and sampler.stat().st_mtime > source.stat().st_mtime:
        return sampler
    folder.mkdir(parents=True, exist_ok=True)
    archive = subprocess.run(["git", "-C", ROOT, "archive", commit], check=True, stdout=subprocess.PIPE)
    subprocess.run(["tar", "-x", "-C", folder], check=True, input=archive.stdout)
    subprocess.run([folder / "scripts/build", "release", "queens_count"], check=True)
    libraries = [library for layer in ("count", "solve", "board")
                 for library in (folder / "build/release").rglob(f"libqueens_{layer}.a")]
    includes = [f"-I{folder}/{root}" for root in ("include", "src", "src/core", "src/counting")]
    subprocess.run(["c++", "-std=c++20", "-O2", *includes, source, *libraries,
                    "-lhwy", "-lcadical", "-pthread", "-o", sampler], check=True)
    return sampler


class Side:
    """One version's sampler, and what it has said."""

    def __init__(self, command: list[str]) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.answers = 0
        self.spent = self.seconds = 0.0
        self.spread = math.inf  # Two standard errors, as a share of the seconds.

    def ask(self, request: str) -> list[str]:
        assert self.process.stdin and self.process.stdout
        start = time.monotonic()
        print(request, file=self.process.stdin, flush=True)
        answer: list[str] = self.process.stdout.readline().split()
        self.spent += time.monotonic() - start
        self.answers += 1
        return answer

    def sample(self) -> None:
        self.seconds, spread = map(float, self.ask("sample"))
        if self.answers >= FEWEST_SAMPLES:
            self.spread = spread / self.seconds

    def finish(self) -> float:
        """Ends the sampler, and gives its peak memory in megabytes."""
        assert self.process.stdin
        self.process.stdin.close()
        return float(os.wait4(self.process.pid, 0)[2].ru_maxrss) / 1024


def compare_whole(old: Side, new: Side) -> float:
    """Returns the spread of the ratio, which is unknown if one pair of counts takes over two minutes."""
    times: list[tuple[float, float]] = []
    while (len(times) < 3 and old.spent + new.spent < 120) or old.spent + new.spent < 10:
        (old_seconds, old_count), (new_seconds, new_count) = old.ask("whole"), new.ask("whole")
        if old_count != new_count:
            raise SystemExit(f"the counts differ: {old_count} and {new_count}")
        times.append((float(old_seconds), float(new_seconds)))
    old.seconds, new.seconds = (statistics.mean(column) for column in zip(*times))
    logs = [math.log(before / after) for before, after in times]
    return 2 * statistics.stdev(logs) / math.sqrt(len(logs)) if len(logs) > 1 else math.nan


def compare_samples(old: Side, new: Side, spread: float, seconds: float) -> float:
    while math.hypot(old.spread, new.spread) > spread and (
            old.spent + new.spent < seconds or math.isinf(old.spread + new.spread)):
        # The next second does most good where there is most variance for each second spent.
        max(old, new, key=lambda side: (side.spread ** 2 / (side.spent + 1e-9), -side.spent)).sample()
    return math.hypot(old.spread, new.spread)


def fits_of(size: int) -> float:
    command = [str(ROOT / "build/dev/bin/count_bench"), "fits", "--from", str(size), "--to", str(size)]
    return float(subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.split()[1])


def percent(spread: float) -> str:
    return f"±{spread:.0%}" if math.isfinite(spread) else "-"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", type=int, nargs="*", default=[22, 24, 27, 28, 29, 30])
    parser.add_argument("--commit", default="97039e1", help="the release (default: %(default)s)")
    parser.add_argument("--target", help="use this instruction set, such as AVX2")
    parser.add_argument("--sampled", action="store_true", help=f"sample sizes up to {LARGEST_WHOLE} too")
    parser.add_argument("--spread", type=float, default=0.15, help="sample until this (default: %(default)s)")
    parser.add_argument("--seconds", type=float, default=3600, help="or this long (default: %(default)s)")
    options = parser.parse_args()
    samplers = [build_release(options.commit), ROOT / "build/dev/bin/count_sampler"]
    subprocess.run([ROOT / "scripts/build", "dev", "count_sampler", "count_bench"], check=True)

    print("Seconds on one core; ~ marks a projection. A spread is two standard errors.")
    print(f"{'n':>2} {'release':>10} {'this':>10} {'spread':>6} {'ratio':>6} {'spread':>6} {'ns a fit':>11} "
          f"{'samples':>8}  peak MB")
    for size in options.sizes:
        old, new = (Side([str(sampler), str(size), *filter(None, [options.target])]) for sampler in samplers)
        is_whole = size <= LARGEST_WHOLE and not options.sampled
        spread = (compare_whole(old, new) if is_whole
                  else compare_samples(old, new, options.spread, options.seconds))
        times = " ".join(f"{'' if is_whole else '~'}{side.seconds:.3g}".rjust(10) for side in (old, new))
        fits = fits_of(size)
        each = ", ".join(f"{1e9 * side.seconds / fits:.2f}" for side in (old, new))
        print(f"{size:>2} {times} {percent(new.spread):>6} {old.seconds / new.seconds:>6.2f} "
              f"{percent(spread):>6} {each:>11} {f'{old.answers}, {new.answers}':>8}  "
              f"{old.finish():.0f}, {new.finish():.0f}", flush=True)


if __name__ == "__main__":
    main()
