"""Figures and costs, for a fighter with 3 in everything."""

import pytest

from tests.rules.bench import Bench, fighter


@pytest.mark.parametrize(
    ("name", "speed", "damage", "move", "cost"),
    [
        ("Bear Hug", 2, 9, 1, {}),
        ("Dragon Punch", 3, 12, 1, {"willpower": 1}),
        ("Fireball", 1, 8, 0, {"chi": 1}),
        ("Foot Sweep", 1, 9, 1, {}),
        ("Jump", 6, None, 3, {}),
        ("Neck Choke", 2, 9, 1, {}),
        ("Power Uppercut", 2, 9, 1, {}),
        ("Slide Kick", 2, 9, 4, {}),
        ("Spinning Knuckle", 2, 7, 6, {"willpower": 1}),
        ("Suplex", 3, 8, 1, {}),
        ("Throw", 1, 8, 1, {}),
    ],
)
def test_a_card_has_its_entrys_figures(name, speed, damage, move, cost):
    card = Bench(ana=fighter(name), bo=fighter()).card("ana", name)
    assert (card.speed, card.damage, card.move, card.cost) == (speed, damage, move, cost)
