"""The calendar, and the tournaments on it (B28). The usual ones are worked out, never stored."""

from collections.abc import Iterable
from hashlib import blake2b

from msgspec import Struct, structs

from sftui.rules.basics.names import key
from sftui.rules.career.dates import MONTH, month_of
from sftui.rules.career.tournament import Tournament
from sftui.words.homonyms import fixture_text
from sftui.words.message import Words


class Fixture(Struct, frozen=True):
    id: str
    day: int
    terms: Tournament
    """Its name, place, host, division, class, prize and system. It has no entries."""
    size: int = 8
    """How many entries it takes."""
    team: int = 1
    """How many fighters make an entry."""

    @property
    def title(self) -> Words:
        return fixture_text(self.terms.name)

    @property
    def place(self) -> Words:
        return fixture_text(self.terms.place) if self.terms.place else ""


class Series(Struct, frozen=True):
    """A tournament that comes round every so many months, on a day and at a place that vary."""

    usual: Fixture
    every: int
    month: int
    """The first in which it is held, counted from 1."""
    places: tuple[str, ...] = ()

    def is_held_in(self, month: int) -> bool:
        since = month + 1 - self.month
        return self.every > 0 and since >= 0 and since % self.every == 0

    def held_in(self, month: int, seed: int) -> Fixture:
        """Each draws a lot of its own, so a series that a pack adds moves no other."""
        terms = self.usual.terms
        its_id = f"{key(terms.name)}-{month + 1}"
        lot = int.from_bytes(blake2b(f"{seed} {its_id}".encode(), digest_size=8).digest())
        day, places = month * MONTH + lot % MONTH + 1, self.places or (terms.place,)
        place = places[lot // MONTH % len(places)]
        terms = structs.replace(terms, place=place, fixture=its_id)
        return structs.replace(self.usual, id=its_id, day=day, terms=terms)


class Calendar(Struct, frozen=True):
    day: int = 1
    seed: int = 0
    circuit: bool = False
    own: tuple[Fixture, ...] = ()
    """The storyteller's. One with the id of a usual one takes its place."""
    struck: tuple[str, ...] = ()
    """The ids of those that are not held."""
    sent: dict[str, tuple[str, ...]] = {}
    """By a fixture's id, those of the characters who are to fight it off screen."""
    id: str = ""
    applied: tuple[str, ...] = ()
    """The id of each passing of days that the ledger has written here."""

    def with_fixture(self, fixture: Fixture) -> "Calendar":
        others = (each for each in self.own if each.id != fixture.id)
        return structs.replace(self, own=(*others, fixture))

    def with_struck(self, fixture: Fixture, *, is_struck: bool) -> "Calendar":
        others = tuple(each for each in self.struck if each != fixture.id)
        return structs.replace(self, struck=(*others, fixture.id) if is_struck else others)


def fixtures(
    calendar: Calendar, series: Iterable[Series], first: int, last: int, *, struck_too: bool = False
) -> list[Fixture]:
    """Those from one day to another, both included, in order."""
    usual = (
        each.held_in(month, calendar.seed)
        for each in series
        for month in range(month_of(first), month_of(last) + 1)
        if each.is_held_in(month)
    )
    struck = () if struck_too else calendar.struck
    by_id = {each.id: each for each in (*usual, *calendar.own) if each.id not in struck}
    held = (each for each in by_id.values() if first <= each.day <= last)
    return sorted(held, key=lambda each: (each.day, each.id))
