"""What Warrior's tables say of its maneuvers. An attacker's dice are to hit, then for damage."""

from collections import Counter

import pytest
from msgspec import structs

from sftui.rules.model.events import Dizzied, KnockedDown
from sftui.rules.model.questions import ChooseHex
from tests.rules.bench import fighter, interrupt, play
from tests.rules.rulesets.warriors import LIBRARY, duel, tracks, warrior

KNOCKDOWNS = (
    *("Shadow Kick", "Slide Kick", "Stepping Front Kick", "Pile Driver", "Suplex"),
    *("Stomach Pump", "Thigh Press", "Improved Fireball", "Shock Treatment", "Shockwave"),
)


def test_every_row_of_the_tables_and_of_street_fighting_is_there():
    street = [m for m in LIBRARY.maneuvers if "Street Fighting" in m.power_points]
    anyone = Counter(m.technique for m in LIBRARY.maneuvers if "Any" in m.power_points)
    anyone -= Counter(athletics=1, punch=1, throw=1)  # Jump, Haymaker and Throw
    assert anyone == Counter(athletics=6, punch=4, kick=12, grab=6, throw=1, focus=31)
    assert len(street) + 3 == 2 + 8 + 6 + 2 + 1 + 5


def test_every_prerequisite_is_a_maneuver_that_any_style_can_have():
    needed = {name for m in LIBRARY.maneuvers for name in m.requires_maneuvers}
    assert all("Any" in LIBRARY.maneuver(name).power_points for name in needed)


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("Rolling Attack", (4 - 1, 4 + 2 - 1, 5 + 2, 2 + 3)),
        ("Widowmaker", (4 - 3, 4 + 3, 5 + 3, 2)),
        ("Hair Throw", (4 + 1, 4 + 3 - 1, 5 + 2, 1)),
        ("Kongjin", (4 + 1, 1 + 3 + 1, 2 + 3 + 1, 0)),
        ("Thunderclap", (4, 1 + 3, 2 + 3 - 3, 0)),
        ("Death's Visage", (4 + 1, None, None, 0)),
        ("Chi Kung Healing", (4, None, None, 0)),
    ],
)
def test_initiative_accuracy_damage_and_move(name, figures):
    ana = fighter(name, dexterity=4, strength=5, athletics=2, wits=1, intelligence=2)
    card = duel(ana).card("ana", name)
    assert (card.speed, card.accuracy, card.damage, card.move) == figures


@pytest.mark.parametrize("name", KNOCKDOWNS)
@pytest.mark.parametrize(("dice", "down"), [([1, 1], ["bo"]), ([1, 0], []), ([0], [])])
def test_a_knockdown_needs_a_hit_and_damage(name, dice, down):
    assert duel(fighter(name)).turn(ana=play(name, dice=dice)).who(KnockedDown) == down


@pytest.mark.parametrize(
    ("name", "tests"),
    [
        ("Hundred Hand Slap", 3),
        ("Lightning Leg", 3),
        ("Double-Hit Kick", 2),
        ("Stepping Front Kick", 2),
    ],
)
def test_several_damage_tests_share_one_roll_to_hit_and_are_soaked_apart(name, tests):
    turn = duel(fighter(name)).turn(ana=play(name, dice=[1] * (1 + tests)))
    rolls = turn.rolls("ana", "attack"), turn.rolls("ana"), turn.rolls("bo", "soak")
    assert tuple(map(len, rolls)) == (1, tests, tests)


@pytest.mark.parametrize(
    "name", ["Fireball", "Ice Blast", "Repeating Fireball", "Sonic Boom", "Inferno Strike"]
)
def test_a_range_of_focus(name):
    assert duel(fighter(name, focus=4)).card("ana", name).reach == 4


@pytest.mark.parametrize(("focus", "length"), [(2, 1), (3, 1), (4, 2)])
def test_fire_strike_is_half_focus_long(focus, length):
    assert duel(fighter("Fire Strike", focus=focus)).card("ana", "Fire Strike").reach == length


def test_shockwave_is_a_cone_three_hexes_long():
    fight = duel(fighter("Shockwave"), cy=fighter(at=(3, 0)), di=fighter(at=(4, 0)))
    turn = fight.turn(ana=play("Shockwave", picks=[(1, 0)]))
    assert len(turn.asked(ChooseHex)[0].covers[1, 0]) == 1 + 3 + 5
    assert len(turn.rolls("ana", "attack")) == 2


@pytest.mark.parametrize(("hit", "pools"), [(1, [9, 6, 3]), (0, [])])
def test_acid_breath_burns_at_3_then_0_then_minus_3_after_one_hit(hit, pools):
    fight = duel(fighter("Acid Breath"))
    turns = [fight.turn(ana=play("Acid Breath", dice=[hit])), fight.turn(), fight.turn()]
    assert [pool for turn in turns for pool in turn.pools("ana")] == pools
    assert sum(len(turn.rolls("ana", "attack")) for turn in turns) == 1


