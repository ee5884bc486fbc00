"""`--language`, SFTUI_LANGUAGE and the settings."""

import re

import pytest

from sftui import api
from sftui.cli import COMMANDS
from sftui.cli.language import speaking
from sftui.rules.model.sheet import PARTS
from sftui.store.settings import remember
from sftui.store.settings_file import settings_path
from sftui.words.language import show
from sftui.words.message import msg

PSEUDO = ("--language", "pseudo")


def bare_words(text):
    """What is left in lower case outside the pseudo-locale's brackets, but for flags."""
    while (shorter := re.sub(r"⟦[^⟦⟧]*⟧", "", text)) != text:
        text = shorter
    return set(re.findall(r"(?<![\w-])[A-Z]?[a-z]{2,}", text))


def test_an_unknown_language_is_refused(sftui, monkeypatch):
    assert 'sftui: There is no language "elvish"' in sftui.refusal("--language", "elvish", "--help")
    monkeypatch.setenv("SFTUI_LANGUAGE", "orcish")
    assert 'no language "orcish"' in sftui.refusal("roll", 3)


def test_the_option_wins_over_the_variable(sftui, monkeypatch):
    monkeypatch.setenv("SFTUI_LANGUAGE", "orcish")
    assert sftui("--language", "EN", "roll", 1, "--faces", 8).stdout == "8 → 1 success\n"


ROLL = ("roll", 1, "--faces", 8)
ROLLED = {"en": "8 → 1 success\n", "pt": "8 → 1 sucesso\n"}


@pytest.mark.parametrize(
    ("language", "spellings"),
    [
        ("pt", "pt-BR pt_br PTBR pt BR pt_BR.UTF-8 pt-PT Português portugues Portuguese"),
        ("en", "en English inglês en_GB.UTF-8"),
    ],
)
def test_a_language_is_spelt_in_many_ways_before_or_after_the_command(sftui, language, spellings):
    for spelt in spellings.split():
        assert sftui("--language", spelt, *ROLL).stdout == ROLLED[language], spelt
        assert sftui(*ROLL, f"--language={spelt}").stdout == ROLLED[language], spelt


def test_the_settings_come_after_the_variable_and_lang_chooses_nothing(sftui, monkeypatch):
    monkeypatch.setenv("LANG", "pt_BR.UTF-8")
    assert sftui(*ROLL).stdout == ROLLED["en"]
    english = sftui(*ROLL, "--json").stdout
    remember("language", "pt-BR")
    assert sftui(*ROLL).stdout == ROLLED["pt"]
    assert sftui(*ROLL, "--json").stdout == english
    monkeypatch.setenv("SFTUI_LANGUAGE", "en")
    assert sftui(*ROLL).stdout == ROLLED["en"]


def test_an_unknown_language_in_the_settings_stops_nothing_and_check_names_it(sftui):
    remember("language", "elvish")
    assert sftui(*ROLL).stdout == ROLLED["en"]
    assert 'no language "elvish". Choose en, pt-BR' in sftui("check", settings_path()).output


def test_a_page_says_its_language(sftui, tmp_path):
    sftui("sheet", "marisol", "--html", tmp_path / "m.html", "--language", "pt")
    assert '<html lang="pt-BR"' in (tmp_path / "m.html").read_text("utf-8")


def test_ascii_drops_the_accents_and_keeps_the_letters(sftui):
    sheet = sftui("--ascii", "--language", "pt", "sheet", "marisol").stdout
    assert sheet.isascii()
    assert "Percepcao" in sheet


def test_the_language_ends_with_the_command(sftui):
    commands = [("--help",), ("roll", "--help"), ("roll", "--nope")]
    before = [sftui(*command).output for command in commands]

    for command in commands:
        assert "⟦" in sftui("--language=Pseudo", *command).output

    assert [sftui(*command).output for command in commands] == before
    assert show(msg("Options")) == "Options"


def test_the_option_may_follow_help(sftui):
    assert bare_words(sftui("--help", *PSEUDO).stdout) == {"sftui", *COMMANDS}


@pytest.mark.parametrize("command", COMMANDS)
def test_all_help_is_translated(sftui, command):
    typed = {"sftui", command, "toml", "letter", "bash", "zsh", "fish", "md", *PARTS}
    assert bare_words(sftui(*PSEUDO, command, "--help").stdout) <= typed


@pytest.mark.parametrize(
    "line",
    [
        "--nope",
        "rol",
        "roll",
        "roll x",
        "roll 3 4",
        "roll 3 --seed",
        "roll 3 --sed 1",
        "roll 3 --willpower=1",
        "odds 0",
        "completion x",
    ],
)
def test_clicks_own_errors_are_translated(sftui, line):
    result = sftui(*PSEUDO, *line.split())

    assert result.exit_code == 2
    # A phrase of click's may be inside another, so look for small words at any depth.
    assert not re.search(
        r"Usage|Error|Try|Missing|Invalid|\b(is|no|not|you|argument)\b", result.stderr, re.I
    )


def test_an_error_keeps_its_prefix(sftui):
    assert sftui.refusal(*PSEUDO, "sheet", "x", "--force").startswith("sftui: ⟦")


def test_ascii_holds_for_help_too(sftui):
    assert sftui(*PSEUDO, "--ascii", "--help").stdout.isascii()


@pytest.mark.parametrize("line", ["sheet marisol", "sheet nobody", "roll", "maneuvers katana"])
def test_json_and_its_errors_are_english(sftui, line):
    command = (*line.split(), "--json")
    assert sftui(*PSEUDO, *command).output == sftui(*command).output


@pytest.mark.parametrize("command", ["sheet", "cards"])
def test_a_printed_page_has_no_bare_phrase(sftui, write, tmp_path, command):
    sheet, page = write("x.toml", 'name = "X"\nplayer = "Y"'), tmp_path / "page.html"

    sftui(*PSEUDO, command, sheet, "--html", page)

    assert (
        bare_words(re.sub(r"(?s)<style>.*</style>|<[^>]*>|&#?\w+;", " ", page.read_text("utf-8")))
        == set()
    )


def test_what_an_import_writes_is_english(sftui, samples, tmp_path):
    files = samples / "dockside.fscharacters", samples / "dockside.fslibrary"

    assert "⟦" in sftui(*PSEUDO, "import", *files, "--into", tmp_path).stdout
    assert not [path for path in tmp_path.iterdir() if "⟦" in path.read_text("utf-8")]


def test_the_python_api_is_english_whatever_the_language(samples):
    def results():
        return (
            api.replay_session(samples / "evening.toml"),
            api.run_fight(samples / "jade-vs-hugo.toml"),
            api.combat_cards("Marisol"),
        )

    english = results()
    with speaking("pseudo"):
        assert results() == english


def test_help_translates_what_stands_for_a_value(sftui):
    shown = sftui("--language", "pt-BR", "new", "--help").stdout
    assert "new [OPÇÕES] [ARQUIVO]" in shown
    assert "--rank NÚMERO " in shown


def test_a_cards_cost_is_in_the_readers_initials(sftui):
    assert " 1FV" in sftui("--language", "pt-BR", "cards", "wren").stdout


def test_a_missing_argument_is_named_as_the_usage_line_names_it(sftui):
    assert "'ARQUIVO|PASTA|NOME...'" in sftui("--language", "pt-BR", "check").stderr
