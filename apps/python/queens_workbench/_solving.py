"""The calls that search. Each may take long, so each takes a `progress` callback."""

import random
from collections.abc import Iterator
from typing import Literal

from . import _native, _values
from ._board import Board, Solution, data_of
from ._progress import OnProgress, Reporter
from ._reading import BoardLike, to_board
from ._values import Squares

LARGEST_DEFAULT_FIRST = 32
MOST_THREADS = 4096


def solve(board: BoardLike = 8, *, queens: Squares = (), blocked: Squares = (),
          method: Literal["any", "first", "construct", "random"] | None = None, seed: int | None = None,
          time_limit: float | None = None, progress: OnProgress = None) -> Solution | None:
    """One solution that keeps the board's queens, or None if it is proved that there is none.

    By default it is the first in order for an empty board of up to 32, and otherwise whichever is found
    fastest. A `seed` gives a random one, the same on every machine. After `time_limit` seconds, it raises
    TimeoutError.

    >>> solve(8, queens=["b4", "d5"], method="first")
    (4, 0, 7, 3, 1, 6, 2, 5)
    """
    problem = to_board(board, queens, blocked)
    if method is None:
        is_classic = problem.size <= LARGEST_DEFAULT_FIRST and problem == Board(problem.size)
        method = "random" if seed is not None else "first" if is_classic else "any"
    chosen = _values.choice("method", method, _native.Method.__members__)
    if seed is not None and method != "random":
        raise ValueError("seed only affects the method 'random'; leave one of them out")
    columns = _native.solve(data_of(problem), chosen, _seed(seed) if method == "random" else 0,
                            _values.seconds(time_limit), Reporter(progress).tick)
    return None if columns is None else Solution(columns)


def solutions(board: BoardLike = 8, *, queens: Squares = (), blocked: Squares = (), unique: bool = False,
              progress: OnProgress = None) -> Iterator[Solution]:
    """Every solution in lexicographic order, found as they are asked for.

    `unique` keeps only the first of each solution's rotations and reflections, and needs an empty board.

    >>> list(solutions(4))
    [(1, 3, 0, 2), (2, 0, 3, 1)]
    """
    problem = to_board(board, queens, blocked)
    return _native.Solutions(data_of(problem), bool(unique), Solution, Reporter(progress).tick)


def count(board: BoardLike = 8, *, queens: Squares = (), blocked: Squares = (), unique: bool = False,
          threads: int | None = None, time_limit: float | None = None, progress: OnProgress = None) -> int:
    """The number of solutions, for sizes up to 32. Far faster than listing them.

    `unique` counts rotations and reflections as one, and needs an empty board. It uses every core unless
    `threads` is given. After `time_limit` seconds, it raises TimeoutError.

    >>> count(12)
    14200
    """
    problem = to_board(board, queens, blocked)
    threads = 0 if threads is None else _values.whole("threads", threads, 1, MOST_THREADS)
    seconds, reporter = _values.seconds(time_limit), Reporter(progress)
    digits = _native.count(data_of(problem), bool(unique), threads, seconds, reporter.tick)
    reporter.report(1.0, 0.0)
    return int(digits)


def puzzle(board: BoardLike = 8, *, queens: Squares = (), blocked: Squares = (),
           difficulty: Literal["easy", "medium", "hard"] | None = None, seed: int | None = None,
           progress: OnProgress = None) -> Board | None:
    """A few pinned queens with exactly one completion, for sizes up to 32. None if no puzzle was found.

    The board's own queens and blocks stay. It is of medium `difficulty` by default, if the board has such a
    puzzle. The same `seed` gives the same puzzle on every machine.

    >>> puzzle(8, difficulty="hard", seed=7)
    Board(8, queens=[(3, 7), (7, 0)])
    """
    frame = to_board(board, queens, blocked)
    grades = _native.Difficulty.__members__
    grade = None if difficulty is None else _values.choice("difficulty", difficulty, grades)
    found = _native.puzzle(data_of(frame), grade, _seed(seed), Reporter(progress).tick)
    return None if found is None else Board(*found)


def _seed(seed: int | None) -> int:
    return random.getrandbits(64) if seed is None else _values.whole("seed", seed, 0, 2**64 - 1)
