"""Attacks that come at someone who was never named as their target (C40).

A Fireball is Speed 1 and Damage 8, so 5 dice. A Throw is Speed 1. Energy Reflection is Speed 4.
"""

import pytest

from sftui.rules.effects.defence.counters import MOST_REFLECTIONS
from sftui.rules.model.answers import Abort, Interrupt, Throw, Walk
from sftui.rules.model.events import Damaged, Dodged, Missed, Threatened, Told
from sftui.rules.model.questions import Choose, ChooseMove, Opening, Roll
from tests.rules.bench import OPEN_FLOOR, Bench, abort, fighter, floor, interrupt, play
from tests.rules.effects.weapons.armoury import armed
from tests.rules.rulesets.rising import riser
from tests.rules.rulesets.warriors import warrior

ANYWHERE = pytest.mark.parametrize("arena", [OPEN_FLOOR, None], ids=["map", "no map"])
MIRROR = "Energy Reflection"
BETWEEN = (2, 1)
"""On the line from Bo to Cy."""


def triangle(*known, arena=OPEN_FLOOR, ana=None, mirror=MIRROR, **more):
    ana = ana or fighter("Fireball")
    bo, cy = fighter(mirror, at=(2, 0)), fighter(*known, at=(2, 3), perception=2)
    return Bench(ana=ana, bo=bo, cy=cy, arena=arena, **more)


def reflected(fight, *dice, shot="Fireball", mirror=MIRROR, **others):
    bo = play(mirror, interrupt(), target="cy", dice=[2, *dice])
    return fight.turn(ana=play(shot, target="bo"), bo=bo, **others)


def knife_thrower():
    return armed("Throwing Knife"), "Throwing Knife", "Missile Reflection"


def fireballer():
    return fighter("Fireball"), "Fireball", MIRROR


@pytest.mark.parametrize("shooter", [fireballer, knife_thrower])
@pytest.mark.parametrize("size", [3, 4])
def test_a_reflection_stops_at_an_obstacle(shooter, size):
    ana, shot, mirror = shooter()
    fight = triangle(ana=ana, mirror=mirror, arena=floor({BETWEEN: size}))
    turn = reflected(fight, shot=shot, mirror=mirror)
    assert (turn.pools("bo"), turn.misses["bo"]) == ([], "hits nobody")


def test_a_reflection_strikes_whoever_is_in_the_way():
    fight = triangle(di=fighter(at=BETWEEN))
    reflected(fight, 3)
    assert (fight.left("di"), fight.left("cy")) == (17, 20)


@ANYWHERE
@pytest.mark.parametrize(("dodge", "health"), [(1, 20), (0, 17)])
@pytest.mark.parametrize(
    ("card", "calls"), [("Jump", [interrupt()]), ("Fierce", [abort("Jump"), interrupt()])]
)
def test_a_reflection_can_be_dodged(arena, dodge, health, card, calls):
    fight = triangle("Jump", arena=arena)
    reflected(fight, 1, *([] if dodge else [3]), cy=play(card, *calls, dice=[dodge]))
    assert fight.left("cy") == health
    assert (fight.left("ana", "chi"), fight.left("bo", "chi")) == (4, 4)


def test_a_dodged_reflection_flies_on():
    fight = triangle("Jump", di=fighter(at=(2, 5)))
    reflected(fight, 0, 3, cy=play("Jump", interrupt(), dice=[1]))
    assert (fight.left("cy"), fight.left("di")) == (20, 17)


def test_it_keeps_the_speed_of_the_action_that_set_it_off_and_only_its_target_may_answer():
    fight = triangle(di=fighter(at=(-3, 0)))
    turn = reflected(fight, cy="Strong", di="Movement")
    (chance,) = [q for q in turn.asked(Opening) if (q.fighter, q.target) == ("bo", "cy")]
    answers = [call for call in chance.calls if isinstance(call, Interrupt | Abort)]
    assert answers == [Interrupt("cy"), Abort("cy")]


@ANYWHERE
def test_a_reflection_can_be_reflected(arena):
    fight = triangle(MIRROR, arena=arena)
    turn = reflected(fight, cy=play(MIRROR, interrupt(), target="ana", dice=[2, 3]))
    assert (turn.pools("cy"), fight.left("ana"), fight.left("cy", "chi")) == ([5], 17, 4)


