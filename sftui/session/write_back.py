"""Results reach a sheet exactly once.

A change has an id, and is journalled first. It is then applied to the sheet as that stands, which
records the id in the same rename. So a crash at any point leaves it either done or still to do.

A session that is saved elsewhere, or recovered from damage, leaves two files with the same results
in them. So the first part of an id stands for the occasion, and is the same in every copy.
"""

from hashlib import blake2b
from pathlib import Path

import msgspec
from msgspec import structs

from sftui.rules.career.changes import applied, unwritten
from sftui.rules.errors import InputError
from sftui.rules.events import Branched, Event, Joined, WrittenBack
from sftui.rules.rulings import attach_sheet
from sftui.rules.sheet import Change, Gains
from sftui.session.branching import is_what_if
from sftui.session.driver import Session
from sftui.store.locks import Lock
from sftui.store.packs import Packs
from sftui.store.sheet_writer import update_sheet
from sftui.store.sheets import load_sheet


def write_back(session: Session, packs: Packs, first: list[Event] | None = None) -> list[str]:
    """Journal `first` and the changes that follow as one step, then write. Returns any trouble."""
    if is_what_if(session.timeline):
        if first:
            session.override(first)
        return ["This session is a what-if, so the sheets are left alone."]
    scratch = session.fight_at(len(session.timeline.steps))
    for event in first or []:
        event.apply(scratch.state)
    # Its first event is all that sets a branch apart from any other copy.
    so_far = [e for e in (*session.timeline.events, *(first or [])) if not isinstance(e, Branched)]
    changes = tuple(_with_id(change, so_far) for change in unwritten(scratch))
    if events := [*(first or []), *([WrittenBack(changes)] if changes else [])]:
        session.override(events)
    return catch_up(session, packs)


def catch_up(session: Session, packs: Packs) -> list[str]:
    """Apply each journalled change that its sheet does not have yet."""
    journal = session.journal
    if journal is None:
        return []
    trouble = []
    for change in _changes(session.timeline.events):
        path = journal.folder / change.source
        try:
            recorded = load_sheet(path, packs).sheet.applied
            if change.id in recorded:
                continue
            if journal.trouble:
                return ["The sheets are not written, because the session itself is not saved."]
            if _occasion(change.id) in map(_occasion, recorded):
                trouble.append(
                    f"{change.fighter}'s sheet has results from another copy of this session, so "
                    "these are not added. Edit the sheet for any difference."
                )
            else:
                _apply(path, change, packs)
        except InputError as error:
            trouble.append(
                f"{error} {change.fighter}'s results wait in this session until it opens again."
            )
    return trouble


def take_up_sheet(session: Session, path: Path, packs: Packs) -> None:
    """Whoever came from this file now plays from it as it stands, with tonight's gains on top."""
    journal, state = session.journal, session.state
    for name, fighter in list(state.fighters.items()):
        if (
            journal
            and fighter.source
            and (journal.folder / fighter.source).resolve() == path.resolve()
        ):
            entrant = load_sheet(path, packs).entrant
            tonight = Change("", name, fighter.source, state.gains.get(name, Gains()))
            sheet = structs.replace(applied(entrant.sheet, tonight), applied=entrant.sheet.applied)
            events = attach_sheet(session.fight, name, structs.replace(entrant, sheet=sheet))
            session.override([*events, WrittenBack(())])  # undo cannot change the file, so it stops


def _apply(path: Path, change: Change, packs: Packs) -> None:
    lock = Lock(path)  # a creation screen that has it open would write its own figures back
    try:
        sheet = load_sheet(path, packs).sheet
        if change.id not in sheet.applied:
            update_sheet(path, sheet, applied(sheet, change), packs.library(sheet.ruleset))
    finally:
        lock.release()


def _changes(events: list[Event]) -> list[Change]:
    return [change for e in events if isinstance(e, WrittenBack) for change in e.changes]


def _with_id(change: Change, events: list[Event]) -> Change:
    """The occasion is the session up to the fighter's arrival, and how many changes came since."""
    arrival = next(
        number
        for number, event in enumerate(events)
        if isinstance(event, Joined) and event.fighter.source == change.source
    )
    earlier = sum(other.source == change.source for other in _changes(events))
    occasion = _digest([events[: arrival + 1], earlier], 5)
    return structs.replace(change, id=f"{occasion}-{_digest(change, 2)}")


def _occasion(change_id: str) -> str:
    return change_id.partition("-")[0]


def _digest(value: object, size: int) -> str:
    return blake2b(msgspec.msgpack.encode(value, order="sorted"), digest_size=size).hexdigest()
