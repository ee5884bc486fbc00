"""Changing the language on screen, home's offer, and finding things by either language's names."""

import pytest

from sftui.session.play.demo import open_demo
from sftui.store.chronicle import Chronicle
from sftui.store.packs import Packs
from sftui.store.roster import Roster
from sftui.store.settings import remember, settings_or_defaults
from sftui.tui.kit.keys import Keymap
from sftui.tui.kit.languages import offer_the_computers_language
from sftui.tui.shell.home import Home
from sftui.tui.shell.routes import open_table
from sftui.words.language import language, use_language
from tests.tui.keyboard import Blind


@pytest.fixture
def home(monkeypatch):
    """As it opens on a computer that is set to Portuguese."""
    for variable in ("LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("LANG", "pt_BR.UTF-8")

    def home():
        chronicle = Chronicle.find()
        offer_the_computers_language(screen := Home(chronicle, chronicle.roster(), Keymap()))
        return Blind(screen)

    return home


def demo():
    return open_table(open_demo(Packs(), seed=1), Roster(Packs()), Keymap(), guided=True)


def test_a_change_on_screen_is_whole_at_once_and_is_remembered(keyboard):
    keys = keyboard(demo()).burst("a⏎")
    english = keys.screen
    changed = keys.press("ctrl+t").burst("l2").screen
    assert settings_or_defaults().language == "pt_BR"
    assert keys.burst(":idioma⏎1").screen == english
    keys.close()

    use_language("pt_BR")
    assert changed == keyboard(demo()).burst("a⏎").screen != english


def test_a_page_that_was_left_open_closes_and_its_list_searches_the_new_language():
    keys = Blind(demo()).type("Rfireball⏎")
    use_language("pt_BR")
    keys.controller.reword()

    assert "Bastão" in keys.type("⌫" * len("fireball") + "bastao").screen


@pytest.mark.parametrize(("answer", "chosen"), [("⏎", "pt_BR"), ("1", "en"), ("⎋", "en")])
def test_home_offers_the_computers_language_once(home, answer, chosen):
    keys = home()
    assert (keys.controller.prompt.word, language()) == ("LANGUAGE", "en")

    keys.type(answer)

    assert language() == settings_or_defaults().language == chosen
    assert not home().controller.dialogs


@pytest.mark.parametrize(("variable", "value"), [("SFTUI_LANGUAGE", "en"), ("LANG", "en_GB")])
def test_home_offers_nothing_to_one_who_has_chosen_english(home, monkeypatch, variable, value):
    monkeypatch.setenv(variable, value)
    assert not home().controller.dialogs
    assert settings_or_defaults().language == ""


@pytest.mark.parametrize(
    ("opening", "spellings", "found"),
    [
        (":", ("standings", "ranking"), "Standings"),
        (":", ("options and", "opções e", "opcoes e"), "Options and house rules"),
        ("R", ("movement", "movimento"), "Movement"),
    ],
)
def test_a_finder_takes_either_language_with_or_without_accents(home, opening, spellings, found):
    remember("language", "pt-BR")
    use_language("pt_BR")
    for typed in spellings:
        assert str(home().type(opening + typed).controller.prompt.offered()[0].label) == found
