"""A character is an id, and not a path or a name."""

import shutil

import pytest

from sftui.store.sheets import load_sheet
from tests.chronicle.keeping import PACKS
from tests.chronicle.storyteller import ACCEPT, CLOSE, FIGHT, FIRST_WINS, NEXT, SHEET, WIN

COPY = "ana (conflicted copy)"


@pytest.fixture
def won(teller):
    """Ana's win is accepted, and has not been written."""
    return teller.start(NEXT + WIN).quit()


def test_a_newcomer_in_the_same_file_gets_nothing_and_the_results_can_be_sent_on(won):
    won.file("Ana").write_text(SHEET.format(name="Zoe"), "utf-8")
    won.start(NEXT)
    assert won.record("Ana") == (0, 0)
    assert "Ana: 1 win and +5 Temporary Glory" in won.start().notice
    assert "that of Zoe" in won.notice

    assert won.type("w⏎dzoe⏎").record("Ana") == (1, 0)
    assert (won.start(NEXT).record("Ana"), won.waiting()) == ((1, 0), [])


def test_results_that_are_dropped_stay_dropped(won):
    text = won.file("Ana").read_text("utf-8")
    won.file("Ana").unlink()
    won.start(NEXT).start("w⏎x")
    won.file("Ana").write_text(text, "utf-8")

    assert (won.start(NEXT).record("Ana"), won.waiting()) == ((0, 0), [])


def test_renaming_the_character_and_the_file_changes_nothing(won):
    won.edit("Ana", 'name = "Ana"', 'name = "Anya"')
    won.file("Ana").rename(won.file("tiger"))

    assert (won.start(NEXT).record("tiger"), won.waiting()) == ((1, 0), [])


def test_two_files_that_swap_names_keep_their_own_results(won):
    ana, bruno = won.file("Ana").read_text("utf-8"), won.file("Bruno").read_text("utf-8")
    won.file("Ana").write_text(bruno, "utf-8")
    won.file("Bruno").write_text(ana, "utf-8")

    assert won.start(NEXT).record("Bruno") == (1, 0)


def test_results_wait_for_a_broken_sheet_and_its_copy_does_not_stand_in(won):
    shutil.copy(won.file("Ana"), won.file("bia"))
    won.edit("bia", 'name = "Ana"', 'name = "Bia"')
    won.edit("Ana", "chi = 3", "chi = ?")
    won.start("n").start("n")
    assert "chi = ?" in won.start().notice

    won.edit("Ana", "chi = ?", "chi = 3")
    assert (won.start().record("Ana"), won.record("bia"), won.notice) == ((1, 0), (0, 0), "")


def test_a_sheet_that_is_saved_again_without_its_id_is_known_by_its_path_and_name(won):
    won.file("Ana").write_text(SHEET.format(name="Ana"), "utf-8")

    assert won.start(NEXT).record("Ana") == (1, 0)


def test_a_sheet_that_was_typed_afresh_is_not_paid_its_whole_history_unasked(teller):
    teller.start(NEXT + CLOSE).start(NEXT + WIN).quit()
    teller.file("Ana").write_text(SHEET.format(name="Ana") + "experience = 1\n", "utf-8")

    teller.start(NEXT)
    assert (teller.experience("Ana"), teller.record("Ana")) == (1, (1, 0))
    assert "no longer lists" in teller.start().notice
    assert teller.type("w⏎a").experience("Ana") == 2


def test_a_copy_under_another_name_is_a_new_character(won):
    shutil.copy(won.file("Ana"), won.file("a-twin"))
    won.edit("a-twin", 'name = "Ana"', 'name = "Bia"')
    won.start("e3⏎" + CLOSE)

    assert (won.record("Ana"), won.record("a-twin")) == ((1, 0), (0, 0))
    assert (won.experience("Ana"), won.experience("a-twin")) == (1, 1)
    assert won.sheet("Ana").id != won.sheet("a-twin").id


@pytest.mark.parametrize("has_played", [True, False])
def test_of_two_copies_both_are_named_and_one_is_ticked(teller, has_played):
    teller.start((NEXT + WIN) * has_played).quit()
    shutil.copy(teller.file("Ana"), teller.file(COPY))

    assert f"ana.toml and {COPY}.toml may be copies" in teller.start("e").panel
    teller.type("⏎" + CLOSE)
    assert (teller.experience("Ana"), teller.record("Ana")) == (1, (has_played, 0))
    assert (teller.experience(COPY), teller.record(COPY)) == (0, (0, 0))


@pytest.mark.parametrize("names", [("Ana", "Ana"), ("Anya", "Bia")])
def test_the_storyteller_picks_between_copies(won, names):
    shutil.copy(won.file("Ana"), won.file("other"))
    for stem, name in zip(("Ana", "other"), names, strict=True):
        won.edit(stem, 'name = "Ana"', f'name = "{name}"')
    won.start("n")
    assert "ana.toml and other.toml" in won.start().notice

    won.type("w⏎2")
    assert (won.record("Ana"), won.record("other"), won.waiting()) == ((0, 0), (1, 0), [])


