"""A cursor, word keys and paste, wherever text is typed."""

import pytest

from sftui.rules.model import events as ev
from sftui.tui.kit.keys import Key
from sftui.tui.kit.typed_text import Typing
from tests.tui.keyboard import words

ACUTE = "\u0301"
FAMILY = "👩\u200d👩\u200d👧"


def after(typing, keys):
    for name in keys.split():
        assert typing.press(Key(name))
    return words(typing.line())[1:].replace("▏", "|")


@pytest.fixture
def keys(table):
    return table("marisol", "bogdan", size=(80, 24))


@pytest.mark.parametrize(
    ("text", "pressed", "wanted"),
    [
        ("Mei Lng", "left left i", "Mei Li|ng"),
        ("Mei", "home left backspace ctrl+w ctrl+left", "|Mei"),
        ("Mei", "right delete ctrl+k ctrl+right", "Mei|"),
        ("Mei", "home right delete", "M|i"),
        ("Mei", "ctrl+a x ctrl+e y home end", "xMeiy|"),
        ("Mei Ling, 2nd ", "ctrl+left ctrl+left", "Mei |Ling, 2nd "),
        ("Mei Ling, 2nd", "home ctrl+right ctrl+right", "Mei Ling|, 2nd"),
        ("fights/final ", "ctrl+w", "fights/|"),
        ("Mei Ling", "left ctrl+backspace", "Mei |g"),
        ("Mei Ling", "home ctrl+delete", "| Ling"),
        ("Mei Ling", "ctrl+left ctrl+u", "|Ling"),
        ("Mei Ling", "ctrl+left ctrl+k", "Mei |"),
        ("春麗", "left 美", "春美|麗"),
        (f"Jose{ACUTE}", "left", f"Jos|e{ACUTE}"),
        (f"Jose{ACUTE}", "backspace", "Jos|"),
        (f"e{ACUTE}a", "home delete", "|a"),
        (f"Ana Ine{ACUTE}s", "ctrl+w", "Ana |"),
        ("Ines", f"left {ACUTE} left", f"In|e{ACUTE}s"),
        (f"{ACUTE}a", "home delete", "|a"),
        (f"a{FAMILY}b", "left backspace", "a|b"),
        ("ab", f"left {' '.join(FAMILY)}", f"a{FAMILY}|b"),
    ],
)
def test_each_key(text, pressed, wanted):
    typing = Typing()
    typing.add(text)
    assert after(typing, pressed) == wanted


@pytest.mark.parametrize(
    ("pressed", "wanted"), [("x", "x|"), ("left x", "Mex|i"), ("end x", "Meix|")]
)
def test_a_suggestion_is_replaced_unless_the_cursor_moves_first(pressed, wanted):
    assert after(Typing("Mei"), pressed) == wanted


def test_a_note_is_mended_by_keys_typed_ahead(keys):
    assert "Mei Li▏ng" in keys.burst("tMei Lng←←i").prompt
    assert keys.burst("⏎").events(ev.Noted)[0].text == "Mei Ling"


def test_a_paste_goes_in_at_the_cursor(keys):
    keys.burst("tad←").paste("b\nc").burst("!⏎")
    assert keys.events(ev.Noted)[0].text == "ab c!d"


def test_a_refused_paste_leaves_the_cursor_where_it_was(keys):
    assert "a▏d" in keys.burst("tad←").paste("x" * 100_000).prompt


def test_a_finder_keeps_its_place_until_the_text_changes(keys):
    finder = keys.burst(":rol↓←").controller.prompt
    assert finder.cursor == 1
    keys.burst("l")
    assert (finder.typing.text, finder.cursor) == ("roll", 0)


def test_with_no_text_an_arrow_says_that_it_does_nothing(keys):
    assert "← does nothing at NOTE" in keys.burst("t←").said


@pytest.mark.parametrize("word", ["w", "春麗"])
def test_a_long_text_scrolls_to_keep_the_cursor_in_view(keys, word):
    keys.burst("t").paste(" ".join(f"{word}{n}" for n in range(900)))
    assert "899▏" in keys.screen
    assert f"Private: ▏{word}0" in keys.press("home").screen
    assert "899" not in keys.screen
    for _ in range(90):
        keys.controller.press("ctrl+right")
    assert "90▏" in keys.press("ctrl+right").screen
    assert "899▏" in keys.press("end").screen
