"""Telling the kinds of file apart, so that the wrong one is called by its name."""

from typing import Literal

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import key
from sftui.store.disk.fields import Fields

FileKind = Literal[
    "session", "fight file", "pack", "sheet", "tournament", "notebook", "theme", "settings file"
]

_TELLING_TABLES: dict[str, FileKind] = {
    "entry": "session",
    "fighter": "fight file",
    "entrant": "tournament",
    "games": "tournament",
    "note": "notebook",
    "attributes": "sheet",
    "techniques": "sheet",
    "maneuver": "pack",
    "style": "pack",
    "weapon": "pack",
    "opponent": "pack",
    "help": "pack",
    "roles": "theme",
    "keys": "settings file",
}


def kind_of(file: Fields) -> FileKind | None:
    """Judged by its tables alone: a sheet has a `style` too, but as text."""
    tables = set(map(key, file.table_names()))
    return next((kind for name, kind in _TELLING_TABLES.items() if name in tables), None)


def expect(file: Fields, kind: FileKind) -> Fields:
    if (found := kind_of(file)) not in (kind, None):
        raise InputError(f"{file.where}: this is a {found}, not a {kind}.")
    return file
