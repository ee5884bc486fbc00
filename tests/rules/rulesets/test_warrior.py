"""A duel under Warrior: The Fight. An attacker's dice are to hit, then for damage."""

import pytest

from sftui.rules.events import (
    Rolled,
)
from sftui.rules.maneuver import Maneuver
from sftui.rules.state import Result
from tests.rules.bench import Bench, abort, fighter, interrupt, play


def duel(ana=None, bo=None):
    return Bench(ana=ana or fighter(), bo=bo or fighter(), ruleset="warrior")


def tracks(fight, name):
    return fight.left(name, "stun"), fight.left(name, "kill")


def test_everyone_has_the_eight_basic_maneuvers():
    basics = {"Jab", "Strong", "Short", "Roundhouse", "Grab", "Block", "Movement", "Dodge"}
    assert set(duel().hand("ana")) == basics


def test_an_attack_rolls_to_hit_for_damage_and_to_soak():
    fight = duel(fighter(dexterity=4, brawl=2, strength=5), fighter(stamina=2))
    turn = fight.turn(ana=play("Roundhouse", dice=[3, 3]), bo=play(dice=[1]))
    assert [(r.fighter, r.purpose, r.pool, r.difficulty) for r in turn.events(Rolled)] == [
        ("ana", "attack", 4 + 2, 6),
        ("ana", "damage", 5 + 4, 6),
        ("bo", "soak", 2, 6),
    ]
    assert tracks(fight, "bo") == (5, 7)


@pytest.mark.parametrize(("hit", "rolls"), [(0, 0), (1, 1)])
def test_one_success_hits(hit, rolls):
    assert len(duel().turn(ana=play("Strong", dice=[hit])).rolls("ana")) == rolls


def test_soak_never_heals():
    fight = duel(bo=fighter(left={"stun": 4}))
    fight.turn(ana=play("Strong", dice=[1, 1]), bo=play(dice=[3]))
    assert tracks(fight, "bo") == (4, 7)


def test_a_block_adds_dodge_to_the_soak_roll():
    fight = duel(bo=fighter(dodge=2))
    turn = fight.turn(ana=play("Strong", dice=[1, 1]), bo=play("Block", interrupt()))
    assert turn.pools("bo", "soak") == [3 + 2]


@pytest.mark.parametrize(("dodge", "rolls"), [(1, 1), (2, 0), (3, 0)])
def test_dodge_successes_cancel_attack_successes(dodge, rolls):
    fight = duel(bo=fighter(dodge=2))
    turn = fight.turn(ana=play("Strong", dice=[2]), bo=play("Dodge", interrupt(), dice=[dodge]))
    assert (turn.speeds["bo"], turn.pools("bo", "dodge")) == (3 + 2, [3 + 2])
    assert len(turn.rolls("ana")) == rolls


def test_dodge_is_an_abort():
    turn = duel().turn(
        ana=play("Strong", dice=[1]), bo=play("Short", abort("Dodge"), interrupt(), dice=[1])
    )
    assert turn.misses == {"ana": "misses bo"}


def test_a_dodge_not_yet_played_does_nothing():
    assert not duel().turn(ana=play("Strong", dice=[1]), bo="Dodge").rolls("bo", "dodge")


def test_killing_blow_costs_chi_and_marks_both_tracks():
    fight = duel()
    fight.turn(ana=play("Strong", together=["Killing Blow"], dice=[1, 3]))
    assert (tracks(fight, "bo"), fight.left("ana", "chi")) == ((4, 4), 4)


def test_killing_blow_goes_only_with_an_attack():
    duel().turn(ana=play("Block", together=["Killing Blow"]), ruling=True)


def test_a_focus_maneuver_aims_with_wits_and_does_kill_damage():
    bolt = Maneuver("Bolt", "focus", accuracy="+1", damage="+2")
    fight = duel(fighter(bolt, wits=5, focus=2, intelligence=4))
    turn = fight.turn(ana=play("Bolt", dice=[1, 2]))
    assert (turn.speeds["ana"], turn.pools("ana", "attack"), turn.pools("ana")) == (3, [8], [8])
    assert tracks(fight, "bo") == (5, 5)


def test_stun_damage_past_the_last_box_is_kill_damage():
    fight = duel(bo=fighter(left={"stun": 1}))
    fight.turn(ana=play("Strong", dice=[1, 3]))
    assert (tracks(fight, "bo"), fight["bo"].status) == ((0, 5), "fighting")


@pytest.mark.parametrize(("marked", "penalty"), list(enumerate([0, 0, 1, 1, 2, 2, 5])))
def test_kill_boxes_cost_dice(marked, penalty):
    fight = duel(fighter(left={"kill": 7 - marked}))
    assert fight.turn(ana="Jab").pools("ana", "attack") == [6 - penalty]


def test_the_last_kill_box_incapacitates():
    fight = duel(bo=fighter(left={"kill": 1}))
    fight.turn(ana=play("Strong", together=["Killing Blow"], dice=[1, 1]))
    assert fight.state.result == Result("knockout", "ana")


@pytest.mark.parametrize(("face", "result"), [(5, None), (4, Result("knockout", "ana"))])
def test_with_no_stun_left_staying_up_takes_willpower_at_3_plus_kill_damage(face, result):
    fight = duel(bo=fighter(willpower=2, left={"stun": 0, "kill": 5}))
    fight.turn(bo=play(dice=[[face, 2]]))
    assert fight.state.result == result


@pytest.mark.parametrize(("stun", "rolls"), [(0, 1), (1, 0)])
def test_the_roll_to_stay_up_comes_each_turn_and_only_then(stun, rolls):
    fight = duel(bo=fighter(left={"stun": stun}))
    for _ in range(2):
        assert len(fight.turn(bo=play(dice=[1] * rolls)).rolls("bo", "willpower")) == rolls
