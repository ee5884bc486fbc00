"""Athletics maneuvers that attack. Damage is 6 + the modifier, and Soak is 3."""

import pytest

from sftui.rules.model.events import Dodged, Earned, Moved
from tests.rules.bench import fighter, floor, interrupt, play
from tests.rules.book.checked import checks
from tests.rules.book.ring import (
    MAP_OR_NONE,
    duel,
    floored,
    may_name,
    meet_in_the_air,
    offered,
    places,
)

AERIAL = {  # its dice, and whether it dodges projectiles
    "Air Smash": (7, True),
    "Beast Roll": (6, True),
    "Diving Hawk": (8, True),
    "Flying Body Spear": (6, True),
    "Flying Head Butt": (7, False),
    "Flying Heel Stomp": (4, True),
    "Flying Punch": (5, False),
    "Jumping Shoulder Butt": (6, True),
    "Pounce": (5, True),
    "Rolling Attack": (6, False),
    "Thunderstrike": (8, True),
    "Vertical Rolling Attack": (6, True),
}
GROUNDED = {"Cannon Drill": 5, "Dragon's Tail": 8, "Upper Tail Strike": 5}
STRAIGHT = [
    *("Air Smash", "Flying Body Spear", "Flying Head Butt", "Flying Heel Stomp"),
    *("Rolling Attack", "Tumbling Attack"),
]


def front(card):
    return ["from the front"] * (card == "Flying Punch")


@checks(*AERIAL, *GROUNDED)
@pytest.mark.parametrize("arena", MAP_OR_NONE)
@pytest.mark.parametrize("card", [*AERIAL, *GROUNDED])
def test_a_block_soaks_it_and_only_an_aerial_one_passes_over_a_crouch(card, arena):
    dice = GROUNDED.get(card) or AERIAL[card][0]
    fight = duel(card, arena=arena, bo=fighter(block=2))
    turn = fight.turn(ana=play(card, picks=front(card)), bo=play("Block", interrupt()))
    assert turn.pools("ana") == [dice - 2]

    fight = duel(card, arena=arena, dexterity=6, bo=fighter("Foot Sweep"))
    turn = fight.turn(ana=card, bo="Foot Sweep")
    assert turn.pools("ana") == [dice] * (card in GROUNDED)


@checks(*AERIAL, *GROUNDED, "Typhoon Tail")
@pytest.mark.parametrize("card", [*AERIAL, *GROUNDED, "Typhoon Tail"])
def test_a_sweep_passes_under_the_aerial_ones(card):
    fight = duel(card, bo=fighter("Foot Sweep", dexterity=9))
    turn = fight.turn(ana=card, bo=play("Foot Sweep", interrupt("ana", "start")))
    assert bool(turn.pools("bo")) == (card in GROUNDED)


@checks(*AERIAL, *GROUNDED)
@pytest.mark.parametrize("arena", MAP_OR_NONE)
@pytest.mark.parametrize("card", [*AERIAL, *GROUNDED])
def test_those_that_dodge_a_fireball_roll_for_it_and_then_attack(card, arena):
    dodges = card in AERIAL and AERIAL[card][1]
    fight = duel(card, arena=arena, dexterity=6, bo=fighter("Fireball"))
    turn = fight.turn(ana=play(card, interrupt()), bo="Fireball")
    assert turn.who(Dodged) == ["ana"] * dodges
    assert (len(turn.pools("ana")), len(turn.pools("bo"))) == (1, 1 - dodges)


@checks(*STRAIGHT)
@pytest.mark.parametrize("card", STRAIGHT)
def test_a_straight_move_cannot_turn(card):
    duel(card, gap=9, athletics=5).turn(ana=play(card, move=[(0, 1), (0, 2), (0, 3)]))
    bent = play(card, move=[(0, 1), (0, 2), (1, 2), (2, 1)])
    duel(card, gap=9, athletics=5).turn(ana=bent, ruling=True)


@checks("Air Smash", "Beast Roll", "Flying Body Spear", "Tumbling Attack")
@pytest.mark.parametrize(
    "card", ["Air Smash", "Beast Roll", "Flying Body Spear", "Tumbling Attack"]
)
@pytest.mark.parametrize(("at", "strikes"), [((0, 3), True), ((2, 1), False)])
def test_a_line_of_hexes_is_one_of_the_six_rows(card, at, strikes):
    turn = duel(card, athletics=5, bo=fighter(at=at)).turn(ana=card)
    assert bool(turn.pools("ana")) == strikes


