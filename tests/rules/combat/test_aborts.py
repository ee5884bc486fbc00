"""Aborts (C12)."""

import pytest

from sftui.rules.basics.errors import InputError
from sftui.rules.model.answers import Abort, Interrupt
from sftui.rules.model.events import Aborted, Blocked, CardShown, Ruled, Spent, TieBroken
from sftui.rules.model.questions import ChooseMove
from sftui.words.message import msg
from tests.rules.bench import BOTCH, Bench, abort, fighter, interrupt, play


@pytest.mark.parametrize("moment", ["attack", "damage"])
def test_c12_one_willpower_replaces_the_card_and_the_new_speed_may_interrupt(moment):
    fight = Bench(ana=fighter(), bo=fighter())
    calls = abort("Block", at=moment), interrupt(at=moment)
    turn = fight.turn(ana="Fierce", bo=play("Strong", *calls))
    assert (turn.pools("ana"), turn.pools("bo")) == ([9 - 6], [])
    assert fight.left("bo", "willpower") == 4


@pytest.mark.parametrize(
    ("card", "allowed"),
    [
        ("Block", True),
        ("Jump", True),
        ("Kick Defense", True),
        ("Jumping Jab", False),
        ("Movement", False),
        ("San He", False),
    ],
)
def test_c12_only_an_abort_maneuver_will_do(card, allowed):
    fight = Bench(ana=fighter(), bo=fighter("Jump", "Kick Defense", "San He"))
    fight.turn(ana="Fierce", bo=play("Strong", abort(card)), ruling=not allowed)


@pytest.mark.parametrize(("card", "allowed"), [("San He", True), ("Movement", False)])
def test_c12_under_any_block_aborts_every_block_maneuver_will_do(card, allowed):
    fight = Bench(ana=fighter(), bo=fighter("San He"), rules=["any-block-aborts"])
    fight.turn(ana="Fierce", bo=play("Strong", abort(card)), ruling=not allowed)


def test_c12_it_takes_a_point_of_willpower():
    fight = Bench(ana=fighter(), bo=fighter(left={"willpower": 0}))
    turn = fight.turn(ana="Fierce", bo=play("Strong", abort("Block")), ruling=True)
    assert not any(Abort("bo") in question.calls for question in turn.questions)


def test_c12_a_card_that_has_been_shown_can_be_aborted_from():
    fight = Bench(ana=fighter("Flash Kick"), bo=fighter())
    turn = fight.turn(ana=play("Flash Kick", abort("Block", at="damage")))
    assert turn.who(CardShown) == turn.who(Blocked) == ["ana"]
    assert turn.events(Spent) == [Spent("ana", "willpower", 1, msg("the abort"))]


def test_c12_a_resolved_action_cannot_be_aborted():
    fight = Bench(ana=fighter(), bo=fighter())
    with pytest.raises(InputError, match="too late"):
        fight.turn(ana=play("Fierce", abort("Block", "bo", "damage")), bo="Jab")


def test_c12_a_lost_action_cannot_be_aborted():
    fight = Bench(ana=fighter("Foot Sweep"), bo=fighter(), cy=fighter())
    with pytest.raises(InputError, match="too late"):
        fight.turn(
            ana=play("Foot Sweep", dice=[1]),
            bo=play("Jab", abort("Block", "cy", "damage")),
            cy="Strong",
        )


def test_c12_once_a_turn():
    fight = Bench(ana=fighter(), bo=fighter("Jump"))
    turn = fight.turn(ana="Fierce", bo=play("Strong", abort("Jump"), abort("Block")), ruling=True)
    assert "already aborted" in str(turn.events(Ruled)[0].text)
    fight.turn(ana="Fierce", bo=play("Strong", abort("Block")))


def test_c12_hexes_already_moved_count_against_the_new_move():
    fight = Bench(ana=fighter("Jump"), bo=fighter(at=(3, 0)))
    turn = fight.turn(ana=play("Fierce", abort("Jump", at="target")))
    assert [question.left for question in turn.asked(ChooseMove)] == [2, 3 - 2]


def test_c12_speed_modifiers_carry_over_but_not_a_combos():
    fight = Bench(ana=fighter(), bo=fighter(combos=["Jab > Block"]))
    fight.turn(bo=play("Jab", dice=[BOTCH]))
    turn = fight.turn(ana="Roundhouse", bo=play("Jab", abort("Block")))
    assert turn.events(Aborted) == [Aborted("bo", "Block", 7 - 2)]


def test_c12_an_abort_that_comes_too_slow_still_costs():
    fight = Bench(ana=fighter(dexterity=6), bo=fighter())
    turn = fight.turn(ana=play("Jab", interrupt()), bo=play("Fierce", abort("Block", "ana")))
    assert not any(Interrupt("bo") in question.calls for question in turn.questions)
    assert (turn.performed, turn.pools("ana")) == (["ana", "bo"], [5 - 3])
    assert fight.left("bo", "willpower") == 4


def test_c12_an_abort_ends_the_action_under_way_and_may_interrupt_the_interrupter():
    fight = Bench(ana=fighter(), bo=fighter())
    turn = fight.turn(
        ana=play("Fierce", abort("Block", "bo"), interrupt("bo")), bo=play("Strong", interrupt())
    )
    assert (turn.began, turn.performed) == (["ana", "bo", "ana"], ["ana", "bo"])
    assert (turn.pools("ana"), turn.pools("bo")) == ([], [7 - 6])


def test_c12_ties_are_settled_afresh():
    fight = Bench(ana=fighter(), bo=fighter(dexterity=5))
    turn = fight.turn(
        ana=play("Fierce", abort("Block", "bo"), interrupt("bo"), dice=[8]),
        bo=play("Jab", interrupt(), dice=[3]),
    )
    assert turn.events(TieBroken) == [TieBroken({"ana": (8,), "bo": (3,)})]
    assert turn.performed == ["ana", "bo"]
