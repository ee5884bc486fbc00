"""On the laptop, a bracket is a screen of its own."""

from tests.chronicle.storyteller import NEXT


def test_no_pane_shows_round_a_bracket_and_the_players_view_still_can(
    teller, keyboard, plain_letters
):
    keys = keyboard(teller.start(NEXT).type("B⏎Cup⏎p⏎").controller)
    assert keys.lines[0].startswith("╭ Cup ") and keys.lines[0].count("╭") == 1
    assert "Next: " in keys.burst("p").screen
