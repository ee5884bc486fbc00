"""Rolling a Trait of the table's own."""

import pytest

from sftui.rules.model import events as ev
from sftui.rules.model.state import Terms
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout, start_fight
from sftui.store.packs import Packs
from sftui.store.roster import Roster
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.routes import open_table
from tests.tui.keyboard import Blind

PACK = """
[[trait]]
name = "Sailing"
section = "abilities"
group = "Skills"

[[trait]]
name = "Oars"
section = "techniques"

[[maneuver]]
name = "Backwater"
technique = "Oars"
damage = "+1"
"""
ANN = """name = "Ann"
maneuvers = ["Backwater"]
attributes = { wits = 3, strength = 2 }
abilities = { sailing = 2, "Culinária" = 1 }
techniques = { oars = 4 }
"""
BO = 'name = "Bo"\nattributes = { wits = 2 }\nabilities = { culinaria = 4 }'


@pytest.fixture
def without_the_pack(write, tmp_path):
    """A session that was begun with a pack, and is opened again with none."""
    roster = Roster(Packs([write("pack.toml", PACK)]))
    sheets = write("ann.toml", ANN), write("bo.toml", BO)
    entrants = tuple(roster.find(str(path)).entrant for path in sheets)
    session = Session.open(tmp_path / "evening.toml")
    start_fight(session, Bout(entrants, None, Terms(), seed=1))
    session.close()
    (tmp_path / "pack.toml").unlink()
    keys = Blind(open_table(Session.open(tmp_path / "evening.toml"), Roster(Packs()), Keymap()))
    yield keys
    keys.controller.close()


def rolled(keys, who, typed):
    last = keys.type(f"r{who}{typed}⏎⏎ ").events(ev.Rolled)[-1]
    return last.fighter, last.pool, last.difficulty


def test_a_skill_is_harder_for_whoever_lacks_it(without_the_pack):
    assert rolled(without_the_pack, 1, "wits sail") == ("Ann", 3 + 2, 6)
    assert rolled(without_the_pack, 2, "wits sail") == ("Bo", 2, 6 + 1)


def test_each_sheet_may_spell_it_in_its_own_way(without_the_pack):
    assert rolled(without_the_pack, 1, "wits culin")[1] == 3 + 1
    assert rolled(without_the_pack, 2, "wits culin")[1] == 2 + 4


def test_the_session_keeps_its_cards(without_the_pack):
    card = without_the_pack.controller.fight.deck("Ann").cards["Backwater"]

    assert [(term.label, term.value) for term in card.damage_terms] == [
        ("Strength", 2),
        ("Oars", 4),
        ("Backwater", 1),
    ]
