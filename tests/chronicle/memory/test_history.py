"""A person's history is derived from the sessions, and counts what the ledger counts."""

import shutil

import pytest
from platformdirs import user_cache_path

from sftui.rules.model import events as ev
from sftui.rules.model.sheet import Sheet
from tests.chronicle.storyteller import (
    ACCEPT,
    CLOSE,
    FIGHT,
    FIRST_WINS,
    NEXT,
    SECOND_WINS,
    SHEET,
    WIN,
)

LOSS = FIGHT + SECOND_WINS + ACCEPT


@pytest.fixture
def results(sftui):
    """The session's number, the opponents and the result of each of someone's fights."""

    def results(*words):
        fights = sftui.json("history", *words)["fights"]
        return [(each["number"], each["opponents"], each["result"]) for each in fights]

    return results


def test_it_has_scenes_fights_and_the_record_against_each_opponent(season, sftui):
    season.start(NEXT + LOSS + WIN)
    ana = sftui.json("history", "ana")

    assert [each["result"] for each in ana["fights"]] == ["win", "loss", "win"]
    assert ana["fights"][-1]["session"] == season.session.journal.path.stem
    assert ana["against"] == [{"name": "Bruno", "wins": 2, "losses": 1, "draws": 0}]
    assert [(each["number"], each["title"]) for each in ana["scenes"]] == [(1, "The weigh-in")]
    assert "Bruno against Ana: 1 win, 2 losses" in sftui("history", "Bruno", "Ana").stdout
    assert "have never fought" in sftui("history", "Ana", "Dona Zilda").stdout


def test_a_deed_is_told_once_with_all_that_it_gave(teller, sftui):
    gains = [ev.Earned("Ana", f"temporary_{kind}", 2, "Spared him") for kind in ("honor", "glory")]
    teller.start(NEXT).controller.override(gains)

    (deed,) = sftui.json("history", "Ana")["deeds"]
    assert deed["reason"] == "Spared him"
    assert deed["earned"] == {"temporary_honor": 2, "temporary_glory": 2}


def test_a_purchase_is_dated_by_the_first_session_that_has_it(teller, sftui):
    def bought():
        return [(p["number"], p["what"]) for p in sftui.json("history", "Ana")["purchases"]]

    teller.start(NEXT + CLOSE).quit()
    with teller.file("Ana").open("a") as sheet:
        sheet.write('\n[[ledger]]\nkind = "rating"\nwhat = "kick"\nto = 2\ncost = 5\n')
    assert bought() == [(None, "Kick 2")]

    teller.start(NEXT + CLOSE).start(NEXT)
    assert bought() == [(2, "Kick 2")]


def test_undo_and_declined_results_are_no_win(teller, results):
    teller.start(NEXT + WIN)
    assert results("Ana") == [(1, ["Bruno"], "win")]
    teller.type("uu")
    assert results("Ana") == [(1, ["Bruno"], None)]
    teller.type(SECOND_WINS + "OX")
    assert results("Ana") == [(1, ["Bruno"], None)]


@pytest.mark.parametrize(("branch", "result"), [("Lbp", "loss"), ("Lbw", "win")])
def test_a_fight_that_is_fought_again_counts_once_and_a_what_if_never(
    teller, results, branch, result
):
    teller.start(NEXT + WIN + CLOSE + branch + SECOND_WINS + ACCEPT + CLOSE).start(NEXT + WIN)

    assert results("Ana") == [(1, ["Bruno"], result), (2, ["Bruno"], "win")]


def test_a_bout_that_is_given_counts_until_it_is_cleared(teller, results):
    for name in ("Caio", "Dora"):
        teller.file(name).write_text(SHEET.format(name=name), "utf-8")
    teller.start(NEXT + "B⏎Cup⏎p⏎" + "1⏎")
    assert results("Ana") == [(1, ["Dora"], "win")]

    teller.type("↑⌫2⏎")
    assert results("Ana") == [(1, ["Dora"], "loss")]


def test_it_follows_a_person_who_is_renamed(teller, sftui, results):
    teller.start(NEXT + WIN + CLOSE).quit().edit("Bruno", 'name = "Bruno"', 'name = "O Touro"')
    teller.file("Bruno").rename(teller.file("touro"))
    teller.start(NEXT + WIN)

    assert results("Ana") == [(1, ["O Touro"], "win"), (2, ["O Touro"], "win")]
    assert sftui.json("history", "Bruno") == sftui.json("history", "o touro")


def test_a_copy_of_a_sheet_under_another_name_has_no_past(teller, results):
    teller.start(NEXT + WIN + CLOSE).quit()
    shutil.copy(teller.file("Ana"), teller.file("Bia"))
    teller.edit("Bia", 'name = "Ana"', 'name = "Bia"')

    assert (results("Bia"), len(results("Ana"))) == ([], 1)


