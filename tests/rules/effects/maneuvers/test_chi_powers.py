"""Focus attacks that are not projectiles: areas, flames, poison and Chi Push."""

import pytest

from sftui.rules.model.events import Damaged
from sftui.rules.model.questions import Choose, ChooseHex
from tests.rules.bench import OPEN_FLOOR, Bench, fighter, play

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
