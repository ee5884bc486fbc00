"""What the command line does, done on screen."""

import re

import pytest

from sftui.tui.fight import simulating
from sftui.tui.kit.keys import Keymap
from sftui.tui.people.opening import open_people
from sftui.tui.shell.home import Home
from sftui.tui.shell.routes import equip
from tests.tui.keyboard import Blind


@pytest.fixture
def desk(chronicle):
    return Blind(Home(chronicle, chronicle.roster(), Keymap()))


@pytest.fixture
def roster(desk):
    people = open_people(desk.controller, "")
    equip(people)
    return Blind(people)


def names(roster):
    return [file.sheet.name for file in roster.controller.files]


def test_the_partys_sheets_and_cards_are_one_page_each(desk, chronicle):
    desk.type(":print⏎s⏎⇥⏎")
    sheets = chronicle.folder / "printouts" / "party-sheets.html"
    assert str(sheets) in desk.said
    assert re.findall("<h1>(.*)</h1>", sheets.read_text("utf-8")) == ["Ana", "Béla", "Cy", "Di"]
    assert "size: letter" in sheets.read_text("utf-8")

    desk.type("ppc⏎⏎")
    cards = sheets.with_name("party-cards.html").read_text("utf-8")
    assert set(re.findall("<footer>(.*)</footer>", cards)) == {"Ana", "Béla", "Cy", "Di"}


def test_the_roster_prints_what_the_command_does_and_replaces_nothing(roster, sftui, chronicle):
    roster.type("cy>ps⏎⏎")
    page, other = chronicle.folder / "printouts" / "cy-sheet.html", chronicle.folder / "cy.html"
    sftui("--chronicle", chronicle.folder, "sheet", "Cy", "--html", other)
    assert page.read_text("utf-8") == other.read_text("utf-8")

    roster.type(">ps⏎")
    assert roster.controller.prompt.typing.text.endswith("cy-sheet-2.html")
    other.write_text("mine", "utf-8")
    roster.type(f"{other}⏎")
    assert "already exists" in roster.said and other.read_text("utf-8") == "mine"


def test_an_adventure_is_printed(desk, chronicle):
    (chronicle.adventures / "pier.md").write_text("# The Pier\n\n## Dawn\n\nGulls cry.\n", "utf-8")
    desk.type("ppapier⏎⏎")
    assert "Gulls cry." in (chronicle.folder / "printouts" / "pier.html").read_text("utf-8")


def test_an_import_is_in_the_roster_at_once_with_its_homebrew(roster, samples):
    roster.type(f">i{samples}/dockside⇥↓⏎")
    assert "is saved as" in roster.screen
    newcomers = [
        f for f in roster.controller.files if f.sheet.name not in ("Ana", "Béla", "Cy", "Di")
    ]
    assert newcomers and len(roster.controller.roster.packs.homebrew) == 1


def test_a_file_that_cannot_be_imported_keeps_what_was_typed(desk):
    desk.type("pinowhere.fscharacters⏎")
    assert "no such file" in desk.said
    assert desk.controller.prompt.typing.text == "nowhere.fscharacters"


def test_a_generated_fighter_joins_the_roster(roster):
    roster.type(">gsumo⏎3Big Ben⏎")
    assert "Big Ben" in names(roster) and "big-ben.toml" in roster.said


def test_the_check_lists_each_problem(desk, chronicle):
    assert "No problems in 6 files." in desk.type("pk").screen
    (chronicle.characters / "odd.toml").write_text(
        'name = "Odd"\nchi = "some"\nhonor = "much"\n', "utf-8"
    )
    assert "2 problems in 7 files." in desk.type("⎋pk").screen
    assert "characters/odd.toml: chi must be" in desk.screen


@pytest.mark.parametrize(
    ("typed", "fighters"),
    [("docks", [1, 1, 1, 1, 2]), ("ana, cy vs thug x4", [1, 1, 4])],
)
def test_a_simulation_takes_the_command_lines_names(desk, monkeypatch, typed, fighters):
    bouts = []
    monkeypatch.setattr(simulating, "simulate", lambda bout, *_, **__: bouts.append(bout))
    desk.type(f"ps{typed}⏎")
    assert [entrant.count for entrant in bouts[0].entrants] == fighters


def test_a_report_is_exported_from_the_table_and_from_home(home, tmp_path):
    keys = home().burst(f"e⏎l⏎:export⏎t{tmp_path}/a⏎")
    keys.burst(f"&pe⏎t{tmp_path}/b⏎")
    assert "Docks" in (tmp_path / "a.txt").read_text("utf-8")
    assert (tmp_path / "b.txt").read_text("utf-8") == (tmp_path / "a.txt").read_text("utf-8")


def test_a_deleted_sheet_waits_in_the_bin(roster, chronicle):
    before = (chronicle.characters / "cy.toml").read_bytes()
    roster.type("↓↓").press("delete")
    assert names(roster) == ["Ana", "Béla", "Di"]
    roster.type(">b⏎")
    assert (chronicle.characters / "cy.toml").read_bytes() == before


def test_someone_who_has_played_is_retired_instead(home, sheet):
    keys = home().burst("e⏎&vcy>d")
    assert sheet("Cy").retired and "not deleted" in keys.said


def test_the_roster_copies(roster):
    roster.type("cy>c⏎")
    assert "Cy 2" in names(roster)
