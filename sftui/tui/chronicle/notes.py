"""Notes on a character, a place or the next session, and a search across sessions."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from msgspec import structs

from sftui.chronicle.ledger import Ledger
from sftui.chronicle.people import file_named
from sftui.chronicle.subjects import subject_of
from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.model.events import NightClosed, Noted
from sftui.store.chronicle import Chronicle
from sftui.store.disk.files import in_file, read_bytes
from sftui.store.notes import NEXT_SESSION, Note, change_note, links_in, load_notes
from sftui.store.roster import Roster
from sftui.store.sessions.entries import Entry
from sftui.store.sessions.journal import read_session
from sftui.store.sheets import SheetFile
from sftui.tui.chronicle.keeper import Keeper
from sftui.tui.chronicle.linked_notes import MOST_NUMBERED, LinkedNotes
from sftui.tui.kit.controller import Controller, Hint, Panel
from sftui.tui.kit.destinations import OpenPeople
from sftui.tui.kit.dialogs import BACK, Dialog, Finder, Item, Menu, Page, TextField
from sftui.tui.kit.keys import Key
from sftui.tui.kit.typed_text import whole_name
from sftui.words.language import show
from sftui.words.message import Words, keyword, msg, named

WORD = keyword("NOTES")


def notes(controller: Controller, ledger: Ledger, roster: Roster) -> None:
    book, chronicle = Notebook(controller, ledger.chronicle), ledger.chronicle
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
            show(e.text) if isinstance(e, Noted) else e.recap
            for e in events
            if isinstance(e, Noted | NightClosed)
        ]
        stem = session.path.stem
        label = msg("{session} (what-if)", session=stem) if session.claims.is_what_if else stem
        found += [(label, text) for text in dict.fromkeys(texts)]
    return found


def _subject(about: str) -> Words:
    return named(about) if about == NEXT_SESSION else about


def show_note(
    controller: Controller,
    chronicle: Chronicle,
    title: str,
    after: Callable[[], None] = lambda: None,
) -> None:
    """All that the notes say of a place, a faction or anything else."""
    controller.ask(_SubjectPage(controller, chronicle, title, after))


def new_note(controller: Controller, chronicle: Chronicle, title: str) -> None:
    Notebook(controller, chronicle).write_about(title)


class Notebook:
    def __init__(
        self, controller: Controller, chronicle: Chronicle, after: Callable[[], None] = lambda: None
    ) -> None:
        """`after` is called whenever the notes have changed."""
        self.controller, self.chronicle, self.after = controller, chronicle, after
        self.path = chronicle.notes

    def write_about(self, subject: str) -> None:
        self.controller.need_for_keeps()
        if not (about := whole_name(subject)):
            raise InputError(msg("Type a name, or press esc."))
        self._write(None, Note(about, ""))

    def people(self) -> list[SheetFile]:
        """An adventure may link to the notes of another chronicle than the one that is open."""
        keeper, folder = self.controller, self.chronicle.folder.resolve()
        if isinstance(keeper, Keeper) and keeper.ledger.chronicle.folder == folder:
            return keeper.roster.own()
        return self.chronicle.roster().own()

    def follow(self, name: str) -> None:
        """To a person's page, or else to the notes on that subject, even if there are none yet."""
        if file_named(self.people(), name):
            self.controller.go_to(OpenPeople(name))
        else:
            show_note(self.controller, self.chronicle, name, self.after)

    def follow_key(self, links: list[str], key: Key) -> bool:
        """A link's number follows it, and 0 lists them all."""
        if key.digit == 0 and links:
            items = [Item(name, partial(self.follow, name)) for name in links]
            self.controller.ask(Finder(self.controller, WORD, msg("Follow which link?"), items))
        elif key.digit and key.digit <= len(links):
            self.follow(links[key.digit - 1])
        else:
            return False
        return True

    def add(self, roster: Roster) -> None:
        about = self.write_about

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
        items += [
            Item(name, partial(self.follow, name), str(number) if number < 10 else "")
            for number, name in enumerate(dict.fromkeys(links_in(note.text)), 1)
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
        self.controller.need_for_keeps()
        change_note(self.path, old, new)
        self.after()
        self.controller.say(
            msg("Noted.") if new else msg("Deleted: {note}", note=old.text if old else ""), "good"
        )


def link_hints(links: list[str]) -> list[Hint]:
    numbers = "1" if len(links) == 1 else f"1-{min(len(links), MOST_NUMBERED)}"
    rest: list[Hint] = [("0", msg("all links"))] if len(links) > MOST_NUMBERED else []
    return [(numbers, msg("follow a link")), *rest] if links else []


class _SubjectPage(Dialog):
    """The cursor goes line by line, so that a long note can be read to its end."""

    def __init__(
        self, controller: Controller, chronicle: Chronicle, title: str, after: Callable[[], None]
    ) -> None:
        super().__init__(controller, WORD, _subject(title))
        self.chronicle, self.title, self.cursor, self._width = chronicle, title, 0, 74

        def changed() -> None:
            self._read()
            after()

        self.book = Notebook(controller, chronicle, changed)
        self._read()

    def _read(self) -> None:
        people = [file.sheet for file in self.book.people()]
        subject = subject_of([self.title], load_notes(self.chronicle.notes), people)
        self.linked = LinkedNotes(subject)
        self.cursor = min(self.cursor, len(self.linked.lines(self._width)) - 1)

    @property
    def _note(self) -> Note | None:
        lines = self.linked.lines(self._width)
        return lines[min(self.cursor, len(lines) - 1)][1]

    def hints(self) -> list[Hint]:
        change: list[Hint] = [("⏎", msg("change it"))] if self._note else []
        add = (self.controller.keymap["note"], msg("add a note"))
        return [*link_hints(self.linked.links), add, *change, BACK]

    def press(self, key: Key) -> bool:
        if key.name in ("up", "down"):
            last = len(self.linked.lines(self._width)) - 1
            self.cursor = max(0, min(self.cursor + (1 if key.name == "down" else -1), last))
        elif key.name == "enter" and self._note:
            self.book.open(self._note)
        elif key.action == "note" or key.name == "enter":
            self.book.write_about(self.title)
        else:
            return self.book.follow_key(self.linked.links, key)
        return True

    def panel(self, width: int) -> Panel:
        self._width = width
        lines = [line for line, _ in self.linked.lines(width)]
        return Panel(self.question, lines, min(self.cursor, len(lines) - 1))
