"""Lasting effects."""

import pytest

from tests.rules.bench import BOTCH, Bench, fighter, play


@pytest.mark.parametrize(
    ("blows", "moves"), [([0], [3]), ([1, 0, 0], [1, 1, 3]), ([1, 1, 0, 0], [1, 1, 1, 3])]
)
def test_a_second_dose_renews_an_effect_and_does_not_stack(blows, moves):
    fight = Bench(ana=fighter("Wounded Knee"), bo=fighter())
    for damage, move in zip(blows, moves, strict=True):
        fight.turn(ana=play("Wounded Knee", dice=[damage]))
        assert fight.card("bo", "Jab").move == move


def test_different_effects_add_up():
    fight = Bench(ana=fighter("Slide Kick"), bo=fighter())
    fight.turn(ana=play("Slide Kick", dice=[1]), bo=play("Roundhouse", dice=[BOTCH]))
    assert fight.card("bo", "Jab").speed == 5 - 2 - 2
