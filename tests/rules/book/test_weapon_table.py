"""Each weapon's row: its figures, hands, range, and the dice that it adds."""

import pytest

from sftui.rules.model.events import Held
from tests.rules.bench import Bench, fighter, interrupt, play
from tests.rules.book.blows import blows, other_rolls
from tests.rules.book.checked import checks
from tests.rules.effects.weapons.armoury import LIBRARY, armed, figures

# Technique, hands, then Speed, Damage and Move. A Move of None is no movement.
HAND_WEAPONS = {
    "Balisong": ("knives", 1, 2, 1, 0),
    "Bagh Nakh": ("knives", 1, 1, 1, 1),
    "Baton": ("blunt_weapons", 1, 1, 0, 1),
    "Bokken": ("swords", 1, 1, 3, 0),
    "Broadsword": ("swords", 1, -1, 4, 0),
    "Butterfly Sword": ("swords", 1, 0, 2, 0),
    "Chain": ("chains_whips", 1, 0, 2, -2),
    "Club": ("blunt_weapons", 1, 0, 2, 0),
    "Combat Knife": ("knives", 1, 0, 3, 0),
    "Hook Sword": ("swords", 1, 0, 3, 0),
    "Katana": ("swords", 1, 1, 3, 0),
    "Katar": ("knives", 1, 2, 3, 0),
    "Knife": ("knives", 1, 2, 1, 0),
    "Kris": ("knives", 1, 2, 2, 0),
    "Kusari": ("chains_whips", 2, 0, 2, -1),
    "Kusarigama": ("chains_whips", 2, 0, 3, -2),
    "Naginata": ("spears", 2, 0, 4, 0),
    "Ninjato": ("swords", 1, 1, 2, 1),
    "Nunchaku": ("flails", 1, 1, 2, 0),
    "Pata": ("swords", 1, -2, 3, 0),
    "Rapier": ("swords", 1, 2, 1, 1),
    "Razor": ("knives", 1, 2, 2, 0),
    "Saber": ("swords", 1, 1, 3, 0),
    "Fencing Saber": ("swords", 1, 1, 1, 1),
    "Sai": ("knives", 1, 1, 0, 0),
    "Shikomi-Zue (shaft)": ("staves", 2, 0, 1, 2),
    "Shikomi-Zue (blade)": ("spears", 2, 1, 2, 1),
    "Shinai": ("swords", 1, 1, 3, 0),
    "Short Axe": ("axes", 1, 1, 2, 0),
    "Sickle": ("knives", 1, 0, 3, 0),
    "Spear": ("spears", 2, 0, 3, 1),
    "Staff": ("staves", 2, 0, 2, 1),
    "Steel Whip": ("chains_whips", 1, -1, 3, None),
    "Switchblade": ("knives", 1, 2, 2, 0),
    "Tonfa": ("blunt_weapons", 1, 0, 1, 0),
    "Wakizashi": ("knives", 1, 1, 2, 0),
    "Whip": ("chains_whips", 1, -1, 2, None),
}
RANGES = {"Chain": 2, "Kusari": 2, "Kusarigama": 2, "Steel Whip": 3, "Whip": 6}
GRAB_DICE = {"Kusari": 0, "Kusarigama": 0, "Steel Whip": 1, "Whip": 1}
DISARM_DICE = {"Hook Sword": 2, "Kusari": 1, "Kusarigama": 1, "Sai": 2, "Steel Whip": 2, "Whip": 2}
BLOCK_SOAK = {"Cestus": 1, "Pata": 2, "Fencing Saber": 1, "Sai": 1, "Tonfa": 1}
THROWN_FREELY = {"Knife", "Naginata", "Shikomi-Zue (blade)", "Short Axe", "Spear"}
BLADELESS = {
    *("Baton", "Bokken", "Chain", "Club", "Kusari", "Nunchaku", "Sai", "Shikomi-Zue (shaft)"),
    *("Shinai", "Staff", "Steel Whip", "Tonfa", "Whip"),
}

