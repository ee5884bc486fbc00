"""The fight screen, for play and for replay: sheet, hand, ladder, log and arena."""

from textual.geometry import Size

from sftui.tui.board import BoardDesk
from sftui.tui.floorplan import Plan, board_plan
from sftui.tui.ink import Ink
from sftui.tui.panes.arena import ArenaPane
from sftui.tui.panes.banner import BannerPane
from sftui.tui.panes.hand import HandPane
from sftui.tui.panes.ladder import LadderPane
from sftui.tui.panes.log import LogPane
from sftui.tui.panes.pane import Pane
from sftui.tui.panes.sheet import SheetPane
from sftui.tui.screens.desk import DeskScreen


class BoardScreen(DeskScreen):
    desk: BoardDesk

    def __init__(self, desk: BoardDesk, ink: Ink) -> None:
        super().__init__(desk, ink)
        self.banner, self.ladder, self.arena = BannerPane(ink), LadderPane(ink), ArenaPane(ink)
        self.hand, self.sheet, self.story = HandPane(ink), SheetPane(ink), LogPane(ink)
        self.panes = {
            "banner": self.banner,
            "ladder": self.ladder,
            "arena": self.arena,
            "hand": self.hand,
            "sheet": self.sheet,
            "log": self.story,
        }

    def plan(self, room: Size, zoom: str) -> Plan:
        return board_plan(room, self.desk.view, zoom, public=self.desk.is_public)

    def draw(self, room: Size) -> Plan:
        desk, view, shown = self.desk, self.desk.view, self.desk.shown
        marks = desk.prompt.marks()
        # A prompt that points at a hex needs the arena, whatever else has been enlarged.
        zoom = "" if marks.cursor and desk.zoom != "arena" else desk.zoom
        plan = self.plan(room, zoom)
        if "banner" in plan:
            self.banner.show(plan["banner"].size, view)
        if "ladder" in plan:
            self.ladder.show(plan["ladder"].size, view, desk.browsing or desk.prompt.fighter)
        if "arena" in plan:
            self.arena.show(plan["arena"].size, view, marks, shown.at if shown else None)
        if "hand" in plan:
            self.hand.show(plan["hand"].size, desk.holding())
        if "sheet" in plan:
            self.sheet.show(plan["sheet"].size, shown, view.turn)
        if "log" in plan:
            events, edition = desk.log.events(desk.viewer), (desk.edition, desk.viewer)
            self.story.show(plan["log"].size, events, desk.position, desk.log_back, edition)
            desk.log_back = self.story.scrolled
        return plan

    def on_pane_wheeled(self, event: Pane.Wheeled) -> None:
        if event.pane is self.story:
            self.desk.scroll(3 if event.up else -3)
            self.redraw()
