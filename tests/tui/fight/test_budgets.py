"""How many keys each everyday task takes."""

import pytest

from sftui.rules.model import events as ev
from sftui.store.chronicle import Chronicle
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.home import Home
from tests.tui.conftest import player
from tests.tui.fight.crowds import THUGS, blind_brawl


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


FIRST_TURN = (
    "ds",  # the boss's Fierce, and the thugs' Strong
    "4163",  # the players call their Speeds
    "d12",  # Bogdan's Fierce lands on Thug 1
    "⏎",  # two thugs each for Marisol and Bogdan, and one each for Kestrel and Odile
    "ims2",  # Marisol shouts, and gets a Strong in on Thug 1
    "⏎",  # all six thugs roll
    "dg3",  # Odile's Fierce lands on the boss
    "k",  # the boss goes for Kestrel,
    "ia1",  # who shouts and Jabs, and then the boss rolls
)


def test_the_first_turn_of_the_eleven_fighter_brawl(brawl):
    keys = brawl(size=(80, 24))
    assert keys.count("".join(FIRST_TURN)) <= 26
    assert keys.state.turn == 2
    assert sorted(attackers(keys)) == sorted(keys.state.fighters)
    assert interrupters(keys) == ["Marisol", "Kestrel"]
    assert not keys.events(ev.Ruled | ev.Warned)


def test_a_later_turn_of_the_brawl_in_which_everyone_keeps_at_it():
    keys = blind_brawl().type("ds4163" + "d11" + "⏎⏎" + "dg1" + "k⏎" + "s21" + "ag1")
    first = attackers(keys)
    turn = (
        "..",  # the boss's card and the thugs' again
        "4163",  # the players call their Speeds
        ".1",  # Bogdan's Fierce on Thug 1 again, and his successes
        "⏎⏎",  # the thugs keep their targets, and roll
        ".1",  # Odile
        "⏎⏎",  # the boss
        ".1.1",  # Marisol and Kestrel
    )
    assert keys.count("".join(turn)) <= 18
    assert keys.state.turn == 3
    assert sorted(attackers(keys)[len(first) :]) == sorted(first) == sorted(keys.state.fighters)
    assert not keys.events(ev.Ruled | ev.Warned)


@pytest.mark.parametrize(("order", "status"), [("_1F", "fled"), ("_1S", "surrendered")])
def test_a_group_flees_or_surrenders(order, status):
    keys = blind_brawl()
    assert keys.count(order) <= 3
    assert [name for name, f in keys.state.fighters.items() if f.status == status] == THUGS


def test_a_shouted_interrupt(brawl):
    keys = brawl().burst("ds4363mmbbkd")
    assert keys.count("ik") <= 2
    assert interrupters(keys) == ["Kestrel"]


def test_a_shouted_abort(brawl):
    keys = brawl().burst("ds4363mmbbkd")
    assert keys.count("omb") <= 3
    assert [(e.fighter, e.card) for e in keys.events(ev.Aborted)] == [("Marisol", "Block")]


def test_six_thugs_into_a_running_fight(table):
    keys = table("marisol", "bogdan").burst("aa⏎")
    assert keys.count("+thug6⏎") <= 10
    assert [f.name for f in keys.state.fighting()][2:] == [f"Thug {n}" for n in range(1, 7)]


def test_undoing_a_slip(brawl):
    keys = brawl().burst("ds4363mmbbkd")
    before = keys.state.checkpoint()
    keys.burst("⏎")
    assert keys.count("u") == 1
    assert keys.state == before
