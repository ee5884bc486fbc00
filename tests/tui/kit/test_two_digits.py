"""Where 10 or more is a usual answer, its two digits give it."""

import pytest

from sftui.rules.model import events as ev
from sftui.tui.kit.digits import Usual, begin_number
from tests.tui.conftest import REAL_DICE, entrant

PLAYERS = ("Marisol", "Bogdan", "Kestrel", "Odile")


@pytest.fixture
def duel(table):
    return table(entrant("marisol", seat=REAL_DICE), entrant("bogdan", seat=REAL_DICE))


@pytest.mark.parametrize(("typed", "health"), [("12", 12), ("20", 20), ("8", 8), ("1⏎", 1)])
def test_a_guests_health(duel, typed, health):
    assert duel.burst(f"+Inês↓⏎3{typed}").health("Inês") == health
    assert not duel.controller.dialogs
    assert not duel.state.plays["Marisol"].card


@pytest.mark.parametrize(
    ("typed", "health"),
    [("10", 10), ("-10", 1), ("-1⏎", 10), ("-2", 9), ("2", 2), ("1⌫7", 7), ("1⎋", 11)],
)
def test_overruling_health(duel, typed, health):
    assert duel.burst(f"eh2{typed}").health("Bogdan") == health


@pytest.mark.parametrize(
    ("typed", "speeds"),
    [
        ("10", [10]),
        ("123", [12, 3]),
        ("1⏎2", [1, 2]),
        ("22", [2, 2]),
        ("16", [1, 6]),
        ("=16⏎", [16]),
        ("-10", [-1, 0]),
        ("1⌫3", [3]),
        ("1u", []),
    ],
)
def test_speeds_typed_in_a_row(brawl, typed, speeds):
    plays = brawl().burst(f"ds{typed}").state.plays
    assert [plays[name].speed for name in PLAYERS if plays[name].speed is not None] == speeds


def test_a_digit_that_waits_is_on_show_and_a_split_is_told(brawl):
    keys = brawl(size=(80, 24)).burst("ds1")
    assert "Marisol calls which Speed? 1▏" in keys.prompt
    assert "0-2 10 to 12" in keys.screen
    assert "Taken as 1 and then 6" in keys.burst("6").said


def test_a_guest_may_call_any_speed_under_20(duel):
    assert duel.burst("+Inês↓⏎⏎⏎nn16").state.plays["Inês"].speed == 16


def test_another_key_takes_the_digit_and_then_counts_as_itself(duel):
    assert duel.burst("eh21a").health("Bogdan") == 1
    assert duel.state.plays["Marisol"].card == "Jab"


def test_successes_wait_only_with_ten_dice(duel):
    duel.burst("em2d9⏎" + "nd" + "10")
    assert [roll.successes for roll in duel.events(ev.Rolled)] == [10]


def test_the_turn_limit(duel):
    assert duel.burst("eet15").state.terms.turn_limit == 15


def test_a_third_digit_can_be_rubbed_out_or_typed(duel):
    taken = []
    begin_number(duel.controller, 1, Usual(999), taken.append)
    duel.burst("2⌫35")
    assert taken == [135]
