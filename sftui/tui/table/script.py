"""The adventure that is open at the table. It follows its file, and keeps its place."""

from functools import cached_property
from pathlib import Path

from sftui.chronicle.ledger import Ledger
from sftui.chronicle.links import Links
from sftui.chronicle.secrets import Revealed, known_among, revealed_in
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import plain
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.model.events import AdventureOpened, Event, SceneEntered
from sftui.rules.rulesets import ruleset_named
from sftui.session.play.driver import Session
from sftui.store.adventures.files import stored_adventure
from sftui.store.adventures.outline import Adventure, Block, Scene
from sftui.store.adventures.reading import load_adventure
from sftui.store.disk.files import relative
from sftui.store.roster import Roster
from sftui.words.message import Words


class Script:
    def __init__(self, session: Session, roster: Roster, ledger: Ledger) -> None:
        self.session, self.roster, self.ledger = session, roster, ledger
        self.trouble: Words = ""
        """Why the file cannot be read now. What was last read of it still plays."""
        self._links: Links | None = None
        self._read_from: tuple[object, ...] = ()
        self._linked_from: object = None
        self._place = 0

    @property
    def ruleset(self) -> Ruleset:
        if self.session.state.fighters:
            return self.session.fight.ruleset
        return ruleset_named(self.roster.ruleset)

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
        """The scene that was last gone to. One that is renamed is found by its place."""
        if (adventure := self.adventure) is None:
            return None
        pages = adventure.pages
        if found := adventure.page(self.session.state.story.page):
            self._place = pages.index(found)
        return pages[min(self._place, len(pages) - 1)]

    def look_at_the_files(self) -> bool:
        """Returns whether any has changed."""
        path, roster = self.path, self.roster
        read_from = path, self.ruleset, path and _stamp(path)
        linked_from = path and [_stamp(each) for each in (path.parent, *self._linked())]
        if (read_from, linked_from) == (self._read_from, self._linked_from):
            return False
        adventure = self._links.adventure if self._links else None
        if read_from != self._read_from:
            self.trouble = ""
            adventure = adventure if adventure and adventure.path == path else None
            try:
                adventure = load_adventure(path, self.ruleset) if path else None
            except InputError as error:
                self.trouble = error.words
        self._links = Links(adventure, roster) if adventure else None
        self._read_from, self._linked_from = read_from, linked_from
        return True

    def _linked(self) -> tuple[Path, ...]:
        own = self.ledger.chronicle
        return own.characters, own.encounters, own.tournaments, own.notes

    def opening(self, path: Path, scene: str = "") -> list[Event]:
        """The events that open an adventure at a scene, or else at its start."""
        adventure, journal = load_adventure(path, self.ruleset), self.session.journal
        stored = relative(str(path), journal.folder) if journal else str(path)
        self._links = Links(adventure, self.roster)
        self._read_from, self.trouble = (path, self.ruleset, _stamp(path)), ""
        page = adventure.page(scene) or adventure.pages[0]
        return [AdventureOpened(plain(stored), adventure.title), SceneEntered(page.title, True)]

    def known(self, scene: Scene) -> list[Block]:
        """Its secrets that the players have learned, tonight or before."""
        if not scene.secrets:
            return []
        return known_among(scene, [*self._before, *revealed_in(self.session.timeline.events)])

    @cached_property
    def _before(self) -> list[Revealed]:
        """In every session that counts, but for this one."""
        sessions = self.ledger.sessions() if self.roster.home else []
        return [found for each in sessions if each.counts for found in each.indexed.revealed]


def _stamp(path: Path) -> tuple[int, int, int] | None:
    try:
        stat = path.stat()
    except OSError:
        return None
    return stat.st_size, stat.st_mtime_ns, stat.st_ino
