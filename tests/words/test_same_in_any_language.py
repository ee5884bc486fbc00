"""What programs read, and what is stored, does not depend on the reader's language."""

import shutil

import pytest

from sftui.words.language import use_language
from sftui.words.locales import ENGLISH
from tests.words.evening import an_evening, fix_the_dice

FIGHTS = ("jade-vs-hugo", "arcade-night", "rising-bout", "rooftop-lesson", "warrior-duel")
FOR_PROGRAMS = (
    *("sheet wren", "cards imre", "maneuvers kick", "roll 6 --seed 1", "odds 5", "sheet nobody"),
    *("simulate ansa dov --fights 4 --seed 1 --jobs 1", "check tyrus-advanced.toml --new"),
    *("check season", "run jade-vs-hugo.toml", "replay evening.toml", "roll 999"),
    *("new kim.toml --random --seed 3", "import dockside.fscharacters --into imported"),
)


@pytest.fixture
def in_each_language(samples, tmp_path, monkeypatch):
    """Each in turn, in the same folder, with a fresh copy of the samples and the same dice."""

    def languages():
        for language in (ENGLISH, "pt_BR"):
            monkeypatch.chdir(shutil.copytree(samples, tmp_path / "samples"))
            fix_the_dice(monkeypatch)
            yield language
            monkeypatch.chdir(tmp_path)
            shutil.rmtree("samples")

    return languages()


def files_in(folder):
    return {path: path.read_text("utf-8") for path in folder.rglob("*.toml")}


def test_the_same_keys_leave_the_same_sessions(in_each_language):
    left = []
    for language in in_each_language:
        use_language(language)
        left.append(files_in(an_evening("evening", "sf20").folder / "sessions"))

    assert left[0]
    assert left[0].keys() == left[1].keys()
    for path, english in left[0].items():
        assert left[1][path].split("\n") == english.split("\n"), path


def test_written_orders_save_the_same_sessions(in_each_language, sftui, tmp_path):
    saved = []
    for language in in_each_language:
        for fight in FIGHTS:
            sftui("--language", language, "run", f"{fight}.toml", "--save", f"saved/{fight}.toml")
        saved.append(files_in(tmp_path / "samples" / "saved"))

    assert len(saved[0]) == len(FIGHTS)
    assert saved[0] == saved[1]


def test_json_and_its_errors_are_in_english(in_each_language, sftui):
    def printed(language, line):
        return sftui("--language", language, *line.split(), "--json").output

    english, portuguese = (
        {line: printed(language, line) for line in FOR_PROGRAMS} for language in in_each_language
    )

    assert all(english.values())
    assert english == portuguese
