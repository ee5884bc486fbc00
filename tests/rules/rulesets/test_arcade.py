"""The arcade house rules, a test for each lettered rule of their text."""

import pytest

from sftui.rules.model.answers import Abort
from sftui.rules.model.arena import Arena
from sftui.rules.model.events import Dodged, Earned, Reminded, Warned
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.questions import Choose, Opening
from sftui.store.packs import Packs
from tests.rules.bench import Bench, fighter, floor, interrupt, play

SHADES = {"Face Slam", "Forward Backflip Kick", "Heart Punch", "Knife Hand Strike", "Lunging Punch"}
PROPERTIES = ("semi-throws", "spin-around", "back-wall", "overhead", "hopping")


def arcade(**fighters):
    return Bench(rules=["arcade"], **fighters)


def homebrew(technique, **effect):
    return Maneuver("Test", technique, damage="+0", effects=(effect,))


def offered(*rules):
    packs = Packs()
    packs.house_rules = rules
    return {m.name: m for m in packs.library().search()}


@pytest.mark.parametrize(
    ("rules", "gone"),
    [
        (["no-shades-of-gray"], SHADES),
        (["arcade"], SHADES),
        (["arcade", "heart-punch"], SHADES - {"Heart Punch"}),
        (["heart-punch"], set()),
    ],
)
def test_of_shades_of_gray_only_flying_tackle_stays_and_maybe_heart_punch(rules, gone):
    of_the_book = {name for name, m in offered().items() if m.book == "shades-of-gray"}
    hand = Bench(rules=rules, ana=fighter(*of_the_book), bo=fighter()).hand("ana")

    assert of_the_book == SHADES | {"Flying Tackle"}
    assert offered().keys() - offered(*rules).keys() == gone
    assert {name for name in of_the_book if "no-shades-of-gray" in hand[name]} == gone


@pytest.mark.parametrize("rule", PROPERTIES)
def test_each_switch_brings_two_maneuvers_and_no_others(rule):
    added = offered(rule).keys() - offered().keys()
    hand = Bench(ana=fighter(*added), bo=fighter()).hand("ana")

    assert len(added) == 2
    assert added <= offered("arcade").keys()
    assert all(hand[name] == f"{name} needs the house rule {rule}" for name in added)


def test_a_property_whose_switch_is_off_does_nothing_and_says_so():
    jolt = homebrew("grab", use="semi-throw")
    fight = Bench(rules=["overhead"], ana=fighter(jolt), bo=fighter())

    turn = fight.turn(ana="Test", bo=play("Block", interrupt()))

    assert (fight["ana"].at, turn.pools("ana")) == ((1, 0), [6 - 3])
    said = [str(each) for event in turn.events(Reminded) for each in event.reminders]
    assert any("semi-throws is off" in each for each in said)


def test_a_semi_throw_uses_grab_moves_more_than_one_and_lands_from_the_next_hex():
    fight = arcade(ana=fighter("Collar Jolt", grab=5), bo=fighter(at=(4, 0)))

    turn = fight.turn(ana="Collar Jolt")

    assert fight["ana"].at == (3, 0)
    assert turn.pools("ana") == [3 + 5 + 2 - 3]


def test_a_semi_throw_can_be_blocked():
    fight = arcade(ana=fighter("Running Hip Toss"), bo=fighter())

    turn = fight.turn(ana=play("Running Hip Toss", dice=[2]), bo=play("Block", interrupt()))

    assert turn.pools("ana") == [9 - 3 - 3]
    assert not fight.state.plays["bo"].down


@pytest.mark.parametrize(
    ("per", "damage", "slower"), [(1, 3, 3), (1, 0, 0), (2, 3, 1), (2, 1, 0), (3, 3, 1), (4, 3, 0)]
)
def test_a_spin_around_costs_speed_next_turn_by_the_damage(per, damage, slower):
    fight = arcade(ana=fighter(homebrew("punch", use="spin-around", per=per)), bo=fighter())

    fight.turn(ana=play("Test", dice=[damage]))
    assert fight.card("bo", "Jab").speed == 5 - slower

    fight.turn()
    assert fight.card("bo", "Jab").speed == 5


