"""Attacks that are made hex by hex."""

import pytest

from sftui.rules.model.events import KnockedDown
from sftui.rules.model.questions import ChooseMove
from tests.rules.bench import BOTCH, Bench, fighter, interrupt, play

HURRICANE, CLOTHESLINE, CRUSHER = "Hurricane Kick", "Spinning Clothesline", "Psycho Crusher"


@pytest.mark.parametrize(
    ("card", "pools", "move"),
    [
        (HURRICANE, [2] * 2, 2),
        ("Air Hurricane Kick", [2] * 4, 4),
        ("Whirlwind Kick", [3] * 2, 2),
        ("Cartwheel Kick", [4] * 5, 5),
        ("Tumbling Attack", [2] * 3, 3),
    ],
)
def test_a_neighbour_is_hit_and_driven_back_once_for_each_hex_of_move(card, pools, move):
    fight = Bench(ana=fighter(card), bo=fighter())
    assert fight.turn(ana=card).pools("ana") == pools
    assert (fight["ana"].at, fight["bo"].at) == ((move, 0), (move + 1, 0))


def test_a_clothesline_may_turn_after_its_first_hits():
    fight = Bench(ana=fighter(CLOTHESLINE, athletics=4), bo=fighter(), cy=fighter(at=(-2, 0)))
    turn = fight.turn(ana=play(CLOTHESLINE, moves=["stay", (-1, 0), "stay"]))
    assert len(turn.pools("ana")) == 2
    assert (fight["bo"].at, fight["cy"].at) == ((2, 0), (-3, 0))


@pytest.mark.parametrize(("at", "move"), [((4, 0), None), ((1, 0), "stay")])
def test_a_hurricane_that_catches_nobody_is_not_paid_for(at, move):
    fight = Bench(ana=fighter(HURRICANE), bo=fighter(at=at))
    assert fight.turn(ana=play(HURRICANE, move=move)).misses == {"ana": "catches nobody"}
    assert fight.left("ana", "chi") == 5


@pytest.mark.parametrize("cue", [interrupt(), interrupt("ana", "damage")])
def test_a_block_holds_against_every_hit(cue):
    fight = Bench(ana=fighter(HURRICANE, strength=6), bo=fighter())
    assert fight.turn(ana=HURRICANE, bo=play("Block", cue)).pools("ana") == [2, 2]


def test_a_target_who_gets_clear_is_not_hit():
    fight = Bench(ana=fighter(HURRICANE), bo=fighter())
    turn = fight.turn(ana=HURRICANE, bo=play("Movement", interrupt(), move=(1, 4)))
    assert (turn.pools("ana"), fight["ana"].at) == ([], (2, 0))


def test_a_paper_card_is_shown_before_it_moves():
    fight = Bench(ana=fighter(HURRICANE), bo=fighter())
    turn = fight.turn(ana=play(HURRICANE, paper=3))
    assert (turn.pools("ana"), len(turn.asked(ChooseMove))) == ([2, 2], 1)


@pytest.mark.parametrize(("picks", "hits"), [([], 2), ([["bo", "cy"], 1], 2), ([[]], 0)])
def test_with_no_map_it_asks_who_is_hit_and_how_often(picks, hits):
    fight = Bench(arena=None, ana=fighter(HURRICANE), bo=fighter(), cy=fighter())
    assert fight.turn(ana=play(HURRICANE, picks=picks)).pools("ana") == [2] * hits


def test_a_crusher_rams_each_opponent_once_and_throws_them_where_they_choose():
    fight = Bench(ana=fighter(CRUSHER), bo=fighter(), cy=fighter(at=(3, 0)))
    there_and_back = [(1, 0), (2, 0), (3, 0), (2, 0), (1, 1)]
    turn = fight.turn(
        ana=play(CRUSHER, moves=[there_and_back, "stay"], dice=[1, 1]), bo=play(picks=[(1, 1)])
    )
    assert (turn.pools("ana"), turn.who(KnockedDown)) == ([8, 8], ["bo", "cy"])
    assert fight["bo"].at == (1, 1)


@pytest.mark.parametrize(("dice", "rolls"), [([], 5), ([0, BOTCH], 2)])
def test_a_crusher_grinds_a_block_a_die_at_a_time(dice, rolls):
    fight = Bench(ana=fighter(CRUSHER), bo=fighter())
    path = [(q, 0) for q in range(1, 10)]
    turn = fight.turn(ana=play(CRUSHER, move=path, dice=dice), bo=play("Block", interrupt()))
    assert (turn.pools("ana"), turn.who(KnockedDown)) == ([1] * rolls, [])
    assert (fight["ana"].at, fight["bo"].at) == ((2, 0) if dice else (9, 0), (rolls + 1, 0))


@pytest.mark.parametrize(("bo", "pools"), [(None, [8]), (play("Block", interrupt()), [1] * 5)])
def test_a_crusher_with_no_map(bo, pools):
    fight = Bench(arena=None, ana=fighter(CRUSHER), bo=fighter())
    assert fight.turn(ana=CRUSHER, bo=bo).pools("ana") == pools
