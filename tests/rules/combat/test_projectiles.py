"""Dodging a projectile (C33)."""

import pytest

from sftui.rules.model.events import Damaged, Dodged
from tests.rules.bench import Bench, abort, fighter, interrupt, play


def duel(**others):
    return Bench(
        ana=fighter("Fireball", focus=4), bo=fighter("Jump", at=(3, 0), athletics=2), **others
    )


def test_c33_a_dodge_is_dexterity_and_athletics_against_focus():
    turn = duel().turn(ana="Fireball", bo=play("Jump", interrupt()))
    assert (turn.pools("bo", "dodge"), turn.pools("ana", "dodge")) == ([3 + 2], [4])


@pytest.mark.parametrize(("aim", "struck"), [(1, "ana"), (2, "ana"), (3, "bo")])
def test_c33_it_hits_and_ends_the_dodgers_action_only_on_more_successes(aim, struck):
    turn = duel().turn(
        ana=play("Fireball", dice=[aim]), bo=play("Jumping Jab", interrupt(), dice=[2])
    )
    assert turn.who(Damaged) == [struck]


@pytest.mark.parametrize(
    "script",
    [
        pytest.param(play("Movement", interrupt()), id="the card does not allow it"),
        pytest.param(play("Jump", interrupt("ana", "start")), id="not yet named"),
        pytest.param(play("Jump"), id="no interrupt"),
    ],
)
def test_c33_otherwise_there_is_no_dodge(script):
    turn = duel().turn(ana="Fireball", bo=script)
    assert (turn.rolls("bo", "dodge"), turn.who(Damaged)) == ([], ["bo"])


def test_c33_a_slower_fighter_cannot_dodge():
    fight = Bench(ana=fighter("Fireball", wits=9), bo=fighter("Jump"))
    turn = fight.turn(ana=play("Fireball", interrupt("bo", "start")), bo="Jump")
    assert (turn.rolls("bo", "dodge"), turn.who(Damaged)) == ([], ["bo"])


def test_c33_only_the_named_target_dodges():
    turn = duel(cy=fighter()).turn(
        ana=play("Fireball", target="cy"), bo=play("Jump", interrupt("ana"))
    )
    assert (turn.rolls("bo", "dodge"), turn.who(Damaged)) == ([], ["cy"])


def test_c33_an_abort_to_jump_dodges():
    turn = duel().turn(ana="Fireball", bo=play("Strong", abort("Jump"), interrupt()))
    assert (turn.who(Dodged), turn.who(Damaged)) == (["bo"], [])


@pytest.mark.parametrize(("behind", "struck"), [(7, ["cy"]), (8, [])])
def test_c33_a_dodged_projectile_flies_on_to_its_range(behind, struck):
    fight = duel(cy=fighter(at=(behind, 0), side="ana"))
    assert fight.turn(ana="Fireball", bo=play("Jump", interrupt())).who(Damaged) == struck


def test_c33_a_dodged_projectile_keeps_its_line_wherever_the_dodger_lands():
    fight = duel(cy=fighter(at=(5, 0)), di=fighter(at=(2, 4)))
    turn = fight.turn(ana="Fireball", bo=play("Jump", interrupt(), move=(1, 2)))
    assert turn.who(Damaged) == ["cy"]
