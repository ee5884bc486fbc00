"""Notes on a character, a place or the next session, and a search across sessions."""

from contextlib import suppress
from functools import partial

from msgspec import structs

from sftui.chronicle.ledger import Ledger
from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.model.events import NightClosed, Noted
from sftui.store.disk.files import in_file, read_bytes
from sftui.store.notes import NEXT_SESSION, Note, change_note, load_notes
from sftui.store.roster import Roster
from sftui.store.sessions.entries import Entry
from sftui.store.sessions.journal import read_session
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.dialogs import Finder, Item, Menu, Page, TextField
from sftui.tui.kit.typed_text import whole_name
from sftui.words.message import (
    Words,
    keyword,
    msg,
    named,
)

WORD = keyword("NOTES")


def notes(controller: Controller, ledger: Ledger, roster: Roster) -> None:
    book, chronicle = _Notebook(controller, ledger), ledger.chronicle
    items = [Item(msg("A new note"), partial(book.add, roster))]
    for note in reversed(load_notes(chronicle.notes)):
        label = _subject(note.about)
        if note.public:
            label = msg("{subject} (public)", subject=label)
        items.append(
            Item(label, partial(book.open, note), detail=note.text, more=[[(note.text, "")]])
        )
    for session, text in _in_sessions(ledger):
        read = partial(controller.ask, Page(controller, WORD, session, [[(text, "")]], ""))
        items.append(Item(session, read, detail=text, more=[[(text, "")]]))
    controller.ask(Finder(controller, WORD, msg("Search:"), items))


def _in_sessions(ledger: Ledger) -> list[tuple[Words, str]]:
    """Recaps, and notes taken at the table, undone or not. What cannot be read is passed over."""
    found: list[tuple[Words, str]] = []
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
        stem = session.path.stem
        label = msg("{session} (what-if)", session=stem) if session.claims.is_what_if else stem
        found += [(label, text) for text in dict.fromkeys(texts)]
    return found


def _subject(about: str) -> Words:
    return named(about) if about == NEXT_SESSION else about


class _Notebook:
    def __init__(self, controller: Controller, ledger: Ledger) -> None:
        self.controller, self.ledger, self.path = controller, ledger, ledger.chronicle.notes

    def add(self, roster: Roster) -> None:
        def about(subject: str) -> None:
            self._write(None, Note(whole_name(subject), ""))

        def new_subject(text: str) -> list[Item]:
            return (
                [Item(text, partial(about, text), detail=msg("a place, or anything"))]
                if text
                else []
            )

        known = [NEXT_SESSION, *(note.about for note in load_notes(self.path))]
        known += [file.sheet.name for file in roster.own()]
        items = [
            Item(_subject(subject), partial(about, subject)) for subject in dict.fromkeys(known)
        ]
        self.controller.ask(
            Finder(self.controller, WORD, msg("About whom, or what?"), items, new_subject)
        )

    def open(self, note: Note) -> None:
        other = structs.replace(note, public=not note.public)
        items = [
            Item(msg("Edit it"), partial(self._write, note, note), "e"),
            Item(
                msg("Make it public") if other.public else msg("Make it private"),
                partial(self._save, note, other),
                "p",
            ),
            Item(msg("Delete it"), partial(self._save, note, None), "x"),
        ]
        self.controller.ask(
            Menu(self.controller, WORD, in_file(_subject(note.about), note.text), items)
        )

    def _write(self, old: Note | None, start: Note) -> None:
        def done(text: str) -> None:
            if not text:
                raise InputError(msg("Type something, or press esc."))
            self._save(old, structs.replace(start, text=text))

        field = TextField(
            self.controller,
            WORD,
            msg("{what}:", what=_subject(start.about)),
            done,
            limit=max(limits.NOTE, len(start.text)),
        )
        field.paste(start.text)
        self.controller.ask(field)

    def _save(self, old: Note | None, new: Note | None) -> None:
        self.ledger.need_for_keeps()
        change_note(self.path, old, new)
        self.controller.say(
            msg("Noted.") if new else msg("Deleted: {note}", note=old.text if old else ""), "good"
        )
