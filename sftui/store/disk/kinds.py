"""Telling the kinds of file apart, so that the wrong one is called by its name."""

from typing import Literal

from sftui.rules.basics.names import key
from sftui.store.disk.fields import Fields
from sftui.words.message import Words, msg

FileKind = Literal[
    "session", "fight file", "pack", "sheet", "tournament", "notebook", "theme", "settings file"
]

_TELLING_TABLES: dict[str, FileKind] = {
    "entry": "session",
    "fighter": "fight file",  # not prose
    "entrant": "tournament",
    "games": "tournament",
    "note": "notebook",
    "attributes": "sheet",
    "techniques": "sheet",
    "maneuver": "pack",
    "style": "pack",
    "weapon": "pack",
    "opponent": "pack",
    "trait": "pack",
    "help": "pack",
    "names": "pack",
    "roll": "pack",
    "rule": "pack",
    "hook": "pack",
    "checklist": "pack",
    "country": "pack",
    "fixture": "pack",
    "roles": "theme",
    "keys": "settings file",  # not prose
}
_CALLED: dict[FileKind, Words] = {
    "session": msg("a session"),
    "fight file": msg("a fight file"),  # not prose
    "pack": msg("a pack"),
    "sheet": msg("a sheet"),
    "tournament": msg("a tournament"),
    "notebook": msg("a notebook"),
    "theme": msg("a theme"),
    "settings file": msg("a settings file"),  # not prose
}


def kind_of(file: Fields) -> FileKind | None:
    """Judged by its tables alone: a sheet has a `style` too, but as text."""
    tables = set(map(key, file.table_names()))
    tables |= {"entrant"} if file.peek("entrants") or file.peek("entrant") else set()
    return next((kind for name, kind in _TELLING_TABLES.items() if name in tables), None)


def expect(file: Fields, kind: FileKind) -> Fields:
    if (found := kind_of(file)) and found != kind:
        raise file.mistake(
            msg("this is {found}, not {wanted}.", found=_CALLED[found], wanted=_CALLED[kind])
        )
    return file
