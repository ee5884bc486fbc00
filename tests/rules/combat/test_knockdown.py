"""Knockdown (C29)."""

import pytest

from sftui.rules.model.events import KnockedDown
from tests.rules.bench import Bench, fighter, interrupt, play

SLIDE = play("Slide Kick", dice=[1])


@pytest.fixture
def fight():
    return Bench(
        ana=fighter("Slide Kick", "Suplex"), bo=fighter(), cy=fighter("Forward Slide Kick")
    )


@pytest.mark.parametrize(("damage", "down"), [(0, []), (1, ["bo"])])
def test_c29_a_knockdown_needs_damage(fight, damage, down):
    assert fight.turn(ana=play("Slide Kick", dice=[damage])).who(KnockedDown) == down


@pytest.mark.parametrize(("card", "down"), [("Slide Kick", []), ("Suplex", ["bo"])])
def test_c29_it_fails_against_a_block_unless_it_ignores_blocks(fight, card, down):
    turn = fight.turn(ana=play(card, dice=[1]), bo=play("Block", interrupt()))
    assert turn.who(KnockedDown) == down


@pytest.mark.parametrize(("card", "calls"), [("Jab", []), ("Roundhouse", [interrupt()])])
def test_c29_a_target_yet_to_finish_loses_the_action_and_nothing_later(fight, card, calls):
    assert fight.turn(ana=play("Slide Kick", *calls, dice=[1]), bo=card).performed == ["ana"]
    assert fight.card("bo", "Jab").speed == 5


def test_c29_a_target_who_has_acted_is_slower_for_one_turn(fight):
    fight.turn(ana=SLIDE, bo="Roundhouse")
    assert [fight.turn(bo="Jab").speeds["bo"] for _ in range(2)] == [5 - 2, 5]


def test_c29_a_target_with_no_card_takes_the_penalty_once(fight):
    fight.turn(ana=SLIDE, cy=play("Forward Slide Kick", target="bo", dice=[1]))
    assert fight.card("bo", "Jab").speed == 5 - 2


def test_c29_a_target_whose_action_was_already_lost_takes_none():
    fight = Bench(ana=fighter("Slide Kick"), bo=fighter(), cy=fighter(), rules=["light-dizzy"])
    turn = fight.turn(ana=SLIDE, bo="Jab", cy=play("Roundhouse", target="bo", dice=[4]))
    assert (turn.who(KnockedDown), fight.card("bo", "Jab").speed) == (["bo"], 5)
