"""Straight approaches, rebounds, and moving between or after hits."""

import pytest

from sftui.rules.model.events import Earned
from tests.rules.bench import Bench, fighter, floor, interrupt, play

SPRING = ("Wall Spring",)


@pytest.mark.parametrize(
    ("card", "gap", "pools", "ana", "bo"),
    [
        ("Air Smash", 2, [7], 2, 2),
        ("Air Smash", 3, [], 2, 3),
        ("Backflip Kick", 1, [5], -2, 1),
        ("Backflip Kick", 2, [], 0, 2),
        ("Beast Roll", 5, [6], 3, 5),
        ("Beast Roll", 6, [], 5, 6),
        ("Cartwheel Kick (Wieck)", 1, [3], 0, 1),
        ("Cartwheel Kick (Wieck)", 5, [7], 4, 5),
        ("Double Dread Kick", 4, [4, 7], 4, 6),
        ("Double Dread Kick", 5, [7], 4, 6),
        ("Flying Body Spear", 5, [6], 4, 5),
        ("Flying Head Butt", 7, [7], 6, 7),
        ("Flying Heel Stomp", 3, [4], 5, 3),
        ("Flying Punch", 3, [5], 2, 3),
        ("Forward Flip Knee", 1, [7], 2, 1),
        ("Forward Flip Knee", 2, [], 0, 2),
        ("Heel Stamp", 1, [1], -1, 4),
        ("Rolling Attack", 7, [6], 5, 7),
        ("Stepping Front Kick", 4, [4, 4], 4, 5),
        ("Stepping Front Kick", 5, [4], 4, 5),
        ("Thunderstrike", 1, [8], 2, 1),
        ("Thunderstrike", 2, [], 1, 2),
        ("Typhoon Tail", 4, [8, 5], 4, 6),
        ("Typhoon Tail", 5, [5], 4, 6),
        ("Typhoon Tail", 6, [], 4, 6),
    ],
)
def test_the_rolls_and_where_both_end_up(card, gap, pools, ana, bo):
    fight = Bench(ana=fighter(card), bo=fighter(at=(gap, 0)))
    assert fight.turn(ana=card).pools("ana") == pools
    assert (fight["ana"].at, fight["bo"].at) == ((ana, 0), (bo, 0))


@pytest.mark.parametrize(
    ("card", "pools"),
    [
        ("Beast Roll", [6]),
        ("Cartwheel Kick (Wieck)", [8]),
        ("Double Dread Kick", [4, 7]),
        ("Forward Flip Knee", [7]),
        ("Thunderstrike", [8]),
        ("Typhoon Tail", [8, 5]),
    ],
)
def test_the_rolls_with_no_map(card, pools):
    fight = Bench(arena=None, ana=fighter(card), bo=fighter())
    assert fight.turn(ana=card).pools("ana") == pools


@pytest.mark.parametrize("card", ["Flying Head Butt", "Flying Body Spear", "Flying Heel Stomp"])
def test_a_straight_move_does_not_go_round_a_wall(card):
    fight = Bench(arena=floor({(1, 0): 4}), ana=fighter(card), bo=fighter(at=(3, 0)))
    assert fight.turn(ana=card).misses == {"ana": "has nobody in reach"}


def test_a_body_spear_cannot_hit_someone_it_has_passed():
    card = "Flying Body Spear"
    fight = Bench(ana=fighter(card), bo=fighter())
    assert not fight.turn(ana=play(card, move=(2, 0))).pools("ana")


def test_a_rolling_attack_stops_at_the_first_in_its_way():
    fight = Bench(ana=fighter("Rolling Attack"), bo=fighter(at=(3, 0)), cy=fighter(at=(5, 0)))
    path = [(q, 0) for q in range(1, 6)]
    fight.turn(ana=play("Rolling Attack", move=path), ruling=True)


@pytest.mark.parametrize(("answer", "lost"), [("yes", 1), ("no", 0)])
def test_a_beast_roll_may_hit_someone_behind_first(answer, lost):
    fight = Bench(ana=fighter("Beast Roll"), bo=fighter(at=(4, 0)), cy=fighter(at=(-1, 0)))
    fight.turn(ana=play("Beast Roll", target="bo", picks=[answer], dice=[1] * (1 + lost)))
    assert (fight.left("bo"), fight.left("cy"), fight["ana"].at) == (19, 20 - lost, (2, 0))


def test_a_flying_punch_from_behind_halves_stamina_but_not_block():
    fight = Bench(ana=fighter("Flying Punch"), bo=fighter(at=(4, 0), block=4))
    turn = fight.turn(
        ana=play("Flying Punch", picks=["from behind"]), bo=play("Block", interrupt())
    )
    assert (turn.pools("ana"), fight["ana"].at) == ([8 - 5], (5, 0))
    (earned,) = turn.events(Earned)
    assert (earned.fighter, earned.tally, earned.amount) == ("ana", "temporary_honor", -1)
    assert str(earned.reason) == "Flying Punch from behind"


def test_a_flying_punch_needs_the_move_to_come_from_behind():
    fight = Bench(ana=fighter("Flying Punch"), bo=fighter(at=(5, 0)))
    turn = fight.turn(ana="Flying Punch")
    assert not [q for q in turn.questions if getattr(q, "topic", "") == "side"]


@pytest.mark.parametrize(
    ("ana", "bo", "dexterity"),
    [
        (play("Typhoon Tail", interrupt()), "Fireball", 5),
        ("Typhoon Tail", play("Fireball", interrupt("ana", after=1)), 1),
    ],
)
def test_no_projectile_hits_a_typhoon_on_the_move(ana, bo, dexterity):
    fight = Bench(
        ana=fighter("Typhoon Tail", dexterity=dexterity), bo=fighter("Fireball", at=(3, 0))
    )
    turn = fight.turn(ana=ana, bo=bo)
    assert (turn.pools("bo"), turn.pools("ana", "dodge"), fight["ana"].lasting) == ([], [], ())


def test_a_projectile_hits_a_typhoon_that_has_landed():
    fight = Bench(ana=fighter("Typhoon Tail", dexterity=1), bo=fighter("Fireball"))
    assert fight.turn(ana="Typhoon Tail", bo="Fireball").pools("bo") == [5]


def test_a_wall_spring_has_the_basics_speed_and_damage_and_its_own_move():
    fight = Bench(arena=floor({(-4, 0): 4}), ana=fighter(*SPRING), bo=fighter(at=(3, 0)))
    turn = fight.turn(ana=play("Fierce", together=SPRING, move=(-3, 0)))
    assert (turn.speeds["ana"], turn.pools("ana"), fight["ana"].at) == (2, [6], (2, 0))


def test_a_wall_spring_closes_in_by_way_of_a_wall():
    fight = Bench(arena=floor({(-2, 0): 4}), ana=fighter(*SPRING), bo=fighter(at=(5, 0)))
    assert fight.turn(ana=play("Jab", together=SPRING)).pools("ana") == [2]


@pytest.mark.parametrize(("walls", "end"), [([], (1, -1)), ([(2, -2), (1, -2)], (1, 4))])
def test_a_wall_spring_alone_mirrors_its_approach(walls, end):
    arena = floor(dict.fromkeys(walls, 4))
    fight = Bench(arena=arena, ana=fighter("Jump", *SPRING), bo=fighter(at=(-5, 0)))
    turn = fight.turn(ana=play("Jump", together=SPRING, move=(1, -1)))
    assert (turn.speeds["ana"], fight["ana"].at) == (5, end)
