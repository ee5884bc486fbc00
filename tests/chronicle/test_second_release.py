"""`samples/second-release` was played with 0.2.0, and is never remade.

First night, in the adventure: one secret of two was revealed, and Sand Wheel got its figures. Ana
beat Dora, and Bruno twice, for the Harbour Cup and $8,000. The circuit began with 12 rivals, and
in 30 days one retired and one joined. Second night, still open: Dora was disqualified from the
Cup, and beat Ana in the Spring League.
"""

import shutil

import pytest

from sftui.store.calendars import load_calendar
from sftui.store.sessions.journal import read_session
from sftui.store.settings import Settings, load_settings
from tests.chronicle.storyteller import CLOSE, Storyteller

NAMES = ("Ana", "Bruno", "Caio", "Dora")


@pytest.fixture
def folder(samples, tmp_path, monkeypatch):
    copy = shutil.copytree(samples / "second-release", tmp_path / "chronicle")
    monkeypatch.setenv("SFTUI_CHRONICLE", str(copy))
    return copy


@pytest.mark.parametrize("name", ["2026-12-31", "2026-12-31-2"])
def test_every_entry_of_a_session_is_read(folder, name):
    path = folder / "sessions" / f"{name}.toml"
    data, reading = path.read_bytes(), read_session(path)

    assert (reading.damage, reading.length) == ("", len(data))
    assert len(reading.entries) == data.count(b"[[entry]]")


def test_no_file_has_a_key_that_is_not_known(sftui, folder):
    (open_night,) = sftui.json("check", folder, status=1)["problems"]

    assert "Results for Ana and Dora" in open_night["message"]


def test_the_sheets_the_pack_and_the_calendar_read_as_they_were_left(sftui, folder):
    ana = sftui.json("sheet", "Ana")
    cards = {card["name"]: card for card in sftui.json("cards", "Ana")["cards"]}
    calendar = load_calendar(folder / "calendar.toml")

    assert (ana["cash"], ana["prelude"]) == (8000, {"age": "Twenty"})
    assert [teacher["name"] for teacher in ana["teachers"]] == ["Old Ma"]
    assert (cards["Sand Wheel"]["speed"], cards["Sand Wheel"]["damage"]) == (3 - 1, 3 + 3 + 2)
    assert sftui.json("sheet", "Ramiro Saldaña")["retired"]
    assert (calendar.day, calendar.circuit, len(calendar.struck)) == (1 + 30, True, 1)


def test_the_brackets_stand(sftui, folder):
    cup, league = (sftui.json("tournament", name) for name in ("Harbour Cup", "Spring League"))

    assert (len(cup["bouts"]), cup["places"]) == (6, ["Ana", "Bruno", "Caio", "Dora"])
    assert [bout["winner"] for bout in league["bouts"]] == ["Dora"]


def test_the_story_and_the_season_are_remembered(sftui, folder):
    def is_public(words):
        return any(hit["kind"] == "log" for hit in sftui.json("search", words, "--public")["hits"])

    assert (is_public("captain has bet"), is_public("crate holds a bear")) == (True, False)
    assert len(sftui.json("history", "Shawna Novak")["tournaments_won"]) == 1


def test_it_carries_on_and_delivers_only_what_is_new(folder):
    teller = Storyteller(folder)
    before = teller.files()

    teller.start("c")
    assert teller.session.notices == []
    teller.type(CLOSE).quit()

    changed = {path.stem for path, data in before.items() if path.read_bytes() != data}
    assert changed == {"2026-12-31-2", "ana", "bruno", "caio", "dora"}
    assert [teller.record(name) for name in NAMES] == [(3, 1), (2, 2), (0, 2), (2, 2)]
    assert teller.waiting() == []


def test_the_settings_are_read(samples):
    settings = load_settings(samples / "second-release" / "settings.toml")

    assert settings == Settings(pace="brief", language="pt_BR")


def test_news_a_prompt_and_a_report_that_were_stored_as_phrases_replay(sftui, samples):
    """`samples/stored-phrases.toml` was played with 0.2.0, in Portuguese."""

    def told(*flags):
        result = sftui("replay", samples / "stored-phrases.toml", "--text", *flags)
        return " ".join(result.stdout.split())

    english, public = told(), told("--public", "--language", "pt-BR")
    assert "Vera upset Ana in session 1, Rank 1 against Rank 4." in english
    assert "On to The first pupil" in english and "a move that Ana's teacher" in english
    assert "Temporary Honor stops at 0" in english
    assert "Vera. Estilo: Sumô." in public and "(cheated {badly})" in public
    assert "aluno" not in public  # the prompt is the storyteller's
