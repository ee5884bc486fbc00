"""Combos (C34 to C36)."""

import pytest

from sftui.rules.model.events import Dizzied
from tests.rules.bench import Bench, abort, fighter, play


def drilled(*combos, **others):
    return Bench(ana=fighter(combos=combos), bo=fighter("Foot Sweep", "Bear Hug"), **others)


def speeds(fight, *cards):
    return [fight.turn(ana=card).speeds.get("ana") for card in cards]


def dizzies(fight, *blows):
    """For each card and its damage in turn, whether it dizzied."""
    turns = [fight.turn(ana=play(card, target="bo", dice=[damage])) for card, damage in blows]
    return [bool(turn.events(Dizzied)) for turn in turns]


def test_c34_the_second_and_third_are_faster():
    fight = drilled("Jab > Strong > Fierce")
    assert speeds(fight, "Jab", "Strong", "Fierce", "Jab") == [5, 3 + 2, 2 + 2, 5]


@pytest.mark.parametrize("between", ["Short", None])
def test_c34_each_must_be_played_the_turn_after_the_one_before(between):
    assert speeds(drilled("Jab > Fierce"), "Jab", between, "Fierce")[-1] == 2


def test_c34_a_third_step_needs_both_earlier_ones():
    assert speeds(drilled("Jab > Strong > Fierce"), "Strong", "Fierce", "Jab", "Fierce") == [
        3,
        2,
        5,
        2,
    ]


def test_c34_the_earlier_one_need_not_have_hit():
    fight = Bench(ana=fighter(combos=["Jab > Fierce"]), bo=fighter(at=(20, 0)))
    assert speeds(fight, "Jab", "Fierce") == [5, 2 + 2]


@pytest.mark.parametrize(
    "blow",
    [
        pytest.param(play("Foot Sweep", dice=[1]), id="knockdown"),
        pytest.param(play("Fierce", dice=[4]), id="dizzy"),
        pytest.param(play("Bear Hug", dice=[1]), id="hold"),
    ],
)
def test_c34_a_card_that_was_lost_breaks_the_chain(blow):
    fight = drilled("Jab > Fierce", rules=["light-dizzy"])
    assert fight.turn(ana="Jab", bo=blow).lost == ["ana"]
    assert fight.card("ana", "Fierce").speed == 2


def test_c34_a_card_aborted_from_breaks_the_chain_though_the_new_one_may_start_another():
    fight = drilled("Jab > Fierce", "Block > Strong")
    fight.turn(ana=play("Jab", abort("Block")), bo="Fierce")
    assert [fight.card("ana", card).speed for card in ("Fierce", "Strong")] == [2 + 2, 3 + 2 + 2]


@pytest.mark.parametrize(
    ("combo", "damage", "dizzied"),
    [
        ("Jab > Fierce (dizzy)", 3, True),
        ("Jab > Fierce (dizzy)", 2, False),
        ("Jab > Fierce", 3, False),
    ],
)
def test_c35_a_dizzy_combos_damage_adds_up(combo, damage, dizzied):
    assert dizzies(drilled(combo), ("Jab", 1), ("Fierce", damage)) == [False, dizzied]


def test_c35_it_adds_up_from_the_first_step():
    fight = drilled("Jab > Strong > Fierce (dizzy)")
    assert dizzies(fight, ("Jab", 2), ("Strong", 0), ("Fierce", 2)) == [False, False, True]


def test_c35_a_card_outside_the_combo_does_not_add_up():
    fight = drilled("Jab > Fierce (dizzy)")
    assert dizzies(fight, ("Jab", 2), ("Strong", 2), ("Fierce", 2)) == [False] * 3


def test_c35_each_target_has_their_own_total():
    fight = drilled("Jab > Fierce (dizzy)", cy=fighter())
    fight.turn(ana=play("Jab", target="cy", dice=[2]))
    assert dizzies(fight, ("Fierce", 3)) == [False]


def test_c35_the_total_restarts_after_a_dizzy():
    fight = drilled("Fierce > Jab > Strong (dizzy)")
    assert dizzies(fight, ("Fierce", 4), ("Jab", 0), ("Strong", 1)) == [True, False, False]


def test_c35_damage_taken_while_immune_is_not_added_up():
    fight = drilled("Jab > Strong (dizzy)")
    assert dizzies(fight, ("Fierce", 4), ("Jab", 2), ("Strong", 2)) == [True, False, False]


def test_c36_where_several_fit_the_bonus_counts_once():
    fight = drilled("Strong > Fierce", "Jab > Strong > Fierce")
    assert speeds(fight, "Jab", "Strong", "Fierce")[-1] == 2 + 2


@pytest.mark.parametrize(("damage", "dizzied"), [(1, False), (2, True)])
def test_c36_the_best_dizzy_total_applies(damage, dizzied):
    fight = drilled("Strong > Fierce (dizzy)", "Jab > Strong > Fierce (dizzy)")
    assert dizzies(fight, ("Jab", 1), ("Strong", 1), ("Fierce", damage))[-1] == dizzied


def test_c36_the_last_card_of_one_may_be_the_first_of_the_next():
    fight = drilled("Jab > Strong", "Strong > Fierce")
    assert speeds(fight, "Jab", "Strong", "Fierce") == [5, 3 + 2, 2 + 2]
