"""Points lost to Dim Mak go from one session to the next by way of the sheet."""

from msgspec import structs

from sftui.rules.career.time import end_story
from sftui.rules.model import sapping
from sftui.rules.model.events import EffectBegan
from sftui.session.play.driver import Session
from sftui.store.sheets import load_sheet
from tests.chronicle.keeping import PACKS, bring_in, write_back

SHEET = 'name = "Ana"\n\n[attributes]\nstrength = 4\n'


def seated(session, path):
    bring_in(session, structs.replace(load_sheet(path, PACKS).entrant, party=True))
    return session


def test_they_stay_lost_until_the_story_ends(write, tmp_path):
    path = write("characters/ana.toml", SHEET)
    first = seated(Session.open(tmp_path / "first.toml"), path)
    first.override([EffectBegan("Ana", each) for each in sapping.added((), {"strength": 2})])
    write_back(first)
    write_back(first)
    first.close()
    sheet = load_sheet(path, PACKS).sheet
    assert (sheet.rating("strength"), sheet.spent) == (4, {"strength": 2})

    second = seated(Session.open(tmp_path / "second.toml"), path)
    assert second.fight.rating("Ana", "strength") == 2
    second.override(end_story(second.fight))
    write_back(second)
    second.close()
    assert load_sheet(path, PACKS).sheet.spent == {}


def test_an_open_session_follows_the_sheet(write, tmp_path):
    path = write("characters/ana.toml", SHEET)
    session = seated(Session.open(tmp_path / "night.toml"), path)
    for lost in (2, 1):
        path.write_text(f"{SHEET}\n[spent]\nstrength = {lost}\n", "utf-8")
        assert seated(session, path).fight.rating("Ana", "strength") == 4 - lost
    session.close()
