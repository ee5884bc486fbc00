"""The setup form."""

import pytest

from sftui.words.language import speaking_for_now
from tests.tui.fight.crowds import at_table, blind_brawl

GANG = "+marisol⏎p" + "+gang boss⏎" + "+thug6⏎"


def rows(keys):
    return [(each.sheet.name, each.side) for each in keys.controller.prompt.on_sides()]


@pytest.mark.parametrize("line_up", [GANG, GANG + "↑h↓", "+bogdan⏎p" + GANG])
def test_a_side_changes_for_that_row_alone(line_up):
    keys = at_table().type("N" + line_up)
    *others, (_, side) = rows(keys)
    for _ in range(5):
        *now, (_, next_side) = rows(keys.type("s"))
        assert (now, next_side != side) == (others, True)
        side = next_side


def test_the_sides_of_the_last_fight_stay_on_offer():
    keys = blind_brawl().type("N")
    assert "The gang" in [rows(keys.type("s"))[0][1] for _ in range(6)]


def test_backing_out_keeps_the_line_up_and_its_terms():
    keys = at_table().type("N" + GANG + "t5")
    bout = keys.controller.prompt.bout()
    assert keys.type("⎋N").controller.prompt.bout() == bout
    assert rows(keys.type("X")) == []


def test_a_kept_line_up_takes_in_whoever_has_joined_the_party():
    keys = at_table().type("N+thug6⏎⎋" + "+marisol⏎" + "N")
    assert [name for name, _ in rows(keys)] == ["Thug", "Marisol"]


def test_a_line_up_is_not_kept_past_the_next_fight():
    keys = at_table().type("N" + GANG + "⎋N↓x⏎" + "N")
    assert [name for name, _ in rows(keys)] == ["Marisol", "Thug"]


@pytest.mark.parametrize("name", ["Capanga", "Thug"])
def test_a_stock_opponent_comes_in_under_the_name_that_was_picked(name):
    with speaking_for_now("pt_BR"):
        keys = at_table().type(f"N+marisol⏎+{name.lower()} x2⏎⏎")
    assert list(keys.state.fighters) == ["Marisol", f"{name} 1", f"{name} 2"]
