"""The replay screen, on the book's example of play."""

from pathlib import Path

import pytest

from sftui import run_fight
from sftui.rules.views import PUBLIC, STORYTELLER
from sftui.session.replay import load_timeline
from sftui.tui.keys import Keymap
from sftui.tui.replay import ReplayDesk


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "example.toml"
    run_fight(Path(__file__).parent.parent / "samples" / "jade-vs-hugo.toml", save=path)
    return path


@pytest.fixture
def replay(keyboard, saved):
    return lambda viewer=STORYTELLER: keyboard(
        ReplayDesk(load_timeline(saved)[0], viewer, Keymap())
    )


def test_it_steps_a_line_of_the_log_at_a_time_both_ways(replay):
    keys = replay().type("→")
    before = keys.screen
    assert "Jade moves 6 hexes" not in before
    assert "Jade moves 6 hexes" in keys.type("→").screen
    assert keys.type("←").screen == before


def test_it_jumps_by_turns_and_shows_the_state_of_that_moment(replay, saved):
    untouched = saved.read_bytes()
    keys = replay().type("↓↓")
    assert "6/10  TURN 3/10   7/10" in keys.lines[0]
    assert "4/10  TURN 5/10   4/10" in keys.press("end").lines[0]
    assert "Fight 0" in keys.press("home").prompt
    assert saved.read_bytes() == untouched


def test_the_public_replay_shows_no_sheet_or_hand(replay):
    screen = replay(PUBLIC).press("end").screen
    assert "Jade's Fierce hits empty air" in screen
    assert "Spd" not in screen
    assert "Str" not in screen


def test_a_table_replays_itself_and_comes_back_to_its_prompt(table):
    keys = table("marisol", "bogdan").type("aa⏎dL")
    assert keys.prompt.startswith("REPLAY")
    assert keys.type("→⎋").prompt.startswith("CARD  Bogdan")
