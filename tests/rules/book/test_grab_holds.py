"""Sustained Holds, and the ways out of them. Damage is 6 + the modifier, and Soak is 3."""

import pytest

from sftui.rules.model.events import Dizzied
from tests.rules.bench import fighter, interrupt, play
from tests.rules.book.checked import checks
from tests.rules.book.ring import MAP_OR_NONE, duel, floored, may_name, places, slowed

DICE = {
    "Bear Hug": 6,
    "Brain Cracker": 5,
    "Head Bite": 6,
    "Head Butt Hold": 6,
    "Iron Claw": 7,
    "Knee Basher": 7,
    "Neck Choke": 6,
    "Sleeper": 5,
    "Stomach Pump": 7,
}


def holding(card, *, dealt=2, **setting):
    """A fight after the turn on which ana took hold. For a Pin, she first floors bo."""
    fight = duel(card, "Suplex", **setting)
    if card == "Pin":
        fight.turn(ana=play("Fierce", dice=[4]))
    fight.turn(ana=play(card, dice=[dealt], target="bo"))
    return fight


@checks(*DICE)
@pytest.mark.parametrize("arena", MAP_OR_NONE)
@pytest.mark.parametrize("card", DICE)
def test_a_hold_passes_a_block_hurts_each_turn_is_paid_once_and_lasts_grab_turns(card, arena):
    fight = duel(card, arena=arena)
    first = fight.turn(ana=play(card, dice=[1]), bo=play("Block", interrupt()))
    second = fight.turn(ana=play(card, dice=[0]))
    assert fight.is_held("bo")
    third = fight.turn(ana=play(card, dice=[1]))

    assert [turn.pools("ana") for turn in (first, second, third)] == [[DICE[card]]] * 3
    assert (fight.left("bo"), fight.is_held("bo")) == (18, False)
    assert fight.left("ana", "willpower") == (4 if card in ("Iron Claw", "Sleeper") else 5)


@checks(*DICE)
@pytest.mark.parametrize("card", DICE)
def test_a_hold_needs_damage_and_the_same_hex(card):
    fight = holding(card, dealt=0)
    assert (fight.is_held("bo"), slowed(fight, "bo")) == (False, 0)
    assert not duel(card, gap=2).turn(ana=card).pools("ana")


@checks(*DICE)
@pytest.mark.parametrize(("pull", "free"), [(2, True), (1, False)])
@pytest.mark.parametrize("card", DICE)
def test_the_victim_must_beat_the_holders_strength(card, pull, free):
    fight = duel(card, strength=4)
    turn = fight.turn(ana=play(card, dice=[1, 1]), bo=play(dice=[pull]))
    assert (turn.pools("ana", "hold"), turn.pools("bo", "hold")) == ([4], [3])
    assert fight.is_held("bo") != free
    assert slowed(fight, "bo") == (-2 if free and card == "Knee Basher" else 0)


@checks("Knee Basher")
@pytest.mark.parametrize(("knows", "speed"), [((), -2), (("Kippup",), -1)])
def test_a_knee_basher_that_runs_out_leaves_its_victim_down_for_one_turn(knows, speed):
    fight = holding("Knee Basher", grab=2, bo=fighter(*knows))
    assert floored(fight.turn(ana="Knee Basher")) == ["bo"]
    assert slowed(fight, "bo") == speed
    fight.turn(bo="Jab")
    assert slowed(fight, "bo") == 0


@checks("Knee Basher", "Disengage")
def test_slipping_a_knee_basher_costs_speed_the_turn_after():
    fight = holding("Knee Basher", bo=fighter("Disengage"))
    fight.turn(ana="Knee Basher", bo=play("Disengage", dice=[2]))
    assert (fight.is_held("bo"), slowed(fight, "bo")) == (False, -2)


@checks("Sleeper")
@pytest.mark.parametrize("grab", [3, 5])
def test_a_sleeper_dizzies_on_its_third_turn_with_no_damage(grab):
    fight = holding("Sleeper", grab=grab)
    assert not fight.turn(ana="Sleeper").who(Dizzied)
    assert fight.turn(ana="Sleeper").who(Dizzied) == ["bo"]


