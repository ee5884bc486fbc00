"""`sftui demo --adventure`, `sftui play SESSION ADVENTURE.md`, and the home screen's copy."""

import pytest

from sftui.cli import common
from sftui.store import bundled_adventures
from sftui.store.chronicle import Chronicle
from sftui.tui.chronicle.adventures import go_to_scene
from sftui.tui.chronicle.bundled import offer_a_copy
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell import launch
from sftui.tui.shell.home import Home
from tests.tui.keyboard import key_names, words

HARBOUR = "# The Harbour Cup\n\n## The weigh-in\n\n> Scales.\n\n## The quay\n\n> Cards.\n"


@pytest.fixture
def sit(sftui, monkeypatch, tmp_path):
    """Runs a command, types at the table that it opens, and gives that table."""
    monkeypatch.setattr(common, "need_terminal", lambda *_: None)
    monkeypatch.setattr(bundled_adventures, "user_data_path", lambda *_, **__: tmp_path / "data")

    def sit(*args, scene="", keys=""):
        tables = []

        def run(controller_with):
            tables.append(controller_with(Keymap()))
            if scene:
                go_to_scene(tables[0], scene)
            for key in key_names(keys):
                tables[0].press(key)

        monkeypatch.setattr(launch, "_run", run)
        result = sftui(*args)
        assert result.exit_code == 0, result.output
        return tables[0]

    return sit


def place(table):
    return table.script.adventure.title, table.session.state.story.page


def party(table):
    return [fighter.name for fighter in table.session.state.party()]


def test_the_demo_opens_at_its_adventure_with_the_party_seated(sit, tmp_path):
    table = sit("demo", "--adventure")

    assert len([*(tmp_path / "data" / "insert-coin" / "sessions").glob("*.toml")]) == 1
    assert place(table) == ("Insert Coin", "Insert Coin")
    assert (party(table), table.dialogs) == (["El Faro", "Luz Reyes", "Otis Hobbs", "Siu Ling"], [])
    assert "`sftui watch`" in words(table.message)
    assert not Chronicle.find().folder.exists()


def test_the_demo_carries_on_and_brings_back_nothing_that_was_deleted(sit):
    first = sit("demo", "--adventure", scene="The noodle stall")
    (gone := first.chronicle.characters / "jun-jun.toml").unlink()

    again = sit("demo", "--adventure")

    assert place(again) == ("Insert Coin", "The noodle stall")
    assert again.session.journal.path == first.session.journal.path
    assert len(again.timeline.steps) == len(first.timeline.steps)
    assert not gone.exists()


def test_after_a_closed_night_the_demo_starts_the_next_at_the_same_scene(sit):
    first = sit("demo", "--adventure", scene="The noodle stall", keys="E⏎Soup.⏎")

    again = sit("demo", "--adventure")

    assert again.session.journal.path != first.session.journal.path
    assert place(again) == ("Insert Coin", "The noodle stall")
    assert again.prompt.recap == "Soup."


def test_the_adventure_has_no_both(sftui):
    assert "--both" in sftui.refusal("demo", "--adventure", "--both")


def test_play_opens_a_new_session_at_an_adventure_and_an_old_one_keeps_its_place(sit, write):
    harbour = write("harbour.md", HARBOUR)
    session = harbour.with_name("night.toml")

    assert place(sit("play", session, harbour)) == ("The Harbour Cup", "The weigh-in")
    sit("play", session, scene="The quay")
    assert place(sit("play", session, harbour)) == ("The Harbour Cup", "The quay")


def test_play_opens_an_adventure_and_leaves_a_fight_under_way(sit, write, tmp_path):
    sit("play", tmp_path / "night.toml", "marisol", "bogdan")

    table = sit("play", tmp_path / "night.toml", write("harbour.md", HARBOUR))

    assert (place(table)[0], table.prompt.word) == ("The Harbour Cup", "CARD")


def test_play_finds_the_chronicles_own_by_name_and_asks_who_is_here(sit, tmp_path):
    bundled_adventures.copy_into(Chronicle.find(), with_party=True)

    table = sit("play", tmp_path / "night.toml", "insert-coin", keys="1⏎")

    assert place(table)[0] == "Insert Coin"
    assert party(table) == ["Luz Reyes", "Otis Hobbs", "Siu Ling"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (["nowhere.md"], "nowhere.md: no such file."),
        (["plot.rtf"], "plot.rtf: it is not Markdown."),
        (["plot.md", "marisol"], "plot.md: give an adventure alone"),
    ],
)
def test_play_refuses_a_bad_adventure_and_makes_no_session(
    sftui, write, tmp_path, monkeypatch, typed, cause
):
    monkeypatch.chdir(tmp_path)
    write("plot.rtf", r"{\rtf1 The weigh-in}")

    assert cause in sftui.refusal("play", "night.toml", *typed)
    assert not (tmp_path / "night.toml").exists()


def test_home_offers_a_copy_and_says_what_it_did():
    chronicle, opened = Chronicle.find(), []
    home = Home(chronicle, chronicle.roster(), Keymap())

    offer_a_copy(home, chronicle, opened.append)
    home.press("o")

    assert opened == [chronicle.adventures / "insert-coin.md"]
    assert words(home.message).startswith("Copied Insert Coin into the chronicle: ")
    assert not (chronicle.characters / "el-faro.toml").exists()
