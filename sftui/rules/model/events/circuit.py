"""The event that holds a season of the circuit."""

from msgspec import Struct

from sftui.rules.model.events.base import Event
from sftui.rules.model.season import Season


class Filed(Struct, frozen=True, array_like=True):
    """A sheet that a season changes or makes, as it was then known."""

    name: str
    file: str
    last_applied: str = ""


class SeasonPassed(Event, frozen=True):
    """It changes nothing at the table: the ledger takes its differences to the sheets."""

    id: str
    """The same in every copy of its session."""
    season: Season
    ruleset: str
    folder: str
    """Where the sheets are, from the session's own folder."""
    sheets: dict[str, Filed] = {}
    """By id."""
