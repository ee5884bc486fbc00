"""Only `rules/rulesets` knows which game is in play."""

import ast
from pathlib import Path

import pytest

import sftui
from sftui.rules.rulesets import RULESETS

PACKAGE = Path(sftui.__file__).parent
SEAM = "sftui.rules.rulesets"
SHARED = {SEAM}
EXPORTS = {"DEFAULT", "RULESETS", "dice_named", "ruleset_named"}


def questions(source):
    """The lines that import one game's own module, or compare anything with a game's name."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.ImportFrom(module=str(module), names=names) if module.startswith(SEAM):
                asks = module not in SHARED or (
                    module == SEAM and {n.name for n in names} - EXPORTS
                )
            case ast.Import(names=names):
                asks = any(n.name.startswith(SEAM) and n.name not in SHARED for n in names)
            case ast.Compare() | ast.MatchValue():
                asks = any(map(_is_a_game, ast.walk(node)))
            case ast.Dict(keys=keys):
                asks = any(map(_is_a_game, keys))
            case _:
                asks = False
        if asks:
            yield node.lineno


def _is_a_game(node):
    is_named = isinstance(node, ast.Constant) and node.value in list(RULESETS)
    return is_named or (isinstance(node, ast.Name) and node.id == "DEFAULT")


def test_nothing_outside_the_rulesets_asks_which_one_is_in_play():
    outside = (p for p in PACKAGE.rglob("*.py") if PACKAGE / "rules/rulesets" not in p.parents)
    sources = {path: path.read_text(encoding="utf-8") for path in outside}
    words = (SEAM, "DEFAULT", *RULESETS)
    found = [
        f"{path.relative_to(PACKAGE)}:{line}"
        for path, source in sources.items()
        if any(word in source for word in words)
        for line in questions(source)
    ]
    assert found == []


@pytest.mark.parametrize(
    "source",
    [
        'x = sheet.ruleset == "warrior"',
        'x = name in ("sf20", "rising-forces")',
        "x = ruleset.name != DEFAULT",
        'match name:\n  case "sf20": pass',
        'x = {"warrior": 1}[name]',
        "from sftui.rules.rulesets.sf20 import Sf20",
        "from sftui.rules.rulesets import warrior",
    ],
)
def test_each_way_of_asking_is_noticed(source):
    assert list(questions(source))
