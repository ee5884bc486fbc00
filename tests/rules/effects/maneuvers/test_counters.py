"""Block maneuvers and counters, for fighters with 3 in everything."""

import pytest

from sftui.rules.model.events import KnockedDown
from sftui.rules.model.maneuver import Maneuver
from tests.rules.bench import OPEN_FLOOR, Bench, fighter, interrupt, play

MAPS = pytest.mark.parametrize("arena", [OPEN_FLOOR, None])


def marked(mark, *effects):
    """A slow attack of Damage 8."""
    records = ({"use": "mark", "words": [mark]}, *effects)
    return Maneuver("Shot", "punch", speed="-3", damage="+2", effects=records)


def shot_at(card, mark, arena=OPEN_FLOOR, **ratings):
    shot = marked(mark, {"use": "projectile"})
    ana, bo = fighter(card, **ratings), fighter(shot, at=(3, 0), stamina=5)
    return Bench(ana=ana, bo=bo, cy=fighter(at=(0, 2)), arena=arena)


def reflect(fight, card, **script):
    ana = play(card, interrupt(), moves=["stay"] * bool(fight.card("ana", card).move), **script)
    return fight.turn(ana=ana, bo=play("Shot", target="ana"))


@pytest.mark.parametrize(("technique", "down"), [("kick", []), ("grab", ["ana"])])
def test_only_a_grab_fells_san_he(technique, down):
    effects = ({"use": "knockdown", "through_blocks": True},)
    trip = Maneuver("Trip", technique, damage="+0", effects=effects)
    fight = Bench(ana=fighter("San He"), bo=fighter(trip))
    turn = fight.turn(ana=play("San He", interrupt()), bo=play("Trip", dice=[1]))
    assert turn.who(KnockedDown) == down


@MAPS
@pytest.mark.parametrize(
    ("attack", "damage", "counters"),
    [
        ("Fierce", 3, True),
        ("Roundhouse", 3, True),
        ("Double-Hit Knee", 1, True),
        ("Roundhouse", 4, False),
        ("Foot Sweep", 1, False),
        ("Dragon Punch", 0, False),
        ("Fireball", 0, False),
    ],
)
def test_deflecting_punch_counters_unless_it_is_upset(arena, attack, damage, counters):
    bo = fighter(*{attack} - {"Fierce", "Roundhouse"}, at=(1 + (attack == "Fireball"), 0))
    fight = Bench(ana=fighter("Deflecting Punch", punch=4), bo=bo, arena=arena)
    ana = play("Deflecting Punch", interrupt(), dice=[2] * counters)
    turn = fight.turn(ana=ana, bo=play(attack, dice=[damage]))
    assert (turn.pools("ana"), fight.left("bo")) == ([4] * counters, 20 - 2 * counters)
    assert fight.left("ana") == 20 - damage


@MAPS
@pytest.mark.parametrize("calls", [(), (interrupt(),)])
@pytest.mark.parametrize(
    ("attack", "damage", "pools"),
    [("Head Butt", 3, [7]), ("Head Butt", 4, []), ("Foot Sweep", 1, [])],
)
def test_jaw_spin_takes_the_blow_and_then_bites(arena, calls, attack, damage, pools):
    fight = Bench(ana=fighter("Jaw Spin", animal_hybrid=2), bo=fighter(attack), arena=arena)
    turn = fight.turn(ana=play("Jaw Spin", *calls), bo=play(attack, dice=[damage]))
    assert (turn.pools("bo"), turn.pools("ana")) == ([6], pools)


@pytest.mark.parametrize("bo", [None, "Jab", play("Jab", interrupt("ana", "start"))])
def test_jaw_spin_answers_only_a_slower_attack(bo):
    fight = Bench(ana=fighter("Jaw Spin"), bo=fighter())
    assert not fight.turn(ana="Jaw Spin", bo=bo).pools("ana")
    assert fight.left("ana", "chi") == 5


@pytest.mark.parametrize(
    ("attack", "pools"),
    [("Fierce", [4]), ("Double-Hit Kick", [4]), ("Grab", []), ("Shot", []), ("Fireball", [])],
)
def test_maka_wara_hurts_whoever_punches_or_kicks_a_block(attack, pools):
    bo = fighter("Double-Hit Kick", "Fireball", marked("weapon"))
    fight = Bench(ana=fighter("Maka Wara", stamina=5, block=5), bo=bo)
    assert fight.turn(ana=play("Block", interrupt()), bo=attack).pools("ana") == pools


@pytest.mark.parametrize(
    ("shield", "dice", "pools"), [("yes", [3], []), ("yes", [2], [5]), ("no", [], [5])]
)
def test_a_bullet_needs_a_shield_and_does_not_go_back(shield, dice, pools):
    fight = shot_at("Missile Reflection", "bullet")
    turn = reflect(fight, "Missile Reflection", dice=dice, picks=[shield])
    assert (turn.pools("bo"), turn.pools("ana")) == (pools, [])
