"""Athletics maneuvers that evade, jump, or need no card."""

from functools import partial

import pytest

from sftui.rules.model.events import Dodged, Rolled
from sftui.rules.model.questions import ChooseMove
from tests.rules.bench import abort, fighter, floor, interrupt, play
from tests.rules.book.checked import checks
from tests.rules.book.ring import MAP_OR_NONE, duel, floored, meet_in_the_air, offered, slowed

BASICS = ["Jab", "Strong", "Fierce", "Short", "Forward", "Roundhouse"]
FALLS = [
    *("Back Breaker", "Back Roll Throw", "Choke Throw", "Face Slam", "Hair Throw", "Pile Driver"),
    *("Siberian Bear Crusher", "Siberian Suplex", "Spinning Pile Driver", "Storm Hammer"),
    *("Suplex", "Thigh Press", "Throw"),
]


CRATES = {(2, r): 2 for r in range(-9, 9)}


def spring(*calls, card="Jump", **script):
    return play(card, *calls, together=["Wall Spring"], **script)


def under_fire(*maneuvers, **setting):
    return duel(*maneuvers, bo=fighter("Fireball", at=(3, 0), focus=4), **setting)


@checks("Jump", "Drunken Monkey Roll", "Wall Spring", "Displacement")
@pytest.mark.parametrize("arena", MAP_OR_NONE)
@pytest.mark.parametrize(("theirs", "hit"), [(1, False), (2, False), (3, True)])
@pytest.mark.parametrize("card", ["Jump", "Drunken Monkey Roll", "Wall Spring", "Displacement"])
def test_a_dodge_is_dexterity_and_athletics_against_focus_and_wins_ties(card, theirs, hit, arena):
    fight = under_fire(card, "Jump", arena=arena, dexterity=4)
    leaps = spring if card == "Wall Spring" else partial(play, card)
    turn = fight.turn(ana=leaps(interrupt(), dice=[2]), bo=play("Fireball", dice=[theirs]))
    assert (turn.pools("ana", "dodge"), turn.pools("bo", "dodge")) == ([7], [4])
    assert (bool(turn.pools("bo")), "ana" in turn.performed) == (hit, not hit)


@checks("Jump")
@pytest.mark.parametrize(("theirs", "kicks"), [(0, [3]), (1, [])])
def test_a_jumping_kick_lands_only_after_a_dodge_that_worked(theirs, kicks):
    turn = under_fire("Jump").turn(
        ana=play("Jumping Short", interrupt()), bo=play("Fireball", dice=[theirs])
    )
    assert turn.pools("ana") == kicks


@checks("Jump")
def test_a_jump_dodges_only_if_it_is_faster_and_waits_to_be_named():
    for ana, jump in [
        ({"dexterity": 1}, play("Jumping Roundhouse", move="stay")),
        ({}, play("Jump", interrupt("bo", "start"), move="stay")),
    ]:
        turn = under_fire("Jump", **ana).turn(ana=jump, bo="Fireball")
        assert (turn.who(Dodged), len(turn.pools("bo"))) == ([], 1)


@checks("Jump")
@pytest.mark.parametrize("basic", BASICS)
def test_a_jumping_basic_keeps_its_figures_and_is_aerial_but_no_abort(basic):
    fight = duel("Jump")
    plain, jumping = fight.card("ana", basic), fight.card("ana", f"Jumping {basic}")
    assert (jumping.speed, jumping.damage, jumping.move) == (plain.speed, plain.damage, plain.move)
    assert (jumping.is_a("aerial"), jumping.is_a("abort")) == (True, False)
    assert sum(card.startswith("Jumping") for card in fight.hand("ana")) == 6


@checks("Jump", "Wall Spring")
def test_an_abort_to_a_jump_clears_a_sweep_and_so_does_a_kick_with_wall_spring():
    aborts = play("Jab", abort("Jump"), interrupt(), move="stay")
    for leaps in (aborts, spring(interrupt(), card="Short", move="stay")):
        fight = duel("Jump", "Wall Spring", bo=fighter("Foot Sweep"))
        assert not fight.turn(ana=leaps, bo="Foot Sweep").pools("bo")