@pytest.fixture
def spun():
    """Bo, with Stamina 5, has been spun around for 2."""
    fight = arcade(ana=fighter("Weathervane Kick", "Double-Hit Knee"), bo=fighter(stamina=5))
    fight.turn(ana=play("Weathervane Kick", dice=[2]))
    return fight


def test_whoever_is_spun_around_and_interrupted_has_half_stamina_and_no_abort(spun):
    turn = spun.turn(ana=play("Strong", interrupt()), bo="Strong")

    at_bo = [q for q in turn.questions if getattr(q, "target", None) == "bo"]
    assert turn.pools("ana") == [7 - 2]
    assert at_bo
    assert not any(Abort("bo") in question.calls for question in at_bo)
    assert Abort("bo") in turn.asked(Opening)[0].calls


def test_a_blow_in_the_back_costs_a_point_of_honor_however_many_rolls_it_has(spun):
    turn = spun.turn(ana=play("Double-Hit Knee", interrupt()), bo="Strong")

    assert turn.pools("ana") == [6 - 2, 6 - 2]
    assert [(e.fighter, e.tally, e.amount) for e in turn.events(Earned)] == [
        ("ana", "temporary_honor", -1)
    ]


def test_without_an_interrupt_they_have_turned_back(spun):
    turn = spun.turn(ana="Strong", bo="Strong")

    assert (turn.pools("ana"), turn.events(Earned)) == ([7 - 5], [])


def test_nobody_is_spun_around_twice_running(spun):
    spun.turn(ana=play("Weathervane Kick", dice=[3]))

    assert (spun.left("bo"), spun.card("bo", "Jab").speed) == (20 - 2 - 3, 5)


def with_a_wall(behind, **bo):
    """Ana's Ricochet Kick has Speed 4, and Move 3 back and 5 forward."""
    walls = floor({(-behind, 0): 4})
    return arcade(arena=walls, ana=fighter("Ricochet Kick"), bo=fighter("Fireball", **bo))


@pytest.mark.parametrize(("bo", "hits"), [((3, 0), True), ((4, 0), False)])
def test_a_back_wall_move_has_one_move_to_the_wall_and_another_off_it(bo, hits):
    fight = with_a_wall(4, at=bo)

    turn = fight.turn(ana="Ricochet Kick")

    assert (fight["ana"].at, fight.state.plays["ana"].hexes_moved) == ((2, 0), 3 + 5)
    assert turn.pools("ana") == [7 - 3] * hits


def test_short_of_the_wall_it_is_only_a_jump_back():
    fight = with_a_wall(5)

    turn = fight.turn(ana="Ricochet Kick")

    assert (fight["ana"].at, turn.pools("ana")) == ((-3, 0), [])
    assert "no wall" in turn.misses["ana"]


def test_the_edge_of_the_map_is_a_wall_and_one_in_front_is_no_back_wall():
    ring = arcade(arena=Arena("Ring", 5, 5), ana=fighter("Ricochet Kick"), bo=fighter())
    ahead = arcade(arena=floor({(2, -1): 4}), ana=fighter("Ricochet Kick"), bo=fighter(at=(3, 0)))

    assert ring.turn(ana="Ricochet Kick").pools("ana") == [4]
    assert "no wall" in ahead.turn(ana=play("Ricochet Kick", move=(1, 0))).misses["ana"]


@pytest.mark.parametrize(("wall", "pools"), [(3, []), (1, [9 - 3])])
def test_interrupting_with_it_makes_them_miss_if_the_wall_is_out_of_their_reach(wall, pools):
    fight = with_a_wall(wall)

    turn = fight.turn(ana=play("Ricochet Kick", interrupt()), bo="Fierce")

    assert (fight["ana"].at, turn.pools("ana"), turn.pools("bo")) == ((0, 0), [4], pools)


def test_it_goes_over_a_fireball_on_the_usual_roll():
    fight = with_a_wall(2, at=(3, 0))

    turn = fight.turn(
        ana=play("Ricochet Kick", interrupt(), dice=[2]), bo=play("Fireball", dice=[1])
    )

    assert (turn.pools("ana", "dodge"), turn.pools("bo", "dodge")) == ([3 + 3], [3])
    assert (turn.who(Dodged), turn.pools("ana"), turn.pools("bo")) == (["ana"], [4], [])


