"""Moving, obstacles and pushes (C14, C16, C18)."""

import pytest

from sftui.rules.basics.errors import InputError
from sftui.rules.model.arena import Arena
from sftui.rules.model.events import Damaged, Moved
from sftui.rules.model.maneuver import Maneuver
from tests.rules.bench import Bench, fighter, floor, play

ROOM = Arena(columns=5, rows=5)
"""Its middle row runs from (-2, 0) to (2, 0)."""
SHOVE = Maneuver("Shove", "punch", damage="+0", effects=({"use": "push", "hexes": 3},))


@pytest.mark.parametrize(("hexes", "allowed"), [(6, True), (7, False)])
def test_c14_one_hex_for_each_point_of_move(hexes, allowed):
    fight = Bench(ana=fighter(), bo=fighter())
    fight.turn(ana=play("Movement", move=(-hexes, 0)), ruling=not allowed)
    assert fight["ana"].at == (-hexes, 0)


def test_c14_a_fighter_may_enter_an_occupied_hex_and_leave_it_next_turn():
    fight = Bench(ana=fighter(), bo=fighter())
    fight.turn(ana=play("Movement", move=[(1, 0)]))
    fight.turn(ana=play("Movement", move=[(2, 0)]))
    assert fight["ana"].at == (2, 0)


@pytest.mark.parametrize("paper", [None, 6])
@pytest.mark.parametrize(
    ("knows", "card", "allowed"), [([], "Movement", False), (["Jump"], "Jump", True)]
)
def test_c14_only_an_aerial_fighter_passes_through(knows, card, allowed, paper):
    fight = Bench(ana=fighter(*knows), bo=fighter())
    fight.turn(ana=play(card, move=[(1, 0), (2, 0)], paper=paper), ruling=not allowed)


def test_c14_the_way_offered_goes_round_other_fighters():
    fight = Bench(ana=fighter(), bo=fighter(side="ana"), cy=fighter(at=(3, 0)))
    turn = fight.turn(ana="Strong")
    assert (1, 0) not in turn.events(Moved)[0].path
    assert turn.who(Damaged) == ["cy"]


def test_c14_nobody_leaves_the_map():
    fight = Bench(ana=fighter(at=(-2, 0)), bo=fighter(), arena=ROOM)
    with pytest.raises(InputError, match="cannot step"):
        fight.turn(ana=play("Movement", move=[(-3, 0)]))


@pytest.mark.parametrize(
    ("card", "size", "cost"),
    [
        ("Movement", 1, 2),
        ("Movement", 2, 3),
        ("Movement", 3, 4),
        ("Jump", 1, 1),
        ("Jump", 2, 1),
        ("Jump", 3, 2),
    ],
)
def test_c16_an_obstacle_costs_its_size_and_less_in_the_air(card, size, cost):
    fight = Bench(ana=fighter("Jump"), bo=fighter(), arena=floor({(-1, 0): size}))
    assert fight.turn(ana=play(card, move=[(-1, 0)])).events(Moved)[0].cost == cost


@pytest.mark.parametrize("card", ["Movement", "Jump"])
def test_c16_size_4_is_impassable(card):
    fight = Bench(ana=fighter("Jump"), bo=fighter(), arena=floor({(-1, 0): 4}))
    with pytest.raises(InputError, match="cannot step"):
        fight.turn(ana=play(card, move=[(-1, 0)]))


@pytest.mark.parametrize(
    ("arena", "stop"),
    [
        (floor({}), (4, 0)),
        (ROOM, (2, 0)),
        (floor({(4, 0): 4}), (3, 0)),
        (floor({(2, 0): 4}), (1, 0)),
    ],
)
def test_c18_a_push_stops_at_the_edge_or_an_impassable_hex(arena, stop):
    fight = Bench(ana=fighter(SHOVE), bo=fighter(), arena=arena)
    fight.turn(ana="Shove")
    assert fight["bo"].at == stop


def test_c18_a_pushed_fighter_keeps_their_action():
    turn = Bench(ana=fighter(SHOVE), bo=fighter()).turn(ana="Shove", bo="Jab")
    assert turn.who(Damaged) == ["bo", "ana"]


def test_c18_a_push_from_a_shared_hex_follows_the_attackers_last_step():
    fight = Bench(ana=fighter(SHOVE), bo=fighter())
    fight.turn(ana=play("Shove", move=[(0, 1), (1, 0)]))
    assert fight["bo"].at == (4, -3)


def test_c18_a_fighter_who_is_out_blocks_no_path():
    fight = Bench(ana=fighter(), bo=fighter(left={"health": 0}), cy=fighter())
    fight.turn(ana=play("Movement", move=[(1, 0), (2, 0)]))
    assert fight["ana"].at == (2, 0)
