"""Playing on from part-way through a session, in a new file beside it.

The old file is only read. The two share a past, whose results must reach the sheets once:
`write_back` sees to that as for any two copies of a session, given what `branch` carries over.
"""

from contextlib import suppress
from pathlib import Path

from msgspec import structs

from sftui.rules.errors import InputError
from sftui.rules.events import Branched, Event, FightBegan, FightSettled, NightClosed, WrittenBack
from sftui.rules.sheet import Change
from sftui.session.driver import Session
from sftui.session.timeline import Timeline
from sftui.store.entries import Entry
from sftui.store.files import free_name
from sftui.store.journal import Journal, read_session


def branch(path: Path, timeline: Timeline, steps: int, where: str, *, what_if: bool) -> Session:
    """A new session of the first so many steps of the one in `path`, open for play."""
    what_if = what_if or is_what_if(timeline)
    past = timeline.steps[bool(_origin(timeline)) : steps]
    if what_if:
        past = [structs.replace(s, override=tuple(map(_friendly, s.override))) for s in past]
    origin = Branched(path.name, where, what_if, was_closed(timeline))
    # It is automatic and comes first, so no undo reaches it.
    first = Entry(automatic=True, override=(origin,))
    session = Session(entries=[first, *past])
    if not what_if and (written := written_since(timeline, steps)):
        # These hold the shared past's results. Under the same ids, they are not applied again.
        settled = [FightSettled()] * _is_settled_later(timeline, steps)
        session.override([*settled, WrittenBack(written)])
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
    """Whether playing on from there could change a sheet file or a tournament's bracket."""
    state = timeline.state_at(steps)
    kept = state.terms.game or any(fighter.source for fighter in state.fighters.values())
    return bool(kept) and not is_what_if(timeline)


def written_since(timeline: Timeline, steps: int) -> tuple[Change, ...]:
    """What the rest of the session wrote to the sheets of those who are here."""
    here = {(f.name, f.source) for f in timeline.state_at(steps).fighters.values()}
    later = (e for e in timeline.events[timeline.ends[steps] :] if isinstance(e, WrittenBack))
    return tuple(c for event in later for c in event.changes if (c.fighter, c.source) in here)


def is_what_if(timeline: Timeline) -> bool:
    return bool((origin := _origin(timeline)) and origin.what_if)


def was_closed(timeline: Timeline) -> bool:
    """Whether this night has been ended once: here, or in the session that this one came from."""
    origin = _origin(timeline)
    return bool(origin and origin.was_closed) or any(
        isinstance(event, NightClosed) for event in timeline.events
    )


def in_earnest(path: Path) -> Path:
    """The session that a what-if came from. Any other stands for itself."""
    visited = set()
    with suppress(InputError):
        while path not in visited:
            visited.add(path)
            origin = _origin(Timeline(read_session(path).entries))
            if origin and origin.what_if and (path.parent / Path(origin.parent).name).is_file():
                path = path.parent / Path(origin.parent).name
    return path


def _is_settled_later(timeline: Timeline, steps: int) -> bool:
    """Whether a fight is over by then, and its results were accepted and written afterwards."""
    later = [type(event) for event in timeline.events[timeline.ends[steps] :]]
    if timeline.state_at(steps).result is None or FightSettled not in later:
        return False
    settled = later.index(FightSettled)
    return FightBegan not in later[:settled] and WrittenBack in later[settled:]


def _origin(timeline: Timeline) -> Branched | None:
    return next((event for event in timeline.events[:1] if isinstance(event, Branched)), None)


def _friendly(event: Event) -> Event:
    """A what-if of a tournament's bout does not count in its bracket."""
    if isinstance(event, FightBegan):
        return FightBegan(structs.replace(event.terms, game=None), event.arena)
    return event
