"""What stands between a weapon and its target."""

import pytest

from tests.rules.bench import Bench, fighter, floor, interrupt, play
from tests.rules.book.blows import blows, other_rolls
from tests.rules.book.checked import checks
from tests.rules.book.test_weapon_ranged import GAS, MISSILES
from tests.rules.effects.weapons.armoury import armed


@checks("Whip")
@pytest.mark.parametrize("card", ["Strong Strike", "Grab", "Disarm"])
def test_a_whip_does_not_reach_through_a_wall(card):
    fight = Bench(ana=armed("Whip"), bo=armed("Club", at=(4, 0)), arena=floor({(2, 0): 4}))
    turn = fight.turn(ana=play(card, moves=["stay"] * (card == "Grab")), bo="Block")
    assert not blows(turn) and not other_rolls(turn, "ana")


@checks(*MISSILES, GAS)
@pytest.mark.parametrize("weapon", [*MISSILES, GAS])
def test_a_missile_passes_no_wall(weapon):
    walls = floor({(2, r): 4 for r in range(-12, 12)})
    fight = Bench(ana=armed(weapon), bo=fighter(at=(4, 0)), arena=walls)
    turn = fight.turn(ana=weapon, bo="Block")
    assert not blows(turn) and not other_rolls(turn, "ana")


@checks("Lightknife")
def test_whoever_steps_into_a_lightknifes_beam_shields_its_target():
    fight = Bench(ana=armed("Lightknife"), bo=fighter(at=(4, 0)), cy=fighter(at=(2, 1)))
    cy = play("Movement", interrupt("ana"), move=(2, 0))
    turn = fight.turn(ana=play("Lightknife", target="bo"), bo="Block", cy=cy)
    assert "bo" not in dict(blows(turn))


@checks("Rocket Launcher")
def test_a_rocket_needs_line_of_sight():
    crates = floor({(1, r): 3 for r in range(-12, 12)})
    fight = Bench(ana=armed("Rocket Launcher"), bo=fighter(at=(9, 0)), arena=crates)
    assert "bo" not in dict(blows(fight.turn(ana="Rocket Launcher", bo="Block")))
