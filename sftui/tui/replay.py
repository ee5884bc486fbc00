"""The replay's desk: stepping through a session on the same panes as play."""

from functools import partial

from sftui.rules.events import FightBegan, TurnBegan
from sftui.rules.hand_view import HandView, hand_view, likely_target
from sftui.rules.views import TableView, Viewer, table_view
from sftui.session.replay import Replay
from sftui.session.spans import Line
from sftui.session.timeline import Timeline
from sftui.tui.board import BoardDesk
from sftui.tui.desk import Desk, Hint, Prompt
from sftui.tui.keys import Key, Keymap
from sftui.tui.prompts.dialogs import Page


class ReplayDesk(BoardDesk):
    def __init__(
        self, timeline: Timeline, viewer: Viewer, keymap: Keymap, back_to: Desk | None = None
    ) -> None:
        super().__init__(keymap, timeline, viewer)
        self.replay, self.back_to = Replay(timeline), back_to
        self._prompt = _Stepping(self)
        self.commands["help"] = self._help
        if back_to:
            self.commands["roll"] = partial(self._roll_at, back_to)
        self.arrive()

    @property
    def resting_prompt(self) -> Prompt:
        return self._prompt

    @property
    def view(self) -> TableView:
        return self._view

    def hand_of(self, name: str) -> HandView:
        play = self._fight.play(name)
        target = likely_target(self._fight, name)
        return hand_view(self._fight, name, target, play.together)

    def everywhere(self) -> list[Hint]:
        keys = self.keymap
        back = [("esc", "back")] * (self.back_to is not None)
        sheets = f"{keys['last_sheet']} {keys['next_sheet']}"
        return [*back, (keys["zoom"], "panes"), (sheets, "sheets"), *super().everywhere()]

    def close(self) -> None:
        if self.back_to:
            self.back_to.close()

    def arrive(self) -> None:
        self._fight = self.replay.fight()
        self._view = table_view(self._fight, self.viewer)
        self.position, self.log_back = self.replay.position, 0

    def _roll_at(self, desk: Desk) -> None:
        desk.attempt(lambda: desk.run("roll"))
        self.next_desk, desk.next_desk = desk.next_desk, desk

    def _help(self) -> None:
        hints = [*self._prompt.hints(), *self.everywhere()]
        lines: list[Line] = [[(f"{key:>9}", "key"), (f"  {text}", "")] for key, text in hints]
        self.ask(Page(self, "HELP", "Replay keys", lines, "help"))


class _Stepping(Prompt):
    word = "REPLAY"

    def __init__(self, desk: ReplayDesk) -> None:
        self.desk = desk

    def text(self) -> Line:
        replay, view = self.desk.replay, self.desk.view
        if not replay.length:
            return [("Nothing has happened in this session yet.", "")]
        end = ", the end" if replay.position == replay.length else ""
        return [(f"Fight {view.fight}, turn {view.turn}{end}.", "")]

    def hints(self) -> list[Hint]:
        return [("→ ←", "step"), ("↓ ↑", "turn"), ("> <", "fight"), ("home end", "either end")]

    def press(self, key: Key) -> bool:
        desk, replay = self.desk, self.desk.replay
        if key.name in ("right", "space", "enter", "left", "backspace"):
            replay.step(-1 if key.name in ("left", "backspace") else 1)
        elif key.name in ("down", "up"):
            replay.jump(TurnBegan, 1 if key.name == "down" else -1)
        elif key.name in (">", "<"):
            replay.jump(FightBegan, 1 if key.name == ">" else -1)
        elif key.name in ("home", "end"):
            replay.position = 0 if key.name == "home" else replay.length
        elif desk.back_to and (key.name == "escape" or key.action == "replay"):
            desk.next_desk = desk.back_to
        else:
            return False
        desk.arrive()
        return True
