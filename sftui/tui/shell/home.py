"""The controller that a chronicle opens on: carry on, or start something."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from sftui.chronicle.ledger import Ledger
from sftui.chronicle.session_names import last_played
from sftui.chronicle.sessions import Listed
from sftui.chronicle.waiting import Waiting, waiting
from sftui.rules.basics.errors import InputError
from sftui.rules.career.dates import date_words
from sftui.rules.rulesets import ruleset_named
from sftui.session.play.branching import was_closed
from sftui.session.play.driver import Session
from sftui.session.play.starting import quick_bout
from sftui.session.telling.replay import load_timeline
from sftui.store import bundled_adventures
from sftui.store.calendars import load_calendar
from sftui.store.chronicle import Chronicle
from sftui.store.roster import Roster
from sftui.tui.chronicle.adventures import ask_which
from sftui.tui.chronicle.bundled import offer_a_copy, sit_down
from sftui.tui.chronicle.notes import notes
from sftui.tui.chronicle.opening import WhoIsHere, last_time, with_a_party
from sftui.tui.chronicle.roster import show_options, show_roster
from sftui.tui.chronicle.search import search
from sftui.tui.chronicle.standings import show_standings
from sftui.tui.chronicle.story_prompts import draw_ahead
from sftui.tui.chronicle.waiting import WORD, show_waiting
from sftui.tui.chronicle.workshop import Workshop
from sftui.tui.creation import characters
from sftui.tui.fight.prompts.idle import new_fight
from sftui.tui.fight.results import once_settled
from sftui.tui.kit.controller import Controller, Hint, Prompt
from sftui.tui.kit.destinations import (
    OpenReplay,
    Source,
)
from sftui.tui.kit.dialogs import Finder, Item, Menu
from sftui.tui.kit.errand import Errand
from sftui.tui.kit.jobs import job_items
from sftui.tui.kit.keys import Keymap
from sftui.tui.kit.reference import look_up
from sftui.tui.shell.home_menu import HomeMenu
from sftui.tui.shell.left_open import LeftOpen, is_saved
from sftui.tui.shell.routes import equip, open_table
from sftui.tui.table.delivery import first_of
from sftui.tui.table.table import Table
from sftui.words.language import show
from sftui.words.message import (
    Words,
    keyword,
    msg,
    named,
    sentences,
)
from sftui.words.styled import Line, styled

_WAITING, _JOBS, _IMPORT, _CALENDAR = "w", "p", "i", "Y"
_BYTES_AT_ONCE = 1_000_000
"""Of sessions that are new to the index, read between two looks at the keyboard."""


class Home(Controller):
    def __init__(self, chronicle: Chronicle, roster: Roster, keymap: Keymap) -> None:
        super().__init__(keymap)
        self.chronicle, self.roster, self.home = chronicle, roster, self
        self.left = LeftOpen()
        self.ledger = Ledger(chronicle, roster.packs)
        self._paths = self.ledger.session_paths()
        self._unread = 0
        self._last: Listed | None = None
        self._waiting: list[Waiting] = []
        self._date: Words = ""
        self._menu = HomeMenu(self, self._put_the_rest_away)
        self._list()
        self.commands |= {"roll": self._roll, "reference": self._look_up, "news": self._news}
        equip(self)
        self._read_on()
        self._is_ahead = not chronicle.calendar.exists()

    @property
    def resting_prompt(self) -> Prompt:
        return self._menu

    @property
    def standing_notice(self) -> Line:
        if self._unread:
            return styled(msg("Reading the sessions: {left} to go.", left=self._unread), "muted")
        if not self._waiting or self.dialogs:
            return []
        role = "muted" if self._waiting[0].reason == "unclosed" else "warning"
        return [
            (f"{_WAITING} ", "key"),
            (f"{show(named(WORD))} ", role),
            *styled(first_of(self._waiting)),
        ]

    @property
    def is_busy(self) -> bool:
        return bool(self._unread) or not self._is_ahead or super().is_busy

    def tick(self) -> bool:
        if self._unread:
            self._read_on()
            self.tell_of_files()
        elif not self._is_ahead:  # a circuit has hundreds of sheets, and most screens want them
            self._is_ahead = True
            Errand(self, [self.roster.own], is_short=False)
        return super().tick()

    @property
    def place(self) -> Words:
        return msg("Home")

    def everywhere(self) -> list[Hint]:
        looks: list[Hint] = [(self.keymap["appearance"], msg("appearance"))]
        return [*(looks if self.keymap["appearance"] else ()), *super().everywhere()]

    def more_keys(self) -> list[Hint]:
        lines: list[Hint] = [(item.key, item.label) for item in self._menu.items if item.key]
        return [*lines, (_WAITING, msg("Results that wait for a sheet or a bracket"))]

    @property
    def tables_left(self) -> list[Controller]:
        return [*self.left.tables]

    @property
    def has_unsaved_work(self) -> bool:
        return not all(map(is_saved, self.left.tables))

    def come_from(self, screen: Controller) -> None:
        self.left.add(screen)
        self.dialogs, self.message = [], []
        self._paths = self.ledger.session_paths()
        self._menu.cursor = 0
        self._list()
        self._read_on()

    def go_back(self, screen: Controller | None = None) -> None:
        if (screen := screen or self.left.latest) is None:
            self.say(msg("This is home, and no other screen is open."), "muted")
            return
        self.next_controller = self.left.take(screen)
        self._list()

    def _put_the_rest_away(self) -> None:
        if self.left.screen:
            self.left.put_away()
            self._list()

    def close(self) -> None:
        with suppress(InputError):  # quitting has warned of what is not saved
            self.left.close_the_saved()
        self.ledger.index.save()

    def look_again(self) -> None:
        """Deliver whatever can be by now, and list the rest."""
        self._unread = 0
        books = self.ledger.deliver()
        self._waiting = [
            each
            for each in waiting(self.ledger, books)
            if not (each.reason == "unclosed" and self.left.table_at(each.file))  # it is tonight
        ]
        sessions = books.sessions if books else self.ledger.sessions()
        self._last = last_played(sessions)
        self._list()

    def _list(self) -> None:
        menu = self._menu
        self._date = _date_in(self.chronicle.calendar)
        menu.ways_back, menu.items = self._ways_back(), self._items()
        menu.aside = [
            Item(msg("paste a character"), partial(self.run, "import"), _IMPORT),
            Item(msg("tournaments"), self._tournaments, "B"),
            Item(msg("print, check"), self._offer_jobs, _JOBS),
            Item(msg("results that wait") if self._waiting else "", self.show_waiting, _WAITING),
            Item("" if self._date else msg("calendar"), self._calendar, _CALENDAR),
        ]
        menu.cursor = min(menu.cursor, len(menu.offered()) - 1)

    def _read_on(self) -> None:
        self._unread = self.ledger.index.read_some(self._paths, _BYTES_AT_ONCE)
        if not self._unread:
            self.look_again()

    def _items(self) -> list[Item]:
        chronicle, roster = self.chronicle, self.roster
        last = self._to_carry_on()
        carry_on = Item(msg("Carry on"), self._carry_on, "c", last.stem if last else "")
        items = [
            Item(msg("Start a quick fight"), self._quick_fight, "f", msg("two bundled fighters")),
            Item(
                msg("Start the next session"),
                self._next_session,
                "e",
                msg("the recap, and who is here"),
            ),
            Item(msg("Adventures"), self._adventures, "G", msg("run one, or copy ours")),
            Item(
                msg("Set up a fight"),
                lambda: new_fight(self._new_table()),
                "n",
                msg("in a new session"),
            ),
            Item(msg("Prepare encounters"), self._prepare, "l"),
            Item(msg("The roster"), partial(show_roster, self), "v"),
            Item(
                msg("Create a character"),
                lambda: characters.create(self, roster, roster.ruleset),
                "a",
            ),
            Item(
                msg("Edit a character"),
                partial(characters.edit, self, roster),
                "d",
                msg("or advance one"),
            ),
            Item(msg("Notes"), partial(notes, self, self.ledger, roster), "M"),
            Item(
                msg("Search"),
                partial(search, self, self.ledger, roster),
                "/",
                msg("chronicle, rules, maneuvers"),
            ),
            Item(msg("Standings"), partial(show_standings, self, roster), "s"),
            *([Item(msg("News"), self._news, "#")] if chronicle.calendar.exists() else ()),
            Item(
                msg("Options and house rules"), partial(show_options, self, chronicle, roster), "O"
            ),
            Item(
                msg("Make a maneuver"),
                self._make_maneuver,
                "h",
                msg("homebrew, from an existing one"),
            ),
        ]
        if self._date:
            items.insert(2, Item(msg("The calendar"), self._calendar, _CALENDAR, self._date))
        learn = Item(msg("Learn the game"), self._learn, "D", msg("a guided bout, not saved"))
        items.insert(1 if self._paths else 0, learn)
        if self._paths:
            items = [
                carry_on,
                *items,
                Item(msg("Open a session"), partial(self._pick, keyword("OPEN"), self._table), "o"),
                Item(
                    msg("Replay a session"),
                    partial(self._pick, keyword("REPLAY"), self._replay),
                    "L",
                ),
            ]
        return items

    def _ways_back(self) -> list[Item]:
        latest = self.left.latest
        unsaved = [t for t in self.left.tables if not is_saved(t) and t is not latest]
        return [
            Item(
                msg("Go back"),
                partial(self.go_back, screen),
                self.keymap.key_of("home") if screen is latest else "",
                screen.place,
            )
            for screen in ([latest, *unsaved] if latest else [])
        ]

    def _offer_jobs(self) -> None:
        self.ask(Menu(self, keyword("DO"), msg("Do what?"), job_items(self)))

    def _calendar(self) -> None:
        from sftui.tui.chronicle.calendar.screen import show_calendar  # seldom needed

        show_calendar(self, self._carry_on, self._list, tonight=self._tonight)

    def _tournaments(self) -> None:
        from sftui.tui.chronicle.tournaments import ask_which_tournament  # it is slow to load

        ask_which_tournament(self, self.chronicle, self._tonight)

    def _tonight(self, then: Callable[[Table], None]) -> None:
        """In the last session, or if its night is closed in the next."""
        last = self._to_carry_on()
        if last and (self.left.table_at(last) or not was_closed(load_timeline(last)[0])):
            table = self._table(last)
            table.attempt(partial(with_a_party, table, then))
        else:
            self._next_session(then=then)

    def _learn(self) -> None:
        from sftui.tui.demo.opening import learn_the_game  # only a newcomer needs it

        learn_the_game(self)

    def _news(self) -> None:
        from sftui.tui.scene.news import show_news  # only a chronicle with a calendar needs it

        show_news(self, self.ledger, self.roster)

    def _look_up(self) -> None:
        look_up(self, self.roster.packs.library(self.roster.ruleset))

    def _make_maneuver(self) -> None:
        from sftui.tui.homebrew.maneuver_form import make_maneuver

        make_maneuver(self, self.chronicle, self.roster.packs, self.roster.ruleset)

    def _adventures(self) -> None:
        def run(path: Path) -> None:
            self._next_session(adventure=path)

        ours = msg("Copy {title} here", title=bundled_adventures.TITLE)
        copy = partial(offer_a_copy, self, self.chronicle, lambda _: self._adventures())
        others = [
            Item(ours, copy, detail=msg("an evening that is ready to run")),
            Item(msg("Draw a story prompt"), partial(draw_ahead, self, self.ledger, self.roster)),
        ]
        ask_which(self, self.chronicle, run, others)

    def _prepare(self) -> None:
        self.next_controller = Workshop(self, self.roster)

    def show_waiting(self) -> None:
        show_waiting(self, self.ledger, self.look_again, self._accept_results)

    def _carry_on(self) -> Table:
        self.look_again()
        return self._table(last) if (last := self._to_carry_on()) else self._new_table()

    def _to_carry_on(self) -> Path | None:
        own = (table for table in self.left.tables if table.roster.home == self.roster.home)
        journals = [table.session.journal for table in own if table.session.journal]
        return journals[-1].path if journals else self._last.path if self._last else None

    def _next_session(
        self,
        offered: frozenset[Path] = frozenset(),
        adventure: Path | None = None,
        then: Callable[[Table], None] | None = None,
    ) -> None:
        """By way of each fight whose results were never accepted."""
        self.look_again()
        for each in self._waiting:
            if each.reason == "unaccepted" and each.file not in offered:
                with suppress(InputError):  # it stays among what waits
                    go_on = partial(self._next_session, offered | {each.file}, adventure, then)
                    self._accept_results(each.file, go_on)
                    return
        if adventure:
            from sftui.store.adventures.reading import load_adventure  # it is slow to load

            load_adventure(adventure, ruleset_named(self.roster.ruleset))  # or no session is begun
            sit_down(self._new_table(), adventure)
            return
        last = last_time(self.ledger)
        table = self._new_table()
        if last.recap or last.adventure or any(file.sheet.is_played for file in self.roster.own()):
            table.ask(WhoIsHere(table, last, then))
        elif then:
            table.attempt(partial(then, table))

    def _accept_results(self, path: Path, then: Callable[[], None] | None = None) -> None:
        """At that session's table, and from there back home, or on to `then`."""
        table = self._table(path)

        def go_on() -> None:
            if (journal := table.session.journal) and journal.trouble:
                return  # the table says so, and has the way out
            table.session.close()
            self.next_controller, self.message = self, table.message
            (then or self.look_again)()
            table.next_controller, self.next_controller = self.next_controller, self

        once_settled(table, go_on)

    def _pick(self, word: str, act: Callable[[Path], object]) -> None:
        items = [
            Item(each.path.stem, partial(act, each.path), detail=each.remark)
            for each in reversed(self.ledger.sessions())
        ]
        self.ask(Finder(self, word, msg("Which session?"), items))

    def _roll(self) -> None:
        """A roll belongs in a session's log, so it goes to the last one."""
        table = self._carry_on()
        table.attempt(lambda: table.run("roll"))

    def tonights_table(self) -> Table:
        if self.left.tables:
            self.go_back(table := self.left.tables[-1])
        else:
            table = self._new_table()
        self.next_controller = self
        return table

    def _new_table(self) -> Table:
        """Every night's results reach the sheets first: the new one starts from them."""
        self.left.close_the_saved()
        notices = self.ledger.close_the_others()
        self.look_again()
        table = self._table(self.chronicle.new_session())
        if self._waiting:
            notices.append(msg("Waiting: {what}", what=first_of(self._waiting)))
        table.say(sentences(*notices), "danger")
        return table

    def _table(self, path: Path) -> Table:
        if table := self.left.table_at(path):
            self.go_back(table)
            return table
        session = Session.open(path)
        self.left.close_the_saved()
        table = self.next_controller = open_table(session, self.roster, self.keymap)
        table.home = self
        return table

    def _quick_fight(self) -> None:
        self._new_table().start_fight(quick_bout(self.roster))

    def _replay(self, path: Path) -> None:
        timeline, warnings = load_timeline(path)
        source = Source(path, lambda: self.roster)
        self.go_to(OpenReplay(timeline, source)).say(sentences(*warnings))


def _date_in(calendar: Path) -> Words:
    try:
        return date_words(load_calendar(calendar).day) if calendar.exists() else ""
    except InputError:  # opening it names the cause
        return msg("it cannot be read")
