"""Runs the examples in docs/python.md and in the docstrings. It needs only the package."""

import ast
import doctest
import sys
import unittest
from pathlib import Path

import queens_workbench as qw
from queens_workbench import _native

DOCS = Path(__file__).resolve().parents[2] / "docs"


class Docs(unittest.TestCase):
    def test_the_page(self) -> None:
        text = (DOCS / "python.md").read_text(encoding="utf-8").replace("```", "")
        failed, tried = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "", "", 0))
        self.assertEqual((failed, tried), (0, text.count("\n>>> ")))

    def test_the_page_shows_what_is_drawn(self) -> None:
        drawn = qw.check([1, 3, 5, 2, 0, 4], queens=[(3, 0)], blocked=[(0, 4)])._repr_svg_()
        self.assertEqual((DOCS / "images/python-check.svg").read_text(encoding="utf-8"), drawn)

    def test_the_docstrings(self) -> None:
        modules = [module for name, module in sys.modules.items() if name.startswith("queens_workbench")]
        results = [doctest.testmod(module, extraglobs=vars(qw)) for module in modules]
        self.assertEqual(sum(result.failed for result in results), 0)
        self.assertGreater(sum(result.attempted for result in results), 8)

    def test_the_stubs_name_all_that_is_compiled(self) -> None:
        folder = Path(qw.__file__).parent
        self.assertTrue((folder / "py.typed").exists())
        stubs = ast.parse((folder / "_native.pyi").read_text()).body
        names = {node.name for node in stubs if isinstance(node, (ast.ClassDef, ast.FunctionDef))}
        names |= {ast.unparse(node.target) for node in stubs if isinstance(node, ast.AnnAssign)}
        self.assertEqual(names, {name for name in dir(_native) if not name.startswith("_")})