@pytest.mark.parametrize(("wall", "pools"), [("yes", [4]), ("no", [])])
def test_with_no_map_the_storyteller_says_whether_there_is_a_wall(wall, pools):
    fight = arcade(arena=None, ana=fighter("Ricochet Kick"), bo=fighter())

    turn = fight.turn(ana=play("Ricochet Kick", interrupt(), picks=[wall]), bo="Fierce")

    assert (turn.pools("ana"), turn.pools("bo")) == (pools, [])


@pytest.mark.parametrize(("punch", "block", "soak"), [(2, 1, 3), (2, 2, 3 + 2)])
def test_an_overhead_gets_past_a_block_only_with_more_successes(punch, block, soak):
    fight = arcade(ana=fighter("Mallet Fist", punch=4), bo=fighter(block=2))

    turn = fight.turn(
        ana=play("Mallet Fist", dice=[punch]), bo=play("Block", interrupt(), dice=[block])
    )

    assert (turn.pools("ana", "contest"), turn.pools("bo", "contest")) == ([4], [2])
    assert turn.pools("ana") == [9 - soak]


def test_the_correct_block_costs_a_willpower_and_stands_with_no_roll():
    fight = arcade(ana=fighter("Mallet Fist"), bo=fighter())

    turn = fight.turn(ana="Mallet Fist", bo=play("Block", interrupt(), picks=["correct block"]))

    assert (turn.pools("ana", "contest"), turn.pools("ana")) == ([], [8 - 6])
    assert fight.left("bo", "willpower") == 4


def test_it_is_not_offered_with_no_willpower_nor_with_no_block():
    fight = arcade(ana=fighter("Mallet Fist"), bo=fighter(willpower=0))

    unblocked = fight.turn(ana="Mallet Fist")
    blocked = fight.turn(ana="Mallet Fist", bo=play("Block", interrupt()))

    assert (unblocked.pools("ana", "contest"), blocked.pools("ana", "contest")) == ([], [3])
    assert unblocked.asked(Choose) + blocked.asked(Choose) == []


def hop(attack, successes=2, *calls, **script):
    fight = arcade(ana=fighter("Skip Knee", dexterity=4), bo=fighter("Foot Sweep", "Fireball"))
    dice = [0] if successes is None else [0, successes]
    theirs = [] if successes is None else [1]
    return fight.turn(
        ana=play("Skip Knee", *calls, dice=dice, **script), bo=play(attack, dice=theirs)
    )


@pytest.mark.parametrize("attack", ["Foot Sweep", "Grab"])
@pytest.mark.parametrize(("successes", "clears"), [(2, True), (1, False)])
def test_a_hop_clears_a_sweep_or_a_grab_with_more_successes(attack, successes, clears):
    turn = hop(attack, successes, interrupt())

    assert (turn.pools("ana", "contest"), turn.pools("bo", "contest")) == ([4 + 3], [3])
    assert (bool(turn.pools("ana")), bool(turn.pools("bo"))) == (True, not clears)


def test_what_is_low_is_the_storytellers_call():
    assert hop("Short", None, interrupt()).pools("bo") == [3]
    assert hop("Short", 2, interrupt(), picks=["yes"]).pools("bo") == []
    assert hop("Foot Sweep", None, interrupt(), picks=["no"]).pools("bo") == [6]


def test_a_hop_clears_no_projectile_and_nothing_that_it_did_not_interrupt():
    shot, late = hop("Fireball", None, interrupt()), hop("Foot Sweep", None)

    assert shot.pools("bo")
    assert late.pools("bo")
    assert shot.asked(Choose) + late.asked(Choose) == []


def test_a_hop_is_no_help_against_a_grab_that_hits_those_in_the_air():
    snatch = Maneuver("Snatch", "grab", damage="+0", effects=({"use": "aerial"},))
    fight = arcade(ana=fighter("Skip Knee"), bo=fighter(snatch))

    turn = fight.turn(ana=play("Skip Knee", interrupt()), bo="Snatch")

    assert (turn.pools("bo"), turn.asked(Choose), turn.events(Warned)) == ([3], [], [])
