"""The calendar's screen, from home and at the table."""

import pytest

from sftui.chronicle.checking import problems_of
from sftui.chronicle.days import due
from sftui.rules.career.rank import rank_in
from sftui.session.telling.recap import recap
from sftui.store.calendars import load_calendar
from sftui.store.tournaments import load_tournament
from tests.chronicle.storyteller import CLOSE, NEXT, Storyteller

CUP = """day = 10
seed = 1

[[fixture]]
name = "Our Cup"
day = 10
size = 3
"""


@pytest.fixture
def teller(tmp_path):
    teller = Storyteller(tmp_path / "chronicle", ("Ana", "Bruno"))
    yield teller
    teller.quit()


def with_cup(teller, day=10, more=""):
    teller.chronicle.calendar.write_text(CUP.replace("10\nsize", f"{day}\nsize") + more, "utf-8")
    return teller


def calendar(teller):
    return load_calendar(teller.chronicle.calendar)


def to_the_cup(teller):
    screen = teller.controller.prompt
    return teller.type("↓" * [p.fixture.terms.name for p in screen.prospects].index("Our Cup"))


def tournament(teller):
    (path,) = teller.chronicle.tournaments.iterdir()
    return load_tournament(path)


def test_a_calendar_is_started_only_when_asked_for(teller):
    assert "Year" not in teller.start("Y⎋").panel and not teller.chronicle.calendar.exists()
    assert "Year 1, month 1, day 1" in teller.type("Y⏎⎋").panel


def test_the_partys_tournaments_come_first_with_the_reasons_against_the_rest(teller):
    panel = with_cup(teller).start("Y").panel
    assert panel.index("Our Cup") < panel.index("above their Rank") < panel.index("Closed to them")
    assert "May enter: Ana and Bruno." in panel and "Without Manager 1" in panel

    assert "Ana needs Glory 6 to enter alone." in teller.type("↓" * 30).panel


def test_going_to_a_fixture_passes_the_days_and_draws_a_field_of_its_class(teller):
    to_the_cup(with_cup(teller, 14, 'class = "C"\n').start("Y")).type("⏎⏎⏎")
    cup = tournament(teller)
    (stranger,) = {entry.name for entry in cup.entries} - {"Ana", "Bruno"}

    assert calendar(teller).day == 14 and cup.prize.purse == 8000
    assert 3 <= rank_in(teller.controller.roster.find(stranger).sheet, "freestyle") <= 5
    assert cup.entries[0].name == stranger and stranger in teller.panel
    missed = due(teller.controller.ledger, teller.controller.roster, 5)
    assert cup.fixture not in [fixture.id for fixture in missed]
    assert problems_of(teller.chronicle) == []

    to_the_cup(teller.start("Y")).type("⏎⏎")  # it is entered once
    assert tournament(teller).id == cup.id and teller.controller.prompt.word == "TOURNAMENT"


def test_teams_are_made_of_the_party(teller):
    with_cup(teller).chronicle.calendar.write_text(
        CUP.replace("size = 3", "size = 2\nteam = 2"), "utf-8"
    )
    to_the_cup(teller.start(NEXT + "Y")).type("⏎⏎")

    assert [len(entry.members) for entry in tournament(teller).entries] == [2, 2]
    assert any(" & " in entry.name for entry in tournament(teller).entries)  # in no language


def test_passing_to_a_date_and_undoing_it(teller):
    with_cup(teller).start(NEXT + "Yt3 12⏎")
    assert calendar(teller).day == 72 and "Our Cup" not in teller.panel
    assert "past" in teller.type("t1 1 1⏎").said
    assert "Our Cup" in teller.type("⎋u").panel and calendar(teller).day == 10


def test_adding_changing_and_striking_out(teller):
    with_cup(teller).start("Y+Pit Night⏎20⏎cpThe Pit⏎⎋")
    added = calendar(teller).own[-1]
    assert (added.day, added.terms.grade, added.terms.place) == (20, "C", "The Pit")
    assert added.terms.prize.purse == 8000

    assert "struck out" in to_the_cup(teller.start("Y")).type("x").panel
    assert "struck out" in teller.type("⏎").said
    assert "struck out" not in teller.type("x").panel


def test_a_usual_tournament_that_is_moved_is_held_once(teller):
    teller.chronicle.calendar.write_text("day = 1", "utf-8")
    name = teller.start("Y").controller.prompt.prospect.fixture.terms.name

    assert teller.type("ew2 30⏎⎋").panel.count(f"in 59 days   {name}") == 1
    assert [f.terms.name for f in calendar(teller).own] == [name]
    assert [p.fixture.terms.name for p in teller.controller.prompt.prospects].count(name) == 1


def test_a_what_if_changes_no_file(teller):
    before = with_cup(teller).start(NEXT + "Kr").files()
    to_the_cup(teller.type("LbwY"))

    assert all("what-if" in teller.type(key).said for key in "x+e⏎")
    assert {path: data for path, data in teller.files().items() if path in before} == before


def test_a_mistake_in_the_file_is_named(teller):
    with_cup(teller, more="sise = 4\n")

    assert 'Did you mean "size"?' in teller.start("Y").said
    assert ['"sise"' in str(problem) for _, problem in problems_of(teller.chronicle)] == [True]


def test_the_recap_ends_with_the_date_once(teller):
    closed = with_cup(teller).start(NEXT + CLOSE).session.timeline
    assert recap(closed) == "The date was Year 1, month 1, day 10."

    teller.start(NEXT + "Kd2⏎Kd3⏎")
    assert recap(teller.session.timeline) == "The date was Year 1, month 1, day 15."
    assert recap(teller.type(CLOSE).session.timeline) == "The date was Year 1, month 1, day 15."
    assert recap(teller.type("Kd2⏎").session.timeline).endswith("now Year 1, month 1, day 17.")


def test_a_tournament_is_not_begun_in_a_night_that_is_closed(teller):
    closed = with_cup(teller).start(NEXT + CLOSE).session.journal.path
    to_the_cup(teller.start("Y")).type("⏎⏎")

    assert teller.session.journal.path != closed and "Ana and Bruno" in teller.panel


def test_undoing_the_days_to_a_fixture_says_that_its_file_stays(teller):
    to_the_cup(with_cup(teller, 14).start(NEXT + "Kd1⏎Y")).type("⏎⏎⎋")
    (path,) = teller.chronicle.tournaments.iterdir()

    assert f"until you delete {path.name}" in teller.type("u").said and calendar(teller).day == 11
    assert "delete" not in teller.type("u").said and calendar(teller).day == 10


def test_the_screen_says_that_a_field_is_being_made_before_it_waits(teller):
    table = to_the_cup(with_cup(teller).start(NEXT + "Y")).type("⏎").controller
    table.press("enter")

    assert "Generating" in str(table.prompt.question)
    assert not [*teller.chronicle.tournaments.iterdir()]
