"""Fighters with no sheet file: guests and walk-ons."""

import pytest

from sftui.rules.model import events as ev
from tests.tui.conftest import REAL_DICE, entrant

INES = "+Inês↓⏎28"
"""A guest with Stamina 2 and Health 8. Her tag is 3."""


@pytest.fixture
def keys(table):
    return table(entrant("marisol", seat=REAL_DICE), entrant("bogdan", seat=REAL_DICE))


def test_a_guest_is_a_name_stamina_and_health(keys):
    guest = keys.burst(INES).state.fighters["Inês"]
    assert (guest.sheet.rating("stamina"), guest.pools["health"], guest.party) == (2, 8, True)
    assert keys.burst("nn").prompt.startswith("SPEED  Inês")


def test_a_guests_speed_and_successes_are_taken_on_trust(keys):
    keys.burst(INES + "nn9a2")
    assert keys.prompt.startswith("DICE  Inês, Attack on Bogdan: their Damage − 4")
    keys.burst("5")
    assert keys.health("Bogdan") == 11 - 5
    assert not keys.events(ev.Ruled | ev.Warned)


def test_the_program_keeps_a_guests_order_health_and_dizzy(keys):
    keys.burst(INES + "nd53")
    assert keys.prompt.startswith("DICE  Bogdan, Fierce on Inês: 10 − 2 = 8 dice")
    assert keys.burst("3").health("Inês") == 8 - 3
    assert "Inês is dizzy, and has no card" in keys.log()


def test_a_guests_faces_may_be_any_number_and_the_program_cannot_roll_them(keys):
    assert "pool is not known" in keys.burst(INES + "nn9a2 ").said
    assert keys.burst("f80615⏎").health("Bogdan") == 11 - 2


def test_a_guest_aborts_with_a_typed_speed(keys):
    keys.burst(INES + "nd53" + "o3b7")
    assert keys.events(ev.Aborted) == [ev.Aborted("Inês", "Block", 7)]


def test_an_attached_sheet_keeps_the_name_and_the_wounds(keys):
    keys.burst(INES + "nd532b" + "_3aodile⏎")
    ines = keys.state.fighters["Inês"]
    assert (ines.sheet.name, ines.pools["health"], ines.pools["chi"]) == ("Odile", 10 - 2, 4)
    assert "Dragon Punch" in keys.session.fight.deck("Inês").cards
    assert keys.burst("u").state.fighters["Inês"].sheet.guest


def test_a_sheet_can_be_attached_after_the_speed_is_called(keys):
    keys.burst(INES + "nd33" + "_3aodile⏎" + "0d2")
    assert keys.prompt.startswith("DICE  Inês, Fierce on Bogdan: 11 − 4 = 7 dice")


def test_a_walk_on_is_a_name_and_five_numbers(keys):
    keys.burst("+Zé [cook]⏎" + "43126")
    assert keys.health("Zé [cook]") == 6
    fierce = keys.session.fight.deck("Zé [cook]").cards["Fierce"]
    assert (fierce.speed, fierce.damage, fierce.move) == (3 - 1, 4 + 2 + 3, 2 - 1)
    assert "Zé [cook]" in keys.screen


def test_walk_ons_come_in_groups_too(keys):
    assert list(keys.burst("+Waiter x2⏎⏎⏎⏎⏎⏎").state.fighters)[2:] == ["Waiter 1", "Waiter 2"]


def test_no_health_is_refused_and_asked_again(keys):
    assert "must be from 1" in keys.burst("+Inês↓⏎20").said
    assert keys.burst("8").health("Inês") == 8


def test_a_guest_gets_a_line_to_copy_after_the_fight_and_at_the_nights_end(table):
    keys = table("marisol", "bogdan", size=(80, 24))
    keys.burst(INES + "eh35" + "_1s" + "_2s" + "O" + "d")
    line = "Copy to Inês's sheet: a win in Freestyle"
    assert line in keys.screen
    assert line in keys.burst("⏎").said and "Health 5" in keys.said
    line = "Copy to Inês's sheet: +2 experience."
    assert line in keys.burst("E2").screen
    assert line in keys.burst("⏎⏎").said
