"""The Block Special Maneuvers. `ana` attacks and `bo` defends."""

import pytest

from sftui.rules.model.events import Dizzied, KnockedDown
from sftui.rules.model.questions import Roll
from sftui.store.packs import Packs
from sftui.store.set_rolls import set_rolls
from tests.rules.bench import OPEN_FLOOR, Bench, abort, fighter, floor, interrupt, play
from tests.rules.book.blows import blows, other_rolls
from tests.rules.book.checked import checks
from tests.rules.effects.weapons.armoury import LIBRARY, armed, figures

with_a_map_and_without = pytest.mark.parametrize("arena", [OPEN_FLOOR, None], ids=["map", "none"])


def prices(**styles_by_price):
    """`at_2="Sumo, Any"` is 2 Power Points for those."""
    pairs = styles_by_price.items()
    return {style: int(price[3:]) for price, styles in pairs for style in styles.split(", ")}


ENTRIES = {
    "Deflecting Punch": (
        {"block": 3, "punch": 1},
        ("Punch Defense",),
        prices(
            at_1="Aikido, Baraqah, Boxing, Jeet Kune Do, Jiu Jitsu, Kung Fu, Ninjitsu, Savate, "
            "Silat, Tai Chi Chuan, Western Kickboxing",
            at_2="Any",
        ),
    ),
    "Energy Reflection": (
        {"block": 4, "focus": 4},
        ("Missile Reflection",),
        prices(
            at_2="Tai Chi Chuan",
            at_3="Aikido, Baraqah, Jiu Jitsu, Kabaddi, Lua, Shotokan Karate, Silat",
            at_4="Any",
        ),
    ),
    "Kick Defense": ({"block": 2}, (), prices(at_1="Any")),
    "Maka Wara": (
        {"block": 4},
        (),
        prices(
            at_3="Baraqah, Jeet Kune Do, Kung Fu, Ninjitsu, Pankration, Shotokan Karate, Silat, "
            "Sumo, Thai Kickboxing",
            at_4="Jiu Jitsu, Wu Shu",
            at_5="Any",
        ),
    ),
    "Missile Reflection": ({"block": 4}, (), prices(at_1="Jiu Jitsu, Tai Chi Chuan", at_2="Any")),
    "Punch Defense": ({"block": 2}, (), prices(at_1="Any")),
    "San He": (
        {"block": 3, "focus": 2},
        (),
        prices(
            at_2="Tai Chi Chuan",
            at_3="Aikido, Jiu Jitsu, Kabaddi, Kung Fu, Ler Drit, Silat, Sumo, Wu Shu",
            at_4="Majestic Crow Kung Fu, Shotokan Karate",
        ),
    ),
}


@checks(*ENTRIES)
@pytest.mark.parametrize("name", ENTRIES)
def test_prerequisites_and_prices(name):
    record = LIBRARY.maneuver(name)
    assert (record.requires_traits, record.requires_maneuvers, record.power_points) == ENTRIES[name]


CARDS = {  # Speed and Move, the Chi of a turn with no attack, next turn's Jab, and if it aborts
    "Deflecting Punch": (6, 0, 0, 8, False),
    "Energy Reflection": (5, 0, 0, 8, False),
    "Kick Defense": (8, 0, 0, 8, True),
    "Missile Reflection": (7, 2, 0, 8, False),
    "Punch Defense": (8, 0, 0, 8, True),
    "San He": (6, 0, 1, 6, False),
}


@checks(*CARDS)
@pytest.mark.parametrize("name", CARDS)
def test_figures_cost_and_next_turns_speed(name):
    speed, move, chi, jab, _ = CARDS[name]
    fight = Bench(ana=fighter(), bo=fighter(name, dexterity=4))
    assert figures(fight.card("bo", name))[::2] == (speed, move)
    fight.turn(ana="Movement", bo=name)
    assert (fight.left("bo", "chi"), fight.left("bo", "willpower")) == (5 - chi, 5)
    assert fight.card("bo", "Jab").speed == jab


