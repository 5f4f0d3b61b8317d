"""Makes slips in a program by rule. Each changes one line, and lines keep their numbers."""
from __future__ import annotations

import ast
import re
from typing import Iterator, NamedTuple


class Slip(NamedTuple):
    kind: str
    line: int  # From 1.
    text: str


BOUNDS = [(r"(?<![<\-])<(?![<=]|[\w:]+(?:<|>|, ?\w+>))", "<="), (r"(?<!<)<=", "<"), (r" >= ", " > "),
          (r" > ", " >= "), (r"range\((\w+)\)", r"range(\1 - 1)"), (r"range\((\w+)\)", r"range(\1 + 1)"),
          (r"range\((\w+)\)", r"range(1, \1)"), (r"(range\([^(),]+, ?[^(),]+)\)", r"\1 - 1)"),
          (r"(for ?\((?:\w+ )?\w+ ?= ?)0", r"\g<1>1"), (r"(for ?\((?:\w+ )?\w+ ?= ?)1\b", r"\g<1>0"),
          (r"(== ?(?:n|N)\b)", r"\1 - 1")]
OPERATORS = [(r"(?<=[\w\])])( ?)\+(?= ?[\w(])", r"\1-"), (r"(?<=[\w\])])( ?)-(?= ?[\w(])", r"\1+"),
             (r"==", "!="), (r"!=", "=="), (r"\band\b", "or"), (r"\bor\b", "and"), (r"&&(?= )", "||"),
             (r"\|\|", "&&"), (r"\+=", "=")]
NOT_CODE = r"\"(?:\\.|[^\"\\])*\"|'(?:\\.|[^'\\])*'|#.*|^\s*(?:import|from|package|using)\b.*"
OPENS_FUNCTION = r"\s*(?=\w)(?!(?:if|for|while|switch|else|do|return)\b)[\w<>\[\]:*&, ]*?\b\w+ *(?:\(|= \[)"


def functions_of(source: str, is_python: bool) -> list[int]:
    """For each line, from 1, the first line of the innermost function around it, or 0."""
    lines = source.splitlines()
    owner = [0] * (len(lines) + 2)
    spans: list[tuple[int, int]] = []
    if is_python:
        spans = [(node.lineno, node.end_lineno or node.lineno) for node in ast.walk(ast.parse(source))
                 if isinstance(node, ast.FunctionDef)]
    for first, line in enumerate([] if is_python else lines):
        opens = "{" in line or lines[first + 1:first + 2] == ["{"]
        if opens and re.match(OPENS_FUNCTION, line) and ";" not in line.split("{")[0]:
            depths = (sum(text.count("{") - text.count("}") for text in lines[first:last + 1])
                      for last in range(first + ("{" not in line), len(lines)))
            length = next(index for index, depth in enumerate(depths) if depth == 0) + ("{" not in line)
            spans.append((first + 1, first + 1 + length))
    for first, last in sorted(spans):
        owner[first:last + 1] = [first] * (last + 1 - first)
    return owner


def slips_in(source: str, is_python: bool) -> Iterator[Slip]:
    lines, owner = source.splitlines(), functions_of(source, is_python)
    for number, line in enumerate(lines, 1):
        code = re.sub(NOT_CODE + ("" if is_python else "|//.*"), lambda found: "\0" * len(found[0]), line)
        for kind, rules in ("bound", BOUNDS), ("operator", OPERATORS):
            for pattern, replacement in rules:
                for found in re.finditer(pattern, code):
                    changed = line[:found.start()] + found.expand(replacement) + line[found.end():]
                    yield Slip(kind, number, changed)
        statement = code.strip("\0 ")
        is_simple = not statement.endswith(":") if is_python else re.fullmatch(r"[^{}]*;", statement)
        if not statement or code.lstrip().startswith("\0") or not is_simple or statement.startswith("for"):
            continue
        indent = line[:len(line) - len(line.lstrip())]
        after = next((text for text in lines[number:] if text.strip()), "")
        is_whole_block = lines[number - 2].rstrip().endswith(":" if is_python else (")", "else"))
        if not is_whole_block or (is_python and after.startswith(indent)):
            yield Slip("dropped", number, "")
        else:
            yield Slip("dropped", number, indent + ("pass" if is_python else ";"))
        if owner[number] and "return" not in statement and not statement.startswith(("if", "else")):
            # It returns what the function's last line does, as when that line slips into a loop.
            own = [text.strip() for text, first in zip(lines, owner[1:]) if first == owner[number]]
            last = [text for text in own if text.strip(" }")][-1]
            ending = last if last.split()[0] == "return" else "return" if is_python else "return;"
            kept = line[:len(code.rstrip("\0 "))]
            yield Slip("return", number, kept + ("; " if is_python else " ") + ending)
