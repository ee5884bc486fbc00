"""Adding a fixture, or changing one. Every answer is saved."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import structs

from sftui.exchange.text.bracket_parts import SYSTEM_TITLES
from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import next_after
from sftui.rules.career.calendar import Fixture
from sftui.rules.career.classes import PURSES, purse_in
from sftui.rules.career.dates import date_words, day_typed
from sftui.rules.career.rank import DIVISIONS, MIXED, division_title
from sftui.rules.career.tournament import SYSTEMS, Prize, Tournament
from sftui.store.calendars import change_calendar
from sftui.store.disk.ids import fresh_id
from sftui.tui.chronicle.calendar.going import WORD
from sftui.tui.chronicle.terms import TermsMenu
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.dialogs import Item, NumberField, TextField
from sftui.tui.kit.digits import ONE_DIGIT, Usual
from sftui.tui.kit.typed_text import whole_name
from sftui.words.homonyms import fixture_text
from sftui.words.message import Words, msg


def ask_day(controller: Controller, today: int, done: Callable[[int], None]) -> None:
    def read(text: str) -> None:
        if (day := day_typed(text, today)) < today:
            raise InputError(msg("That day is past: it is {date}.", date=date_words(today)))
        done(day)

    question = msg("Which day? (12, or month and day: 3 12)")
    controller.ask(TextField(controller, WORD, question, read))


def add_fixture(controller: Controller, path: Path, today: int) -> None:
    def held_on(name: str, day: int) -> None:
        its_id = fresh_id()
        fixture = Fixture(its_id, day, Tournament(name, prize=Prize(PURSES["D"]), fixture=its_id))
        change_calendar(path, lambda calendar: calendar.with_fixture(fixture))
        change_fixture(controller, path, fixture, today)

    def named(text: str) -> None:
        ask_day(controller, today, partial(held_on, _name(text)))

    controller.ask(TextField(controller, WORD, msg("The tournament's name:"), named))


def change_fixture(controller: Controller, path: Path, fixture: Fixture, today: int) -> None:
    controller.ask(_Form(controller, _Kept(path, fixture), today))


class _Kept:
    def __init__(self, path: Path, fixture: Fixture) -> None:
        self.path, self.fixture, self.tournament = path, fixture, fixture.terms

    def change(self, **changes: object) -> None:
        """Of the fixture's own fields, or of its terms."""
        own = {name: changes.pop(name) for name in ("day", "size", "team") if name in changes}
        terms = structs.replace(self.tournament, **changes)
        if "teams_only" in changes:
            own["team"] = max(2, self.fixture.team) if terms.teams_only else 1
        fixture = structs.replace(self.fixture, terms=terms, **own)
        change_calendar(self.path, lambda calendar: calendar.with_fixture(fixture))
        self.fixture, self.tournament = fixture, terms


class _Form(TermsMenu):
    """What makes a fixture, above the terms that any tournament has."""

    kept: _Kept

    def __init__(self, controller: Controller, kept: _Kept, today: int) -> None:
        self.today = today
        super().__init__(controller, kept)

    def offered(self) -> list[Item]:
        f, t, change = self.kept.fixture, self.kept.tournament, self.kept.change
        ask_date = partial(ask_day, self.controller, self.today, partial(self._set, "day"))
        division, system = (
            next_after(t.division, (*DIVISIONS, MIXED)),
            next_after(t.system, SYSTEMS),
        )
        self.items = [
            self._text(
                "n", msg("Name"), fixture_text(t.name), lambda text: change(name=_name(text))
            ),
            Item(msg("Date"), ask_date, "w", date_words(f.day)),
            Item(
                msg("Division"), partial(change, division=division), "v", division_title(t.division)
            ),
            Item(msg("Class"), self._next_class, "c", t.grade),
            Item(msg("System"), partial(change, system=system), "y", SYSTEM_TITLES[t.system]),
            self._count("e", "size", msg("Entries"), f.size, 2, limits.ENTRIES),
            self._count("k", "team", msg("Fighters in an entry"), f.team, 1, ONE_DIGIT.most),
            *super().offered(),
        ]
        return self.items

    def _next_class(self) -> None:
        t = self.kept.tournament
        grade = next_after(t.grade, list(PURSES))
        purse = purse_in(grade, t.grade, t.prize.purse)
        self.kept.change(grade=grade, prize=structs.replace(t.prize, purse=purse))

    def _count(self, key: str, field: str, label: Words, now: int, least: int, most: int) -> Item:
        done = partial(self._set_within, field, least, most)
        asking = NumberField(self.controller, WORD, msg("How many?"), done, now, usual=Usual(most))
        return Item(label, partial(self.controller.ask, asking), key, str(now))


def _name(text: str) -> str:
    if not text:
        raise InputError(msg("Type a name, or press esc."))
    return whole_name(text)
