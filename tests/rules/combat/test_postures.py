"""Aerial and Crouching (C30)."""

import pytest

from sftui.rules.model.events import Damaged
from tests.rules.bench import Bench, fighter, interrupt, play


def duel(*, leaper=3, sweeper=3):
    """Ana jumps and Bo sweeps. The numbers are their Dexterity."""
    return Bench(
        ana=fighter("Jump", "Ax Kick", dexterity=leaper),
        bo=fighter("Foot Sweep", dexterity=sweeper),
    )


@pytest.mark.parametrize("moment", ["start", "attack"])
def test_c30_a_sweep_passes_under_an_aerial_action_from_its_very_start(moment):
    turn = duel(sweeper=5).turn(
        ana="Jumping Fierce", bo=play("Foot Sweep", interrupt("ana", moment))
    )
    assert turn.misses["bo"] == "passes under ana"


def test_c30_other_attacks_hit_an_aerial_fighter():
    turn = duel().turn(ana="Jumping Fierce", bo=play("Short", interrupt()))
    assert turn.who(Damaged) == ["ana", "bo"]


def test_c30_aerial_does_not_count_before_the_action():
    assert duel().turn(ana="Jumping Jab", bo="Foot Sweep").pools("bo") == [6]


def test_c30_aerial_does_not_count_after_the_action():
    assert duel(sweeper=5).turn(ana="Jumping Fierce", bo="Foot Sweep").pools("bo") == [6]


@pytest.mark.parametrize("calls", [[], [interrupt("bo", "start")]])
def test_c30_crouching_counts_from_the_very_start_of_the_action_to_the_turns_end(calls):
    turn = duel().turn(ana=play("Jumping Jab", *calls), bo="Foot Sweep")
    assert turn.misses["ana"] == "passes over bo"


def test_c30_crouching_does_not_count_before_the_action_or_next_turn():
    fight = duel(sweeper=5)
    for _ in range(2):
        assert fight.turn(ana="Jumping Fierce", bo="Foot Sweep").pools("ana") == [6]


@pytest.mark.parametrize("card", ["Strong", "Ax Kick"])
def test_c30_grounded_attacks_and_those_whose_entry_says_so_hit_a_crouching_fighter(card):
    assert duel().turn(ana=card, bo="Foot Sweep").who(Damaged) == ["ana", "bo"]


def test_c30_whoever_interrupts_with_a_jump_is_still_aerial_when_the_attack_lands():
    turn = duel().turn(ana=play("Jump", interrupt()), bo="Foot Sweep")
    assert turn.misses == {"bo": "passes under ana"}


def test_c30_but_has_landed_by_the_next_action():
    fight = Bench(ana=fighter("Jump"), bo=fighter(), cy=fighter("Foot Sweep", dexterity=5))
    turn = fight.turn(
        ana=play("Jump", interrupt()), bo="Fierce", cy=play("Foot Sweep", target="ana")
    )
    assert turn.pools("cy") == [6]


def test_c30_whoever_interrupts_with_a_sweep_is_still_crouching_when_the_attack_lands():
    turn = duel(sweeper=5).turn(ana="Jumping Fierce", bo=play("Foot Sweep", interrupt()))
    assert turn.misses["ana"] == "passes over bo"
