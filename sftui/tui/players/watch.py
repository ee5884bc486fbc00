"""The players' screen, following a session that is being played in another terminal."""

from itertools import count
from pathlib import Path

from sftui.chronicle.ledger import Ledger
from sftui.chronicle.playing import Lookout
from sftui.rules.basics.errors import InputError
from sftui.rules.engine import fight_of
from sftui.rules.model.sheet import Record
from sftui.rules.views.table_view import PUBLIC, TableView, table_view
from sftui.session.play.timeline import Timeline
from sftui.session.telling.log import Log
from sftui.store.chronicle import Chronicle, is_sessions_folder
from sftui.store.packs import Packs
from sftui.store.sessions.follower import Follower
from sftui.tui.kit.controller import Hint, Prompt
from sftui.tui.kit.fight_controller import FightController
from sftui.tui.kit.help import show_help
from sftui.tui.kit.keys import Key, Keymap
from sftui.tui.kit.projector import Projector
from sftui.tui.kit.rivalry import Rivalry
from sftui.tui.table.players_line import for_the_players
from sftui.words.message import Words, keyword, msg
from sftui.words.styled import Line

TICKS_A_LOOK = 10
_ADVICE = (
    msg("This screen follows the session by itself, and shows only what the table may know."),
    msg("Make its window as large as you can. The type grows to fill it."),
)


class WatchController(FightController):
    """With a lookout, it goes on to whichever session is played next."""

    def __init__(
        self, follower: Follower | None, keymap: Keymap, lookout: Lookout | None = None
    ) -> None:
        super().__init__(keymap, Timeline(), PUBLIC)
        self.follower, self._lookout = follower, lookout
        self._ticks = count()
        self._rivalry: tuple[object, Rivalry | None] = None, None
        for storytellers in ("zoom", "next_sheet", "last_sheet"):
            del self.commands[storytellers]
        self.commands["help"] = lambda: show_help(self, advice=_ADVICE)
        if follower and lookout:
            lookout.look()  # the one that was asked for stays until play goes on elsewhere
        self._prompt = _Watching(self)
        self._trouble: Words = ""
        self._look()
        self.tick()

    @property
    def resting_prompt(self) -> Prompt:
        return self._prompt

    @property
    def view(self) -> TableView:
        return self._view

    @property
    def place(self) -> Words:
        return msg("Players' screen")

    @property
    def is_busy(self) -> bool:
        return True

    def tick(self) -> bool:
        before = self.edition, self._trouble
        try:
            self._catch_up()
            if self._trouble:
                self._trouble, self.message = "", []
        except InputError as error:
            self._trouble = error.words
            self.say(self._trouble, "danger")
        return (self.edition, self._trouble) != before or (bool(self.errands) and super().tick())

    def record(self) -> Record | None:
        """Between the two in a duel, from what the table has seen of the chronicle's sessions."""
        asked, folder = (self.timeline, self.view.fight), self._folder
        if self._rivalry[0] != asked and self.view.turn == 1 and folder:
            ledger = Ledger(Chronicle(folder), Packs())
            self._rivalry = asked, Rivalry(self, ledger, PUBLIC, self.view)
        its, rivalry = self._rivalry
        return rivalry.record if rivalry and its == asked else None

    @property
    def _folder(self) -> Path | None:
        """The chronicle's, if the session is in one."""
        sessions = self.follower.path.resolve().parent if self.follower else None
        return sessions.parent if sessions and is_sessions_folder(sessions) else None

    def _catch_up(self) -> None:
        if next(self._ticks) % TICKS_A_LOOK == 0:
            self._look_out()
        if self.follower is None:
            return
        self.follower.follow_a_move()
        entries, afresh = self.follower.poll()
        if afresh and (entries or self.timeline.steps):
            self._start_afresh()
        elif not (entries or self._trouble):
            return
        for entry in entries:
            self.timeline.add(entry)
        self.message = []  # nobody is at this keyboard to clear the answer to a stray key
        self._look()

    def _look_out(self) -> None:
        followed = self.follower.path.resolve() if self.follower else None
        if self._lookout and (path := self._lookout.look(followed)):
            self.follower = Follower(path, into_what_ifs=False)
            self._start_afresh()
            self._look()

    def _start_afresh(self) -> None:
        self.timeline = Timeline()
        self.log, self.projector = Log(self.timeline), Projector()

    def _look(self) -> None:
        state = self.timeline.state_at(len(self.timeline.steps))
        self._view = table_view(fight_of(state), PUBLIC)
        self.log_back = 0
        self.position, self.edition = len(self.timeline.events), self.edition + 1


class _Watching(Prompt):
    word = keyword("LIVE")

    def __init__(self, controller: WatchController) -> None:
        self.controller = controller

    def text(self) -> Line:
        frame = self.controller.projector.frame()  # the line must not give the ending away
        return for_the_players(frame.view if frame else self.controller.view)

    def hints(self) -> list[Hint]:
        return []

    def press(self, key: Key) -> bool:
        return False
