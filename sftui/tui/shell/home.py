"""The controller that a chronicle opens on: carry on, or start something."""

from functools import partial

from sftui.store.chronicle import Chronicle
from sftui.store.roster import Roster
from sftui.tui.chronicle.waiting import WORD
from sftui.tui.kit.controller import Controller, Hint, Prompt
from sftui.tui.kit.errand import Errand
from sftui.tui.kit.keys import Keymap
from sftui.tui.kit.reference import look_up
from sftui.tui.shell.home_lines import WAITING_KEY, fill, open_the_news
from sftui.tui.shell.home_menu import HomeMenu
from sftui.tui.shell.host import Host
from sftui.tui.shell.routes import equip
from sftui.tui.table.delivery import first_of
from sftui.words.language import show
from sftui.words.message import Words, msg, named
from sftui.words.styled import Line, styled

_BYTES_AT_ONCE = 1_000_000
"""Of sessions that are new to the index, read between two looks at the keyboard."""


class Home(Host):
    def __init__(self, chronicle: Chronicle, roster: Roster, keymap: Keymap) -> None:
        super().__init__(chronicle, roster, keymap)
        self._unread = 0
        self._menu = HomeMenu(self, self._put_the_rest_away)
        self.list_again()
        self.commands |= {
            "roll": self._roll,
            "reference": self._look_up,
            "news": partial(open_the_news, self),
        }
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
        if not self.waiting or self.dialogs:
            return []
        role = "muted" if self.waiting[0].reason == "unclosed" else "warning"
        return [
            (f"{WAITING_KEY} ", "key"),
            (f"{show(named(WORD))} ", role),
            *styled(first_of(self.waiting)),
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
        return [*lines, (WAITING_KEY, msg("Results that wait for a sheet or a bracket"))]

    def come_from(self, screen: Controller) -> None:
        self.left.add(screen)
        self.dialogs, self.message = [], []
        self.session_paths = self.ledger.session_paths()
        self._menu.cursor = 0
        self.list_again()
        self._read_on()

    def _put_the_rest_away(self) -> None:
        if self.left.screen:
            self.left.put_away()
            self.list_again()

    def look_again(self) -> None:
        self._unread = 0
        super().look_again()

    def list_again(self) -> None:
        fill(self._menu, self)

    def _read_on(self) -> None:
        self._unread = self.ledger.index.read_some(self.session_paths, _BYTES_AT_ONCE)
        if not self._unread:
            self.look_again()

    def _look_up(self) -> None:
        look_up(self, self.roster.packs.library(self.roster.ruleset))

    def _roll(self) -> None:
        """A roll belongs in a session's log, so it goes to the last one."""
        table = self.carry_on()
        table.attempt(lambda: table.run("roll"))