def test_the_later_burns_are_kill_damage_too():
    fight = duel(fighter("Acid Breath"))
    fight.turn(ana=play("Acid Breath", dice=[1, 0]))
    fight.turn(ana=play(dice=[2]))
    assert tracks(fight, "bo") == (5, 5)


def test_wounded_knee_slows_kicks_and_moves_for_two_turns():
    fight = duel(fighter("Wounded Knee"))
    fight.turn(ana=play("Wounded Knee", dice=[1, 1]))
    for by in (2, 2, 0):
        kick, punch = fight.card("bo", "Short"), fight.card("bo", "Strong")
        assert (kick.speed, punch.speed, punch.move) == (4 - by, 3, 3 - by)
        fight.turn()


def test_sleeper_hold_rolls_to_hit_once_and_dizzies_on_the_third_turn():
    fight = duel(fighter("Sleeper Hold"))
    turns = [fight.turn(ana=play("Sleeper Hold", dice=dice)) for dice in ([1, 1], [], [])]
    assert [len(turn.rolls("ana", "attack")) for turn in turns] == [1, 0, 0]
    assert [turn.who(Dizzied) for turn in turns] == [[], [], ["bo"]]


@pytest.mark.parametrize(
    ("name", "dice", "struggle"),
    [("Cobra Charm", [1], (2, 4)), ("Stunning Shout", [1], (1, 5)), ("Ice Blast", [1, 1], (3, 2))],
)
def test_focus_holds_work_at_a_distance_for_focus_turns(name, dice, struggle):
    ana = fighter(name, focus=2, brawl=0, intelligence=4)
    fight = duel(ana, fighter(at=(2, 0), intelligence=2, willpower=1))
    turn = fight.turn(ana=play(name, dice=dice))
    assert fight.is_held("bo")
    assert (*turn.pools("bo", "hold"), *turn.pools("ana", "hold")) == struggle
    fight.turn(ana=name)
    assert (fight.is_held("bo"), fight.left("ana", "chi")) == (False, 4)


def test_a_focus_hold_that_misses_holds_nobody():
    fight = duel(fighter("Cobra Charm"))
    fight.turn(ana=play("Cobra Charm", dice=[0]))
    assert (fight.is_held("bo"), fight.left("ana", "chi")) == (False, 4)


@pytest.mark.parametrize(
    ("before", "after", "chi"),
    [
        ((3, 5, 0), (6, 7), 2),
        ((6, 7, 0), (7, 7), 4),
        ((4, 4, 2), (5, 5), 4),
        ((5, 5, 2), (5, 5), 5),
    ],
)
def test_regeneration_heals_a_level_a_chi_but_nothing_aggravated(before, after, chi):
    fight = duel(fighter(left=dict(zip(("stun", "kill", "aggravated"), before, strict=True))))
    fight.turn(ana="Regeneration")
    assert (tracks(fight, "ana"), fight.left("ana", "chi")) == (after, chi)


def test_chi_kung_healing_clears_only_stun_and_needs_no_roll():
    fight = duel(fighter("Chi Kung Healing"), fighter(left={"stun": 3, "kill": 5}))
    turn = fight.turn(ana=play("Chi Kung Healing", target="bo"))
    assert (tracks(fight, "bo"), fight.left("ana", "chi")) == ((5, 5), 3)
    assert not turn.rolls("ana", "attack")


@pytest.mark.parametrize(("hit", "drained"), [(1, 2), (0, 0)])
def test_leech_moves_a_level_for_each_chi(hit, drained):
    fight = duel(fighter("Leech", focus=2, left={"stun": 4, "kill": 4}))
    fight.turn(ana=play("Leech", dice=[hit]))
    assert (tracks(fight, "ana"), tracks(fight, "bo")) == ((4 + drained,) * 2, (7 - drained,) * 2)
    assert fight.left("ana", "chi") == 5 - drained


def test_dim_mak_put_off_is_still_kill_damage():
    fight = duel(fighter("Dim Mak"))
    fight.turn(ana=play("Dim Mak", dice=[1, 2], picks=[1]))
    assert tracks(fight, "bo") == (7, 7)
    fight.turn()
    assert tracks(fight, "bo") == (5, 5)


def test_flaming_fist_adds_two_and_kills():
    fight = duel(fighter("Flaming Fist"))
    turn = fight.turn(ana=play("Jab", together=["Flaming Fist"], dice=[1, 2]))
    assert (turn.pools("ana"), tracks(fight, "bo")) == ([3 - 1 + 2], (5, 5))


