"""Runs a Python program and writes down what it does, in the events that docs/debugging.md describes.

The command line runs this file. The browser imports it and calls `record`.
"""
from __future__ import annotations

import collections
import inspect
import json
import os
import random
import sys
import time
import traceback
import types
from typing import Any, Callable, TextIO, cast

MOST_ITEMS, MOST_CONTAINERS, MOST_CALLS = 160, 40, 1500
SCALARS = (int, bool, type(None))


class Exported:
    """Stands for an array, such as NumPy's, whose own == gives no yes or no."""

    def __init__(self, array: Any) -> None:
        self.array = array

    def __eq__(self, copy: object) -> bool:
        return bool(self.array.tolist() == copy)


class Watch:
    """A value as JSON, with a shallow copy of each container in it: one comparison tells if it changed."""

    def __init__(self, value: Any) -> None:
        self.value = value
        self.holders: set[tuple[int, str]] = set()
        self.look()

    def look(self) -> None:
        self.live: list[Any] = []
        self.copies: list[Any] = []
        self.text = json.dumps(self.plain(self.value, 0), separators=(",", ":"))

    def keep(self, live: Any, copy: Any) -> Any:
        self.live.append(live)
        self.copies.append(copy)
        return copy

    def plain(self, value: Any, depth: int) -> Any:
        if isinstance(value, SCALARS) and abs(value or 0) < 1 << 63:
            return value
        if isinstance(value, float) and abs(value) < 1e300:
            return value
        if isinstance(value, str):
            return value[:MOST_ITEMS].encode(errors="replace").decode()
        opaque = {"?": type(value).__name__}
        if depth > 4:
            return opaque
        if isinstance(value, (list, tuple, set, frozenset, dict, collections.deque)):
            items = list(value.values() if isinstance(value, dict) else value) if len(value) < 999 else []
            flat = all(isinstance(item, (int, float, str, type(None))) for item in items)
            if len(value) > (MOST_ITEMS if flat else MOST_CONTAINERS):
                return opaque
            if not isinstance(value, (tuple, frozenset)):
                self.keep(value, value.copy())
            parts = [self.plain(item, depth + 1) for item in items]
            if isinstance(value, dict):
                return dict(zip(map(str, value), parts))
            return {"{}": parts} if isinstance(value, (set, frozenset)) else parts
        if type(value).__module__ == "__main__":
            if hasattr(value, "_name_"):
                return str(value._name_)
            slots = {name: getattr(value, name, None) for name in getattr(value, "__slots__", ())}
            return self.plain(getattr(value, "__dict__", slots), depth)
        if hasattr(type(value), "tolist") and getattr(value, "size", 0) <= MOST_CONTAINERS ** 2:
            self.keep(Exported(value), value.tolist())
            return self.plain(value.tolist(), depth + 1)
        return opaque


class CountedOutput:
    def __init__(self, stream: TextIO) -> None:
        self.stream, self.bytes = stream, 0

    def write(self, text: str) -> int:
        written = self.stream.write(text)
        self.bytes += len(text.encode(errors="replace"))
        return written

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


