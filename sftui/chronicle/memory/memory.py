"""The way in: a chronicle's sessions as one viewer remembers them."""

from collections import Counter
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from sftui.chronicle.books import Books
from sftui.chronicle.ledger import Ledger
from sftui.chronicle.memory.archive import Archive, Remembered
from sftui.chronicle.memory.history import History, chapters_of, latest_chapters
from sftui.chronicle.memory.lines import Told
from sftui.chronicle.memory.moments import Circuit, Moments, moments_of
from sftui.chronicle.memory.nights import Night, in_order
from sftui.chronicle.memory.persons import Person, Persons
from sftui.chronicle.sessions import Listed
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import did_you_mean
from sftui.rules.model.sheet import Purchase, Sheet
from sftui.rules.views.table_view import PUBLIC, STORYTELLER, Viewer
from sftui.store.decisions import Decisions
from sftui.store.disk.files import in_file
from sftui.store.sheets import load_sheet
from sftui.words.message import Words, msg, sentences


class Memory:
    """It tells of things as they stood when it was first asked, the ledger's open session too.

    Asking reads whichever sessions are not in the cache, which may take seconds. To show progress,
    `read` each of `unread` first. A screen leaves all that to `tui.kit.recall`.
    """

    def __init__(
        self, ledger: Ledger, viewer: Viewer = STORYTELLER, archive: Archive | None = None
    ) -> None:
        self.ledger, self.viewer, self.is_public = ledger, viewer, viewer == PUBLIC
        self.archive = archive or Archive(ledger.chronicle.folder, viewer)
        self._remembered: dict[Path, Remembered] = {}

    def unread(self) -> list[Path]:
        """The sessions that are new to the cache, or to the ledger's index."""
        index = self.ledger.index
        return [p for p in self.not_at_hand() if not (self.archive.has(p) and index.has(p))]

    def not_at_hand(self) -> list[Path]:
        """Those, and the ones that have yet to be fetched from the cache. It opens no session."""
        index = self.ledger.index
        return [
            path
            for path in self.ledger.session_paths()
            if path != self._open_path and not (self.archive.is_at_hand(path) and index.has(path))
        ]

    def read(self, path: Path) -> None:
        """Any thread may."""
        with self.ledger.index.being_filled:
            self.ledger.index.of(path)
            self.archive.of(path)

    @cached_property
    def nights(self) -> list[Night]:
        """The sessions in the order of play, less earlier copies."""
        sessions = [each for each in self._sessions if not each.gave_way_to]
        nights = in_order((each, self._moments(each)) for each in sessions)
        for night in nights:  # a branch may have lived the same days another way
            night.counted = [
                moment
                for moment in night.counted
                if not isinstance(moment, Circuit) or moment.id in self._seasons
            ]
        self.archive.keep_only(each.path for each in self._sessions)
        return [night for night in nights if night.number or not self.is_public]

    @cached_property
    def persons(self) -> Persons:
        books, characters = self._books, self.ledger.chronicle.characters.resolve()
        counting = [night for night in self.nights if night.number]
        return Persons(counting, books, characters, is_public=self.is_public)

    @property
    def warnings(self) -> list[Words]:
        """Of sessions that could not be read to their end."""
        damaged = (each for each in self._sessions if each.indexed.damage and not self.is_public)
        return [in_file(each.path.name, each.indexed.damage) for each in damaged]

    def person(self, name: str) -> Person:
        """By any name that they have had. The players get one answer for unknown and for secret."""
        if person := self.persons.called(name):
            return person
        names = [each.name for each in self.persons.everyone()]
        unknown = msg('The chronicle knows of nobody called "{name}".', name=name)
        if self.is_public:
            unknown = msg('The players have met nobody called "{name}".', name=name)
        raise InputError(sentences(unknown, did_you_mean(name, names)))

    def history_of(self, sheet: Sheet) -> History:
        """It is empty for someone who has yet to appear."""
        person = self.persons.named(sheet.name, "" if self.is_public else sheet.id)
        return self.history(person or Person(sheet.name))

    def history(self, person: Person) -> History:
        """For the record between two fighters, go on to its `against`."""
        ruleset, owned = self._purchases(person)
        chapters = list(chapters_of(person, self.persons, owned))
        dated = Counter(purchase for chapter in chapters for purchase in chapter.purchases)
        since = tuple((Counter(owned) - dated).elements())
        return History(person.name, chapters, ruleset, since, self.is_public)

    def lately(self, person: Person) -> History:
        """Enough of it to say when they were last seen, and quick to get."""
        return History(person.name, latest_chapters(person, self.persons), is_public=self.is_public)

    @cached_property
    def tonight(self) -> Night | None:
        """The open session."""
        return next(filter(self.is_open, self.nights), None)

    def is_open(self, night: Night) -> bool:
        return night.path == self._open_path

    def log_of(self, night: Night) -> Told:
        """Of any but the open one."""
        return self._remembered[night.path].log

    @cached_property
    def _open_path(self) -> Path | None:
        return self.ledger.open_path()

    @cached_property
    def _sessions(self) -> list[Listed]:
        return self.ledger.sessions()

    @cached_property
    def _books(self) -> Books:
        return Books(self.ledger.chronicle, self._sessions, Decisions())

    @cached_property
    def _seasons(self) -> set[str]:
        return self._books.seasons

    def _moments(self, listed: Listed) -> Moments:
        if self.ledger.session and listed.path == self._open_path:
            return moments_of(self.ledger.session.timeline, self.viewer)
        return self._remembered.setdefault(listed.path, self.archive.of(listed.path)).moments

    def _purchases(self, person: Person) -> tuple[str, tuple[Purchase, ...]]:
        """From their sheet, or else from the last session's copy of it."""
        if person.path:
            with suppress(InputError):
                sheet = load_sheet(person.path, self.ledger.packs).sheet
                return sheet.ruleset, sheet.ledger
        faces = [face for part in person.parts.values() for face in part.values() if face.is_known]
        return (faces[-1].ruleset, faces[-1].purchases) if faces else ("", ())
