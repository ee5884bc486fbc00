"""The storyteller's screen: a fight while there is one, and otherwise the scene."""

from functools import cached_property
from typing import TYPE_CHECKING

from msgspec import structs
from textual.geometry import Size

from sftui.rules.model.sheet import Record
from sftui.rules.views.table_view import Viewer
from sftui.tui.kit.controller import Hint, Prompt
from sftui.tui.kit.keys import Key
from sftui.tui.kit.projector import Moment
from sftui.tui.kit.render import Ink
from sftui.tui.panes.layout import Plan
from sftui.tui.panes.pane import Pane
from sftui.tui.shell.screens.fight import FightScreen
from sftui.tui.table.guide import tip, tip_to_come
from sftui.tui.table.table import Table
from sftui.words.message import keyword, msg
from sftui.words.styled import Line, styled

if TYPE_CHECKING:
    from sftui.tui.kit.rivalry import Rivalry
    from sftui.tui.shell.screens.players import PlayersBoard
    from sftui.tui.shell.screens.scene import SceneBoard


class _PlayingOut(Prompt):
    """Stands where the prompt would give away an ending that the beats have yet to reach."""

    word = keyword("FIGHT")

    def text(self) -> Line:
        return styled(msg("The fight plays out. Any key skips ahead."), "muted")

    def hints(self) -> list[Hint]:
        return []

    def press(self, key: Key) -> bool:
        return False


class TableScreen(FightScreen):
    controller: Table

    def __init__(self, controller: Table, ink: Ink) -> None:
        super().__init__(controller, ink)
        self._proposals: tuple[int, tuple[Line, ...]] = -1, ()
        self._rivals: dict[tuple[int, Viewer], Rivalry] = {}

    def on_mount(self) -> None:
        self.controller.terminal_lent = self.app.suspend

    @cached_property
    def board(self) -> "SceneBoard":
        from sftui.tui.shell.screens.scene import SceneBoard  # a fight starts sooner without it

        board = SceneBoard(self.controller, self.ink)
        self.panes |= board.panes
        return board

    @cached_property
    def players(self) -> "PlayersBoard":
        from sftui.tui.shell.screens.players import PlayersBoard

        return PlayersBoard(self)

    def stand_in(self) -> Prompt | None:
        frame = self.moment.frame
        is_end_to_come = frame and self.controller.view.result and not frame.view.result
        return _PlayingOut() if is_end_to_come else None

    def notice(self, width: int) -> list[Line]:
        """The guide speaks of what has happened, so it waits for the beats. Its rows are kept."""
        table, lines = self.controller, super().notice(width)
        is_opening = table.view.turn == 1 and table.view.phase == "cards"
        if lines and self.moment.frame and not is_opening and table.standing_notice == tip(table):
            return [[(" ", ""), *tip_to_come()], *[[]] * (len(lines) - 1)]
        return lines

    def draw(self, room: Size) -> Plan:
        if self.controller.is_public:
            return self.players.draw(room, self.record())
        return super().draw(room)

    def plan(self, room: Size, zoom: str) -> Plan:
        table = self.controller
        wants_a_fights_panes = zoom or table.browsing or table.prompt.marks().cursor
        if table.is_at_scene and not wants_a_fights_panes:
            return self.board.draw(room)
        return super().plan(room, zoom)

    def in_the_spotlight(self) -> Moment:
        table, moment = self.controller, self.moment
        if moment.ending and not moment.frame:
            from sftui.tui.fight.proposals import proposals  # a fight starts sooner without it

            if self._proposals[0] != table.edition:
                self._proposals = table.edition, tuple(proposals(table))
            return structs.replace(moment, proposed=self._proposals[1])
        return structs.replace(moment, record=self.record())

    def record(self) -> Record | None:
        """Between the two in a duel. It is looked up as their versus card goes up."""
        table, frame = self.controller, self.moment.frame
        asked = table.view.fight, table.viewer
        is_opening = table.is_public and table.view.turn == 1 and table.view.phase == "cards"
        is_up = is_opening or (frame is not None and frame.beat.kind == "versus")
        is_duel = len(table.view.ladder) == 2
        if is_up and is_duel and table.roster.home and asked not in self._rivals:
            from sftui.tui.kit.rivalry import Rivalry

            self._rivals[asked] = Rivalry(table, table.ledger, table.viewer, table.view)
        return self._rivals[asked].record if asked in self._rivals else None

    def on_pane_wheeled(self, event: Pane.Wheeled) -> None:
        if self.controller.is_at_scene:
            self.board.wheel(event.pane, -3 if event.up else 3)
            self.redraw()
