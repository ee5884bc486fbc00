"""The damage roll (C20 to C22, C25, C28)."""

import pytest

from sftui.rules.basics.errors import InputError
from sftui.rules.model.answers import Throw
from sftui.rules.model.events import Dizzied
from sftui.rules.model.questions import Roll
from tests.rules.bench import BOTCH, Bench, buy_success, fighter, interrupt, play


def test_c20_the_only_roll_is_damage_less_soak_at_difficulty_6():
    fight = Bench(ana=fighter(strength=4), bo=fighter(stamina=5, block=6))
    (roll,) = fight.turn(ana="Fierce").asked(Roll)
    assert (roll.purpose, roll.pool, roll.difficulty) == ("damage", 4 + 3 + 3 - 5, 6)


@pytest.mark.parametrize("stamina", [4, 5, 8])
def test_c20_the_pool_is_never_less_than_one_die(stamina):
    assert Bench(ana=fighter(), bo=fighter(stamina=stamina)).turn(ana="Jab").pools("ana") == [1]


@pytest.mark.parametrize(
    ("faces", "health"), [([6, 10, 5, 2], 18), ([6, 10, 7, 1], 18), ([2, 3, 4, 5], 20)]
)
def test_c20_each_success_that_no_1_cancels_is_one_health(faces, health):
    fight = Bench(ana=fighter(), bo=fighter())
    fight.turn(ana=play("Strong", dice=[faces]))
    assert fight.left("bo") == health


@pytest.mark.parametrize("faces", [[6], [6, 6, 6], [6, 11]])
def test_c20_typed_faces_must_fit_the_pool(faces):
    with pytest.raises(InputError, match="face"):
        Bench(ana=fighter(), bo=fighter()).turn(ana=play("Jab", dice=[faces]))


def test_c20_the_programs_dice_are_the_same_until_fresh_ones_are_asked_for():
    def faces(throw):
        turn = Bench(ana=fighter(), bo=fighter()).turn(ana=play("Roundhouse", dice=[throw]))
        return turn.rolls("ana")[0].faces

    assert faces(Throw()) == faces(Throw()) != faces(Throw(salt=1))


@pytest.mark.parametrize(("faces", "penalty"), [([1, 1, 9, 3], -2), ([1, 4, 9, 3], 0)])
def test_c21_a_botch_deals_nothing_and_costs_speed_for_one_turn(faces, penalty):
    fight = Bench(ana=fighter(), bo=fighter())
    fight.turn(ana=play("Strong", dice=[faces]))
    assert fight.left("bo") == 20
    assert [fight.turn(ana="Jab").speeds["ana"] for _ in range(2)] == [5 + penalty, 5]


def test_c21_the_penalty_comes_once_however_many_rolls_botched():
    fight = Bench(ana=fighter("Spinning Knuckle"), bo=fighter())
    fight.turn(ana=play("Spinning Knuckle", dice=[BOTCH, BOTCH]))
    assert fight.card("ana", "Jab").speed == 5 - 2


def test_c21_only_a_botched_damage_roll_costs_speed():
    fight = Bench(ana=fighter("Fireball"), bo=fighter("Jump"))
    fight.turn(ana=play("Fireball", dice=[BOTCH]), bo=play("Jump", interrupt(), dice=[BOTCH]))
    assert fight.card("ana", "Jab").speed == fight.card("bo", "Jab").speed == 5


@pytest.mark.parametrize(("faces", "damage"), [([7, 8], 3), ([2, 3], 1), ([1, 7], 1), ([1, 1], 1)])
def test_c22_willpower_buys_a_success_that_no_1_cancels(faces, damage):
    fight = Bench(ana=fighter(), bo=fighter())
    fight.turn(ana=play("Jab", buy_success(), dice=[faces]))
    assert (fight.left("bo"), fight.left("ana", "willpower")) == (20 - damage, 4)
    assert fight.card("ana", "Jab").speed == 5


