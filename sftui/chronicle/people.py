"""The chronicle's people. Each is a sheet file, even one who is only a name and a line."""

from collections.abc import Iterable
from pathlib import Path

from sftui.rules.basics.names import key, match
from sftui.rules.model.sheet import Sheet
from sftui.store.roster import Roster
from sftui.store.sheets import SheetFile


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
