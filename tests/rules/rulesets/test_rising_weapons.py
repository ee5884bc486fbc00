"""Weapons under Rising Forces."""

import pytest

from sftui.rules.model.events import SatOut, WeaponFell
from sftui.rules.model.questions import Choose
from sftui.rules.rulings import arming
from tests.rules.bench import interrupt, play
from tests.rules.rulesets.rising import LIBRARY, duel, riser, rule

NORMAL, ADVANTAGE, DISADVANTAGE = 5, 4, 6


def scores_from(fight, card, **script):
    stay = {"move": "stay"} if fight.card("ana", card).move else {}
    return fight.turn(ana=play(card, **stay, **script)).rolls("ana")[0].difficulty


@pytest.mark.parametrize(
    ("weapon", "technique"),
    [
        ("Whip", "chains"),
        ("Nunchaku", "chains"),
        ("Baton", "clubs"),
        ("Staff", "clubs"),
        ("Long Bow", "archery"),
        ("Shuriken", "athletics"),
    ],
)
def test_sf20s_weapon_techniques_are_renamed(weapon, technique):
    assert LIBRARY.weapon(weapon).technique == technique


def test_a_melee_weapon_adds_its_modifiers_and_its_strikes_are_mastered_by_the_dot():
    fight = duel(riser(weapon="Katana", swords=2))
    strong, fierce = (fight.card("ana", f"{blow} Strike") for blow in ("Strong", "Fierce"))
    assert (strong.speed, strong.damage) == (3 + 0 + 1, 3 + 2 + 1 + 3)
    assert (strong.cost, fierce.cost) == ({}, {"stamina": 1})


def test_with_no_dot_a_weapon_changes_only_the_basic_punches():
    fight = duel(riser("Power Uppercut", weapon="Katana", swords=0))
    assert not {"Katana", "Jab Strike", "Parry"} & {*fight.hand("ana")}
    assert (fight.card("ana", "Jab").speed, fight.card("ana", "Jab").damage) == (5 + 1, 5 + 3)
    assert fight.card("ana", "Power Uppercut").damage == 3 + 3 + 3


@pytest.mark.parametrize(("dice", "lands"), [([1], (0, 0)), ([3, 2], (0, 2)), ([6, 4], (-5, 0))])
def test_damage_flings_an_untrained_weapon_a_d6_less_1_in_a_rolled_direction(dice, lands):
    fight = duel(riser(weapon="Katana", swords=0))
    turn = fight.turn(ana=play(dice=dice), bo=play("Jab", dice=[1]))
    assert turn.events(WeaponFell) == [WeaponFell("ana", "Katana", "loses", lands)]


def test_a_punch_whose_weapon_has_flown_is_a_plain_punch():
    fight = duel(riser(weapon="Katana", swords=0))
    turn = fight.turn(ana=play("Fierce", dice=[2, 4, 0]), bo=play("Jab", interrupt(), dice=[1]))
    assert turn.pools("ana") == [9 - 3]


@pytest.mark.parametrize(
    ("swords", "rules", "card", "damage", "falls"),
    [
        (0, [], None, 0, False),
        (1, [], None, 3, False),
        (2, ["disarm-by-damage"], None, 2, False),
        (2, ["disarm-by-damage"], None, 3, True),
        (2, ["disarm-by-damage"], "Block", 3, False),
    ],
)
def test_who_keeps_hold_of_a_weapon(swords, rules, card, damage, falls):
    fight = duel(riser(weapon="Katana", swords=swords), rules=rules, arena=None)
    ana = play(card, interrupt()) if card else None
    turn = fight.turn(ana=ana, bo=play("Fierce", dice=[damage]))
    assert bool(turn.events(WeaponFell)) == falls


@pytest.mark.parametrize(
    ("weapon", "at", "hidden", "expected"),
    [
        ("Katana", (1, 0), False, NORMAL),
        ("Katana", (0, 0), False, DISADVANTAGE),
        ("Katana", (0, 0), True, ADVANTAGE),
        ("Knife", (0, 0), False, NORMAL),
    ],
)
def test_only_a_short_weapon_is_at_home_in_the_same_hex(weapon, at, hidden, expected):
    fight = duel(riser(weapon=weapon, hidden=hidden), riser(at=at))
    assert scores_from(fight, "Jab Strike") == expected


def test_a_strike_draws_the_weapon_at_2_less_priority():
    fight = duel(riser(weapon="Katana", drawn=False))
    assert fight.turn(ana="Jab Strike").speeds == {"ana": 6 - 2}
    assert fight.turn(ana="Jab Strike").speeds == {"ana": 6}


