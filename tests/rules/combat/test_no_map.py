"""Play with no map (C19)."""

import pytest

from sftui.rules.model.answers import Pick
from sftui.rules.model.events import Damaged
from sftui.rules.model.questions import Choose, ChooseHex, ChooseMove
from tests.rules.bench import Bench, fighter, interrupt, play


@pytest.mark.parametrize("card", ["Jab", "Grab", "Fireball"])
def test_c19_everyone_is_in_reach_and_nothing_is_asked(card):
    turn = Bench(ana=fighter("Fireball"), bo=fighter(), arena=None).turn(ana=card, bo="Movement")
    assert turn.who(Damaged) == ["bo"]
    assert not turn.asked(Choose | ChooseMove)


def test_c19_the_storyteller_may_say_that_nobody_is():
    fight = Bench(ana=fighter(), bo=fighter(), arena=None)
    assert not fight.turn(ana=play("Jab", target="")).events(Damaged)


@pytest.mark.parametrize(("pick", "struck"), [("in reach", ["bo"]), ("out of reach", [])])
def test_c19_it_is_asked_after_the_target_interrupts_and_moves_away(pick, struck):
    fight = Bench(ana=fighter(), bo=fighter(), arena=None)
    turn = fight.turn(
        ana=play("Fierce", picks=[pick]), bo=play("Movement", interrupt(), move="away")
    )
    assert turn.who(Damaged) == struck


def test_c19_it_is_not_asked_if_the_interrupter_stays():
    fight = Bench(ana=fighter(), bo=fighter(), arena=None)
    assert not fight.turn(ana="Fierce", bo=play("Jab", interrupt())).asked(Choose)


def test_c19_it_is_asked_after_the_attacker_is_pushed():
    fight = Bench(ana=fighter(), bo=fighter("Dragon Punch"), arena=None)
    turn = fight.turn(
        ana=play("Fierce", picks=["out of reach"]), bo=play("Dragon Punch", interrupt())
    )
    assert turn.misses == {"ana": "hits empty air"}


@pytest.mark.parametrize(("card", "likely"), [("Jab", "in reach"), ("Grab", "out of reach")])
def test_c19_it_is_asked_of_a_fighter_pushed_before_acting_and_only_that_turn(card, likely):
    fight = Bench(ana=fighter("Dragon Punch"), bo=fighter(dexterity=5), arena=None)
    (question,) = fight.turn(ana="Dragon Punch", bo=card).asked(Choose)
    assert (question.fighter, question.default) == ("bo", Pick(likely))
    assert not fight.turn(bo=card).asked(Choose)


def test_c19_it_is_asked_after_the_target_is_thrown():
    fight = Bench(ana=fighter(), bo=fighter(), cy=fighter("Suplex"), arena=None)
    turn = fight.turn(
        ana=play("Fierce", target="bo", picks=["out of reach"]),
        cy=play("Suplex", interrupt("ana"), target="bo", dice=[1]),
    )
    assert (turn.misses, turn.asked(ChooseHex)) == ({"ana": "hits empty air"}, [])


def test_c19_a_projectile_can_still_be_dodged():
    fight = Bench(ana=fighter("Fireball"), bo=fighter("Jump"), arena=None)
    turn = fight.turn(ana="Fireball", bo=play("Jump", interrupt(), move="away"))
    assert (turn.misses, turn.asked(Choose)) == ({"ana": "hits nobody"}, [])
