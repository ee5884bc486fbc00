"""Notes on a character, a place or the next session, and a search across sessions."""

from contextlib import suppress
from functools import partial

from msgspec import structs

from sftui.chronicle.ledger import Ledger
from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.model.events import NightClosed, Noted
from sftui.store.disk.files import read_bytes
from sftui.store.notes import NEXT_SESSION, Note, change_note, load_notes
from sftui.store.roster import Roster
from sftui.store.sessions.entries import Entry
from sftui.store.sessions.journal import read_session
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.dialogs import Finder, Item, Menu, Page, TextField
from sftui.tui.kit.typed_text import whole_name

WORD = "NOTES"


def notes(controller: Controller, ledger: Ledger, roster: Roster) -> None:
    book, chronicle = _Notebook(controller, ledger), ledger.chronicle
    items = [Item("A new note", partial(book.add, roster))]
    for note in reversed(load_notes(chronicle.notes)):
        label = note.about + " (public)" * note.public
        items.append(
            Item(label, partial(book.open, note), detail=note.text, more=[[(note.text, "")]])
        )
    for session, text in _in_sessions(ledger):
        read = partial(controller.ask, Page(controller, WORD, session, [[(text, "")]], ""))
        items.append(Item(session, read, detail=text, more=[[(text, "")]]))
    controller.ask(Finder(controller, WORD, "Search:", items))


def _in_sessions(ledger: Ledger) -> list[tuple[str, str]]:
    """Recaps, and notes taken at the table, undone or not. What cannot be read is passed over."""
    found = []
    for session in reversed(ledger.sessions()):
        entries: list[Entry] = []
        with suppress(InputError):
            data = b"" if session.gave_way_to else read_bytes(session.path)
            if b"noted" in data or b"night-closed" in data:
                entries = read_session(session.path).entries
        events = [event for entry in reversed(entries) for event in reversed(entry.override)]
        texts = [
            e.text if isinstance(e, Noted) else e.recap
            for e in events
            if isinstance(e, Noted | NightClosed)
        ]
        label = f"{session.path.stem} (what-if)" if session.claims.is_what_if else session.path.stem
        found += [(label, text) for text in dict.fromkeys(texts)]
    return found


class _Notebook:
    def __init__(self, controller: Controller, ledger: Ledger) -> None:
        self.controller, self.ledger, self.path = controller, ledger, ledger.chronicle.notes

    def add(self, roster: Roster) -> None:
        def about(subject: str) -> None:
            self._write(None, Note(whole_name(subject), ""))

        def new_subject(text: str) -> list[Item]:
            return [Item(text, partial(about, text), detail="a place, or anything")] * bool(text)

        known = [NEXT_SESSION, *(note.about for note in load_notes(self.path))]
        known += [file.sheet.name for file in roster.own()]
        items = [Item(subject, partial(about, subject)) for subject in dict.fromkeys(known)]
        self.controller.ask(
            Finder(self.controller, WORD, "About whom, or what?", items, new_subject)
        )

    def open(self, note: Note) -> None:
        other = structs.replace(note, public=not note.public)
        items = [
            Item("Edit it", partial(self._write, note, note), "e"),
            Item(
                "Make it public" if other.public else "Make it private",
                partial(self._save, note, other),
                "p",
            ),
            Item("Delete it", partial(self._save, note, None), "x"),
        ]
        self.controller.ask(Menu(self.controller, WORD, f"{note.about}: {note.text}", items))

    def _write(self, old: Note | None, start: Note) -> None:
        def done(text: str) -> None:
            if not text:
                raise InputError("Type something, or press esc.")
            self._save(old, structs.replace(start, text=text))

        field = TextField(
            self.controller, WORD, f"{start.about}:", done, limit=max(limits.NOTE, len(start.text))
        )
        field.paste(start.text)
        self.controller.ask(field)

    def _save(self, old: Note | None, new: Note | None) -> None:
        self.ledger.need_for_keeps()
        change_note(self.path, old, new)
        self.controller.say("Noted." if new else f"Deleted: {old.text if old else ''}", "good")
