"""Thrown weapons, bows, guns, explosives and gadgets."""

import pytest

from sftui.rules.model.events import Held
from tests.rules.bench import OPEN_FLOOR, Bench, fighter, interrupt, play
from tests.rules.book.blows import blows, other_rolls
from tests.rules.book.checked import checks
from tests.rules.effects.weapons.armoury import LIBRARY, armed, figures

with_a_map_and_without = pytest.mark.parametrize("arena", [OPEN_FLOOR, None], ids=["map", "none"])
HAT, GAS = "Sharpened Throwing Hat", "Sleep-Gas Capsule"
BOWS = ("Long Bow", "Short Bow", "Yumi")
MISSILES = {  # the dice of each roll against a Block, for someone with Strength 6 and Techniques 5
    "Long Bow": [7],
    "Short Bow": [6],
    "Yumi": [9],
    "Chakram": [6],
    "Shuriken": [3] * 5,
    "Throwing Knife": [5],
    HAT: [8],
    "Pistol": [5],
    "Rifle": [7],
    "Scattergun": [4, 4],
    "Blaster Pistol": [6],
    "Blaster Rifle": [8],
    "Lightknife": [2],
}
GUNS = ("Pistol", "Rifle", "Scattergun", "Blaster Pistol", "Blaster Rifle", "Lightknife")
BLASTS = {"Hand Grenade": (3, 9), "Rocket Launcher": (5, 15), "TNT": (6, 12)}  # radius, Damage


def marksman(weapon):
    return armed(weapon, strength=6, bows=5, thrown_weapons=5, athletics=5, firearms=5)


@checks(*MISSILES)
@with_a_map_and_without
@pytest.mark.parametrize("weapon", MISSILES)
def test_a_block_soaks_what_is_thrown_and_arrows_but_not_gunfire(weapon, arena):
    fight = Bench(ana=marksman(weapon), bo=fighter(at=(4, 0)), arena=arena)
    turn = fight.turn(ana=weapon, bo=play("Block", interrupt()))
    assert turn.pools("ana") == MISSILES[weapon]


@checks("Pistol")
def test_a_parry_does_not_soak_gunfire():
    fight = Bench(ana=armed("Pistol"), bo=armed("Pata"))
    assert blows(fight.turn(ana="Pistol", bo=play("Parry", interrupt()))) == [("bo", 3)]


@checks(*MISSILES)
@pytest.mark.parametrize("weapon", MISSILES)
def test_a_missile_is_dodged_against_the_weapons_technique(weapon):
    fight = Bench(ana=marksman(weapon), bo=fighter("Jump", dexterity=4, at=(4, 0)))
    turn = fight.turn(ana=weapon, bo=play("Jump", interrupt(), move="stay"))
    assert (other_rolls(turn, "ana"), other_rolls(turn, "bo"), blows(turn)) == ([5], [7], [])


@checks(*BOWS)
@pytest.mark.parametrize("bow", BOWS)
def test_a_bows_card_says_that_it_is_barred_from_the_ring(bow):
    record = LIBRARY.maneuver(bow)
    assert "ring" in " ".join([*record.rules, *record.reminders]).replace(".", " ").split()


@checks("Throwing Knife")
@pytest.mark.parametrize(("hexes", "rolls"), [(6, 1), (7, 0)])
def test_a_thrown_weapon_goes_strength_and_technique_hexes(hexes, rolls):
    fight = Bench(ana=armed("Throwing Knife"), bo=fighter(at=(hexes, 0)))
    assert len(blows(fight.turn(ana=play("Throwing Knife", move="stay"), bo="Block"))) == rolls


@checks("Spear", "Katana")
@pytest.mark.parametrize(
    ("weapon", "card", "willpower"), [("Spear", (3, 8, 4), 5), ("Katana", (4, 8, 3), 4)]
)
def test_a_hand_weapon_is_thrown_on_thrown_weapons_and_lands_by_its_target(weapon, card, willpower):
    fight = Bench(ana=armed(weapon, thrown_weapons=2), bo=fighter(at=(5, 0)))
    thrown = fight.card("ana", "Throw Weapon")
    assert (figures(thrown), thrown.reach) == (card, 5)
    assert blows(fight.turn(ana="Throw Weapon", bo="Block")) == [("bo", 5)]
    assert [(loose.name, loose.at) for loose in fight.state.loose] == [(weapon, (5, 0))]
    assert fight.left("ana", "willpower") == willpower


@checks("Shuriken")
@pytest.mark.parametrize(("dots", "rolls"), [(0, 1), (1, 1), (4, 4)])
def test_shuriken_roll_once_for_each_dot(dots, rolls):
    fight = Bench(ana=armed("Shuriken", thrown_weapons=dots), bo=fighter())
    assert len(blows(fight.turn(ana="Shuriken", bo="Block"))) == rolls


@checks(HAT)
@with_a_map_and_without
def test_the_hat_must_be_fetched(arena):
    fight = Bench(ana=armed(HAT), bo=fighter(at=(3, 0)), arena=arena)
    fight.turn(ana=HAT, bo="Block")
    assert fight.hand("ana").get(HAT) != ""
    fight.turn(ana=play("Movement", move=(3, 0) if arena else None), bo="Block")
    assert fight.hand("ana")[HAT] == ""


