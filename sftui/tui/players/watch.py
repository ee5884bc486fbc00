"""The players' screen, following a session that is being played in another terminal."""

from sftui.rules.basics.errors import InputError
from sftui.rules.engine import fight_of
from sftui.rules.views.table_view import PUBLIC, TableView, table_view
from sftui.session.play.timeline import Timeline
from sftui.session.telling.log import Log
from sftui.store.sessions.follower import Follower
from sftui.tui.kit.controller import Hint, Prompt
from sftui.tui.kit.fight_controller import FightController
from sftui.tui.kit.keys import Key, Keymap
from sftui.tui.table.players_line import for_the_players
from sftui.words.message import Words, keyword
from sftui.words.styled import Line


class WatchController(FightController):
    def __init__(self, follower: Follower, keymap: Keymap) -> None:
        super().__init__(keymap, Timeline(), PUBLIC)
        self.follower = follower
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
        return (self.edition, self._trouble) != before

    def _catch_up(self) -> None:
        self.follower.follow_a_move()
        entries, afresh = self.follower.poll()
        if afresh and (entries or self.timeline.steps):
            self.timeline = Timeline()
            self.log = Log(self.timeline)
        elif not (entries or self._trouble):
            return
        for entry in entries:
            self.timeline.add(entry)
        self._look()

    def _look(self) -> None:
        state = self.timeline.state_at(len(self.timeline.steps))
        self._view = table_view(fight_of(state), PUBLIC)
        self.position, self.edition = len(self.timeline.events), self.edition + 1


class _Watching(Prompt):
    word = keyword("LIVE")

    def __init__(self, controller: WatchController) -> None:
        self.controller = controller

    def text(self) -> Line:
        return for_the_players(self.controller.view)

    def hints(self) -> list[Hint]:
        return []

    def press(self, key: Key) -> bool:
        return False
