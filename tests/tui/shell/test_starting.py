"""The home screen, and setting a fight up."""

import shutil
from pathlib import Path

import pytest

from sftui.rules.model.state import Seat
from sftui.store.chronicle import Chronicle
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.home import Home

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.fixture
def home(keyboard, tmp_path):
    chronicle = Chronicle(tmp_path / "chronicle")
    chronicle.make()
    return lambda: keyboard(Home(chronicle, chronicle.roster(), Keymap()))


def test_keys_typed_ahead_of_a_new_screen_reach_it(home):
    assert home().burst("fa").state.plays["Marisol"].card == "Jab"


def test_the_last_session_is_offered_first(home):
    first = home().type("fd")
    first.close()
    assert home().type("⏎").state.plays["Marisol"].card == "Fierce"


def test_a_session_that_is_open_elsewhere_is_a_message(home):
    home().type("f")
    assert "open in another window" in " ".join(home().type("⏎").screen.split())


def test_a_fight_is_set_up_from_a_bundled_fighter_and_a_sheet_file(table, tmp_path):
    tyrus = shutil.copy(SAMPLES / "tyrus.toml", tmp_path)  # joining gives the sheet an id
    keys = table().type("n+odi⏎d+").paste(str(tyrus)).type("⏎mt3o3⏎")
    assert list(keys.state.fighters) == ["Odile", "Tyrus Jackson"]
    assert keys.state.fighters["Odile"].seat == Seat(real_dice=True)
    assert keys.state.arena.name == "Back alley"
    assert (keys.state.terms.turn_limit, keys.state.terms.house_rules) == (3, ("light-dizzy",))


def test_a_missing_sheet_or_a_lone_fighter_is_a_message_and_loses_nothing(table):
    keys = table().type("n+odi⏎+nope.toml⏎")
    assert "nope.toml: no such file" in keys.screen
    assert "at least two sides" in keys.type("⎋⏎").screen
    assert "Odile" in keys.screen


def test_an_unsaved_session_carries_on_in_a_file_and_never_overwrites(table, tmp_path):
    (tmp_path / "taken.toml").write_text("mine", "utf-8")
    keys = table("marisol", "bogdan").type("dW").paste(str(tmp_path / "taken")).type("⏎")
    assert "already exists" in " ".join(keys.screen.split())
    keys.type("2⏎s")
    keys.close()
    assert (tmp_path / "taken.toml").read_text("utf-8") == "mine"
    assert table(file="taken2.toml").state.plays["Bogdan"].card == "Strong"


@pytest.mark.parametrize(
    ("game", "rules"), [("sf20", ("ranma",)), ("rising-forces", ("burn-health",)), ("warrior", ())]
)
def test_a_quick_fight_is_under_the_chronicles_rules(keyboard, tmp_path, game, rules):
    chronicle = Chronicle(tmp_path)
    chronicle.set_rules(game, rules)
    state = keyboard(Home(chronicle, chronicle.roster(), Keymap())).type("f").state
    assert (state.terms.ruleset, state.terms.house_rules) == (game, rules)
    assert {fighter.sheet.ruleset for fighter in state.fighters.values()} == {game}
