"""Slams and throws: where everyone ends up, and what softens the fall."""

import pytest

from sftui.rules.basics.errors import InputError
from sftui.rules.model.events import Displaced, Dizzied, KnockedDown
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


@pytest.mark.parametrize("card", [*CARDS, "Rising Storm Crow"])
def test_a_slam_needs_no_map(card):
    turn = Bench(arena=None, ana=fighter(card), bo=fighter()).turn(ana=play(card, dice=[1]))
    assert (turn.who(KnockedDown), turn.asked(ChooseHex)) == (["bo"], [])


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


@pytest.mark.parametrize(("at", "walls"), [((0, 0), {}), ((2, 0), {}), ((1, 0), {(2, 0): 4})])
def test_hair_throw_needs_a_way_in_and_out(at, walls):
    fight = Bench(arena=floor(walls), ana=fighter("Hair Throw"), bo=fighter(at=at))
    assert fight.turn(ana="Hair Throw").performed == []


def test_thigh_press_from_a_shared_hex_lands_where_the_attacker_picks():
    fight = Bench(ana=fighter("Thigh Press"), bo=fighter(at=(0, 0)))
    fight.turn(ana=play("Thigh Press", dice=[1], picks=[(0, 1)]))
    assert places(fight) == ((0, 0), (0, 1))


@pytest.mark.parametrize(("strength", "lands"), [(4, (-2, 0)), (1, (1, 0))])
def test_tearing_bite_flings_its_victim_behind_the_attacker(strength, lands):
    fight = Bench(ana=fighter("Tearing Bite", strength=strength, animal_hybrid=5), bo=fighter())
    turn = fight.turn(ana=play("Tearing Bite", dice=[1]))
    assert turn.pools("ana") == [strength + 5 + 4 - 3]
    assert (fight["bo"].at, turn.who(KnockedDown)) == (lands, [])


def test_flying_tackle_takes_both_down_two_hexes_on_and_quickens_a_grab():
    fight = Bench(ana=fighter("Flying Tackle"), bo=fighter(at=(4, 0)))
    turn = fight.turn(ana=play("Flying Tackle", dice=[1]))
    assert (places(fight), turn.who(KnockedDown)) == (((6, 0), (6, 0)), ["bo", "ana"])
    assert (fight.card("ana", "Grab").speed, fight.card("ana", "Jab").speed) == (3 - 2 + 2, 5 - 2)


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


def test_rising_storm_crow_rolls_twice_and_throws_even_for_no_damage():
    fight, turn = crow(picks=[(6, 0)])
    assert turn.pools("ana") == [4 + 3 - 3 - 3, 4 * 2 + 3 - 3]
    assert (fight["bo"].at, turn.who(KnockedDown)) == ((6, 0), ["bo"])


def test_rising_storm_crow_adds_an_obstacle_to_the_landing_alone():
    assert crow(picks=[(4, 0)])[1].pools("ana") == [1, 8 + 2]


@pytest.mark.parametrize(("dice", "dizzied"), [([1, 3], ["bo"]), ([1, 2], [])])
def test_rising_storm_crow_adds_its_rolls_for_a_dizzy(dice, dizzied):
    assert crow(dice=dice)[1].who(Dizzied) == dizzied


def test_rising_storm_crow_needs_a_run():
    assert crow(fighter())[1].performed == []


def test_rising_storm_crow_always_has_the_move_for_its_run():
    hobbled = Maneuver("Limp", "kick", kind="passive", effects=({"use": "modifier", "move": -9},))
    fight = Bench(ana=fighter("Rising Storm Crow", hobbled), bo=fighter())
    assert fight.card("ana", "Rising Storm Crow").move == 2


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


def test_air_throw_puts_its_target_down_three_hexes_away_and_moves_on():
    fight = Bench(ana=fighter("Air Throw"), bo=fighter("Jump"))
    throw = play("Air Throw", interrupt(), dice=[1], picks=[(1, 3)], moves=[(1, 0), (3, 0)])
    fight.turn(ana=throw, bo="Jumping Fierce")
    assert places(fight) == ((3, 0), (1, 3))


@pytest.mark.parametrize(("saved", "left", "down"), [(0, 17, 1), (2, 19, 1), (5, 20, 0)])
def test_breakfall_cancels_a_health_for_each_success(saved, left, down):
    fight = Bench(ana=fighter("Throw"), bo=fighter("Breakfall", dexterity=4))
    turn = fight.turn(ana=play("Throw", dice=[3]), bo=play(dice=[saved]))
    assert turn.pools("bo", "fall") == [4 + 3]
    assert (fight.left("bo"), len(turn.who(KnockedDown))) == (left, down)


@pytest.mark.parametrize("card", ["Foot Sweep", "Flying Tackle", "Bear Hug"])
def test_breakfall_is_no_help_against_a_blow(card):
    fight = Bench(ana=fighter(card), bo=fighter("Breakfall"))
    assert fight.turn(ana=play(card, dice=[3])).rolls("bo", "fall") == []


def test_breakfall_softens_only_the_landing_of_rising_storm_crow():
    assert len(crow(fighter("Breakfall", at=(2, 0)), dice=[1, 1])[1].rolls("bo", "fall")) == 1


def test_breakfall_is_no_help_to_someone_landed_on():
    fight = Bench(ana=fighter("Throw"), bo=fighter(), cy=fighter("Breakfall"))
    turn = fight.turn(ana=play("Throw", target="bo", picks=[(0, 1)], dice=[1, 1]))
    assert (fight.left("cy"), turn.rolls("cy", "fall")) == (19, [])
