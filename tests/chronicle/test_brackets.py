"""A bracket and its fighters' records go together."""

import pytest
from msgspec import structs

from sftui.chronicle.points import points_due
from sftui.rules.basics import limits
from sftui.rules.views.table_view import PUBLIC, table_view
from sftui.session.telling.programme import on_air
from sftui.store.disk.files import bundled
from sftui.store.tournaments import load_tournament
from tests.chronicle.storyteller import ACCEPT, CLOSE, FIRST_WINS, NEXT, SECOND_WINS, SHEET

DRAW_UP = "B⏎Cup⏎p⏎"


@pytest.fixture
def cup(teller):
    """At the bracket: Ana meets Dora, and Bruno meets Caio."""
    for name in ("Caio", "Dora"):
        teller.file(name).write_text(SHEET.format(name=name), "utf-8")
    return teller.start(NEXT + DRAW_UP)


def test_undo_and_redo_take_the_bracket_with_them(cup):
    assert cup.type("⏎" + FIRST_WINS + ACCEPT).games() == {"1-1": ("Ana",)}
    assert cup.start("cuu").games() == {}
    assert cup.type("UU").games() == {"1-1": ("Ana",)}
    assert cup.type("uu" + SECOND_WINS + ACCEPT + CLOSE).games() == {"1-1": ("Dora",)}
    assert (cup.record("Ana"), cup.record("Dora")) == ((0, 1), (1, 0))


def test_a_what_if_plays_the_bracket_out_and_writes_only_to_itself(cup):
    before = cup.type("1⏎⎋").files()
    cup.type("Lbw" + "B⏎" + "1⏎1⏎")

    assert "Ana wins Cup" in "".join(text for text, _ in cup.controller.prompt.text())
    assert "changes no file" in cup.type("lnew⏎Another⏎").said
    assert {path: data for path, data in cup.files().items() if path in before} == before
    assert len(cup.files()) == len(before) + 1


def test_seeds_hold_while_a_bout_is_on(cup):
    cup.type("⏎" + "B>⎋" + FIRST_WINS + ACCEPT)

    assert cup.games() == {"1-1": ("Ana",)}


def test_a_result_follows_its_fighters_or_waits(cup):
    path = cup.chronicle.tournaments / "cup.toml"
    first = cup.type("⏎").session.journal.path
    cup.start(NEXT + "B⏎>").quit()  # Bruno is now the top seed, and meets Dora
    cup.start(f"o{first.stem}⏎" + FIRST_WINS + ACCEPT)
    assert "do not meet" in cup.said and cup.games() == {}

    cup.type("B>")
    path.rename(path.with_stem("renamed"))
    assert cup.start().games() == {"1-1": ("Ana",)}


@pytest.mark.parametrize("between", ["", "⎋" + CLOSE + "B⏎"])
@pytest.mark.parametrize("bout", ["1⏎", "⏎" + FIRST_WINS + "B⏎"])
def test_clearing_a_bout_corrects_the_records_and_the_cursor_stays(cup, bout, between):
    cup.type(bout + "1⏎" + between.replace("B⏎", "B" if len(bout) > 2 else "B⏎") + "↑↑⌫" + "2⏎")

    assert cup.games() == {"1-1": ("Dora",), "1-2": ("Bruno",)}
    assert cup.session.state.fighters["Ana"].sheet.records["freestyle"].wins == 0
    cup.type("⎋" + CLOSE)
    assert (cup.record("Ana"), cup.record("Dora"), cup.record("Bruno")) == ((0, 1), (1, 0), (1, 0))
    assert cup.sheet("Ana").tallies.get("temporary_glory", 0) == 0


def test_a_bout_of_another_night_is_cleared_at_once_and_undo_brings_it_back(cup):
    cup.type("1⏎⎋" + CLOSE).start(NEXT + "B⏎↑⌫⎋")
    assert (cup.games(), cup.record("Ana")) == ({}, (0, 0))

    cup.type("u")
    assert (cup.games(), cup.record("Ana")) == ({"1-1": ("Ana",)}, (1, 0))


def test_a_bout_that_is_fought_again_in_a_branch_changes_both(cup):
    cup.type("⏎" + FIRST_WINS + ACCEPT + CLOSE + "Lbp" + SECOND_WINS + ACCEPT + CLOSE)

    assert (cup.games(), cup.record("Ana"), cup.waiting()) == ({"1-1": ("Dora",)}, (0, 1), [])


