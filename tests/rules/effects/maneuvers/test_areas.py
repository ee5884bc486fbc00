"""Attacks on a line, a ring or an arc of hexes."""

import pytest

from sftui.rules.model.events import KnockedDown
from tests.rules.bench import Bench, fighter, interrupt, play


def struck(turn):
    return sorted(
        roll.target for roll in turn.questions if getattr(roll, "purpose", "") == "damage"
    )


def test_shockwave_floors_everyone_within_strength_hexes_with_no_damage():
    fight = Bench(
        ana=fighter("Shockwave", side="red"),
        pal=fighter(at=(1, 0), side="red"),
        bo=fighter(at=(3, 0)),
        far=fighter(at=(4, 0)),
        aside=fighter(at=(-1, 0)),
    )
    turn = fight.turn(ana=play("Shockwave", picks=[(1, 0)]))
    assert turn.pools("ana") == [3, 3]
    assert turn.who(KnockedDown) == ["pal", "bo"]


@pytest.mark.parametrize(("card", "pools", "down"), [("Block", [1], ["bo"]), ("Jump", [], [])])
def test_shockwave_goes_through_a_block_but_under_a_jump(card, pools, down):
    fight = Bench(ana=fighter("Shockwave"), bo=fighter("Jump"))
    turn = fight.turn(ana="Shockwave", bo=play(card, interrupt()))
    assert (turn.pools("ana"), turn.who(KnockedDown)) == (pools, down)


@pytest.mark.parametrize(
    ("card", "pool", "caught"),
    [("Spinning Foot Sweep", 6, ["bo", "cy", "di"]), ("Tail Sweep", 4, ["bo", "cy"])],
)
def test_a_sweep_trips_those_it_damages_all_round(card, pool, caught):
    fight = Bench(
        ana=fighter(card),
        bo=fighter(),
        cy=fighter(at=(-1, 0)),
        di=fighter(at=(0, 0)),
        far=fighter(at=(2, 0)),
    )
    turn = fight.turn(ana=play(card, dice=[1, 0]))
    assert struck(turn) == caught
    assert set(turn.pools("ana")) == {pool}
    assert turn.who(KnockedDown) == ["bo"]


def test_great_wall_kicks_three_times_into_each_of_three_hexes():
    card = "Great Wall of China"
    fight = Bench(
        ana=fighter(card),
        bo=fighter(at=(1, -1)),
        cy=fighter(at=(0, 1)),
        behind=fighter(at=(-1, 0)),
    )
    turn = fight.turn(ana=play(card, picks=[(1, 0)]))
    assert struck(turn) == ["bo"] * 3 + ["cy"] * 3
    assert turn.pools("ana") == [4] * 6


def test_with_no_map_an_area_takes_in_those_who_are_named():
    fight = Bench(arena=None, ana=fighter("Shockwave"), bo=fighter(), cy=fighter())
    assert fight.turn(ana=play("Shockwave", picks=[["cy"]])).who(KnockedDown) == ["cy"]
