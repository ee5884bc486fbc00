"""The day as a session has it, and what passing some days comes to."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from msgspec import structs

from sftui.chronicle.company import Company
from sftui.chronicle.ledger import Ledger
from sftui.chronicle.squaring import calendar_with
from sftui.rules.basics.errors import InputError
from sftui.rules.career import time
from sftui.rules.career.calendar import Calendar, Fixture, fixtures
from sftui.rules.career.changes import unwritten
from sftui.rules.career.dates import date_words
from sftui.rules.engine import fight_of
from sftui.rules.model import events as ev
from sftui.rules.model.sheet import CASH
from sftui.rules.model.state import State, Terms
from sftui.rules.rulings.lineup import Entrant, join
from sftui.session.play.rolling import fresh_seed
from sftui.session.play.starting import after
from sftui.store.calendars import change_calendar, load_calendar, series_of
from sftui.store.chronicle import Chronicle
from sftui.store.disk.files import relative, toml_files
from sftui.store.disk.ids import fresh_id
from sftui.store.roster import Roster
from sftui.store.tournaments import load_tournament
from sftui.words.message import Words


def begin_calendar(ledger: Ledger) -> None:
    ledger.need_for_keeps()
    begun = Calendar(seed=fresh_seed(), id=fresh_id())
    change_calendar(ledger.chronicle.calendar, lambda _: begun)


def calendar_of(ledger: Ledger) -> Calendar | None:
    """With the days of the open session, even if that is a what-if or its file is behind."""
    if not ledger.chronicle.calendar.exists():
        return None
    calendar = load_calendar(ledger.chronicle.calendar)
    books = ledger.books(as_if_closed=True)
    for account in books.accounts.values():
        if account.owner.kind == "calendar":
            calendar = calendar_with(calendar, books.balance(account))
    return calendar


def has_a_circuit(chronicle: Chronicle) -> bool:
    return chronicle.calendar.exists() and load_calendar(chronicle.calendar).circuit


def today(ledger: Ledger) -> int | None:
    calendar = calendar_of(ledger)
    return calendar.day if calendar else None


def date_for_show(ledger: Ledger) -> Words:
    """Nothing, with no calendar or one that cannot be read."""
    with suppress(InputError):
        if day := today(ledger):
            return date_words(day)
    return ""


def entered(ledger: Ledger) -> dict[str, Path]:
    """The file of each fixture that has one, by the fixture's id."""
    found = {}
    for path in toml_files(ledger.chronicle.tournaments):
        with suppress(InputError):  # the list of tournaments names it
            found[load_tournament(path).fixture] = path
    return found


def entered_ahead(ledger: Ledger, roster: Roster, days: int) -> list[Path]:
    """The files of the fixtures that are entered, though still so many days off or fewer."""
    if (calendar := calendar_of(ledger)) is None:
        return []
    series, taken = series_of(roster.packs, roster.ruleset), entered(ledger)
    ahead = fixtures(calendar, series, calendar.day + 1, calendar.day + days)
    return [taken[fixture.id] for fixture in ahead if fixture.id in taken]


def due(ledger: Ledger, roster: Roster, days: int) -> list[Fixture]:
    """Those that so many days leave behind unentered. The day arrived at is still to come."""
    if (calendar := calendar_of(ledger)) is None:
        return []
    series, taken = series_of(roster.packs, roster.ruleset), entered(ledger)
    missed = fixtures(calendar, series, calendar.day, calendar.day + days - 1)
    return [fixture for fixture in missed if fixture.id not in taken]


def passing(ledger: Ledger, roster: Roster, days: int, *, doctor: bool = False) -> list[ev.Event]:
    """The events of one step. With no calendar, days only heal those who are at the table."""
    session = ledger.session
    assert session
    calendar = calendar_of(ledger) if roster.home and session.journal else None
    if calendar is None:
        return time.days(session.fight, days, doctor=doctor)
    events = time.days(session.fight, days, doctor=doctor, since=calendar.day)
    if not ledger.is_what_if:
        if not calendar.id:  # it was written by hand
            calendar = structs.replace(calendar, id=fresh_id())
            its_id = calendar.id
            change_calendar(ledger.chronicle.calendar, lambda was: structs.replace(was, id=its_id))
        if not any(fighter.source for fighter in session.state.fighters.values()):
            session.notices += ledger.close_the_others()  # as for the first to take a seat
    absent = (_away(each, days, doctor, calendar.day) for each in _not_here(ledger, roster))
    passed = ev.DaysPassed(
        fresh_id(), calendar.id, days, calendar.day + days, tuple(filter(None, absent))
    )
    return [passed, *events]


def _not_here(ledger: Ledger, roster: Roster) -> Iterator[Entrant]:
    """Those whom days can change, as their sheets will be once this session has written back."""
    assert ledger.session and ledger.session.journal
    company = Company(ledger, roster, of_any_game=True)
    for who, label in company.labels.items():
        sheet = company.sheets[who]
        if who not in company.seats and (any(sheet.spent.values()) or CASH in sheet.tallies):
            if label.id not in ("", who) and not ledger.is_what_if:  # it began as another's copy
                ledger.give_id(label.path, "sheet", who)
            source = relative(str(label.path), ledger.session.journal.folder)
            records = roster.packs.library(sheet.ruleset).records_for(sheet)
            yield Entrant(sheet, records, source=source, character=who)


def _away(entrant: Entrant, days: int, doctor: bool, since: int) -> ev.Absent | None:
    """The same ruling as for those who are here, at a table of their own."""
    sheet = entrant.sheet
    state = State(Terms(ruleset=sheet.ruleset))
    state = after(state, join(state, [entrant]))
    state = after(state, time.days(fight_of(state), days, doctor=doctor, since=since))
    for change in unwritten(fight_of(state)):
        return ev.Absent(
            entrant.character, sheet.name, entrant.source, sheet.ruleset, change.gains, change.spent
        )
    return None