@checks(*GUNS, *BLASTS)
@pytest.mark.parametrize("weapon", [*GUNS, *BLASTS])
def test_a_guns_first_card_draws_it_and_the_next_fires(weapon):
    fight = Bench(ana=armed(weapon, drawn=False), bo=fighter(at=(6, 0)))
    assert not blows(fight.turn(ana=weapon, bo="Block"))
    assert blows(fight.turn(ana=weapon, bo="Block"))


@checks("Pistol")
def test_a_gun_that_starts_drawn_fires_at_once_and_never_runs_out():
    fight = Bench(ana=armed("Pistol", firearms=2), bo=fighter())
    assert figures(fight.card("ana", "Pistol")) == (5, 5, 0)
    for _ in range(8):
        assert blows(fight.turn(ana="Pistol", bo="Movement")) == [("bo", 2)]


@checks("Pistol", "Lightknife", "Long Bow", "Bokken", "Shinai")
@pytest.mark.parametrize(
    ("weapon", "rules", "aggravated"),
    [
        ("Pistol", [], 0),
        ("Pistol", ["aggravated-guns"], 2),
        ("Long Bow", ["aggravated-guns"], 0),
        ("Lightknife", [], 2),
        ("Bokken", [], 0),
        ("Shinai", [], 0),
    ],
)
def test_only_a_lightknife_aggravates_unless_the_table_says_all_guns_do(weapon, rules, aggravated):
    fight = Bench(ana=armed(weapon, swords=0), bo=fighter(), rules=rules)
    fight.turn(ana=play(weapon, dice=[2]), bo="Movement")
    assert (fight.left("bo"), fight.left("bo", "aggravated")) == (18, aggravated)


@checks("Lightknife")
def test_a_lightknife_burns_for_six_turns_in_all_and_holds_nobody():
    fight = Bench(ana=armed("Lightknife"), bo=fighter())
    for card in [*["Lightknife"] * 4, "Block", *["Lightknife"] * 2]:
        burns = card == "Lightknife"
        turn = fight.turn(ana=play(card, dice=[1] * burns), bo="Movement")
        assert (blows(turn), turn.events(Held)) == ([("bo", 2)] * burns, [])
    assert fight.hand("ana")["Lightknife"]


@checks(*BLASTS)
@pytest.mark.parametrize("weapon", BLASTS)
def test_a_blast_rolls_against_the_stamina_of_each_within_its_radius(weapon):
    radius, damage = BLASTS[weapon]
    fight = Bench(
        ana=armed(weapon, strength=5),
        bo=fighter(at=(8, 0)),
        cy=fighter(at=(8 + radius, 0), stamina=5),
        di=fighter(at=(9 + radius, 0)),
    )
    bo = play("Block", interrupt("ana", "start"))
    turn = fight.turn(ana=play(weapon, target="bo", picks=[(8, 0)]), bo=bo, cy="Block", di="Block")
    assert sorted(blows(turn)) == [("bo", damage - 3), ("cy", damage - 5)]


@checks(*BLASTS)
@pytest.mark.parametrize("weapon", BLASTS)
def test_a_blast_takes_in_its_user(weapon):
    fight = Bench(ana=armed(weapon), bo=fighter(at=(2, 0)))
    turn = fight.turn(ana=play(weapon, picks=[(2, 0)]), bo="Block")
    assert sorted(dict(blows(turn))) == ["ana", "bo"]


@checks("Hand Grenade")
@pytest.mark.parametrize(
    ("card", "move", "hit"),
    [("Movement", (10, 0), False), ("Movement", (9, 0), True), ("Jump", "stay", True)],
)
def test_only_leaving_the_area_avoids_a_blast(card, move, hit):
    fight = Bench(ana=armed("Hand Grenade"), bo=fighter("Jump", at=(6, 0)))
    bo = play(card, interrupt(), move=move)
    assert bool(blows(fight.turn(ana=play("Hand Grenade", picks=[(6, 0)]), bo=bo))) == hit


@checks("Rocket Launcher")
def test_a_rocket_launcher_takes_a_turn_to_reload():
    fight = Bench(ana=armed("Rocket Launcher"), bo=fighter(at=(9, 0)))
    shots = [len(blows(fight.turn(ana="Rocket Launcher", bo="Block"))) for _ in range(3)]
    assert shots == [1, 0, 1]


@checks(GAS)
@with_a_map_and_without
@pytest.mark.parametrize(("successes", "status"), [(3, "fighting"), (4, "out")])
def test_sleep_gas_rolls_7_dice_to_beat_stamina_and_costs_no_health(successes, status, arena):
    fight = Bench(ana=armed(GAS), bo=fighter(at=(3, 0)), arena=arena)
    turn = fight.turn(ana=play(GAS, dice=[successes]), bo=play("Block", interrupt()))
    assert (other_rolls(turn, "ana"), fight["bo"].status, fight.left("bo")) == ([7], status, 20)
