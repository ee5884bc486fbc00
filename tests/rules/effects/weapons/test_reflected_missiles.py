"""Missile Reflection against real weapons. Every Trait is 3, and so is Soak."""

import pytest

from tests.rules.bench import OPEN_FLOOR, Bench, fighter, interrupt, play
from tests.rules.effects.weapons.armoury import armed

pytestmark = pytest.mark.parametrize("arena", [OPEN_FLOOR, None], ids=["map", "no map"])


def shoot(arena, weapon, card, **script):
    ana = fighter("Missile Reflection", dexterity=6)
    fight = Bench(arena=arena, ana=ana, bo=armed(weapon, at=(3, 0)))
    reflect = play("Missile Reflection", interrupt(), move="stay", **script)
    return fight.turn(ana=reflect, bo=card)


@pytest.mark.parametrize(
    ("weapon", "card", "needs"),
    [
        ("Throwing Knife", "Throwing Knife", 1),
        ("Knife", "Throw Weapon", 1),
        ("Short Bow", "Short Bow", 2),
    ],
)
def test_a_caught_missile_goes_back_with_the_dice_it_would_have_rolled(arena, weapon, card, needs):
    missed = shoot(arena, weapon, card, dice=[needs - 1])
    caught = shoot(arena, weapon, card, dice=[needs])

    assert (len(missed.pools("bo")), missed.pools("ana")) == (1, [])
    assert (caught.pools("bo"), caught.pools("ana")) == ([], missed.pools("bo"))


def test_a_weapon_that_stays_in_the_hand_is_no_missile(arena):
    turn = shoot(arena, "Knife", "Jab Strike")

    assert (turn.pools("ana", "reflect"), len(turn.pools("bo"))) == ([], 1)
