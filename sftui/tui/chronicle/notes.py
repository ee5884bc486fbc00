"""Notes on a character, a place or the next session, and a search across sessions."""

from functools import partial

from msgspec import structs

from sftui.rules import limits
from sftui.rules.errors import InputError
from sftui.rules.events import NightClosed, Noted
from sftui.session.replay import load_timeline
from sftui.store.chronicle import Chronicle
from sftui.store.files import read_bytes
from sftui.store.notes import NEXT_SESSION, Note, change_note, load_notes
from sftui.store.roster import Roster
from sftui.tui.desk import Desk
from sftui.tui.prompts.dialogs import Finder, Item, Menu, Page, TextField

WORD = "NOTES"


def notes(desk: Desk, chronicle: Chronicle, roster: Roster) -> None:
    book = _Notebook(desk, chronicle)
    items = [Item("A new note", partial(book.add, roster))]
    for note in reversed(load_notes(chronicle.notes)):
        label = note.about + " (public)" * note.public
        items.append(
            Item(label, partial(book.open, note), detail=note.text, more=[[(note.text, "")]])
        )
    for session, text in _in_sessions(chronicle):
        read = partial(desk.ask, Page(desk, WORD, session, [[(text, "")]], ""))
        items.append(Item(session, read, detail=text, more=[[(text, "")]]))
    desk.ask(Finder(desk, WORD, "Search:", items))


def _in_sessions(chronicle: Chronicle) -> list[tuple[str, str]]:
    """Notes taken at the table, and recaps. A session that cannot be read is passed over."""
    found = []
    for path in chronicle.sessions():
        try:
            data = read_bytes(path)
            events = (
                load_timeline(path)[0].events
                if b'"noted"' in data or b'"night-closed"' in data
                else []
            )
        except InputError:
            continue
        for event in reversed(events):
            if isinstance(event, Noted | NightClosed):
                found.append((path.stem, event.text if isinstance(event, Noted) else event.recap))
    return found


class _Notebook:
    def __init__(self, desk: Desk, chronicle: Chronicle) -> None:
        self.desk, self.path = desk, chronicle.notes

    def add(self, roster: Roster) -> None:
        def about(subject: str) -> None:
            self._write(None, Note(subject, ""))

        def new_subject(text: str) -> list[Item]:
            return [
                Item(text, partial(about, text[: limits.NAME]), detail="a place, or anything")
            ] * bool(text)

        known = [NEXT_SESSION, *(note.about for note in load_notes(self.path))]
        known += [file.sheet.name for file in roster.own()]
        items = [Item(subject, partial(about, subject)) for subject in dict.fromkeys(known)]
        self.desk.ask(Finder(self.desk, WORD, "About whom, or what?", items, new_subject))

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
        self.desk.ask(Menu(self.desk, WORD, f"{note.about}: {note.text}", items))

    def _write(self, old: Note | None, start: Note) -> None:
        def done(text: str) -> None:
            if not text:
                raise InputError("Type something, or press esc.")
            self._save(old, structs.replace(start, text=text))

        field = TextField(self.desk, WORD, f"{start.about}:", done)
        field.paste(start.text)
        self.desk.ask(field)

    def _save(self, old: Note | None, new: Note | None) -> None:
        change_note(self.path, old, new)
        self.desk.say("Noted." if new else f"Deleted: {old.text if old else ''}", "good")
