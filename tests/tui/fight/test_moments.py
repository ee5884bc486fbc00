"""Each moment has its layout: the largest pane is the one that the moment is about."""

from textual.geometry import Size

from sftui.rules.rulings import overruling
from tests.tui.conftest import REAL_DICE, entrant

SIZES = [(80, 24), (120, 36), (200, 50)]


def plan(keys, size):
    return keys.app.screen.plan(Size(size[0], size[1] - 3), "")


def largest(keys):
    """At each size."""
    plans = [plan(keys, size) for size in SIZES]
    return {max(each, key=lambda name: each[name].area) for each in plans}


def test_a_duel_from_the_card_to_the_end(table):
    keys = table(entrant("marisol", party=True, seat=REAL_DICE), "bogdan", arena="Ring")
    assert largest(keys) == {"hand"}
    keys.burst("d1")
    assert keys.prompt.startswith("MOVE") and largest(keys) == {"arena"}
    assert all({"ladder", "hand"} <= plan(keys, size).keys() for size in SIZES)
    keys.burst("⏎")
    while not keys.prompt.startswith("DICE"):
        keys.burst("⏎")
    assert largest(keys) == {"spotlight"}
    assert "attacks →" in keys.screen and "Speed 3" in keys.screen
    keys.burst(">")
    assert largest(keys) == {"spotlight"}
    assert "Dealt  Taken  Best" in keys.screen
    assert "For the sheets" in keys.screen and "Marisol  a " in keys.screen


def test_with_a_crowd_a_card_is_chosen_by_the_ladder(brawl):
    keys = brawl()
    assert largest(keys) == {"ladder"}


def test_tab_at_move_shows_the_sheet_and_then_the_log(table):
    keys = table("marisol", "bogdan", arena="Ring", size=(80, 24)).burst("ds")
    assert keys.prompt.startswith("MOVE")
    screens = [keys.screen, *(keys.burst("⇥").screen for _ in range(3))]

    assert ["Techniques" in screen for screen in screens] == [False, True, False, False]
    assert ["Bogdan enters" in screen for screen in screens] == [False, False, True, False]
    assert all("Ring" in screen for screen in screens)


def test_a_replay_of_a_brawl_on_a_small_screen_has_the_map_and_everyone(brawl):
    keys = brawl(arena="Dockside bar", size=(80, 24)).burst("L")

    assert all(f"Thug {n}" in keys.screen for n in range(1, 7))
    assert "off screen" not in keys.screen and plan(keys, (80, 24))["arena"].height >= 7 + 2
    assert all("hand" not in plan(keys, size) for size in SIZES)
    assert "Spd" in keys.burst("⇥").screen


def test_the_banner_has_whole_names_and_drops_those_who_have_fled(table):
    keys = table(
        entrant("marisol", name="Cassandra Okafor-Reyes"),
        entrant("bogdan", side="Them"),
        entrant("kestrel", side="Them"),
    )
    assert "CASSANDRA OKAFOR-REYES" in keys.lines[0] and "21/21" in keys.lines[0]

    keys.controller.override(overruling.set_status(keys.session.fight, "Kestrel", "fled"))

    assert "11/11" in keys.burst("⇥").lines[0]
