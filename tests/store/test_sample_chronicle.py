"""A chronicle as the first release stores it. Every later one must open it whole."""

import pytest

from sftui.rules.career.tournament import pairings
from sftui.rules.model.sheet import Record
from sftui.store.chronicle import Chronicle
from sftui.store.fight_files import load_fight
from sftui.store.notes import Note, load_notes
from sftui.store.tournaments import load_tournament


@pytest.fixture
def chronicle(samples):
    return Chronicle(samples / "chronicle")


def test_its_options_and_a_sheet_with_a_career(chronicle):
    roster = chronicle.roster()
    (ana,) = roster.own()

    assert (roster.house_rules, ana.warnings) == (("light-dizzy",), [])
    assert (ana.sheet.records, ana.sheet.spent, ana.sheet.ripening, ana.sheet.applied) == (
        {"freestyle": Record(4, 1, 0, 2)},
        {"willpower": 1},
        ("honor",),
        ("5c1e07a9d2-81f3",),
    )


def test_its_notes(chronicle):
    assert load_notes(chronicle.notes) == [
        Note("The docks", "The night watchman can be bribed."),
        Note("Next session", "The final is tonight.", public=True),
    ]


def test_its_encounter(chronicle):
    file = load_fight(chronicle.encounters / "docks.toml", chronicle.roster())

    assert (file.arena.name, file.notes, file.warnings) == (
        "Back alley",
        "They want the ledger.",
        (),
    )
    assert [(e.count, e.at, e.arrives) for e in file.entrants] == [(4, None, 0), (1, (2, 0), 3)]


def test_its_tournament(chronicle):
    bye, semifinal, final = pairings(load_tournament(chronicle.tournaments / "cup.toml"))

    assert (bye.winner, semifinal.games) == ("Ana", ("Odile", "", "Odile"))
    assert (final.sides, final.is_ready) == (("Ana", "Odile"), True)


def test_check_finds_nothing_wrong_with_it(chronicle, sftui):
    assert sftui.json("check", *chronicle.folder.rglob("*.toml"))["problems"] == []
