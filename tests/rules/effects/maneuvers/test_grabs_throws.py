"""Slams and throws: where everyone ends up, and what softens the fall."""

import pytest

from sftui.rules.basics.errors import InputError
from sftui.rules.model.events import Displaced, KnockedDown
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.questions import ChooseHex
from tests.rules.bench import Bench, fighter, floor, interrupt, play

ROOTED = Maneuver(
    "Rooted", "block", kind="passive", effects=({"use": "resist", "mishaps": ["thrown"]},)
)

# Ana steps from (0, 0) into Bo's hex, (1, 0). The card, its dice, her picks, and where each ends.
SLAMS = [
    ("Back Breaker", [6], [], (1, 0), (1, 0)),
    ("Back Roll Throw", [7], [(-5, 0)], (1, 0), (-5, 0)),
    ("Choke Throw", [5], [], (1, 0), (1, 0)),
    ("Face Slam", [6], [], (1, 0), (1, 0)),
    ("Hair Throw", [8], [(4, 0)], (2, 0), (4, 0)),
    ("Pile Driver", [7], [], (1, 0), (1, 0)),
    ("Siberian Bear Crusher", [6], [(1, 3)], (1, 3), (1, 3)),
    ("Siberian Suplex", [5, 5], [(1, 2)], (1, 1), (1, 2)),
    ("Spinning Pile Driver", [10], [(1, -3)], (1, 0), (1, -3)),
    ("Storm Hammer", [10], [(-2, 0)], (-2, 0), (-2, 0)),
    ("Thigh Press", [7], [], (1, 0), (0, 0)),
]
CARDS = [slam[0] for slam in SLAMS]


def places(fight):
    return fight["ana"].at, fight["bo"].at


@pytest.mark.parametrize(("card", "pools", "picks", "ana", "bo"), SLAMS)
def test_a_slam_fells_its_target_through_a_block(card, pools, picks, ana, bo):
    fight = Bench(ana=fighter(card), bo=fighter())
    turn = fight.turn(ana=play(card, dice=[1], picks=picks), bo=play("Block", interrupt()))
    assert (turn.pools("ana"), turn.who(KnockedDown), places(fight)) == (pools, ["bo"], (ana, bo))


@pytest.mark.parametrize("card", [*CARDS, "Flying Tackle", "Tearing Bite"])
def test_a_slam_for_no_damage_does_nothing(card):
    turn = Bench(ana=fighter(card), bo=fighter()).turn(ana=card)
    assert (turn.performed, turn.events(Displaced | KnockedDown)) == (["ana"], [])


@pytest.mark.parametrize("card", ["Throw", "Suplex", "Storm Hammer", "Flying Tackle"])
def test_one_who_cannot_be_thrown_stays_put(card):
    fight = Bench(ana=fighter(card), bo=fighter(ROOTED))
    turn = fight.turn(ana=play(card, dice=[1]))
    assert (places(fight), turn.asked(ChooseHex)) == (((1, 0), (1, 0)), [])


@pytest.mark.parametrize(
    ("card", "at"),
    [
        ("Back Roll Throw", (8, 0)),
        ("Hair Throw", (1, 1)),
        ("Spinning Pile Driver", (3, 0)),
        ("Storm Hammer", (5, 0)),
    ],
)
def test_a_landing_must_fit_the_maneuver(card, at):
    with pytest.raises(InputError, match="cannot put bo there"):
        Bench(ana=fighter(card), bo=fighter()).turn(ana=play(card, dice=[1], picks=[at]))


@pytest.mark.parametrize(("card", "lands"), [("Storm Hammer", True), ("Pounce", False)])
def test_a_leaping_slam_is_not_aerial_on_the_way_in(card, lands):
    fight = Bench(ana=fighter(card), bo=fighter("Foot Sweep", dexterity=5))
    turn = fight.turn(ana=card, bo=play("Foot Sweep", interrupt()))
    assert bool(turn.rolls("bo")) == lands


@pytest.mark.parametrize("card", ["Siberian Bear Crusher", "Spinning Pile Driver", "Storm Hammer"])
def test_a_leaping_slam_is_aerial_once_it_is_made(card):
    fight = Bench(ana=fighter(card, dexterity=5), bo=fighter(), cy=fighter("Foot Sweep"))
    turn = fight.turn(ana=play(card, interrupt(), target="bo"), cy=play("Foot Sweep", target="ana"))
    assert turn.misses == {"cy": "passes under ana"}


def crow(bo=None, **script):
    fight = Bench(
        arena=floor({(4, 0): 2}),
        ana=fighter("Rising Storm Crow", strength=4),
        bo=bo or fighter(at=(2, 0)),
    )
    return fight, fight.turn(ana=play("Rising Storm Crow", **script))


def test_rising_storm_crow_adds_an_obstacle_to_the_landing_alone():
    assert crow(picks=[(4, 0)])[1].pools("ana") == [1, 8 + 2]


@pytest.mark.parametrize("paper", [None, 2])
@pytest.mark.parametrize(("card", "pool"), [("Air Throw", 8), ("Air Suplex", 7)])
def test_an_air_grab_catches_a_leap(card, pool, paper):
    fight = Bench(ana=fighter(card, dexterity=5), bo=fighter("Jump"))
    turn = fight.turn(
        ana=play(card, interrupt("bo", "start"), dice=[1]), bo=play("Jumping Fierce", paper=paper)
    )
    assert (turn.pools("ana"), turn.lost) == ([pool], ["bo"])


@pytest.mark.parametrize("paper", [None, 2])
@pytest.mark.parametrize("card", ["Air Throw", "Air Suplex"])
def test_an_air_grab_does_nothing_to_someone_on_the_ground(card, paper):
    fight = Bench(ana=fighter(card, dexterity=5), bo=fighter("Jump"))
    turn = fight.turn(ana=play(card, interrupt("bo", "start")), bo=play("Fierce", paper=paper))
    assert (turn.rolls("ana"), list(turn.misses)) == ([], ["ana"])


def test_breakfall_is_no_help_to_someone_landed_on():
    fight = Bench(ana=fighter("Throw"), bo=fighter(), cy=fighter("Breakfall"))
    turn = fight.turn(ana=play("Throw", target="bo", picks=[(0, 1)], dice=[1, 1]))
    assert (fight.left("cy"), turn.rolls("cy", "fall")) == (19, [])
