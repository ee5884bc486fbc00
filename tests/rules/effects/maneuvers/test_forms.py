"""Other bodies and other ways to move: ghosts, water, flight, teleports and hiding."""

import pytest

from sftui.rules.basics.errors import InputError
from sftui.rules.model.arena import Arena
from sftui.rules.model.questions import ChooseHex
from tests.rules.bench import OPEN_FLOOR, Bench, fighter, floor, interrupt, play

both_ways = pytest.mark.parametrize("arena", [OPEN_FLOOR, None], ids=["map", "no map"])


def duel(*powers, arena=OPEN_FLOOR, **ratings):
    bo = fighter("Fireball", "Ice Blast", "Jump", "Bear Hug", "Psychic Vise")
    return Bench(arena=arena, ana=fighter(*powers, **ratings), bo=bo)


@both_ways
@pytest.mark.parametrize(
    ("form", "attack", "lands"),
    [
        ("Ghost Form", "Fierce", False),
        ("Ghost Form", "Ice Blast", False),
        ("Ghost Form", "Fireball", True),
        ("Ghost Form", "Psychic Vise", True),
        ("Pool", "Fierce", False),
        ("Pool", "Ice Blast", True),
        ("Pool", "Fireball", True),
        ("Yoga Teleport", "Fireball", False),
        ("Elemental Stride", "Fierce", False),
    ],
)
def test_what_touches_a_form(arena, form, attack, lands):
    turn = duel(form, arena=arena).turn(ana=play(form, interrupt()), bo=attack)
    assert bool(turn.rolls("bo")) == lands


@pytest.mark.parametrize("paper", [False, True])
@pytest.mark.parametrize(
    ("card", "speed", "chi", "solid"), [("Ghost Form", 4, 2, False), ("Jab", 5, 3, True)]
)
def test_a_ghost_stays_one_for_one_chi_a_turn(paper, card, speed, chi, solid):
    fight = duel("Ghost Form")
    fight.turn(ana="Ghost Form")
    turn = fight.turn(ana=play(card, paper=speed if paper else None), bo="Fierce")
    assert (bool(turn.rolls("bo")), fight.left("ana", "chi")) == (solid, chi)


def test_a_ghost_leaves_a_hold_through_a_wall():
    fight = duel("Ghost Form", arena=floor({(-1, 0): 4}))
    fight.turn(bo=play("Bear Hug", dice=[1]))
    assert fight.is_held("ana")
    turn = fight.turn(ana=play("Ghost Form", picks=[(-3, 0)]), bo="Bear Hug")
    assert (fight.is_held("ana"), fight["ana"].at) == (False, (-3, 0))
    assert (-4, 0) not in turn.asked(ChooseHex)[0].options


def test_a_pool_lasts_one_turn():
    fight = duel("Pool")
    fight.turn(ana="Pool")
    assert fight.turn(bo="Fierce").pools("bo") == [6]


@both_ways
@pytest.mark.parametrize(
    ("attack", "lands"), [("Fierce", False), ("Jumping Fierce", True), ("Fireball", True)]
)
def test_only_leaps_and_projectiles_reach_a_flyer(arena, attack, lands):
    fight = duel("Flight", arena=arena)
    assert fight.turn(ana=play("Flight", interrupt()), bo="Fierce").pools("bo") == [9 - 3 - 3]
    assert bool(fight.turn(bo=attack).rolls("bo")) == lands


def test_a_flyer_is_faster_moves_by_stamina_and_pays_each_turn():
    fight = duel("Flight", stamina=5, chi=2)
    fight.turn(ana="Flight")
    assert (fight.card("ana", "Fierce").speed, fight.card("ana", "Fierce").move) == (2 + 1, 5)
    fight.turn()
    assert fight.left("ana", "chi") == 0
    assert fight.turn(bo="Fierce").rolls("bo")


def test_a_flyer_may_land():
    fight = duel("Flight")
    fight.turn(ana="Flight")
    assert fight.turn(ana=play("Fierce", picks=["stop"])).speeds["ana"] == 2
    assert fight.left("ana", "chi") == 4


@pytest.mark.parametrize("subject", ["ana", "bo"])
def test_lightness_helps_jumps_for_focus_turns(subject):
    fight = duel("Lightness", "Jump", focus=2)
    fight.turn(ana=play("Lightness", target=subject, move="stay"))
    for speed, move in (2, 3), (2, 3), (0, 0):
        cards = [fight.card(subject, card) for card in ("Jump", "Jumping Jab", "Jab")]
        figures = [(card.speed, card.move) for card in cards]
        assert figures == [(6 + speed, 3 + move), (5 + speed, 3 + move), (5, 3)]
        fight.turn()


def test_a_teleport_reaches_intelligence_plus_focus():
    fight = duel("Yoga Teleport", intelligence=2)
    turn = fight.turn(ana=play("Yoga Teleport", picks=[(5, 0)]), bo="Block")
    assert (fight["ana"].at, fight.left("ana", "chi")) == ((5, 0), 3)
    assert turn.questions[-1] == turn.asked(ChooseHex)[0]
    with pytest.raises(InputError, match="cannot get to"):
        fight.turn(ana=play("Yoga Teleport", picks=[(11, 0)]))


def test_a_stride_crosses_the_whole_map():
    fight = duel("Elemental Stride", arena=Arena("Lake", 41, 3))
    fight.turn(ana=play("Elemental Stride", picks=[(-20, 0)]))
    assert fight["ana"].at == (-20, 0)


@both_ways
@pytest.mark.parametrize(("spotting", "seen"), [(2, False), (3, True)])
def test_hiding_lasts_a_turn_and_gives_speed(arena, spotting, seen):
    fight = duel("Shrouded Moon", arena=arena, stealth=2)
    turn = fight.turn(ana=play("Shrouded Moon", dice=[2]), bo=play("Jab", dice=[spotting]))
    assert (turn.pools("ana", "contest"), turn.pools("bo", "contest")) == ([5], [3])
    assert bool(turn.rolls("bo")) == seen
    assert fight.card("ana", "Strong").speed == 3 + (not seen)
    assert fight.turn(bo="Jab").rolls("bo")


@pytest.mark.parametrize(("guess", "rolls", "speed"), [("wrong hex", 0, 1), ("right hex", 1, 3)])
def test_a_wrong_guess_costs_speed(guess, rolls, speed):
    fight = duel("Shrouded Moon")
    turn = fight.turn(ana=play("Shrouded Moon", interrupt()), bo=play("Fierce", picks=[guess]))
    assert (len(turn.rolls("bo")), fight.card("bo", "Strong").speed) == (rolls, speed)


@pytest.mark.parametrize("card", ["Pit", "Hurricane Kick", "Spinning Clothesline"])
def test_what_fills_the_hex_of_one_who_hides_needs_no_guess(card):
    fight = Bench(ana=fighter("Shrouded Moon", wits=5), bo=fighter(card))
    turn = fight.turn(ana=play("Shrouded Moon", interrupt(), dice=[2], move="stay"), bo=card)
    assert turn.rolls("bo")
    assert [q for q in turn.questions if getattr(q, "topic", "") == "guess"] == []


def test_acid_goes_on_burning_one_who_hides():
    fight = Bench(ana=fighter("Shrouded Moon"), bo=fighter("Acid Breath"))
    fight.turn(bo="Acid Breath")
    assert fight.turn(ana=play("Shrouded Moon", dice=[2])).pools("bo") == [6 - 3]
