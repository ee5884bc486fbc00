"""Grabs that floor, throw or maim. Damage is 6 + the modifier, and Soak is 3."""

import pytest

from sftui.rules.basics import hexes
from sftui.rules.model.events import Dizzied, Dodged
from tests.rules.bench import abort, fighter, floor, interrupt, play
from tests.rules.book.checked import checks
from tests.rules.book.ring import (
    MAP_OR_NONE,
    duel,
    floored,
    may_name,
    meet_in_the_air,
    offered,
    places,
    slowed,
)

FLOORS = {
    "Back Breaker": [6],
    "Back Roll Throw": [7],
    "Choke Throw": [5],
    "Face Slam": [6],
    "Hair Throw": [8],
    "Pile Driver": [7],
    "Siberian Bear Crusher": [6],
    "Siberian Suplex": [5, 5],
    "Spinning Pile Driver": [10],
    "Storm Hammer": [10],
    "Suplex": [5],
    "Thigh Press": [7],
    "Throw": [5],
}
BO = (1, 0)


def around(at, radius):
    return set(hexes.within(at, radius)) - {at}


@checks(*FLOORS)
@pytest.mark.parametrize("arena", MAP_OR_NONE)
@pytest.mark.parametrize("dealt", [0, 1])
@pytest.mark.parametrize("card", FLOORS)
def test_a_slam_passes_a_block_and_floors_only_with_damage(card, dealt, arena):
    fight = duel(card, arena=arena)
    turn = fight.turn(ana=play(card, dice=[dealt]), bo=play("Block", interrupt()))
    assert turn.pools("ana") == FLOORS[card]
    assert floored(turn) == ["bo"] * dealt
    assert not fight.is_held("bo")


@checks(*FLOORS, "Ripping Bite", "Tearing Bite", "Dislocate Limb", "Flying Tackle")
@pytest.mark.parametrize(
    "card", [*FLOORS, "Ripping Bite", "Tearing Bite", "Dislocate Limb", "Flying Tackle"]
)
def test_a_grab_does_not_reach_the_next_hex(card):
    assert not duel(card).turn(ana=play(card, move="stay")).pools("ana")


@checks("Throw", "Back Roll Throw", "Suplex")
@pytest.mark.parametrize(("card", "far"), [("Throw", 4), ("Back Roll Throw", 6), ("Suplex", 1)])
def test_the_thrower_picks_any_hex_in_range(card, far):
    fight = duel(card, strength=4, kick=2)
    turn = fight.turn(ana=play(card, dice=[1], picks=[(1, far)]))
    assert offered(turn) - {BO} == around(BO, far)
    assert places(fight) == (BO, (1, far))


@checks("Throw", "Back Roll Throw", "Suplex", "Thigh Press")
@pytest.mark.parametrize("card", ["Throw", "Back Roll Throw", "Suplex", "Thigh Press"])
def test_a_throw_with_no_damage_moves_nobody(card):
    fight = duel(card)
    fight.turn(ana=card)
    assert fight["bo"].at == BO


@checks("Throw", "Back Roll Throw", "Hair Throw")
@pytest.mark.parametrize("card", ["Throw", "Back Roll Throw", "Hair Throw"])
@pytest.mark.parametrize(("blocks", "dice"), [(False, 3), (True, 1)])
def test_a_thrown_body_hits_with_its_stamina_against_soak(card, blocks, dice):
    cy = fighter(at=(3, 0), stamina=4, block=2)
    fight = duel(card, bo=fighter(stamina=7), cy=cy)
    guard = play("Block", interrupt("ana", "start")) if blocks else None
    turn = fight.turn(ana=play(card, dice=[1, 1], picks=[(3, 0)], target="bo"), cy=guard)
    assert (turn.pools("ana")[1:], fight.left("cy")) == ([dice], 19)


