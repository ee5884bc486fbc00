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
from sftui.store.notes import change_note, load_notes
from sftui.store.roster import Roster
from sftui.store.sheet_writer import change_sheet, create_sheet, file_for
from sftui.store.sheets import SheetFile, load_sheet
from sftui.words.message import msg


def file_named(files: Iterable[SheetFile], name: str) -> SheetFile | None:
    """Whoever has the name now comes before whoever had it, and the retired come last."""
    called = [file for file in files if match(name, (file.sheet.name, *file.sheet.also))]
    return min(
        called, key=lambda f: (key(f.sheet.name) != key(name), f.sheet.retired), default=None
    )


def sheet_named(files: Iterable[SheetFile], name: str) -> Sheet | None:
    return file.sheet if (file := file_named(files, name)) else None


def file_of(files: list[SheetFile], sheet: Sheet) -> SheetFile | None:
    """The file of someone whom a session has a copy of: by their id, or else by their name."""
    holders = [file for file in files if sheet.id and file.sheet.id == sheet.id]
    return file_named(holders or files, sheet.name) or next(iter(holders), None)


def id_of(ledger: Ledger, file: SheetFile) -> str:
    """A file that was written by hand gets one now."""
    return file.sheet.id or enrol(
        ledger, ledger.books(), file.path.resolve(), "sheet", is_picked=True
    )


def need_free_name(name: str, others: Iterable[Sheet]) -> None:
    if not name:
        raise InputError(msg("Type a name, or press esc."))
    if taken := match(name, (other.name for other in others)):
        raise InputError(msg("There is already someone called {name}.", name=taken))


def add_person(roster: Roster, sheet: Sheet) -> SheetFile:
    """In a new file, under a new id."""
    if roster.home is None:
        raise InputError(msg("The demo keeps no characters. Run `sftui new`."))
    need_free_name(sheet.name, (file.sheet for file in roster.own()))
    if not sheet.has_stats:  # so that the file is as short as what is known
        sheet = structs.replace(sheet, traits={}, pools={})
    path = file_for(roster.home, sheet.name)
    create_sheet(path, structs.replace(sheet, id=fresh_id()), roster.packs.library(sheet.ruleset))
    return load_sheet(path, roster.packs)


def change_person(roster: Roster, path: Path, change: Callable[[Sheet], Sheet]) -> SheetFile:
    change_sheet(path, roster.packs, change)
    return load_sheet(path, roster.packs)


def rename_person(ledger: Ledger, roster: Roster, path: Path, name: str) -> SheetFile:
    """The file stays where it is, and the old name still leads to it."""
    notes, old = load_notes(ledger.chronicle.notes), load_sheet(path, roster.packs).sheet.name
    # Until a sheet has an id of its own, its results know it by its name.
    enrol(ledger, ledger.books(), path.resolve(), "sheet", is_picked=False)
    renamed = change_person(roster, path, lambda sheet: sheet.renamed(name))
    others = [file for file in roster.own() if file.path != path]
    if match(old, (file.sheet.name for file in others)):  # what is said may be of the namesake
        return renamed
    for note in notes:
        if key(note.about) == key(old):
            change_note(ledger.chronicle.notes, note, structs.replace(note, about=name))
    for file in others:
        if file.sheet.with_partner_renamed(old, name) != file.sheet:
            change_person(roster, file.path, lambda sheet: sheet.with_partner_renamed(old, name))
    return renamed
