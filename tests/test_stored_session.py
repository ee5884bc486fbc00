"""A session file from the first release opens in every later one.

Never remake `samples/evening.toml` to get these to pass: add a sample beside it.

It was played with real dice. Turn 1: Marisol closes in on Bogdan's Block. Turn 2: his Roundhouse
deals 1, which is undone, and then 2; her Fierce deals 3. Turn 3: a ruling gives her 1 Health back,
his Fierce deals nothing, and her Roundhouse deals 5 and dizzies. Turn 4: another deals 4.
"""

import shutil

import pytest

from sftui.rules.model import events as ev
from sftui.rules.model.state import Result
from sftui.session.play.driver import Session
from sftui.store.sessions.journal import read_session


@pytest.fixture
def stored(samples):
    return samples / "evening.toml"


def test_every_entry_is_read(stored):
    data, reading = stored.read_bytes(), read_session(stored)

    assert (reading.damage, reading.length) == ("", len(data))
    assert len(reading.entries) == data.count(b"[[entry]]")
    assert any(entry.undo for entry in reading.entries)


def test_it_opens_for_play_as_it_was_left(stored, tmp_path):
    copy = shutil.copy(stored, tmp_path / "evening.toml")
    session = Session.open(copy)
    session.close()

    assert (session.notices, session.state.result) == ([], Result("knockout", "Marisol"))
    assert [e for e in session.timeline.events if isinstance(e, ev.Noted)] == [
        ev.Noted("Bogdan was paid to lose"),
        ev.Noted("The crowd bangs on the crates", public=True),
    ]
    assert copy.read_bytes() == stored.read_bytes()


def test_it_replays_what_was_played(sftui, stored):
    replayed = sftui.json("replay", stored)
    (fight,) = replayed["fights"]

    healths = [[f["health"] for f in turn["fighters"].values()] for turn in fight["turns"]]
    assert healths == [[10, 11], [8, 8], [9, 3], [9, 0]]
    assert replayed["warnings"] == []
    assert any("Marisol's Health is 9, not 8" in line["text"] for line in replayed["log"])
    assert fight["totals"] == {
        "Marisol": {
            "dealt": 3 + 5 + 4,
            "taken": 2,
            "best_hit": 5,
            "cards": {"Movement": 1, "Fierce": 1, "Roundhouse": 2},
        },
        "Bogdan": {
            "dealt": 2,
            "taken": 3 + 5 + 4,
            "best_hit": 2,
            "cards": {"Block": 1, "Roundhouse": 1, "Fierce": 1},
        },
    }


@pytest.mark.parametrize(
    ("name", "health"),
    [
        ("rising-bout", {"Ansa": 11 - 5, "Dov": 12 - 5}),
        ("warrior-duel", {"Imre": 8 - 2, "Sunniva": 0}),
        ("rooftop-lesson", {"Ottoline": 10 - 6, "Tobiah": 10 - 2, "Quill": 11}),
        ("arcade-night", {"Juno": 11 - 7, "Brannoch": 13 - 7}),
    ],
)
def test_a_session_of_each_variant_opens_whole(sftui, samples, tmp_path, name, health):
    """Each was saved from the sample fight file of its name. These too are never remade."""
    copy = shutil.copy(samples / "sessions" / f"{name}.toml", tmp_path / "session.toml")
    replayed = sftui.json("replay", copy)
    last = replayed["fights"][0]["turns"][-1]["fighters"]
    assert ({name: f["health"] for name, f in last.items()}, replayed["warnings"]) == (health, [])

    session = Session.open(copy)
    session.close()
    assert session.notices == []
