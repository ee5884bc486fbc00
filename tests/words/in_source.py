"""Finding prose in the source that no catalogue would hold.

python -m tests.words.in_source PATH...
"""

import ast
import re
import sys
from pathlib import Path

from scripts.catalogues import MAKERS

NOT_PROSE = "# not prose"
"""On the line of something that only looks like it: TOML, CSS, a pattern, or a typed spelling."""
_PROSE = re.compile(r"[A-Za-z]{2}[,.:;]? [A-Za-z(\"\0]|\0[,.:;]? [A-Za-z]{2}|^[A-Z][a-z]+[.:?!]")
_FOR_PROGRAMMERS = {"AssertionError", "TypeError", "RuntimeError", "NotImplementedError"}


def faults_in(source):
    """The line of each, and what is wrong there."""
    lines = source.split("\n")
    for node, fault in _faults(ast.parse(source)):
        if not any(NOT_PROSE in line for line in lines[node.lineno - 1 : node.end_lineno]):
            yield node.lineno, fault


def _faults(node):
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.Expr(ast.Constant()) | ast.Assert():  # a docstring, or a programmer's own note
            return
        case ast.Subscript(ast.Name("Literal")) | ast.Call(ast.Attribute(ast.Name("re"))):
            return
        case ast.Call(ast.Name(name)) if name in _FOR_PROGRAMMERS:
            return
        case ast.AnnAssign() | ast.arg() | ast.FunctionDef():
            annotations = getattr(node, "annotation", None), getattr(node, "returns", None)
            children = [child for child in children if child not in annotations]
        case ast.Call(ast.Name(name), args) if name in MAKERS:
            templates = args[: MAKERS[name]]
            if not all(isinstance(each, ast.Constant) for each in templates):
                yield node, f"the template of {name}() is not a literal"
            children = [child for child in children if child not in templates]
        case ast.JoinedStr(values):
            text = "".join(v.value if isinstance(v, ast.Constant) else "\0" for v in values)
            if _PROSE.search(text):
                yield node, f"prose: {ast.unparse(node)[:60]}"
            children = [v.value for v in values if isinstance(v, ast.FormattedValue)]
        case ast.Constant(str(text)) if _PROSE.search(text):
            yield node, f"prose: {text[:60]!r}"
        case ast.BinOp(left, ast.Mult(), right) if _is_a_test(left) or _is_a_test(right):
            yield node, "multiplying by a truth value: say `if`"
    for child in children:
        yield from _faults(child)


def _is_a_test(node):
    match node:
        case ast.Compare() | ast.UnaryOp(ast.Not()) | ast.BoolOp(ast.And()):
            return True
        case ast.Call(ast.Name(name)):
            return name in ("bool", "any", "all", "isinstance")
        case ast.Name(name) | ast.Attribute(attr=name):
            return name.startswith(("is_", "has_"))
    return False


if __name__ == "__main__":
    for given in map(Path, sys.argv[1:]):
        for path in sorted(given.rglob("*.py")) if given.is_dir() else [given]:
            for line, fault in faults_in(path.read_text("utf-8")):
                print(f"{path}:{line}: {fault}")
