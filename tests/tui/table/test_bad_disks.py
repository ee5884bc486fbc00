"""A full disk, a read-only folder and two windows: play goes on, and results arrive once."""

import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from sftui.rules.basics.errors import InputError
from sftui.rules.model.events import Earned, Noted
from sftui.session.play.driver import Session
from sftui.session.telling.replay import load_timeline
from sftui.store.disk.locks import Lock
from sftui.store.sheets import load_sheet
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.routes import open_table
from tests.chronicle.keeping import bring_in, catch_up, write_back
from tests.tui.conftest import ROSTER
from tests.tui.keyboard import key_names, words

resource = pytest.importorskip("resource")

NOBODY = 65534
AWARD = [Earned("Ann", "experience", 3, "heroism")]


@pytest.fixture
def home():
    """Not under pytest's own folder, which only its owner may enter."""
    with tempfile.TemporaryDirectory() as name:
        for folder in ("", "characters", "sessions", "stick"):
            (Path(name) / folder).mkdir(exist_ok=True)
            (Path(name) / folder).chmod(0o777)
        yield Path(name).resolve()


@pytest.fixture
def sheet(home):
    path = home / "characters" / "ann.toml"
    path.write_bytes(b'name = "Ann"\n')
    path.chmod(0o666)
    return path


@pytest.fixture
def path(home, sheet):
    """A session that Ann has joined."""
    session = Session.open(home / "sessions" / "night.toml")
    bring_in(session, load_sheet(sheet, ROSTER.packs).entrant)
    session.close()
    return session.journal.path


@contextmanager
def no_file_longer_than(size):
    """A write stops part-way at that size, as it does on a full disk."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only(path):
    """Root may write anywhere, so root becomes nobody meanwhile."""
    mode, is_root = path.stat().st_mode, os.geteuid() == 0
    path.chmod(mode & 0o555)
    if is_root:
        os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield
    finally:
        if is_root:
            os.setresuid(0, 0, 0)
        path.chmod(mode)


def table_at(path):
    return open_table(Session.open(path), ROSTER, Keymap())


def type_at(table, keys):
    for key in key_names(keys):
        table.press(key)


def notes_in(path):
    return [event.text for event in load_timeline(path)[0].events if isinstance(event, Noted)]


def experience(sheet):
    return load_sheet(sheet, ROSTER.packs).sheet.tallies.get("experience", 0)


def test_on_a_full_disk_play_goes_on_and_is_saved_once_there_is_room(path):
    table, size = table_at(path), path.stat().st_size

    with no_file_longer_than(size + 20):
        type_at(table, "tone⏎ttwo⏎")
    assert path.stat().st_size == size + 20
    assert words(table.standing_notice).startswith(f"NOT SAVED {path}: cannot be written: file too")

    type_at(table, "tthree⏎")
    table.close()
    assert (table.standing_notice, notes_in(path)) == ([], ["one", "two", "three"])


def test_a_session_that_a_full_disk_tore_opens_while_it_is_still_full(path):
    path.write_bytes(torn := path.read_bytes() + b"\n[[entry]]\nover")

    with no_file_longer_than(0):
        table = table_at(path)
        type_at(table, "tone⏎")
    assert "NOT SAVED" in words(table.standing_notice)
    assert path.read_bytes() == torn

    table.close()
    assert notes_in(path) == ["one"]
    assert path.with_name("night.toml.torn").read_bytes() == b"\n[[entry]]\nover"


@pytest.mark.parametrize("is_damaged", [False, True])
def test_from_a_read_only_folder_play_goes_on_and_is_saved_elsewhere(home, path, sheet, is_damaged):
    path.write_bytes(before := path.read_bytes() + b"\n[[entry]]\n?\nwhole = true\n" * is_damaged)

    with read_only(path.parent):
        table = table_at(path)
        type_at(table, "tone⏎")
        assert "permission denied" in words(table.standing_notice)
        write_back(table.session, AWARD)
        assert experience(sheet) == 0
        type_at(table, f"W{path.with_stem('other')}⏎")
        assert "permission denied" in words(table.message)
        type_at(table, f"⎋W{home}/stick/night⏎ttwo⏎")
        table.close()

    assert (table.standing_notice, notes_in(home / "stick/night.toml")) == ([], ["one", "two"])
    assert (experience(sheet), path.read_bytes()) == (3, before)


def test_a_name_that_the_disk_refuses_is_a_message(home, path):
    table = table_at(path)

    type_at(table, f"W{home}/{'x' * 300}⏎")
    table.close()

    assert "name too long" in words(table.message)
    assert table.prompt.word == "SAVE"


@pytest.mark.parametrize("moved_back", [False, True])
def test_a_session_saved_elsewhere_still_finds_its_sheets(home, path, sheet, moved_back):
    session, copy = Session.open(path), home / "stick" / "deep" / "down" / "copy.toml"
    session.save_as(copy)
    session.close()

    session = Session.open(copy.rename(path.with_stem("copy")) if moved_back else copy)
    trouble = write_back(session, AWARD)
    session.close()

    assert (trouble, experience(sheet)) == ([], 3)


@pytest.mark.parametrize("alike", [True, False])
def test_two_copies_of_a_session_do_not_both_pay(home, path, sheet, alike):
    new = Session.open(path)
    new.override(AWARD)
    new.save_as(home / "stick" / "copy.toml")
    write_back(new, [] if alike else AWARD)
    new.close()

    old = Session.open(path)
    trouble = write_back(old)
    old.close()

    assert (experience(sheet), trouble) == (3 if alike else 6, [])


def test_the_same_award_on_another_night_is_paid(home, path, sheet):
    for night in ("second", "third"):
        session = Session.open(path.with_stem(night))
        bring_in(session, load_sheet(sheet, ROSTER.packs).entrant)
        assert write_back(session, AWARD) == []
        assert write_back(session, AWARD) == []
        session.close()

    assert experience(sheet) == 12


@contextmanager
def being_edited(sheet):
    lock = Lock(sheet)
    yield
    lock.release()


@pytest.mark.parametrize(
    ("obstacle", "cause"), [(read_only, "read-only"), (being_edited, "another window")]
)
def test_results_wait_for_a_sheet_that_cannot_be_written(path, sheet, obstacle, cause):
    path.chmod(0o666)
    session = Session.open(path)

    with obstacle(sheet):
        (trouble,) = write_back(session, AWARD)
    assert cause in trouble
    assert experience(sheet) == 0

    assert (catch_up(session), experience(sheet)) == ([], 3)
    session.close()


def test_a_second_window_is_refused_under_any_name_for_the_file(home, path):
    first = table_at(path)
    (home / "link.toml").symlink_to(path)

    for name in (path, home / "link.toml", home / "stick/../sessions/night.toml"):
        with pytest.raises(InputError, match="open in another window"):
            Session.open(name)

    type_at(first, "tone⏎")
    first.close()
    assert notes_in(path) == ["one"]
