"""Punches with rules of their own, for fighters with 3 in everything."""

import pytest

from sftui.rules.model.events import Dizzied
from sftui.rules.model.questions import Choose, ChooseNumber
from tests.rules.bench import Bench, fighter, interrupt, play


def raked(damage=1, **ratings):
    fight = Bench(ana=fighter("Eye Rake"), bo=fighter(**ratings))
    fight.turn(ana=play("Eye Rake", dice=[damage]))
    return fight


def test_eye_rake_cannot_dizzy_two_turns_running():
    fight = raked()
    assert fight.turn(ana=play("Eye Rake", dice=[1])).events(Dizzied) == []
    turn = fight.turn(bo=play("Jab", dice=[1, 1]))
    assert (turn.pools("bo", "search"), turn.pools("bo")) == ([3], [2])


def test_eye_rake_needs_damage():
    assert raked(damage=0).turn(bo="Jab").pools("bo") == [2]


@pytest.mark.parametrize(("successes", "pools"), [(1, [2]), (0, [])])
def test_a_trained_fighter_who_is_blind_rolls_to_find_a_target(successes, pools):
    turn = raked(blind_fighting=2).turn(bo=play("Jab", dice=[successes]))
    assert (turn.pools("bo", "search"), turn.pools("bo")) == ([5], pools)


def test_a_combo_with_heart_punch_gives_speed_and_adds_nothing_up():
    ana = fighter("Heart Punch", combos=["Heart Punch > Strong > Fierce (dizzy)"])
    fight = Bench(ana=ana, bo=fighter())
    fight.turn(ana=play("Heart Punch", dice=[3]))
    fight.turn(ana=play("Strong", dice=[3]))
    turn = fight.turn(ana=play("Fierce", dice=[3]))
    assert (turn.speeds["ana"], turn.who(Dizzied)) == (4, [])


@pytest.mark.parametrize(
    ("dice", "health", "dizzied"),
    [([2, 1, 3], 15, []), ([3, 2, 0], 15, []), ([1, 1, 4], 15, ["bo"]), ([0, 0, 0], 20, [])],
)
def test_triple_strike_applies_its_two_best_rolls(dice, health, dizzied):
    fight = Bench(ana=fighter("Triple Strike", kick=5), bo=fighter())
    turn = fight.turn(ana=play("Triple Strike", dice=dice))
    assert (turn.pools("ana"), fight.left("bo"), turn.who(Dizzied)) == ([3, 3, 6], health, dizzied)


def test_punch_defense_meets_triple_strikes_kick_as_a_kick():
    fight = Bench(ana=fighter("Triple Strike", strength=8), bo=fighter("Punch Defense", block=2))
    turn = fight.turn(ana="Triple Strike", bo=play("Punch Defense", interrupt()))
    assert turn.pools("ana") == [2, 2, 9]


def test_dim_mak_puts_its_damage_off():
    fight = Bench(ana=fighter("Dim Mak", punch=5), bo=fighter())
    fight.turn(ana=play("Dim Mak", dice=[4], picks=[2, "nothing"]))
    for health in (20, 16, 16):
        assert not fight.turn().who(Dizzied)
        assert fight.left("bo") == health


def test_dim_mak_asks_nothing_without_damage():
    turn = Bench(ana=fighter("Dim Mak"), bo=fighter()).turn(ana="Dim Mak")
    assert not turn.asked(Choose | ChooseNumber)


def test_turn_punch_is_wound_up_from_a_paper_card():
    fight = Bench(ana=fighter("Turn Punch"), bo=fighter())
    turn = fight.turn(ana=play("Turn Punch", paper=2, picks=["wind up", "Strong"]))
    assert (turn.pools("ana"), fight.card("ana", "Turn Punch").damage) == ([3], 11)