@checks("Throw", "Grappling Defense")
def test_grappling_defense_does_not_soak_a_thrown_body():
    fight = duel("Throw", bo=fighter(stamina=7), cy=fighter("Grappling Defense", at=(3, 0)))
    turn = fight.turn(
        ana=play("Throw", dice=[1], picks=[(3, 0)], target="bo"),
        cy=play("Grappling Defense", interrupt("ana", "start"), move="stay"),
    )
    assert turn.pools("ana")[1:] == [4]


@checks("Throw")
def test_whoever_a_body_is_thrown_at_may_abort_to_a_block():
    fight = duel("Throw", bo=fighter(stamina=7), cy=fighter(at=(3, 0), stamina=4, block=2))
    turn = fight.turn(
        ana=play("Throw", dice=[1], picks=[(3, 0)], target="bo"),
        cy=play("Jab", abort("Block"), interrupt()),
    )
    assert turn.pools("ana")[1:] == [1]


@checks("Throw", "Back Roll Throw", "Hair Throw")
@pytest.mark.parametrize("card", ["Throw", "Back Roll Throw", "Hair Throw"])
def test_an_obstacle_adds_its_size_to_a_throw(card):
    fight = duel(card, arena=floor({(3, 0): 2}))
    turn = fight.turn(ana=play(card, dice=[1], picks=[(3, 0)]))
    assert turn.pools("ana") == [FLOORS[card][0] + 2]


@checks("Hair Throw")
def test_a_hair_throw_goes_through_its_target_and_throws_along_that_line():
    fight = duel("Hair Throw")
    turn = fight.turn(ana=play("Hair Throw", dice=[1], picks=[(4, 0)]))
    assert places(fight) == ((2, 0), (4, 0))
    assert {r for _, r in offered(turn)} == {0}
    assert min(offered(turn)) > BO


@checks("Hair Throw")
@pytest.mark.parametrize("setting", [{"gap": 2}, {"arena": floor({(2, 0): 4})}])
def test_a_hair_throw_fails_with_no_way_out_on_the_far_side(setting):
    assert not duel("Hair Throw", **setting).turn(ana="Hair Throw").pools("ana")


@checks("Air Throw", "Air Suplex", "Choke Throw")
@pytest.mark.parametrize("arena", MAP_OR_NONE)
@pytest.mark.parametrize("dealt", [0, 1])
@pytest.mark.parametrize(
    ("card", "dice"), [("Air Throw", 8), ("Air Suplex", 7), ("Choke Throw", 5)]
)
def test_a_jumper_is_caught_and_floored_by_damage(card, dice, dealt, arena):
    turn = meet_in_the_air(duel(card, arena=arena), card, dice=[dealt])
    assert (turn.pools("ana"), floored(turn), turn.lost) == ([dice], *[["bo"] * dealt] * 2)


@checks("Air Throw", "Air Suplex")
@pytest.mark.parametrize("arena", MAP_OR_NONE)
@pytest.mark.parametrize("card", ["Air Throw", "Air Suplex"])
def test_an_air_grab_needs_to_interrupt_someone_in_the_air(card, arena):
    fight = duel(card, arena=arena)
    assert not may_name(fight.turn(ana=play(card, interrupt()), bo="Roundhouse"))
    assert not may_name(fight.turn(ana=card, bo="Jumping Roundhouse"))
    assert fight.left("ana", "willpower") == 5


@checks("Air Throw")
def test_an_air_throw_reaches_three_hexes_and_its_user_moves_on():
    fight = duel("Air Throw", strength=5)
    turn = meet_in_the_air(fight, "Air Throw", dice=[1], picks=[(4, 0)], moves=[BO, (1, 2)])
    assert offered(turn) - {BO} == around(BO, 3)
    assert places(fight) == ((1, 2), (4, 0))


@checks("Air Throw")
def test_an_air_throw_meets_a_special_maneuver_that_jumps():
    fight = duel("Air Throw", bo=fighter("Dragon Punch"))
    turn = fight.turn(ana=play("Air Throw", interrupt(), dice=[1]), bo="Dragon Punch")
    assert floored(turn) == ["bo"]