@ANYWHERE
def test_a_rally_of_reflections_ends(arena):
    ana, shot, mirror = knife_thrower()
    fight = triangle(mirror, ana=ana, mirror=mirror, arena=arena)

    def always_caught(question):
        return isinstance(question, Roll) and question.purpose == "reflect" and Throw(successes=1)

    turn = fight.turn(
        ana=play(shot, target="bo"),
        bo=play(mirror, interrupt(), target="cy", move="stay"),
        cy=play(mirror, interrupt(), target="bo", move="stay"),
        answer=always_caught,
    )
    assert len(turn.rolls("bo", "reflect") + turn.rolls("cy", "reflect")) == MOST_REFLECTIONS + 1
    assert not turn.pools("bo") + turn.pools("cy")


@ANYWHERE
def test_whoever_has_rolled_cannot_abort_against_their_own_shot(arena):
    fight = triangle(arena=arena)
    bo = play(MIRROR, interrupt(), target="ana", dice=[2, 3])
    turn = fight.turn(ana=play("Fireball", target="bo"), bo=bo)
    assert (turn.events(Threatened), fight.left("ana")) == ([], 17)


def in_a_row(*known):
    bo, cy = fighter("Jump", at=(2, 0)), fighter(*known, at=(4, 0))
    return Bench(ana=fighter("Fireball"), bo=bo, cy=cy)


def strayed(fight, cy, *dice):
    bo = play("Jump", interrupt(), dice=[1], move="stay")
    return fight.turn(ana=play("Fireball", target="bo", dice=[0, *dice]), bo=bo, cy=cy)


def test_a_stray_shot_can_be_blocked():
    fight = in_a_row()
    assert strayed(fight, play("Block", interrupt())).pools("ana") == [8 - 3 - 3]
    assert fight.left("ana", "chi") == 4


def test_a_stray_shot_can_be_dodged():
    turn = strayed(in_a_row("Jump"), play("Jump", interrupt(), dice=[1], move="stay"))
    assert (turn.who(Dodged), turn.pools("ana")) == (["bo", "cy"], [])


def test_a_stray_shot_can_be_reflected_and_must_be_dodged_again_on_its_way_back():
    fight = in_a_row(MIRROR)
    strayed(fight, play(MIRROR, interrupt(), target="ana", dice=[2, 1, 3]))
    assert [fight.left(name) for name in ("ana", "bo", "cy")] == [20, 17, 20]


def test_a_stray_shot_keeps_to_its_line():
    turn = strayed(in_a_row(), play("Movement", interrupt(), move=(4, 1)))
    assert (turn.pools("ana"), turn.misses["ana"]) == ([], "hits nobody")


def test_whoever_dodges_a_stray_from_a_volley_rolls_against_the_rest():
    ana, bo = fighter("Repeating Fireball"), fighter("Jump", at=(1, 0))
    fight = Bench(ana=ana, bo=bo, cy=fighter("Jump", at=(2, 0), perception=2))
    turn = fight.turn(
        ana=play("Repeating Fireball", target="bo"),
        bo=play("Jump", interrupt(), move="stay"),
        cy=play("Jump", interrupt(), move="stay"),
    )
    assert (len(turn.rolls("cy", "dodge")), turn.pools("ana")) == (3, [])


@pytest.mark.parametrize(("size", "rolls"), [(3, 1), (4, 0)])
@pytest.mark.parametrize("card", ["Thunderclap", "Vacuum", "Psychic Vise"])
def test_no_power_passes_a_wall(card, size, rolls):
    fight = Bench(ana=fighter(card), bo=fighter(at=(2, 0)), arena=floor({(1, 0): size}))

    def stays(question):
        return isinstance(question, ChooseMove) and Walk()

    assert len(fight.turn(ana=card, answer=stays).pools("ana")) == rolls


def thrown(arena, cy, *dice, bo=None, **script):
    fight = Bench(
        ana=fighter("Throw"),
        bo=fighter(stamina=6, dexterity=3),
        cy=fighter(at=(3, 0), block=2),
        arena=arena,
    )
    onto = script.pop("picks", [(3, 0) if arena else "cy"])
    ana = play("Throw", target="bo", picks=onto, dice=list(dice or [1]))
    return fight, fight.turn(ana=ana, bo=bo, cy=cy, **script)


@ANYWHERE
@pytest.mark.parametrize(
    ("cy", "dice"),
    [
        (play("Block"), 3),
        (play("Block", interrupt()), 1),
        (play("Strong", abort("Block"), interrupt()), 1),
    ],
    ids=["too late", "interrupt", "abort"],
)
def test_a_thrown_body_can_be_blocked(arena, cy, dice):
    _, turn = thrown(arena, cy)
    assert turn.pools("ana")[1:] == [dice]


