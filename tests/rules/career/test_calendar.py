"""Dates, and the tournaments that a calendar brings (B28, B29, B34)."""

import pytest

from sftui.rules.basics.errors import InputError
from sftui.rules.career.calendar import Calendar, Fixture, fixtures
from sftui.rules.career.dates import YEAR, date_words, day_typed, paydays
from sftui.rules.career.prospects import prospect_of
from sftui.rules.career.tournament import Tournament
from sftui.rules.model.sheet import Sheet
from sftui.rules.rulings.lineup import Entrant
from sftui.store.calendars import series_of
from sftui.store.packs import Packs

SERIES = series_of(Packs(), "sf20")


def test_dates_have_months_of_30_days():
    assert [str(date_words(day)) for day in (1, 72, 360, 361)] == [
        "Year 1, month 1, day 1",
        "Year 1, month 3, day 12",
        "Year 1, month 12, day 30",
        "Year 2, month 1, day 1",
    ]
    assert [paydays(1, 29), paydays(1, 30), paydays(30, 1), paydays(30, 61)] == [0, 1, 1, 3]


@pytest.mark.parametrize(
    ("typed", "day"),
    [("12", 72), ("20", 80), ("5", 95), ("4/1", 91), ("1 1", 361), ("Year 2, month 1, day 2", 362)],
)
def test_a_typed_date_is_the_next_that_fits(typed, day):
    assert day_typed(typed, today=72) == day


@pytest.mark.parametrize("typed", ["", "soon", "0", "31", "13 1", "1 1 1 1"])
def test_what_is_no_date_is_refused(typed):
    with pytest.raises(InputError, match="Type a day"):
        day_typed(typed, today=72)


def test_fixtures_depend_on_the_seed_and_not_on_how_the_days_are_cut():
    calendar = Calendar(seed=7)
    year = fixtures(calendar, SERIES, 1, YEAR)

    assert year == fixtures(calendar, SERIES, 1, 100) + fixtures(calendar, SERIES, 101, YEAR)
    assert year != fixtures(Calendar(seed=8), SERIES, 1, YEAR)
    assert all(f.terms.place and f.terms.host and f.terms.prize.purse for f in year)


def test_beginners_have_one_each_month_and_the_grand_tournament_is_every_four_years():
    held = fixtures(Calendar(), SERIES, 1, 9 * YEAR)
    small = (f for f in held if (f.terms.division, f.terms.grade, f.team) == ("freestyle", "D", 1))
    grand = [f for f in held if f.terms.grade == "Grand"]

    assert [(f.day - 1) // 30 for f in small] == list(range(9 * 12))
    assert [(f.day - 1) // YEAR + 1 for f in grand] == [1, 5, 9]
    assert {(f.terms.division, f.terms.prize.purse) for f in grand} == {("mixed", 5_000_000)}


def prospect(*sheets, team=1, **terms):
    fixture = Fixture("cup", 1, Tournament("Cup", **terms), team=team)
    return prospect_of(fixture, [Entrant(sheet, {}) for sheet in sheets])


@pytest.mark.parametrize(
    ("sheet", "terms", "objection"),
    [
        ({}, {"grade": "A"}, ""),
        ({}, {"division": "traditional"}, "needs Honor 5"),
        ({"tallies": {"honor": 5}}, {"division": "traditional", "grade": "C"}, "needs Rank 3"),
        ({"ruleset": "warrior"}, {"division": "traditional", "grade": "A", "glory": 4}, ""),
        ({"tallies": {"glory": 3}}, {"glory": 4}, "needs Glory 4"),
        ({"traits": {"manager": 5}}, {"glory": 4}, ""),
        ({"ruleset": "rising-forces", "traits": {"backgrounds:Manager": 5}}, {"glory": 4}, ""),
        ({}, {"team": 2}, "teams of 2"),
        ({"tallies": {"rank": 8}}, {"division": "mixed", "grade": "Grand"}, "World Warrior"),
        ({"titles": ("World Warrior",)}, {"division": "mixed", "grade": "Grand"}, ""),
    ],
)
def test_who_may_enter(sheet, terms, objection):
    found = prospect(Sheet("Ana", **sheet), **terms)

    assert bool(found.qualified) == (not objection)
    assert objection in " ".join(map(str, found.objections))


def test_a_weapon_is_frowned_on_in_freestyle_and_barred_in_traditional():
    armed = Sheet("Ana", tallies={"honor": 5}, details={"weapon": "Sai"})

    assert prospect(armed).qualified and prospect(armed).objections
    assert not prospect(armed, division="traditional").qualified


def test_a_team_needs_no_glory_and_the_best_manager_books_it():
    party = Sheet("Ana"), Sheet("Bo", traits={"manager": 2})

    assert len(prospect(*party, team=2, glory=6).qualified) == 2
    assert [prospect(*party, grade=grade).booked_by for grade in "DCB"] == ["Bo", "Bo", ""]