@checks("Wall Spring")
def test_a_wall_spring_is_given_up_with_its_card_in_an_abort():
    fight = duel("Jump", "Wall Spring", bo=fighter("Foot Sweep"))
    turn = fight.turn(ana=spring(abort("Block"), interrupt(), card="Short"), bo="Foot Sweep")
    assert turn.pools("bo") == [3]


@checks("Jump")
@pytest.mark.parametrize(("first", "speed"), [("Jumping Jab", 4), ("Jab", 2)])
def test_a_combo_tells_a_jumping_basic_from_a_plain_one(first, speed):
    fight = duel("Jump", combos=["Jumping Jab > Fierce"])
    fight.turn(ana=first)
    assert [fight.card("ana", c).speed for c in ("Fierce", "Jumping Fierce")] == [speed, 2]


@checks("Drunken Monkey Roll")
def test_a_drunken_monkey_roll_ducks_a_jumping_kick_but_not_a_plain_one():
    for card, dice in [("Jumping Forward", []), ("Forward", [5])]:
        rolls = play("Drunken Monkey Roll", interrupt(), move="stay")
        assert duel("Drunken Monkey Roll").turn(ana=rolls, bo=card).pools("bo") == dice


@checks("Backflip")
@pytest.mark.parametrize("arena", MAP_OR_NONE)
@pytest.mark.parametrize("card", ["Fierce", "Fireball", "Suplex"])
def test_nothing_hurts_a_backflip_and_nothing_is_rolled(card, arena):
    fight = duel("Backflip", arena=arena, bo=fighter("Fireball", "Suplex", focus=8, intelligence=8))
    turn = fight.turn(ana=play("Backflip", interrupt()), bo=card)
    assert not (turn.pools("bo") or turn.pools("ana", "dodge"))
    assert fight.left("ana", "willpower") == 4


@checks("Backflip")
def test_a_blow_before_or_after_the_flips_lands():
    quick = fighter(dexterity=8, athletics=6)
    flips = play("Backflip", picks=[(-2, 0)])
    before = play("Jab", interrupt("ana", "start"))
    assert duel("Backflip", bo=quick).turn(ana=flips, bo=before).pools("bo")
    assert duel("Backflip", bo=quick).turn(ana=flips, bo="Jab").pools("bo")
    assert duel("Backflip").turn(ana=flips, bo="Fierce").pools("bo")


@checks("Backflip")
def test_a_backflip_goes_straight_and_away():
    hexes = offered(duel("Backflip", gap=4).turn(ana="Backflip"))
    assert {(-2, 0), (-5, 0)} <= hexes
    assert not hexes & {(-6, 0), (-1, -1), (1, 0), (0, 1)}


@checks("Esquives")
def test_esquives_steps_two_hexes_in_one_direction_and_strikes_nobody():
    fight = duel("Esquives")
    turn = fight.turn(ana=play("Esquives", interrupt(), picks=[(-2, 0)]), bo="Fierce")
    assert (turn.pools("bo"), turn.pools("ana"), fight["ana"].at) == ([], [], (-2, 0))


@checks("Esquives")
def test_esquives_goes_no_further_and_does_not_turn():
    hexes = offered(duel("Esquives").turn(ana=play("Esquives", interrupt()), bo="Fierce"))
    assert {(0, 2), (-2, 2), (-2, 0), (0, -2), (2, -2)} <= hexes
    assert not hexes & {(-3, 0), (-1, -1)}


@checks("Esquives")
def test_esquives_dodges_no_projectile():
    turn = under_fire("Esquives").turn(
        ana=play("Esquives", interrupt(), picks=[(0, 0)]), bo="Fireball"
    )
    assert (turn.who(Dodged), len(turn.pools("bo"))) == ([], 1)


@checks("Esquives", "Displacement")
@pytest.mark.parametrize("arena", MAP_OR_NONE)
@pytest.mark.parametrize("card", ["Esquives", "Displacement"])
def test_a_sidestep_that_interrupts_nothing_does_nothing(card, arena):
    fight = duel(card, arena=arena)
    turn = fight.turn(ana=card, bo="Fierce")
    assert (turn.pools("bo"), turn.pools("ana")) == ([6], [])
    assert not turn.asked(ChooseMove)[1:]
    assert fight.left("ana", "willpower") == 5


