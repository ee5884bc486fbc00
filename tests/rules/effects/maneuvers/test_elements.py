"""Elemental Soak, Elemental Skin and Flaming Fist."""

import pytest
from msgspec import structs

from tests.rules.bench import Bench, fighter, play


def elemental(element, *maneuvers, **ratings):
    def entrant(*args):
        plain = fighter(*maneuvers, elemental=2, **ratings)(*args)
        sheet = structs.replace(plain.sheet, details={"element": element})
        return structs.replace(plain, sheet=sheet)

    return entrant


def attacker(card):
    known = {"Jumping Jab": ["Jump"], "Jab": [], "Short": [], "Grab": []}
    return fighter(*known.get(card, [card]))


def skinned(element, card, **ratings):
    fight = Bench(ana=attacker(card), bo=elemental(element, "Elemental Skin", **ratings))
    fight.turn(bo="Elemental Skin")
    return fight


@pytest.mark.parametrize(
    ("element", "card", "damage", "soak"),
    [
        ("Air", "Air Blast", 9, 4),
        ("Air", "Jumping Jab", 5, 4),
        ("Air", "Fireball", 8, 2),
        ("Air", "Flying Fireball", 8, 3),
        ("Earth", "Stone", 6, 4),
        ("Earth", "Foot Sweep", 9, 4),
        ("Earth", "Air Blast", 9, 2),
        ("Fire", "Yoga Flame", 13, 4),
        ("Fire", "Ice Blast", 9, 2),
        ("water", "Drench", 8, 4),
        ("water", "Stone", 6, 2),
        ("water", "Fireball", 8, 3),
        ("Earth", "Jab", 5, 3),
        ("", "Fireball", 8, 3),
    ],
)
def test_elemental_soak(element, card, damage, soak):
    fight = Bench(ana=attacker(card), bo=elemental(element))
    assert fight.turn(ana=card).pools("ana") == [damage - soak]


@pytest.mark.parametrize(("target", "soak"), [(fighter(), 3), (elemental("Fire"), 4)])
def test_flaming_fist_adds_three_and_is_fire(target, soak):
    fight = Bench(ana=fighter("Flaming Fist"), bo=target)
    turn = fight.turn(ana=play("Strong", together=["Flaming Fist"]))
    assert (turn.pools("ana"), fight.left("ana", "chi")) == ([7 + 3 - soak], 4)


@pytest.mark.parametrize(
    ("element", "card", "pool", "lost"),
    [
        ("Water", "Jab", 2, 1),
        ("Water", "Sonic Boom", 7, 1),
        ("Air", "Sonic Boom", 7, 1),
        ("Air", "Jab", 2, 2),
        ("Air", "Flying Fireball", 8 - 2 - 3, 1),
        ("Earth", "Short", 6 - 2 - 3, 1),
        ("Earth", "Grab", 3, 2),
    ],
)
def test_elemental_skin_protects(element, card, pool, lost):
    fight = skinned(element, card)
    turn = fight.turn(ana=play(card, dice=[min(2, pool)]))
    assert (turn.pools("ana"), fight.left("bo")) == ([pool], 20 - lost)


@pytest.mark.parametrize(("card", "burns"), [("Jab", [5 - 3]), ("Grab", []), ("Fireball", [])])
def test_a_skin_of_fire_burns_whoever_punches_or_kicks_it(card, burns):
    assert skinned("Fire", card, focus=5).turn(ana=card).pools("bo") == burns
