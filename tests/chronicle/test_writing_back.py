"""Results reach a sheet exactly once."""

import pytest
from msgspec import structs

from sftui.rules.career.changes import awarded
from sftui.rules.model.events import PoolSet
from sftui.session.play.driver import Session
from sftui.store import sheet_writer as writing
from sftui.store.sheets import load_sheet
from tests.chronicle.keeping import PACKS, bring_in, catch_up, write_back

SHEET = 'name = "{}"  # by hand\nchi = 4\nexperience = 10\n'
NIGHT = awarded({"Ana": ["being there", "acting"], "Bo": ["being there"]})


@pytest.fixture
def paths(write):
    return [write(f"characters/{name}.toml", SHEET.format(name)) for name in ("Ana", "Bo")]


@pytest.fixture
def session(paths, tmp_path):
    session = Session.open(tmp_path / "night.toml")
    party = [structs.replace(load_sheet(path, PACKS).entrant, party=True) for path in paths]
    bring_in(session, *party)
    yield session
    session.close()


def experience(paths):
    return [load_sheet(path, PACKS).sheet.tallies["experience"] for path in paths]


def reopen(session):
    session.close()
    again = Session.open(session.journal.path)
    trouble = catch_up(again) + write_back(again)
    again.close()
    return trouble


def test_writing_again_adds_only_what_is_new(session, paths):
    write_back(session, NIGHT)
    write_back(session, awarded({"Bo": ["heroism"]}))

    assert (reopen(session), experience(paths)) == ([], [12, 12])


def test_a_crash_between_two_sheets_is_made_good_on_reopening(session, paths, monkeypatch):
    update = writing.update_sheet

    def crash_at_bo(path, *args):
        if path.stem == "Bo":
            raise KeyboardInterrupt
        update(path, *args)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(writing, "update_sheet", crash_at_bo)
        write_back(session, NIGHT)
    assert experience(paths) == [12, 10]

    assert (reopen(session), experience(paths)) == ([], [12, 11])


def test_an_edit_by_hand_meanwhile_is_kept(session, paths):
    session.override([PoolSet("Ana", "chi", 1)])
    paths[0].write_text(
        SHEET.format("Ana").replace("10", "4").replace("chi = 4", "chi = 5"), "utf-8"
    )
    write_back(session, NIGHT)

    ana = load_sheet(paths[0], PACKS).sheet
    assert (ana.tallies["experience"], ana.pools["chi"], ana.spent) == (6, 5, {"chi": 3})
    assert "# by hand" in paths[0].read_text("utf-8")


def test_a_broken_sheet_is_left_alone_and_gets_its_results_once_mended(session, paths):
    paths[0].write_text('name = "Ana', "utf-8")
    (trouble,) = write_back(session, NIGHT)
    assert trouble.startswith("Ana: +2 Experience, from night.") and "not valid TOML" in trouble
    assert (paths[0].read_text("utf-8"), experience(paths[1:])) == ('name = "Ana', [11])

    paths[0].write_text(SHEET.format("Ana"), "utf-8")
    assert (reopen(session), experience(paths)) == ([], [12, 11])
