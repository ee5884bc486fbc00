"""The storyteller's screen: a fight while there is one, and otherwise the scene."""

from functools import cached_property
from typing import TYPE_CHECKING

from textual.geometry import Size

from sftui.tui.panes.layout import Plan, board_plan
from sftui.tui.panes.pane import Pane
from sftui.tui.shell.screens.fight import FightScreen
from sftui.tui.table.table import Table

if TYPE_CHECKING:
    from sftui.tui.shell.screens.players import PlayersBoard
    from sftui.tui.shell.screens.scene import SceneBoard


class TableScreen(FightScreen):
    controller: Table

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

    def draw(self, room: Size) -> Plan:
        return self.players.draw(room) if self.controller.is_public else super().draw(room)

    def plan(self, room: Size, zoom: str) -> Plan:
        table = self.controller
        wants_a_fights_panes = zoom or table.browsing or table.prompt.marks().cursor
        if table.is_public:
            return super().plan(room, zoom)
        if table.is_at_scene and not wants_a_fights_panes:
            return self.board.draw(room)
        return board_plan(room, table.view, zoom, public=False)

    def on_pane_wheeled(self, event: Pane.Wheeled) -> None:
        if self.controller.is_at_scene:
            self.board.wheel(event.pane, -3 if event.up else 3)
            self.redraw()