@checks("Esquives", "Displacement")
@pytest.mark.parametrize(("card", "dice"), [("Esquives", []), ("Displacement", [2])])
def test_with_no_map_a_sidestep_leaves_a_blow_short(card, dice):
    turn = duel(card, arena=None).turn(ana=play(card, interrupt()), bo="Fierce")
    assert (turn.pools("bo"), turn.pools("ana")) == ([], dice)


@checks("Displacement")
def test_displacement_steps_aside_then_comes_back_to_punch_with_no_block_bonus():
    fight = duel("Displacement", punch=5)
    turn = fight.turn(ana=play("Displacement", interrupt(), picks=[(-1, 1)]), bo="Fierce")
    assert (turn.pools("bo"), turn.pools("ana"), slowed(fight, "ana")) == ([], [4], 0)
    assert fight.left("ana", "willpower") == 4
    assert not offered(turn) & {(-1, 0), (-2, 0), (2, 0)}


@checks("Displacement")
def test_a_displacement_that_uses_all_its_move_has_no_counter():
    fight = duel("Displacement")
    turn = fight.turn(ana=play("Displacement", interrupt(), picks=[(-4, 4)]), bo="Fierce")
    assert (turn.pools("bo"), turn.pools("ana"), fight["ana"].at) == ([], [], (-4, 4))


@checks("Displacement")
def test_the_counter_of_a_displacement_comes_before_anyone_elses_action():
    fight = duel("Displacement", cy=fighter(at=(-2, 1), side="bo"))
    turn = fight.turn(
        ana=play("Displacement", interrupt(), picks=[(-1, 1)]),
        bo=play("Fierce", target="ana"),
        cy=play("Forward", target="ana"),
    )
    assert [r.fighter for r in turn.events(Rolled) if r.purpose == "damage"] == ["ana", "cy"]


@checks("Breakfall")
@pytest.mark.parametrize(("rolled", "lost"), [(0, 4), (1, 3), (5, 0)])
def test_each_success_of_a_breakfall_cancels_a_point_before_any_dizzy(rolled, lost):
    fight = duel("Throw", bo=fighter("Breakfall", dexterity=4))
    turn = fight.turn(ana=play("Throw", dice=[4]), bo=play(dice=[rolled]))
    assert (turn.pools("bo", "fall"), fight.left("bo")) == ([7], 20 - lost)
    assert (fight["bo"].dizzied_on is not None) == (lost == 4)
    assert floored(turn) == ["bo"] * (lost > 0)


@checks("Breakfall")
@pytest.mark.parametrize("card", [*FALLS, "Foot Sweep", "Pounce", "Flying Tackle", "Tearing Bite"])
def test_a_breakfall_softens_only_damage_done_by_the_ground(card):
    fight = duel(card, bo=fighter("Breakfall"))
    turn = fight.turn(ana=play(card, dice=[2]))
    assert len(turn.pools("bo", "fall")) == (card in FALLS)


@checks("Breakfall")
def test_a_breakfall_softens_air_grabs_and_the_second_roll_of_a_storm_crow():
    for card in ("Air Throw", "Air Suplex"):
        turn = meet_in_the_air(duel(card, bo=fighter("Breakfall", "Jump")), card, dice=[1])
        assert turn.pools("bo", "fall") == [6]
    fight = duel("Rising Storm Crow", bo=fighter("Breakfall", at=(2, 0)))
    fight.turn(ana=play("Rising Storm Crow", dice=[1, 2]), bo=play(dice=[5]))
    assert fight.left("bo") == 19


@checks("Kippup")
@pytest.mark.parametrize(("knows", "speed"), [(["Kippup"], -1), ([], -2)])
def test_a_kippup_halves_the_cost_of_rising(knows, speed):
    fight = duel("Suplex", bo=fighter(*knows))
    fight.turn(ana=play("Suplex", dice=[1]))
    assert slowed(fight, "bo") == speed


