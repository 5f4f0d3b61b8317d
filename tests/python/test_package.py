"""What the functions answer, against plain Python and the command line."""

import itertools
import os
import pickle
import random
import subprocess
import tempfile
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
import queens_workbench as qw

FOUR = qw.Board(4, [(0, 1), (1, 3), (2, 0), (3, 2)])


def is_right(columns: tuple[int, ...], pins: list[qw.Square], blocked: list[qw.Square]) -> bool:
    queens = set(enumerate(columns))
    lines = [{column + slope * row for row, column in queens} for slope in (-1, 0, 1)]
    return all(len(line) == len(columns) for line in lines) and queens >= {*pins} and not queens & {*blocked}


def command_line(*words: str) -> str:
    return subprocess.run([os.environ["QUEENS_PROGRAM"], *words], capture_output=True, text=True).stdout


class Answers(unittest.TestCase):
    def test_against_every_permutation(self) -> None:
        chance = random.Random(1)
        for _ in range(150):
            size = chance.randint(1, 7)
            squares = [(chance.randrange(size), chance.randrange(size)) for _ in range(4)]
            pins, blocked = squares[:chance.randint(0, 2)], squares[chance.randint(2, 4):]
            expected = [each for each in itertools.permutations(range(size)) if is_right(each, pins, blocked)]
            with self.subTest(size=size, pins=pins, blocked=blocked):
                self.assertEqual(list(qw.solutions(size, queens=pins, blocked=blocked)), expected)
                self.assertEqual(qw.count(size, queens=pins, blocked=blocked), len(expected))
                found = qw.solve(size, queens=pins, blocked=blocked)
                self.assertTrue(found in expected if expected else found is None)
                guess = tuple(chance.choices(range(size), k=size))
                for answer in [guess, *qw.solutions(size)]:
                    result = qw.check(answer, qw.Board(size, pins, blocked))
                    self.assertIs(bool(result), is_right(answer, pins, blocked))
                    self.assertIs(str(result).startswith("a solution"), bool(result))

    def test_are_those_of_the_command_line(self) -> None:
        pairs = [(qw.solve(20), "solve 20"), (qw.solve(40), "solve 40"),
                 (qw.solve(30, seed=3), "solve 30 --seed 3"),
                 (qw.solve(20, queens=["b4"]), "solve 20 --queen b4"),
                 (qw.puzzle(10, seed=2**64 - 1), f"puzzle 10 --seed {2**64 - 1}")]
        for answer, command in pairs:
            assert answer is not None
            self.assertEqual(answer.to_text("json"), command_line(*command.split(), "--format", "json"))
        self.assertEqual(f"{qw.check([0, 1, 2, 3, 4])}\n", command_line("check", "0 1 2 3 4"))

    def test_many_solutions_come_whole_and_in_order(self) -> None:
        found = list(qw.solutions(11))
        self.assertEqual(found, sorted(set(found)))
        self.assertEqual(len(found), 2680)
        self.assertEqual((len(list(qw.solutions(8, unique=True))), qw.count(8, unique=True)), (12, 12))

    def test_solutions_are_lazy(self) -> None:
        self.assertTrue(qw.check(next(qw.solutions(28))))

    def test_a_check_wants_the_size_of_its_problem(self) -> None:
        result = qw.check(FOUR, 8)
        self.assertFalse(result)
        self.assertEqual(str(result), "not a solution: it has size 4, and the problem 8")

    def test_a_check_lists_its_faults(self) -> None:
        result = qw.check([0, 1, None, None], queens=[(3, 2)], blocked=[(1, 1)])
        self.assertEqual(result.attacks, (qw.Attack((0, 0), (1, 1), "falling diagonal"),))
        self.assertEqual((result.forbidden, result.empty_rows), (((1, 1),), (2, 3)))
        self.assertEqual(result.lost_pins, ((3, 2),))
        self.assertEqual(result, False)
        self.assertTrue(qw.check(4, queens=FOUR.queens))

    def test_excluded_diagonals_are_kept(self) -> None:
        self.assertEqual(list(qw.solutions(qw.Board(4, excluded=[("rising", 3)]))), list(qw.solutions(4)))
        self.assertEqual(qw.count(qw.Board(4, excluded=[("rising", 1)])), 0)
        problem = qw.Board(5, excluded=[("falling", 4)])
        self.assertEqual(qw.read(problem.to_text("json")), problem)
        for solution in qw.solutions(5):
            self.assertEqual(qw.check(solution, problem), all(row != solution[row] for row in range(5)))

    def test_results_travel_between_processes(self) -> None:
        for value in [FOUR, qw.solve(4), qw.check([0, 0])]:
            copy = pickle.loads(pickle.dumps(value))
            self.assertEqual((type(copy), copy, hash(copy)), (type(value), value, hash(value)))


