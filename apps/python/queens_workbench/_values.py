"""Checks on arguments. Each returns the value as the library takes it, or raises ValueError."""

import reprlib
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from . import _native

Square = tuple[int, int]
Squares = Iterable[Any]
Choice = TypeVar("Choice")

LONGEST_WAIT = 1e9  # Thirty years, in seconds.


def shown(value: object) -> str:
    """Short, and on one line."""
    return " ".join(reprlib.repr(value).split())


def plain(value: Any) -> Any:
    """Arrays and their numbers as Python's own, with no need to import numpy."""
    return value.tolist() if hasattr(value, "tolist") else value


def whole(what: str, value: Any, least: int, most: int) -> int:
    if type(value) is not int:
        value = plain(value)
        if isinstance(value, float) and value.is_integer():  # As numpy.zeros holds them.
            value = int(value)
    if isinstance(value, int) and not isinstance(value, bool) and least <= value <= most:
        return int(value)
    raise ValueError(f"{what} must be a whole number from {least} to {most}, not {shown(value)}")


def board_size(value: object) -> int:
    return whole("the size", value, 1, _native.max_size)


def seconds(value: Any) -> float | None:
    if value is None:
        return None
    value = plain(value)
    if isinstance(value, (int, float)) and value > 0:
        return float(min(value, LONGEST_WAIT))
    raise ValueError(f"time_limit must be a number of seconds above 0, not {shown(value)}")


def choice(what: str, name: object, choices: Mapping[str, Choice]) -> Choice:
    if isinstance(name, str) and name in choices:
        return choices[name]
    raise ValueError(f"{what} must be one of {', '.join(choices)}, not {shown(name)}")


def square(value: Any, size: int) -> Square:
    value = plain(value)
    if isinstance(value, (tuple, list)) and len(value) == 2:
        return whole("a row", value[0], 0, size - 1), whole("a column", value[1], 0, size - 1)
    found = _native.chess_square(value.encode(errors="replace"), size) if isinstance(value, str) else None
    if found is None:
        raise ValueError(f"{shown(value)} is not a square; give a list of them, such as [(0, 1), 'b4']")
    if min(found) < 0 or max(found) >= size:
        raise ValueError(f"{shown(value)} is off a board of size {size}")
    return found


def squares(values: Any, size: int) -> tuple[Square, ...]:
    """Sorted, and without repeats."""
    values = plain(values)
    if isinstance(values, str):
        values = values.replace(",", " ").split()
    elif isinstance(values, Mapping):
        values = values.items()
    elif not isinstance(values, Iterable):
        values = [] if values is None else [values]
    return tuple(sorted(dict.fromkeys(square(value, size) for value in values)))
