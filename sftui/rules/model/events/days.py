"""The calendar's day moving on."""

from msgspec import Struct

from sftui.rules.model.events.base import Event
from sftui.rules.model.sheet import Gains


class Absent(Struct, frozen=True, omit_defaults=True):
    """What some days did for a character who was not at the table."""

    character: str
    name: str
    source: str
    """Their sheet's path from the session's folder."""
    ruleset: str
    gains: Gains = Gains()
    spent: dict[str, int] = {}


class DaysPassed(Event, frozen=True):
    """For the ledger. The `TimePassed` that comes with it has the words."""

    id: str
    calendar: str
    """The id of the calendar that is owed them."""
    days: int
    to: int
    absent: tuple[Absent, ...] = ()
