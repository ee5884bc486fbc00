"""The punches and kicks that are made of common parts, for a fighter with 3 in everything."""

import pytest

from sftui.rules.model.events import Damaged, Dodged, KnockedDown
from tests.rules.bench import Bench, fighter, interrupt, play

# Speed, Move, the dice of each roll against Soak 3, and what damage does to a target who is
# standing and to one in the air: "down", "pushed", or "missed" for no roll at all.
STRIKES = {
    "Ax Kick": (2, 1, [7], "", "down"),
    "Boshi-ken": (2, 3, [5], "", ""),
    "Buffalo Punch": (1, 1, [8], "", ""),
    "Dashing Punch": (3, 5, [7], "", ""),
    "Dashing Uppercut": (3, 5, [7], "", "down"),
    "Double-Hit Kick": (1, 2, [4, 4], "", ""),
    "Double-Hit Knee": (3, 1, [3, 3], "", ""),
    "Dragon Kick": (2, 1, [9, 9], "down pushed", "down"),
    "Dragon Punch": (3, 1, [9], "pushed", "down"),
    "Ducking Fierce": (2, 0, [7], "", "missed"),
    "Elbow Smash": (5, 1, [5], "", ""),
    "Fist Sweep": (2, 1, [6], "down", "missed"),
    "Flaming Dragon Punch": (2, 1, [9, 9], "down pushed", "down"),
    "Flash Kick": (2, 0, [10], "", "down"),
    "Flying Knee Thrust": (4, 4, [5], "", ""),
    "Flying Thrust Kick": (3, 1, [9], "pushed", "down"),
    "Foot Sweep": (1, 1, [6], "down", "missed"),
    "Forward Backflip Kick": (5, 2, [4], "", "down"),
    "Forward Slide Kick": (3, 3, [5], "down", "down"),
    "Handstand Kick": (2, 1, [7], "", "down"),
    "Haymaker": (1, 1, [7], "", ""),
    "Head Butt": (3, 1, [6], "", ""),
    "Hundred Hand Slap": (1, 1, [3, 3, 3], "", ""),
    "Hyper Fist": (4, 1, [3, 3, 3], "", ""),
    "Lightning Leg": (1, 0, [4, 4, 4], "", ""),
    "Lunging Punch": (3, 4, [4], "", "missed"),
    "Monkey Grab Punch": (1, 3, [4], "", ""),
    "Reverse Frontal Kick": (2, 2, [6], "", ""),
    "Scissor Kick": (3, 6, [6, 6], "", ""),
    "Shikan-ken": (4, 3, [4], "", "down"),
    "Spinning Back Fist": (2, 4, [5], "", ""),
    "Tiger Knee": (6, 3, [5], "down", "down"),
    "Widowmaker": (0, 2, [8], "down", "missed"),
    "Wounded Knee": (1, 2, [6], "", ""),
}
AERIAL = [
    "Dragon Kick",
    "Flaming Dragon Punch",
    "Flash Kick",
    "Flying Knee Thrust",
    "Flying Thrust Kick",
    "Scissor Kick",
    "Tiger Knee",
    "Widowmaker",
]


def outcome(fight, turn):
    words = ["down"] * len(turn.who(KnockedDown)) + ["pushed"] * (fight["bo"].at != (1, 0))
    return " ".join(words) if turn.pools("ana") else "missed"


def against_a_jumper(card):
    fight = Bench(ana=fighter(card), bo=fighter("Jump", dexterity=1))
    dice = [1] * (STRIKES[card][4] != "missed")
    return fight, fight.turn(ana=play(card, interrupt(), dice=dice), bo="Jumping Roundhouse")


@pytest.mark.parametrize("card", STRIKES)
def test_a_strike_against_a_standing_target(card):
    speed, move, pools, standing, _ = STRIKES[card]
    fight = Bench(ana=fighter(card), bo=fighter())
    assert (fight.card("ana", card).speed, fight.card("ana", card).move) == (speed, move)
    turn = fight.turn(ana=play(card, dice=[1]))
    assert (turn.pools("ana"), outcome(fight, turn)) == (pools, standing)


@pytest.mark.parametrize("card", STRIKES)
def test_a_strike_against_a_target_in_the_air(card):
    assert outcome(*against_a_jumper(card)) == STRIKES[card][4]


