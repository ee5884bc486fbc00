"""`simultaneous-ties`: no die settles a tie, and both blows land whatever either does."""

import pytest

from sftui.rules.engine import Engine
from sftui.rules.model.answers import Proceed, Throw
from sftui.rules.model.events import ActionBegan, Dizzied, KnockedDown, TieBroken
from sftui.rules.model.state import Result
from tests.rules.bench import Bench, Turn, fighter, interrupt, play

RULE = "simultaneous-ties"


def level(*maneuvers, rules=(), **ratings):
    one = fighter(*maneuvers, **ratings)
    return Bench(ana=one, bo=one, rules=[RULE, *rules])


def test_without_it_the_tie_dies_winner_wins():
    fight = Bench(ana=fighter(health=4), bo=fighter(health=4))
    fight.turn(ana=play("Fierce", dice=[3]), bo=play("Fierce", interrupt(), dice=[8, 4]))
    assert fight.state.result == Result("knockout", "bo")


@pytest.mark.parametrize("arena", [{}, {"arena": None}])
@pytest.mark.parametrize("game", ["sf20", "rising-forces"])
def test_two_fierces_for_4_on_health_4_are_a_draw(game, arena):
    one = fighter(health=4)
    fight = Bench(ana=one, bo=one, rules=[RULE], ruleset=game, **arena)
    turn = fight.turn(ana=play("Fierce", dice=[4]), bo=play("Fierce", dice=[4]))
    assert not (turn.events(TieBroken) or turn.lost)
    assert not any(began.interrupts for began in turn.events(ActionBegan))
    assert [each.status for each in fight.state.fighters.values()] == ["out", "out"]
    assert fight.state.result == Result("knockout", None)


@pytest.mark.parametrize(("ana", "bo", "winner"), [(4, 1, "ana"), (1, 4, "bo")])
def test_whoever_is_knocked_out_still_lands_their_blow(ana, bo, winner):
    fight = level(health=4)
    turn = fight.turn(ana=play("Fierce", dice=[ana]), bo=play("Fierce", dice=[bo]))
    assert (fight.state.result.winner, fight.left(winner)) == (winner, 3)
    assert not turn.who(Dizzied)


@pytest.mark.parametrize("rules", [[], ["light-dizzy"], ["late-dizzy"]])
def test_two_who_dizzy_each_other_both_lose_the_next_turn(rules):
    fight = level(rules=rules)
    fight.turn(ana=play("Fierce", dice=[4]), bo=play("Fierce", dice=[4]))
    assert [(fight.left(name), fight[name].loses_turn) for name in ("ana", "bo")] == [(16, 2)] * 2


def test_two_who_floor_each_other_both_lose_speed():
    fight = level("Foot Sweep")
    turn = fight.turn(ana=play("Foot Sweep", dice=[1]), bo=play("Foot Sweep", dice=[1]))
    assert sorted(turn.who(KnockedDown)) == ["ana", "bo"]
    assert [fight.card(name, "Strong").speed for name in ("ana", "bo")] == [1, 1]


@pytest.mark.parametrize("arena", [{}, {"arena": None}])
def test_a_push_takes_nobody_out_of_the_others_reach(arena):
    one = fighter("Heel Stamp", strength=5, kick=5)
    fight = Bench(ana=one, bo=one, rules=[RULE], **arena)
    fight.turn(ana=play("Heel Stamp", dice=[1]), bo=play("Heel Stamp", dice=[1]))
    assert (fight.left("ana"), fight.left("bo")) == (19, 19)


def test_a_level_block_is_in_time():
    fight = Bench(ana=fighter(dexterity=5), bo=fighter(), rules=[RULE])
    assert fight.turn(ana="Jab", bo="Block").pools("ana") == [1]


def test_higher_wits_is_still_faster():
    fight = Bench(ana=fighter(health=4), bo=fighter(health=4, wits=4), rules=[RULE])
    fight.turn(ana="Fierce", bo=play("Fierce", interrupt(), dice=[4]))
    assert (fight.state.result.winner, fight.left("bo")) == ("bo", 4)


