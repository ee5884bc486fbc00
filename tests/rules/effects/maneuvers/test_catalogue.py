"""What holds of the bundled maneuvers as a whole."""

import ast
import re
from pathlib import Path

import pytest

import sftui.rules
from sftui.store.packs import Packs

LIBRARY = Packs().library()
SPECIALS = LIBRARY.search()

GENERAL_WORDS = {"Blind", "Heal", "Jump", "Pit", "Pool", "Push", "Throw", "Wall"}
"""These names are also plain words of the game, as in a pool of dice or an effect that pushes.
The engine may use the word, but not the name as a string."""
NATURAL_ABILITIES = {"Flight", "Regeneration"}
"""A hybrid's abilities, which are no maneuvers, go by the same names."""
NO_LOGIC = {
    "game.py": {"Flying Tackle", "Heart Punch"},  # in the help of a house rule
    "creation.py": {"Throw"},  # one of four kinds of favourite attack
    "merits.py": {"Balance", "Blind"},  # the merit Perfect Balance, and a flaw
    "sf20_terms.py": {"Speed of the Mongoose"},  # a name whose Speed is not reworded
}


def words(text):
    """The same for DragonPunch, dragon_punch and dragon-punch."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower()
    return f" {' '.join(re.findall('[a-z0-9]+', spaced))} "


def maneuvers_named_in(source):
    """In its identifiers and strings. Comments and docstrings are no logic."""
    nodes = list(ast.walk(ast.parse(source)))
    prose = {node.value for node in nodes if isinstance(node, ast.Expr)}
    strings = {n.value for n in nodes if isinstance(n, ast.Constant) and n not in prose}
    identifiers = {getattr(n, key, None) for n in nodes for key in ("id", "name", "attr", "arg")}
    text = "|".join(words(each) for each in strings | identifiers if isinstance(each, str))
    return {
        name
        for name, spelt in SPELLINGS.items()
        if (name in strings if name in GENERAL_WORDS else spelt in text)
    }


SPELLINGS = {m.name: words(m.name) for m in SPECIALS if m.name not in NATURAL_ABILITIES}


def test_the_book_has_190_special_maneuvers():
    assert len(SPECIALS) == 190


def test_every_maneuver_has_a_line_of_help():
    maneuvers = [record for record in LIBRARY.maneuvers if not record.weapon]

    assert [m.name for m in maneuvers if not 0 < len(m.help) <= 75] == []


def test_no_maneuver_is_named_in_the_engine():
    engine = Path(sftui.rules.__file__).parent
    found = {path: maneuvers_named_in(path.read_text("utf-8")) for path in engine.rglob("*.py")}

    assert len(found) > 50
    assert {path.name: names for path, names in found.items() if names} == NO_LOGIC


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("class DragonPunch: ...", {"Dragon Punch"}),
        ("def is_bear_hug(): ...", {"Bear Hug"}),
        ("card.name == 'Throw'", {"Throw"}),
        ("use = 'throw'", set()),
        ("'''As in a Fireball.'''", set()),
    ],
)
def test_the_search_for_names_finds_them(source, found):
    assert maneuvers_named_in(source) == found
