import os
from pathlib import Path
from types import SimpleNamespace

import pytest
from msgspec import structs

from sftui.cli import common, edit
from sftui.tui.shell import launch
from tests.rules.creation.making import on_disk


@pytest.fixture
def opened(monkeypatch):
    """The sheets that the screen would have opened on."""
    sheets = []
    monkeypatch.setattr(common, "need_terminal", lambda *_: None)
    monkeypatch.setattr(launch, "creation", lambda bench: sheets.append(bench.sheet))
    return sheets


def test_the_same_seed_writes_the_same_file(sftui, tmp_path):
    for name in "ab":
        sftui("new", tmp_path / name, "--random", "--style", "shotokan", "--rank", 3, "--seed", 5)

    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()


def test_with_no_file_a_fighter_goes_into_the_chronicle(sftui):
    made = [sftui.json("new", "--random", "--seed", 1, "--name", "../Ann") for _ in range(2)]

    folder = Path(os.environ["SFTUI_CHRONICLE"]) / "characters"
    assert [Path(each["file"]) for each in made] == [folder / "ann.toml", folder / "ann-2.toml"]


@pytest.mark.parametrize("options", [[], ["--random"]])
def test_an_existing_sheet_is_refused(sftui, write, options):
    path = write("a.toml", 'name = "Ann"\n')

    assert "already exists" in sftui.refusal("new", path, *options)
    assert path.read_text("utf-8") == 'name = "Ann"\n'


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--random", "--style", "Boxxing"], 'Did you mean "Boxing"'),
        (["--rank", 2], "go with --random"),
        (["--random", "--name", "z" * 61], "at most 60 characters"),
        (["--ruleset", "rising"], 'Did you mean "rising-forces"'),
        ([], "--random"),
    ],
)
def test_a_refusal_writes_nothing(sftui, tmp_path, options, words):
    assert words in sftui.refusal("new", tmp_path / "a.toml", *options)
    assert not list(tmp_path.iterdir())


def test_a_new_name_leaves_the_last_draft_alone(sftui, opened):
    sftui("new", "--name", "Ann", "--style", "Sumo")
    sftui("new", "--name", "Bo")
    sftui("new")

    assert [(s.name, s.style) for s in opened] == [("Ann", "Sumo"), ("Bo", ""), ("Ann", "Sumo")]


def test_edit_opens_your_own_sheets_only(sftui, opened, write):
    path = write("a.toml", 'name = "Ann"\n')

    sftui("edit", path)

    assert opened == [on_disk(path)]
    assert "edit the copy" in sftui.refusal("edit", "Marisol")


@pytest.mark.parametrize("name", ["tyrus.toml", "tyrus-advanced.toml"])
def test_check_new_takes_a_sheet_as_it_was_before_its_ledger(sftui, samples, name):
    checked = sftui.json("check", "--new", samples / name)

    assert (checked["ok"], checked["freebies_spent"], checked["warnings"]) == (True, 15, [])


def test_check_new_lists_every_problem_with_its_fix(sftui, write):
    text = 'name = "A"\nglory = 4\nmaneuvers = ["Jump", "Qqq"]\ncombos = ["Jab > Suplex"]\n'
    path = write("a.toml", text)

    found = sftui.json("check", "--new", path, status=1)["problems"]

    fixes = ["in a pack", "drop the combo", "Choose one", "drop Jump", "Take 1 off"]
    assert all(fix in each["message"] for fix, each in zip(fixes, found, strict=True))


@pytest.mark.parametrize(("system", "quote"), [("linux", "'"), ("win32", '"')])
def test_the_command_for_changed_cards_can_be_pasted(
    sftui, write, samples, opened, monkeypatch, system, quote
):
    def buy_again(bench):
        ledger = bench.sheet.ledger
        bench.change(structs.replace(bench.sheet, ledger=(*ledger, ledger[-1])))

    path = write("my sheets/a.toml", (samples / "tyrus-advanced.toml").read_bytes())
    monkeypatch.setattr(launch, "creation", buy_again)
    monkeypatch.setattr(edit, "sys", SimpleNamespace(platform=system))

    assert f"sftui cards {quote}{path}{quote} --changed 1" in sftui("edit", path).stdout
