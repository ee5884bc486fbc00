"""The kit shows phrases in the reader's language, and keeps its keys in English."""

import pytest

from sftui.tui.kit.controller import shown_word
from sftui.words import language


class Portuguese:
    phrases = {"DO": "FAZER", "Undo": "Desfazer", "Attributes": "Atributos", "back": "voltar"}

    def gettext(self, message):
        return self.phrases.get(message, message)

    def ngettext(self, one, many, n):
        return one if n == 1 else many


@pytest.fixture(autouse=True)
def portuguese(monkeypatch):
    monkeypatch.setattr(language, "_catalogue", Portuguese())


def test_a_prompt_is_shown_translated_and_its_word_stays_a_key(table):
    keys = table("marisol", "bogdan").burst(":")
    assert keys.controller.prompt.word == "DO"
    assert keys.prompt.startswith("FAZER")
    assert "╭ Fazer " in keys.screen
    assert "esc voltar" in keys.screen


@pytest.mark.parametrize("typed", ["desfaz", "undo"])
def test_a_finder_takes_the_shown_label_or_the_english(table, typed):
    assert "⏎ Desfazer" in table("marisol", "bogdan").burst(f":{typed}").prompt


def test_a_word_made_of_a_title_is_found_under_that_title():
    assert shown_word("ATTRIBUTES") == "ATRIBUTOS"
    assert shown_word("CARD") == "CARD"
