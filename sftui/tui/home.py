"""The desk that a chronicle opens on: carry on, or start something."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec import structs

from sftui.rules.errors import InputError
from sftui.rules.views import STORYTELLER
from sftui.session.branching import in_earnest
from sftui.session.driver import Session
from sftui.session.replay import load_timeline
from sftui.session.starting import demo_bout, start_fight
from sftui.store.chronicle import Chronicle
from sftui.store.roster import Roster
from sftui.tui.chronicle.encounters import Workshop
from sftui.tui.chronicle.notes import notes
from sftui.tui.chronicle.opening import WhoIsHere, has_results_waiting, leave_behind
from sftui.tui.chronicle.results import once_settled
from sftui.tui.chronicle.roster import show_options, show_roster, show_standings
from sftui.tui.commands import characters
from sftui.tui.commands.reference import look_up
from sftui.tui.desk import Desk, Hint, Panel, Prompt
from sftui.tui.keys import Keymap
from sftui.tui.prompts.dialogs import Finder, Item, Menu
from sftui.tui.prompts.idle import new_fight
from sftui.tui.replay import ReplayDesk, Source
from sftui.tui.table import Table
from sftui.tui.wiring import open_table


class Home(Desk):
    def __init__(self, chronicle: Chronicle, roster: Roster, keymap: Keymap) -> None:
        super().__init__(keymap)
        self.chronicle, self.roster = chronicle, roster
        self._last_recap = ""
        self._last_party: set[str] = set()
        self._menu = _HomeMenu(self, "SFTUI", "What now?", self._items())
        self.commands["roll"] = self._roll
        self.commands["help"] = lambda: self.say("Pick a line. The fight screen has the full help.")

    @property
    def resting_prompt(self) -> Prompt:
        return self._menu

    def _items(self) -> list[Item]:
        chronicle, roster, sessions = self.chronicle, self.roster, self.chronicle.sessions()
        carry_on = [Item("Carry on", partial(self._table, s), "c", s.stem) for s in sessions[:1]]
        past = [
            Item("Open a session", partial(self._pick, "OPEN", self._table), "o"),
            Item("Replay a session", partial(self._pick, "REPLAY", self._replay), "L"),
        ]
        return [
            *carry_on,
            Item("Start a quick fight", self._quick_fight, "f", "two bundled fighters"),
            Item("Start the next session", self._next_session, "e", "the recap, and who is here"),
            Item("Set up a fight", lambda: new_fight(self._new_table()), "n", "in a new session"),
            Item("Prepare encounters", self._prepare, "l"),
            Item("The roster", partial(show_roster, self, roster), "v"),
            Item(
                "Create a character", lambda: characters.create(self, roster, roster.ruleset), "a"
            ),
            Item("Edit a character", partial(characters.edit, self, roster), "d", "or advance one"),
            Item("Notes", partial(notes, self, chronicle, roster), "M"),
            Item("Standings", partial(show_standings, self, roster), "s"),
            Item("Options and house rules", partial(show_options, self, chronicle, roster), "O"),
            Item("Look a maneuver up", self._look_up, "R"),
            Item("Make a maneuver", self._make_maneuver, "h", "homebrew, from an existing one"),
            Item("Appearance", partial(self.run, "appearance"), "", "themes and ASCII"),
            *past * bool(sessions),
        ]

    def _look_up(self) -> None:
        look_up(self, self.roster.packs.library(self.roster.ruleset))

    def _make_maneuver(self) -> None:
        from sftui.tui.commands.homebrew import make_maneuver

        make_maneuver(self, self.chronicle, self.roster.packs, self.roster.ruleset)

    def _prepare(self) -> None:
        self.next_desk = Workshop(self, self.roster)

    def _next_session(self) -> None:
        """By way of the last fight's results, if they were never accepted."""
        last = self._last_if_unsettled()
        if last is None:
            self._open_the_evening()
            return

        def go_on() -> None:
            last.session.close()
            self._open_the_evening()
            last.next_desk = self.next_desk

        once_settled(last, go_on)

    def _last_if_unsettled(self) -> Table | None:
        for path in self.chronicle.sessions()[:1]:
            with suppress(InputError):  # `_new_table` tells of it
                timeline = load_timeline(path := in_earnest(path))[0]
                if has_results_waiting(timeline.state_at(len(timeline.steps))):
                    return self._table(path)
        return None

    def _open_the_evening(self) -> None:
        table = self._new_table()
        if self._last_recap or any(not file.is_opponent for file in self.roster.own()):
            table.ask(WhoIsHere(table, self._last_recap, self._last_party))

    def _pick(self, word: str, act: Callable[[Path], object]) -> None:
        items = [Item(path.stem, partial(act, path)) for path in self.chronicle.sessions()]
        self.ask(Finder(self, word, "Which session?", items))

    def _roll(self) -> None:
        """A roll belongs in a session's log, so it goes to the last one."""
        sessions = self.chronicle.sessions()
        table = self._table(sessions[0]) if sessions else self._new_table()
        table.attempt(lambda: table.run("roll"))

    def _new_table(self) -> Table:
        """The last session's results reach the sheets first: the new one starts from them."""
        trouble: list[str] = []
        for last in self.chronicle.sessions()[:1]:
            left = leave_behind(in_earnest(last), self.roster)
            self._last_recap, self._last_party, trouble = left
        table = self._table(self.chronicle.new_session())
        table.say(" ".join(trouble), "danger")
        return table

    def _table(self, path: Path) -> Table:
        table = self.next_desk = open_table(Session.open(path), self.roster, self.keymap)
        return table

    def _quick_fight(self) -> None:
        table = self._new_table()
        table.change(lambda: start_fight(table.session, demo_bout(self.roster)))

    def _replay(self, path: Path) -> None:
        timeline, warnings = load_timeline(path)
        source = Source(path, lambda: self.roster)
        self.next_desk = ReplayDesk(timeline, STORYTELLER, self.keymap, self, source)
        self.next_desk.say(" ".join(warnings))


class _HomeMenu(Menu):
    """A menu that stays."""

    is_modal = False

    def hints(self) -> list[Hint]:
        return super().hints()[:-1]

    def panel(self, width: int) -> Panel:
        return structs.replace(super().panel(width), title="")

    def finish(self, then: Callable[[], object]) -> bool:
        then()
        return True