@checks(*CARDS)
@pytest.mark.parametrize("name", CARDS)
def test_only_the_two_defenses_are_aborts(name):
    fight = Bench(ana=fighter(), bo=fighter(name))
    fight.turn(ana="Roundhouse", bo=play("Jab", abort(name)), ruling=not CARDS[name][-1])


def attacker(card, **ratings):
    if card.endswith("Strike"):
        return armed("Club", **ratings)
    return fighter(*([card] if LIBRARY.maneuver(card).is_special else []), **ratings)


@checks("Kick Defense", "Punch Defense")
@pytest.mark.parametrize(
    ("card", "against_kick_defense", "against_punch_defense"),
    [  # Soak 10 for the right guess, 4 for the wrong one, and 3 against a Grab
        ("Roundhouse", 2, 8),
        ("Foot Sweep", 1, 7),
        ("Fierce", 7, 1),
        ("Dragon Punch", 10, 4),
        ("Fireball", 4, 4),
        ("Strong Strike", 7, 7),
        ("Grab", 5, 5),
    ],
)
def test_a_defense_adds_4_to_a_block_or_takes_2(card, against_kick_defense, against_punch_defense):
    dice = {"Kick Defense": against_kick_defense, "Punch Defense": against_punch_defense}
    for defense, pool in dice.items():
        fight = Bench(ana=attacker(card, strength=5), bo=fighter(defense))
        assert blows(fight.turn(ana=card, bo=play(defense, interrupt()))) == [("bo", pool)]


@checks("Kick Defense", "Punch Defense")
@pytest.mark.parametrize("defense", ["Kick Defense", "Punch Defense"])
def test_a_defense_stops_a_knockdown_and_covers_next_turn_as_a_block_does(defense):
    fight = Bench(ana=fighter("Foot Sweep"), bo=fighter(defense))
    turn = fight.turn(ana=play("Foot Sweep", dice=[1]), bo=play(defense, interrupt()))
    assert not turn.who(KnockedDown)
    turn = fight.turn(ana="Roundhouse", bo=defense)
    assert blows(turn) == [("bo", 1 if defense == "Kick Defense" else 6)]


def deflecting(card, *dice, arena=OPEN_FLOOR, at=None):
    """Soak 7 against a Punch, and a counter of Strength 3 + Punch 2."""
    bo = fighter("Deflecting Punch", block=4, punch=2, at=at)
    fight = Bench(ana=attacker(card), bo=bo, arena=arena)
    return fight.turn(ana=play(card, dice=list(dice)), bo=play("Deflecting Punch", interrupt()))


@checks("Deflecting Punch")
@with_a_map_and_without
@pytest.mark.parametrize(
    ("card", "pool"),
    [("Fierce", 2), ("Roundhouse", 7), ("Strong Strike", 6), ("Grab", 3), ("Monkey Grab Punch", 4)],
)
def test_deflecting_punch_blocks_only_a_punch_and_counters_after_any_attack(card, pool, arena):
    assert blows(deflecting(card, min(3, pool), arena=arena)) == [("bo", pool), ("ana", 2)]


@checks("Deflecting Punch")
@with_a_map_and_without
@pytest.mark.parametrize(
    ("card", "damage", "counters"),
    [
        ("Roundhouse", 4, False),
        ("Foot Sweep", 1, False),
        ("Foot Sweep", 0, True),
        ("Suplex", 1, False),
        ("Dragon Punch", 1, False),
    ],
)
def test_deflecting_punch_is_lost_to_a_dizzy_a_knockdown_or_a_push(card, damage, counters, arena):
    assert bool(deflecting(card, damage, arena=arena).pools("bo")) == counters


@checks("Deflecting Punch")
def test_deflecting_punch_cannot_reach_a_distant_attacker():
    assert blows(deflecting("Fireball", 1, at=(3, 0))) == [("bo", 5)]


@checks("Deflecting Punch")
def test_deflecting_punch_must_interrupt():
    fight = Bench(ana=fighter(), bo=fighter("Deflecting Punch"))
    assert blows(fight.turn(ana="Fierce", bo="Deflecting Punch")) == [("bo", 6)]