@checks("Sleeper")
def test_a_broken_sleeper_starts_its_count_and_its_cost_again():
    fight = holding("Sleeper")
    fight.turn(ana="Sleeper", bo=play(dice=[1]))
    assert not fight.turn(ana=play("Sleeper", dice=[1])).who(Dizzied)
    assert fight.left("ana", "willpower") == 3


@checks("Pin")
@pytest.mark.parametrize("arena", MAP_OR_NONE)
@pytest.mark.parametrize(
    ("card", "dealt", "pins"), [("Fierce", 3, False), ("Fierce", 4, True), ("Suplex", 1, True)]
)
def test_a_pin_needs_a_target_who_is_dizzy_or_knocked_down(card, dealt, pins, arena):
    fight = duel("Pin", "Suplex", arena=arena)
    fight.turn(ana=play(card, dice=[dealt]))
    assert may_name(fight.turn(ana="Pin")) == pins


@checks("Pin")
def test_a_pin_takes_someone_whom_an_ally_has_just_floored():
    fight = duel("Pin", cy=fighter("Foot Sweep", at=(2, 0), side="ana"))
    turn = fight.turn(cy=play("Foot Sweep", dice=[1], target="bo"), ana="Pin", bo="Jab")
    assert turn.pools("ana") == [5]
    assert places(fight)[:2] == ((1, 0), (1, 0))


@checks("Pin", "Improved Pin")
@pytest.mark.parametrize("card", ["Pin", "Improved Pin"])
@pytest.mark.parametrize("dealt", [1, 2])
def test_a_pin_takes_two_damage(card, dealt):
    assert holding(card, dealt=dealt).is_held("bo") == (dealt == 2)


@checks("Pin", "Improved Pin")
@pytest.mark.parametrize(("card", "dice", "move"), [("Pin", 3, 0), ("Improved Pin", 4, 2)])
def test_a_kept_pin_has_other_figures_three_more_strength_and_no_cost(card, dice, move):
    fight = holding(card)
    shown = fight.card("ana", card)
    turn = fight.turn(ana=play(card, picks=["roll damage"]))
    assert (shown.damage, shown.move) == (dice + 3, move)
    assert (turn.pools("ana"), turn.pools("ana", "hold")) == ([dice], [6])
    assert fight.left("ana", "willpower") == 4


@checks("Pin", "Improved Pin")
@pytest.mark.parametrize("card", ["Pin", "Improved Pin"])
def test_a_pin_need_not_hurt_and_ends_after_grab_turns(card):
    fight = holding(card)
    assert not fight.turn(ana=play(card, picks=["only hold"])).pools("ana")
    assert fight.is_held("bo")
    fight.turn(ana=card)
    assert not fight.is_held("bo")


@checks("Pin", "Improved Pin")
@pytest.mark.parametrize("card", ["Pin", "Improved Pin"])
@pytest.mark.parametrize(("dealt", "kept"), [(3, True), (4, False)])
def test_dizzying_the_holder_breaks_a_pin(card, dealt, kept):
    fight = holding(card, cy=fighter(at=(2, 0), side="bo"))
    fight.turn(ana=card, cy=play("Roundhouse", dice=[dealt]))
    assert fight.is_held("bo") == kept


@checks("Pin", "Improved Pin", "Grappling Defense")
@pytest.mark.parametrize(("card", "dice"), [("Pin", 3), ("Improved Pin", 4)])
def test_only_stamina_and_grappling_defense_soak_a_pin(card, dice):
    fight = holding(card, bo=fighter("Toughskin", "Grappling Defense", grab=2))
    turn = fight.turn(
        ana=play(card, picks=["roll damage"]), bo=play("Grappling Defense", interrupt())
    )
    assert turn.pools("ana") == [dice - 2]


