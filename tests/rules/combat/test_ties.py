"""Equal Speeds (C8)."""

import pytest

from sftui.rules.model.events import TieBroken
from tests.rules.bench import Bench, abort, fighter, interrupt, play


@pytest.mark.parametrize("edge", [{"wits": 4, "perception": 1}, {"perception": 4}])
def test_c8_higher_wits_then_higher_perception_is_faster(edge):
    turn = Bench(ana=fighter(**edge), bo=fighter()).turn(ana="Jab", bo="Jab")
    assert (turn.began, turn.events(TieBroken)) == (["bo", "ana"], [])


def test_c8_wits_count_only_when_speeds_are_equal():
    turn = Bench(ana=fighter(wits=8), bo=fighter()).turn(ana="Short", bo="Jab")
    assert turn.began == ["ana", "bo"]


def test_c8_then_one_die_each_again_until_they_differ():
    fight = Bench(ana=fighter(), bo=fighter())
    turn = fight.turn(ana=play("Jab", dice=[4, 9]), bo=play("Jab", dice=[4, 2]))
    assert turn.began == ["bo", "ana"]


def test_c8_only_those_still_tied_roll_again():
    fight = Bench(ana=fighter(), bo=fighter(), cy=fighter())
    turn = fight.turn(
        ana=play("Jab", dice=[4, 10]), bo=play("Jab", dice=[4, 9]), cy=play("Jab", dice=[5])
    )
    assert turn.began == ["bo", "ana", "cy"]


def test_c8_it_holds_for_the_turn_and_no_longer():
    fight = Bench(ana=fighter(), bo=fighter(), cy=fighter())
    turn = fight.turn(
        ana=play("Strong", interrupt("bo"), dice=[9]),
        bo=play("Strong", dice=[2]),
        cy=play("Jab", abort("Block", "bo", "start")),
    )
    assert (turn.performed, len(turn.events(TieBroken))) == (["ana", "bo", "cy"], 1)
    assert fight.turn(ana=play("Jab", dice=[2]), bo=play("Jab", dice=[9])).began == ["ana", "bo"]
