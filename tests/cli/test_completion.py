"""What a shell is offered at a Tab."""

import pytest
from click.shell_completion import ShellComplete

from sftui.cli import cli


def offered(line):
    *args, incomplete = line.split(" ")
    items = ShellComplete(cli, {}, "sftui", "_SFTUI_COMPLETE").get_completions(args, incomplete)
    return [item.value if item.type == "plain" else f"<{item.type}>" for item in items]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("sim", ["simulate"]),
        ("cards Marisol --ht", ["--html"]),
        ("cards Mari", ["marisol"]),
        ("simulate marisol vs old", ["old-master"]),
        ("play ", ["<file>"]),
        ("play night.toml bog", ["bogdan"]),
        ("cards sheets/ma", ["<file>"]),
        ("cards marisol --pack ", ["<file>"]),
        ("cards marisol --paper l", ["letter"]),
        ("maneuvers --style kung", ["kung-fu"]),
        ("roll 3 --ruleset war", ["warrior"]),
    ],
)
def test_commands_flags_and_names(line, expected):
    assert offered(line) == expected


def test_the_chronicles_own_fighters_are_offered_in_a_form_that_finds_them(sftui, write, tmp_path):
    write("game/characters/Zoë O'Neil.toml", 'name = "Zed"')

    (word,) = offered(f"--chronicle {tmp_path / 'game'} cards zoe")

    assert word == "zoë-o-neil"
    assert sftui.json("--chronicle", tmp_path / "game", "cards", word)["name"] == "Zed"


def test_a_broken_pack_is_no_error_at_a_tab(write, tmp_path):
    write("game/packs/bad.toml", "[[")

    assert offered(f"--chronicle {tmp_path / 'game'} maneuvers --style k") == []


@pytest.mark.parametrize("shell", ["zsh", "fish"])
def test_the_script_calls_back(sftui, shell):
    assert f"_SFTUI_COMPLETE={shell}_complete" in sftui("completion", shell).stdout
