"""The replay screen: the panes of play, over a timeline."""

from textual.geometry import Region, Size

from sftui.session.account import Chapter
from sftui.tui.floorplan import WIDE, Plan
from sftui.tui.ink import Ink
from sftui.tui.panes.health_plot import FRAME, HealthPlotPane, rows_of
from sftui.tui.replay import ReplayDesk
from sftui.tui.screens.board import BoardScreen

_LEAST_BOARD = 16
_WIDE_BOARD = WIDE.height - 4


class ReplayScreen(BoardScreen):
    desk: ReplayDesk

    def __init__(self, desk: ReplayDesk, ink: Ink) -> None:
        super().__init__(desk, ink)
        self.plot = self.panes["plot"] = HealthPlotPane(ink)

    def draw(self, room: Size) -> Plan:
        desk, replay = self.desk, self.desk.replay
        fight = replay.chapter
        height = fight and (room.height if desk.is_plot_large else _plot_height(room, fight))
        if not (fight and height):
            return super().draw(room)
        above = room.height - height
        plan = super().draw(Size(room.width, above)) if above else {}
        plan["plot"] = Region(0, above, room.width, height)
        fights = len(replay.account.fights)
        self.plot.show(plan["plot"].size, fight, fights, replay.beat, desk.browsing)
        return plan


def _plot_height(room: Size, fight: Chapter) -> int:
    """It takes what the other panes can spare, which on the smallest screens is nothing."""
    is_wide = room.width >= WIDE.width and room.height >= _WIDE_BOARD + FRAME + 2
    spare = room.height - (_WIDE_BOARD if is_wide else _LEAST_BOARD) - FRAME
    rows = len(rows_of(fight, spare))
    if spare < 2 or not rows:
        return 0
    return FRAME + (2 * rows if 2 * rows <= spare else min(rows, spare))
