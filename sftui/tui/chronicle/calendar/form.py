"""Adding a fixture, or changing one. Every answer is saved."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TypeVar

from msgspec import structs

from sftui.exchange.text.bracket_parts import SYSTEM_TITLES
from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.career.calendar import Fixture
from sftui.rules.career.classes import PURSES
from sftui.rules.career.dates import date_words, day_typed
from sftui.rules.career.rank import DIVISIONS, MIXED, division_title
from sftui.rules.career.tournament import Prize, Tournament
from sftui.store.calendars import change_calendar
from sftui.store.disk.ids import fresh_id
from sftui.tui.chronicle.calendar.going import WORD
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.dialogs import Item, Menu, NumberField, TextField
from sftui.tui.kit.digits import Usual
from sftui.tui.kit.typed_text import whole_name
from sftui.words.message import Words, msg
from sftui.words.money import dollars

T = TypeVar("T")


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
        terms = Tournament(name, prize=Prize(PURSES["D"]), fixture=its_id)
        form = FixtureForm(controller, path, Fixture(its_id, day, terms), today)
        form.change()
        controller.ask(form)

    def named(text: str) -> None:
        ask_day(controller, today, partial(held_on, _name(text)))

    controller.ask(TextField(controller, WORD, msg("The tournament's name:"), named))


class FixtureForm(Menu):
    def __init__(self, controller: Controller, path: Path, fixture: Fixture, today: int) -> None:
        super().__init__(controller, WORD, msg("Change what?"), [])
        self.path, self.fixture, self.today = path, fixture, today
        self.items = self._items()

    def finish(self, then: Callable[[], object]) -> bool:
        """It stays open, under the question that it asks."""
        then()
        return True

    def change(self, **changes: object) -> None:
        fixture = structs.replace(self.fixture, **changes)
        change_calendar(self.path, lambda calendar: calendar.with_fixture(fixture))
        self.fixture = fixture
        self.items = self._items()

    def _terms(self, **changes: object) -> None:
        self.change(terms=structs.replace(self.fixture.terms, **changes))

    def _prize(self, **changes: object) -> None:
        self._terms(prize=structs.replace(self.fixture.terms.prize, **changes))

    def _class(self, grade: str) -> None:
        """A purse that was the old class's follows it."""
        t = self.fixture.terms
        purse = PURSES[grade] if t.prize.purse == PURSES[t.grade] else t.prize.purse
        self._terms(grade=grade, prize=structs.replace(t.prize, purse=purse))

    def _items(self) -> list[Item]:
        f, t, prize = self.fixture, self.fixture.terms, self.fixture.terms.prize
        text, one_of, number = self._text, self._one_of, self._number
        divisions = {each: division_title(each) for each in (*DIVISIONS, MIXED)}
        ask_date = partial(ask_day, self.controller, self.today, lambda day: self.change(day=day))
        purse = dollars(prize.purse)
        return [
            text(msg("Name"), "n", t.name, lambda to: self._terms(name=_name(to))),
            Item(msg("Date"), ask_date, "t", date_words(f.day)),
            text(msg("Place"), "p", t.place, lambda to: self._terms(place=to)),
            text(msg("Host"), "h", t.host, lambda to: self._terms(host=to)),
            one_of(msg("Division"), "d", divisions, t.division, lambda x: self._terms(division=x)),
            one_of(msg("Class"), "c", {each: each for each in PURSES}, t.grade, self._class),
            one_of(msg("System"), "s", SYSTEM_TITLES, t.system, lambda to: self._terms(system=to)),
            number(msg("Entries"), "e", f.size, 2, limits.ENTRIES, lambda n: self.change(size=n)),
            number(msg("Fighters in an entry"), "f", f.team, 1, 9, lambda n: self.change(team=n)),
            number(msg("Least Glory"), "g", t.glory, 0, 10, lambda n: self._terms(glory=n)),
            text(msg("Purse"), "$", purse, lambda to: self._prize(purse=_sum(to))),
            text(msg("An object"), "o", prize.object, lambda to: self._prize(object=to)),
            text(msg("A scroll of"), "l", prize.scroll, lambda to: self._prize(scroll=to)),
            text(msg("Study with"), "y", prize.study, lambda to: self._prize(study=to)),
        ]

    def _text(self, label: Words, key: str, now: Words, done: Callable[[str], None]) -> Item:
        question = msg("{label}:", label=label)
        field = TextField(
            self.controller, WORD, question, done, now if isinstance(now, str) else ""
        )
        return Item(label, partial(self.controller.ask, field), key, now)

    def _one_of(
        self,
        label: Words,
        key: str,
        titles: Mapping[T, Words],
        now: T,
        done: Callable[[T], None],
    ) -> Item:
        choices = list(titles)
        following = choices[(choices.index(now) + 1) % len(choices)]
        return Item(label, partial(done, following), key, titles[now])

    def _number(
        self, label: Words, key: str, now: int, least: int, most: int, done: Callable[[int], None]
    ) -> Item:
        def checked(number: int) -> None:
            if not least <= number <= most:
                raise InputError(msg("It runs from {least} to {most}.", least=least, most=most))
            done(number)

        question = msg("{label}:", label=label)
        field = NumberField(self.controller, WORD, question, checked, now, usual=Usual(most))
        return Item(label, partial(self.controller.ask, field), key, str(now))


def _name(text: str) -> str:
    if not text:
        raise InputError(msg("Type a name, or press esc."))
    return whole_name(text)


def _sum(text: str) -> int:
    digits = text.lstrip("$").replace(",", "").replace(" ", "") or "0"
    if not (digits.isascii() and digits.isdigit() and len(digits) <= 12):
        raise InputError(msg("Type a sum in dollars, such as 8000."))
    return int(digits)