def test_c22_it_buys_one_roll_once_a_turn():
    fight = Bench(ana=fighter("Double-Hit Knee"), bo=fighter())
    for _ in range(2):
        turn = fight.turn(ana=play("Double-Hit Knee", buy_success()))
        assert [roll.successes for roll in turn.rolls("ana")] == [1, 0]
    with pytest.raises(InputError, match="already bought"):
        fight.turn(ana=play("Double-Hit Knee", buy_success(), buy_success()))


def test_c22_it_takes_a_point_of_willpower():
    fight = Bench(ana=fighter(left={"willpower": 0}), bo=fighter())
    with pytest.raises(InputError, match="costs 1 Willpower"):
        fight.turn(ana=play("Jab", buy_success()))


def test_c22_the_point_that_the_card_needs_cannot_buy_a_success_too():
    fight = Bench(ana=fighter("Dragon Punch", willpower=1), bo=fighter())
    with pytest.raises(InputError, match="Willpower"):
        fight.turn(ana=play("Dragon Punch", buy_success()))


def test_c22_a_success_bought_for_a_roll_that_never_comes_is_free():
    fight = Bench(ana=fighter(), bo=fighter())
    fight.turn(
        ana=play("Fierce", buy_success("attack")),
        bo=play("Movement", interrupt(at="damage"), move="away"),
    )
    assert fight.left("ana", "willpower") == 5


@pytest.mark.parametrize(("damage", "status", "lost"), [(1, "fighting", []), (2, "out", ["bo"])])
def test_c25_at_0_health_a_fighter_is_out_and_loses_any_action(damage, status, lost):
    fight = Bench(ana=fighter(), bo=fighter(health=2), cy=fighter())
    turn = fight.turn(ana=play("Fierce", dice=[damage]), bo="Jab")
    assert (fight["bo"].status, turn.lost) == (status, lost)


@pytest.mark.parametrize(("damage", "aggravated"), [(2, 0), (5, 3)])
def test_c25_damage_past_0_is_aggravated(damage, aggravated):
    fight = Bench(ana=fighter(), bo=fighter(health=2))
    fight.turn(ana=play("Fierce", dice=[damage]))
    assert (fight.left("bo"), fight.left("bo", "aggravated")) == (0, aggravated)


def test_c25_hits_stop_at_a_knockout():
    fight = Bench(ana=fighter("Lightning Leg"), bo=fighter(health=2), cy=fighter())
    assert len(fight.turn(ana=play("Lightning Leg", dice=[1, 1])).rolls("ana")) == 2


def test_c25_a_fighter_who_is_out_makes_no_counter():
    fight = Bench(ana=fighter(health=1), bo=fighter(), cy=fighter())
    assert fight.turn(ana="Fierce", bo=play("Jab", interrupt(), dice=[1])).performed == ["bo"]


def test_c25_a_win_ends_the_turn_at_once():
    fight = Bench(ana=fighter(), bo=fighter(health=1), cy=fighter(side="ana"))
    assert fight.turn(ana=play("Fierce", dice=[1]), cy="Block").began == ["ana"]


def test_c28_each_hit_is_its_own_roll():
    fight = Bench(ana=fighter("Lightning Leg"), bo=fighter())
    turn = fight.turn(ana=play("Lightning Leg", dice=[2, BOTCH, 1]))
    assert (turn.pools("ana"), fight.left("bo")) == ([4, 4, 4], 17)


@pytest.mark.parametrize(
    ("combos", "dizzied"),
    [
        ([], []),
        (["Lightning Leg > Jab"], []),
        (["Jab > Short (dizzy)"], []),
        (["Lightning Leg > Jab (dizzy)"], ["bo"]),
    ],
)
def test_c28_hits_add_up_for_a_dizzy_only_in_a_dizzy_combo(combos, dizzied):
    fight = Bench(ana=fighter("Lightning Leg", combos=combos), bo=fighter())
    assert fight.turn(ana=play("Lightning Leg", dice=[3, 3, 3])).who(Dizzied) == dizzied
