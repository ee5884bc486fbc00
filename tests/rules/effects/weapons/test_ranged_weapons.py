"""W10 to W14."""

import pytest

from sftui.rules.model.state import LooseWeapon
from tests.rules.bench import Bench, fighter, interrupt, play
from tests.rules.effects.weapons.armoury import LIBRARY, armed


@pytest.mark.parametrize(
    ("weapon", "card", "marks"),
    [
        ("Club", "Jab Strike", {"weapon"}),
        ("Shuko", "Jab", {"weapon", "bladed"}),
        ("Shuko", "Short", set()),
        ("Knife", "Throw Weapon", {"weapon", "bladed", "thrown", "projectile"}),
        ("Yumi", "Yumi", {"weapon", "arrow", "projectile"}),
        ("Rifle", "Rifle", {"weapon", "bullet", "projectile"}),
    ],
)
def test_marks(weapon, card, marks):
    found = Bench(ana=armed(weapon), bo=fighter()).card("ana", card).marks

    assert found & {"weapon", "bladed", "thrown", "arrow", "bullet", "projectile"} == marks


@pytest.mark.parametrize(
    ("weapon", "card", "pool", "willpower"),
    [
        ("Knife", "Throw Weapon", 5, 5),
        ("Katana", "Throw Weapon", 7, 4),
        ("Sharpened Throwing Hat", "Sharpened Throwing Hat", 6, 5),
    ],
)
def test_a_weapon_that_is_thrown_lands_in_the_targets_hex(weapon, card, pool, willpower):
    fight = Bench(ana=armed(weapon, thrown_weapons=4), bo=fighter(at=(5, 0)))

    turn = fight.turn(ana=card)

    assert (turn.pools("ana"), fight.left("ana", "willpower")) == ([pool], willpower)
    assert fight.state.loose == (LooseWeapon(weapon, "ana", (5, 0)),)
    assert fight.hand("ana")[card]


def test_the_lightknife_fires_six_times():
    fight = Bench(ana=armed("Lightknife"), bo=fighter())

    assert [fight.turn(ana="Lightknife").pools("ana") for _ in range(6)] == [[2]] * 6
    assert fight.hand("ana")["Lightknife"] == "ana's Lightknife is empty"


@pytest.mark.parametrize(("aim", "pools"), [(1, []), (2, [5])])
def test_a_bullet_is_dodged_against_firearms(aim, pools):
    fight = Bench(ana=armed("Rifle", focus=0), bo=fighter("Jump", at=(4, 0)))

    turn = fight.turn(ana=play("Rifle", dice=[aim]), bo=play("Jump", interrupt(), dice=[1]))

    assert (turn.pools("ana", "dodge"), turn.pools("ana")) == ([3], pools)


@pytest.mark.parametrize(("aim", "pools"), [((4, 0), [6, 4]), ((3, 0), [6, 7])])
def test_a_grenade_rolls_against_each_within_its_radius_its_user_included(aim, pools):
    fight = Bench(
        ana=armed("Hand Grenade", stamina=2),
        bo=fighter(at=(4, 0)),
        cy=fighter(at=(7, 0), stamina=5),
    )

    turn = fight.turn(ana=play("Hand Grenade", picks=[aim]), bo=play("Block", interrupt()))

    assert turn.pools("ana") == pools


def test_a_blast_that_wins_the_fight_still_catches_its_user():
    fight = Bench(ana=armed("TNT", health=2), bo=fighter(health=2))

    fight.turn(ana=play("TNT", dice=[2, 2]))

    assert (fight.left("ana"), fight.left("bo"), fight.state.result.winner) == (0, 0, None)


@pytest.mark.parametrize(("caught", "pools"), [("no", [6]), ("yes", [6, 6])])
def test_with_no_map_the_storyteller_says_who_is_caught(caught, pools):
    fight = Bench(ana=armed("Hand Grenade"), bo=fighter(), cy=fighter(), arena=None)

    assert fight.turn(ana=play("Hand Grenade", picks=[["cy"], caught])).pools("ana") == pools


@pytest.mark.parametrize(("at", "shot"), [((9, 0), [12]), ((2, 0), [12, 12])])
def test_a_rocket_launcher_takes_a_turn_to_reload(at, shot):
    fight = Bench(ana=armed("Rocket Launcher"), bo=fighter(at=at))

    fire = play("Rocket Launcher", picks=[at])

    turns = [fight.turn(ana=script) for script in (fire, "Rocket Launcher", fire)]

    assert [turn.pools("ana") for turn in turns] == [shot, [], shot]


def test_an_explosion_is_aimed_clear_of_its_user_where_it_can_be():
    fight = Bench(ana=armed("Rocket Launcher"), bo=fighter(at=(2, 0)))

    fight.turn(ana=play("Rocket Launcher", dice=[2]))

    assert (fight.left("ana"), fight.left("bo")) == (20, 18)


@pytest.mark.parametrize("weapon", [w.name for w in LIBRARY.weapons if w.weapon.kind != "fist"])
def test_every_weapon_attacks_from_a_paper_card_with_no_map(weapon):
    fight = Bench(ana=armed(weapon), bo=fighter(), arena=None)
    card = weapon if weapon in fight.hand("ana") else "Strong Strike"

    turn = fight.turn(ana=play(card, paper=fight.card("ana", card).speed))

    assert turn.pools("ana") or turn.pools("ana", "sleep")