@pytest.mark.parametrize(("game", "made"), [("warrior", warrior), ("rising-forces", riser)])
def test_a_thrown_body_can_be_answered_in_the_other_games(game, made):
    fight = Bench(ana=made("Throw"), bo=made(), cy=made(), arena=None, ruleset=game)

    def all_hit(question):
        is_ana = isinstance(question, Roll) and question.fighter == "ana"
        return is_ana and question.difficulty and Throw(successes=1)

    ana = play("Throw", target="bo", picks=["cy"])
    turn = fight.turn(ana=ana, cy=play("Block", interrupt()), answer=all_hit)
    assert (turn.performed, len(turn.pools("ana"))) == (["ana", "cy"], 2)


@ANYWHERE
def test_a_thrown_body_can_be_left_behind(arena):
    _, turn = thrown(arena, play("Movement", interrupt(), move="away"))
    assert (turn.pools("ana")[1:], turn.misses["ana"]) == ([], "hits empty air")


def test_whoever_is_thrown_is_down_before_the_body_is_answered():
    _, turn = thrown(OPEN_FLOOR, play("Block", interrupt()), bo="Movement")
    kinds = [type(event).__name__ for event in turn.log]
    assert kinds.index("KnockedDown") < kinds.index("Threatened")


def test_with_no_map_a_throw_lands_on_nobody_unless_told():
    _, turn = thrown(None, None, picks=[])
    assert ([q.topic for q in turn.asked(Choose)], turn.pools("ana")[1:]) == (["onto"], [])


def test_a_duel_with_no_map_is_not_asked():
    fight = Bench(ana=fighter("Throw"), bo=fighter(), arena=None)
    assert not fight.turn(ana=play("Throw", dice=[1])).asked(Choose)


@pytest.mark.parametrize(("weapon", "counters"), [("Naginata", 0), ("Knife", 1)])
def test_two_full_hands_make_no_counterpunch(weapon, counters):
    fight = Bench(ana=fighter(), bo=armed(weapon, "Deflecting Punch"))
    turn = fight.turn(ana="Fierce", bo=play("Deflecting Punch", interrupt()))
    assert (turn.pools("ana"), len(turn.pools("bo"))) == ([3], counters)
    assert any("no counter" in text for text in turn.texts(Told)) == (not counters)


@pytest.mark.parametrize(("size", "rolls"), [(0, 1), (3, 0), (4, 0)])
def test_an_extended_limb_needs_line_of_sight(size, rolls):
    arena = floor({(1, 0): size} if size else {})
    fight = Bench(ana=fighter("Extendible Limbs"), bo=fighter(at=(3, 0)), arena=arena)
    ana = play("Jab", together=["Extendible Limbs"], target="bo", move="stay")
    assert len(fight.turn(ana=ana).pools("ana")) == rolls


@pytest.mark.parametrize(("size", "rolls"), [(3, 1), (4, 0)])
def test_only_a_wall_stops_a_whip(size, rolls):
    fight = Bench(
        ana=armed("Whip", chains_whips=0), bo=fighter(at=(3, 0)), arena=floor({(1, 0): size})
    )
    assert len(fight.turn(ana="Whip").pools("ana")) == rolls


@pytest.mark.parametrize(
    ("obstacles", "caught"),
    [({}, ["bo"]), ({(2, 0): 3}, ["ana"]), ({(7, 0): 3}, ["bo"]), ({(7, 0): 4}, [])],
    ids=["open", "crate near its user", "crate near its target", "wall near its target"],
)
def test_a_rocket_bursts_on_the_first_thing_in_its_way(obstacles, caught):
    fight = Bench(ana=armed("Rocket Launcher"), bo=fighter(at=(9, 0)), arena=floor(obstacles))
    turn = fight.turn(ana=play("Rocket Launcher", picks=[(9, 0)]))
    assert [q.target for q in turn.asked(Roll) if q.purpose == "damage"] == caught


@ANYWHERE
def test_a_reflection_is_told_in_the_order_that_it_happens(arena):
    turn = reflected(triangle(arena=arena), 3)
    told = [type(event) for event in turn.log if isinstance(event, Missed | Told | Damaged)]
    assert told == [Missed, Told, Damaged]
    assert turn.texts(Told) == ["sends Fireball on at cy"]