@checks("Deflecting Punch", "Naginata")
@pytest.mark.parametrize(("weapon", "counters"), [("Naginata", False), ("Club", True)])
def test_deflecting_punch_needs_a_free_hand(weapon, counters):
    fight = Bench(ana=fighter(), bo=armed(weapon, "Deflecting Punch"))
    turn = fight.turn(ana="Fierce", bo=play("Deflecting Punch", interrupt()))
    assert blows(turn) == [("bo", 3), *[("ana", 3)] * counters]


def hardened(*maneuvers):
    """Strikes back with Stamina 4 + Block 5 - 3."""
    return fighter("Maka Wara", *maneuvers, stamina=4, block=5)


@checks("Maka Wara")
@with_a_map_and_without
@pytest.mark.parametrize(
    ("card", "rolls"),
    [
        ("Fierce", [("bo", 2), ("ana", 4)]),
        ("Roundhouse", [("bo", 3), ("ana", 4)]),
        ("Foot Sweep", [("bo", 2), ("ana", 4)]),
        ("Strong Strike", [("bo", 2)]),
        ("Grab", [("bo", 4)]),
        ("Fireball", [("bo", 1)]),
    ],
)
def test_maka_wara_hurts_whoever_punches_or_kicks_the_block(card, rolls, arena):
    fight = Bench(ana=attacker(card, strength=5, stamina=2), bo=hardened(), arena=arena)
    assert blows(fight.turn(ana=play(card, dice=[1]), bo=play("Block", interrupt()))) == rolls
    assert fight.left("bo") == 19


@checks("Maka Wara")
@pytest.mark.parametrize(
    "block", ["Kick Defense", "Punch Defense", "San He", "Missile Reflection", "Energy Reflection"]
)
def test_maka_wara_goes_with_any_block_maneuver(block):
    fight = Bench(ana=fighter(), bo=hardened(block))
    assert blows(fight.turn(ana="Fierce", bo=play(block, interrupt())))[1:] == [("ana", 3)]


@checks("Maka Wara")
@pytest.mark.parametrize("card", ["Block", "Movement"])
def test_maka_wara_has_no_card_and_needs_a_block_that_is_up(card):
    fight = Bench(ana=fighter(), bo=hardened())
    assert "Maka Wara" not in fight.hand("bo")
    assert blows(fight.turn(ana="Fierce", bo=card)) == [("bo", 5)]


@checks("Maka Wara", "Brass Knuckles", "Katar")
@pytest.mark.parametrize("weapon", ["Brass Knuckles", "Katar"])
def test_maka_wara_spares_a_fist_with_a_weapon_on_it(weapon):
    fight = Bench(ana=armed(weapon), bo=hardened())
    assert not fight.turn(ana="Fierce", bo=play("Block", interrupt())).pools("bo")


@checks("Maka Wara")
def test_maka_wara_does_not_go_with_a_parry():
    fight = Bench(ana=fighter(), bo=armed("Club", "Maka Wara"))
    assert not fight.turn(ana="Fierce", bo=play("Parry", interrupt())).pools("bo")


def rooted(card, *dice, arena=OPEN_FLOOR, **script):
    fight = Bench(
        ana=attacker(card, strength=5, kick=5), bo=fighter("San He", block=4), arena=arena
    )
    ana = play(card, dice=list(dice), **script)
    return fight, fight.turn(ana=ana, bo=play("San He", interrupt()))


@checks("San He")
@pytest.mark.parametrize(("card", "pool"), [("Roundhouse", 3), ("Dragon Punch", 3), ("Grab", 5)])
def test_san_he_soaks_with_twice_block(card, pool):
    assert blows(rooted(card)[1]) == [("bo", pool)]


@checks("San He")
@with_a_map_and_without
@pytest.mark.parametrize(("card", "down"), [("Foot Sweep", []), ("Suplex", ["bo"])])
def test_san_he_is_knocked_down_only_by_a_grab(card, down, arena):
    assert rooted(card, 1, arena=arena)[1].who(KnockedDown) == down


