from collections.abc import Callable, Iterator, Sequence
from typing import Any, ClassVar

_Square = tuple[int, int]
_Board = tuple[int, Sequence[_Square], Sequence[_Square], Sequence[tuple[str, int]]]
_Tick = Callable[..., None]

version: str
max_size: int

class Method:
    __members__: ClassVar[dict[str, Method]]

class Difficulty:
    __members__: ClassVar[dict[str, Difficulty]]

class Notation:
    __members__: ClassVar[dict[str, Notation]]

class Format:
    __members__: ClassVar[dict[str, Format]]

class Solutions(Iterator[Any]):
    def __init__(self, problem: _Board, unique: bool, tuple_type: type[tuple[int, ...]], tick: _Tick, /) -> None: ...
    def __next__(self) -> Any: ...

def solve(problem: _Board, method: Method, seed: int, time_limit: float | None, tick: _Tick, /) -> list[int] | None: ...
def count(problem: _Board, unique: bool, threads: int, time_limit: float | None, tick: _Tick, /) -> str: ...
def puzzle(frame: _Board, difficulty: Difficulty | None, seed: int, tick: _Tick, /) -> _Board | None: ...
def faults(board: _Board, most: int, /) -> tuple[list[tuple[_Square, _Square, str]], list[_Square], list[int]]: ...
def explain(board: _Board, lost_pins: Sequence[_Square], /) -> str: ...
def picture(board: _Board, lost_pins: Sequence[_Square], /) -> str: ...
def read(
    text: bytes, base: int | None, size: int | None, transpose: bool, notation: Notation | None, /
) -> tuple[list[_Board], list[str]]: ...
def chess_square(name: bytes, size: int, /) -> _Square | None: ...
def write(board: _Board, format: Format, /) -> str: ...
