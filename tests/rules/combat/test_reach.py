"""Reach and line of sight (C15)."""

import pytest

from sftui.rules.model.events import Damaged, TargetNamed
from tests.rules.bench import Bench, fighter, floor, play


@pytest.mark.parametrize(("at", "reaches"), [((0, 0), True), ((1, 0), True), ((2, 0), False)])
def test_c15_an_attack_reaches_the_same_or_an_adjacent_hex(at, reaches):
    turn = Bench(ana=fighter(), bo=fighter(at=at)).turn(ana=play("Jab", move="stay"))
    assert bool(turn.rolls("ana")) == reaches


@pytest.mark.parametrize(("move", "reaches"), [((1, 0), True), ("stay", False)])
def test_c15_a_grab_must_end_in_the_targets_hex(move, reaches):
    turn = Bench(ana=fighter(), bo=fighter()).turn(ana=play("Grab", move=move))
    assert bool(turn.rolls("ana")) == reaches


def test_c15_a_target_out_of_reach_can_be_struck_by_a_ruling():
    fight = Bench(ana=fighter(), bo=fighter(at=(9, 0)))
    assert fight.turn(ana=play("Jab", target="bo"), ruling=True).who(Damaged) == ["bo"]


@pytest.mark.parametrize(("away", "reaches"), [(6, True), (7, False)])
def test_c15_a_projectile_has_its_own_range(away, reaches):
    turn = Bench(ana=fighter("Fireball"), bo=fighter(at=(away, 0))).turn(ana="Fireball")
    assert bool(turn.rolls("ana")) == reaches


def test_c15_a_projectile_needs_line_of_sight():
    fight = Bench(ana=fighter("Fireball"), bo=fighter(at=(4, 0)), arena=floor({(2, 0): 4}))
    assert not fight.turn(ana="Fireball").events(TargetNamed)
    assert fight.turn(ana=play("Fireball", target="bo")).misses == {"ana": "hits nobody"}


@pytest.mark.parametrize(("health", "struck"), [(20, "cy"), (0, "bo")])
def test_c15_a_projectile_hits_the_first_in_its_way_who_is_not_out(health, struck):
    between = fighter(at=(2, 0), side="ana", left={"health": health})
    fight = Bench(ana=fighter("Fireball"), bo=fighter(at=(4, 0)), cy=between)
    assert fight.turn(ana=play("Fireball", target="bo")).who(Damaged) == [struck]


@pytest.mark.parametrize("wall", [(1, 0), (0, 1)])
def test_c15_a_line_between_two_hexes_is_clear_if_either_is(wall):
    fight = Bench(ana=fighter("Fireball"), bo=fighter(at=(1, 1)), arena=floor({wall: 4}))
    assert fight.turn(ana="Fireball").who(Damaged) == ["bo"]


@pytest.mark.parametrize(
    ("dice", "struck"), [([[8, 2, 2]], "cy"), ([[7, 7, 7], 5], "bo"), ([[7, 7, 7], 6], "cy")]
)
def test_c15_picking_a_target_out_of_a_shared_hex_takes_perception_or_luck(dice, struck):
    fight = Bench(ana=fighter("Fireball"), bo=fighter(at=(3, 0)), cy=fighter(at=(3, 0)))
    assert fight.turn(ana=play("Fireball", target="cy", dice=dice)).who(Damaged) == [struck]