@pytest.mark.parametrize("card", [card for card in STRIKES if "down" in STRIKES[card][3]])
def test_nobody_falls_without_damage(card):
    assert not Bench(ana=fighter(card), bo=fighter()).turn(ana=card).events(KnockedDown)


@pytest.mark.parametrize(("card", "rolls"), [("Double-Hit Kick", 1), ("Forward Backflip Kick", 2)])
def test_a_target_in_the_air_changes_the_number_of_hits(card, rolls):
    assert len(against_a_jumper(card)[1].pools("ana")) == rolls


@pytest.mark.parametrize(
    ("card", "rolls"), [*((card, 0) for card in AERIAL), ("Ax Kick", 1), ("Double-Hit Kick", 1)]
)
def test_against_a_crouching_target(card, rolls):
    fight = Bench(ana=fighter(card), bo=fighter("Foot Sweep", dexterity=1))
    assert len(fight.turn(ana=play(card, interrupt()), bo="Foot Sweep").pools("ana")) == rolls


@pytest.mark.parametrize(
    ("card", "strikes_back"),
    [
        ("Ax Kick", True),
        ("Tiger Knee", True),
        ("Widowmaker", True),
        ("Dragon Kick", False),
        ("Flaming Dragon Punch", False),
        ("Flying Thrust Kick", False),
    ],
)
def test_a_leap_over_a_projectile(card, strikes_back):
    fight = Bench(ana=fighter(card), bo=fighter("Fireball", wits=1))
    turn = fight.turn(ana=play(card, interrupt()), bo="Fireball")
    assert (turn.who(Dodged), turn.who(Damaged)) == (["ana"], ["bo"] * strikes_back)


@pytest.mark.parametrize(("card", "pool"), [("Monkey Grab Punch", 4), ("Reverse Frontal Kick", 6)])
def test_a_block_is_no_help_against_a_strike_that_ignores_it(card, pool):
    fight = Bench(ana=fighter(card), bo=fighter())
    assert fight.turn(ana=card, bo=play("Block", interrupt())).pools("ana") == [pool]


@pytest.mark.parametrize("card", ["Dragon Kick", "Flaming Dragon Punch"])
def test_a_flaming_dragon_hits_once_after_a_step(card):
    assert Bench(ana=fighter(card), bo=fighter(at=(2, 0))).turn(ana=card).pools("ana") == [9]


@pytest.mark.parametrize(("adjacent", "pools"), [("yes", [9, 9]), ("no", [9])])
def test_with_no_map_a_flaming_dragon_asks_how_close_it_began(adjacent, pools):
    fight = Bench(ana=fighter("Dragon Kick"), bo=fighter(), arena=None)
    assert fight.turn(ana=play("Dragon Kick", picks=[adjacent])).pools("ana") == pools


@pytest.mark.parametrize(("damage", "moves"), [(1, [2, 3]), (0, [3, 3])])
def test_boshi_ken_slows_a_target_that_it_damages_for_a_turn(damage, moves):
    fight = Bench(ana=fighter("Boshi-ken"), bo=fighter())
    fight.turn(ana=play("Boshi-ken", dice=[damage]))
    for move in moves:
        assert fight.card("bo", "Jab").move == move
        fight.turn()


@pytest.mark.parametrize(("damage", "penalties"), [(1, [2, 2, 0]), (0, [0])])
def test_wounded_knee_takes_move_and_the_speed_of_kicks_for_two_turns(damage, penalties):
    fight = Bench(ana=fighter("Wounded Knee"), bo=fighter())
    fight.turn(ana=play("Wounded Knee", dice=[damage]))
    for less in penalties:
        jab, short = fight.card("bo", "Jab"), fight.card("bo", "Short")
        assert (jab.speed, jab.move, short.speed) == (5, 3 - less, 4 - less)
        fight.turn()


@pytest.mark.parametrize(("own", "theirs", "at"), [(2, 1, (2, 0)), (1, 1, (1, 0))])
def test_shikan_ken_pushes_by_winning_a_strength_roll(own, theirs, at):
    fight = Bench(ana=fighter("Shikan-ken", strength=4), bo=fighter())
    turn = fight.turn(ana=play("Shikan-ken", dice=[0, own]), bo=play(dice=[theirs]))
    assert (turn.pools("ana", "contest"), fight["bo"].at) == ([4], at)
