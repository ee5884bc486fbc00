"""How many keys each everyday task takes."""

import pytest

from sftui.rules.model import events as ev
from sftui.store.chronicle import Chronicle
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.home import Home
from tests.tui.conftest import player


def attackers(keys):
    return [roll.fighter for roll in keys.events(ev.Rolled) if roll.purpose == "damage"]


def interrupters(keys):
    return [action.fighter for action in keys.events(ev.ActionBegan) if action.interrupts]


def test_first_launch_to_the_first_hit(keyboard, tmp_path):
    chronicle = Chronicle(tmp_path / "chronicle")
    chronicle.make()
    keys = keyboard(Home(chronicle, chronicle.roster(), Keymap()))
    assert keys.count("⏎aa⏎⏎⏎") <= 6
    assert keys.events(ev.Damaged)


@pytest.mark.parametrize(("arena", "turn"), [(None, "aa⏎"), ("Ring", "aa⏎⏎⏎")])
def test_a_duel_turn_with_the_programs_dice(table, arena, turn):
    keys = table("marisol", "bogdan", arena=arena)
    assert keys.count(turn) <= 6
    assert (keys.state.turn, attackers(keys)) == (2, ["Marisol", "Bogdan"])


def test_a_duel_turn_with_a_map_paper_cards_and_real_dice(table):
    keys = table(player("marisol"), player("bogdan"), arena="Ring")
    speeds, bogdan_closes, marisol_cuts_in, bogdan_rolls = "42", "⏎s", "i⏎s2", "3"
    assert keys.count(speeds + bogdan_closes + marisol_cuts_in + bogdan_rolls) <= 10
    assert (keys.state.turn, attackers(keys)) == (2, ["Marisol", "Bogdan"])
    assert (keys.health("Marisol"), keys.health("Bogdan")) == (10 - 3, 11 - 2)


def test_a_turn_of_the_eleven_fighter_brawl(brawl):
    keys = brawl(size=(80, 24))
    turn = (
        "ds",  # the boss's Fierce, and the thugs' Strong
        "4163",  # the players call their Speeds
        "d1n2",  # Bogdan's Fierce on Thug 1, who lets it land
        "mmbbkO",  # the thugs' targets
        "ims2",  # Marisol shouts, and gets a Strong in on Thug 1
        "⏎",  # all six thugs roll
        "dgn3",  # Odile's Fierce on the boss, who lets it land
        "k",  # the boss goes for Kestrel,
        "ia1",  # who shouts and Jabs
        "⏎",  # the boss rolls
    )
    assert keys.count("".join(turn)) <= 30
    assert keys.state.turn == 2
    assert sorted(attackers(keys)) == sorted(keys.state.fighters)
    assert interrupters(keys) == ["Marisol", "Kestrel"]
    assert not keys.events(ev.Ruled | ev.Warned)


def test_a_shouted_interrupt(brawl):
    keys = brawl().burst("ds4363mmbbkO")
    assert keys.count("ik") <= 2
    assert interrupters(keys) == ["Kestrel"]


def test_a_shouted_abort(brawl):
    keys = brawl().burst("ds4363mmbbkO")
    assert keys.count("omb") <= 3
    assert [(e.fighter, e.card) for e in keys.events(ev.Aborted)] == [("Marisol", "Block")]


def test_six_thugs_into_a_running_fight(table):
    keys = table("marisol", "bogdan").burst("aa⏎")
    assert keys.count("+thug6⏎") <= 10
    assert [f.name for f in keys.state.fighting()][2:] == [f"Thug {n}" for n in range(1, 7)]


def test_undoing_a_slip(brawl):
    keys = brawl().burst("ds4363mmbbkO")
    before = keys.state.checkpoint()
    keys.burst("⏎")
    assert keys.count("u") == 1
    assert keys.state == before