@checks("Light Feet")
def test_light_feet_adds_a_hex_to_every_move_that_is_not_fixed():
    fight = duel("Light Feet", "Jump")
    cards = ("Jab", "Movement", "Jumping Fierce", "Grab", "Block")
    assert [fight.card("ana", card).move for card in cards] == [4, 7, 3, 1, 0]


@checks("Light Feet")
def test_a_point_of_willpower_makes_light_feet_three_hexes_for_one_action_as_often_as_wanted():
    fight = duel("Light Feet", gap=20)
    for willpower, goal in [(4, (6, 0)), (3, (12, 0))]:
        fight.turn(ana=play("Jab", picks=["yes"], move=goal))
        assert (fight.left("ana", "willpower"), fight.card("ana", "Jab").move) == (willpower, 4)
    fight.turn(ana=play("Jab", picks=["yes"], move=(19, 0)), ruling=True)


@checks("Light Feet")
@pytest.mark.parametrize(
    "setting", [{"gap": 7, "cy": fighter(at=(-1, 0))}, {"gap": 5, "arena": floor(CRATES)}]
)
def test_light_feet_can_be_bought_to_reach_a_further_foe_or_to_climb(setting):
    fight = duel("Light Feet", **setting)
    assert fight.turn(ana=play("Jab", picks=["yes"], target="bo", dice=[1])).pools("ana")
    assert fight.left("bo") == 19


WALL = floor({(3 - r // 2, r): 4 for r in range(-9, 9)})


@checks("Wall Spring")
def test_a_wall_spring_head_on_comes_straight_back_with_two_more_hexes():
    fight = duel("Wall Spring", "Jump", arena=WALL, gap=-9)
    turn = fight.turn(ana=spring(move=(2, 0), picks=[(-3, 0)]))
    assert fight["ana"].at == (-3, 0)
    assert offered(turn) - {(2, 0)} == {(q, 0) for q in range(-3, 2)}


@checks("Wall Spring")
def test_a_wall_spring_at_a_slant_leaves_at_the_mirrored_angle():
    fight = duel("Wall Spring", "Jump", arena=floor({(q, 3): 4 for q in range(-9, 9)}), gap=-9)
    turn = fight.turn(ana=spring(move=(0, 2), picks=[(5, -3)]))
    assert offered(turn) - {(0, 2)} == {(n, 2 - n) for n in range(1, 6)}


@checks("Wall Spring")
def test_with_no_wall_a_wall_spring_is_a_plain_jump():
    fight = duel("Wall Spring", "Jump", gap=9)
    fight.turn(ana=spring(move=(3, 0)))
    assert fight["ana"].at == (3, 0)
    fight.turn(ana=spring(move=(7, 0)), ruling=True)


@checks("Wall Spring")
@pytest.mark.parametrize("basic", BASICS)
def test_a_basic_off_the_wall_has_its_own_speed_and_damage_and_the_springs_move(basic):
    fight = duel("Wall Spring", "Jump", arena=WALL, gap=-4)
    plain = fight.card("ana", basic)
    turn = fight.turn(ana=spring(card=basic, move=(2, 0), picks=[(-3, 0)]))
    assert (turn.speeds["ana"], turn.pools("ana")) == (plain.speed, [plain.damage - 3])


@checks("Backflip", "Typhoon Tail")
@pytest.mark.parametrize(
    ("card", "stays"), [("Backflip", {"picks": [(0, 0)]}), ("Typhoon Tail", {"move": "stay"})]
)
def test_a_reflected_fireball_is_evaded_with_no_roll_as_any_other_is(card, stays):
    mirror, shooter = fighter("Energy Reflection", at=(3, 0)), fighter("Fireball", at=(3, 3))
    fight = duel(card, dexterity=8, bo=mirror, cy=shooter)
    turn = fight.turn(
        cy=play("Fireball", target="bo"),
        bo=play("Energy Reflection", interrupt(), target="ana", dice=[2]),
        ana=play(card, interrupt(), **stays),
    )
    assert not (turn.pools("bo") or turn.pools("ana", "dodge"))
