"""Runs a Python program and writes down what it does, in the events that docs/debugging.md describes.

The command line runs this file. The browser imports it and calls `record`.
"""
from __future__ import annotations

import ast
import builtins
import collections.abc
import dis
import importlib.abc
import importlib.machinery
import inspect
import io
import json
import os
import random
import sys
import time
import traceback
import types
from typing import Any, Callable, Iterator, Sequence, TextIO, cast

MOST_ITEMS, MOST_CONTAINERS, MOST_CALLS = 160, 40, 1500
SCALARS = (int, bool, type(None))
RESULT_MARK, CELL_MARK, LONGEST_PAUSE = "\x1e", "# %% cell ", 5
# What an online judge imports before an answer.
JUDGES_NAMES = "import bisect, collections, copy, functools, heapq, itertools, math, random, sys\n" + "".join(
    f"from {module} import *\n" for module in "typing collections copy functools heapq itertools".split())
DRAWING_MODULES = {"matplotlib", "pylab", "seaborn", "PIL", "cv2", "pygame", "tkinter", "turtle", "IPython"}
# A program that prints its answer and also plots it runs without these.
PLOTTING_MODULES = {"matplotlib", "pylab", "seaborn"}
OWN_MODULES = {"__main__"}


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
        if type(value).__module__ in OWN_MODULES:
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


def first_line(module: types.CodeType) -> int:
    return next((line for _, line in dis.findlinestarts(module) if line), 1)


class Recorder:
    def __init__(self, files: set[str], write: Callable[[str], bool], steps: int, seconds: float) -> None:
        self.files, self.write, self.steps_left = files, write, steps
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

    def stop(self) -> None:
        """The program runs on at full speed, and prints whole lines, as on a terminal."""
        sys.settrace(None)
        self.note("s")
        if sys.stdout is cast(TextIO, self.output):
            sys.stdout = self.output.stream
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(line_buffering=True, write_through=False)

    def input(self, prompt: object = "", ask: Callable[[object], str] = input) -> str:
        try:
            return ask(prompt)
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
                    code.co_filename in self.files and "random" in code.co_names and "numpy" in sys.modules):
                self.note("x")
            if code.co_filename not in self.files or not (is_function or code.co_name == "<module>"):
                return None
            self.scopes.append({})
            step = f"c {frame.f_lineno or first_line(code)} {code.co_name}\n"
        elif event == "return":
            step = "r\n" if result is None else f"r {Watch(result).text}\n"
        else:
            return self.trace
        self.steps_left -= 1
        late = self.steps_left % 1024 == 0 and time.process_time() > self.deadline
        if self.steps_left < 0 or late or len(self.scopes) > MOST_CALLS or not self.write(
                step + self.changes(frame)):
            self.stop()
            return None
        if event == "return":
            for name, value in self.scopes.pop().items():
                self.release(len(self.scopes), name, value)
        return self.trace


def ending(kind: str, line: int | None, message: str) -> str:
    return f"e {kind} {line or 0} {json.dumps(message[:300].encode(errors='replace').decode())}\n"


class Inert(types.ModuleType):
    """Stands for a plotting module that is not installed, and for all that comes from it."""

    __path__: list[str] = []

    def __getattr__(self, name: str) -> Inert:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def anything(self, *values: Any, **named: Any) -> Inert:
        return self

    __call__ = __getitem__ = __setitem__ = anything

    def __iter__(self) -> Iterator[Inert]:
        return iter((self, self))  # figure, axes = plt.subplots()


class Plotting(importlib.abc.Loader):
    def find_spec(self, name: str, *rest: Any) -> importlib.machinery.ModuleSpec | None:
        is_plotting = name.split(".")[0] in PLOTTING_MODULES
        return importlib.machinery.ModuleSpec(name, self, is_package=True) if is_plotting else None

    def create_module(self, spec: importlib.machinery.ModuleSpec) -> Inert:
        return Inert(spec.name)

    def exec_module(self, module: types.ModuleType) -> None:
        pass


class Sources(importlib.abc.Loader):
    """Compiles the program's own files with their running line numbers, and finds them for `import`."""

    def __init__(self, sources: list[dict[str, Any]], start: str, recorder: Recorder) -> None:
        self.sources = {source["name"]: source for source in sources}
        self.folders, self.recorder = [os.path.dirname(start), "", "src"], recorder

    def compiled(self, file: str) -> types.CodeType:
        text = "\n" * (self.sources[file]["line"] - 1) + self.sources[file]["text"]
        tree = ast.parse(text, file)
        for node in ast.walk(tree):
            if isinstance(node, ast.Expr) and isinstance(getattr(node.value, "ops", [0])[0], ast.Eq):
                self.recorder.write(f'w {node.lineno} "This only compares. To change a value takes one =."\n')
        if text.startswith(CELL_MARK):
            show_last_values(tree, text.split("\n"))
        code: types.CodeType = compile(ast.fix_missing_locations(tree), file, "exec", dont_inherit=True)
        return code

    def find_spec(self, name: str, path: Sequence[str] | None, *rest: Any) -> Any:
        if name.split(".")[0] in DRAWING_MODULES:
            self.recorder.note("d")
        for folder in self.folders if path is None else path:
            stem = os.path.join(folder, name.split(".")[-1])
            file = next((own for own in (stem + "/__init__.py", stem + ".py") if own in self.sources), None)
            if file or any(other.startswith(stem + "/") for other in self.sources):
                spec = importlib.machinery.ModuleSpec(name, self, origin=file)
                spec.submodule_search_locations = None if file == stem + ".py" else [stem]
                return spec
        return None

    def exec_module(self, module: types.ModuleType) -> None:
        OWN_MODULES.add(module.__name__)
        if module.__spec__ and module.__spec__.origin:
            module.__file__ = module.__spec__.origin
            exec(self.compiled(module.__file__), vars(module))