class Input(unittest.TestCase):
    def test_every_form_of_a_board(self) -> None:
        columns = [1, 3, 0, 2]
        grid = np.eye(4)[columns]
        lines = [".Q..", "...Q", "Q...", "..Q."]
        forms: list[Any] = [
            columns, tuple(columns), iter(columns), np.array(columns), np.array(columns, np.uint8),
            np.array(columns, float), list(np.array(columns)), grid, grid.astype(bool), list(grid),
            grid.astype(int).tolist(), lines, np.array(lines), [list(line) for line in lines],
            list(enumerate(columns)), set(enumerate(columns)), np.argwhere(grid),
            dict(reversed(list(enumerate(columns)))), "1 3 0 2", "1 3 0 2".encode("utf-16"), "\n".join(lines)]
        for form in forms:
            self.assertEqual(qw.read(form), FOUR, form)
        self.assertEqual(qw.read(np.int64(5), blocked=np.array([[0, 1]])), qw.Board(5, blocked=[(0, 1)]))
        self.assertEqual(qw.read([-1, 0, None]).columns, (None, 0, None))
        self.assertEqual(qw.read(8, queens="b4, d5").queens, ((3, 3), (4, 1)))
        self.assertEqual(qw.check([(0, 1), (1, 3)], 4).empty_rows, (2, 3))

    def test_columns_from_1_are_taken_with_a_warning(self) -> None:
        with self.assertWarnsRegex(UserWarning, "count from 1") as caught:
            self.assertEqual(qw.check([2, 4, 1, 3]).board, FOUR)
        self.assertEqual(caught.filename, __file__)

    def test_files_and_options(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "all.txt")
            file.write_text("1 3 0 2\n2 0 3 1\n")
            self.assertEqual([board.columns for board in qw.read_all(file)], list(qw.solutions(4)))
            self.assertRaisesRegex(ValueError, "pathlib.Path", qw.read, str(file))
        self.assertEqual(qw.count("8\n"), 92)
        self.assertEqual(qw.read("2 0 3 1", transpose=True, notation="list", base=0), FOUR)
        self.assertEqual(qw.read("b4", size=4).queens, ((0, 1),))

    def test_bad_input_is_a_value_error_on_one_line(self) -> None:
        loose: Any = qw  # The calls are wrong on purpose.
        cases: list[tuple[Callable[[], object], str]] = [
            (lambda: qw.solve(0), "the size must be"), (lambda: qw.solve(10**30), "the size must be"),
            (lambda: loose.solve(8.5), "not 8.5"), (lambda: qw.solve(True), "not True"),
            (lambda: qw.solve([]), "the size must be"), (lambda: qw.solutions(-1), "not -1"),
            (lambda: qw.count(33), "32"), (lambda: qw.puzzle(33), "32"),
            (lambda: loose.check(None), "is None"), (lambda: qw.check([0, 9, 1]), "not 9"),
            (lambda: qw.check([0, -2, 1]), "not -2"), (lambda: qw.check([0, 1.5]), "not 1.5"),
            (lambda: qw.check([[0, 1, 0], [1, 0, 0]]), "a grid needs"),
            (lambda: qw.check(np.full((3, 3), 7)), "the grid has 7 at 0,0"),
            (lambda: qw.check(np.zeros((3, 3, 3))), "the grid has"),
            (lambda: qw.check({0, 1}), "not a square"),
            (lambda: qw.solve(8, queens=(0, 1)), "not a square"), (lambda: qw.solve(4, queens=["h8"]), "off"),
            (lambda: qw.solve(8, queens=["a\nb"]), "not a square"),
            (lambda: qw.solve(8, seed=-1), "seed must be"), (lambda: loose.solve(method="best"), "one of"),
            (lambda: qw.solve(8, seed=1, method="first"), "seed only"),
            (lambda: qw.solve(8, time_limit=float("nan")), "time_limit"),
            (lambda: qw.count(8, threads=0), "threads"), (lambda: loose.count(progress=True), "a function"),
            (lambda: qw.solutions(8, queens=["b4"], unique=True), "empty board"),
            (lambda: loose.puzzle(difficulty="fiendish"), "easy, medium, hard"),
            (lambda: qw.read(". . 1 ."), "base=0 or base=1"), (lambda: qw.count(10**8), "larger than 32"),
            (lambda: qw.read("hello"), "board"), (lambda: qw.read(b"1 \xff\xfe 2\x00"), ""),
            (lambda: qw.read("1 3 0 2\n2 0 3 1"), "read_all"), (lambda: qw.read([0], base=1), "a text"),
            (lambda: qw.Board(2, [(0, 0), (0, 1)]).columns, "more than one"),
            (lambda: qw.Board(4, excluded=[("up", 1)]), "not a diagonal")]
        for number, (call, cause) in enumerate(cases):
            with self.subTest(number=number):
                self.assertRaisesRegex(ValueError, rf"\A.*{cause}.*\Z", call)


class Pictures(unittest.TestCase):
    def marks(self, svg: str | None, shape: str) -> list[dict[str, str]]:
        assert svg is not None
        return [mark.attrib for mark in ElementTree.fromstring(svg).findall(f"*[@opacity]/{{*}}{shape}")]

    def test_attacks_and_lost_pins_are_drawn(self) -> None:
        result = qw.check([0, 2, 3, 1], queens=[(3, 0)])
        self.assertEqual(self.marks(result._repr_svg_(), "path"), [{"d": "M2 1L3 2"}])
        rings = [(ring["cy"], ring["cx"]) for ring in self.marks(result._repr_svg_(), "circle")]
        self.assertEqual(rings, [("1", "2"), ("2", "3"), ("3", "0")])
        self.assertEqual(self.marks(result.board._repr_svg_(), "path"), [{"d": "M2 1L3 2"}])
        self.assertRegex(result._repr_html_(), r"(?s)share a falling diagonal.*<svg")

    def test_a_solution_is_drawn_unmarked(self) -> None:
        svg = qw.Solution([1, 3, 0, 2])._repr_svg_()
        self.assertEqual(self.marks(svg, "*"), [])
        self.assertEqual(qw.read(svg or ""), FOUR)

    def test_a_large_board_falls_back_to_words(self) -> None:
        solution = qw.solve(5000)
        assert solution is not None
        self.assertIsNone(solution._repr_svg_())
        self.assertEqual(qw.check(solution)._repr_html_(), "<div><pre>a solution for 5000 queens</pre></div>")
