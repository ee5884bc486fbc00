"""The chronicle's one search, at the table and from home."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from sftui.chronicle.ledger import Ledger
from sftui.chronicle.memory.passages import Passage
from sftui.chronicle.memory.query import Query
from sftui.chronicle.memory.search import Logged, Rivals, Search, Someone
from sftui.exchange.text.history import between_lines
from sftui.exchange.text.maneuver_text import maneuver_lines
from sftui.exchange.text.search import Hit, OneSearch, hit_lines, marked, more_words
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.rule import Rule
from sftui.session.telling.replay import load_timeline
from sftui.store.disk.files import toml_files
from sftui.store.notes import Note
from sftui.store.roster import Roster
from sftui.tui.chronicle.adventures import open_adventure
from sftui.tui.chronicle.notes import show_note
from sftui.tui.kit.controller import Controller, Panel
from sftui.tui.kit.destinations import OpenPeople, OpenReplay, Source
from sftui.tui.kit.dialogs import Finder, Item, Page
from sftui.tui.kit.errand import Errand, size_of
from sftui.tui.kit.keys import Key
from sftui.tui.kit.recall import Recall
from sftui.tui.kit.rulebook import show_rule
from sftui.tui.table.table import Table
from sftui.words.columns import wrapped
from sftui.words.language import show
from sftui.words.message import Words, joined, keyword, msg, sentences
from sftui.words.styled import Line, styled

WORD = keyword("SEARCH")
MOST = 100
_PREVIEW = 4
BYTES_AT_ONCE = 10_000
"""Of sheets and adventures."""
_MARKS = {"aloud": "┃ ", "secret": "☐ "}


def search_from(table: Table) -> None:
    state = table.fight.state
    ruleset = state.terms.ruleset if state.fighters else ""
    house_rules = None if state.phase == "idle" else state.terms.house_rules
    whole = OneSearch(Search(table.ledger, table.roster), ruleset, house_rules)
    table.ask(_Searching(table, whole))


def search(controller: Controller, ledger: Ledger, roster: Roster) -> None:
    """Where no session is open."""
    controller.ask(_Searching(controller, OneSearch(Search(ledger, roster))))


class _Searching(Finder):
    """It stays open under what is only to be read, and closes where something can be changed."""

    def __init__(self, controller: Controller, whole: OneSearch) -> None:
        super().__init__(controller, WORD, msg("A name, or any words:"), [])
        self.whole, self.search = whole, whole.search
        unread = [each for each in self.search.adventures if not each.is_read]
        sheets = toml_files(self.search.roster.home) if self.search.roster.home else []
        is_short = size_of([*sheets, *(each.path for each in unread)]) <= BYTES_AT_ONCE
        jobs = [whole.prepare, *(each.read for each in unread)]
        self._reading = Errand(controller, jobs, is_short=is_short)
        self._recall = Recall(controller, self.search.ledger) if self.search.roster.home else None
        self._query = Query("")
        self._hits: list[Hit] = []
        self._found_with: object = None
        self._lines: dict[int, list[Line]] = {}

    def offered(self) -> list[Item]:
        search, memory = self.search, self._recall.memory if self._recall else None
        if memory and memory is not search.memory:
            search.remember(memory)
        search.has_files = self._reading.is_done
        if (known := (self.typing.text, memory, search.has_files)) != self._found_with:
            chosen = self._hits[self.cursor].found if self.cursor else None
            self._found_with, self._query, self._lines = known, Query(self.typing.text), {}
            self._hits = list(islice(self.whole.hits(self._query), MOST))
            self.items = [Item(_promise(hit), partial(self._open, hit)) for hit in self._hits]
            # More hits may come in while one is being chosen.
            self.cursor = next((n for n, hit in enumerate(self._hits) if hit.found == chosen), 0)
        return self.items

    def press(self, key: Key) -> bool:
        if key.name == "enter":  # one that is typed ahead must open the same hit
            self._reading.wait()
        return super().press(key)

    def finish(self, then: Callable[[], object]) -> bool:
        then()
        return True

    def panel(self, width: int) -> Panel:
        title, below = msg("Search"), wrapped(self._progress(), width)
        if not self.offered():
            scope = msg(
                "People, notes, adventures, every session's log, the rules and the maneuvers. "
                "Two names give the record between them."
            )
            told = styled(msg("Nothing matches.") if self._query.words else scope, "muted")
            trouble = [styled(each, "warning") for each in self.search.warnings[:1]]
            return Panel(title, wrapped([told, *trouble], width), footer=below)
        if width not in self._lines:
            self._lines[width] = hit_lines(self._hits, self._query, width)
        if len(self._hits) == MOST:
            title = msg("Search: the first {most} hits", most=MOST)
        preview = wrapped(self._preview(self._hits[self.cursor]), width)
        if len(preview) > _PREVIEW:
            preview[_PREVIEW - 1 :] = [styled(msg("⏎ shows the rest."), "muted")]
        preview += [[]] * (_PREVIEW - len(preview))  # so that the list keeps still
        return Panel(title, self._lines[width], self.cursor, footer=[*below, *preview])

    def _progress(self) -> list[Line]:
        if not self.search.has_files:
            return [self._reading.progress(msg("Reading the people and the adventures"))]
        return [self._recall.progress] if self._recall and not self.search.memory else []

    def _preview(self, hit: Hit) -> list[Line]:
        lines, found = [marked(show(hit.text), self._query)], hit.found
        if isinstance(found, Passage):
            line = msg("line {line}", line=found.line)
            lines.append(styled(joined(" · ", [found.adventure, found.path.name, line]), "muted"))
        elif isinstance(found, Logged):
            file = found.night.path.stem if found.night else ""
            lines.append(styled(joined(" · ", [file, more_words(found)]), "muted"))
        elif isinstance(found, Maneuver):
            return maneuver_lines(found)
        return lines

    def _open(self, hit: Hit) -> None:
        memory = self.search.memory
        match found := hit.found:
            case Someone(name):
                super().finish(partial(self.controller.go_to, OpenPeople(name)))
            case Rivals(one, other):
                assert memory
                self._page(hit.title, between_lines(memory.history(one).against(other), other.name))
            case Note(about):
                super().finish(
                    partial(show_note, self.controller, self.search.ledger.chronicle, about)
                )
            case Passage():
                self._go_to_scene(found)
            case Logged():
                self._replay(found, hit.title)
            case Rule():
                show_rule(self.controller, found)
            case Maneuver():
                self._page(hit.title, maneuver_lines(found, self.whole.library.leads_to(found)))

    def _page(self, title: Words, lines: list[Line]) -> None:
        self.controller.ask(Page(self.controller, WORD, title, lines, ""))

    def _go_to_scene(self, passage: Passage) -> None:
        table, scene = self.controller, passage.scene
        if isinstance(table, Table):
            table.finish(self, lambda: open_adventure(table, passage.path, scene.title))
            table.line_sought = passage.line
            return
        lines: list[Line] = []
        for block in scene.blocks:
            mark = _MARKS.get(block.kind, f"{block.bullet} " if block.bullet else "")
            lines += [
                [(mark, "key"), *marked(part, self._query)] for part in block.text.split("\n")
            ]
            lines.append([])
        self._page(joined(" · ", [passage.adventure, scene.title]), lines[:-1])

    def _replay(self, logged: Logged, title: Words) -> None:
        session, night = self.search.ledger.session, logged.night
        warnings: list[Words] = []
        path = night.path if night else None
        if path:
            timeline, warnings = load_timeline(path)
        else:
            assert session
            timeline, path = session.timeline, session.saved_in
        source = Source(path, lambda: self.search.roster) if path else None
        there = OpenReplay(timeline, source, logged.position, " ".join(self._query.words))
        replay = self.controller.go_to(there)
        replay.say(joined(" · ", [title, night.path.stem if night else ""]), "muted")
        replay.say_too(sentences(*warnings))


def _promise(hit: Hit) -> Words:
    """What Enter does."""
    match hit.found:
        case Someone():
            return msg("their page")
        case Passage():
            return msg("the scene")
        case Logged():
            return msg("replay from there")
    return msg("read")