def show_last_values(notebook: ast.Module, lines: list[str]) -> None:
    """A cell shows the value of its last expression."""
    cells = [number for number, line in enumerate(lines, 1) if line.startswith(CELL_MARK)] + [len(lines) + 1]
    for node, following in zip(notebook.body, [*(node.lineno for node in notebook.body[1:]), cells[-1]]):
        if isinstance(node, ast.Expr) and any(node.lineno < cell <= following for cell in cells):
            node.value = ast.Call(ast.Name("display", ast.Load()), [node.value], [])


def display(*values: Any) -> None:
    """A truth value is left out: it only says how a call went."""
    for value in values:
        if value is not None and not isinstance(value, (bool, Inert)):
            print(value)


def call_solver(call: dict[str, Any], scope: dict[str, Any], write: Callable[[str], bool]) -> None:
    """As caller.hpp describes."""
    write(f"k {call['size']} {call['function']}\n")
    for _ in range(2 if call["size"] else 1):
        result = eval(call["expression"], scope)
        if isinstance(result, collections.abc.Iterator):
            result = list(result)
        sys.settrace(None)
        print(RESULT_MARK, "" if result is None else result, RESULT_MARK, sep="", end="", flush=True)
        if result is None:
            return


def record(request: str, write: Callable[[str], bool], steps: int, seconds: float) -> None:
    """Runs the program that `recorder_request` in caller.hpp describes, and records at most so many steps
    and seconds. `write` returns False when full."""
    asked = json.loads(request)
    start = asked["sources"][asked["start"]]
    recorder = Recorder({source["name"] for source in asked["sources"]}, write, steps, seconds)
    sources = Sources(asked["sources"], start["name"], recorder)
    sys.meta_path[:] = [sources, *sys.meta_path, Plotting()]
    program = sys.modules["__main__"] = types.ModuleType("__main__")
    program.__file__ = sys.argv[0] = start["name"]
    if "from ." in start["text"]:  # As under `python -m`.
        sys.modules["top"] = types.ModuleType("top")
        sys.modules["top"].__path__ = [""]
        program.__package__ = ".".join(["top", *start["name"].split("/")[:-1]])
    supplied: dict[str, Any] = {"display": display} if start["text"].startswith(CELL_MARK) else {}
    if asked["call"] or "class Solution" in start["text"]:
        exec(JUDGES_NAMES, {}, supplied)
    if asked["call"]:
        program.__name__ = "solver"  # As when it is imported.
        sys.modules[program.__name__] = program
        OWN_MODULES.add(program.__name__)
    vars(builtins).update(supplied, input=recorder.input)
    sleep, random.random = time.sleep, recorder.random
    time.sleep = cast(Any, lambda pause: sleep(pause if pause > LONGEST_PAUSE else 0))  # Nobody watches.
    sys.setrecursionlimit(1020)  # The usual depth, and room for the recorder's own calls.
    try:
        try:
            code = sources.compiled(start["name"])
            if steps > 0:
                sys.stdout = cast(TextIO, recorder.output)
                sys.settrace(recorder.trace)
            else:
                recorder.stop()
            exec(code, vars(program))
            if asked["call"]:
                call_solver(asked["call"], vars(program), write)
        finally:
            sys.settrace(None)
            sys.stdout = recorder.output.stream
    except SystemExit:
        pass
    except BaseException as error:
        if isinstance(error, SyntaxError) and error.filename in recorder.files:
            write(ending("not-built", error.lineno, error.msg))
            return
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename in recorder.files]
        kind = "out-of-memory" if isinstance(error, MemoryError) else "crashed"
        write(("i\n" if isinstance(error, EOFError) else "")
              + ending(kind, lines[-1] if lines else 0, f"{type(error).__name__}: {error}"))


def main() -> None:
    import mmap  # What is written to a mapped file outlasts a kill. The browser has no such module.

    with open(sys.argv.pop(1), "r+b") as events, open(sys.argv.pop(1), encoding="utf-8") as request:
        mapped, text = mmap.mmap(events.fileno(), 0), request.read()
    del sys.path[0]  # Our own folder.
    os.register_at_fork(after_in_child=lambda: sys.settrace(None))

    def write(lines: str) -> bool:
        # The last few kilobytes are kept for saying how the run ended.
        fits = mapped.tell() + 4 * len(lines) + 8192 < len(mapped) or lines[0] in "siek"
        return fits and mapped.write(lines.encode()) > 0

    record(text, write, int(os.environ["QUEENS_STEPS"]), float(os.environ["QUEENS_SECONDS"]))


if __name__ == "__main__":
    this_module = sys.modules["__main__"]  # Kept alive while the program takes its name.
    main()
