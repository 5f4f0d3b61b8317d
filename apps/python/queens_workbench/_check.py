"""Whether an answer is right, and if not, why."""

import html
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from . import _native
from ._board import Board, data_of, picture
from ._reading import BoardLike, to_board
from ._values import Square, Squares, plain

MOST_FAULTS_LISTED = 1000


class Attack(NamedTuple):
    """Two queens on one `line`: "row", "column", "falling diagonal" or "rising diagonal"."""

    first: Square
    second: Square
    line: str


@dataclass(frozen=True, repr=False)
class Check:
    """True if the answer is a solution. It prints as its explanation, and draws itself in a notebook.

    `board` is the answer, with the squares that the problem closes. `attacks`, `forbidden` (queens on such
    squares) and `empty_rows` hold the first 1000 of each. `lost_pins` are the problem's queens that it lacks.
    """

    is_solution: bool
    explanation: str
    board: Board
    attacks: tuple[Attack, ...] = ()
    forbidden: tuple[Square, ...] = ()
    empty_rows: tuple[int, ...] = ()
    lost_pins: tuple[Square, ...] = ()

    def __bool__(self) -> bool:
        return self.is_solution

    def __eq__(self, other: object) -> bool:
        if isinstance(other, bool):  # Students write `check(board) == True`.
            return self.is_solution == other
        return isinstance(other, Check) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.is_solution)

    def __repr__(self) -> str:
        return self.explanation

    def _repr_svg_(self) -> str | None:
        return picture(self.board, self.lost_pins)

    def _repr_html_(self) -> str:
        return f"<div><pre>{html.escape(self.explanation)}</pre>{self._repr_svg_() or ''}</div>"


def check(answer: BoardLike, problem: BoardLike | None = None, *, queens: Squares = (),
          blocked: Squares = ()) -> Check:
    """Whether the answer is a solution. With a `problem`, it must also have that size, and keep its pins.

    `queens` and `blocked` add to the problem. If the answer is only a size, `queens` are its queens.

    >>> bool(check([1, 3, 0, 2]))
    True
    >>> check([1, 3, 0, 2], queens=[(0, 2)])
    not a solution: 1 pin not kept
      the pinned queen on (0,2) is missing
    """
    if answer is None:
        raise ValueError("the answer is None, not a board")
    if not isinstance(plain(answer), (Board, Iterable)) and not hasattr(answer, "__fspath__"):
        answer, queens = to_board(answer, queens), ()
    if problem is None:
        board = to_board(answer)
        wanted = Board(board.size, queens, blocked)
    else:
        wanted = to_board(problem, queens, blocked)
        board = to_board(answer, size_of_pairs=wanted.size)
    if board.size != wanted.size:
        return Check(False, f"not a solution: it has size {board.size}, and the problem {wanted.size}", board)

    if wanted.blocked or wanted.excluded:
        board = Board(board.size, board.queens, board.blocked + wanted.blocked,
                      board.excluded + wanted.excluded)
    lost_pins = tuple(sorted(set(wanted.queens).difference(board.queens)))
    attacks, forbidden, empty_rows = _native.faults(data_of(board), MOST_FAULTS_LISTED)
    return Check(is_solution=not (attacks or forbidden or empty_rows or lost_pins),
                 explanation=_native.explain(data_of(board), lost_pins), board=board,
                 attacks=tuple(Attack(*attack) for attack in attacks), forbidden=tuple(forbidden),
                 empty_rows=tuple(empty_rows), lost_pins=lost_pins)
