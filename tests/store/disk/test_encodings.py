"""Files that are not UTF-8: how they are read, and what is kept when they are rewritten."""

import os

import pytest
from msgspec import structs

from sftui.rules.basics.errors import InputError
from sftui.rules.model.state import Terms
from sftui.store.chronicle import Chronicle
from sftui.store.disk.files import encoding_warning, read_text, take_notices, toml_files
from sftui.store.encounters import save_encounter
from sftui.store.notes import Note, change_note, load_notes
from sftui.store.pack_writer import add_to_pack
from sftui.store.packs import Packs
from sftui.store.settings import remember
from sftui.store.sheet_writer import copy_sheet, update_sheet
from sftui.store.sheets import load_sheet
from sftui.store.tournaments import load_tournament, save_tournament

WESTERN = ["Inês", "Zé", "São João, não é?", "Œuvre d’été à l’hôtel", "“O Leão” – 1º, €5", "• • •"]
OTHERS = ["リュウ", "波動拳を使う。昇龍拳！", "🔥👊", "●●●○○ ●●●●○", "Иван", "═" * 40]
SHAPES = [
    'name = "{}"',
    'format = 1\r\nname = "{}"\r\n',
    '# {0}\n# coding: cp1252\nname = "{0}"\n\n[attributes]\nstrength = 3  # {0}\n',
    '[[note]]\nabout = "{0}"\ntext = "She trains on the beach until sunset. {0}"\n' * 60,
]
UNICODE = ["utf-8", "utf-16-le", "utf-16-be"]


@pytest.mark.parametrize("words", WESTERN + OTHERS)
def test_a_well_formed_file_reads_as_it_was_written(write, words):
    for text in (shape.format(words) for shape in SHAPES):
        saved = [(mark + text).encode(name) for name in UNICODE for mark in ("", "\ufeff")]
        for data in [*saved, text.encode("cp1252")] if words in WESTERN else saved:
            assert read_text(write("a.toml", data)).text == text


@pytest.mark.parametrize("text", ["", "\n", "\ufeff", "ascii = true", 'name = "Inês"'])
def test_there_is_nothing_to_say_of_utf_8(write, text):
    path = write("a.toml", text)

    assert (read_text(path).text, encoding_warning(path)) == (text.lstrip("\ufeff"), "")


@pytest.mark.parametrize(("codec", "name"), [("cp1252", "Windows-1252"), ("utf-16", "UTF-16")])
def test_a_warning_says_how_another_file_is_read(write, codec, name):
    path = write("a.toml", 'name = "Inês"\n'.encode(codec))

    assert f"{path}: it is not UTF-8, and is read as {name}." in str(encoding_warning(path))


@pytest.mark.parametrize("padding", [b"", b" "], ids=["even", "odd"])
def test_a_file_in_no_known_encoding_is_named_and_left_alone(write, tmp_path, padding):
    data = '[[note]]\ntext = "リュウ、波動拳。"\n'.encode("shift_jis") + padding
    path = write("notes.toml", data)

    with pytest.raises(InputError, match=r"notes\.toml: .*UTF-16"):
        change_note(path, None, Note("Ann", "Owes 5"))

    assert [each.read_bytes() for each in tmp_path.iterdir()] == [data]


@pytest.mark.parametrize("words", ["Ana→Ivo→Tyrus→Bea", "JOÃO AÇÃO", "Zé¿Qué?", "X™ X™"])
def test_a_few_odd_words_that_are_saved_read_back(tmp_path, words):
    change_note(path := tmp_path / "notes.toml", None, Note(words, words))

    assert (load_notes(path), encoding_warning(path)) == ([Note(words, words)], "")


def change_sheet(path):
    before = load_sheet(path, packs := Packs()).sheet
    update_sheet(path, before, structs.replace(before, id="a1"), packs.library())


def change_game(path):
    before = load_sheet(path, packs := Packs()).sheet
    update_sheet(path, before, structs.replace(before, ruleset="warrior"), packs.library("warrior"))


def change_pack(path):
    packs = Packs([path])
    add_to_pack(path, structs.replace(packs.library().maneuver("Jab"), name="Poke", also=()), packs)


def change_tournament(path):
    save_tournament(path, structs.replace(load_tournament(path), best_of=3))


REWRITERS = {
    "ana.toml": change_sheet,
    "draft.toml": change_game,
    "pack.toml": change_pack,
    "notes.toml": lambda path: change_note(path, None, Note("Ann", "Owes 5")),
    "cup.toml": change_tournament,
    "docks.toml": lambda path: save_encounter(path, Terms(title="Docks"), None, [], ""),
    "chronicle.toml": lambda path: Chronicle(path.parent).set_rules("warrior", ()),
    "settings.toml": lambda path: remember("theme", "light"),
}
NAME = b'\nname = "Ann"\n'
NOT_UTF_8 = {
    "Windows-1251": "# Иван".encode("cp1251"),
    "one pasted word": "# Inês, ".encode() + "café".encode("cp1252"),
}


@pytest.mark.parametrize("name", REWRITERS)
@pytest.mark.parametrize("how", [*NOT_UTF_8, "UTF-16"])
def test_every_rewriter_keeps_the_old_bytes_and_says_so(write, monkeypatch, name, how):
    body = b"\nformat = 1\n" if name in ("notes.toml", "settings.toml") else NAME
    data = NOT_UTF_8[how] + body if how in NOT_UTF_8 else body.decode().encode("utf-16")
    path = write(name, data)
    monkeypatch.setenv("SFTUI_SETTINGS", str(path))

    REWRITERS[name](path)

    (notice,) = take_notices()
    assert "not UTF-8" in str(notice) and f"{name}.original" in str(notice)
    assert path.with_name(f"{name}.original").read_bytes() == data
    assert (toml_files(path.parent), encoding_warning(path), take_notices()) == ([path], "", [])


def test_an_earlier_copy_stays_and_utf_8_needs_none(write, tmp_path):
    saved = [f'name = "{name}"\n'.encode("cp1252") for name in ("Inês", "João")]
    for data in [*saved, 'name = "Zé"\n'.encode("utf-8-sig")]:
        change_sheet(write("a.toml", data))

    copies = sorted(tmp_path.glob("*.original"))
    assert (sorted(copy.read_bytes() for copy in copies), len(take_notices())) == (saved, 2)


def test_a_sheet_that_moves_takes_its_old_bytes_along(write, tmp_path):
    draft = write("drafts/a.toml", data := 'name = "Inês"\n'.encode("cp1252"))
    sheet = load_sheet(draft, packs := Packs()).sheet

    copy_sheet(draft, tmp_path / "ines.toml", sheet, sheet, packs.library())

    assert (tmp_path / "ines.toml.original").read_bytes() == data


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such modes")
def test_the_copy_of_a_private_file_is_private(write):
    (path := write("a.toml", NAME.decode().encode("utf-16"))).chmod(0o600)

    change_sheet(path)

    assert path.with_name("a.toml.original").stat().st_mode & 0o777 == 0o600


def test_a_write_that_is_refused_leaves_no_copy_and_no_notice(write, tmp_path, monkeypatch):
    path = write("a.toml", NAME.decode().encode("utf-16"))
    monkeypatch.setattr(os, "access", lambda *_: False)

    with pytest.raises(InputError, match="read-only"):
        change_sheet(path)

    assert (list(tmp_path.iterdir()), take_notices()) == ([path], [])


def test_a_command_tells_what_no_screen_has(sftui, write):
    change_sheet(write("a.toml", NAME.decode().encode("utf-16")))

    assert "a.toml.original" in sftui("roll", "1").stderr