@checks("Cannon Drill", "Diving Hawk", "Pounce", "Vertical Rolling Attack")
@pytest.mark.parametrize(
    "card", ["Cannon Drill", "Diving Hawk", "Pounce", "Vertical Rolling Attack"]
)
def test_the_others_may_turn(card):
    turn = duel(card).turn(ana=play(card, move=[(0, 1), (1, 1), (1, 0)]))
    assert turn.pools("ana")


@checks("Air Smash", "Diving Hawk", "Pounce", "Flying Body Spear", "Rolling Attack")
@pytest.mark.parametrize(
    ("card", "farthest", "ends"),
    [
        ("Air Smash", 2, 2),
        ("Diving Hawk", 5, 5),
        ("Pounce", 7, 7),
        ("Flying Body Spear", 5, 4),
        ("Rolling Attack", 7, 5),
    ],
)
def test_how_far_it_strikes_and_where_it_ends(card, farthest, ends):
    fight = duel(card, gap=farthest)
    assert fight.turn(ana=card).pools("ana")
    assert places(fight) == ((ends, 0), (farthest, 0))
    assert not duel(card, gap=farthest + 1).turn(ana=card).pools("ana")


@checks("Flying Body Spear")
def test_a_body_spear_ends_in_front_of_its_target_and_not_past_or_beside_them():
    for at, strikes in [((3, 0), True), ((1, 0), False), ((2, 0), False), ((2, 1), False)]:
        fight = duel("Flying Body Spear", bo=fighter(at=at))
        turn = fight.turn(ana=play("Flying Body Spear", move=(2, 0)))
        assert bool(turn.pools("ana")) == strikes


@checks("Beast Roll")
def test_a_beast_roll_strikes_one_going_back_and_another_going_forward_then_rebounds():
    fight = duel("Beast Roll", athletics=5, gap=4, cy=fighter(at=(-3, 0)))
    turn = fight.turn(ana=play("Beast Roll", move=(4, 0), picks=["yes"], dice=[1, 2]))
    assert turn.pools("ana") == [8, 8]
    assert (fight.left("cy"), fight.left("bo"), fight["ana"].at) == (19, 18, (2, 0))
    assert fight.left("ana", "willpower") == 4


@checks("Beast Roll")
@pytest.mark.parametrize(
    ("behind", "gap", "rolls"),
    [((-4, 0), 1, 1), ((-3, 0), 5, 1), ((-1, -1), 2, 1), ((-1, 0), 6, 2)],
)
def test_a_beast_roll_has_three_hexes_back_seven_forward_and_one_line(behind, gap, rolls):
    fight = duel("Beast Roll", athletics=5, gap=gap, cy=fighter(at=behind))
    assert len(fight.turn(ana=play("Beast Roll", target="bo")).pools("ana")) == rolls
    assert not duel("Beast Roll", athletics=5, gap=8).turn(ana="Beast Roll").pools("ana")


@checks("Beast Roll")
def test_a_beast_roll_does_not_strike_one_fighter_twice():
    fight = duel("Beast Roll", athletics=5)
    turn = fight.turn(ana="Beast Roll")
    assert len(turn.pools("ana")) == 1


@checks("Dragon's Tail", "Upper Tail Strike", "Vertical Rolling Attack", "Jumping Shoulder Butt")
@pytest.mark.parametrize("arena", MAP_OR_NONE)
@pytest.mark.parametrize("dealt", [0, 1])
@pytest.mark.parametrize(
    "card",
    ["Dragon's Tail", "Upper Tail Strike", "Vertical Rolling Attack", "Jumping Shoulder Butt"],
)
def test_damage_floors_a_target_in_the_air_but_not_one_on_the_ground(card, dealt, arena):
    fight = duel(card, arena=arena)
    turn = meet_in_the_air(fight, card, dice=[dealt])
    assert floored(turn) == ["bo"] * dealt * (card != "Jumping Shoulder Butt")
    assert fight["bo"].at in ((1, 0), None)

    fight = duel(card, arena=arena)
    assert not floored(fight.turn(ana=play(card, dice=[dealt])))
    assert fight["bo"].at in ((1 + dealt * (card == "Dragon's Tail"), 0), None)


