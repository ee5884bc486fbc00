"""W1 to W3, W5 and W7 to W9."""

import pytest

from sftui.rules.model.events import Earned, KnockedDown, Told
from sftui.words.message import msg
from tests.rules.bench import BOTCH, Bench, abort, fighter, interrupt, play
from tests.rules.effects.weapons.armoury import LIBRARY, armed, figures


def test_the_pack_has_58_weapons_each_with_a_help_line():
    assert len(LIBRARY.weapons) == 58
    assert all(0 < len(weapon.help) < 75 for weapon in LIBRARY.weapons)


@pytest.mark.parametrize(
    ("weapon", "card", "expected"),
    [
        ("Katana", "Fierce Strike", (3, 11, 1)),
        ("Katana", "Jab Strike", (6, 7, 2)),
        ("Katana", "Strong Strike", (4, 9, 2)),
        ("Katana", "Berserk Attack", (2, 12, 0)),
        ("Katana", "Parry", (7, None, 0)),
        ("Rapier", "Disarm", (4, None, 1)),
        ("Rapier", "Fierce Strike", (4, 9, 2)),
        ("Whip", "Jab Strike", (4, 7, 0)),
    ],
)
def test_the_weapon_adds_its_modifiers_to_the_card(weapon, card, expected):
    fight = Bench(ana=armed(weapon, swords=2, athletics=2), bo=fighter())

    assert figures(fight.card("ana", card)) == expected


@pytest.mark.parametrize(("damage", "glory"), [(1, [1]), (0, [])])
def test_a_berserk_attack_costs_willpower_and_earns_glory_if_it_hurts(damage, glory):
    fight = Bench(ana=armed("Club"), bo=fighter())

    turn = fight.turn(ana=play("Berserk Attack", dice=[damage]))

    assert turn.pools("ana") == [9]
    assert fight.left("ana", "willpower") == 4
    assert [event.amount for event in turn.events(Earned)] == glory


def test_with_no_dot_there_is_one_attack():
    fight = Bench(ana=armed("Katana", swords=0), bo=fighter())

    assert figures(fight.card("ana", "Katana")) == (4, 6, 3)
    assert not {"Jab Strike", "Parry", "Berserk Attack"} & set(fight.hand("ana"))


@pytest.mark.parametrize(
    ("weapon", "dots", "card", "roll", "left"),
    [
        ("Chain", 0, "Chain", BOTCH, 19),
        ("Chain", 0, "Chain", 0, 20),
        ("Chain", 1, "Jab Strike", BOTCH, 20),
        ("Club", 0, "Club", BOTCH, 20),
    ],
)
def test_an_untrained_chain_hurts_its_user_on_a_botch(weapon, dots, card, roll, left):
    fight = Bench(ana=armed(weapon, chains_whips=dots, blunt_weapons=dots), bo=fighter())

    fight.turn(ana=play(card, dice=[roll]))

    assert fight.left("ana") == left


@pytest.mark.parametrize(
    ("weapon", "forbidden"),
    [
        ("Katana", {"Grab"}),
        ("Spear", {"Grab", "Jab"}),
        ("Whip", set()),
        ("Garrote", {"Grab", "Jab"}),
    ],
)
def test_a_weapon_forbids_grabs_and_in_two_hands_punches(weapon, forbidden):
    hand = Bench(ana=armed(weapon), bo=fighter()).hand("ana")

    assert {card for card in ("Grab", "Jab", "Short", "Block") if hand[card]} == forbidden


@pytest.mark.parametrize(
    ("weapon", "guard", "attacker", "soak"),
    [
        ("Sai", "Parry", "Club", 6),
        ("Knife", "Parry", "Club", 5),
        ("Sai", "Block", "Club", 8),
        ("Knife", "Block", "Katana", 7),
        ("Katar", "Parry", "Club", 5),
        ("Katar", "Parry", "Katana", 6),
        ("Sai", "Movement", "Club", 3),
    ],
)
def test_soak_behind_a_weapon(weapon, guard, attacker, soak):
    fight = Bench(ana=armed(attacker), bo=armed(weapon, knives=2, block=4))

    turn = fight.turn(ana="Fierce Strike", bo=play(guard, interrupt()))

    assert turn.pools("ana") == [{"Club": 11, "Katana": 12}[attacker] - soak]


