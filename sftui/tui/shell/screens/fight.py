"""The screen that shows a fight, at the table, to the players and in a replay.

It hands the view to its panes. Where each goes is decided in `panes/layout.py`.
"""

from functools import cached_property

from textual.geometry import Size
from textual.timer import Timer

from sftui.tui.kit.controller import Marks
from sftui.tui.kit.fight_controller import FightController
from sftui.tui.kit.projector import Moment
from sftui.tui.kit.render import Ink
from sftui.tui.panes.arena import ArenaPane
from sftui.tui.panes.banner import BannerPane
from sftui.tui.panes.hand import HandPane
from sftui.tui.panes.ladder import LadderPane
from sftui.tui.panes.layout import Focus, Plan, board_plan, is_crowd, is_wide
from sftui.tui.panes.log import LogPane
from sftui.tui.panes.pane import Pane
from sftui.tui.panes.party import PartyPane
from sftui.tui.panes.sheet import SheetPane
from sftui.tui.panes.spotlight import SpotlightPane
from sftui.tui.panes.stage import StagePane
from sftui.tui.shell.screens.base import BaseScreen

SECONDS_PER_FRAME = 1 / 20


class FightScreen(BaseScreen):
    controller: FightController

    def __init__(self, controller: FightController, ink: Ink) -> None:
        super().__init__(controller, ink)
        self.banner, self.ladder, self.arena = BannerPane(ink), LadderPane(ink), ArenaPane(ink)
        self.hand, self.sheet, self.log_pane = HandPane(ink), SheetPane(ink), LogPane(ink)
        self.spotlight = SpotlightPane(ink)
        self._drawing: Moment | None = None
        self.frames: Timer | None = None
        """It runs only while beats play."""
        self.panes = {
            "spotlight": self.spotlight,
            "banner": self.banner,
            "ladder": self.ladder,
            "arena": self.arena,
            "hand": self.hand,
            "sheet": self.sheet,
            "log": self.log_pane,
        }

    @property
    def moment(self) -> Moment:
        """It stands still for as long as one redraw takes."""
        return self._drawing or self.controller.moment(self.ink.pace)

    def redraw(self) -> None:
        self._drawing = moment = self.controller.moment(self.ink.pace)
        super().redraw()
        self._drawing = None
        if self.frames and not moment.frame:
            self.frames.stop()
            self.frames = None
        elif moment.frame and not self.frames and self.is_mounted:
            self.frames = self.set_interval(SECONDS_PER_FRAME, self.redraw)

    def on_click(self) -> None:
        """One on something ends the beats as a key does. So does one on nothing."""
        if self.frames:
            self.controller.projector.stop()
            self.redraw()

    def plan(self, room: Size, zoom: str) -> Plan:
        return board_plan(room, self.moment.view, zoom, self._about(room))

    def _about(self, room: Size) -> Focus:
        controller, moment = self.controller, self.moment
        is_aiming = controller.prompt.marks().cursor is not None
        # At a paper table nobody waits for the beats, so a question about the map comes first.
        if moment.frame and not (is_aiming and controller.projector.pace == "brief"):
            is_arena_on_show = is_wide(room) and not is_crowd(moment.view)
            is_moving = (
                moment.frame.beat.kind == "move" and moment.view.arena and not is_arena_on_show
            )
            return "arena" if is_moving else "spotlight"
        if is_aiming:
            return "arena"
        if controller.browsing or controller.prompt.holding():
            return "hand"
        if moment.ending:
            return "ending"
        return "spotlight" if moment.view.phase in ("acting", "ending") else "hand"

    @cached_property
    def stage(self) -> StagePane:
        self.panes["stage"] = pane = StagePane(self.ink)
        return pane

    @cached_property
    def party(self) -> PartyPane:
        self.panes["party"] = pane = PartyPane(self.ink)
        return pane

    def draw(self, room: Size) -> Plan:
        controller, moment, shown = self.controller, self.moment, self.controller.shown
        view, frame = moment.view, moment.frame
        plan = self.plan(room, controller.zoom)
        if "banner" in plan:
            self.banner.show(plan["banner"].size, view, frame)
        if "spotlight" in plan:
            self.spotlight.show(plan["spotlight"].size, self.in_the_spotlight())
        if "ladder" in plan:
            lit = view.actor if frame else controller.browsing or controller.prompt.fighter
            self.ladder.show(plan["ladder"].size, view, lit)
        if "arena" in plan:
            self._draw_arena(plan["arena"].size)
        if "hand" in plan:
            self.hand.show(plan["hand"].size, controller.holding())
        if "sheet" in plan:
            as_of_now = view.fighters.get(shown.name, shown) if shown else None
            self.sheet.show(plan["sheet"].size, as_of_now, view.turn)
        if "stage" in plan:
            self.stage.show(plan["stage"].size, view.stage)
        if "party" in plan:
            self.party.show(plan["party"].size, view)
        if "log" in plan:
            events = controller.log.events(controller.viewer)
            edition = controller.edition, controller.viewer
            self.log_pane.show(
                plan["log"].size, events, moment.position, controller.log_back, edition
            )
            controller.log_back = self.log_pane.scrolled
        return plan

    def in_the_spotlight(self) -> Moment:
        return self.moment

    def _draw_arena(self, size: Size) -> None:
        controller, view, frame = self.controller, self.moment.view, self.moment.frame
        marks, follow = controller.prompt.marks(), controller.shown
        if frame and not (marks.cursor and controller.projector.pace == "brief"):
            marks = Marks(path=frame.beat.path)
            follow = view.fighters.get(frame.beat.mover or view.actor or "")
        elif frame:
            view = controller.view
        self.arena.show(size, view, marks, follow.at if follow else None)

    def on_pane_wheeled(self, event: Pane.Wheeled) -> None:
        if event.pane is self.log_pane:
            self.controller.scroll(3 if event.up else -3)
            self.redraw()
