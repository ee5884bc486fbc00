"""Kick maneuvers."""

import pytest

from sftui.rules.model.events import Damaged, KnockedDown
from tests.rules.bench import Bench, fighter, interrupt, play


@pytest.mark.parametrize("card", ["Foot Sweep", "Slide Kick"])
@pytest.mark.parametrize(
    ("damage", "defence", "down"),
    [(1, None, ["bo"]), (0, None, []), (1, play("Block", interrupt()), [])],
)
def test_a_low_kick_fells_a_damaged_target_who_is_not_blocking(card, damage, defence, down):
    turn = Bench(ana=fighter(card), bo=fighter()).turn(ana=play(card, dice=[damage]), bo=defence)
    assert turn.who(KnockedDown) == down


@pytest.mark.parametrize(("card", "struck"), [("Foot Sweep", []), ("Slide Kick", ["ana", "bo"])])
def test_foot_sweep_is_crouching_and_slide_kick_is_not(card, struck):
    fight = Bench(ana=fighter(card), bo=fighter("Jump"))
    assert fight.turn(ana=card, bo=play("Jumping Jab", interrupt())).who(Damaged) == struck
