"""Moving on the map. The ring starts Marisol at [-2, 0] and Bogdan at [1, 0]."""

from sftui.rules.model import events as ev
from sftui.rules.model.arena import Arena
from tests.tui.conftest import REAL_DICE, entrant


def at(keys, name):
    return keys.state.fighters[name].at


def test_enter_closes_in_and_attacks(table):
    keys = table("marisol", "bogdan", arena="Ring").type("an")
    assert "⏎ close in and attack Bogdan" in keys.prompt
    keys.type("⏎")
    assert at(keys, "Marisol") == (0, 0)
    assert keys.events(ev.TargetNamed) == [ev.TargetNamed("Marisol", "Bogdan", "Jab")]


def test_reachable_hexes_are_marked_and_arrows_pick_one(table):
    keys = table("marisol", "bogdan", arena="Ring").type("dn")
    # Fierce has Move 1: six hexes round her, of which the cursor is on one. The legend has two.
    assert keys.screen.count("∘") + keys.screen.count("+") - keys.screen.count("+ add") == 5 + 2
    assert at(keys.type("←←⏎"), "Marisol") == (-3, 0)


def test_too_long_a_move_is_warned_of_and_made_as_a_ruling(table):
    keys = table("marisol", "bogdan", arena="Ring").type("dn→")
    assert "as a ruling: the move costs 2 hexes, and Marisol has 1 left" in keys.screen
    assert at(keys.type("⏎"), "Marisol") == (0, 0)
    assert keys.events(ev.Ruled)


def test_a_move_can_be_interrupted_part_way(table):
    keys = table("marisol", "bogdan", arena="Ring").type("ma⏎I←⏎")
    assert at(keys, "Bogdan") == (0, 0)
    assert keys.prompt.startswith("MOVE  Marisol")


def test_a_thrown_fighter_lands_where_the_cursor_is(table):
    fighters = entrant("bogdan", at=(0, 0), seat=REAL_DICE), entrant("marisol", at=(1, 0))
    keys = table(*fighters, arena="Ring").type("3n⏎")
    assert keys.prompt.startswith("HEX  Bogdan: Where does Marisol land?")
    assert at(keys.type("←⏎1"), "Marisol") == (3, 0)


def test_a_big_map_scrolls_to_follow_the_cursor(table):
    fighters = entrant("marisol", at=(-20, 0)), entrant("bogdan", at=(10, 0))
    keys = table(*fighters, arena=Arena("Field", 61, 31), size=(80, 24)).type("mn")
    assert "off screen: 2" in keys.screen
    assert "off screen: 1" in keys.burst("→" * 24).screen


def test_enter_says_so_before_it_ends_in_a_friends_hex(table):
    marisol, pal = (
        entrant(name, side="Us", at=(q, 0)) for name, q in (("marisol", -1), ("odile", 0))
    )
    keys = table(marisol, pal, entrant("bogdan", at=(1, 0)), arena=Arena("Corridor", 7, 1))
    assert "⏎ close in and attack Bogdan, sharing a hex with Odile" in keys.burst("ann").screen