def test_an_entrant_is_found_after_their_file_is_renamed_and_another_takes_its_place(cup):
    cup.quit().file("Ana").rename(cup.file("tiger"))
    cup.file("Ana").write_text(SHEET.format(name="Zoe"), "utf-8")
    cup.start(NEXT + "B⏎⏎1⏎⎋" + CLOSE)

    assert (cup.record("tiger"), cup.record("Ana")) == ((1, 0), (0, 0))


@pytest.mark.parametrize(("key", "games"), [("1", ("(draw)",)), ("0", ("",))])
def test_no_name_has_a_meaning_in_the_file(teller, key, games):
    teller.file("Ana").write_text(SHEET.format(name="(draw)"), "utf-8")

    assert teller.start(NEXT + DRAW_UP + key + "⏎").games() == {"1-1": games}


def test_a_standing_in_rising_forces_is_taken_back_too(teller):
    for stem, name in (("Ana", "ansa"), ("Bruno", "dov")):
        teller.file(stem).write_bytes((bundled("content") / f"fighters/{name}.toml").read_bytes())
    teller.start(NEXT + "B⏎Cup⏎pb⏎" + "1⏎0⏎⎋" + CLOSE)
    assert [bout.result for bout in teller.sheet("Ana").standings["freestyle"].bouts][1:] == [
        "draw"
    ]

    teller.start(NEXT + "B⏎⌫⌫")
    assert teller.sheet("Ana").standings == {}


def test_a_tournament_counts_in_a_division_of_the_tables_own(teller):
    for stem, name in (("Ana", "ansa"), ("Bruno", "dov")):
        text = (bundled("content") / f"fighters/{name}.toml").read_text("utf-8")
        teller.file(stem).write_text(f'division = "Open Air"\n{text}', "utf-8")
    teller.start(NEXT + "B⏎Cup⏎pdddd⎋").start("cB⏎⏎" + "1⏎⎋" + CLOSE)

    records = [teller.sheet(stem).records["open air"] for stem in ("Ana", "Bruno")]
    assert sorted((each.wins, each.losses) for each in records) == [(0, 1), (1, 0)]


def test_a_division_that_the_game_lacks_is_refused_at_the_table(teller):
    (teller.chronicle.tournaments / "cup.toml").write_text('division = "boxing"', "utf-8")
    assert 'or "mixed", not "boxing"' in teller.start(NEXT + "B⏎").said


def test_the_recap_names_only_the_champion_who_stands(cup):
    cup.type("1⏎1⏎1⏎" + "⌫2⏎⎋" + CLOSE).start("e")

    assert "Cup: Ana beat Dora; Bruno beat Caio; Bruno beat Ana. Bruno won Cup." in cup.panel


def test_a_what_if_shows_the_bracket_as_its_own_bout_left_it(cup):
    cup.type("⏎" + FIRST_WINS + ACCEPT + "Lbw" + SECOND_WINS + ACCEPT + "B1⏎")

    assert cup.controller.prompt.pairing.sides == ("Dora", "Bruno")
    assert cup.games() == {"1-1": ("Ana",)}


def test_a_bout_that_a_what_if_fought_again_stands_in_the_next_session(cup):
    cup.type("⏎" + FIRST_WINS + ACCEPT + "Lbw" + SECOND_WINS + ACCEPT).start(NEXT)

    assert (cup.games(), cup.record("Ana")) == ({"1-1": ("Ana",)}, (1, 0))


def test_a_cleared_result_does_not_come_back_unasked_when_its_session_is_deleted(cup):
    path = cup.type("1⏎⎋" + CLOSE).start(NEXT + "B⏎↑⌫2⏎⎋" + CLOSE).session.journal.path
    cup.quit()
    path.unlink()

    assert "by a session that is gone" in cup.start().notice
    assert cup.record("Ana") == (0, 1)


def shown_games(cup):
    table = cup.controller
    now = on_air(table_view(table.fight, PUBLIC), table.log.events(PUBLIC))
    return now.cause.games if now.part == "bracket" else None


def test_p_shows_the_players_the_bracket_and_comes_back_to_it(cup):
    assert cup.type("p").controller.is_public
    assert shown_games(cup) == {}

    steps = len(cup.session.timeline.steps)
    assert cup.type("ppp").controller.prompt.word == "TOURNAMENT"
    assert len(cup.session.timeline.steps) == steps


