"""Damage that is still valid TOML, as when a line has been taken out of a session file."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from sftui.rules.basics.errors import InputError, Unreadable
from sftui.rules.core.effect import effect_of
from sftui.rules.model.events import Figured, Recorded
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.state import State
from sftui.session.play.timeline import Timeline
from sftui.store.sessions.entries import Entry
from sftui.words.message import msg


@contextmanager
def expecting_all_there() -> Iterator[None]:
    """Name the cause, if reading back finds a fight's start or a card's record gone."""
    try:
        yield
    except (LookupError, InputError):
        raise Unreadable(msg("Part of the session is missing. Has the file been edited?")) from None


def sound_entries(entries: Sequence[Entry]) -> int:
    """How many of the first entries fit together."""
    state = State()
    for step in Timeline(entries).steps:
        try:
            for event in (*step.override, *step.events):
                event.apply(state)
                if isinstance(event, Recorded | Figured):
                    _check(event.maneuver)
        except (LookupError, ValueError, InputError):
            number = next(n for n, entry in enumerate(entries) if _holds(entry, step))
            return sound_entries(entries[:number])  # without a later undo, other steps stand
    return len(entries)


def _holds(entry: Entry, step: Entry) -> bool:
    return any(each is step for each in (entry, *entry.instead))


def _check(maneuver: Maneuver) -> None:
    """A record is only read when a card is made from it, which may be many steps later."""
    for record in maneuver.effects:
        effect_of(record)
    for figure in {maneuver.speed, maneuver.damage, maneuver.move} - {"none"}:
        int(figure.removeprefix("="))
