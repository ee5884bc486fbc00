"""Home without its menu: it opens sessions, keeps those that were left, and delivers results."""

from abc import abstractmethod
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from sftui.chronicle.ledger import Ledger
from sftui.chronicle.session_names import last_played
from sftui.chronicle.sessions import Listed
from sftui.chronicle.waiting import Waiting, waiting
from sftui.rules.basics.errors import InputError
from sftui.rules.rulesets import ruleset_named
from sftui.session.play.branching import was_closed
from sftui.session.play.driver import Session
from sftui.session.telling.replay import load_timeline
from sftui.store.chronicle import Chronicle
from sftui.store.roster import Roster
from sftui.tui.chronicle.bundled import sit_down
from sftui.tui.chronicle.opening import WhoIsHere, last_time, with_a_party
from sftui.tui.chronicle.waiting import show_waiting
from sftui.tui.fight.results import once_settled
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.left_open import LeftOpen, is_saved
from sftui.tui.shell.routes import open_table
from sftui.tui.table.delivery import first_of
from sftui.tui.table.table import Table
from sftui.words.message import msg, sentences


class Host(Controller):
    def __init__(self, chronicle: Chronicle, roster: Roster, keymap: Keymap) -> None:
        super().__init__(keymap)
        self.chronicle, self.roster, self.home = chronicle, roster, self
        self.left = LeftOpen()
        self.ledger = Ledger(chronicle, roster.packs)
        self.session_paths = self.ledger.session_paths()
        self.waiting: list[Waiting] = []
        self._last: Listed | None = None

    @abstractmethod
    def list_again(self) -> None:
        """What there is to offer has changed."""

    @property
    def tables_left(self) -> list[Controller]:
        return [*self.left.tables]

    @property
    def has_unsaved_work(self) -> bool:
        return not all(map(is_saved, self.left.tables))

    def go_back(self, screen: Controller | None = None) -> None:
        if (screen := screen or self.left.latest) is None:
            self.say(msg("This is home, and no other screen is open."), "muted")
            return
        self.next_controller = self.left.take(screen)
        self.list_again()

    def close(self) -> None:
        with suppress(InputError):  # quitting has warned of what is not saved
            self.left.close_the_saved()
        self.ledger.index.save()

    def look_again(self) -> None:
        """Deliver whatever can be by now, and list the rest."""
        books = self.ledger.deliver()
        self.waiting = [
            each
            for each in waiting(self.ledger, books)
            if not (each.reason == "unclosed" and self.left.table_at(each.file))  # it is tonight
        ]
        sessions = books.sessions if books else self.ledger.sessions()
        self._last = last_played(sessions)
        self.list_again()

    def show_waiting(self) -> None:
        show_waiting(self, self.ledger, self.look_again, self._accept_results)

    def carry_on(self) -> Table:
        self.look_again()
        return self.table_at(last) if (last := self.to_carry_on()) else self.new_table()

    def to_carry_on(self) -> Path | None:
        own = (table for table in self.left.tables if table.roster.home == self.roster.home)
        journals = [table.session.journal for table in own if table.session.journal]
        return journals[-1].path if journals else self._last.path if self._last else None

    def tonight(self, then: Callable[[Table], None]) -> None:
        """In the last session, or if its night is closed in the next."""
        last = self.to_carry_on()
        if last and (self.left.table_at(last) or not was_closed(load_timeline(last)[0])):
            table = self.table_at(last)
            table.attempt(partial(with_a_party, table, then))
        else:
            self.next_session(then=then)

    def next_session(
        self,
        offered: frozenset[Path] = frozenset(),
        adventure: Path | None = None,
        then: Callable[[Table], None] | None = None,
    ) -> None:
        """By way of each fight whose results were never accepted."""
        self.look_again()
        for each in self.waiting:
            if each.reason == "unaccepted" and each.file not in offered:
                with suppress(InputError):  # it stays among what waits
                    go_on = partial(self.next_session, offered | {each.file}, adventure, then)
                    self._accept_results(each.file, go_on)
                    return
        if adventure:
            from sftui.store.adventures.reading import load_adventure  # it is slow to load

            load_adventure(adventure, ruleset_named(self.roster.ruleset))  # or no session is begun
            sit_down(self.new_table(), adventure)
            return
        last = last_time(self.ledger)
        table = self.new_table()
        if last.recap or last.adventure or any(file.sheet.is_played for file in self.roster.own()):
            table.ask(WhoIsHere(table, last, then))
        elif then:
            table.attempt(partial(then, table))

    def _accept_results(self, path: Path, then: Callable[[], None] | None = None) -> None:
        """At that session's table, and from there back home, or on to `then`."""
        table = self.table_at(path)

        def go_on() -> None:
            if (journal := table.session.journal) and journal.trouble:
                return  # the table says so, and has the way out
            table.session.close()
            self.next_controller, self.message = self, table.message
            (then or self.look_again)()
            table.next_controller, self.next_controller = self.next_controller, self

        once_settled(table, go_on)

    def tonights_table(self) -> Table:
        if self.left.tables:
            self.go_back(table := self.left.tables[-1])
        else:
            table = self.new_table()
        self.next_controller = self
        return table

    def new_table(self) -> Table:
        """Every night's results reach the sheets first: the new one starts from them."""
        self.left.close_the_saved()
        notices = self.ledger.close_the_others()
        self.look_again()
        table = self.table_at(self.chronicle.new_session())
        if self.waiting:
            notices.append(msg("Waiting: {what}", what=first_of(self.waiting)))
        table.say(sentences(*notices), "danger")
        return table

    def table_at(self, path: Path) -> Table:
        if table := self.left.table_at(path):
            self.go_back(table)
            return table
        session = Session.open(path)
        self.left.close_the_saved()
        table = self.next_controller = open_table(session, self.roster, self.keymap)
        table.home = self
        return table