@checks("Air Suplex", "Choke Throw")
@pytest.mark.parametrize("card", ["Air Suplex", "Choke Throw"])
def test_both_come_down_in_the_hex_of_the_catch(card):
    fight = duel(card)
    meet_in_the_air(fight, card, dice=[1])
    assert places(fight) == (BO, BO)


@checks("Siberian Bear Crusher", "Storm Hammer")
@pytest.mark.parametrize("card", ["Siberian Bear Crusher", "Storm Hammer"])
def test_a_leap_carries_both_up_to_three_hexes(card):
    fight = duel(card, strength=5)
    turn = fight.turn(ana=play(card, dice=[1], picks=[(1, 3)]))
    assert offered(turn) == around(BO, 3) | {BO}
    assert places(fight) == ((1, 3), (1, 3))


@checks("Siberian Bear Crusher", "Storm Hammer", "Spinning Pile Driver")
@pytest.mark.parametrize("card", ["Siberian Bear Crusher", "Storm Hammer", "Spinning Pile Driver"])
def test_the_run_up_to_a_leaping_grab_is_on_the_ground(card):
    fight = duel(card, bo=fighter("Foot Sweep", dexterity=6))
    turn = fight.turn(ana=card, bo=play("Foot Sweep", interrupt("ana", "start"), dice=[1]))
    assert floored(turn) == ["ana"]

    fight = duel(card, dexterity=6, bo=fighter("Foot Sweep"))
    assert fight.turn(ana=card, bo="Foot Sweep").pools("ana") == FLOORS[card]


@checks("Siberian Bear Crusher", "Storm Hammer", "Spinning Pile Driver")
@pytest.mark.parametrize("card", ["Siberian Bear Crusher", "Storm Hammer", "Spinning Pile Driver"])
def test_a_leaping_grab_is_still_in_the_air_when_the_sweep_that_it_cut_into_lands(card):
    fight = duel(card, dexterity=6, cy=fighter("Foot Sweep", at=(1, -1)))
    turn = fight.turn(
        ana=play(card, interrupt(), target="bo"),
        cy=play("Foot Sweep", target="ana"),
    )
    assert (turn.pools("ana"), turn.pools("cy")) == (FLOORS[card], [])


@checks("Spinning Pile Driver")
def test_a_spinning_pile_driver_bounces_its_victim_exactly_three_hexes():
    fight = duel("Spinning Pile Driver")
    turn = fight.turn(ana=play("Spinning Pile Driver", dice=[1], picks=[(1, -3)]))
    assert {hexes.distance(BO, at) for at in offered(turn)} == {3}
    assert places(fight) == (BO, (1, -3))


@checks("Spinning Pile Driver", "Storm Hammer", "Siberian Bear Crusher")
@pytest.mark.parametrize(
    ("card", "dodges"),
    [("Spinning Pile Driver", True), ("Storm Hammer", True), ("Siberian Bear Crusher", False)],
)
def test_two_leaping_grabs_dodge_a_fireball_and_go_on(card, dodges):
    fight = duel(card, dexterity=6, bo=fighter("Fireball"))
    turn = fight.turn(ana=play(card, interrupt()), bo="Fireball")
    assert (turn.who(Dodged), turn.pools("ana")) == (["ana"] * dodges, FLOORS[card])


@checks("Siberian Suplex")
@pytest.mark.parametrize("dice", [[1, 0], [0, 1], [2, 2]])
def test_a_siberian_suplex_ends_both_a_hex_further_and_its_rolls_are_not_added(dice):
    fight = duel("Siberian Suplex")
    turn = fight.turn(ana=play("Siberian Suplex", dice=dice, picks=[(3, 0)]))
    assert (places(fight), floored(turn), turn.who(Dizzied)) == (((2, 0), (3, 0)), ["bo"], [])


@checks("Thigh Press")
def test_a_thigh_press_trades_hexes():
    fight = duel("Thigh Press")
    fight.turn(ana=play("Thigh Press", dice=[1]))
    assert places(fight) == (BO, (0, 0))


