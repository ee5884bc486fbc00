"""The replay screen: the panes of play, over a timeline."""

from textual.geometry import Region, Size

from sftui.session.telling.account import Chapter
from sftui.tui.kit.render import Ink
from sftui.tui.panes.health_plot import FRAME, HealthPlotPane, rows_of
from sftui.tui.panes.layout import WIDE, Plan, aftermath_plan, replay_plan, stage_plan
from sftui.tui.replay.controller import ReplayController
from sftui.tui.shell.screens.fight import FightScreen

_LEAST_BOARD, _LEAST_LOG = 16, 6
_WIDE_BOARD = WIDE.height - 4


class ReplayScreen(FightScreen):
    controller: ReplayController

    def __init__(self, controller: ReplayController, ink: Ink) -> None:
        super().__init__(controller, ink)
        self.plot = self.panes["plot"] = HealthPlotPane(ink)

    def plan(self, room: Size, zoom: str) -> Plan:
        whole, fight = Region(0, 0, *room), self.controller.replay.chapter
        if fight and self.controller.is_plot_large:
            log, plot = whole.split_horizontal(room.height - _large_height(room, fight))
            return {"plot": plot} | ({"log": log} if log.height > 2 else {})
        height = _small_height(room, fight) if fight else 0
        board, plot = whole.split_horizontal(room.height - height)
        view, controller = self.moment.view, self.controller
        is_asked_for = (zoom or controller.browsing) and not controller.is_public
        if view.stage and not is_asked_for:
            plan = stage_plan(board.size, view)
        elif view.is_left_behind and view.ladder and not is_asked_for:
            plan = aftermath_plan(board.size, view)
        elif is_asked_for or not (view.ladder or controller.is_public):
            plan = super().plan(board.size, zoom)
        else:
            plan = replay_plan(board.size, view, is_playing=self.moment.frame is not None)
        return plan | ({"plot": plot} if height else {})

    def draw(self, room: Size) -> Plan:
        plan, replay = super().draw(room), self.controller.replay
        if "plot" in plan and (fight := replay.chapter):
            fights = len(replay.account.fights)
            self.plot.show(
                plan["plot"].size, fight, fights, replay.mention, self.controller.browsing
            )
        return plan


def _small_height(room: Size, fight: Chapter) -> int:
    """It takes what the other panes can spare, which on the smallest screens is nothing."""
    is_wide = room.width >= WIDE.width and room.height >= _WIDE_BOARD + FRAME + 2
    spare = room.height - (_WIDE_BOARD if is_wide else _LEAST_BOARD) - FRAME
    return _height(fight, spare, tallest=2) if spare >= 2 and fight.fighters else 0


def _large_height(room: Size, fight: Chapter) -> int:
    """It leaves room for some of the log, unless that would cost a fighter their row."""
    spare = room.height - FRAME - _LEAST_LOG
    return _height(fight, spare, tallest=6) if len(fight.fighters) <= spare else room.height


def _height(fight: Chapter, spare: int, tallest: int) -> int:
    rows = max(1, len(rows_of(fight, spare)))
    return FRAME + (rows * min(tallest, spare // rows) or spare)
