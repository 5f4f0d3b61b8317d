"""Solve, list, count and check N-Queens boards.

>>> solve(4)
(1, 3, 0, 2)
>>> count(8, queens=["b4", "d5"])
2

A board is a size, a `Board`, a column for each row, a grid, (row, column) pairs, or text in any notation.
Rows and columns count from 0, with row 0 at the top. `queens=` pins queens and `blocked=` closes squares.
Bad input raises ValueError. Long calls let other threads run, and Ctrl-C stops them.
"""

from ._board import Board, Solution
from ._check import Attack, Check, check
from ._native import version as __version__
from ._progress import Progress
from ._reading import BoardLike, read, read_all
from ._solving import count, puzzle, solutions, solve
from ._values import Square

__all__ = ["Attack", "Board", "BoardLike", "Check", "Progress", "Solution", "Square", "__version__",
           "check", "count", "puzzle", "read", "read_all", "solutions", "solve"]
