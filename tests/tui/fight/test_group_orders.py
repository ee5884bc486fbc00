"""`_` gives an order to a whole group as it does to one fighter."""

import pytest

from sftui.rules.model import events as ev
from tests.tui.conftest import entrant, player
from tests.tui.fight.crowds import THUGS, asked, at_table, blind_brawl


def of_the_thugs(keys, field):
    return [getattr(keys.state.fighters[name], field) for name in THUGS]


@pytest.mark.parametrize(
    ("order", "field", "becomes"),
    [
        ("_1F", "status", "fled"),
        ("_4S", "status", "surrendered"),
        ("_1*k", "status", "out"),
        ("_1*h", "hidden", True),
        ("_1*c1", "side", "The party"),
        ("_1*c2", "side", "Thug"),
    ],
)
def test_an_order_reaches_every_member_and_one_undo_takes_it_back(order, field, becomes):
    keys = blind_brawl().type("ds4363")
    before = keys.state.checkpoint()
    assert of_the_thugs(keys.type(order), field) == [becomes] * 6
    assert keys.state.fighters["Gang Boss"] == before.fighters["Gang Boss"]
    assert len(keys.events(ev.Ruled)) == 1
    assert keys.type("u").state == before


def test_a_small_letter_is_still_for_one():
    assert of_the_thugs(blind_brawl().type("_2f"), "status").count("fled") == 1


def test_the_fallen_and_a_turncoat_stay_behind():
    keys = blind_brawl().type("_1k" + "_2c1" + "_1")
    assert "F Thug 3–6 flee" in keys.screen
    assert of_the_thugs(keys.type("F"), "status") == ["out", "fighting", *["fled"] * 4]


def test_those_who_fled_come_back_together():
    keys = blind_brawl().type("_1k" + "_2F" + "_2*w")
    assert of_the_thugs(keys, "status") == ["out", *["fighting"] * 5]


def test_a_group_is_armed_and_handed_to_the_autopilot():
    keys = blind_brawl().type("_1*gknife⏎" + "_2x" + "_1*u" + "_1*o")
    assert [grip.place for grip in of_the_thugs(keys, "grip")][:3] == [
        "put away",
        "lost",
        "put away",
    ]
    assert {seat.cards for seat in of_the_thugs(keys, "seat")} == {"autopilot"}


def test_the_last_foes_to_give_up_end_the_fight():
    keys = at_table(player("marisol"), entrant("thug", count=4)).type("_1S")
    assert (keys.state.result.winner, keys.state.result.how) == ("Marisol", "surrendered")


def test_someone_alone_has_no_group_to_order():
    keys = blind_brawl().type("_gF")
    assert asked(keys).startswith("FIGHTER Gang Boss:")
    assert len(keys.state.fighting()) == 11
