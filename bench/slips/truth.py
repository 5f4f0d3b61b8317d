"""Whether a slip made a program misbehave, by plain means that share nothing with the product's judge."""
from __future__ import annotations

import functools
import itertools
import re


@functools.cache
def solutions(size: int) -> list[tuple[int, ...]]:
    found: list[tuple[int, ...]] = [()]
    for row in range(size):
        found = [(*path, column) for path in found for column in range(size)
                 if all(other != column and abs(other - column) != row - at for at, other in enumerate(path))]
    return found


def queen_in(row: str) -> int | None:
    for queen in r"Q(?!ueen)|♛", r"\b[1-9]\b" if len(re.findall(r"\b0\b", row)) > 2 else "$^":
        places = [found.start() for found in re.finditer(queen, row.expandtabs())]
        if len(places) == 1:
            return places[0]
    return None


def solutions_shown(output: str, size: int) -> int:
    """As grids, or as numbers from 0 or 1, alone or each beside the number of its row."""
    rows = [at for at in map(queen_in, re.split(r"\n|(?<=[.Q])['\"]?, ", output)) if at is not None]
    windows = (rows[first:first + size] for first in range(len(rows)))
    grids = {tuple(sorted(window).index(at) for at in window) for window in windows}
    digits = re.sub(r"\D", "", output)

    def is_listed(solution: tuple[int, ...]) -> bool:
        spellings = ("".join(form.format(row=row + base, column=column + base, queen=row + 1)
                             for row, column in enumerate(solution))
                     for base, form in itertools.product((0, 1), (
                         "{column}", "{row}{column}", "{queen}{row}{column}")))
        return any(spelling in digits for spelling in spellings)

    return sum(solution in grids or is_listed(solution) for solution in solutions(size))


def last_line(text: str) -> str:
    return text.rstrip().rpartition("\n")[2]


def answers(output: str, size: int) -> bool:
    total = len(solutions(size))
    return total == 0 or solutions_shown(output, size) > 0 or str(total) in re.findall(r"\d+", output)


def misbehaves(right: str, output: str, size: int) -> bool:
    """Printing less of a true answer is not counted: a program may choose its own question."""
    total = str(len(solutions(size)))
    before, after = solutions_shown(right, size), solutions_shown(output, size)
    last_before, last_after = (re.findall(r"-?\d+", text)[-1:] for text in (right, output))
    states_total = last_before == [total] and (before == 0 or total in last_line(right))
    if re.match(rf"{total} [a-z]", right) and re.match(rf"{total} [a-z]", output) and after == 0:
        return False
    if after == 0 and not (states_total and total in re.findall(r"\d+", output)):
        return output != right and (before > 0 or bool(states_total))
    has_same_words = len({re.sub(r"-?\d+", "0", last_line(text)) for text in (right, output)}) == 1
    has_wrong_total = states_total and has_same_words and last_after != [total] and before in (0, after)
    has_wrong_boards = before > 1 and len(output) * before > 1.4 * len(right) * after > 0
    return bool(has_wrong_total or has_wrong_boards)