def test_a_walk_on_who_is_kept_keeps_their_past(teller, sftui):
    teller.start(NEXT + "TThe bar⏎").controller.override([ev.PersonEntered(Sheet("Rui"))])
    assert sftui.json("history", "rui")["last_seen"] == "Last seen in session 1, The bar"

    teller.file("rui").write_text('name = "Rui Vaz"\nid = "0123456789"\npart = "extra"\n', "utf-8")
    teller.controller.override([ev.PersonKept("Rui", "0123456789")])
    assert sftui.json("history", "Rui Vaz")["last_seen"] == "Last seen in session 1, The bar"


def test_nothing_rests_on_a_sessions_name_and_a_copy_counts_once(teller, sftui, results):
    teller.start(NEXT + WIN + CLOSE).start(NEXT + FIGHT + FIRST_WINS)
    last = teller.session.journal.path
    shutil.copy(last, last.with_stem("backup"))
    teller.type("u" + SECOND_WINS + ACCEPT + CLOSE).quit()
    expected = [(1, ["Bruno"], "win"), (2, ["Bruno"], "loss")]
    assert results("Ana") == expected

    shutil.copy(last.rename(last.with_stem("0")), last.with_stem("0 - Copy"))
    assert results("Ana") == expected
    assert sftui.json("history", "Ana")["fights"][-1]["session"] == "0"


def test_a_damaged_session_gives_what_is_whole_and_a_warning(teller, sftui):
    path = teller.start(NEXT + WIN + LOSS).session.journal.path
    teller.quit()
    whole = path.read_bytes()
    path.write_bytes(whole[: whole.rindex(b"fight-began")])
    path.with_stem("junk").write_bytes(b"\xff\x00 not a session")

    ana = sftui.json("history", "Ana")
    assert [each["result"] for each in ana["fights"]] == ["win"]
    assert sorted(each.split(":")[0] for each in ana["warnings"]) == [path.name, "junk.toml"]


@pytest.mark.parametrize("harm", [lambda data: data[:40], lambda data: b"\xc1" + data, None])
def test_the_cache_may_be_damaged_or_deleted(season, sftui, harm):
    before, files = (sftui.json("history", "Ana"), sftui.json("search", "ana")), season.files()
    cache = user_cache_path("sftui", appauthor=False)
    cached = [path for path in cache.rglob("*") if path.is_file()]
    assert len(cached) == 3  # the ledger's, and one for each session
    for path in cached:
        path.write_bytes(harm(path.read_bytes())) if harm else path.unlink()

    assert (sftui.json("history", "Ana"), sftui.json("search", "ana")) == before
    assert season.files() == files


def test_it_needs_no_cache_folder(season, results, monkeypatch, write):
    for variable in ("XDG_CACHE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(variable, str(write("a file", "")))

    assert results("Bruno") == [(2, ["Ana"], "loss")]


def test_it_reads_the_sessions_of_the_first_release(samples, tmp_path, sftui):
    folder = shutil.copytree(samples / "season", tmp_path / "season")
    bruno = sftui.json("--chronicle", folder, "history", "Bruno")

    assert [(each["session"], each["opponents"], each["result"]) for each in bruno["fights"]] == [
        ("2026-12-26-2", ["Caio"], "win"),
        ("2026-12-26-3", ["Ana"], "loss"),
        ("2026-12-26-3", ["Ana"], None),
    ]


@pytest.mark.parametrize("view", [(), ("--public",)])
@pytest.mark.parametrize(
    ("file", "name", "opponents", "result"),
    [
        ("arcade-night", "Juno", ["Brannoch"], None),
        ("rooftop-lesson", "Ottoline", ["Tobiah", "Quill"], None),
        ("rising-bout", "Ansa", ["Dov"], None),
        ("warrior-duel", "Imre", ["Sunniva"], "win"),
    ],
)
def test_it_reads_a_session_of_each_ruleset(
    teller, samples, sftui, results, file, name, opponents, result, view
):
    shutil.copy(samples / "sessions" / f"{file}.toml", teller.chronicle.sessions_folder)

    assert results(name, *view) == [(1, opponents, result)]
    assert "Session 1" in sftui("search", name, "targets", *view).stdout


def test_part_of_a_name_will_do_and_an_unknown_one_is_refused(season, sftui):
    assert sftui.json("history", "zilda")["name"] == "Dona Zilda"
    assert 'Did you mean "Dona Zilda"?' in sftui.refusal("history", "Dona Zelda")
