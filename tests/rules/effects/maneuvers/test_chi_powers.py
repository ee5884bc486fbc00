"""Focus attacks that are not projectiles: areas, flames, poison and Chi Push."""

import pytest

from sftui.rules.model.answers import PickSome
from sftui.rules.model.events import Damaged, Dizzied, KnockedDown
from sftui.rules.model.questions import Choose, ChooseHex, ChooseSome
from tests.rules.bench import OPEN_FLOOR, Bench, fighter, floor, interrupt, play

either_floor = pytest.mark.parametrize("arena", [OPEN_FLOOR, None])
AHEAD = {(1, 0), (2, 0), (3, 0)}
RIGHT, LEFT = {(0, 1), (1, 1), (2, 1)}, {(1, -1), (2, -1), (3, -1)}


@pytest.mark.parametrize(
    ("card", "focus", "area"),
    [
        ("Yoga Flame", 4, {(1, 0), (2, 0), (2, -1), (1, 1)}),
        ("Fire Strike", 3, AHEAD),
        ("Push", 3, AHEAD | RIGHT | LEFT),
        ("Push", 4, AHEAD | RIGHT | LEFT | {(0, 2), (1, 2), (2, 2)}),
        ("Vacuum", 3, {(1, 0)}),
    ],
)
def test_areas_aimed_east(card, focus, area):
    (aim,) = Bench(ana=fighter(card, focus=focus), bo=fighter()).turn(ana=card).asked(ChooseHex)
    assert aim.covers[1, 0] == area


@pytest.mark.parametrize(
    ("card", "pool"),
    [
        ("Fire Strike", 6),
        ("Push", 4),
        ("Shock Treatment", 10),
        ("Thunderclap", 1),
        ("Vacuum", 5),
        ("Yoga Flame", 10),
    ],
)
def test_with_no_map_an_area_hits_whoever_is_said_to_be_caught(card, pool):
    fight = Bench(arena=None, ana=fighter(card), bo=fighter(), cy=fighter(), di=fighter())
    caught = PickSome(("bo", "di"))
    turn = fight.turn(ana=card, answer=lambda question: isinstance(question, ChooseSome) and caught)
    assert (turn.who(Damaged), turn.pools("ana")) == (["bo", "di"], [pool] * 2)


@pytest.mark.parametrize(("card", "radius"), [("Shock Treatment", 1), ("Thunderclap", 3)])
def test_a_burst_takes_in_friends_too(card, radius):
    ana, friend = fighter(card, side="red"), fighter(at=(-radius, 0), side="red")
    fight = Bench(ana=ana, bo=fighter(at=(radius + 1, 0)), cy=friend)
    assert fight.turn(ana=card).who(Damaged) == ["cy"]


def test_shock_treatment_floors_all_but_a_blocker():
    fight = Bench(ana=fighter("Shock Treatment"), bo=fighter(), cy=fighter())
    turn = fight.turn(ana=play("Shock Treatment", dice=[1, 1]), cy=play("Block", interrupt()))
    assert (turn.pools("ana"), turn.who(KnockedDown)) == ([10, 7], ["bo"])


@pytest.mark.parametrize(("stance", "kicks"), [("standing", 1), ("crouching", 0)])
def test_shock_treatment_keeps_the_stance_it_was_learned_in(stance, kicks):
    fight = Bench(ana=fighter("Shock Treatment"), bo=fighter("Jump"))
    fight.turn(ana=play("Shock Treatment", picks=[stance]))
    turn = fight.turn(ana="Shock Treatment", bo="Jumping Jab")
    assert (len(turn.pools("bo")), turn.asked(Choose)) == (kicks, [])


@pytest.mark.parametrize(("card", "pool"), [("Yoga Flame", 10), ("Fire Strike", 6)])
def test_a_flame_burns_whoever_enters_until_the_turn_ends(card, pool):
    fight = Bench(ana=fighter(card), bo=fighter(at=(4, 0)), cy=fighter(at=(-2, 0)))
    turn = fight.turn(
        ana=play(card, picks=[(1, 0)]),
        bo=play("Movement", move=[(3, 0), (2, 0), (1, 0)]),
    )
    assert (turn.who(Damaged), turn.pools("ana")) == (["bo"], [pool])
    assert not fight.turn(cy=play("Movement", move=(1, 0))).who(Damaged)


@pytest.mark.parametrize(("who", "burnt"), [("bo", ["bo"]), ("nobody", [])])
def test_with_no_map_a_flame_asks_who_entered(who, burnt):
    fight = Bench(arena=None, ana=fighter("Yoga Flame"), bo=fighter())
    turn = fight.turn(ana=play("Yoga Flame", picks=[[], who]), bo="Movement")
    assert turn.who(Damaged) == burnt


