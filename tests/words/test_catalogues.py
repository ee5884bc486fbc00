"""The catalogues that are shipped, and a tiny language made with the same script."""

import re
from io import BytesIO

import pytest
from babel.messages.pofile import read_po, write_po

from scripts.catalogues import fresh_files, phrases_in, write
from sftui.words import catalogues
from sftui.words.language import show, use_language
from sftui.words.locales import LOCALE, languages
from sftui.words.message import Msg, msg, named, plural
from sftui.words.styled import styled

SOME_PHRASES = {
    "sftui": {
        '"{name}" is taken, by {card}. Give it another name.': '{card} já usa "{name}".',
        "`sftui check` lists {n} more mistake.": ("Mais {n} erro.", "Mais {n} erros."),
    },
    "content": {"Fireball": "Bola de Fogo"},
}


def misfits(path):
    """The translations that lack a placeholder of the English, or have one that it has not."""

    def placeholders(*texts):
        return {found for text in texts for found in re.findall(r"\{[\w+]+\}", text)}

    for message in read_po(BytesIO(path.read_bytes())):
        if not message.id or message.fuzzy:
            continue
        if message.pluralizable:  # a form may leave out {n}: "um dado"
            (one, many), allowed = message.id, placeholders(*message.id)
            forms = [(text, many if n else one) for n, text in enumerate(message.string)]
            wanted = [(text, placeholders(english) - {"{n}"}) for text, english in forms]
        else:
            allowed = placeholders(message.id)
            wanted = [(message.string, allowed)]
        for text, needed in wanted:
            if text and not needed <= placeholders(text) <= allowed:
                yield text


def translate(path, phrases):
    catalogue = read_po(BytesIO(path.read_bytes()))
    for english, translation in phrases.items():
        catalogue[english].string = translation
    with path.open("wb") as file:
        write_po(file, catalogue)


@pytest.fixture(scope="module")
def folder(templates, tmp_path_factory):
    """As a translator makes it: start the language, fill some in, and run the script again."""
    folder = tmp_path_factory.mktemp("locale")
    write(fresh_files(templates, folder, new=["pt_BR"]))
    for domain, phrases in SOME_PHRASES.items():
        translate(folder / "pt_BR" / "LC_MESSAGES" / f"{domain}.po", phrases)
    write(fresh_files(templates, folder))
    return folder


@pytest.fixture
def portuguese(folder, monkeypatch):
    monkeypatch.setattr(catalogues, "LOCALE", folder)
    use_language("pt_BR")


def test_the_catalogues_are_fresh(templates):
    files = fresh_files(templates).items()
    stale = [path.name for path, data in files if not path.exists() or path.read_bytes() != data]
    assert stale == [], "Run python scripts/catalogues.py"


def test_every_translation_has_the_placeholders_of_its_english():
    assert [text for path in LOCALE.rglob("*.po") for text in misfits(path)] == []


@pytest.mark.parametrize("domain", catalogues.DOMAINS)
def test_every_phrase_has_its_portuguese(domain):
    """The catalogues are fresh, so these are all the phrases that there are."""
    catalogue = read_po(BytesIO((LOCALE / "pt_BR" / "LC_MESSAGES" / f"{domain}.po").read_bytes()))
    lacking = [
        message.id
        for message in catalogue
        if message.fuzzy or not all(message.string if message.pluralizable else [message.string])
    ]
    assert lacking == [], "See docs/translating.md"


def test_a_lost_or_misspelt_placeholder_is_found(write):
    pairs = ("a {x}", "{x} um"), ("b {x}", "dois"), ("c {x}", "{y} três"), ("d {x}", "")
    path = write("bad.po", "".join(f'msgid "{a}"\nmsgstr "{b}"\n\n' for a, b in pairs))
    assert list(misfits(path)) == ["dois", "{y} três"]


def test_phrases_are_found_inside_other_phrases():
    source = 'msg("a {b}" " c", b=plural("{n} die", "{n} dice", 2, k=keyword("run-up")))'
    assert set(phrases_in(source)) == {("a {b} c",), ("{n} die", "{n} dice"), ("run-up",)}


def test_the_content_has_the_games_words_and_no_fighters_name(templates):
    def is_filed(text):
        return any(text in catalogue for catalogue in templates.values())

    assert all(map(is_filed, ("Fireball", "Wu Shu", "High contrast", "poisoned")))
    assert is_filed("Back alley{of_an_arena}")
    assert not any(map(is_filed, ("Marisol", "Brannoch", "#000000")))


def test_a_second_run_changes_nothing_and_no_file_has_a_date_or_a_line_number(templates, folder):
    for path, data in fresh_files(templates, folder).items():
        assert path.read_bytes() == data
        assert not re.search(rb"-Date:|Generated-By|\n#: ", data)


@pytest.mark.usefixtures("portuguese")
class TestALanguage:
    def test_it_is_offered(self):
        assert "pt_BR" in languages()

    def test_placeholders_move_with_their_styles_and_a_packs_names_translate(self):
        taken = msg(
            '"{name}" is taken, by {card}. Give it another name.',
            name="Fireball",
            card=named("Fireball"),
        )
        assert show(taken) == 'Bola de Fogo já usa "Fireball".'
        assert styled(taken, card="card")[0] == ("Bola de Fogo", "card")
        assert str(taken) == '"Fireball" is taken, by Fireball. Give it another name.'

    @pytest.mark.parametrize(("n", "shown"), [(0, "0 erros"), (1, "1 erro"), (2, "2 erros")])
    def test_plurals_follow_its_own_rule(self, n, shown):
        one, many = (
            "`sftui check` lists {n} more mistake.",
            "`sftui check` lists {n} more mistakes.",
        )
        assert show(plural(one, many, n)) == f"Mais {shown}."

    def test_what_it_lacks_is_shown_in_english(self):
        assert show(Msg("an old phrase about {who}", {"who": "Bo"})) == "an old phrase about Bo"
        assert show(plural("{n} yak", "{n} yaks", 2)) == "2 yaks"
        assert show(msg("no such file.")) == "no such file."
        assert show(named("")) == ""
