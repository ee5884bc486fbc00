"""The session file on a bad day."""

import errno
import os
import tomllib

import pytest

from sftui.rules.basics.errors import InputError
from sftui.rules.model.answers import PlayCard
from sftui.rules.model.events import Ruled, SpeedsAnnounced, Told
from sftui.store.sessions import entries
from sftui.store.sessions.entries import HEADER, Entry
from sftui.store.sessions.journal import Journal, read_session
from sftui.words.message import listed, msg, named, plural

ENTRIES = [
    Entry(PlayCard("João", "Jab"), events=(SpeedsAnnounced({"João": 5}),)),
    Entry(undo=1),
    Entry(override=(Ruled("a\nwhole = true\nb"),)),
]
MORE = Entry(redo=1)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "session.toml"


@pytest.fixture
def whole(path):
    append(path, ENTRIES)
    return path.read_bytes()


@pytest.fixture
def journal(path, whole):
    journal = Journal.open(path)[0]
    yield journal
    journal.close()


def append(path, new):
    journal, found, notices = Journal.open(path)
    journal.append(new)
    journal.close()
    return found, notices


def disk_full(_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_the_file_is_plain_toml(whole):
    parsed = tomllib.loads(whole.decode())

    assert parsed["format"] == 2
    assert [entry["whole"] for entry in parsed["entry"]] == [True] * 3


def test_nothing_is_made_until_there_is_something_to_keep(path):
    append(path, [])

    assert not path.exists()


def test_cut_at_any_byte_it_opens_with_every_whole_entry(path, whole):
    ends = [len(HEADER + b"".join(map(entries.encode, ENTRIES[:n]))) - 1 for n in (1, 2, 3)]
    for cut in range(len(whole) + 1):
        kept = ENTRIES[: sum(end <= cut for end in ends)]
        path.write_bytes(whole[:cut])

        assert read_session(path).entries == kept
        assert append(path, [MORE])[0] == kept
        assert read_session(path).entries == [*kept, MORE]
        assert len(tomllib.loads(path.read_bytes().decode())["entry"]) == len(kept) + 1
        path.with_name("session.toml.torn").unlink(missing_ok=True)


def test_a_torn_tail_is_copied_aside_by_the_writer_alone(path, whole):
    for tail, aside in (
        (b"\n[[entry]]\nun", "session.toml.torn"),
        (b"\0\0", "session.toml-2.torn"),
    ):
        path.write_bytes(whole + tail)
        assert read_session(path).entries == ENTRIES
        assert path.read_bytes() == whole + tail

        _, (notice,) = append(path, [])

        assert aside in str(notice)
        assert (path.read_bytes(), path.with_name(aside).read_bytes()) == (whole, tail)


@pytest.mark.parametrize("damage", [b"undo = ?", b'undo = "one"', b"\xff\0\0"])
def test_after_damage_in_the_middle_play_goes_on_in_a_copy(path, whole, damage):
    damaged = whole.replace(b"undo = 1", damage)
    path.write_bytes(damaged)
    line = whole.split(b"\n").index(b"undo = 1") + 1

    found, (notice,) = append(path, [MORE])

    assert found == ENTRIES[:1]
    assert f"line {line}" in str(notice) or f"line {line - 1}" in str(notice)
    assert path.read_bytes() == damaged
    assert read_session(path.with_stem("session-recovered")).entries == [ENTRIES[0], MORE]


def test_a_file_that_went_through_windows_still_opens(path, whole):
    path.write_bytes(b"\xef\xbb\xbf" + whole.replace(b"\n", b"\r\n"))

    append(path, [MORE])

    assert read_session(path).entries == [*ENTRIES, MORE]


def test_a_second_writer_is_refused_but_a_reader_is_not(path, journal):
    with pytest.raises(InputError, match="open in another window"):
        Journal.open(path)
    assert read_session(path).entries == ENTRIES

    journal.close()
    assert append(path, [])[0] == ENTRIES


@pytest.mark.parametrize("first", [True, False], ids=["a new file", "an old one"])
def test_a_failed_write_is_kept_and_goes_with_the_next(path, monkeypatch, first):
    journal = Journal.create(path)
    journal.append([] if first else ENTRIES[:1])
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", disk_full)
        journal.append(ENTRIES if first else ENTRIES[1:])
    assert "no space left" in str(journal.trouble)

    journal.append([MORE])
    journal.close()

    assert (journal.trouble, read_session(path).entries) == ("", [*ENTRIES, MORE])
    assert not list(path.parent.glob("*.tmp"))


@pytest.mark.parametrize("longer", [True, False])
def test_what_another_program_wrote_is_never_written_over(path, whole, journal, longer):
    theirs = whole + entries.encode(Entry(undo=2)) if longer else whole[:-20]
    path.write_bytes(theirs)

    for _ in range(3):
        journal.append([MORE])

    assert "another program" in str(journal.trouble)
    assert path.read_bytes() == theirs


def test_a_file_that_turns_up_before_the_first_write_is_left_alone(path):
    journal = Journal.create(path)
    path.write_text("mine", "utf-8")

    journal.append(ENTRIES)
    journal.close()

    assert journal.trouble
    assert path.read_text("utf-8") == "mine"


@pytest.mark.parametrize(
    "name", ["João", "Ryo [evil]", '"it\'s"', "a\u2028b", "\\", "a.b", "\0\x1b\x7f", "", "null"]
)
def test_any_text_survives_as_a_key_or_a_value(path, name):
    entry = Entry(PlayCard(name, name), events=(SpeedsAnnounced({name: 1}),))

    append(path, [entry])

    assert read_session(path).entries == [entry]
    assert tomllib.loads(path.read_bytes().decode())["entry"][0]["answer"]["fighter"] == name


def test_a_phrase_is_stored_with_its_arguments(path):
    cards, dice = listed(map(named, ("Jab", "Fierce", "Short"))), plural("{n} die", "{n} dice", 2)
    told = Told(
        "João", msg("shows {cards} to {name} for {dice}", cards=cards, name="{x}", dice=dice)
    )

    append(path, [Entry(override=(told,))])

    (stored,) = read_session(path).entries[0].override
    assert stored == told
    assert str(stored.text) == "shows Jab, Fierce and Short to {x} for 2 dice"


def test_repeated_steps_share_their_events_and_stay_steps_of_their_own(path):
    append(path, [ENTRIES[0]] * 2)

    first, second = read_session(path).entries

    assert first == second == ENTRIES[0]
    assert first is not second
    assert first.events[0] is second.events[0]


@pytest.mark.parametrize(
    ("between", "is_sound"), [(b", ", True), (b",\n  # so\n  ", True), (b"\n  ", False)]
)
def test_the_lines_of_an_edited_step_are_still_read_as_toml(path, between, is_sound):
    step = Entry(override=(Ruled("a"), Ruled("b")))
    edited = entries.encode(step).replace(b",\n  ", between)
    path.write_bytes(HEADER + edited + entries.encode(MORE))

    reading = read_session(path)

    assert reading.entries == ([step, MORE] if is_sound else [])
    assert bool(reading.damage) != is_sound