@pytest.mark.parametrize("lost", [0, 2])
def test_push_moves_a_hex_for_each_health_lost(lost):
    fight = Bench(ana=fighter("Push"), bo=fighter())
    turn = fight.turn(ana=play("Push", dice=[lost]))
    assert (fight["bo"].at, turn.who(KnockedDown)) == ((1 + lost, 0), [])


def test_push_floors_a_jumper():
    fight = Bench(ana=fighter("Push"), bo=fighter("Jump"))
    turn = fight.turn(ana=play("Push", dice=[1]), bo=play("Jump", interrupt()))
    assert turn.who(KnockedDown) == ["bo"]


@pytest.mark.parametrize(("successes", "dizzied"), [(0, ["bo"]), (1, [])])
def test_vacuum_dizzies_on_a_failed_stamina_roll(successes, dizzied):
    fight = Bench(ana=fighter("Vacuum"), bo=fighter(stamina=4))
    turn = fight.turn(ana="Vacuum", bo=play(dice=[successes]))
    assert (turn.pools("bo", "resist"), turn.pools("ana"), turn.who(Dizzied)) == ([4], [4], dizzied)


def test_vacuum_misses_a_target_who_leaves_the_hex():
    fight = Bench(ana=fighter("Vacuum"), bo=fighter())
    assert not fight.turn(ana="Vacuum", bo=play("Movement", interrupt(), move=(2, 0))).who(Damaged)


@pytest.mark.parametrize(
    ("bite", "after"), [(1, [(4, 19), (4, 18), (5, 17), (5, 17)]), (0, [(5, 20)] * 4)]
)
def test_venom_works_for_two_turns(bite, after):
    fight, seen = Bench(ana=fighter("Venom"), bo=fighter()), []
    for script in (play("Venom", dice=[bite]), None, None, None):
        fight.turn(ana=script)
        seen.append((fight.card("bo", "Jab").speed, fight.left("bo")))
    assert seen == after


COMBUSTION = "Spontaneous Combustion"


def alight(arena=OPEN_FLOOR, **ana):
    fight = Bench(arena=arena, ana=fighter(COMBUSTION, **ana), bo=fighter(at=(30, 0)))
    assert fight.turn(ana=play(COMBUSTION, dice=[1, 1])).pools("ana") == [11 - 3]
    return fight


@either_floor
def test_combustion_burns_on_while_there_is_chi_for_it(arena):
    fight = alight(arena, chi=4)
    assert [fight.turn().pools("ana") for _ in range(3)] == [[8 - 3], [8 - 3], []]
    assert (fight.left("ana", "chi"), fight["bo"].lasting) == (0, ())


def test_combustion_goes_out_if_it_is_not_fed():
    fight = alight()
    fight.turn(ana=play(picks=["stop"]))
    assert (fight.left("ana", "chi"), fight["bo"].lasting) == (3, ())


def test_rolling_puts_the_fire_out_for_a_turn_and_two_speed():
    fight = alight()
    assert not fight.turn(bo=play(picks=["roll"])).pools("ana")
    assert (fight.state.plays["bo"].progress, fight.card("bo", "Jab").speed) == ("no card", 3)


def test_combustion_fails_on_a_tie():
    fight = Bench(ana=fighter(COMBUSTION), bo=fighter())
    turn = fight.turn(ana=play(COMBUSTION, dice=[2]), bo=play(dice=[2]))
    assert (turn.pools("ana"), fight["bo"].lasting) == ([], ())


def test_combustion_cannot_see_through_a_wall():
    fight = Bench(arena=floor({(1, 0): 4}), ana=fighter(COMBUSTION), bo=fighter(at=(2, 0)))
    assert not fight.turn(ana=COMBUSTION).performed


@pytest.mark.parametrize(
    ("away", "extra", "braced", "traded", "pool"),
    [(1, 0, 0, 0, 8), (3, 0, 0, 0, 4), (1, 3, 0, 0, 11), (1, 0, 2, 0, 6), (2, 1, 1, 3, 3)],
)
def test_chi_push(away, extra, braced, traded, pool):
    fight = Bench(ana=fighter("Chi Push", wits=5), bo=fighter(at=(away, 0)))
    turn = fight.turn(ana=play("Chi Push", picks=[extra, traded]), bo=play(picks=[braced]))
    assert (turn.pools("ana"), fight["bo"].at) == ([pool], (away + traded, 0))
    assert (fight.left("ana", "chi"), fight.left("bo", "chi")) == (3 - extra, 5 - 2 * braced)


def test_with_no_map_chi_push_asks_the_distance():
    fight = Bench(arena=None, ana=fighter("Chi Push"), bo=fighter())
    assert fight.turn(ana=play("Chi Push", picks=[2, 0])).pools("ana") == [9 - 4 - 3]


def test_chi_push_does_nothing_to_san_he():
    fight = Bench(ana=fighter("Chi Push"), bo=fighter("San He"))
    assert not fight.turn(ana="Chi Push", bo=play("San He", interrupt())).pools("ana")