@checks("San He")
@pytest.mark.parametrize("card", ["Dragon Punch", "Hurricane Kick", "Double Dread Kick"])
def test_san_he_is_not_pushed(card):
    fight, _ = rooted(card, 1)
    assert (fight["bo"].at, fight.left("bo")) == ((1, 0), 19)


@checks("San He")
def test_san_he_stands_firm_against_a_car_on_4_and_a_bus_on_7():
    (roll,) = (roll for roll in set_rolls(Packs(), "sf20")[0] if roll.name == "Stand firm")
    assert roll.pools == (("strength", "block"),)
    assert {n: gives.split()[-1] for n, gives in dict(roll.gives).items()} == {4: "car", 7: "bus"}


def reflecting(ana, attack, reflection, *dice, onto=None, arena=OPEN_FLOOR, **others):
    """`bo` has Soak 4, Dexterity 5 and Wits 4, and stands three hexes off."""
    bo = fighter(reflection, stamina=4, dexterity=5, wits=4, at=(3, 0))
    fight = Bench(ana=ana, bo=others.pop("bo", bo), arena=arena, **others)
    turn = fight.turn(
        ana=play(attack, target="bo"),
        bo=play(reflection, interrupt(), dice=list(dice), target=onto),
        **dict.fromkeys(others, "Movement"),
    )
    return fight, turn


@checks("Missile Reflection")
@with_a_map_and_without
@pytest.mark.parametrize(
    ("weapon", "successes", "rolls"),
    [  # the sender has Stamina 1, and takes what Stamina 4 would have
        ("Throwing Knife", 0, [("bo", 2)]),
        ("Throwing Knife", 1, [("ana", 2)]),
        ("Long Bow", 1, [("bo", 4)]),
        ("Long Bow", 2, [("ana", 4)]),
    ],
)
def test_missile_reflection_returns_a_knife_on_1_and_an_arrow_on_2(weapon, successes, rolls, arena):
    ana = armed(weapon, stamina=1)
    _, turn = reflecting(ana, weapon, "Missile Reflection", successes, arena=arena)
    assert (other_rolls(turn, "bo"), blows(turn)) == ([5], rolls)
    assert turn.asked(Roll)[0].difficulty == 6


@checks("Missile Reflection")
@pytest.mark.parametrize(("successes", "rolls"), [(2, [("bo", 3)]), (3, [])])
def test_missile_reflection_turns_a_bullet_on_3_but_not_at_the_shooter(successes, rolls):
    bo = armed("Katana", "Missile Reflection", at=(3, 0))
    _, turn = reflecting(armed("Pistol"), "Pistol", "Missile Reflection", successes, bo=bo)
    assert blows(turn) == rolls


@checks("Missile Reflection")
def test_missile_reflection_stops_no_bullet_with_bare_hands():
    _, turn = reflecting(armed("Pistol"), "Pistol", "Missile Reflection")
    assert (other_rolls(turn, "bo"), blows(turn)) == ([], [("bo", 2)])


@checks("Missile Reflection", "Shuriken")
def test_missile_reflection_takes_each_missile_of_a_volley():
    ana = armed("Shuriken", strength=5)
    _, turn = reflecting(ana, "Shuriken", "Missile Reflection", 1, 0, 0, 1)
    assert len(other_rolls(turn, "bo")) == 3
    assert sorted(blows(turn)) == [("ana", 2), ("ana", 2), ("bo", 2)]


@checks("Missile Reflection", "Shuriken")
def test_a_volley_stops_at_a_sender_whom_its_first_missile_fells():
    ana = armed("Shuriken", strength=5, health=1)
    fight, turn = reflecting(ana, "Shuriken", "Missile Reflection", 1, 1)
    assert (blows(turn), fight.state.result.winner) == ([("ana", 2)], "bo")


