"""Files as editors and other systems save them."""

import os
from pathlib import Path

import pytest

from sftui.rules.basics.errors import InputError
from sftui.store.disk.fields import Fields
from sftui.store.disk.files import toml_files, write_whole
from sftui.store.notes import Note, change_note, load_notes
from sftui.store.tournaments import load_tournament

TEXT = 'name = "João"\nchi = 2\n'
SAVED = {
    "a byte-order mark": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.encode("utf-16"),
    "UTF-16 with no mark": TEXT.encode("utf-16-le"),
    "Windows-1252": TEXT.encode("cp1252"),
    "CRLF": TEXT.replace("\n", "\r\n"),
    "CR": TEXT.replace("\n", "\r"),
    "curly quotes": TEXT.replace('"João"', "“João”"),
    "one curly quote": TEXT.replace('"João"', '"João”'),
    "German quotes": TEXT.replace('"João"', "„João“"),
    "two files' marks": "\ufeff" + TEXT.replace("chi", "\ufeffchi"),
    "no-break spaces": TEXT.replace(" ", "\u00a0"),
    "separate accents": TEXT.replace("ã", "a\u0303"),
    "a Markdown fence": f"```toml\n{TEXT}```\n",
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(write, how):
    file = Fields.of_file(write("a.toml", SAVED[how]))

    assert (file.name("name"), file.number("chi")) == ("João", 2)


def test_a_fence_counts_as_a_line_in_an_error(write):
    with pytest.raises(InputError, match=r"line 3 \(style = Boxing\).*needs quotes"):
        Fields.of_file(write("a.toml", '```\nname = "Ann"\nstyle = Boxing\n```'))


def test_text_cannot_drive_the_terminal(write):
    file = Fields.of_file(write("a.toml", r'name = "A\u001b[2J\u2028B"'))

    assert file.name("name") == "A\ufffd[2J B"


def test_keys_and_flags_need_not_be_typed_as_toml_wants(write):
    file = Fields.of_file(write("a.toml", "Inês = True\nThug 1 = { big lead = −1 }"))

    assert (file.flag("ines"), file.table("thug 1").number("big_lead", low=-1)) == (True, -1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name = “Ann”\nchi = 2 3", r"line 2 \(chi = 2 3\)"),
        ('sheet = "C:\\Users\\ann.toml"', "Write a path with /"),
        ("{\\rtf1\\ansi name", "Save it as plain text"),
    ],
)
def test_the_real_mistake_is_named(write, text, message):
    with pytest.raises(InputError, match=message):
        Fields.of_file(write("a.toml", text))


def test_a_folder_is_listed_without_what_other_programs_leave_in_it(write, tmp_path):
    for name in ("._ann.toml", ".#ann.toml", "ann.toml", "ann.toml~", "bo.TOML", "old.toml/a"):
        write(name, "")

    assert [path.name for path in toml_files(tmp_path)] == ["ann.toml", "bo.TOML"]


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such modes")
def test_a_private_file_stays_private(write):
    (path := write("a.toml", "old")).chmod(0o600)

    write_whole(path, b"new")

    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"new", 0o600)


def test_a_rename_that_is_refused_for_a_moment_is_tried_again(write, monkeypatch):
    def busy(*_):
        monkeypatch.undo()
        raise PermissionError

    path = write("a.toml", "old")
    monkeypatch.setattr(Path, "replace", busy)

    write_whole(path, b"new")

    assert [each.read_bytes() for each in path.parent.iterdir()] == [b"new"]


def test_a_notebook_typed_in_notepad_takes_another_note(write):
    path = write("notes.toml", "# Mine\r\n[Note]\r\nText = “Café”\r\n".encode("utf-16"))

    change_note(path, None, Note("Ann", "Owes 5"))

    assert load_notes(path) == [Note("", "Café"), Note("Ann", "Owes 5")]
    assert path.read_bytes().startswith(b"# Mine\r\n")


def test_a_misspelt_key_does_not_hide_a_note(write):
    with pytest.raises(InputError, match='Did you mean "text"'):
        load_notes(write("notes.toml", '[[note]]\ntxt = "The docks"'))


def test_a_tournaments_games_are_told_apart_and_its_winners_known_however_spelt(write):
    text = 'name = "Cup"\nentrant = [{ name = "Inês", members = "ines" }]\n'
    text += 'games = { 1-11 = ["INES"], 11-1 = ["(Draw)"] }'

    assert load_tournament(write("cup.toml", text)).games == {"1-11": ("Inês",), "11-1": ("",)}


def test_a_misspelt_key_in_a_chronicles_own_file_is_a_problem(sftui, write):
    (problem,) = sftui.json("check", write("chronicle.toml", "house_rule = []"), status=1)[
        "problems"
    ]

    assert 'Did you mean "house_rules"?' in problem["message"]
