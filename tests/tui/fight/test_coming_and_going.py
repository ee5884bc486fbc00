"""Fighters join, flee, surrender, change sides and wake up in mid-fight."""

import pytest

from sftui.rules.model import events as ev
from sftui.rules.model.state import Result
from tests.tui.conftest import ROSTER, entrant, player


def test_whoever_joins_before_the_speeds_picks_a_card(table):
    keys = table("marisol", "bogdan").burst("a+odile⏎a")
    assert keys.prompt.startswith("CARD  Odile")


def test_whoever_joins_after_the_speeds_waits_for_the_next_turn(table):
    keys = table("marisol", "bogdan").burst("aa+odile⏎")
    assert keys.prompt.startswith("INTERRUPT")
    assert keys.burst("⏎nn").prompt.startswith("CARD  Odile")


def test_an_opponent_joins_the_opposition(brawl):
    assert brawl().burst("+bouncer⏎").state.fighters["Bouncer"].side == "The gang"


def test_a_dozen_stock_opponents_can_each_join(table):
    sheets, errors = ROSTER.everyone()
    stock = [file.sheet for file in sheets if file.path.parent.name == "opponents"]
    names = {sheet.name for sheet in stock if sheet.ruleset == "sf20"}
    assert (len(names), errors) == (12 + 5, [])  # and five animals
    keys = table("marisol", "bogdan").burst("".join(f"+{name}⏎" for name in sorted(names)))
    assert names < set(keys.state.fighters)


@pytest.mark.parametrize(("key", "status"), [("f", "fled"), ("s", "surrendered")])
def test_the_last_opponent_to_give_up_ends_the_fight(table, key, status):
    keys = table("marisol", "bogdan").burst("aa_2" + key)
    assert keys.state.fighters["Bogdan"].status == status
    assert keys.state.result == Result("retreat", "Marisol", status, "Bogdan")


def test_whoever_flees_in_mid_attack_does_not_land_it(brawl):
    keys = brawl().burst("ds4363mmbbkd" + "_1f" + "⏎")
    assert [event.by for event in keys.events(ev.Damaged)] == [f"Thug {n}" for n in range(2, 7)]


def test_an_attack_on_someone_who_flees_hits_nothing(brawl):
    assert "Bogdan's Fierce hits empty air" in brawl().burst("ds4163d1n" + "_1f").log()


def test_a_turncoat_has_new_opponents(brawl):
    keys = brawl().burst("_gc1")
    assert keys.state.fighters["Gang Boss"].side == "The party"
    assert "Marisol" not in [fighter.name for fighter in keys.state.opponents("Gang Boss")]


def test_a_turncoat_in_a_group_is_not_aimed_with_the_rest(table):
    keys = table(player("marisol"), entrant("thug", count=3)).burst("_3c1")
    assert keys.prompt.startswith("CARD  Thug 1, 2 play")
    assert keys.burst("ssn").prompt.startswith("TARGET  Thug 1, 2: Strong on __ ")


def test_whoever_wakes_has_1_health_and_picks_a_card(table):
    keys = table("marisol", "bogdan", "odile").burst("eh10" + "_1w")
    assert keys.health("Marisol") == 1
    assert keys.prompt.startswith("CARD  Marisol")


def test_a_fight_that_ended_carries_on_once_the_loser_is_woken(table):
    keys = table("marisol", "bogdan").burst("eh20")
    assert "Only one side is standing" in keys.burst("eec").said
    keys.burst("⎋_2w" + "eec")
    assert (keys.state.result, keys.state.turn) == (None, 2)
