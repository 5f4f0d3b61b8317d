"""From whatever people keep a board in, to a Board."""

import os
import re
import sys
import warnings
from collections.abc import Iterable, Mapping, Set
from typing import Any, SupportsIndex

from . import _native, _values
from ._board import Board
from ._values import Squares, plain, shown

Text = str | bytes | os.PathLike[str]
BoardLike = Board | SupportsIndex | Text | Iterable[Any]

QUEEN_CELLS = (1, "1", "Q", "q")
EMPTY_CELLS = (0, "0", None, "", " ", ".", "-", "_")
BLOCKED_CELL = "*"
NOTATIONS = _native.Notation.__members__


def read(source: BoardLike, *, queens: Squares = (), blocked: Squares = (), size: int | None = None,
         base: int | None = None, transpose: bool = False, notation: str | None = None) -> Board:
    """The one board in a text or a file (a `pathlib.Path`), or anything else that serves as a board.

    The notation is recognised unless it is named. `size` is for notations that only name squares, `base` says
    whether numbers count from 0 or from 1, and `transpose` swaps rows and columns. Where the text leaves a
    choice that matters, a warning says which was made.

    >>> read("2 4 1 3").columns
    (1, 3, 0, 2)
    """
    if size is not None or base is not None or transpose or notation is not None:
        if not isinstance(source, (str, bytes, os.PathLike)):
            raise ValueError("size, base, transpose and notation say how to read a text, but none is given")
        source = _only(read_all(source, size=size, base=base, transpose=transpose, notation=notation))
    return to_board(source, queens, blocked)


def read_all(text: Text, *, size: int | None = None, base: int | None = None, transpose: bool = False,
             notation: str | None = None) -> list[Board]:
    """Every board in a text or a file, of which there is at least one. The options are those of `read`."""
    if isinstance(text, os.PathLike):
        with open(text, "rb") as file:
            text = file.read()
    if not isinstance(text, (str, bytes)):
        raise ValueError(f"{shown(text)} is not a text or a path")
    options = (None if base is None else _values.whole("base", base, 0, 1),
               None if size is None else _values.board_size(size),
               bool(transpose),
               None if notation is None else _values.choice("notation", notation, NOTATIONS))
    data = text.encode(errors="replace") if isinstance(text, str) else text
    try:
        boards, remarks = _native.read(data, *options)
    except ValueError as error:
        if os.path.isfile(data):
            raise ValueError(f"{shown(text)} is no board; to read that file, give a pathlib.Path") from None
        raise ValueError(_with_keywords(str(error))) from None
    for remark in remarks:
        _warn(_with_keywords(remark))
    return [Board(*board) for board in boards]


def to_board(value: Any, queens: Squares = (), blocked: Squares = (),
             size_of_pairs: int | None = None) -> Board:
    """Pairs do not show their board's size. It is their number, unless `size_of_pairs` is given."""
    board = _as_board(value, size_of_pairs)
    queens, blocked = _values.squares(queens, board.size), _values.squares(blocked, board.size)
    if not queens and not blocked:
        return board
    return Board(board.size, board.queens + queens, board.blocked + blocked, board.excluded)


def _as_board(value: Any, size_of_pairs: int | None) -> Board:
    value = plain(value)
    if isinstance(value, Board):
        return value
    if isinstance(value, str) and re.fullmatch(r"\s*\d{1,3}\s*", value):  # A size, as input() returns it.
        return Board(int(value))
    if isinstance(value, (str, bytes, os.PathLike)):
        return _only(read_all(value))
    if not isinstance(value, Iterable):
        return Board(value)
    if isinstance(value, (Mapping, Set)):
        return Board(size_of_pairs or len(value), value)

    rows = [plain(row) for row in value]
    if rows and all(isinstance(row, str) for row in rows):
        return _only(read_all("\n".join(rows)))
    if not rows or not all(isinstance(row, (list, tuple)) for row in rows):
        return _from_columns(rows)
    is_square = all(len(row) == len(rows) for row in rows)
    if all(len(row) == 2 for row in rows) and (not is_square or (size_of_pairs or 2) != 2):
        return Board(size_of_pairs or len(rows), rows)
    if not is_square:
        raise ValueError("a grid needs as many squares in each row as it has rows; "
                         "if these are several boards, give one at a time")
    return _from_grid(rows)


def _from_columns(columns: list[Any]) -> Board:
    size = _values.board_size(len(columns))
    queens = [(row, column) for row, column in enumerate(columns) if column is not None and column != -1]
    if size in columns and 0 not in columns:
        _warn("The columns count from 1; rows and columns in the results count from 0.")
        queens = [(row, _values.whole("a column", column, 1, size) - 1) for row, column in queens]
    return Board(size, queens)


def _from_grid(rows: list[Any]) -> Board:
    queens, blocked = [], []
    for row, cells in enumerate(rows):
        for column, cell in enumerate(map(plain, cells)):
            if cell in QUEEN_CELLS:
                queens.append((row, column))
            elif cell == BLOCKED_CELL:
                blocked.append((row, column))
            elif cell not in EMPTY_CELLS:
                raise ValueError(f"the grid has {shown(cell)} at {row},{column}; a queen is 1 or 'Q', "
                                 "an empty square 0 or '.', and a blocked one '*'")
    return Board(len(rows), queens, blocked)


def _only(boards: list[Board]) -> Board:
    if len(boards) > 1:
        raise ValueError(f"there are {len(boards)} boards; read_all returns them all")
    return boards[0]


def _with_keywords(message: str) -> str:
    """The reader advises the command line's options: "--base 0" is "base=0" here."""
    return re.sub(r"--(base|size|from)\b(?: (\d+))?", r"\1=\2", message).replace("from=", "notation=")


def _warn(remark: str) -> None:
    """Names the user's line, however deep in the package this is called."""
    level = 1
    while sys._getframe(level - 1).f_globals.get("__package__") == __package__:
        level += 1
    warnings.warn(remark, stacklevel=level)
