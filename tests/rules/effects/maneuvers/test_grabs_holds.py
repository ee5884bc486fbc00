"""Holds and their variants, the ways out of them, and grabs that leave an injury."""

import pytest

from sftui.rules.model.events import Dizzied, KnockedDown
from sftui.rules.model.maneuver import Maneuver
from tests.rules.bench import Bench, fighter, floor, interrupt, play

HUG = play("Bear Hug", dice=[1])


def test_knee_basher_fells_its_victim_as_they_get_free():
    fight = Bench(ana=fighter("Knee Basher"), bo=fighter())
    assert fight.turn(ana=play("Knee Basher", dice=[1]), bo="Jab").who(KnockedDown) == []
    assert fight.turn(ana="Knee Basher", bo=play(dice=[1])).who(KnockedDown) == ["bo"]
    assert [fight.turn(bo="Jab").speeds["bo"] for _ in range(2)] == [5 - 2, 5]


def test_pin_is_too_late_once_its_target_has_got_up_and_acted():
    fight = Bench(ana=fighter("Pin", "Suplex"), bo=fighter())
    fight.turn(ana=play("Suplex", dice=[1]))
    assert fight.turn(ana="Pin", bo="Roundhouse").performed == ["bo"]


def pinned(damage=2, *maneuvers):
    fight = Bench(ana=fighter("Improved Pin"), bo=fighter(*maneuvers))
    fight.turn(ana=play("Improved Pin", dice=[damage]))
    return fight


def test_improved_pin_takes_its_victim_along():
    fight = pinned()
    fight.turn(ana=play("Improved Pin", picks=["only hold", (0, 2)]))
    assert (fight["ana"].at, fight["bo"].at, fight.is_held("bo")) == ((0, 2), (0, 2), True)


def test_a_pin_is_soaked_by_stamina_and_grappling_defense_alone():
    hide = Maneuver("Hide", "block", kind="passive", effects=({"use": "soak", "by": 2},))
    fight = pinned(2, hide, "Grappling Defense")
    turn = fight.turn(ana="Improved Pin", bo=play("Grappling Defense", interrupt()))
    assert turn.pools("ana") == [7 - 3 - 3]


def test_grappling_defense_is_all_that_a_held_fighter_can_play_and_goes_nowhere():
    fight = Bench(ana=fighter("Bear Hug"), bo=fighter("Grappling Defense"))
    fight.turn(ana=HUG)
    assert [card for card, why in fight.hand("bo").items() if not why] == ["Grappling Defense"]
    assert fight.card("bo", "Grappling Defense").move == 0


@pytest.mark.parametrize("paper", [None, 6])
def test_disengage_escapes_by_dexterity_and_moves_off(paper):
    fight = Bench(ana=fighter("Bear Hug"), bo=fighter("Disengage", dexterity=5))
    assert fight.hand("bo")["Disengage"] == "bo is not held"
    fight.turn(ana=HUG)
    away = play("Disengage", interrupt(), dice=[1], move=(2, 0), paper=paper)
    turn = fight.turn(ana="Bear Hug", bo=away)
    assert (turn.pools("bo", "hold"), turn.pools("ana", "hold"), turn.rolls("ana")) == (
        [5],
        [3],
        [],
    )
    assert (fight.is_held("bo"), fight["bo"].at) == (False, (2, 0))


def leeching(**left):
    fight = Bench(ana=fighter("Bear Hug", "Leech", grab=5, left=left), bo=fighter())
    assert fight.hand("ana")["Leech"] == "Leech needs someone in a hold"
    fight.turn(ana=HUG)
    return fight


@pytest.mark.parametrize(
    ("left", "picks", "after"),
    [
        ({"health": 10}, [], (13, 2, 16)),
        ({"health": 10}, [1], (11, 4, 18)),
        ({"health": 19}, [], (20, 2, 16)),
        ({"health": 10, "chi": 0}, [], (10, 0, 19)),
    ],
)
def test_leech_moves_a_health_for_each_chi_up_to_focus(left, picks, after):
    fight = leeching(**left)
    turn = fight.turn(ana=play("Leech", picks=picks))
    assert (fight.left("ana"), fight.left("ana", "chi"), fight.left("bo")) == after
    assert (turn.rolls("ana"), turn.pools("bo", "hold"), fight.is_held("bo")) == ([], [3], True)


def test_there_is_no_going_back_from_leech():
    fight = leeching()
    fight.turn(ana="Leech")
    fight.turn(ana="Bear Hug")
    assert not fight.is_held("bo")


def enveloped(damage=1, endures=1, arena=None):
    fight = Bench(
        arena=arena or floor({}), ana=fighter("Envelop"), bo=fighter(at=(3, 0)), cy=fighter()
    )
    cast = play("Envelop", target="bo", dice=[damage])
    return fight, fight.turn(ana=cast, bo=play("Block", interrupt(), dice=[endures] * damage))


@pytest.mark.parametrize(("damage", "speed"), [(1, 5 + 2 - 2), (0, 5 + 2)])
def test_envelop_gets_through_a_block_and_slows_a_victim_who_fights_on(damage, speed):
    fight, turn = enveloped(damage)
    assert (turn.pools("ana"), fight.turn(bo="Jab").speeds["bo"]) == ([7 - 3], speed)
    assert fight.card("bo", "Jab").speed == 5


@pytest.mark.parametrize(("endures", "dizzied"), [(0, ["bo"]), (1, [])])
def test_envelop_dizzies_on_a_failed_stamina_roll(endures, dizzied):
    assert enveloped(endures=endures)[1].who(Dizzied) == dizzied


def test_envelop_is_paid_once_weakens_and_lasts_focus_turns():
    fight, _ = enveloped()
    for speed in (5 - 2, 5):
        assert fight.turn(ana="Envelop", bo=play(dice=[1])).pools("ana") == [5 - 3]
        assert fight.card("bo", "Jab").speed == speed
    assert fight.left("ana", "chi") == 4


@pytest.mark.parametrize(
    "scripts",
    [
        pytest.param({"bo": play(dice=[1, 1])}, id="escaped"),
        pytest.param({"bo": play(dice=[1]), "cy": play("Movement", move=(1, 0))}, id="cut off"),
        pytest.param({"bo": play("Movement", move=(4, 0), dice=[1])}, id="out of range"),
    ],
)
def test_envelop_ends_early(scripts):
    fight, _ = enveloped()
    fight.turn(ana="Envelop", **scripts)
    assert fight.card("bo", "Jab").speed == 5


def test_envelop_needs_line_of_sight():
    fight = Bench(arena=floor({(1, 0): 1}), ana=fighter("Envelop"), bo=fighter(at=(3, 0)))
    assert fight.turn(ana=play("Envelop", move="stay")).performed == []


def test_envelop_catches_both_of_a_locked_pair():
    fight = Bench(ana=fighter("Envelop"), bo=fighter(at=(2, 0)), cy=fighter("Bear Hug", at=(3, 0)))
    fight.turn(cy=play("Bear Hug", target="bo", dice=[1]))
    turn = fight.turn(ana=play("Envelop", target="bo", dice=[1, 1]), cy="Bear Hug")
    assert (turn.pools("ana"), turn.who(Dizzied)) == ([4, 4], ["bo", "cy"])
    assert fight.left("ana", "chi") == 4
