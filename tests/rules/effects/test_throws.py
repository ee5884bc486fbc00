"""Thrown into an obstacle (C17)."""

import pytest

from sftui.rules.model.questions import ChooseHex
from tests.rules.bench import Bench, fighter, floor, play

SPOT = (3, 0)


def beside(size, **ratings):
    return Bench(ana=fighter("Throw"), bo=fighter(**ratings), arena=floor({SPOT: size}))


@pytest.mark.parametrize("size", [1, 2, 3])
def test_c17_an_obstacles_size_is_added_to_the_damage(size):
    assert beside(size).turn(ana=play("Throw", picks=[SPOT])).pools("ana") == [8 + size - 3]


@pytest.mark.parametrize(
    ("size", "picks", "left"), [(3, ["cracks"], 2), (3, ["shatters"], 0), (1, [], 0)]
)
def test_c17_it_shatters_or_drops_a_size(size, picks, left):
    fight = beside(size)
    fight.turn(ana=play("Throw", picks=[SPOT, *picks], dice=[1]))
    assert (fight["bo"].at, fight.state.arena.size(SPOT)) == (SPOT, left)


def test_c17_a_failed_throw_leaves_it_whole():
    fight = beside(2)
    fight.turn(ana=play("Throw", picks=[SPOT], dice=[0]))
    assert fight.state.arena.size(SPOT) == 2


@pytest.mark.parametrize(
    ("wall", "face", "bonus", "lands"),
    [
        ("wood or plaster", 7, 4, SPOT),
        ("wood or plaster", 6, 0, (2, 0)),
        ("brick", 8, 4, SPOT),
        ("brick", 7, 0, (2, 0)),
    ],
)
def test_c17_willpower_and_a_strength_roll_put_a_target_through_a_wall(wall, face, bonus, lands):
    fight = beside(4)
    turn = fight.turn(ana=play("Throw", picks=[SPOT, wall], dice=[[face, 2, 2], 1]))
    assert (turn.pools("ana"), fight["bo"].at) == ([5 + bonus], lands)
    assert fight.left("ana", "willpower") == 4


def test_c17_with_no_willpower_a_wall_is_not_offered():
    fight = Bench(ana=fighter("Throw", willpower=0), bo=fighter(), arena=floor({SPOT: 4}))
    assert SPOT not in fight.turn(ana="Throw").asked(ChooseHex)[0].options


@pytest.mark.parametrize(
    ("health", "picks", "dice", "glory"),
    [(1, [SPOT], [1, 1], 1), (2, [SPOT], [1, 1], 0), (1, [SPOT], [0, 1], 0), (1, [(2, 0)], [1], 0)],
)
def test_c17_ending_a_fight_so_earns_glory(health, picks, dice, glory):
    fight = beside(4, health=health)
    fight.turn(ana=play("Throw", picks=picks, dice=dice))
    assert fight["ana"].sheet.tallies.get("temporary_glory", 0) == glory


def test_c18_unless_a_hex_is_picked_a_throw_follows_the_attackers_last_step():
    fight = Bench(ana=fighter("Throw"), bo=fighter(at=(0, 1)))
    fight.turn(ana=play("Throw", dice=[1]))
    assert fight["bo"].at == (0, 4)
