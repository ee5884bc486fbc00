"""Evasions, and the maneuvers that add to another card, for fighters with 3 in everything."""

import pytest

from sftui.rules.basics.errors import InputError
from sftui.rules.model.questions import Choose, ChooseHex
from tests.rules.bench import OPEN_FLOOR, Bench, fighter, interrupt, play


def evading(card, *known, arena=OPEN_FLOOR):
    return Bench(bo=fighter(*known), ana=fighter(card), arena=arena)


@pytest.mark.parametrize("arena", [OPEN_FLOOR, None])
@pytest.mark.parametrize("attack", ["Fierce", "Fireball"])
def test_backflip_escapes_what_it_interrupts(arena, attack):
    fight = evading("Backflip", "Fireball", arena=arena)
    turn = fight.turn(ana=play("Backflip", interrupt()), bo=attack)
    assert (turn.pools("bo"), fight.left("ana", "willpower")) == ([], 4)
    assert fight["ana"].at == (arena and (6, 0))


@pytest.mark.parametrize("to", [(0, 1), (3, 1), (7, 0)])
def test_backflip_goes_straight_away_and_no_further_than_its_move(to):
    with pytest.raises(InputError, match="cannot take ana there"):
        evading("Backflip").turn(ana=play("Backflip", interrupt(), picks=[to]), bo="Fierce")


@pytest.mark.parametrize(("to", "pools"), [((3, 0), []), ((1, 2), []), ((0, 1), [6])])
def test_esquives_steps_up_to_two_hexes_in_one_direction(to, pools):
    fight = evading("Esquives")
    turn = fight.turn(ana=play("Esquives", interrupt(), picks=[to]), bo="Fierce")
    assert (turn.pools("bo"), turn.pools("ana"), fight["ana"].at) == (pools, [], to)
    assert not {(4, 0), (2, 1)} & set(turn.asked(ChooseHex)[0].options)


@pytest.mark.parametrize("arena", [OPEN_FLOOR, None])
@pytest.mark.parametrize("paper", [None, 5])
def test_displacement_steps_aside_and_comes_back_for_one_cost(arena, paper):
    fight = evading("Displacement", arena=arena)
    turn = fight.turn(ana=play("Displacement", interrupt(), dice=[2], paper=paper), bo="Fierce")
    assert (turn.pools("bo"), turn.pools("ana"), fight.left("bo")) == ([], [2], 18)
    assert (fight.left("ana", "willpower"), fight.card("ana", "Strong").speed) == (4, 3)


@pytest.mark.parametrize(
    ("gap", "picks", "pools", "willpower"),
    [(5, [], [2], 5), (7, ["yes"], [2], 4), (7, ["no"], [], 5), (8, ["yes"], [], 4)],
)
def test_light_feet_gives_1_move_or_3_for_willpower(gap, picks, pools, willpower):
    fight = Bench(ana=fighter("Light Feet"), bo=fighter(at=(gap, 0)))
    turn = fight.turn(ana=play("Jab", picks=picks))
    assert (turn.pools("ana"), fight.left("ana", "willpower")) == (pools, willpower)
    assert (len(turn.asked(Choose)), fight.card("ana", "Jab").move) == (len(picks), 4)


STRETCH = play("Fierce", together=["Extendible Limbs"], move="stay")


@pytest.mark.parametrize(("gap", "pools"), [(6, [6]), (7, [])])
def test_extendible_limbs_reach_as_far_as_focus(gap, pools):
    fight = Bench(ana=fighter("Extendible Limbs", focus=6), bo=fighter(at=(gap, 0)))
    assert fight.turn(ana=STRETCH).pools("ana") == pools


@pytest.mark.parametrize(
    ("at", "calls", "pools"),
    [((3, 1), [interrupt("ana")], [2]), ((3, 2), [interrupt("ana")], []), ((3, 1), [], [])],
)
def test_a_stretched_limb_can_be_struck_by_an_interrupt(at, calls, pools):
    ana = fighter("Extendible Limbs", focus=6)
    fight = Bench(ana=ana, bo=fighter(at=(3, 0), side="b"), cy=fighter(at=at, side="b"))
    assert fight.turn(ana=STRETCH, cy=play("Jab", *calls, move="stay")).pools("cy") == pools


def test_musical_accompaniment_adds_1_to_the_figure_of_the_turn():
    fight = Bench(ana=fighter("Musical Accompaniment"), bo=fighter())
    for word, figures in {"Speed": (4, 4, 3), "Damage": (3, 5, 3), "Move": (3, 4, 4)}.items():
        turn = fight.turn(ana=play("Strong", picks=[word]))
        assert (turn.speeds["ana"], *turn.pools("ana"), fight.card("ana", "Jab").move) == figures
    assert fight.turn().asked(Choose)[0].default.value == "Move"


def test_with_no_music_there_is_no_bonus_and_no_more_asking():
    fight = Bench(ana=fighter("Musical Accompaniment"), bo=fighter())
    fight.turn(ana=play(picks=["no music"]))
    turn = fight.turn(ana="Strong")
    assert (turn.speeds["ana"], turn.pools("ana"), turn.asked(Choose)) == (3, [4], [])
