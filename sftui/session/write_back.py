"""Results reach a sheet exactly once.

A change has an id, and is journalled first. It is then applied to the sheet as that stands, which
records the id in the same rename. So a crash at any point leaves it either done or still to do.
"""

import os
from pathlib import Path

from sftui.rules.career.changes import applied, unwritten
from sftui.rules.errors import InputError
from sftui.rules.events import Event, WrittenBack
from sftui.rules.sheet import Change
from sftui.session.driver import Session
from sftui.store.packs import Packs
from sftui.store.sheet_writer import update_sheet
from sftui.store.sheets import load_sheet


def has_unwritten(session: Session) -> bool:
    return bool(unwritten(session.fight, str))


def write_back(session: Session, packs: Packs, first: list[Event] | None = None) -> list[str]:
    """Journal `first` and the changes that follow as one step, then write. Returns any trouble."""
    scratch = session.fight_at(len(session.timeline.steps))
    for event in first or []:
        event.apply(scratch.state)
    changes = tuple(unwritten(scratch, lambda: os.urandom(6).hex()))
    if events := [*(first or []), *([WrittenBack(changes)] if changes else [])]:
        session.override(events)
    return catch_up(session, packs)


def catch_up(session: Session, packs: Packs) -> list[str]:
    """Apply each journalled change that its sheet does not have yet."""
    journal = session.journal
    if journal is None:
        return []
    written = [event for event in session.timeline.events if isinstance(event, WrittenBack)]
    if written and journal.trouble:
        return ["The sheets are not written, because the session itself is not saved."]
    trouble = []
    for change in (change for event in written for change in event.changes):
        try:
            _apply(journal.path.resolve().parent / change.source, change, packs)
        except InputError as error:
            trouble.append(
                f"{error} {change.fighter}'s results wait in this session until it opens again."
            )
    return trouble


def _apply(path: Path, change: Change, packs: Packs) -> None:
    sheet = load_sheet(path, packs).sheet
    if change.id not in sheet.applied:
        update_sheet(path, sheet, applied(sheet, change), packs.library(sheet.ruleset))
