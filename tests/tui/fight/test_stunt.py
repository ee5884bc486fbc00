"""The Stunt card: a typed Speed, note and dice."""

import pytest

from sftui.rules.model import events as ev
from tests.tui.conftest import REAL_DICE, entrant, player


@pytest.fixture
def keys(table):
    return table(entrant("marisol", seat=REAL_DICE), "bogdan")


def test_a_stunt_takes_a_speed_a_note_and_dice(keys):
    keys.burst("k7n" + "quits [the] roof⏎" + "6")
    assert keys.state.plays["Marisol"].speed == 7
    assert keys.prompt.startswith("DICE  Marisol, Stunt: 6 dice")
    assert keys.burst("32").health("Bogdan") == 11 - 3
    assert "Ruling: Marisol's stunt: quits [the] roof" in keys.log()


def test_its_successes_need_hurt_nobody(keys):
    keys.burst("k7n⏎63⏎")
    assert (keys.state.turn, keys.events(ev.Damaged)) == (2, [])


def test_it_needs_no_dice(keys):
    keys.burst("k⏎n⏎⏎")
    assert (keys.state.turn, keys.events(ev.Rolled)) == (2, [])


def test_each_step_is_undone(keys):
    before = keys.state.checkpoint()
    assert keys.burst("k7nleaps⏎632" + "uuuu" + "⎋" + "u").state == before


def test_a_paper_stunt_fits_any_speed(table):
    keys = table(player("marisol"), "bogdan").burst("n3k")
    assert keys.prompt.startswith("STUNT")
    assert not keys.events(ev.Warned)
