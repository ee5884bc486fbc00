"""Grab maneuvers."""

import pytest

from sftui.rules.basics.errors import InputError
from sftui.rules.model.events import Displaced, KnockedDown
from sftui.rules.model.questions import ChooseHex
from tests.rules.bench import Bench, fighter, interrupt, play


@pytest.mark.parametrize(("damage", "lands", "down"), [(1, (-3, 0), ["bo"]), (0, (1, 0), [])])
def test_throw_fells_a_damaged_target_up_to_strength_hexes_away(damage, lands, down):
    fight = Bench(ana=fighter("Throw", strength=4), bo=fighter())
    turn = fight.turn(ana=play("Throw", picks=[(-3, 0)], dice=[damage]))
    assert (fight["bo"].at, turn.who(KnockedDown)) == (lands, down)


def test_throw_goes_no_further():
    with pytest.raises(InputError, match="cannot put bo there"):
        Bench(ana=fighter("Throw"), bo=fighter()).turn(ana=play("Throw", picks=[(5, 0)]))


@pytest.mark.parametrize(
    ("bystander", "soak"), [(None, 4), (play("Block", interrupt("ana")), 4 + 2)]
)
def test_throw_hurts_whoever_is_landed_on_by_the_thrown_fighters_stamina(bystander, soak):
    fight = Bench(ana=fighter("Throw"), bo=fighter(stamina=7), cy=fighter(stamina=4, block=2))
    turn = fight.turn(ana=play("Throw", target="bo", picks=[(0, 1)], dice=[1, 1]), cy=bystander)
    assert turn.pools("ana") == [8 - 7, 7 - soak]
    assert (fight.left("cy"), turn.who(KnockedDown)) == (19, ["bo"])


def test_suplex_fells_a_damaged_target_in_any_adjacent_hex():
    fight = Bench(ana=fighter("Suplex"), bo=fighter())
    turn = fight.turn(ana=play("Suplex", picks=[(0, 0)], dice=[1]), bo="Jab")
    assert set(turn.asked(ChooseHex)[0].options) == {
        (0, 0),
        (2, 0),
        (0, 1),
        (1, 1),
        (1, -1),
        (2, -1),
    }
    assert (fight["bo"].at, turn.lost) == ((0, 0), ["bo"])


def test_suplex_for_no_damage_does_nothing():
    turn = Bench(ana=fighter("Suplex"), bo=fighter()).turn(ana="Suplex", bo="Jab")
    assert not turn.events(Displaced | KnockedDown)


@pytest.mark.parametrize("card", ["Bear Hug", "Neck Choke"])
def test_a_standard_hold_gets_through_a_block_and_squeezes_until_escaped(card):
    fight = Bench(ana=fighter(card), bo=fighter())
    assert fight.turn(ana=play(card, dice=[2]), bo=play("Block", interrupt())).pools("ana") == [6]
    assert fight.is_held("bo")
    fight.turn(ana=play(card, dice=[3]), bo=play(dice=[1]))
    assert (fight.left("bo"), fight.is_held("bo")) == (15, False)
