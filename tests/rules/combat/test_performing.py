"""Paying for a card (C6), and what it leaves to the storyteller."""

import pytest

from sftui.rules.model.events import ActionBegan, Reminded, Rolled, Spent, TargetNamed
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.questions import ChooseTarget
from tests.rules.bench import Bench, fighter, interrupt, play


def test_c6_chi_and_willpower_are_paid_when_the_maneuver_is_performed():
    fight = Bench(ana=fighter("Flash Kick"), bo=fighter())
    fight.turn(ana="Flash Kick")
    assert (fight.left("ana", "chi"), fight.left("ana", "willpower")) == (4, 4)


def test_c6_nothing_is_paid_when_nobody_is_in_reach():
    fight = Bench(ana=fighter("Flash Kick"), bo=fighter(at=(2, 0)))
    assert not fight.turn(ana="Flash Kick").events(Spent)


def test_c6_nothing_is_paid_when_the_target_gets_away():
    fight = Bench(ana=fighter("Flash Kick"), bo=fighter())
    turn = fight.turn(ana="Flash Kick", bo=play("Movement", interrupt(), move="away"))
    assert not turn.events(Spent)


def test_c6_nothing_is_paid_when_the_action_is_lost():
    fight = Bench(ana=fighter("Flash Kick"), bo=fighter())
    turn = fight.turn(ana="Flash Kick", bo=play("Strong", interrupt(at="damage"), dice=[4]))
    assert (turn.lost, turn.events(Spent)) == (["ana"], [])


def test_c6_a_card_that_cannot_be_paid_for_breaks_a_rule():
    fight = Bench(ana=fighter("Fireball", left={"chi": 0}), bo=fighter())
    assert "costs 1 Chi" in fight.hand("ana")["Fireball"]
    fight.turn(ana="Fireball", ruling=True)
    assert fight.left("ana", "chi") == 0


def test_c6_a_fighter_who_can_no_longer_pay_does_not_perform():
    fight = Bench(ana=fighter("Fireball", chi=1), bo=fighter())

    def drain(question):
        if isinstance(question, ChooseTarget):
            fight.engine.override([Spent("ana", "chi", 1, "a ruling")])

    turn = fight.turn(ana="Fireball", answer=drain)
    assert turn.performed == []
    assert "costs 1 Chi" in turn.misses["ana"]


def test_c6_what_is_played_together_is_paid_for_when_speeds_are_announced():
    fight = Bench(ana=fighter("Toughskin"), bo=fighter())
    turn = fight.turn(ana=play("Jab", together=["Toughskin"]), bo=play("Roundhouse", dice=[4]))
    assert turn.events(Spent | ActionBegan)[0] == Spent("ana", "chi", 1, "Toughskin")
    assert (turn.pools("bo"), turn.lost) == ([10 - 3 - 2], ["ana"])


def test_c6_against_a_dodge_both_sides_pay_before_the_roll_and_only_once():
    fight = Bench(ana=fighter("Fireball"), bo=fighter("Spinning Knuckle"))
    turn = fight.turn(ana="Fireball", bo=play("Spinning Knuckle", interrupt()))
    paid = [Spent("ana", "chi", 1, "Fireball"), Spent("bo", "willpower", 1, "Spinning Knuckle")]
    assert turn.events(Spent | Rolled)[:2] == turn.events(Spent) == paid


def reminding(kind):
    return Maneuver("Glare", "focus", kind, damage="+0", reminders=("The target blinks.",))


def test_a_card_shows_its_reminders_when_played():
    turn = Bench(ana=fighter(reminding("special")), bo=fighter()).turn(ana="Glare")
    assert turn.events(Reminded) == [Reminded("Glare", ("The target blinks.",))]


def test_reminders_come_before_the_target_is_named_and_the_dice_are_rolled():
    turn = Bench(ana=fighter(reminding("special")), bo=fighter()).turn(ana="Glare")
    assert isinstance(turn.events(Reminded | TargetNamed | Rolled)[0], Reminded)


def test_a_card_that_is_not_played_shows_no_reminders():
    turn = Bench(ana=fighter(reminding("special")), bo=fighter()).turn(ana="Jab")
    assert not turn.events(Reminded)


@pytest.mark.parametrize("paper", [None, 5])
def test_a_maneuver_played_together_shows_its_reminders(paper):
    fight = Bench(ana=fighter(reminding("together")), bo=fighter())
    turn = fight.turn(ana=play("Jab", together=["Glare"], paper=paper))
    assert turn.events(Reminded) == [Reminded("Glare", ("The target blinks.",))]


def test_a_passive_shows_its_reminders_on_the_first_turn_only():
    fight = Bench(ana=fighter(reminding("passive")), bo=fighter())
    assert [len(fight.turn().events(Reminded)) for _ in range(2)] == [1, 0]


def test_a_card_shows_its_reminders_with_nobody_in_reach():
    fight = Bench(ana=fighter(reminding("special")), bo=fighter(at=(9, 0)))
    turn = fight.turn(ana="Glare")
    assert turn.events(Reminded) == [Reminded("Glare", ("The target blinks.",))]
