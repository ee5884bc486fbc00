"""The command palette."""

from sftui.tui.kit.keys import ACTIONS, CARDS, TABLE, shown
from tests.tui.keyboard import key_names, words


def test_every_action_is_found_by_its_title_with_its_key(table):
    controller = table("marisol", "bogdan").controller
    for action in (action for action in ACTIONS if action.id != "palette"):
        for key in key_names(f":{action.title}"):
            controller.press(key)
        assert words(controller.prompt.panel(100).lines[0]).strip() == (
            f"{shown(action.key)} {action.title}".strip()
        )
        controller.press("escape")


def test_every_action_for_any_prompt_has_a_command(table):
    wanted = {action.id for action in ACTIONS if action.section == TABLE} - {"find"}
    assert wanted <= set(table().controller.commands)


def test_every_card_can_be_played_from_it(table):
    keys = table("marisol", "bogdan")
    for title in (str(action.title) for action in ACTIONS if action.section == CARDS):
        keys.burst(f":{title}⏎⏎" if title == "Stunt" else f":{title}⏎")
        assert keys.state.plays["Marisol"].card == title
        keys.burst("u")


def test_it_runs_an_action_that_has_no_key(table):
    assert table("marisol", "bogdan", arena="Ring").burst(":obst⏎").prompt.startswith("OBSTACLES")


def test_a_card_action_is_never_taken_for_a_fighters_tag(brawl):
    keys = brawl().burst("ds4163d" + ":jab⏎")
    assert keys.prompt.startswith("TARGET")
    assert "does nothing at TARGET" in keys.said


def test_a_search_that_finds_nothing_says_so(table):
    keys = table("marisol", "bogdan").burst(":zzz⏎")
    assert "Nothing matches" in keys.screen
    assert keys.burst("⎋").prompt.startswith("CARD")


def test_the_help_lists_every_action(table):
    keys = table("marisol", "bogdan").type("?")
    page = " ".join(map(words, keys.controller.prompt.lines))
    assert [action.id for action in ACTIONS if str(action.title) not in page] == []
