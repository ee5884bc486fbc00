import os

import pytest
from msgspec import structs

from sftui.rules.basics.errors import InputError
from sftui.rules.creation.advancement import raise_to, take_back
from sftui.rules.model.sheet import Record
from sftui.store.sheet_writer import create_sheet, file_for, update_sheet
from tests.rules.creation.making import BUILDER, TYRUS, bare, changed, made, on_disk

BY_HAND = """\
# Ann, from the Tuesday game
name = "Ann"  # not Anne
Style = "shotokan"
lucky_number = 7
maneuvers = [
  "jump",  # learnt as a child
  "Moon Kick",
  "Throw",
]

[Attributes]
Strength = "●●●"  # she lifts
Dexterity = 2
Punch = 1

[diary]
monday = "rain"
"""


def update(path, change):
    after = change(before := on_disk(path))
    update_sheet(path, before, after, BUILDER.library)
    assert on_disk(path) == bare(after)
    return path.read_bytes().decode()


@pytest.mark.parametrize(
    "sheet",
    [
        TYRUS,
        made(arena=1, home_arena=2, cybernetics=3, cyborg=4, chains_whips=1, notes='a "b"\nc\\'),
        raise_to(BUILDER, TYRUS, "strength", 8),
    ],
)
def test_a_new_file_reads_back_as_the_sheet(tmp_path, sheet):
    create_sheet(tmp_path / "a.toml", sheet, BUILDER.library)

    assert on_disk(tmp_path / "a.toml") == bare(sheet)


def test_a_new_sheet_never_replaces_a_file(write):
    path = write("a.toml", "mine")

    with pytest.raises(InputError, match="already exists"):
        create_sheet(path, TYRUS, BUILDER.library)
    assert path.read_text("utf-8") == "mine"


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_only_what_changed_is_touched(write, newline):
    path = write("a.toml", BY_HAND.replace("\n", newline))

    text = update(path, lambda sheet: changed(sheet, strength=4, punch=2))

    expected = BY_HAND.replace('"●●●"', "4").replace("Punch = 1", "Punch = 2")
    assert text == expected.replace("\n", newline)


def test_comments_and_unknown_keys_outlast_additions(write):
    def add(sheet):
        return BUILDER.learned(changed(sheet, glory=2, kick=1, team="Us"), "Suplex")

    text = update(write("a.toml", BY_HAND), add)

    assert set(BY_HAND.splitlines()) <= set(text.splitlines())


def test_an_edit_made_by_hand_meanwhile_stays(write):
    before = on_disk(path := write("a.toml", BY_HAND))
    path.write_text(
        BY_HAND.replace("Dexterity = 2", "Dexterity = 5").replace("Throw", "Haymaker"), "utf-8"
    )

    update_sheet(
        path, before, BUILDER.learned(changed(before, strength=4), "Suplex"), BUILDER.library
    )

    sheet = on_disk(path)
    assert (sheet.rating("strength"), sheet.rating("dexterity")) == (4, 5)
    assert sheet.maneuvers == ("Jump", "Moon Kick", "Haymaker", "Suplex")


def test_maneuvers_keep_the_order_that_gives_them_their_keys(write):
    before = on_disk(path := write("a.toml", BY_HAND))

    update(path, lambda sheet: BUILDER.forgot(sheet, "Jump"))
    update(path, lambda _: before)
    update(path, lambda sheet: structs.replace(sheet, maneuvers=sheet.maneuvers[::-1]))


@pytest.mark.parametrize(
    "change", [lambda s: BUILDER.learned(s, "Jump"), lambda s: BUILDER.styled(s, "Sumo")]
)
def test_what_the_file_leaves_to_the_style_reads_back_the_same(write, change):
    update(write("a.toml", 'name = "Ann"\nstyle = "Jiu Jitsu"\n'), change)


def test_the_ledger_keeps_its_comments(write, samples):
    path = write("a.toml", (samples / "tyrus-advanced.toml").read_bytes())

    update(path, lambda sheet: take_back(BUILDER, sheet, 1))
    text = update(path, lambda sheet: raise_to(BUILDER, sheet, "drive", 2))

    assert "taught = true}, # a month of roadwork" in text


def test_a_ledger_typed_by_hand_can_be_taken_back(write):
    line = '[[ledger]]\nkind = "rating"\nwhat = "Blind Fighting"\ncost = 3\nto = 1\n'
    path = write("a.toml", f'name = "Ann"\n[abilities]\nblind_fighting = 1\n{line}')

    update(path, lambda sheet: take_back(BUILDER, sheet, 0))

    assert (on_disk(path).rating("blind_fighting"), on_disk(path).tallies) == (0, {"experience": 3})


@pytest.mark.skipif(os.name == "nt", reason="Windows needs a privilege for links; Wine makes none")
def test_a_link_to_a_sheet_stays_a_link(write, tmp_path):
    real, link = write("real.toml", BY_HAND), tmp_path / "link.toml"
    link.symlink_to(real)

    update(link, lambda sheet: changed(sheet, wits=3))

    assert on_disk(real).rating("wits") == 3


@pytest.mark.parametrize(
    "name",
    ["../../up", "/root", "a\\b", "..", ".", "", "C:", "con", "NUL", "龍" * 60, "🐉", "a\0b", "℀"],
)
def test_no_name_leaves_the_folder(tmp_path, name):
    path = file_for(tmp_path, name)

    create_sheet(path, TYRUS, BUILDER.library)

    assert list(tmp_path.iterdir()) == [path]
    assert path.stem.replace("-", "").isalnum()
    assert path.stem not in ("con", "nul")
    assert file_for(tmp_path, name) != path


def test_a_sheet_comes_out_the_same_with_a_comment_in_it_as_without(tmp_path):
    """The one is laid out afresh, and the other is edited in place."""

    def change(sheet):
        sheet = raise_to(BUILDER, sheet, "wits", sheet.rating("wits") + 1)
        sheet = sheet.described(notes='Says "olá" \\ and\nbows')
        won = sheet.records.get("duelist", Record()) + Record(wins=1)
        return structs.replace(sheet, records={"duelist": won}, spent={"chi": 1}, draft=True)

    plain, commented = tmp_path / "plain.toml", tmp_path / "commented.toml"
    create_sheet(plain, TYRUS, BUILDER.library)
    commented.write_bytes(b"# Mine\n" + plain.read_bytes())

    for _ in range(2):
        assert sorted(update(commented, change).split()) == sorted(
            ("# Mine\n" + update(plain, change)).split()
        )
