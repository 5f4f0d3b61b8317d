"""Boards and solutions, and how they show themselves."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from . import _native, _values
from ._values import Square, Squares

Diagonal = tuple[str, int]
BoardData = tuple[int, Sequence[Square], Sequence[Square], Sequence[Diagonal]]

# Beyond this, a queen would be a speck, and a notebook shows the text instead.
LARGEST_DRAWN = 200


@dataclass(frozen=True, init=False, repr=False)
class Board:
    """A position to check, or a problem to complete. It cannot be changed, and draws itself in a notebook.

    Squares are (row, column) or chess names. No queen may be added on a `blocked` square, or on an `excluded`
    diagonal: ("rising", row + column) or ("falling", row - column + size - 1).

    >>> Board(4, queens=["b4"], blocked=[(2, 2)])
    Board(4, queens=[(0, 1)], blocked=[(2, 2)])
    """

    size: int
    queens: tuple[Square, ...]
    blocked: tuple[Square, ...]
    excluded: tuple[Diagonal, ...]

    def __init__(self, size: int, queens: Squares = (), blocked: Squares = (),
                 excluded: Iterable[Diagonal] = ()) -> None:
        size = _values.board_size(size)
        vars(self).update(size=size, queens=_values.squares(queens, size),
                          blocked=_values.squares(blocked, size),
                          excluded=tuple(sorted({_diagonal(each, size) for each in excluded})))

    @property
    def columns(self) -> tuple[int | None, ...]:
        """The column of each row's queen, or None. Raises ValueError if a row has several."""
        columns: list[int | None] = [None] * self.size
        for row, column in self.queens:
            if columns[row] is not None:
                raise ValueError(f"row {row} has more than one queen")
            columns[row] = column
        return tuple(columns)

    def to_text(self, format: str = "grid") -> str:
        """The board as list, grid, dots, chess, fen, json, svg or dimacs, which `read` reads back."""
        return _native.write(data_of(self), _values.choice("format", format, _native.Format.__members__))

    def __str__(self) -> str:
        is_plain = self.size <= LARGEST_DRAWN and not self.excluded and not {*self.queens} & {*self.blocked}
        return self.to_text("dots").rstrip("\n") if is_plain else repr(self)

    def __repr__(self) -> str:
        lists = [f", {name}={list(items)}" for name, items in vars(self).items() if name != "size" and items]
        return f"Board({self.size}{''.join(lists)})"

    def _repr_svg_(self) -> str | None:
        return picture(self)


class Solution(tuple[int, ...]):
    """A tuple of the column of each row's queen, which draws itself in a notebook."""

    __slots__ = ()

    @property
    def board(self) -> Board:
        """The board that has these queens and nothing else."""
        return Board(len(self), enumerate(self))

    def to_text(self, format: str = "grid") -> str:
        """As `Board.to_text`."""
        return self.board.to_text(format)

    def _repr_svg_(self) -> str | None:
        return picture(self.board) if len(self) <= LARGEST_DRAWN else None


def _diagonal(value: object, size: int) -> Diagonal:
    if isinstance(value, (tuple, list)) and len(value) == 2 and value[0] in ("rising", "falling"):
        return value[0], _values.whole("a diagonal", value[1], 0, 2 * size - 2)
    raise ValueError(f"{_values.shown(value)} is not a diagonal, such as ('rising', 3) or ('falling', 0)")


def data_of(board: Board) -> BoardData:
    return board.size, board.queens, board.blocked, board.excluded


def picture(board: Board, lost_pins: Sequence[Square] = ()) -> str | None:
    return _native.picture(data_of(board), lost_pins) if board.size <= LARGEST_DRAWN else None
