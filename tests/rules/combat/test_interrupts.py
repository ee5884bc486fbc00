"""Interrupts (C10, C11)."""

import pytest

from sftui.rules.basics.errors import InputError
from sftui.rules.model.answers import Interrupt
from sftui.rules.model.events import Damaged, Moved, Ruled
from sftui.rules.model.questions import ChooseMove, Opening, Roll
from tests.rules.bench import Bench, fighter, interrupt, play


def interrupters(question):
    return [call.fighter for call in question.calls if isinstance(call, Interrupt)]


@pytest.mark.parametrize("moment", ["start", "move", "target", "attack", "damage"])
def test_c10_a_faster_fighter_may_interrupt_at_any_point_up_to_the_roll(moment):
    fight = Bench(ana=fighter(), bo=fighter(at=(2, 0)))
    turn = fight.turn(
        ana=play("Fierce", dice=[2]), bo=play("Jab", interrupt("ana", moment), dice=[1])
    )
    assert turn.who(Damaged) == ["ana", "bo"]
    assert turn.began == ["ana", "bo"]


def test_c10_nobody_has_to_interrupt():
    turn = Bench(ana=fighter(), bo=fighter()).turn(ana="Fierce", bo="Jab")
    assert turn.performed == ["ana", "bo"]


def test_c10_once_the_dice_roll_it_is_too_late():
    fight = Bench(ana=fighter("Spinning Knuckle"), bo=fighter())
    first, second, _ = fight.turn(ana="Spinning Knuckle", bo="Jab").asked(Roll)
    assert (interrupters(first), interrupters(second)) == (["bo"], [])


def test_c10_a_slower_fighter_interrupts_only_by_a_ruling():
    fight = Bench(ana=fighter(), bo=fighter(), cy=fighter())
    turn = fight.turn(
        ana="Roundhouse",
        bo=play("Jab", interrupt()),
        cy=play("Strong", interrupt("bo", "damage")),
        ruling=True,
    )
    assert turn.texts(Ruled) == ["allowed, though cy is no faster than bo"]


def test_c10_a_fighter_who_has_acted_cannot_interrupt():
    fight = Bench(ana=fighter(), bo=fighter())
    with pytest.raises(InputError, match="no action left"):
        fight.turn(ana="Fierce", bo=play("Jab", interrupt(), interrupt("ana", "damage")))


def test_c10_interrupts_nest():
    fight = Bench(ana=fighter(), bo=fighter(), cy=fighter())
    turn = fight.turn(ana="Fierce", bo=play("Strong", interrupt()), cy=play("Jab", interrupt("bo")))
    assert (turn.began, turn.performed) == (["ana", "bo", "cy"], ["cy", "bo", "ana"])


@pytest.mark.parametrize(("victim", "performed"), [("bo", ["cy", "ana"]), ("ana", ["cy", "bo"])])
def test_c10_a_nested_interrupt_can_end_either_action_beneath_it(victim, performed):
    fight = Bench(ana=fighter(), bo=fighter(), cy=fighter(dexterity=5))
    turn = fight.turn(
        ana="Fierce",
        bo=play("Strong", interrupt()),
        cy=play("Strong", interrupt("bo"), target=victim, dice=[4]),
    )
    assert (turn.lost, turn.performed) == ([victim], performed)


def test_c10_of_several_at_one_point_the_fastest_goes_first():
    fight = Bench(ana=fighter(), bo=fighter(), cy=fighter())
    turn = fight.turn(
        ana="Fierce", bo=play("Strong", interrupt("ana")), cy=play("Jab", interrupt("ana"))
    )
    assert interrupters(turn.asked(Opening)[0]) == ["cy", "bo"]
    assert turn.performed == ["cy", "bo", "ana"]


def test_c11_interrupted_while_moving_a_fighter_goes_on_with_what_is_left():
    fight = Bench(ana=fighter(), bo=fighter(at=(4, 0)))
    turn = fight.turn(ana="Strong", bo=play("Block", interrupt("ana", after=1)))
    assert [question.left for question in turn.asked(ChooseMove)] == [3, 2]
    assert [event.path for event in turn.events(Moved)] == [((1, 0),), ((2, 0), (3, 0))]


def test_c11_interrupted_while_moving_a_fighter_may_name_anyone():
    fight = Bench(ana=fighter(), bo=fighter(at=(4, 0)), cy=fighter(at=(1, 2)))
    turn = fight.turn(
        ana=play("Strong", moves=[(3, 0), (1, 1)], target="cy"),
        bo=play("Block", interrupt("ana", after=1)),
    )
    assert turn.who(Damaged) == ["cy"]


def test_c11_a_named_target_still_in_reach_is_attacked():
    fight = Bench(ana=fighter(), bo=fighter())
    turn = fight.turn(ana="Fierce", bo=play("Movement", interrupt(), move=(0, 1)))
    assert turn.who(Damaged) == ["bo"]


@pytest.mark.parametrize("moment", ["attack", "damage"])
def test_c11_otherwise_the_attack_hits_empty_air_whoever_else_is_near(moment):
    fight = Bench(ana=fighter(), bo=fighter(), cy=fighter())
    turn = fight.turn(ana="Fierce", bo=play("Movement", interrupt(at=moment), move="away"))
    assert (turn.misses, turn.who(Damaged)) == ({"ana": "hits empty air"}, [])
