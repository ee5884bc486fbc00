"""The chronicle's people. Each is a sheet file, even one who is only a name and a line."""

from collections.abc import Callable, Iterable
from pathlib import Path

from msgspec import structs

from sftui.chronicle.enrolling import enrol
from sftui.chronicle.ledger import Ledger
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import key, match
from sftui.rules.model.sheet import Sheet
from sftui.store.disk.ids import fresh_id
from sftui.store.disk.locks import Lock
from sftui.store.roster import Roster
from sftui.store.sheet_writer import create_sheet, file_for, update_sheet
from sftui.store.sheets import SheetFile, load_sheet
from sftui.words.message import msg


def person_named(roster: Roster, name: str) -> tuple[Path, Sheet] | None:
    """One of the chronicle's own, by their name or else an earlier one."""
    file = file_named(roster.own(), name)
    return (file.path, file.sheet) if file else None


def file_named(files: Iterable[SheetFile], name: str) -> SheetFile | None:
    """Whoever has the name now comes before whoever had it, and the retired come last."""
    called = [file for file in files if match(name, (file.sheet.name, *file.sheet.also))]
    return min(
        called, key=lambda f: (key(f.sheet.name) != key(name), f.sheet.retired), default=None
    )


def file_of(files: list[SheetFile], sheet: Sheet) -> SheetFile | None:
    """The file of someone whom a session has a copy of: by their id, or else by their name."""
    holders = [file for file in files if sheet.id and file.sheet.id == sheet.id]
    return file_named(holders or files, sheet.name) or next(iter(holders), None)


def id_of(ledger: Ledger, file: SheetFile) -> str:
    """A file that was written by hand gets one now."""
    return file.sheet.id or enrol(
        ledger, ledger.books(), file.path.resolve(), "sheet", is_picked=True
    )


def need_free_name(roster: Roster, name: str, but_for: Path | None = None) -> None:
    if not name:
        raise InputError(msg("Type a name, or press esc."))
    for file in roster.own():
        if key(file.sheet.name) == key(name) and file.path != but_for:
            raise InputError(msg("This chronicle has a {name} already.", name=file.sheet.name))


def add_person(roster: Roster, sheet: Sheet) -> SheetFile:
    """In a new file, under a new id."""
    if roster.home is None:
        raise InputError(msg("The demo keeps no characters. Run `sftui new`."))
    need_free_name(roster, sheet.name)
    path = file_for(roster.home, sheet.name)
    create_sheet(path, structs.replace(sheet, id=fresh_id()), roster.packs.library(sheet.ruleset))
    return load_sheet(path, roster.packs)


def change_person(roster: Roster, path: Path, change: Callable[[Sheet], Sheet]) -> SheetFile:
    lock = Lock(path)  # the sheet may be open for editing in another terminal
    try:
        before = load_sheet(path, roster.packs).sheet
        if (after := change(before)) != before:
            update_sheet(path, before, after, roster.packs.library(before.ruleset))
    finally:
        lock.release()
    return load_sheet(path, roster.packs)
