"""`ledger.toml`: what the ledger cannot work out from the sessions and the sheets."""

import os
from pathlib import Path

import msgspec
from msgspec import Struct

from sftui.store.disk.fields import Fields


class Sent(Struct, frozen=True):
    """Results that the storyteller has given to a sheet of their choice."""

    to: str
    name: str
    file: str
    """The sheet's id, and what it and its file were called."""
    results: tuple[str, ...]


class Decisions(Struct, frozen=True):
    sessions: tuple[str, ...] = ()
    """Those that are kept outside the sessions folder, from the chronicle's own."""
    dropped: tuple[str, ...] = ()
    sent: tuple[Sent, ...] = ()
    newcomers: tuple[str, ...] = ()
    """The results that have made a sheet. If that is then deleted, it is not made again."""


def load_decisions(path: Path) -> Decisions:
    if not os.path.exists(path):  # noqa: PTH110 (unlike Path's, it never raises)
        return Decisions()
    file = Fields.of_file(path)
    sent = tuple(
        Sent(each.text("to"), each.text("name"), each.text("file"), each.ids("results"))
        for each in file.tables("sent")
    )
    decisions = Decisions(file.ids("sessions"), file.ids("dropped"), sent, file.ids("newcomers"))
    file.refuse_unknown()
    return decisions


def save_decisions(path: Path, decisions: Decisions) -> None:
    from sftui.store.disk.documents import put, rewriting  # tomlkit is slow to load

    with rewriting(path) as document:
        for name, value in msgspec.json.decode(msgspec.json.encode(decisions)).items():
            if document.get(name, []) != value:
                put(document, name, value or None)
