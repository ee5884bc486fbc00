"""A question tells whoever answers it what their answer does."""

import pytest

from sftui.rules.model.questions import Choose, Roll
from tests.rules.bench import Bench, fighter, play
from tests.rules.effects.weapons.armoury import armed


def test_each_side_of_a_contest_is_told_which_side_it_is():
    fight = Bench(ana=fighter("Cobra Charm"), bo=fighter())
    turn = fight.turn(ana=play("Cobra Charm", dice=[1]))
    assert [(roll.fighter, str(roll.about)) for roll in turn.asked(Roll)] == [
        ("ana", "Cobra Charm on bo"),
        ("bo", "against ana (Cobra Charm on bo)"),
        ("bo", "shaking off Cobra Charm"),
        ("ana", "against bo (shaking off Cobra Charm)"),
    ]


@pytest.mark.parametrize("is_alone", [True, False])
def test_a_strangler_is_warned_when_going_on_kills_at_once(is_alone):
    friends = {} if is_alone else {"cy": fighter(side="them")}
    fight = Bench(ana=armed("Garrote"), bo=fighter(at=(0, 0), health=4, side="them"), **friends)
    (question,) = fight.turn(ana=play("Garrote", target="bo", dice=[5])).asked(Choose)
    assert ("kills" in str(question.text)) == is_alone