class Recorder:
    def __init__(self, file: str, write: Callable[[str], bool], steps: int, seconds: float) -> None:
        self.file, self.write, self.steps_left = file, write, steps
        self.deadline = time.process_time() + seconds
        self.scopes: list[dict[str, Any]] = [{}]  # The globals, then each call, as last seen.
        self.watches: dict[int, Watch] = {}
        self.numbers: dict[str, int] = {}
        self.output, self.printed = CountedOutput(sys.stdout), 0
        self.noted: set[str] = set()

    def note(self, event: str) -> None:
        """Writes an event of which only the first counts."""
        if event[0] not in self.noted:
            self.noted.add(event[0])
            self.write(event + "\n")

    def input(self, prompt: object = "") -> str:
        try:
            return input(prompt)
        finally:
            self.note(f"p {self.output.bytes}")

    def random(self, draw: Callable[[], float] = random.random) -> float:
        """Stands in for the one function of its module whose calls are not traced."""
        self.note("x")
        return draw()

    def tell(self, depth: int, name: str, text: str) -> str:
        if text[0] in "[{":
            if text in self.numbers:
                return f"v {depth} {name} #{self.numbers[text]}\n"
            self.numbers[text] = len(self.numbers)
        return f"v {depth} {name} {text}\n"

    def release(self, depth: int, name: str, value: Any) -> None:
        watch = self.watches.get(id(value))
        if watch:
            watch.holders.discard((depth, name))
            if not watch.holders:
                del self.watches[id(value)]

    def rebind(self, depth: int, variables: Any) -> str:
        events, seen = "", self.scopes[depth]
        for name, value in variables.items():
            if seen.get(name, self) is value:
                continue
            self.release(depth, name, seen.get(name))
            seen[name] = value
            if type(value) is int and abs(value) < 1 << 63:
                events += f"v {depth} {name} {value}\n"
            elif not (callable(value) or isinstance(value, types.ModuleType) or name.startswith("__")):
                watch = self.watches.get(id(value)) or Watch(value)
                if watch.live:
                    self.watches[id(value)] = watch
                    watch.holders.add((depth, name))
                events += self.tell(depth, name, watch.text)
        return events

    def changes(self, frame: types.FrameType) -> str:
        events = ""
        for watch in self.watches.values():
            try:
                if watch.live == watch.copies:
                    continue
            except Exception:  # The program's own __eq__ was asked, so something was replaced.
                pass
            watch.look()
            events += "".join(self.tell(depth, name, watch.text) for depth, name in sorted(watch.holders))
        events += self.rebind(0, frame.f_globals)
        if frame.f_code.co_flags & inspect.CO_OPTIMIZED:
            events += self.rebind(len(self.scopes) - 1, frame.f_locals)
        if self.printed != self.output.bytes:
            self.printed = self.output.bytes
            events += f"o {self.printed}\n"
        return events

    def trace(self, frame: types.FrameType, event: str, result: Any) -> Any:
        if event == "line":
            step = f"l {frame.f_lineno or 0}\n"
        elif event == "call":
            code = frame.f_code
            is_function = code.co_flags & inspect.CO_OPTIMIZED and code.co_name.isidentifier()
            # NumPy's calls are not traced either, so there it is enough that a function reaches for them.
            if code.co_filename == random.__file__ or (
                    code.co_filename == self.file and "random" in code.co_names and "numpy" in sys.modules):
                self.note("x")
            if code.co_filename != self.file or not (is_function or code.co_name == "<module>"):
                return None
            self.scopes.append({})
            step = f"c {frame.f_lineno or 1} {code.co_name}\n"
        elif event == "return":
            step = "r\n" if result is None else f"r {Watch(result).text}\n"
        else:
            return self.trace
        self.steps_left -= 1
        late = self.steps_left % 1024 == 0 and time.process_time() > self.deadline
        if self.steps_left < 0 or late or len(self.scopes) > MOST_CALLS or not self.write(
                step + self.changes(frame)):
            sys.settrace(None)
            self.write("s\n")
            return None
        if event == "return":
            for name, value in self.scopes.pop().items():
                self.release(len(self.scopes), name, value)
        return self.trace


def ending(kind: str, line: int | None, message: str) -> str:
    return f"e {kind} {line or 0} {json.dumps(message[:300].encode(errors='replace').decode())}\n"


def record(source: str, file: str, write: Callable[[str], bool], steps: int, seconds: float) -> None:
    """Runs the program, and records at most so many steps and seconds. `write` returns False when full."""
    try:
        code = compile(source, file, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        write(ending("not-built", getattr(error, "lineno", 0), getattr(error, "msg", str(error))))
        return
    program = sys.modules["__main__"] = types.ModuleType("__main__")
    program.__file__ = file
    recorder = Recorder(file, write, steps, seconds)
    sys.stdout = cast(TextIO, recorder.output)
    vars(program)["input"], random.random = recorder.input, recorder.random
    sys.setrecursionlimit(1020)  # The usual depth, and room for the recorder's own calls.
    try:
        try:
            sys.settrace(recorder.trace)
            exec(code, vars(program))
        finally:
            sys.settrace(None)
            sys.stdout = recorder.output.stream
    except SystemExit:
        pass
    except BaseException as error:
        lines = [n for frame, n in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == file]
        kind = "out-of-memory" if isinstance(error, MemoryError) else "crashed"
        write(("i\n" if isinstance(error, EOFError) else "")
              + ending(kind, lines[-1] if lines else 0, f"{type(error).__name__}: {error}"))


def main() -> None:
    import mmap  # What is written to a mapped file outlasts a kill. The browser has no such module.

    events, steps, seconds = sys.argv[1:4]
    del sys.argv[:4]
    sys.path.append(os.environ.get("QUEENS_FOLDER", "."))
    with open(events, "r+b") as opened, open(sys.argv[0], encoding="utf-8", errors="replace") as source:
        mapped, text = mmap.mmap(opened.fileno(), 0), source.read()

    def write(lines: str) -> bool:
        # The last few kilobytes are kept for saying how the run ended.
        fits = mapped.tell() + 4 * len(lines) + 8192 < len(mapped) or lines[0] in "sie"
        return fits and mapped.write(lines.encode()) > 0

    record(text, sys.argv[0], write, int(steps), float(seconds))


if __name__ == "__main__":
    this_module = sys.modules["__main__"]  # Kept alive while the program takes its name.
    main()
