"""Players shout; they are never polled. Bogdan's Fierce is Speed 1, and 10 dice less Soak."""

import pytest

from sftui.rules.model import events as ev
from sftui.rules.model.state import Seat
from tests.tui.conftest import REAL_DICE, entrant, player


@pytest.fixture
def attacked(table):
    """Marisol has called 4, and Bogdan is about to roll."""
    return table(player("marisol"), entrant("bogdan", seat=REAL_DICE)).burst("d4")


def interrupts(keys):
    return [(e.fighter, e.interrupts) for e in keys.events(ev.ActionBegan) if e.interrupts]


def test_a_faster_player_is_not_asked(attacked):
    assert attacked.prompt.startswith("DICE  Bogdan, Fierce on Marisol: 10 − 3 = 7 dice")


def test_the_programs_dice_wait_while_the_target_could_shout(table):
    keys = table(player("marisol"), "bogdan").burst("d4")
    assert not keys.events(ev.Rolled)
    assert keys.burst("⏎").events(ev.Rolled)


def test_the_only_one_who_could_interrupt_needs_no_tag(attacked):
    assert interrupts(attacked.burst("i")) == [("Marisol", "Bogdan")]
    assert attacked.burst("s2").prompt.startswith("DICE  Bogdan")


@pytest.mark.parametrize(
    ("arena", "before", "word"),
    [
        (None, "", "CARD"),
        (None, "d", "TARGET"),
        (None, "d1", "DICE"),
        ("Ring", "", "MOVE"),
    ],
)
@pytest.mark.parametrize(("shout", "told"), [("ik", "interrupts Bogdan"), ("okb", "aborts to")])
def test_a_shout_is_heard_at_any_prompt(brawl, arena, before, word, shout, told):
    keys = brawl(arena=arena).burst("ds4163" + before)
    assert keys.controller.prompt.word == word
    assert f"Kestrel {told}" in keys.burst(shout).log()


def test_a_shout_is_heard_while_the_storyteller_is_asked_about_an_interrupt(table):
    keys = table(player("bogdan"), "marisol", player("kestrel")).burst("a16d")
    assert keys.controller.prompt.word == "INTERRUPT"
    assert "Kestrel interrupts Bogdan" in keys.burst("i3").log()


def test_an_interrupt_just_after_the_roll_goes_back_to_before_it(attacked):
    assert "go back to before Bogdan's roll" in attacked.burst("3i").screen
    attacked.burst("⏎")
    assert (attacked.health("Marisol"), interrupts(attacked)) == (10, [("Marisol", "Bogdan")])
    assert attacked.burst("s0.").health("Marisol") == 10 - 3


def test_an_abort_just_after_the_roll_goes_back_to_before_it(attacked):
    attacked.burst("3o1⏎b")
    assert attacked.prompt.startswith("DICE  Bogdan, Fierce on Marisol: 10 − 4 = 6 dice")
    assert attacked.state.fighters["Marisol"].pools["willpower"] == 7 - 1


def test_a_shout_reaches_back_over_the_end_of_the_turn(attacked):
    assert attacked.burst("5").state.turn == 2  # dizzied, so she lost her action
    attacked.burst("i⏎")
    assert (attacked.state.turn, attacked.health("Marisol")) == (1, 10)


def test_backing_out_of_a_late_shout_keeps_the_roll(attacked):
    assert attacked.burst("3o1⏎⎋").health("Marisol") == 10 - 3


def test_a_shout_after_a_groups_volley_goes_back_to_the_roll_on_the_shouter(brawl):
    keys = brawl().burst("ds4363" + "mmbbkd" + "⏎" + "ik⏎")
    assert interrupts(keys) == [("Kestrel", "Thug 5")]
    assert len(keys.events(ev.Damaged)) == 4


def test_a_shout_that_nobody_could_make_is_a_message(table):
    keys = table(player("marisol"), "bogdan")
    assert "Nobody can interrupt just now" in keys.burst("i").screen
    assert "Nobody can abort just now" in keys.burst("o").screen


def test_a_slower_fighter_may_interrupt_as_a_ruling(brawl):
    keys = brawl().burst("ds4363" + "i2")
    assert "Ruling: allowed, though Thug 2 is no faster than Thug 1" in keys.log()


def test_the_storytellers_fighter_is_asked_once_for_a_whole_group(table):
    keys = table("marisol", entrant("thug", count=3)).burst("as")
    assert keys.prompt.startswith("INTERRUPT")
    assert len(keys.burst("n").events(ev.Damaged)) == 3


def test_a_move_can_be_interrupted_part_way(table):
    keys = table(player("marisol"), "bogdan", arena="Ring").burst("s4⏎I←⏎")
    assert interrupts(keys) == [("Marisol", "Bogdan")]
    assert [len(move.path) for move in keys.events(ev.Moved)] == [1]


def test_a_note_does_not_lose_the_move_that_is_being_interrupted(table):
    watchful = entrant("marisol", seat=Seat(asked="always"))
    keys = table(watchful, "bogdan", arena="Ring").burst("asn⏎" + "tloud⏎")
    assert keys.prompt.startswith("INTERRUPT  Bogdan is moving 2 hexes")