def test_two_characters_of_one_name_are_two_fighters(teller, sftui):
    for stem in ("Ana", "Bruno"):
        teller.file(stem).unlink()
    sftui("new", "--random", "--name", "Kim", "--seed", 1)
    assert (
        "another Kim, in kim.toml" in sftui("new", "--random", "--name", "Kim", "--seed", 2).stderr
    )

    assert "different characters" in teller.start("e").panel
    teller.type("⏎" + FIGHT + FIRST_WINS + "Odddd")
    assert list(teller.session.state.fighters) == ["Kim", "Kim 2"]
    teller.type("⏎" + CLOSE)
    assert (teller.record("kim-2"), teller.record("kim")) == ((1, 0), (0, 1))


def test_a_seeded_character_has_the_same_id_each_time(sftui, tmp_path):
    for name in "abc":
        sftui("new", tmp_path / f"{name}.toml", "--random", "--seed", 2 if name == "c" else 1)
    a, b, c = (sftui.json("sheet", tmp_path / f"{name}.toml")["id"] for name in "abc")

    assert a == b != c


@pytest.mark.parametrize("way_in", [".", FIGHT])
@pytest.mark.parametrize("closed", [CLOSE, ""])
def test_a_new_fight_takes_the_sheet_as_it_stands(teller, way_in, closed):
    teller.start(NEXT + WIN + closed).quit()
    teller.edit("Ana", "strength = 3", "strength = 5")
    teller.edit("Ana", "chi = 3", "chi = 3\nhonor = 0\nglory = 4")
    ana = teller.start("c" + way_in).session.state.fighters["Ana"].sheet

    assert (ana.rating("strength"), ana.tallies["glory"], ana.records["freestyle"].wins) == (
        5,
        4,
        1,
    )
    assert teller.type(FIRST_WINS + ACCEPT + CLOSE).record("Ana") == (2, 0)


def test_a_sheet_that_breaks_during_the_night_does_not_stop_the_next_fight(teller):
    teller.start(NEXT + WIN).edit("Ana", "chi = 3", "chi = ?")

    assert "Ana plays from the session's copy" in teller.type(".").said
    teller.type(FIRST_WINS + ACCEPT + CLOSE).edit("Ana", "chi = ?", "chi = 3")
    assert teller.start().record("Ana") == (2, 0)


def test_a_sheet_that_is_not_utf_8_is_copied_and_the_storyteller_is_told(teller, sftui):
    teller.file("ivan").write_bytes(original := SHEET.format(name="Иван").encode("cp1251"))
    assert "not UTF-8" in sftui.json("check", teller.chronicle.folder)["warnings"][0]

    assert "ivan.toml.original" in teller.start(NEXT).said
    assert teller.file("ivan").with_suffix(".toml.original").read_bytes() == original


def test_checking_a_chronicle_lists_what_waits_and_changes_nothing(won, sftui):
    won.file("Ana").rename(won.chronicle.folder / "ana.txt")
    won.start("n").quit()
    (won.chronicle.encounters / "bad.toml").write_text("title = ?", "utf-8")
    before = won.files()

    result = sftui.json("check", won.chronicle.folder, status=1)
    bad, ana = result["problems"]
    assert (result["ok"], won.files()) == (False, before)
    assert bad["file"].endswith("bad.toml")
    assert ana["message"].startswith("Ana: 1 win") and "cannot be found" in ana["message"]

    (won.chronicle.encounters / "bad.toml").unlink()
    (won.chronicle.folder / "ana.txt").rename(won.file("Ana"))
    assert not sftui.json("check", won.chronicle.folder, status=1)["ok"]
    assert won.start() and sftui.json("check", won.chronicle.folder)["ok"]


def test_a_renamed_copy_in_another_folder_takes_neither_the_seat_nor_the_results(teller, write):
    path = teller.start(NEXT + WIN).session.journal.path
    zoe = write("npcs/zoe.toml", teller.file("Ana").read_text("utf-8").replace('"Ana"', '"Zoe"'))
    teller.play(path, zoe, "Ana").type(FIRST_WINS)

    assert set(teller.session.state.fighters) == {"Ana", "Bruno", "Zoe"}
    teller.type("OX" + CLOSE)
    assert teller.record("Ana") == (1, 0)
    assert load_sheet(zoe, PACKS).sheet.records == {}


def test_namesakes_in_two_folders_have_their_own_results(teller, write, tmp_path):
    ivos = [write(f"{folder}/ivo.toml", SHEET.format(name="Ivo")) for folder in "pq"]
    teller.play(tmp_path / "night.toml", *ivos).type(FIRST_WINS + ACCEPT + CLOSE)

    assert [load_sheet(path, PACKS).sheet.records["freestyle"].matches for path in ivos] == [
        1,
        1,
    ]


def test_a_typing_mistake_does_not_list_what_the_sheet_has_had(teller):
    teller.start(NEXT + WIN + CLOSE).start(NEXT + CLOSE).quit().edit("Ana", "chi = 3", "chi = ?")

    assert teller.waiting() == []