@checks("Thigh Press")
def test_a_thigh_press_from_a_shared_hex_picks_the_next_one():
    fight = duel("Thigh Press")
    fight.turn(ana="Grab")
    turn = fight.turn(ana=play("Thigh Press", dice=[1], picks=[(1, 1)]))
    assert (offered(turn), places(fight)) == (around(BO, 1), (BO, (1, 1)))


@checks("Flying Tackle")
@pytest.mark.parametrize("arena", MAP_OR_NONE)
@pytest.mark.parametrize(("dealt", "at", "grab", "strong"), [(1, (5, 0), 3, 1), (0, (3, 0), 3, 3)])
def test_a_tackle_that_hurts_floors_both_two_hexes_on_and_speeds_a_grab(
    dealt, at, grab, strong, arena
):
    fight = duel("Flying Tackle", gap=3, arena=arena)
    turn = fight.turn(ana=play("Flying Tackle", dice=[dealt]))
    assert sorted(floored(turn)) == ["ana", "bo"] * dealt
    assert places(fight) == ((at, at) if arena else (None, None))
    assert [fight.card("ana", card).speed for card in ("Grab", "Strong")] == [grab, strong]
    fight.turn(ana="Jab")
    assert fight.card("ana", "Grab").speed == 3


@checks("Flying Tackle")
def test_with_no_map_a_tackle_leaves_both_within_a_grab():
    fight = duel("Flying Tackle", arena=None, bo=fighter())
    fight.turn(ana=play("Flying Tackle", dice=[1]))
    assert fight.turn(ana="Grab").pools("ana") == [3]


@checks("Rising Storm Crow")
@pytest.mark.parametrize("arena", MAP_OR_NONE)
def test_rising_storm_crow_rolls_twice_and_floors_with_no_damage(arena):
    fight = duel("Rising Storm Crow", gap=2, strength=5, arena=arena)
    turn = fight.turn(ana="Rising Storm Crow")
    assert (turn.pools("ana"), floored(turn)) == ([5 - 3 + 3 - 3, 10 + 3 - 3], ["bo"])


@checks("Rising Storm Crow")
@pytest.mark.parametrize(("dice", "dizzy"), [([1, 3], ["bo"]), ([1, 2], []), ([0, 0], [])])
def test_rising_storm_crow_throws_straight_ahead_and_adds_up_for_a_dizzy(dice, dizzy):
    fight = duel("Rising Storm Crow", gap=2)
    turn = fight.turn(ana=play("Rising Storm Crow", dice=dice, picks=[(5, 0)]))
    assert offered(turn) == {(3, 0), (4, 0), (5, 0)}
    assert (fight["bo"].at, turn.who(Dizzied)) == ((5, 0), dizzy)


@checks("Rising Storm Crow")
def test_rising_storm_crow_needs_a_run_of_two_hexes_and_always_has_the_move_for_it():
    assert not may_name(duel("Rising Storm Crow").turn(ana="Rising Storm Crow"))
    fight = duel("Rising Storm Crow", athletics=0, bo=fighter("Boshi-ken"))
    fight.turn(bo=play("Boshi-ken", dice=[1]))
    assert fight.card("ana", "Rising Storm Crow").move == 2


@checks("Rising Storm Crow")
def test_a_detour_from_the_next_hex_is_no_run_for_a_rising_storm_crow():
    detour = play("Rising Storm Crow", move=[(0, 1), (1, 1), BO])
    assert not may_name(duel("Rising Storm Crow").turn(ana=detour))


@checks("Tearing Bite")
@pytest.mark.parametrize(("strength", "lands"), [(4, (-2, 0)), (2, (0, 0)), (1, BO)])
def test_a_tearing_bite_tosses_strength_less_one_hexes_behind(strength, lands):
    fight = duel("Tearing Bite", strength=strength)
    turn = fight.turn(ana=play("Tearing Bite", dice=[1]), bo=play("Block", interrupt()))
    assert (turn.pools("ana"), places(fight)) == ([strength + 4], (BO, lands))
    assert not (floored(turn) or fight.is_held("bo"))


