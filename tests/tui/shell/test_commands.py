"""The table's commands are loaded on first use, so nothing else finds one that is missing."""

from sftui.tui.chronicle import commands as chronicle
from sftui.tui.shell import commands, routes

EVERY_FIGHT_SCREEN_HAS = {"zoom", "next_sheet", "last_sheet", "scroll_back", "scroll_on"}


def test_each_action_of_the_table_has_a_command():
    assert set(routes.TABLE_ACTIONS) == {
        *commands.COMMANDS,
        *chronicle.COMMANDS,
        *EVERY_FIGHT_SCREEN_HAS,
    }
