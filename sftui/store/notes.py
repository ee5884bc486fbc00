"""A chronicle's notes: on a character, a place, or the next session."""

import re
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from sftui.rules.basics.errors import InputError
from sftui.store.disk.fields import Fields
from sftui.store.disk.files import in_file
from sftui.words.message import keyword, msg

NEXT_SESSION = keyword("Next session")
_LINK = re.compile(r"\[\[([^][|]+)(?:\|([^][]*))?\]\]")


class Note(Struct, frozen=True):
    about: str
    text: str
    public: bool = False


def pieces_of(text: str) -> Iterator[tuple[str, str]]:
    """Each run of text, and the name that it links to if it is `[[Name]]` or `[[Name|text]]`."""
    start = 0
    for link in _LINK.finditer(text):
        if name := " ".join(link[1].partition("#")[0].split()):
            yield from ((text[start : link.start()], ""), ((link[2] or "").strip() or name, name))
            start = link.end()
    yield text[start:], ""


def links_in(text: str) -> list[str]:
    return [name for _, name in pieces_of(text) if name]


def load_notes(path: Path) -> list[Note]:
    if not path.exists():
        return []
    file = Fields.of_file(path)
    entries = file.tables("note")
    notes = [Note(e.name("about", ""), e.text("text", ""), e.flag("public")) for e in entries]
    for table in (file, *entries):
        table.refuse_unknown()  # or a misspelt key would hide a note
    return notes


def change_note(path: Path, old: Note | None, new: Note | None) -> None:
    """Add, change or delete one note, and leave the rest of the file as it stands."""
    from sftui.store.disk import documents  # tomlkit is slow to load

    notes = load_notes(path)
    if old is not None and old not in notes:
        raise InputError(in_file(path, msg("that note has been changed in the file meanwhile.")))
    with documents.rewriting(path) as document:
        entries = documents.entries_in(document, "note")
        if old is None and new is not None:
            entry: dict[str, object] = {"about": new.about, "text": new.text}
            if new.public:
                entry["public"] = True
            documents.append(document, "note", entry)
        elif old is not None and new is not None:
            if new.about != old.about:
                documents.put(entries[notes.index(old)], "about", new.about)
            documents.put(entries[notes.index(old)], "text", new.text)
            documents.put(entries[notes.index(old)], "public", new.public or None)
        elif old is not None:
            del entries[notes.index(old)]