RATINGS = {"dexterity": 4, "strength": 5, "wits": 1, "athletics": 6}
"""No two alike, and the weapon's Technique is 2."""
STRIKES = {
    "Jab Strike": (6, 6, 6),
    "Strong Strike": (4, 8, 6),
    "Fierce Strike": (3, 10, 5),
    "Berserk Attack": (2, 11, 3),
}

# Technique and hands, then the card with those ratings: Speed, Damage, Move and range.
ONE_CARD = {
    "Garrote": ("grab", 2, 1, 11, 0, None),
    "Long Bow": ("bows", 2, 5, 9, 6, "sight"),
    "Short Bow": ("bows", 2, 6, 8, 6, "sight"),
    "Yumi": ("bows", 2, 4, 11, 0, "sight"),
    "Chakram": ("thrown_weapons", 1, 5, 8, 3, 7),
    "Shuriken": ("thrown_weapons", 1, 6, 5, 6, 7),
    "Throwing Knife": ("thrown_weapons", 1, 4, 7, 6, 7),
    "Sharpened Throwing Hat": ("athletics", 1, 6, 10, 3, 10),
    "Sleep-Gas Capsule": ("thrown_weapons", 1, 4, None, 0, 7),
    "Pistol": ("firearms", 1, 3, 5, 0, "sight"),
    "Rifle": ("firearms", 2, 1, 7, 0, "sight"),
    "Scattergun": ("firearms", 2, 2, 4, 0, "sight"),
    "Blaster Pistol": ("firearms", 1, 3, 6, 0, "sight"),
    "Blaster Rifle": ("firearms", 2, 2, 8, 0, "sight"),
    "Lightknife": ("firearms", 1, 3, 5, 0, "sight"),
    "Hand Grenade": ("heavy_weapons", 1, 1, 8, 0, 7),
    "Rocket Launcher": ("heavy_weapons", 2, -3, 14, 0, "sight"),
    "TNT": ("heavy_weapons", 1, -5, 11, 0, 7),
}
FISTS = {  # Strong, which is Speed 3 and Damage 7 bare-handed, and whether a special punch gains
    "Brass Knuckles": (3, 8, True),
    "Cestus": (3, 9, False),
    "Shuko": (3, 8, True),
    "Katar": (5, 10, True),
    "Tonfa": (3, 8, True),
}


def test_every_weapon_has_a_row():
    weapons = {record.name for record in LIBRARY.records if record.weapon}
    assert weapons == {*HAND_WEAPONS, *ONE_CARD, *FISTS}


def allowed(fight, *cards):
    hand = fight.hand("ana")
    return [card for card in cards if hand.get(card) == ""]


@checks(*HAND_WEAPONS)
@pytest.mark.parametrize("weapon", HAND_WEAPONS)
def test_a_hand_weapon_adds_its_figures_to_each_strike(weapon):
    technique, hands, speed, damage, move = HAND_WEAPONS[weapon]
    fight = Bench(ana=armed(weapon, "Throw", **RATINGS, **{technique: 2}), bo=armed("Club"))
    for strike, (bare_speed, bare_damage, bare_move) in STRIKES.items():
        card = fight.card("ana", strike)
        moves = 0 if move is None else bare_move + move
        assert figures(card) == (bare_speed + speed, bare_damage + damage, moves)
        assert (card.reach, card.is_a("bladed")) == (RANGES.get(weapon, 1), weapon not in BLADELESS)
    assert figures(fight.card("ana", "Parry")) == (8, None, 0)
    disarm = fight.card("ana", "Disarm")
    assert figures(disarm) == (3 + speed, None, 0 if move is None else 4 + move)
    assert disarm.reach == RANGES.get(weapon, 1)

    free = ["Short", "Block", *["Jab"] * (hands == 1), *["Grab"] * (weapon in GRAB_DICE)]
    assert allowed(fight, "Short", "Block", "Jab", "Grab", "Throw") == free
    if weapon in THROWN_FREELY or technique == "swords":
        cost = {} if weapon in THROWN_FREELY else {"willpower": 1}
        assert fight.card("ana", "Throw Weapon").cost == cost
    else:
        assert not allowed(fight, "Throw Weapon")