def test_extendible_limbs_reach_focus_hexes_and_only_stun():
    fight = duel(fighter("Extendible Limbs"), fighter(at=(3, 0)))
    fight.turn(ana=play("Jab", together=["Extendible Limbs"], move="stay", dice=[1, 2]))
    assert tracks(fight, "bo") == (5, 7)


@pytest.mark.parametrize(
    ("script", "soak"),
    [
        (play("San He", interrupt()), 3 + 4 + 5 // 2),
        (play("Movement", interrupt(), together=["Toughskin"]), 3 + 2),
    ],
)
def test_soak_from_powers(script, soak):
    fight = duel(bo=fighter("San He", "Toughskin", dodge=4, focus=5))
    assert fight.turn(ana=play("Strong", dice=[1, 1]), bo=script).pools("bo", "soak") == [soak]


def test_deaths_visage_is_manipulation_and_half_focus_against_willpower():
    fight = duel(fighter("Death's Visage", manipulation=2, focus=5))
    turn = fight.turn(ana=play("Death's Visage", dice=[1]))
    assert (turn.pools("ana", "contest")[0], turn.pools("bo", "contest")[0]) == (2 + 2, 5)
    assert fight["bo"].at != (1, 0)


def test_shrouded_moon_is_stealth_and_half_focus_against_perception_and_alertness():
    fight = duel(fighter("Shrouded Moon", stealth=4), fighter(alertness=1))
    turn = fight.turn(ana="Shrouded Moon")
    assert (turn.pools("ana", "contest"), turn.pools("bo", "contest")) == ([4 + 1], [3 + 1])


@pytest.mark.parametrize(("pick", "figures"), [("+4 Initiative", (7, 3)), ("+6 Move", (3, 9))])
def test_speed_of_the_mongoose(pick, figures):
    fight = duel(fighter("Speed of the Mongoose"))
    fight.turn(ana="Speed of the Mongoose")
    turn = fight.turn(ana=play("Strong", picks=[pick], move=(-figures[1], 0), target=""))
    assert (turn.speeds["ana"], -fight["ana"].at[0]) == figures


def test_teleport_goes_focus_hexes():
    turn = duel(fighter("Teleport", focus=4)).turn(ana="Teleport")
    assert max(q for q, _ in turn.asked(ChooseHex)[0].options) == 4


@pytest.mark.parametrize(("name", "chi"), [("Ghost Form", [3, 2]), ("Flight", [4, 3])])
def test_powers_that_cost_chi_each_turn(name, chi):
    fight = duel(fighter(name))
    for card, left in zip((name, name if name == "Ghost Form" else "Block"), chi, strict=True):
        fight.turn(ana=card)
        assert fight.left("ana", "chi") == left


def test_flight_moves_by_stamina_and_balance_helps_in_the_air():
    fight = duel(fighter("Flight", "Balance", "Air Smash", stamina=5))
    assert [fight.card("ana", card).move for card in ("Air Smash", "Strong")] == [3 - 1 + 1, 3]
    assert fight.card("ana", "Flight").move == 5 + 1


def test_a_gesture_costs_one_initiative():
    fight = duel(warrior("Fireball", "Sonic Boom", gestures=["Fireball"]))
    assert [fight.card("ana", card).speed for card in ("Fireball", "Sonic Boom")] == [0, 0]


def test_a_gesture_on_a_power_with_no_card_slows_the_cards_that_it_helps():
    known = "Toughskin", "Balance"
    fight = duel(warrior(*known, "Air Smash", gestures=known))
    assert [fight.card("ana", card).speed for card in ("Air Smash", "Strong")] == [2 - 1, 3]
    assert fight.turn(ana=play("Strong", together=["Toughskin"])).speeds["ana"] == 3 - 1


def test_a_blank_maneuver_cannot_be_played_until_it_has_figures():
    filled = structs.replace(LIBRARY.maneuver("Bash"), speed="+0", accuracy="+1", damage="+1")
    assert "no figures" in duel(warrior("Bash", weapon="Club")).hand("ana")["Bash"]
    fight = duel(fighter(filled), warrior(filled, weapon="Club"))
    assert fight.hand("ana")["Bash"] == "Bash needs a melee weapon in hand"
    card = fight.card("bo", "Bash")
    assert (fight.hand("bo")["Bash"], card.accuracy, card.damage) == ("", 3 + 3 + 1, 3 + 1 + 2)


def test_disarm_needs_a_weapon_and_rolls_strength_and_melee():
    fight = duel(warrior("Disarm", weapon="Club", melee=4), warrior(weapon="Knife"))
    turn = fight.turn(ana=play("Disarm", dice=[1]))
    assert (turn.pools("ana", "disarm"), fight["bo"].grip.place) == ([3 + 4], "lost")