def test_stowing_drawing_and_swapping_cost_2_priority_and_dropping_nothing():
    fight = duel(riser(weapon="Katana"))
    knife = LIBRARY.weapon("Knife"), LIBRARY
    for ruling, args, speed in [
        (arming.put_away, (), 2),
        (arming.draw, (), 2),
        (arming.give, knife, 2),
        (arming.drop, (), 4),
    ]:
        rule(fight, ruling, "ana", *args)
        assert fight.turn(ana=play("Short", picks=["leave it"] * (speed == 4))).speeds == {
            "ana": speed
        }


def test_a_weapon_is_picked_up_in_passing_with_any_card_for_2_priority_next_turn():
    fight = duel(riser(at=(-1, 0)), riser(weapon="Knife", at=(0, 0)))
    rule(fight, arming.drop, "bo")
    fight.turn(bo=play("Movement", move=(2, 0), picks=["leave it"]))
    fight.turn(ana=play("Short", move=[(0, 0), (1, 0)], picks=["Knife"]))
    assert fight.card("ana", "Jab Strike").speed == 3 + 2 + 2 - 2
    assert not fight.turn(ana="Short").asked(Choose)


@pytest.mark.parametrize(
    ("weapon", "hexes", "expected"),
    [
        ("Pistol", 1, DISADVANTAGE),
        ("Pistol", 2, NORMAL),
        ("Pistol", 10, NORMAL),
        ("Pistol", 11, DISADVANTAGE),
        ("Pistol", 30, DISADVANTAGE),
        ("Scattergun", 5, NORMAL),
        ("Scattergun", 10, DISADVANTAGE),
        ("Rifle", 1, DISADVANTAGE),
        ("Rifle", 30, NORMAL),
        ("Rifle", 31, DISADVANTAGE),
    ],
)
def test_a_gun_is_at_disadvantage_too_near_and_too_far(weapon, hexes, expected):
    assert scores_from(duel(riser(weapon=weapon), riser(at=(hexes, 0))), weapon) == expected


@pytest.mark.parametrize(("weapon", "reach"), [("Scattergun", 10), ("Pistol", 30), ("Rifle", 120)])
def test_a_gun_reaches_a_multiple_of_its_range_and_does_not_move(weapon, reach):
    card = duel(riser(weapon=weapon)).card("ana", weapon)
    assert (card.reach, card.move) == (reach, 0)


def test_any_aware_opponent_nearby_spoils_a_pistol_shot():
    fight = duel(riser(weapon="Pistol"), riser(at=(5, 0)), cy=riser(at=(0, 1)))
    assert scores_from(fight, "Pistol", target="bo") == DISADVANTAGE


def test_a_long_gun_is_no_use_in_the_same_hex_unless_the_target_is_unaware():
    aware, unaware = (duel(riser(weapon="Rifle", hidden=h), riser(at=(0, 0))) for h in (0, 1))
    assert aware.turn(ana="Rifle").misses == {"ana": "has nobody in reach"}
    assert scores_from(unaware, "Rifle") == ADVANTAGE


def test_with_no_map_nobody_is_too_near():
    assert scores_from(duel(riser(weapon="Rifle"), arena=None), "Rifle") == NORMAL


def test_readying_and_reloading_a_gun_each_take_a_turn():
    fight = duel(riser(weapon="Scattergun", drawn=False), riser(at=(3, 0)))
    fired = [bool(fight.turn(ana="Scattergun").rolls("ana")) for _ in range(5)]
    assert fired == [False, True, True, False, True]


def test_stowing_a_gun_takes_a_turn():
    fight = duel(riser(weapon="Pistol"))
    rule(fight, arming.put_away, "ana")
    assert SatOut("ana", "busy") in fight.turn().log
    assert fight.turn(ana="Jab").performed == ["ana"]


@pytest.mark.parametrize(
    ("clubs", "damage", "falls"), [(1, 3 + 1 + 3, False), (0, 3 + 2 + 3, True)]
)
def test_a_gun_is_a_club_with_the_usual_limits(clubs, damage, falls):
    fight = duel(riser(weapon="Pistol", clubs=clubs, punch=2), arena=None)
    assert fight.card("ana", "Gun Butt").damage == damage
    turn = fight.turn(ana="Gun Butt", bo=play("Jab", dice=[1]))
    assert bool(turn.events(WeaponFell)) == falls
    assert "Gun Butt" not in duel(riser(weapon="Katana")).hand("ana")
