"""Bad input gives one message and exit status 2, and harms no file."""

import os

import pytest

DUEL = '[[fighter]]\nsheet = "marisol"\n[[fighter]]\nsheet = "bogdan"\n'
FILES = {
    "ann.toml": 'name = "Ann"\n[attributes]\nwits = 2',
    "broken.toml": 'name = "Ann"\nstyle = Boxing',
    "typed.toml": 'name = "Ann"\nhealth = "lots"',
    "newer.toml": 'format = 2\nname = "Ann"',
    "newer-session.toml": 'kind = "sftui session"\nformat = 3\nwhole = true\n',
    "chronicle.toml": "format = 1\n",
    "binary.toml": bytes(range(256)),
    "duel.toml": DUEL,
    "card.toml": DUEL + '[[turn]]\nMarisol = "Feirce"',
    "dice.toml": DUEL + '[[turn]]\nMarisol = { card = "Fierce", dice = [[6]] }',
}
TOO_LONG = "cannot be written" if os.name == "nt" else "name too long"  # the system's own words
CASES = {
    "sheet an.toml": 'an.toml: no such file. Did you mean "ann.toml"?',
    "sheet ~nobody-at-all/ann.toml": "no such file",
    "sheet duel.toml": "duel.toml: this is a fight file, not a sheet.",
    "cards Marisl": 'Did you mean "Marisol"?',
    "cards broken.toml": "broken.toml: line 2",
    "cards typed.toml": 'typed.toml: health must be a whole number from 1 to 99, not "lots"',
    "cards newer.toml": "newer.toml: it is in format 2",
    "cards binary.toml": "is not text in UTF-8",
    "cards ann.toml --pack ann.toml": "ann.toml: this is a sheet, not a pack.",
    "check missing.toml": "no such file",
    "check broken.toml": "line 2",
    "check ..": "it is a folder, and no chronicle",
    "run ann.toml": "this is a sheet, not a fight file",
    "run card.toml --save out.toml": 'card.toml: turn 1: Marisol has no card "Feirce"',
    "run dice.toml --json": "but got 1 face",
    "run duel.toml --save ann.toml": "ann.toml: it already exists",
    "run duel.toml --save ann.toml/out.toml": "ann.toml is a file, not a folder",
    f"run duel.toml --save {'x' * 300}.toml": TOO_LONG,
    "replay ann.toml --text": "not a session file",
    "replay newer-session.toml --json": "it is in format 3",
    "play ann.toml": "ann.toml: not a session file",
    "play chronicle.toml marisol bogdan": "chronicle.toml: not a session file",
    "play newer-session.toml": "it is in format 3",
    "play /": "it is a folder",
    "play out.toml marisol": "two fighters or more",
    "play out.toml duel.toml --arena Rnig": 'Did you mean "Ring"?',
    f"play out.toml duel.toml --seed {'9' * 50}": "seed is too long",
    "play out.toml duel.toml": "needs a terminal",
    "maneuvers --style Boxxing": 'Did you mean "Boxing"?',
    "maneuvers --ruleset chess": 'no ruleset "chess"',
    "roll 0": "A pool has 1 to",
    "roll 3 --faces 8,10": "3 dice, but got 2 faces",
    "roll 2 --faces 8,11": "no face 11",
    "roll 2 --faces 8,x": '"x" is not a face',
    "roll 2 --difficulty 11": "Difficulty runs from 2 to 10",
}


@pytest.mark.parametrize("command", CASES, ids=lambda command: command[:50])
def test_it_is_refused(sftui, write, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    before = {name: write(name, content).read_bytes() for name, content in FILES.items()}

    assert CASES[command] in sftui.refusal(*command.split())

    assert {path.name: path.read_bytes() for path in tmp_path.glob("[!.]*")} == before


def test_no_lock_is_left_beside_a_file_that_is_not_a_session(sftui, write, tmp_path):
    sheet = write("ann.toml", FILES["ann.toml"])

    sftui.refusal("play", sheet)

    assert list(tmp_path.iterdir()) == [sheet]


def test_a_misspelt_command_gets_a_hint(sftui):
    result = sftui("manuevers")

    assert result.exit_code == 2
    assert 'Did you mean "maneuvers"?' in result.stderr


@pytest.mark.parametrize("lost", [b'"fight-began"', b'{ name = "Fierce"'])
def test_a_session_with_a_line_taken_out_is_refused(sftui, samples, tmp_path, lost):
    saved = tmp_path / "session.toml"
    sftui("run", samples / "jade-vs-hugo.toml", "--save", saved)
    lines = saved.read_bytes().split(b"\n")
    saved.write_bytes(b"\n".join(line for line in lines if lost not in line))

    assert "Has the file been edited?" in sftui.refusal("replay", saved, "--json")
