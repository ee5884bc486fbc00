"""W4 and W6."""

import pytest

from sftui.rules.model.events import ActionLost
from sftui.rules.model.state import LooseWeapon
from sftui.rules.rulings import arming
from sftui.rules.views.table_view import PUBLIC, table_view
from tests.rules.bench import Bench, fighter, floor, interrupt, play
from tests.rules.effects.weapons.armoury import armed, figures


@pytest.mark.parametrize(
    ("successes", "picks", "at"), [(1, [], (2, 0)), (3, [], (4, 0)), (2, [(1, 2)], (1, 2))]
)
def test_the_weapon_flies_a_hex_for_each_success(successes, picks, at):
    fight = Bench(ana=fighter(), bo=armed("Katana"))

    fight.turn(ana=play("Disarm", dice=[successes], picks=picks))

    view = table_view(fight.engine.fight, PUBLIC)
    assert (view.zones, view.fighters["bo"].conditions) == ({at: "Katana"}, ("unarmed",))
    hand = fight.hand("bo")
    assert (hand["Parry"], hand["Grab"]) == ("bo no longer has the Katana", "")
    assert fight.left("bo") == 20


def test_a_wall_stops_the_weapon():
    fight = Bench(ana=fighter(), bo=armed("Katana"), arena=floor({(3, 0): 4}))

    fight.turn(ana=play("Disarm", dice=[3], picks=[(2, 0)]))

    assert fight.state.loose == (LooseWeapon("Katana", "bo", (2, 0)),)


def test_disarm_needs_an_armed_target():
    assert Bench(ana=armed("Sai"), bo=fighter()).hand("ana")["Disarm"]
    assert "Disarm" not in Bench(ana=fighter(), bo=fighter()).hand("ana")


@pytest.mark.parametrize(
    ("bo", "performed", "willpower"),
    [
        (play("Jab Strike"), ["ana"], 5),
        (play("Jab Strike", paper=6), ["ana"], 5),
        (play("Jab Strike", picks=["abort to Block"]), ["ana", "bo"], 4),
        (play("Short"), ["ana", "bo"], 5),
    ],
)
def test_a_card_that_needs_the_weapon_is_aborted_or_lost(bo, performed, willpower):
    fight = Bench(ana=fighter(), bo=armed("Katana"))

    turn = fight.turn(ana=play("Disarm", dice=[1]), bo=bo)

    assert (turn.performed, fight.left("bo", "willpower")) == (performed, willpower)


def test_a_disarm_that_interrupts_stops_the_blow():
    fight = Bench(ana=armed("Rapier"), bo=armed("Broadsword"))

    turn = fight.turn(ana=play("Disarm", interrupt(), dice=[1]), bo="Berserk Attack")

    assert (turn.lost, turn.pools("bo"), fight.left("bo", "willpower")) == (["bo"], [], 5)


def test_a_disarm_ends_a_hold_that_needs_the_weapon():
    fight = Bench(ana=armed("Garrote"), bo=fighter(), cy=fighter())

    fight.turn(ana=play("Garrote", target="bo", dice=[1]), cy=play("Disarm", dice=[1]))

    assert not fight.is_held("bo")


@pytest.mark.parametrize(
    ("card", "move", "has_it"),
    [("Movement", (2, 0), True), ("Movement", (3, 0), False), ("Short", (2, 0), False)],
)
def test_picking_a_weapon_up_takes_a_movement_card_in_its_hex(card, move, has_it):
    fight = Bench(ana=fighter(), bo=armed("Katana"))
    fight.turn(ana=play("Disarm", dice=[1]))

    fight.turn(bo=play(card, move=move))

    assert (not fight.hand("bo")["Parry"], not fight.state.loose) == (has_it, has_it)


def test_anyone_with_empty_hands_may_pick_it_up():
    fight = Bench(ana=fighter(swords=2, athletics=2), bo=armed("Katana"))
    fight.turn(ana=play("Disarm", dice=[1], picks=[(0, 1)]))

    fight.turn(ana=play("Movement", move=(0, 1)))

    assert figures(fight.card("ana", "Fierce Strike")) == (3, 11, 1)
    assert fight.hand("bo")["Fierce Strike"]


def test_with_no_map_the_owner_is_the_one_likely_to_fetch_it():
    fight = Bench(ana=fighter(), bo=armed("Katana"), arena=None)
    fight.turn(ana=play("Disarm", dice=[2]))

    fight.turn(ana="Movement")
    assert len(fight.state.loose) == 1
    fight.turn(bo="Movement")
    assert (fight.state.loose, fight.hand("bo")["Parry"]) == ((), "")


def test_dropping_is_free():
    fight = Bench(ana=armed("Spear"), bo=fighter())

    events = fight.engine.override(arming.drop(fight.engine.fight, "ana"))

    assert ActionLost("ana") not in events
    assert fight.state.loose == (LooseWeapon("Spear", "ana", (0, 0)),)
    assert fight.turn(ana="Jab").performed == ["ana"]
