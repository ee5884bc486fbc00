"""Nothing that is typed or pasted is dropped in silence."""

import pytest

from sftui.rules.basics import limits
from sftui.rules.model import events as ev
from sftui.tui.kit.dialogs import TextField


@pytest.fixture
def keys(table):
    return table("marisol", "bogdan", size=(80, 24))


@pytest.mark.parametrize(("opening", "word"), [("", "CARD"), ("e", "OVERRULE"), ("p", "PLAYERS")])
def test_a_paste_where_no_text_is_taken_says_so(keys, opening, word):
    assert f"Pasting does nothing at {word}" in keys.burst(opening).paste("ad").said
    assert not keys.state.plays["Marisol"].card


def test_a_field_that_is_too_full_keeps_it_all_and_refuses_enter(keys):
    keys.burst("t").paste("a" * limits.NOTE + "bcd")
    assert "3 characters too many" in " ".join(keys.screen.split())
    assert "Rub out 3" in keys.burst("⏎").said
    assert not keys.events(ev.Noted)
    assert keys.burst("⌫⌫⌫⏎").events(ev.Noted)[0].text == "a" * limits.NOTE


def test_a_huge_paste_is_refused_whole(keys):
    assert "None of that went in" in keys.burst("tso").paste("a" * 100_000).said
    assert keys.burst("⏎").events(ev.Noted)[0].text == "so"


def test_a_long_suggestion_can_be_changed_without_being_cut(keys):
    taken = []
    keys.controller.ask(TextField(keys.controller, "RECAP", "", taken.append, "a" * 2500))
    keys.burst("⌫!⏎")
    assert taken == ["a" * 2499 + "!"]


def test_a_walk_ons_long_name_is_refused_and_can_be_shortened(keys):
    name = "z" * limits.NAME
    assert "at most 60" in keys.burst("+").paste(name + "y").burst("⏎").said
    assert name in keys.burst("⌫⏎⏎⏎⏎⏎⏎").state.fighters
