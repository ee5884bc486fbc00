"""`calendar.toml`, and a pack's fixtures."""

import shutil

from msgspec import structs

from sftui.rules.career.calendar import Calendar, fixtures
from sftui.rules.career.tournament import Prize
from sftui.store.calendars import change_calendar, load_calendar, series_of
from sftui.store.pack_checks import pack_problems
from sftui.store.packs import Packs


def test_the_sample_reads_and_is_written_as_it_reads(samples, tmp_path):
    calendar = load_calendar(shutil.copy(samples / "calendar.toml", tmp_path / "copy.toml"))
    (cup,) = calendar.own
    assert (calendar.day, calendar.sent) == (72, {"rooftopnights-3": ("d10fc91aef",)})
    assert (cup.day, cup.team, cup.terms.prize) == (80, 2, Prize(5000, "the key to the city"))

    for_nothing = structs.replace(cup, terms=structs.replace(cup.terms, prize=Prize()))
    for each in (calendar, calendar.with_fixture(for_nothing)):
        change_calendar(tmp_path / "new.toml", lambda _, each=each: each)
        assert load_calendar(tmp_path / "new.toml") == each


def test_a_pack_adds_a_series_and_ends_one_and_moves_no_other(tmp_path):
    pack = tmp_path / "leagues.toml"
    pack.write_text(
        'fixture = [{ name = "League", month = 2, every = 6 }, { name = "Bad", size = 1 },'
        ' { name = "rooftop nights", every = 0 }]',
        "utf-8",
    )
    usual, own = (fixtures(Calendar(), series_of(Packs(p), "sf20"), 1, 360) for p in ([], [pack]))

    assert [f.id for f in own if f not in usual] == ["league-2", "league-8"]
    assert {f.terms.name for f in usual if f not in own} == {"Rooftop Nights"}
    assert ["size must be" in str(problem) for problem in pack_problems(pack)] == [True]


def test_changing_fixtures_keeps_what_was_typed_in_them(tmp_path):
    path = tmp_path / "calendar.toml"
    path.write_text(
        '[[fixture]]\nname = "Gone"\nday = 3\n\n# The big one.\n'
        '[[fixture]]  # ours\nname = "Cup"  # for now\n# Before the rains.\nday = 8\n',
        "utf-8",
    )
    cup = load_calendar(path).own[1]
    moved = structs.replace(cup, day=9, terms=structs.replace(cup.terms, grade="B"))
    added = structs.replace(cup, id="new", terms=structs.replace(cup.terms, fixture="new"))
    change_calendar(path, lambda was: structs.replace(was, own=(moved, added), day=2))

    assert load_calendar(path).own == (moved, added)
    for comment in ("# The big one.", "# ours", "# for now", "# Before the rains."):
        assert comment in path.read_text("utf-8")
