"""Punch maneuvers."""

import pytest

from sftui.rules.model.events import Damaged, Dodged, KnockedDown
from tests.rules.bench import Bench, fighter, interrupt, play


def test_spinning_knuckle_makes_two_damage_rolls_for_one_cost():
    fight = Bench(ana=fighter("Spinning Knuckle"), bo=fighter(at=(7, 0)))
    turn = fight.turn(ana=play("Spinning Knuckle", dice=[3, 2]))
    assert (turn.pools("ana"), fight.left("bo"), fight.left("ana", "willpower")) == ([4, 4], 15, 4)


def test_spinning_knuckle_dodges_a_projectile_and_strikes_its_thrower():
    fight = Bench(ana=fighter("Spinning Knuckle"), bo=fighter("Fireball", at=(5, 0)))
    turn = fight.turn(ana=play("Spinning Knuckle", interrupt()), bo="Fireball")
    assert (turn.who(Dodged), turn.who(Damaged)) == (["ana"], ["bo", "bo"])


@pytest.mark.parametrize(
    ("card", "damage", "lost"),
    [("Jumping Roundhouse", 1, ["bo"]), ("Jumping Roundhouse", 0, []), ("Roundhouse", 1, [])],
)
def test_power_uppercut_fells_an_aerial_attacker_that_it_interrupts_and_damages(card, damage, lost):
    fight = Bench(ana=fighter("Power Uppercut"), bo=fighter("Jump"))
    turn = fight.turn(ana=play("Power Uppercut", interrupt(), dice=[damage]), bo=card)
    assert turn.lost == turn.who(KnockedDown) == lost


def test_power_uppercut_does_not_fell_a_jumper_who_interrupted_it():
    fight = Bench(ana=fighter("Power Uppercut"), bo=fighter("Jump"))
    turn = fight.turn(ana=play("Power Uppercut", dice=[1]), bo=play("Jumping Jab", interrupt()))
    assert not turn.events(KnockedDown)


@pytest.mark.parametrize("damage", [0, 2])
def test_dragon_punch_pushes_a_grounded_target(damage):
    fight = Bench(ana=fighter("Dragon Punch"), bo=fighter())
    turn = fight.turn(ana=play("Dragon Punch", dice=[damage]))
    assert (fight["bo"].at, turn.events(KnockedDown)) == ((2, 0), [])


@pytest.mark.parametrize(("damage", "down"), [(0, []), (1, ["bo"])])
def test_dragon_punch_fells_a_target_in_the_air_and_does_not_push(damage, down):
    fight = Bench(ana=fighter("Dragon Punch"), bo=fighter("Jump"))
    turn = fight.turn(ana=play("Dragon Punch", interrupt(), dice=[damage]), bo="Jumping Fierce")
    assert (fight["bo"].at, turn.who(KnockedDown)) == ((1, 0), down)


def test_dragon_punch_is_aerial():
    fight = Bench(ana=fighter("Dragon Punch"), bo=fighter("Foot Sweep"))
    turn = fight.turn(ana=play("Dragon Punch", interrupt()), bo="Foot Sweep")
    assert turn.misses == {"ana": "passes over bo", "bo": "passes under ana"}


def test_dragon_punch_leaps_a_projectile_but_may_strike_only_someone_else():
    fight = Bench(ana=fighter("Dragon Punch"), bo=fighter("Fireball"), cy=fighter())
    turn = fight.turn(ana=play("Dragon Punch", interrupt()), bo=play("Fireball", target="ana"))
    assert (turn.who(Dodged), turn.who(Damaged)) == (["ana"], ["cy"])
