"""Finding words in a chronicle: its people, notes, adventures and logs.

The players' search never opens an adventure or a sheet. It has the public view of each session,
and the notes that are marked public.
"""

import os
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from msgspec import Struct

from sftui.chronicle.ledger import Ledger
from sftui.chronicle.memory.lines import Told, told_of
from sftui.chronicle.memory.memory import Memory
from sftui.chronicle.memory.nights import Night
from sftui.chronicle.memory.passages import Passage, Passages, passages_of
from sftui.chronicle.memory.persons import Person
from sftui.chronicle.memory.query import Query, folded
from sftui.rules.basics.errors import InputError
from sftui.rules.views.table_view import PUBLIC, STORYTELLER, Viewer
from sftui.store.adventures.files import adventure_files, stored_adventure
from sftui.store.notes import Note, load_notes
from sftui.store.roster import Roster
from sftui.store.sheets import SheetFile
from sftui.words.message import Words


class Someone(Struct, frozen=True):
    name: str
    also: tuple[str, ...]
    line: str
    facts: tuple[str, ...]
    """The rest of what is written about them."""
    file: SheetFile | None = None
    person: Person | None = None
    """None until the sessions have been read."""


class Rivals(Struct, frozen=True):
    one: Person
    other: Person


class Logged(Struct, frozen=True):
    night: Night | None
    """None for the open session."""
    position: int
    text: str
    more: int = 0
    """How many other lines of that session's fights it stands for."""


class Search:
    """With no `memory`, it goes without the earlier sessions."""

    def __init__(self, ledger: Ledger, roster: Roster, viewer: Viewer = STORYTELLER) -> None:
        self.ledger, self.roster, self.viewer = ledger, roster, viewer
        self.is_public = viewer == PUBLIC
        self.memory: Memory | None = None
        self.has_files = True
        """False while a screen is having the sheets, the adventures and the packs read."""
        self._mistakes: list[Words] = []

    def remember(self, memory: Memory) -> None:
        self.memory = memory
        for stale in ("_people", "adventures"):
            vars(self).pop(stale, None)

    @property
    def warnings(self) -> list[Words]:
        """Of the files that could not be searched."""
        if self.is_public:
            return []
        unread = [each.trouble for each in self.adventures if each.trouble]
        return [*self._mistakes, *unread, *(self.memory.warnings if self.memory else ())]

    def people(self, query: Query) -> list[Someone]:
        people = self._people if self.has_files else []
        return [someone for someone, letters in people if query.is_in(letters)]

    def rivals(self, query: Query) -> Rivals | None:
        """Two people's names, with or without a word between: "Ana vs Bruno"."""
        words = query.typed.split()
        if self.memory is None or self.memory.persons.named(query.typed):
            return None
        called = self.memory.persons.called
        for cut in range(1, min(len(words), 8)):
            one = called(" ".join(words[:cut]))
            other = one and (called(" ".join(words[cut:])) or called(" ".join(words[cut + 1 :])))
            if one and other and one is not other:
                return Rivals(one, other)
        return None

    def notes(self, query: Query) -> list[Note]:
        return [note for note, letters in self._notes if query.is_in(letters)]

    def passages(self, query: Query) -> list[Passage]:
        adventures = self.adventures if self.has_files else []
        return [passage for each in adventures for passage in each.having(query)]

    def story(self, query: Query) -> Iterator[Logged]:
        """What the logs have outside their fights, the latest first."""
        for night, log, shared in self._logs():
            lines = log.story.having(query.words, after=shared)
            yield from (Logged(night, *line) for line in reversed([*lines]))

    def blows(self, query: Query, *, every_one: bool = False) -> Iterator[Logged]:
        """The lines of the fights. They are many, so a session's first stands for the rest."""
        for night, log, shared in self._logs():
            lines = log.blows.having(query.words, after=shared)
            if every_one:
                yield from (Logged(night, *line) for line in lines)
            elif first := next(lines, None):
                yield Logged(night, *first, sum(1 for _ in lines))

    @cached_property
    def adventures(self) -> list[Passages]:
        """The one that is open, the chronicle's own, and any other that a session has played."""
        if self.is_public:
            return []
        chronicle, session = self.ledger.chronicle, self.ledger.session
        paths: list[Path] = []
        if session and (stored := session.state.story.adventure):
            folder = session.journal.folder if session.journal else Path()
            paths.append(stored_adventure(stored, folder, chronicle))
        paths += adventure_files(chronicle) if self.roster.home else []
        played = {
            (stored, night.listed.folder): None
            for night in (self.memory.nights if self.memory else ())
            for stored in night.moments.adventures
        }
        paths += (stored_adventure(*each, chronicle) for each in played)
        real = dict.fromkeys(path.resolve() for path in paths if os.path.isfile(path))  # noqa: PTH113
        return [passages_of(path, self.roster.ruleset) for path in real]

    def _logs(self) -> Iterator[tuple[Night | None, Told, int]]:
        """The what-ifs last. Each has the position up to which an earlier file tells its past."""
        memory = self.memory
        if self.ledger.session:
            yield None, self._open_log, memory.tonight.shared if memory and memory.tonight else 0
        if memory:
            for night in sorted(memory.nights, key=lambda night: night.number)[::-1]:
                if not memory.is_open(night):
                    yield night, memory.log_of(night), night.shared

    @cached_property
    def _open_log(self) -> Told:
        assert self.ledger.session
        return told_of(self.ledger.session.timeline, self.viewer)

    @cached_property
    def _notes(self) -> list[tuple[Note, str]]:
        try:
            notes = load_notes(self.ledger.chronicle.notes) if self.roster.home else []
        except InputError as error:
            self._mistakes.append(error.words)
            return []
        seen = (note for note in reversed(notes) if note.public or not self.is_public)
        return [(note, folded(f"{note.about} {note.text}")) for note in seen]

    @cached_property
    def sheets(self) -> list[SheetFile]:
        if self.is_public:
            return []
        files, errors = self.roster.own_and_errors()
        self._mistakes += errors
        return sorted(files, key=lambda file: (file.sheet.rival, file.sheet.retired))

    @cached_property
    def _people(self) -> list[tuple[Someone, str]]:
        known = self.memory.persons.everyone() if self.memory else []
        by_file = {person.path.name: person for person in known if person.path}
        people = [_with_a_sheet(file, by_file.get(file.path.name)) for file in self.sheets]
        told = {each.person for each in people}
        people += [_from_the_logs(p) for p in known if p not in told and not p.is_one_of_a_group]
        return [(p, folded(" ".join([p.name, *p.also, p.line, *p.facts]))) for p in people]


def _with_a_sheet(file: SheetFile, person: Person | None) -> Someone:
    sheet = file.sheet
    written = [*sheet.details.values(), *sheet.prelude.values()]
    facts = [line for text in written for line in text.splitlines() if line != sheet.line]
    facts += [sheet.style, ", ".join(sheet.maneuvers), *map(", ".join, sheet.lists.values())]
    also = dict.fromkeys([*sheet.also, *(person.names if person else ())])
    also.pop(sheet.name, None)
    return Someone(sheet.name, tuple(also), sheet.line, tuple(facts), file, person)


def _from_the_logs(person: Person) -> Someone:
    also = tuple(name for name in person.names if name != person.name)
    lines = [face.line for part in person.parts.values() for face in part.values() if face.line]
    return Someone(person.name, also, lines[-1] if lines else "", (), None, person)
