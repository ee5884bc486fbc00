"""Keys from the settings file."""

import pytest

from sftui.session.play.driver import Session
from sftui.session.play.starting import quick_bout, start_fight
from sftui.tui.kit.keys import ACTIONS
from sftui.tui.shell.launch import user_keymap
from sftui.tui.shell.routes import open_table
from tests.tui.conftest import ROSTER


@pytest.fixture
def settings(write, monkeypatch):
    def read(text):
        monkeypatch.setenv("SFTUI_SETTINGS", str(write("settings.toml", text)))
        return user_keymap()

    return read


@pytest.fixture
def rebound(settings, keyboard):
    def open_with(*lines):
        keymap, mistakes = settings("\n".join(["format = 1", "[keys]", *lines]))
        assert mistakes == []
        session = Session()
        start_fight(session, quick_bout(ROSTER, seed=1))
        return keyboard(open_table(session, ROSTER, keymap))

    return open_with


def test_with_no_file_there_is_no_complaint():
    assert user_keymap()[1] == []


def test_a_card_takes_its_jumping_form_to_its_new_key(rebound):
    keys = rebound('jab = "h"')
    assert "h Jab" in keys.screen
    assert "a does nothing" in keys.burst("a").said
    assert keys.burst("H").state.plays["Marisol"].card == "Jumping Jab"


def test_two_keys_can_be_swapped(rebound):
    assert rebound('jab = "d"', 'fierce = "a"').burst("a").state.plays["Marisol"].card == "Fierce"


def test_a_named_key_works_and_is_shown_everywhere(rebound):
    keys = rebound('undo = "F2"').burst("a").press("f2")
    assert keys.state.plays["Marisol"].card is None
    assert "f2 undo" in keys.burst("↓").screen
    assert "f2 Undo" in keys.burst(":undo").screen


@pytest.mark.parametrize(("action", "card"), [("undo", None), ("fierce", "Fierce")])
def test_an_action_with_its_key_taken_away_is_still_in_the_palette(rebound, action, card):
    keys = rebound(f'{action} = ""').burst("a" * (card is None) + f":{action}⏎")
    assert keys.state.plays["Marisol"].card == card


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ('[keys]\nundoo = "h"', '"undoo". Did you mean'),
        ('[keys]\nundo = "a"', '"a" would be both undo and jab'),
        ('[keys]\nundo = "A"', '"A" would be both undo and jab'),
        ('[keys]\nundo = "3"', "for typing numbers"),
        ('[keys]\nundo = "enter"', "undo must be one character"),
        ('[keys]\nundo = "ctrl+c"', "undo cannot be"),
        ("[keys]\nundo = 3", "undo"),
        ("keys = 3", "keys"),
        ('[kyes]\nundo = "h"', "kyes"),
        ("[keys]\nundo = h", "line 3"),
    ],
)
def test_a_mistake_is_named_and_the_defaults_are_used(settings, text, named):
    keymap, (mistake,) = settings(f"format = 1\n{text}")
    assert named in str(mistake)
    assert "settings.toml" in str(mistake)
    assert all(keymap.key_of(action.id) == action.key for action in ACTIONS)


@pytest.mark.parametrize("content", [b"format = 2", b"\xff\xfe\x00"])
def test_a_file_that_cannot_be_read_is_named_too(settings, content):
    assert "The default keys are in use" in str(settings(content)[1][0])


@pytest.mark.parametrize(
    ("key", "twin"),
    [
        ("ctrl+m", "enter"),
        ("Ctrl+J", "enter"),
        ("ctrl+i", "tab"),
        ("ctrl+h", "backspace"),
        ("ctrl+shift+z", "ctrl+z"),
    ],
)
def test_a_key_that_terminals_send_as_another_is_left_out_alone(settings, key, twin):
    keymap, (reason,) = settings(f'format = 1\n[keys]\nnote = "{key}"\nundo = "f2"')
    assert f"is left out: most terminals send it as {twin}." in str(reason)
    assert "settings.toml" in str(reason)
    assert (keymap.key_of("note"), keymap.key_of("undo")) == ("t", "f2")


def test_a_binding_that_is_left_out_gives_way_to_one_that_took_its_default(settings):
    keymap, _ = settings('format = 1\n[keys]\nnote = "ctrl+m"\nhelp = "t"')
    assert (keymap.key_of("note"), keymap.read("t").action) == ("", "help")
