"""Dizzy (C26, C27)."""

import pytest

from sftui.rules.basics.errors import InputError
from sftui.rules.model.events import Dizzied, SatOut
from tests.rules.bench import Bench, abort, fighter, interrupt, play

DIZZYING = play("Fierce", dice=[4])


@pytest.mark.parametrize(("damage", "dizzied"), [(0, []), (3, []), (4, ["bo"])])
def test_c26_more_damage_than_stamina_not_soak_dizzies(damage, dizzied):
    fight = Bench(ana=fighter(), bo=fighter())
    turn = fight.turn(ana=play("Roundhouse", dice=[damage]), bo=play("Block", interrupt()))
    assert turn.who(Dizzied) == dizzied


def test_c26_two_attackers_do_not_add_up():
    fight = Bench(ana=fighter(), bo=fighter(), cy=fighter())
    turn = fight.turn(ana=play("Fierce", dice=[3]), cy=play("Strong", target="bo", dice=[3]))
    assert not turn.events(Dizzied)


def test_c26_a_dizzied_fighter_plays_no_card_for_one_turn():
    fight = Bench(ana=fighter(), bo=fighter())
    fight.turn(ana=DIZZYING)
    assert SatOut("bo", "dizzy") in fight.turn().log
    assert fight.turn(bo="Jab").performed == ["bo"]


def test_c26_a_dizzied_fighter_cannot_abort():
    fight = Bench(ana=fighter(), bo=fighter())
    fight.turn(ana=DIZZYING)
    with pytest.raises(InputError, match="too late"):
        fight.turn(ana="Jab", bo=play(None, abort("Block", at="damage")))


@pytest.mark.parametrize(("card", "calls"), [("Jab", []), ("Roundhouse", [interrupt()])])
def test_c26_an_action_not_yet_finished_is_lost_too(card, calls):
    fight = Bench(ana=fighter(), bo=fighter())
    assert fight.turn(ana=play("Fierce", *calls, dice=[4]), bo=card).performed == ["ana"]
    assert SatOut("bo", "dizzy") in fight.turn().log


def test_c26_under_light_dizzy_an_action_left_is_the_only_one_lost():
    fight = Bench(ana=fighter(), bo=fighter(), rules=["light-dizzy"])
    assert fight.turn(ana=DIZZYING, bo="Jab").lost == ["bo"]
    assert fight.turn(bo="Jab").performed == ["bo"]


def test_c26_under_light_dizzy_whoever_has_acted_loses_the_next():
    fight = Bench(ana=fighter(), bo=fighter(), rules=["light-dizzy"])
    fight.turn(ana=DIZZYING, bo="Roundhouse")
    assert SatOut("bo", "dizzy") in fight.turn().log


@pytest.mark.parametrize("rules", [[], ["light-dizzy"]])
def test_c27_nobody_is_dizzied_two_turns_running(rules):
    fight = Bench(ana=fighter(), bo=fighter(), rules=rules)
    assert [fight.turn(ana=DIZZYING).who(Dizzied) for _ in range(3)] == [["bo"], [], ["bo"]]
    assert fight.left("bo") == 20 - 12