@checks("Ripping Bite")
def test_each_ripping_bite_that_hurts_takes_a_dot_of_strength_and_dexterity_for_good():
    fight = duel("Ripping Bite")
    for dealt, lost in [(0, 0), (1, 1), (1, 2), (0, 2), (0, 2)]:
        fight.turn(ana=play("Ripping Bite", dice=[dealt]))
        strong = fight.card("bo", "Strong")
        assert (strong.speed, strong.damage) == (3 - lost, 7 - lost)


@checks("Dislocate Limb")
@pytest.mark.parametrize(("dealt", "punch", "kick"), [(1, (0, 5), (0, 8)), (0, (3, 7), (3, 8))])
def test_resetting_a_shoulder_costs_speed_and_a_punchs_damage_for_a_turn(dealt, punch, kick):
    for card, (speed, damage) in [("Strong", punch), ("Forward", kick)]:
        fight = duel("Dislocate Limb")
        fight.turn(ana=play("Dislocate Limb", dice=[dealt]))
        turn = fight.turn(bo=play(card, picks=["put it right"] * dealt))
        assert (turn.speeds["bo"], turn.pools("bo")) == (speed, [damage - 3])
        assert (slowed(fight, "bo"), fight.card("bo", "Strong").damage) == (0, 7)


@checks("Dislocate Limb")
def test_a_shoulder_left_out_allows_only_kicks_and_puts_off_the_penalty():
    fight = duel("Dislocate Limb")
    fight.turn(ana=play("Dislocate Limb", dice=[1]))
    assert fight.turn(bo=play("Forward", picks=["leave it"])).speeds["bo"] == 3
    for card in ("Strong", "Grab"):
        fight.turn(bo=play(card, picks=["leave it"]), ruling=True)
    assert fight.turn(bo=play("Strong", picks=["put it right"])).speeds["bo"] == 0


@checks("Jaw Spin")
@pytest.mark.parametrize("arena", MAP_OR_NONE)
@pytest.mark.parametrize(
    ("card", "dealt", "bites"),
    [("Fierce", 3, True), ("Fierce", 0, True), ("Fierce", 4, False), ("Suplex", 1, False)],
)
def test_a_jaw_spin_answers_a_slower_blow_unless_dizzied_or_floored(card, dealt, bites, arena):
    fight = duel("Jaw Spin", arena=arena, bo=fighter("Suplex"))
    turn = fight.turn(ana="Jaw Spin", bo=play(card, dice=[dealt]))
    assert turn.pools("bo") == [6 if card == "Fierce" else 5]
    assert (turn.pools("ana"), fight.left("ana", "chi")) == ([8] * bites, 5 - bites)


@checks("Jaw Spin")
@pytest.mark.parametrize(
    "theirs", [play("Jab"), play("Jab", interrupt("ana", "start")), "Movement"]
)
def test_a_jaw_spin_does_nothing_to_the_faster_or_the_peaceful(theirs):
    assert not duel("Jaw Spin").turn(ana="Jaw Spin", bo=theirs).pools("ana")


@checks("Jaw Spin")
def test_a_jaw_spin_cannot_get_in_before_the_blow_or_reach_a_distant_attacker():
    turn = duel("Jaw Spin").turn(ana=play("Jaw Spin", interrupt()), bo=play("Fierce", dice=[4]))
    assert not turn.pools("ana")
    fight = duel("Jaw Spin", bo=fighter("Fireball", at=(3, 0)))
    assert not fight.turn(ana="Jaw Spin", bo="Fireball").pools("ana")


@checks("Jaw Spin")
def test_a_jaw_spin_bites_only_whoever_attacked_its_user():
    fight = duel("Jaw Spin", cy=fighter(at=(2, 0)))
    assert not fight.turn(ana="Jaw Spin", bo=play("Fierce", target="cy")).pools("ana")