@checks("Flying Heel Stomp")
def test_a_heel_stomp_strikes_on_the_way_and_flies_on_along_its_line():
    fight = duel("Flying Heel Stomp", athletics=6, gap=3)
    turn = fight.turn(ana=play("Flying Heel Stomp", move=(3, 0), picks=[(8, 0)]))
    assert (turn.pools("ana"), fight["ana"].at) == ([7], (8, 0))


@checks("Flying Heel Stomp")
def test_after_a_heel_stomp_there_is_no_more_move_and_no_turning():
    fight = duel("Flying Heel Stomp", athletics=6, gap=3)
    turn = fight.turn(ana=play("Flying Heel Stomp", move=(3, 0)))
    assert offered(turn) == {(q, 0) for q in range(3, 9)}


@checks("Flying Punch")
@pytest.mark.parametrize("arena", MAP_OR_NONE)
@pytest.mark.parametrize(
    ("side", "soak", "ends", "honor"),
    [("from behind", 5, (3, 0), [-1]), ("from the front", 7, (1, 0), [])],
)
def test_a_flying_punch_from_behind_halves_stamina_and_costs_honor(side, soak, ends, honor, arena):
    fight = duel("Flying Punch", arena=arena, strength=5, bo=fighter(at=(2, 0), block=4))
    turn = fight.turn(ana=play("Flying Punch", picks=[side]), bo=play("Block", interrupt()))
    assert turn.pools("ana") == [10 - soak]
    assert fight["ana"].at == (ends if arena else None)
    assert [earned.amount for earned in turn.events(Earned)] == honor


@checks("Flying Punch")
@pytest.mark.parametrize(("gap", "dice"), [(4, 7), (5, 5)])
def test_a_flying_punch_from_behind_takes_four_more_hexes_of_move(gap, dice):
    fight = duel("Flying Punch", gap=gap)
    turn = fight.turn(ana=play("Flying Punch", picks=["from behind"] * (gap == 4)))
    assert turn.pools("ana") == [dice]


@checks("Pounce")
@pytest.mark.parametrize(("dealt", "blocks", "down"), [(1, 0, 1), (0, 0, 0), (1, 1, 0)])
def test_a_pounce_floors_with_damage_unless_blocked(dealt, blocks, down):
    guard = play("Block", interrupt()) if blocks else None
    assert floored(duel("Pounce").turn(ana=play("Pounce", dice=[dealt]), bo=guard)) == ["bo"] * down


@checks("Rolling Attack")
def test_a_rolling_attack_strikes_the_first_in_its_way_even_a_friend():
    fight = duel("Rolling Attack", gap=5, cy=fighter(at=(3, 0), side="ana"))
    fight.turn(ana=play("Rolling Attack", move=(3, 0), dice=[1]))
    assert (fight.left("cy"), fight.left("bo"), fight["ana"].at) == (19, 20, (1, 0))
    through = play("Rolling Attack", move=[(q, 0) for q in range(2, 6)])
    fight.turn(ana=through, ruling=True)


@checks("Rolling Attack")
def test_a_rolling_attack_bounces_off_a_large_object():
    fight = duel("Rolling Attack", gap=5, arena=floor({(3, 0): 3}))
    assert not fight.turn(ana="Rolling Attack").pools("ana")
    assert fight["ana"].at == (1, 0)
    assert fight.left("ana", "willpower") == 4


@checks("Rolling Attack")
def test_a_rolling_attack_from_the_next_hex_rebounds_behind_its_start():
    fight = duel("Rolling Attack")
    fight.turn(ana="Rolling Attack")
    assert fight["ana"].at == (-1, 0)


@checks("Tail Sweep")
def test_a_tail_sweep_rolls_against_all_around_and_floors_those_it_hurts():
    fight = duel("Tail Sweep", cy=fighter(at=(-1, 0), side="ana"))
    turn = fight.turn(ana=play("Tail Sweep", dice=[0, 1]))
    assert (turn.pools("ana"), len(floored(turn))) == ([4, 4], 1)
    assert fight.left(floored(turn)[0]) == 19


@checks("Tail Sweep")
def test_a_tail_sweep_misses_the_airborne_the_distant_and_whoever_shares_its_hex():
    assert not meet_in_the_air(duel("Tail Sweep"), "Tail Sweep").pools("ana")
    assert not duel("Tail Sweep", gap=2).turn(ana="Tail Sweep").pools("ana")
    assert not duel("Tail Sweep", gap=0).turn(ana="Tail Sweep").pools("ana")


