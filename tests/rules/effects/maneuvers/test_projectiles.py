"""Projectiles and their variants."""

import pytest

from sftui.rules.model.events import Damaged
from sftui.rules.model.questions import Opening
from tests.rules.bench import OPEN_FLOOR, Bench, fighter, interrupt, play

either_floor = pytest.mark.parametrize("arena", [OPEN_FLOOR, None])


@either_floor
def test_acid_burns_for_two_more_turns_whatever_the_block(arena):
    fight = Bench(arena=arena, ana=fighter("Acid Breath", focus=5), bo=fighter())
    turns = [fight.turn(ana=play("Acid Breath", dice=[1]))]
    turns += [fight.turn(ana=play(dice=[1]), bo="Block") for _ in range(2)] + [fight.turn()]
    assert [turn.pools("ana") for turn in turns] == [[11 - 3], [8 - 3], [5 - 3], []]
    assert fight.left("bo") == 17


@either_floor
def test_air_blast_can_be_interrupted_by_a_target_who_senses_it(arena):
    fight = Bench(arena=arena, ana=fighter("Air Blast"), bo=fighter(blind_fighting=2))
    turn = fight.turn(ana="Air Blast", bo=play("Block", interrupt(), dice=[1]))
    assert (turn.pools("bo", "notice"), turn.pools("ana")) == ([3 + 2], [9 - 6])


def test_air_blast_gives_no_opening_to_a_target_who_does_not():
    fight = Bench(ana=fighter("Air Blast"), bo=fighter())
    turn = fight.turn(ana=play("Air Blast", paper=2), bo=play("Block", dice=[0]))
    assert not [question for question in turn.asked(Opening) if question.moment == "attack"]
    assert [roll.difficulty for roll in turn.rolls("bo", "notice")] == [7]
    assert (turn.pools("ana"), fight.left("ana", "chi")) == ([9 - 3], 4)


@either_floor
def test_drain_takes_one_health_and_slows_for_a_turn(arena):
    fight = Bench(arena=arena, ana=fighter("Drain"), bo=fighter(stamina=8, mysteries=1))
    turn = fight.turn(ana="Drain", bo=play("Block", interrupt(), dice=[1]))
    assert (turn.pools("bo", "notice"), turn.pools("ana"), fight.left("bo")) == ([4], [], 19)
    jab = fight.card("bo", "Jab")
    assert (jab.speed, jab.move) == (5 + 2 - 1, 3 - 1)
    fight.turn()
    assert fight.card("bo", "Jab").speed == 5


def test_drain_is_never_noticed_without_mysteries():
    fight = Bench(ana=fighter("Drain"), bo=fighter("Jump"))
    assert not fight.turn(ana="Drain", bo="Jump").rolls("bo", "notice")
    assert fight.left("bo") == 19


@either_floor
def test_ice_holds_until_four_successes_add_up(arena):
    fight = Bench(arena=arena, ana=fighter("Ice Blast"), bo=fighter(strength=4))
    first = fight.turn(ana=play("Ice Blast", dice=[1]), bo=play("Jab", dice=[2]))
    assert (first.lost, first.pools("bo", "escape")) == (["bo"], [4])
    for successes in (1, 0, 1):
        fight.turn(bo=play(dice=[successes]))
        assert fight.state.plays["bo"].progress == "no card"
    assert fight.turn(bo="Jab").performed == ["bo"]


def test_freezing_a_holder_ends_the_hold():
    fight = Bench(ana=fighter("Ice Blast"), bo=fighter("Neck Choke"), cy=fighter(at=(2, 0)))
    fight.turn(bo=play("Neck Choke", target="cy", dice=[1]))
    fight.turn(ana=play("Ice Blast", target="bo", dice=[1, 1]), bo="Neck Choke")
    assert not fight.is_held("cy")


def test_inferno_strike_bursts_over_seven_hexes_and_each_may_dodge():
    fight = Bench(
        ana=fighter("Inferno Strike", side="red"),
        bo=fighter(at=(4, 0)),
        cy=fighter(at=(5, 0), side="red"),
        di=fighter("Jump", at=(4, 1)),
        ed=fighter(at=(6, 0)),
    )
    turn = fight.turn(ana=play("Inferno Strike", picks=[(4, 0)]), di=play("Jump", interrupt()))
    assert (turn.who(Damaged), turn.pools("ana")) == (["bo", "cy"], [10 - 3] * 2)


@either_floor
@pytest.mark.parametrize(("for_bo", "struck"), [(4, ["bo"] * 4), (1, ["bo", "cy", "cy", "cy"])])
def test_repeating_fireball_shares_out_as_many_as_focus(arena, for_bo, struck):
    ana = fighter("Repeating Fireball", focus=4)
    fight = Bench(arena=arena, ana=ana, bo=fighter(), cy=fighter())
    turn = fight.turn(ana=play("Repeating Fireball", picks=[for_bo]))
    assert (turn.who(Damaged), turn.pools("ana")) == (struck, [7 - 3] * 4)
    assert fight.left("ana", "chi") == 3


@either_floor
def test_weight_slows_and_grounds_for_a_turn(arena):
    fight = Bench(arena=arena, ana=fighter("Weight"), bo=fighter("Jump"))
    fight.turn(ana="Weight")
    jab, hand = fight.card("bo", "Jab"), fight.hand("bo")
    assert (jab.speed, jab.move, fight.left("bo")) == (3, 1, 20)
    assert [bool(hand[card]) for card in ("Jump", "Jumping Jab", "Jab")] == [True, True, False]
    fight.turn()
    assert not fight.hand("bo")["Jump"]
