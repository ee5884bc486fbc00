"""Players who hold paper cards. Marisol has Dexterity 4, and Bogdan 2."""

import pytest

from sftui.rules.model import events as ev
from tests.tui.conftest import REAL_DICE, entrant, player


@pytest.fixture
def duel(table):
    return table(player("marisol"), entrant("bogdan", seat=REAL_DICE))


def hand(keys):
    return {row.card.name for row in keys.controller.holding().hand.cards}


def test_the_storytellers_cards_come_first_and_their_speeds_are_read_out(brawl):
    keys = brawl()
    assert keys.prompt.startswith("CARD  Gang Boss")
    assert keys.burst("ds").prompt.startswith("SPEED  Marisol")
    assert "Read out: Thug 1–6 at 2 · Gang Boss at 3" in keys.burst("4163").screen


def test_speeds_are_typed_in_any_order(brawl):
    plays = brawl().burst("ds←3→1⏎").state.plays
    assert {name: plays[name].speed for name in ("Marisol", "Bogdan", "Kestrel", "Odile")} == {
        "Marisol": None,
        "Bogdan": 1,
        "Kestrel": None,
        "Odile": 3,
    }


@pytest.mark.parametrize(("typed", "speed"), [("4", 4), ("-1", -1), ("=12⏎", 12), ("-⌫4", 4)])
def test_a_speed_is_a_digit_a_negative_or_a_field(duel, typed, speed):
    assert duel.burst("b" + typed).events(ev.CardChosen)[-1] == ev.CardChosen("Marisol", speed)


def test_a_bare_enter_calls_no_speed(duel):
    assert duel.burst("d⏎").state.plays["Marisol"].speed is None


def test_the_program_rolls_for_a_tie(table):
    keys = table(player("marisol"), player("marisol", name="Twin")).burst("44")
    assert keys.events(ev.TieBroken)
    assert keys.prompt.startswith("CARD")


def test_the_hand_narrows_to_the_cards_that_fit(duel):
    duel.burst("n6")
    assert hand(duel) == {"Jab", "Jumping Jab"}
    assert "Fierce" not in duel.screen


def test_a_card_that_does_not_fit_is_accepted_and_the_called_speed_stands(duel):
    assert "Marisol called 6, but Fierce is 3" in duel.burst("n6d").said
    assert duel.state.plays["Marisol"].speed == 6
    assert duel.prompt.startswith("DICE  Marisol, Fierce")


def test_a_speed_that_fits_nothing_gets_a_hint_and_stands(duel):
    # After a Block her slowest card is Foot Sweep, at 4 − 2 + 2.
    assert "Forgot +2 from Block?" in duel.burst("n8b" + "n2").said
    assert duel.state.plays["Marisol"].speed == 2
    assert {"Jab", "Roundhouse"} <= hand(duel)


def test_a_move_is_checked_once_the_card_is_shown(table):
    keys = table(player("marisol"), "bogdan", arena="Ring").burst("n2⏎3")
    assert "moved 1 hex, but Foot Sweep allows 0" in keys.said


def test_a_paper_player_can_have_one_card_picked_for_them(duel):
    assert duel.burst("bd").state.plays["Marisol"].card == "Fierce"


def test_real_dice_can_be_left_to_the_program_for_one_roll(duel):
    assert len(duel.burst("n3d ").events(ev.Rolled)[0].faces) == 3 + 2 + 3 - 4
    assert duel.state.fighters["Marisol"].seat.real_dice


def test_more_successes_than_dice_are_a_ruling(duel):
    assert "Ruling: allowed" in duel.burst("n6a3").said
    assert duel.health("Bogdan") == 11 - 3


def test_a_seat_can_be_changed_for_good(duel):
    duel.burst("_2p_1p_1d")
    seats = [(f.seat.cards, f.seat.real_dice) for f in duel.state.fighters.values()]
    assert seats == [("storyteller", False), ("paper", True)]
