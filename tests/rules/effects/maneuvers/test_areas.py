"""Attacks on a line, a ring or an arc of hexes."""

import pytest

from sftui.rules.model.events import KnockedDown
from tests.rules.bench import Bench, fighter, play


def struck(turn):
    return sorted(
        roll.target for roll in turn.questions if getattr(roll, "purpose", "") == "damage"
    )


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


def test_with_no_map_an_area_takes_in_those_who_are_named():
    fight = Bench(arena=None, ana=fighter("Shockwave"), bo=fighter(), cy=fighter())
    assert fight.turn(ana=play("Shockwave", picks=[["cy"]])).who(KnockedDown) == ["cy"]