@checks(*ONE_CARD)
@pytest.mark.parametrize("weapon", ONE_CARD)
def test_any_other_weapon_is_one_card(weapon):
    technique, hands, *expected, hexes = ONE_CARD[weapon]
    fight = Bench(ana=armed(weapon, **RATINGS | {technique: 2}), bo=fighter())
    card = fight.card("ana", weapon)
    assert list(figures(card)) == expected
    assert hexes is None or (card.reach > 50 if hexes == "sight" else card.reach == hexes)
    assert allowed(fight, "Jab", "Grab", "Strong Strike", "Parry") == ["Jab"] * (hands == 1)


@checks(*FISTS)
@pytest.mark.parametrize("weapon", FISTS)
def test_a_fist_weapon_adds_its_figures_to_punches_alone(weapon):
    speed, damage, any_punch = FISTS[weapon]
    ana = armed(weapon, "Dragon Punch", knives=1, blunt_weapons=1)
    fight = Bench(ana=ana, bo=fighter())
    assert figures(fight.card("ana", "Strong")) == (speed, damage, 3)
    assert fight.card("ana", "Jab").damage == damage - 2
    assert fight.card("ana", "Fierce").damage == damage + 2
    assert fight.card("ana", "Dragon Punch").damage == (damage + 5 if any_punch else 12)
    assert figures(fight.card("ana", "Short")) == (4, 6, 3)
    assert bool(allowed(fight, "Strong Strike")) == (weapon in HAND_WEAPONS)


@checks(*BLOCK_SOAK, "Katana")
@pytest.mark.parametrize("weapon", [*BLOCK_SOAK, "Katana"])
def test_some_weapons_add_soak_but_only_to_a_block_or_a_parry(weapon):
    guarded = 4 - BLOCK_SOAK.get(weapon, 0)
    dice = {"Block": guarded, "Movement": 7} | ({} if weapon == "Cestus" else {"Parry": guarded})
    for card, pool in dice.items():
        fight = Bench(ana=fighter(), bo=armed(weapon))
        assert blows(fight.turn(ana="Roundhouse", bo=play(card, interrupt()))) == [("bo", pool)]


@checks(*DISARM_DICE, "Club")
@pytest.mark.parametrize("weapon", [*DISARM_DICE, "Club"])
def test_some_weapons_add_dice_to_a_disarm(weapon):
    ana = armed(weapon, strength=2, **{HAND_WEAPONS[weapon][0]: 5})
    turn = Bench(ana=ana, bo=armed("Club")).turn(ana="Disarm", bo="Movement")
    assert other_rolls(turn, "ana") == [7 + DISARM_DICE.get(weapon, 0)]


@checks(*GRAB_DICE)
@pytest.mark.parametrize("weapon", GRAB_DICE)
def test_a_weapon_grabs_at_its_range_for_its_own_dice_and_does_not_hold(weapon):
    dice = GRAB_DICE[weapon]
    fight = Bench(ana=armed(weapon, strength=5), bo=fighter(at=(RANGES[weapon], 0)))
    assert fight.card("ana", "Grab").speed == 3 + HAND_WEAPONS[weapon][2]
    turn = fight.turn(ana=play("Grab", move="stay", dice=[1] * dice), bo=play("Block", interrupt()))
    assert (blows(turn), fight.left("bo")) == ([("bo", 1)] * dice, 20 - dice)
    assert not turn.misses and not turn.events(Held)


@checks(*RANGES, "Staff")
@pytest.mark.parametrize("weapon", [*RANGES, "Staff"])
def test_a_strike_reaches_the_weapons_range_and_no_further(weapon):
    for beyond in (0, 1):
        fight = Bench(ana=armed(weapon), bo=fighter(at=(RANGES.get(weapon, 1) + beyond, 0)))
        stay = None if HAND_WEAPONS[weapon][-1] is None else "stay"
        turn = fight.turn(ana=play("Strong Strike", move=stay), bo="Movement")
        assert len(blows(turn)) == 1 - beyond