@checks("Improved Pin")
def test_an_improved_pin_takes_a_standing_target_from_the_next_hex():
    fight = duel("Improved Pin")
    turn = fight.turn(ana=play("Improved Pin", move="stay", dice=[2]))
    assert (turn.pools("ana"), fight.is_held("bo")) == ([5], True)
    assert not duel("Improved Pin", gap=2).turn(ana=play("Improved Pin", move="stay")).pools("ana")


@checks("Improved Pin")
def test_a_kept_improved_pin_walks_its_victim_two_hexes():
    fight = holding("Improved Pin")
    fight.turn(ana=play("Improved Pin", picks=["only hold", (-2, 0)]))
    assert fight["ana"].at == (-2, 0)
    assert fight["bo"].at in ((-2, 0), (-1, 0))
    assert fight.is_held("bo")


@checks("Disengage")
@pytest.mark.parametrize("arena", MAP_OR_NONE)
@pytest.mark.parametrize(("slips", "free"), [(2, True), (1, False)])
def test_disengage_is_an_extra_roll_of_dexterity_against_strength(slips, free, arena):
    fight = holding("Bear Hug", arena=arena, strength=4, bo=fighter("Disengage", dexterity=5))
    turn = fight.turn(
        ana=play("Bear Hug", dice=[1]), bo=play("Disengage", interrupt(), dice=[slips])
    )
    assert turn.pools("bo", "hold") == ([5] if free else [5, 3])
    assert turn.pools("ana", "hold")[0] == 4
    assert fight.is_held("bo") != free


@checks("Disengage")
def test_whoever_disengages_may_walk_off_before_the_squeeze():
    fight = holding("Bear Hug", bo=fighter("Disengage", athletics=4))
    turn = fight.turn(ana="Bear Hug", bo=play("Disengage", interrupt(), dice=[1], move=(3, 0)))
    assert (fight["bo"].at, turn.pools("ana")) == ((3, 0), [])


@checks("Disengage")
def test_a_failed_disengage_goes_nowhere():
    fight = holding("Bear Hug", bo=fighter("Disengage", athletics=4))
    fight.turn(ana="Bear Hug", bo=play("Disengage", interrupt()))
    assert places(fight) == ((1, 0), (1, 0))


@checks("Disengage")
def test_disengage_is_only_for_someone_who_is_held():
    fight = duel("Bear Hug", bo=fighter("Disengage"))
    assert fight.hand("bo")["Disengage"]
    fight.turn(ana=play("Bear Hug", dice=[1]))
    assert not fight.hand("bo")["Disengage"]


@checks("Grappling Defense")
@pytest.mark.parametrize("arena", MAP_OR_NONE)
@pytest.mark.parametrize(("card", "dice"), [("Bear Hug", 3), ("Grab", 1), ("Fierce", 7)])
def test_grappling_defense_adds_grab_to_soak_against_grabs_only(card, dice, arena):
    fight = duel("Bear Hug", arena=arena, bo=fighter("Grappling Defense", stamina=2, grab=4))
    calls = play("Grappling Defense", interrupt(), move="stay")
    assert fight.turn(ana=card, bo=calls).pools("ana") == [dice]


@checks("Grappling Defense")
def test_grappling_defense_serves_on_each_turn_of_a_hold_and_its_user_stays_put():
    fight = holding("Bear Hug", bo=fighter("Grappling Defense"))
    for _ in range(2):
        turn = fight.turn(ana="Bear Hug", bo=play("Grappling Defense", interrupt()))
        assert (turn.pools("ana"), fight["bo"].at) == ([3], (1, 0))


@checks("Grappling Defense")
def test_grappling_defense_is_no_abort_and_gives_no_speed_or_footing():
    fight = duel("Suplex", bo=fighter("Grappling Defense"))
    assert not fight.card("bo", "Grappling Defense").is_a("abort")
    defends = play("Grappling Defense", interrupt(), move="stay")
    assert floored(fight.turn(ana=play("Suplex", dice=[1]), bo=defends)) == ["bo"]
    assert slowed(fight, "bo") == -2
