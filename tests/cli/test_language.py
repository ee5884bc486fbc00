"""`--language` and SFTUI_LANGUAGE."""

from sftui.words.language import show
from sftui.words.message import msg


def test_an_unknown_language_is_refused(sftui, monkeypatch):
    assert 'sftui: There is no language "elvish"' in sftui.refusal("--language", "elvish", "--help")
    monkeypatch.setenv("SFTUI_LANGUAGE", "orcish")
    assert 'no language "orcish"' in sftui.refusal("roll", 3)


def test_the_option_wins_over_the_variable(sftui, monkeypatch):
    monkeypatch.setenv("SFTUI_LANGUAGE", "orcish")
    assert sftui("--language", "EN", "roll", 1, "--faces", 8).stdout == "8 → 1 success\n"


def test_the_language_ends_with_the_command(sftui):
    assert sftui("--language=Pseudo", "roll", 3).exit_code == 0
    assert show(msg("Options")) == "Options"
