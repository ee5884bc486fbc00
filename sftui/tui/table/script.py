"""The adventure that is open at the table. It follows its file, and keeps its place."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from sftui.chronicle.index import Indexed
from sftui.chronicle.ledger import Ledger
from sftui.chronicle.links import Links
from sftui.chronicle.played import played_in
from sftui.chronicle.secrets import known_among, revealed_in
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import plain
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.model.events import AdventureOpened, Event, SceneEntered
from sftui.session.play.driver import Session
from sftui.store.adventures.files import stored_adventure
from sftui.store.adventures.outline import Adventure, Block, Scene
from sftui.store.adventures.reading import load_adventure
from sftui.store.disk.files import relative
from sftui.store.roster import Roster
from sftui.words.message import Words


class Script:
    def __init__(
        self, session: Session, roster: Roster, ledger: Ledger, ruleset: Callable[[], Ruleset]
    ) -> None:
        self.session, self.roster, self.ledger, self._ruleset = session, roster, ledger, ruleset
        self.trouble: Words = ""
        """Why the file cannot be read now. What was last read of it still plays."""
        self._links: Links | None = None
        self._read_from: tuple[object, ...] = ()
        self._linked_from: object = None
        self._place = 0
        self.edition = 0
        """Goes up whenever one of the files has changed."""

    @property
    def path(self) -> Path | None:
        stored, journal = self.session.state.story.adventure, self.session.journal
        if not stored:
            return None
        folder = journal.folder if journal else Path()
        return stored_adventure(stored, folder, self.ledger.chronicle)

    @property
    def links(self) -> Links | None:
        self.look_at_the_files()
        return self._links

    @property
    def adventure(self) -> Adventure | None:
        return links.adventure if (links := self.links) else None

    @property
    def page(self) -> Scene | None:
        """The scene that was last gone to."""
        return adventure.pages[self.place_in(adventure)] if (adventure := self.adventure) else None

    def place_in(self, adventure: Adventure) -> int:
        """That scene's, in any reading of the file. One that is renamed is found by how it begins,
        or else is where it was."""
        pages, story = adventure.pages, self.session.state.story
        alike = (each for each in pages if story.first_words == each.first_words != "")
        if found := adventure.page(story.page) or next(alike, None):
            self._place = pages.index(found)
        return min(self._place, len(pages) - 1)

    def look_at_the_files(self) -> None:
        path, roster = self.path, self.roster
        read_from = path, self._ruleset(), path and _stamp(path)
        linked_from = path and [_stamp(each) for each in (path.parent, *self._linked())]
        if (read_from, linked_from) == (self._read_from, self._linked_from):
            return
        adventure = self._links.adventure if self._links else None
        if read_from != self._read_from:
            self.trouble = ""
            adventure = adventure if adventure and adventure.path == path else None
            try:
                adventure = load_adventure(path, self._ruleset(), roster) if path else None
            except InputError as error:
                self.trouble = error.words
        self._links = Links(adventure, roster) if adventure else None
        self._read_from, self._linked_from = read_from, linked_from
        self.edition += 1

    def _linked(self) -> tuple[Path, ...]:
        own = self.ledger.chronicle
        return own.characters, own.encounters, own.tournaments, own.notes

    def opening(self, path: Path, scene: str = "") -> list[Event]:
        """The events that open an adventure at a scene, or else at its start."""
        adventure = load_adventure(path, self._ruleset(), self.roster)
        journal = self.session.journal
        stored = relative(str(path), journal.folder) if journal else str(path)
        self._links = Links(adventure, self.roster)
        self._read_from, self.trouble = (path, self._ruleset(), _stamp(path)), ""
        page = adventure.page(scene) or adventure.pages[0]
        entered = SceneEntered(page.title, True, page.first_words)
        return [AdventureOpened(plain(stored), adventure.title), entered]

    def known(self, scene: Scene) -> list[Block]:
        """Its secrets that the players have learned, tonight or before."""
        if not scene.secrets:
            return []
        before = (found for each in self._others for found in each.revealed)
        titles = [page.title for page in self._links.adventure.pages] if self._links else []
        return known_among(scene, [*before, *revealed_in(self.session.timeline.events)], titles)

    def played(self) -> set[str]:
        """The titles of its scenes in which something has happened, tonight or before."""
        title = adventure.title if (adventure := self.adventure) else ""
        before = (found for each in self._others for found in each.played)
        every = (*before, *played_in(self.session.timeline.events))
        return {scene for its_title, scene in every if its_title == title}

    @cached_property
    def _others(self) -> list[Indexed]:
        """Every session that counts, but for this one."""
        sessions = self.ledger.sessions() if self.roster.home else []
        return [each.indexed for each in sessions if each.counts]


def _stamp(path: Path) -> tuple[int, int, int] | None:
    try:
        stat = path.stat()
    except OSError:
        return None
    return stat.st_size, stat.st_mtime_ns, stat.st_ino