@checks("Energy Reflection")
@with_a_map_and_without
@pytest.mark.parametrize(("successes", "victim"), [(1, "bo"), (2, "ana")])
def test_energy_reflection_returns_a_projectile_on_2_successes_of_wits(successes, victim, arena):
    ana = fighter("Fireball", stamina=1)
    fight, turn = reflecting(ana, "Fireball", "Energy Reflection", successes, arena=arena)
    assert (other_rolls(turn, "bo"), blows(turn)) == ([4], [(victim, 4)])
    assert fight.left("bo", "chi") == (4 if victim == "ana" else 5)


@checks("Energy Reflection")
@pytest.mark.parametrize(("chi", "victims"), [(2, ["ana", "cy"]), (1, ["ana", "bo"])])
def test_energy_reflection_lasts_as_long_as_its_chi(chi, victims):
    fight = Bench(
        ana=fighter("Fireball", side="them"),
        bo=fighter("Energy Reflection", at=(3, 0), left={"chi": chi}),
        cy=fighter("Fireball", wits=4, at=(3, 3), side="them"),
    )
    bo = play("Energy Reflection", interrupt(), dice=[2, 0, 2][: 2 * chi - 1])
    turn = fight.turn(ana="Fireball", bo=bo, cy="Fireball")
    assert [victim for victim, _ in blows(turn)] == victims
    assert fight.left("bo", "chi") == 0


@checks("Energy Reflection")
def test_a_reflected_heatwave_still_only_dizzies():
    fight, turn = reflecting(fighter("Heatwave", stamina=1), "Heatwave", "Energy Reflection", 2, 2)
    assert (turn.who(Dizzied), fight.left("ana")) == (["ana"], 20)


REFLECTIONS = pytest.mark.parametrize(
    ("ana", "attack", "reflection", "pool"),
    [
        (fighter("Fireball"), "Fireball", "Energy Reflection", 4),
        (armed("Throwing Knife"), "Throwing Knife", "Missile Reflection", 2),
    ],
)


@checks("Energy Reflection", "Missile Reflection")
@REFLECTIONS
@with_a_map_and_without
def test_a_reflection_may_go_at_someone_else(ana, attack, reflection, pool, arena):
    cy = fighter(stamina=1, at=(3, 2))
    _, turn = reflecting(ana, attack, reflection, 2, onto="cy", cy=cy, arena=arena)
    assert blows(turn) == [("cy", pool)]


@checks("Energy Reflection", "Missile Reflection")
@REFLECTIONS
def test_a_reflection_stops_at_the_first_fighter_in_its_way(ana, attack, reflection, pool):
    others = {"cy": fighter(at=(3, 2)), "di": fighter(at=(3, 1))}
    fight = Bench(ana=ana, bo=fighter(reflection, stamina=4, dexterity=4, at=(3, 0)), **others)
    bo = play(reflection, interrupt(), dice=[2], target="cy")
    turn = fight.turn(ana=play(attack, target="bo"), bo=bo, cy="Movement", di="Movement")
    assert blows(turn) == [("di", pool)]


@checks("Energy Reflection", "Missile Reflection")
@REFLECTIONS
def test_a_reflection_passes_no_wall(ana, attack, reflection, pool):
    cy, arena = fighter(at=(3, 2)), floor({(3, 1): 4})
    assert not blows(reflecting(ana, attack, reflection, 2, onto="cy", cy=cy, arena=arena)[1])


@checks("Energy Reflection", "Missile Reflection")
@pytest.mark.parametrize(
    ("ana", "attack", "reflection", "pool"),
    [
        (fighter("Fireball"), "Fireball", "Missile Reflection", 4),
        (armed("Throwing Knife"), "Throwing Knife", "Energy Reflection", 2),
        (fighter(), "Fierce", "Missile Reflection", 5),
        (fighter(), "Fierce", "Energy Reflection", 5),
    ],
)
def test_a_reflection_is_no_help_against_anything_else(ana, attack, reflection, pool):
    _, turn = reflecting(ana, attack, reflection)
    assert (other_rolls(turn, "bo"), blows(turn)) == ([], [("bo", pool)])