def test_a_parry_speeds_up_only_cards_that_use_the_weapon():
    fight = Bench(ana=armed("Club"), bo=fighter())

    fight.turn(ana="Parry")

    assert (fight.card("ana", "Strong Strike").speed, fight.card("ana", "Strong").speed) == (5, 3)


def test_a_parry_is_an_abort_and_stops_a_knockdown():
    fight = Bench(ana=fighter("Foot Sweep"), bo=armed("Club"))

    turn = fight.turn(
        ana=play("Foot Sweep", dice=[1]), bo=play("Jab Strike", abort("Parry"), interrupt())
    )

    assert (turn.who(KnockedDown), fight.left("bo", "willpower")) == ([], 4)


def test_a_whip_grabs_at_its_range_for_one_die_whatever_the_soak():
    fight = Bench(ana=armed("Whip"), bo=fighter(at=(6, 0), stamina=5))

    turn = fight.turn(ana=play("Grab", dice=[1]))

    assert (turn.speeds["ana"], turn.pools("ana"), fight.left("bo")) == (2, [1], 19)
    assert not fight.is_held("bo")


def test_a_kusari_grabs_for_no_damage():
    turn = Bench(ana=armed("Kusari"), bo=fighter(at=(2, 0))).turn(ana="Grab")

    snares = Told("ana", msg("snares {target}", target="bo"))
    assert (turn.pools("ana"), turn.events(Told)) == ([], [snares])


@pytest.mark.parametrize(
    ("weapon", "card", "speed", "damage"),
    [
        ("Brass Knuckles", "Jab", 0, 1),
        ("Brass Knuckles", "Power Uppercut", 0, 1),
        ("Brass Knuckles", "Short", 0, 0),
        ("Cestus", "Fierce", 0, 2),
        ("Cestus", "Power Uppercut", 0, 0),
        ("Katar", "Strong", 2, 3),
        ("Knife", "Strong", 0, 0),
    ],
)
def test_a_fist_weapon_adds_to_punches(weapon, card, speed, damage):
    fight = Bench(ana=armed(weapon, "Power Uppercut"), bo=fighter("Power Uppercut"))
    with_it, bare = fight.card("ana", card), fight.card("bo", card)

    assert (with_it.speed - bare.speed, with_it.damage - bare.damage) == (speed, damage)


def test_a_fist_weapon_has_no_cards_of_its_own():
    fight = Bench(ana=armed("Cestus"), bo=fighter())

    assert list(fight.hand("ana")) == list(fight.hand("bo"))


@pytest.mark.parametrize(
    ("first", "picks", "later"), [(5, [], 10), (4, ["no"], 7), (1, ["yes"], 10)]
)
def test_the_garrote_meets_no_soak_after_surprise_or_five_damage(first, picks, later):
    fight = Bench(ana=armed("Garrote"), bo=fighter())

    one = fight.turn(ana=play("Garrote", dice=[first], picks=picks))
    two = fight.turn(ana="Garrote")

    assert (one.pools("ana"), two.pools("ana")) == ([7], [later])


def test_an_escape_from_the_garrote_brings_soak_back():
    fight = Bench(ana=armed("Garrote"), bo=fighter())

    fight.turn(ana=play("Garrote", dice=[5]), bo=play(dice=[1]))

    assert fight.turn(ana="Garrote").pools("ana") == [7]


@pytest.mark.parametrize(("damage", "dies"), [(6, True), (5, False)])
def test_the_garrote_kills_when_aggravated_damage_reaches_full_health(damage, dies):
    turn = Bench(ana=armed("Garrote"), bo=fighter(health=3)).turn(
        ana=play("Garrote", dice=[damage])
    )

    assert (Told("bo", msg("dies")) in turn.log) == dies
