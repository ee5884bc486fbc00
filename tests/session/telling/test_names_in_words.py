"""Names in lists, in a volley's line, in a fight's title and in a bracket."""

import pytest

from sftui.exchange.text.brackets import tournament_lines
from sftui.rules.career.tournament import Entry, Tournament
from sftui.rules.rulings.lineup import with_sides
from sftui.session.telling.phrases import together
from sftui.session.telling.rolls import volley
from sftui.words.language import show
from sftui.words.styled import text_of
from tests.tui.conftest import entrant, player
from tests.tui.fight.crowds import blind_brawl


def test_a_groups_numbers_are_gathered_wherever_they_stand():
    names = ["Thug 1", "Thug 2", "Lefty", "Thug 4", "Thug 6"]
    assert show(together(names)) == "Thug 1, 2, 4, 6 and Lefty"


def test_a_volleys_dice_are_labelled():
    events = blind_brawl().type("ds4363⏎⏎").session.timeline.events
    lines = [line for at in range(len(events)) if (line := volley(events[at : at + 4]))]
    assert text_of(lines[-1]) == "Thug 6 → Odile −1, 9 left · rolled 9"


@pytest.mark.parametrize("lurking", [[], [entrant("gang boss", hidden=True, side="Himself")]])
def test_a_groups_side_has_one_name_whoever_is_hidden(lurking):
    entrants = [player("marisol"), player("bogdan"), entrant("thug", count=6), *lurking]
    sides = [each.side or each.sheet.name for each in with_sides(entrants)]
    assert sides[:3] == ["Party", "Party", "Thug"]


def test_a_bracket_cuts_no_name_while_it_has_room():
    names = ("Colette Marchand-Roux", *"ABCDEFG")
    lines, _ = tournament_lines(
        Tournament("Cup", entries=tuple(Entry(name, ()) for name in names)), "1-1", 74
    )
    assert any("Colette Marchand-Roux" in text_of(line) for line in lines)
    assert max(len(text_of(line)) for line in lines) <= 74
