"""Matches (C38, C39)."""

import pytest

from sftui.rules.basics import hexes
from sftui.rules.model.arena import Arena
from sftui.rules.model.events import FightEnded, Joined
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.state import Result, State, Terms
from sftui.rules.rulings.lineup import Entrant, begin_fight
from tests.rules.bench import Bench, fighter, play


def at_time(**fighters):
    fight = Bench(turn_limit=1, **fighters)
    fight.turn()
    assert fight.state.result.ended == "time"
    return fight.state.result.winner


def hurt(health, lost, side=""):
    return fighter(health=health, left={"health": health - lost}, side=side)


def test_c38_duellists_start_three_hexes_apart():
    entrants = [Entrant(Sheet(name), {}) for name in ("ana", "bo")]
    events = begin_fight(State(), Terms(), Arena(), entrants)
    assert hexes.distance(*(e.fighter.at for e in events if isinstance(e, Joined))) == 3


def test_c38_a_match_lasts_ten_turns():
    fight = Bench(ana=fighter(), bo=fighter(), turn_limit=Terms().turn_limit)
    assert [bool(fight.turn().events(FightEnded)) for _ in range(10)] == [False] * 9 + [True]


@pytest.mark.parametrize(("lost", "winner"), [(5, "ana"), (6, None), (7, "bo")])
def test_c38_at_time_the_smaller_fraction_lost_from_the_sheets_health_wins(lost, winner):
    assert at_time(ana=hurt(20, lost), bo=hurt(10, 3)) == winner


def test_c38_a_knockout_on_the_last_turn_is_a_knockout():
    fight = Bench(ana=hurt(20, 19), bo=fighter(health=1), turn_limit=1)
    fight.turn(ana=play("Jab", dice=[1]))
    assert fight.state.result == Result("knockout", "ana")


def test_c39_teams_fight_until_one_side_is_out():
    fight = Bench(ana=fighter(), bo=hurt(1, 0, "thugs"), cy=hurt(1, 0, "thugs"))
    fight.turn(ana=play("Jab", dice=[1]))
    assert fight.state.result is None
    fight.turn(ana=play("Jab", dice=[1]))
    assert fight.state.result == Result("knockout", "ana")


@pytest.mark.parametrize(("lost", "winner"), [(4, "ana"), (5, None), (6, "thugs")])
def test_c39_at_time_the_team_that_lost_less_health_in_all_wins(lost, winner):
    assert at_time(ana=hurt(10, lost), bo=hurt(20, 2, "thugs"), cy=hurt(3, 3, "thugs")) == winner


def test_c39_with_more_sides_those_still_standing_compare_the_fraction():
    assert at_time(ana=hurt(10, 3), bo=hurt(20, 4), cy=hurt(1, 1)) == "bo"


def test_c39_a_street_fight_has_no_limit():
    fight = Bench(ana=fighter(), bo=fighter(), turn_limit=0)
    assert not any(fight.turn().events(FightEnded) for _ in range(30))
