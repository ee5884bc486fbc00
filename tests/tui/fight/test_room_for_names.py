"""The ladder and the hand use the room that they are given."""

import pytest
from textual.geometry import Size

from sftui.rules.model.state import Terms
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout, start_fight
from sftui.store.themes import default_theme
from sftui.tui.kit.keys import Keymap
from sftui.tui.kit.render import Ink
from sftui.tui.panes.hand import HandPane
from sftui.tui.panes.ladder import LadderPane
from sftui.tui.shell.routes import open_table
from sftui.words.styled import text_of
from tests.tui.conftest import ROSTER, entrant

LONG = "Cassandra Okafor-Villanueva"


def duel(first, second):
    session = Session()
    fighters = entrant("marisol", name=first), entrant("bogdan", name=second)
    start_fight(session, Bout(fighters, None, Terms(), seed=1))
    return open_table(session, ROSTER, Keymap())


def drawn(kind, size, *shown):
    pane = kind(Ink(default_theme()))
    pane.show(size, *shown)
    return pane, [text_of(line) for line in pane.lines]


def test_a_duels_names_are_whole_in_the_narrowest_ladder():
    _, rows = drawn(LadderPane, Size(40, 4), duel("Iron Tiger Wu", "Cass Okafor").view, None)
    assert "Iron Tiger Wu" in rows[1] and "Cass Okafor" in rows[2]


def test_a_long_name_is_whole_in_a_wider_ladder_or_with_a_row_to_spare():
    view = duel(LONG, "Bo").view
    for size in (Size(60, 4), Size(44, 6)):
        assert LONG in drawn(LadderPane, size, view, None)[1][1]


def test_a_tall_ladder_adds_styles_and_pools_and_each_row_is_its_fighters():
    pane, rows = drawn(LadderPane, Size(120, 7), duel("Ana", "Bo").view, None)
    assert "Shotokan Karate" in rows[2] and "chi ●●●●●" in rows[2]
    assert [pane.thing_at(20, y) for y in range(5)] == ["1", "1", None, "2", "2"]


def test_the_hand_names_its_fighter_in_full():
    assert LONG in drawn(HandPane, Size(80, 12), duel(LONG, "Bo").holding())[1][0]


@pytest.mark.parametrize("width", [40, 60, 80])
def test_notes_run_on_into_spare_rows_and_a_click_finds_their_card(width):
    pane, rows = drawn(HandPane, Size(width, 40), duel("Ana", "Bo").holding())
    jump = [row for y, row in enumerate(rows[1:]) if pane.thing_at(5, y) == "Jump"]
    assert all(note in "".join(jump) for note in ("aerial", "abort", "dodges"))
    assert "…" not in "".join(jump)
