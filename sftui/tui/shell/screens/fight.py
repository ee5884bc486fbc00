"""The screen that shows a fight, at the table, to the players and in a replay.

It hands the view to its panes. Where each goes is decided in `panes/layout.py`.
"""

from functools import cached_property

from textual.geometry import Size

from sftui.tui.kit.fight_controller import FightController
from sftui.tui.kit.render import Ink
from sftui.tui.panes.arena import ArenaPane
from sftui.tui.panes.banner import BannerPane
from sftui.tui.panes.hand import HandPane
from sftui.tui.panes.ladder import LadderPane
from sftui.tui.panes.layout import Plan, board_plan, stage_plan
from sftui.tui.panes.log import LogPane
from sftui.tui.panes.pane import Pane
from sftui.tui.panes.party import PartyPane
from sftui.tui.panes.sheet import SheetPane
from sftui.tui.panes.stage import StagePane
from sftui.tui.shell.screens.base import BaseScreen


class FightScreen(BaseScreen):
    controller: FightController

    def __init__(self, controller: FightController, ink: Ink) -> None:
        super().__init__(controller, ink)
        self.banner, self.ladder, self.arena = BannerPane(ink), LadderPane(ink), ArenaPane(ink)
        self.hand, self.sheet, self.log_pane = HandPane(ink), SheetPane(ink), LogPane(ink)
        self.panes = {
            "banner": self.banner,
            "ladder": self.ladder,
            "arena": self.arena,
            "hand": self.hand,
            "sheet": self.sheet,
            "log": self.log_pane,
        }

    def plan(self, room: Size, zoom: str) -> Plan:
        view, is_public = self.controller.view, self.controller.is_public
        if view.stage and (is_public or not (zoom or self.controller.browsing)):
            return stage_plan(room, view)
        return board_plan(room, view, zoom, public=is_public)

    @cached_property
    def stage(self) -> StagePane:
        self.panes["stage"] = pane = StagePane(self.ink)
        return pane

    @cached_property
    def party(self) -> PartyPane:
        self.panes["party"] = pane = PartyPane(self.ink)
        return pane

    def draw(self, room: Size) -> Plan:
        controller, view, shown = self.controller, self.controller.view, self.controller.shown
        marks = controller.prompt.marks()
        # A prompt that points at a hex needs the arena, whatever else has been enlarged.
        zoom = "" if marks.cursor and controller.zoom != "arena" else controller.zoom
        plan = self.plan(room, zoom)
        if "banner" in plan:
            self.banner.show(plan["banner"].size, view)
        if "ladder" in plan:
            self.ladder.show(
                plan["ladder"].size, view, controller.browsing or controller.prompt.fighter
            )
        if "arena" in plan:
            self.arena.show(plan["arena"].size, view, marks, shown.at if shown else None)
        if "hand" in plan:
            self.hand.show(plan["hand"].size, controller.holding())
        if "sheet" in plan:
            self.sheet.show(plan["sheet"].size, shown, view.turn)
        if "stage" in plan:
            self.stage.show(plan["stage"].size, view.stage)
        if "party" in plan:
            self.party.show(plan["party"].size, view)
        if "log" in plan:
            events = controller.log.events(controller.viewer)
            edition = controller.edition, controller.viewer
            self.log_pane.show(
                plan["log"].size, events, controller.position, controller.log_back, edition
            )
            controller.log_back = self.log_pane.scrolled
        return plan

    def on_pane_wheeled(self, event: Pane.Wheeled) -> None:
        if event.pane is self.log_pane:
            self.controller.scroll(3 if event.up else -3)
            self.redraw()
