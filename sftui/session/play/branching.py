"""Playing on from part-way through a session, in a new file beside it.

The old file is only read. The two share a past, whose results the ledger counts once.
"""

from pathlib import Path

from sftui.rules.basics.errors import InputError
from sftui.rules.model.events import Branched, NightClosed
from sftui.session.play.driver import Session
from sftui.session.play.timeline import Timeline
from sftui.store.disk.files import free_name
from sftui.store.sessions.entries import Entry
from sftui.store.sessions.journal import Journal, read_session
from sftui.words.message import Words


def branch(path: Path, timeline: Timeline, steps: int, where: Words, *, what_if: bool) -> Session:
    """A new session of the first so many steps of the one in `path`, open for play."""
    what_if = what_if or is_what_if(timeline)
    past = timeline.steps[1:steps] if origin_of(timeline) else timeline.steps[:steps]
    origin = Branched(path.name, where, what_if, was_closed(timeline))
    # It is automatic and comes first, so no undo reaches it.
    first = Entry(automatic=True, override=(origin,))
    session = Session(entries=[first, *past])
    name = f"{path.stem.partition('-branch')[0]}-branch.toml"
    sheets = (path.resolve().parent / read_session(path).sheets_from).resolve()
    journal = Journal.create(free_name(path.with_name(name)), sheets)
    journal.append(session.timeline.steps)
    if journal.trouble:
        journal.close()
        raise InputError(journal.trouble)
    session.journal = journal
    return session


def has_stakes(timeline: Timeline, steps: int) -> bool:
    """Whether playing on from there could change a sheet file, a bracket or the calendar."""
    state = timeline.state_at(steps)
    sent = timeline.games or timeline.passings or timeline.seasons
    kept = state.terms.game or sent or any(f.source for f in state.fighters.values())
    return bool(kept) and not is_what_if(timeline)


def is_what_if(timeline: Timeline) -> bool:
    return bool((origin := origin_of(timeline)) and origin.what_if)


def was_closed(timeline: Timeline) -> bool:
    """Whether this night has been ended once: here, or in the session that this one came from."""
    origin = origin_of(timeline)
    return bool(origin and origin.was_closed) or any(
        isinstance(event, NightClosed) for event in timeline.events
    )


def origin_of(timeline: Timeline) -> Branched | None:
    return next((event for event in timeline.events[:1] if isinstance(event, Branched)), None)