def test_a_faster_third_fighter_still_stops_a_blow():
    fight = Bench(ana=fighter(), bo=fighter(), cy=fighter(), rules=[RULE])
    turn = fight.turn(
        ana=play("Fierce", target="bo"),
        bo=play("Fierce", target="ana"),
        cy=play("Strong", interrupt("bo"), target="ana", dice=[4]),
    )
    assert (turn.lost, turn.pools("ana"), turn.pools("bo")) == (["ana"], [], [6])


def meeting(first, ana, bo, **arena):
    """Two neighbours whose cards are made level, and whose every damage roll scores 2."""
    places = dict.fromkeys(("ana", "bo")) if arena else {"ana": (0, 0), "bo": (1, 0)}
    cards = {"ana": ana, "bo": bo}
    listed = sorted(cards, key=lambda name: name != first)
    fight = Bench(rules=[RULE], **arena, **{n: fighter(cards[n], at=places[n]) for n in listed})
    speed = fight.card("ana", ana).speed
    turn = fight.turn(
        ana=ana,
        bo=play(bo, speed=speed),
        ruling=fight.card("bo", bo).speed != speed,
        answer=lambda q: Throw(successes=2) if getattr(q, "purpose", "") == "damage" else None,
    )
    return fight, turn


@pytest.mark.parametrize("arena", [{}, {"arena": None}])
@pytest.mark.parametrize("bo", ["Heel Stamp", "Throw", "Bear Hug", "Hurricane Kick"])
@pytest.mark.parametrize("ana", ["Double Dread Kick", "Hurricane Kick", "Yoga Flame", "Bear Hug"])
def test_both_blows_land_and_it_is_the_same_whoever_is_listed_first(ana, bo, arena):
    def outcome(first):
        fight, turn = meeting(first, ana, bo, **arena)
        assert turn.pools("ana") and turn.pools("bo")
        return [(fight[n].pools, fight[n].at, fight.is_held(n)) for n in ("ana", "bo")]

    assert outcome("ana") == outcome("bo")


@pytest.mark.parametrize("kick", ["Double Dread Kick", "Stepping Front Kick"])
def test_a_push_does_not_cut_a_kick_of_two_hits_short(kick):
    assert len(meeting("ana", kick, "Heel Stamp")[1].pools("ana")) == 2


@pytest.mark.parametrize("other", ["Bear Hug", "Foot Sweep", "Throw", "Tumbling Attack"])
def test_no_hold_outlasts_a_level_blow_that_ends_holds(other):
    fight, _ = meeting("ana", "Bear Hug", other)
    assert not fight.state.holds


def test_paper_cards_are_read_before_either_starts():
    fight = level()
    turn = fight.turn(ana=play("Strong", paper=3), bo=play("Forward", paper=3))
    assert (turn.began, turn.pools("ana"), turn.pools("bo")) == (["bo", "ana"], [4], [5])


@pytest.mark.parametrize("kick", ["Hurricane Kick", "Double-Hit Kick", "Hundred Hand Slap"])
@pytest.mark.parametrize("blow", ["Fierce", "Strong"])
def test_no_more_hits_land_on_one_who_is_only_waiting_to_fall(kick, blow):
    fight = Bench(ana=fighter(kick, kick=4), bo=fighter(health=2), rules=[RULE])
    speed = fight.card("ana", kick).speed
    ruling = fight.card("bo", blow).speed != speed
    turn = fight.turn(ana=play(kick, dice=[2]), bo=play(blow, speed=speed, dice=[1]), ruling=ruling)
    assert (len(turn.pools("ana")), fight.left("ana"), fight["bo"].status) == (1, 19, "out")


def test_a_knockout_that_was_waiting_comes_when_open_actions_are_dropped():
    fight = level(health=4)
    script = Turn(fight.engine, {"ana": "Fierce", "bo": play("Fierce", dice=[4])})
    fight.engine.answer(Proceed())
    while fight.left("ana"):
        fight.engine.answer(script.answer(fight.engine.question))

    reopened = Engine(fight.state.checkpoint())
    reopened.answer(Proceed())

    assert reopened.state.result == Result("knockout", "bo")