def test_the_players_bracket_follows_each_result_and_needs_no_file(cup):
    assert shown_games(cup.type("⏎" + FIRST_WINS)) is None
    assert shown_games(cup.type(ACCEPT)) == {"1-1": ("Ana",)}
    assert shown_games(cup.type("B2⏎")) == {"1-1": ("Ana",), "1-2": ("Caio",)}
    assert shown_games(cup.type("↑⌫")) == {"1-1": ("Ana",)}
    (cup.chronicle.tournaments / "cup.toml").unlink()
    assert shown_games(cup) == {"1-1": ("Ana",)}


@pytest.fixture
def with_a_guest(teller):
    """Ana has a bye, and Bruno meets the guest."""
    return teller.start(NEXT + "+Inês↓↓⏎28⏎" + "B⏎Cup⏎pp")


def test_a_guest_enters_with_the_party_and_gets_a_line_to_copy(with_a_guest):
    assert with_a_guest.panel.count("Inês") == 1
    assert "on paper" in with_a_guest.type("⏎s").said
    assert "Copy to Inês's sheet: a win in Freestyle; +1 Glory" in with_a_guest.type("2k⏎").said
    assert with_a_guest.games() == {"1-2": ("Inês",)}
    assert with_a_guest.type("⎋" + CLOSE).record("Bruno") == (0, 1)


def test_a_guest_fights_their_bout(with_a_guest):
    with_a_guest.type("⏎⏎" + SECOND_WINS + ACCEPT)

    assert with_a_guest.games() == {"1-2": ("Inês",)}


def test_an_absent_guests_bout_can_only_be_given(with_a_guest):
    with_a_guest.type("⏎p").start(NEXT + "B⏎⏎⏎")

    assert "Inês is a guest, and is not here" in with_a_guest.said
    assert with_a_guest.type("1⏎").games() == {"1-2": ("Bruno",)}


@pytest.mark.parametrize(
    ("first_close", "is_next_night", "is_due"),
    [(CLOSE, True, False), (CLOSE, False, False), ("E88⏎⏎", True, True)],
    ids=["the next night", "the same night", "withheld"],
)
def test_one_with_no_sheet_here_has_a_tournaments_point_once(
    teller, first_close, is_next_night, is_due
):
    def seat_odile():
        table = teller.start(NEXT).controller
        table.bring_in(structs.replace(table.roster.find("odile").entrant, party=True))

    entries = '[[entrant]]\nname = "Odile"\nmembers = ["odile"]\n'
    entries += '[[entrant]]\nname = "Ana"\nmembers = ["../characters/ana.toml"]\n'
    (teller.chronicle.tournaments / "cup.toml").write_text(
        f'name = "Cup"\nbest_of = 3\n{entries}', "utf-8"
    )
    seat_odile()
    assert "Odile" in points_due(teller.type("B⏎⏎1⏎⎋").controller.ledger)

    teller.type(first_close)
    if is_next_night:
        seat_odile()
    assert teller.type("B⏎1⏎⎋").games() == {"1-1": ("Odile", "Odile")}
    assert ("Odile" in points_due(teller.controller.ledger)) == is_due


@pytest.mark.parametrize("member", ["odille", "../characters/gone.toml", "../characters/cy.toml"])
def test_an_entry_whose_sheet_cannot_be_read_is_named_and_can_be_removed(teller, member):
    teller.file("Cy").write_text("name = = 3", "utf-8")
    entries = {"Cy": member, "Ana": "../characters/ana.toml", "Odile": "odile"}
    tables = "".join(f'[[entrant]]\nname = "{n}"\nmembers = ["{m}"]\n' for n, m in entries.items())
    (teller.chronicle.tournaments / "cup.toml").write_text(f'name = "Cup"\n{tables}', "utf-8")
    named = member.rpartition("/")[2]

    assert named in teller.start(NEXT + "B⏎").panel
    assert named in teller.type("⏎").said
    assert teller.type("x⏎1⏎").games() == {"1-1": ("Ana",)}


@pytest.mark.parametrize("detail", ["", f'team = "{"The Long Way Round " * 4}"\n'])
def test_an_entry_is_never_given_a_name_too_long_to_be_read_back(teller, detail):
    for stem in ("Caio", "Dora"):
        teller.file(stem).write_text(detail + SHEET.format(name="N" * limits.NAME), "utf-8")
    teller.start(NEXT + "B⏎Cup⏎" + ("+long way⏎" if detail else "+nnn⏎+nnn↓⏎"))

    (path,) = teller.chronicle.tournaments.glob("*.toml")
    assert len(load_tournament(path).entries) == (1 if detail else 2)
