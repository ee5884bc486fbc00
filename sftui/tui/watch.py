"""The players' screen, following a session that is being played in another terminal."""

from sftui.rules.combat.engine import fight_of
from sftui.rules.errors import InputError
from sftui.rules.views import PUBLIC, TableView, table_view
from sftui.session.log import Log
from sftui.session.narration import verdict
from sftui.session.spans import Line
from sftui.session.timeline import Timeline
from sftui.store.follower import Follower
from sftui.tui.board import BoardDesk
from sftui.tui.desk import Hint, Prompt
from sftui.tui.keys import Key, Keymap


def for_the_players(view: TableView) -> Line:
    """What stands in place of a prompt."""
    if view.phase == "idle":
        return [(verdict(view.result) if view.result else view.scene, "name")]
    if view.phase == "cards":
        return [("Choose your cards.", "")]
    return [(view.actor, "name"), (" is acting.", "")] if view.actor else []


class WatchDesk(BoardDesk):
    def __init__(self, follower: Follower, keymap: Keymap) -> None:
        super().__init__(keymap, Timeline(), PUBLIC)
        self.follower = follower
        self._prompt = _Watching(self)
        self._trouble = ""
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
            self._trouble = str(error)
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
    word = "LIVE"

    def __init__(self, desk: WatchDesk) -> None:
        self.desk = desk

    def text(self) -> Line:
        return for_the_players(self.desk.view)

    def hints(self) -> list[Hint]:
        return []

    def press(self, key: Key) -> bool:
        return False
