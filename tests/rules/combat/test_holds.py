"""Sustained Holds (C31, C32)."""

import pytest

from sftui.rules.combat.harm import displace
from sftui.rules.engine import fight_of
from sftui.rules.model.events import ActionBegan, Dizzied, Released, SatOut, Spent
from tests.rules.bench import Bench, abort, fighter, play

HUG = play("Bear Hug", dice=[1])


def holding(**ratings):
    """A fight in which Ana has held Bo for one turn, and Cy stands by."""
    fight = Bench(
        ana=fighter("Bear Hug", **ratings),
        bo=fighter(),
        cy=fighter("Bear Hug", "Slide Kick", "Dragon Punch"),
    )
    fight.turn(ana=HUG)
    return fight


@pytest.mark.parametrize(("damage", "held", "lost"), [(0, False, []), (1, True, ["bo"])])
def test_c31_damage_holds_the_target_who_loses_any_action_left(damage, held, lost):
    fight = Bench(ana=fighter("Bear Hug"), bo=fighter())
    turn = fight.turn(ana=play("Bear Hug", dice=[damage]), bo="Jab")
    assert (fight.is_held("bo"), turn.lost) == (held, lost)


def test_c31_a_held_fighter_can_do_nothing():
    assert SatOut("bo", "held") in holding().turn(ana="Bear Hug").log


@pytest.mark.parametrize(("pull", "held"), [(1, True), (2, True), (3, False)])
def test_c31_more_successes_on_strength_escape_even_on_the_first_turn(pull, held):
    fight = Bench(ana=fighter("Bear Hug", strength=5), bo=fighter(strength=4))
    turn = fight.turn(ana=play("Bear Hug", dice=[1, 2]), bo=play(dice=[pull]))
    assert (turn.pools("ana", "hold"), turn.pools("bo", "hold")) == ([5], [4])
    assert fight.is_held("bo") == held


def test_c31_the_holder_rolls_damage_again_when_their_speed_comes_up():
    fight = holding()
    turn = fight.turn(ana=play("Bear Hug", dice=[2]), cy="Roundhouse")
    assert (turn.performed, turn.pools("ana"), fight.left("bo")) == (["cy", "ana"], [6], 17)


def test_c31_a_later_squeeze_for_no_damage_keeps_the_hold():
    fight = holding()
    fight.turn(ana=play("Bear Hug", dice=[0]))
    assert fight.is_held("bo")


def test_c31_a_dizzy_victim_still_rolls_to_escape():
    fight = Bench(ana=fighter("Bear Hug"), bo=fighter())
    assert fight.turn(ana=play("Bear Hug", dice=[4])).who(Dizzied) == ["bo"]
    fight.turn(ana="Bear Hug", bo=play(dice=[1]))
    assert not fight.is_held("bo")


def test_c31_the_victim_rolls_on_the_holds_last_turn_too():
    assert holding(grab=2).turn(ana="Bear Hug").pools("bo", "hold") == [3]


def test_c31_several_holders_are_escaped_one_by_one():
    fight = holding(wits=2)
    fight.turn(ana="Bear Hug", bo=play(dice=[1, 0]), cy=play("Bear Hug", target="bo", dice=[1]))
    assert [hold.holder for hold in fight.state.holds] == ["cy"]


def test_c32_a_hold_ends_when_its_victim_is_out():
    fight = Bench(ana=fighter("Bear Hug"), bo=fighter(health=2), cy=fighter())
    fight.turn(ana=HUG)
    turn = fight.turn(ana=HUG)
    assert (fight.state.holds, turn.rolls("bo", "hold")) == ((), [])


@pytest.mark.parametrize(
    ("how", "said"), [("thrown", "ana is thrown"), ("springs back", "ana springs back")]
)
def test_c32_a_hold_ends_when_its_holder_is_moved(how, said):
    events = displace(fight_of(holding().state), "ana", how, None)
    assert [str(event.why) for event in events if isinstance(event, Released)] == [said]


def test_c32_a_holder_who_plays_another_card_lets_go_at_the_announcement():
    turn = holding().turn(ana="Jab", cy="Roundhouse")
    assert isinstance(turn.events(Released | ActionBegan)[0], Released)
    assert SatOut("bo", "held") in turn.log


def test_c32_a_holder_who_aborts_lets_go():
    fight = holding()
    fight.turn(ana=play("Bear Hug", abort("Block")), cy=play("Roundhouse", target="ana"))
    assert not fight.is_held("bo")


@pytest.mark.parametrize(
    ("card", "damage", "health", "held"),
    [
        pytest.param("Fierce", 3, 20, True, id="only hurt"),
        pytest.param("Fierce", 4, 20, False, id="dizzied"),
        pytest.param("Slide Kick", 1, 20, False, id="knocked down"),
        pytest.param("Fierce", 1, 1, False, id="out"),
        pytest.param("Bear Hug", 1, 20, False, id="held"),
        pytest.param("Dragon Punch", 0, 20, False, id="pushed"),
    ],
)
def test_c32_what_befalls_the_holder_can_end_a_hold(card, damage, health, held):
    fight = holding(health=health, wits=2)
    fight.turn(ana="Bear Hug", cy=play(card, target="ana", dice=[damage]))
    assert fight.is_held("bo") == held


def test_c32_a_hold_ends_when_its_victim_is_pushed():
    fight = holding()
    fight.turn(ana="Bear Hug", cy=play("Dragon Punch", target="bo"))
    assert not fight.is_held("bo")


@pytest.mark.parametrize("grab", [1, 2, 4])
def test_c32_it_lasts_as_many_turns_as_the_holders_grab(grab):
    fight = holding(grab=grab)
    for _ in range(grab - 1):
        assert fight.is_held("bo")
        fight.turn(ana="Bear Hug")
    assert fight.turn(bo="Jab").performed == ["bo"]


def test_c32_its_cost_is_paid_once():
    fight = Bench(ana=fighter("Iron Claw", willpower=1), bo=fighter())
    assert fight.turn(ana=play("Iron Claw", dice=[1])).who(Spent) == ["ana"]
    assert fight.turn(ana="Iron Claw").performed == ["ana"]
