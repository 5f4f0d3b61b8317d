#!/usr/bin/env python3
"""Runs the commands that the README and docs/ show, and follows their links.

In a ```console block, a line that starts with "$ " is a command, and the lines up to the next command are its
standard output. A line "..." there stands for any lines, and "..." within a line for any text. A command goes
on after a final backslash, and through a here-document. Each page has one scratch folder.

Usage: check_docs.py PROGRAM_FOLDER SOURCE_FOLDER
"""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

OPTIONAL_PROGRAMS = ["queens-desktop", "queens-mpi"]


@dataclass
class Example:
    line: int
    command: str
    output: list[str] = field(default_factory=list)

    def goes_on(self) -> bool:
        ending = re.search(r"(?<!<)<<\s*['\"]?(\w+)", self.command)
        if ending:
            return self.command.splitlines()[-1] != ending[1]
        return self.command.endswith("\\")


def examples(page: str) -> list[Example]:
    found: list[Example] = []
    for block in re.finditer(r"^```console\n(.*?)^```$", page, re.MULTILINE | re.DOTALL):
        first = page.count("\n", 0, block.start(1)) + 1
        if not block[1].startswith("$ "):
            raise ValueError(f"line {first}: a console block must start with a command")
        for number, line in enumerate(block[1].splitlines(), first):
            if found and found[-1].goes_on():
                found[-1].command += "\n" + line
            elif line.startswith("$ "):
                found.append(Example(number, line[2:]))
            else:
                found[-1].output.append(line)
    return found


def matches(expected: list[str], output: str) -> bool:
    def pattern(line: str) -> str:
        if line == "...":
            return r"(?:.*\n)*"
        return ".*".join(map(re.escape, line.rstrip().split("..."))) + r"\n"

    lines = "".join(line.rstrip() + "\n" for line in output.splitlines())
    return re.fullmatch("".join(map(pattern, expected)), lines) is not None


def wrong_examples(page: str, programs: Path) -> Iterator[str]:
    absent = [name for name in OPTIONAL_PROGRAMS if not (programs / name).exists()]
    path = f"{programs}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "QT_QPA_PLATFORM": "offscreen"}
    with tempfile.TemporaryDirectory() as folder:
        for example in examples(page):
            if any(name in example.command for name in absent):
                continue
            result = subprocess.run(["bash", "-c", example.command], cwd=folder, env=environment, timeout=300,
                                    stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8")
            failed_silently = result.returncode not in (0, 1) and not result.stdout
            if failed_silently or not matches(example.output, result.stdout):
                yield (f"{example.line}: $ {example.command}\nended with status {result.returncode}, "
                       f"and printed:\n{result.stdout}{result.stderr}")


def broken_links(page: str, folder: Path) -> Iterator[str]:
    for link in re.finditer(r"\]\(([^)#\s]+)(#[^)]*)?\)", page):
        if "://" not in link[1] and not (folder / link[1]).exists():
            line = page.count("\n", 0, link.start()) + 1
            yield f"{line}: there is no {link[1]}"


def check_the_checker(programs: Path) -> None:
    page = "```console\n$ seq 4\n1\n...\n4\n$ cat <<END\nab\nEND\na...\n$ seq 2\n1\n$ exit 2\n```\n[a](b)"
    faults = [*wrong_examples(page, programs), *broken_links(page, programs)]
    assert [fault.split(":")[0] for fault in faults] == ["10", "12", "14"], faults


def main() -> int:
    programs, source = (Path(argument).resolve() for argument in sys.argv[1:])
    check_the_checker(programs)
    faults = commands = 0
    for file in sorted([*source.glob("README.md"), *source.glob("docs/*.md")]):
        page = file.read_text(encoding="utf-8")
        commands += len(examples(page))
        for fault in [*wrong_examples(page, programs), *broken_links(page, file.parent)]:
            print(f"{file.relative_to(source)}:{fault}")
            faults += 1
    print(f"{commands} commands, {faults} faults")
    return 1 if faults > 0 or commands == 0 else 0


if __name__ == "__main__":
    sys.exit(main())
