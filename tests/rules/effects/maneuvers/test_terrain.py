"""Pit and Wall."""

import pytest

from sftui.rules.model.events import Damaged
from tests.rules.bench import OPEN_FLOOR, Bench, fighter, play


@pytest.mark.parametrize("arena", [OPEN_FLOOR, None])
def test_whoever_falls_into_a_pit_must_climb_out(arena):
    fight = Bench(arena=arena, ana=fighter("Pit"), bo=fighter(at=(4, 0)))
    assert fight.turn(ana="Pit").pools("ana") == [7 - 3]
    assert not fight.turn().pools("ana")
    assert [card for card, breaks in fight.hand("bo").items() if not breaks] == ["Movement"]
    climb = fight.turn(bo="Movement")
    assert (climb.speeds["bo"], climb.pools("ana")) == (6 - 4, [])
    assert not fight.hand("bo")["Jab"]
    assert not fight.turn().pools("ana")


def test_with_no_map_a_pit_misses_someone_who_has_yet_to_move():
    fight = Bench(arena=None, ana=fighter("Pit"), bo=fighter())
    assert not fight.turn(ana="Pit", bo="Movement").who(Damaged)


def test_a_wall_hits_whoever_it_rises_under_and_then_gives_cover():
    fight = Bench(ana=fighter("Wall"), bo=fighter("Fireball", at=(3, 0)))
    assert fight.turn(ana="Wall").pools("ana") == [8 - 3]
    assert (fight["bo"].at, fight.state.arena.is_open((3, 0))) == ((4, 0), False)
    assert not fight.turn(bo=play("Fireball", target="ana")).who(Damaged)


def test_a_wall_has_focus_for_health_and_elemental_for_soak():
    fight = Bench(ana=fighter("Wall", focus=4, elemental=2), bo=fighter(at=(4, 0)))
    fight.turn(ana=play("Wall", picks=[(3, 0)]))
    for successes, falls in ((3, False), (1, True)):
        turn = fight.turn(bo=play("Fierce", move="stay", dice=[successes]))
        assert (turn.pools("bo", "barrier"), fight.state.arena.is_open((3, 0))) == ([9 - 2], falls)
    assert not fight.state.zones


def test_an_attack_that_came_before_the_wall_does_not_hit_it():
    fight = Bench(ana=fighter("Wall", wits=5), bo=fighter(at=(4, 0)))
    turn = fight.turn(ana=play("Wall", picks=[(3, 0)]), bo=play("Roundhouse", move="stay"))
    assert turn.speeds["bo"] < turn.speeds["ana"]
    assert turn.pools("bo", "barrier") == []