@checks("Tail Sweep", "Tumbling Attack")
@pytest.mark.parametrize("card", ["Tail Sweep", "Tumbling Attack"])
def test_a_jumping_kick_passes_over_the_crouching_ones(card):
    turn = duel(card).turn(ana=card, bo="Jumping Short")
    assert turn.pools("ana")
    assert not turn.pools("bo")


@checks("Thunderstrike")
def test_a_thunderstrike_enters_the_hex_strikes_and_moves_on():
    fight = duel("Thunderstrike", athletics=4)
    turn = fight.turn(ana=play("Thunderstrike", picks=[(1, 2)]))
    assert (turn.pools("ana"), fight["ana"].at) == ([9], (1, 2))
    assert not duel("Thunderstrike").turn(ana=play("Thunderstrike", move="stay")).pools("ana")


@checks("Thunderstrike")
def test_a_thunderstrike_needs_a_target_who_starts_within_one_hex():
    assert not may_name(duel("Thunderstrike", athletics=4, gap=2).turn(ana="Thunderstrike"))


@checks("Tumbling Attack")
@pytest.mark.parametrize(("gap", "rolls"), [(1, 3), (2, 2), (3, 1), (4, 0)])
def test_a_tumble_rolls_and_pushes_for_each_hex_whatever_the_damage(gap, rolls):
    fight = duel("Tumbling Attack", gap=gap)
    turn = fight.turn(ana="Tumbling Attack")
    assert (turn.pools("ana"), places(fight)) == ([2] * rolls, ((3, 0), (4, 0)))
    assert fight.left("ana", "willpower") == 4 or not rolls


@checks("Tumbling Attack")
def test_a_tumble_may_stop_early_and_pushes_a_blocker():
    fight = duel("Tumbling Attack")
    turn = fight.turn(ana=play("Tumbling Attack", move=(2, 0)), bo=play("Block", interrupt()))
    assert (turn.pools("ana"), places(fight)) == ([1, 1], ((2, 0), (3, 0)))


@checks("Typhoon Tail")
def test_a_typhoon_tail_knees_the_hex_it_lands_in_then_sweeps_the_ring():
    fight = duel("Typhoon Tail", gap=3, cy=fighter(at=(3, 1), side="ana"))
    turn = fight.turn(ana=play("Typhoon Tail", move=(3, 0)))
    assert turn.pools("ana") == [8, 5, 5]
    assert places(fight) == ((3, 0), (5, 0), (3, 2))
    assert (fight.left("ana", "chi"), fight.left("ana", "willpower")) == (4, 4)


@checks("Typhoon Tail")
def test_a_typhoon_tail_that_lands_on_nobody_still_sweeps():
    fight = duel("Typhoon Tail", gap=3)
    turn = fight.turn(ana=play("Typhoon Tail", move=(2, 0)))
    assert (turn.pools("ana"), fight["bo"].at) == ([5], (4, 0))


@checks("Typhoon Tail")
@pytest.mark.parametrize("arena", MAP_OR_NONE)
def test_no_projectile_hits_a_typhoon_tail_in_flight_and_nothing_is_rolled(arena):
    fight = duel("Typhoon Tail", arena=arena, dexterity=6, bo=fighter("Fireball", at=(3, 0)))
    turn = fight.turn(ana=play("Typhoon Tail", interrupt()), bo="Fireball")
    assert (turn.pools("ana"), turn.pools("bo")) == ([8, 5], [])
    assert fight.state.plays["ana"].rolls == ("damage", "damage")


@checks("Typhoon Tail")
def test_a_projectile_that_cuts_into_a_typhoon_tails_flight_misses_and_a_later_one_hits():
    shooter = fighter("Fireball", at=(4, 0), wits=6)
    cuts_in = play("Fireball", interrupt("ana", after=1))
    flight = play("Typhoon Tail", moves=[(2, 0), (2, 0)])
    assert not duel("Typhoon Tail", bo=shooter).turn(ana=flight, bo=cuts_in).pools("bo")
    turn = duel("Typhoon Tail", bo=shooter).turn(
        ana=play("Typhoon Tail", move=(2, 0)), bo="Fireball"
    )
    assert turn.who(Moved) == ["ana"]
    assert turn.pools("bo")
