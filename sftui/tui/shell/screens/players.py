"""The players' screen: all of `sftui watch`, and the laptop's while it is turned to them."""

from collections.abc import Sequence
from functools import cached_property

from msgspec import structs
from textual.geometry import Size
from textual.timer import Timer

from sftui.rules.model.arena import Arena
from sftui.rules.model.events import Event, NightClosed, Recalled
from sftui.rules.model.sheet import Record
from sftui.rules.views.table_view import PUBLIC
from sftui.session.telling.programme import OnAir, on_air
from sftui.tui.kit.controller import Marks
from sftui.tui.kit.fight_controller import LOG_PAGE
from sftui.tui.kit.projector import Moment
from sftui.tui.panes.arena import filled_size
from sftui.tui.panes.layout import Plan
from sftui.tui.panes.pane import Pane
from sftui.tui.players import fight
from sftui.tui.players.between_fights import poster
from sftui.tui.players.canvas import Pen
from sftui.tui.players.watch import WatchController
from sftui.tui.shell.screens.fight import FightScreen

_FOR_A_LEGEND = 42
"""Cells across."""
_SECONDS_A_LOOK = 2


class PlayersBoard:
    """It draws on the panes of a screen whose controller has the public view."""

    def __init__(self, screen: FightScreen) -> None:
        self.screen, self.controller = screen, screen.controller
        names = ("poster", "scoreboard", "ring", "ticker")
        self.panes = {name: Pane(screen.ink) for name in names}
        screen.panes |= self.panes
        self._recap: tuple[int, float] | None = None
        """Where the one on show is in the session, and when it went up."""
        self._next_look: Timer | None = None

    def draw(self, room: Size, record: Record | None = None) -> Plan:
        """`record` is that between the two in a duel."""
        controller, pen = self.controller, Pen(is_ascii=self.screen.ink.is_ascii)
        events = controller.log.events(PUBLIC)
        if controller.log_back:
            return self._log(room, events)
        now, pane = on_air(controller.view, events), self.panes["poster"]
        moment = structs.replace(self.screen.moment, record=record)
        if not (moment.frame or now.part in ("fight", "ending")):
            seconds = self._seconds_of_recap(now)
            if not pane.is_drawn_from(room, controller.edition, seconds):
                pane.paint(room, poster(pen, *room, controller.view, events, now, seconds))
        elif not fight.fills_the_screen(moment, events):
            return self._fight(pen, room, moment, events)
        elif not pane.is_drawn_from(room, moment):
            pane.paint(room, fight.whole_screen(pen, room, moment))
        return {"poster": room.region}

    def _seconds_of_recap(self, now: OnAir) -> int:
        """How long it has been up. The screen looks again soon, in case a page is due to turn."""
        if not (isinstance(now.cause, NightClosed | Recalled) and now.cause.recap):
            self._recap = None
            return 0
        clock = self.controller.projector.clock()
        if self._recap is None or self._recap[0] != now.since:
            self._recap = now.since, clock
        if self._next_look is None and self.screen.is_mounted:
            self._next_look = self.screen.set_timer(_SECONDS_A_LOOK, self._look_again)
        return int(clock - self._recap[1])

    def _look_again(self) -> None:
        self._next_look = None
        self.screen.redraw()

    def _fight(self, pen: Pen, room: Size, moment: Moment, events: Sequence[Event | None]) -> Plan:
        view, frame = moment.view, moment.frame
        over = fight.over_the_ring(pen, room, moment)
        under = fight.ticker(room, events, moment.position)
        top, rest = room.region.split_horizontal(len(over))
        ring, bottom = rest.split_horizontal(rest.height - len(under))
        plan = {"scoreboard": top, "ticker": bottom}
        if view.arena:
            ring, plan["arena"] = ring.split_vertical(-_map_width(view.arena, ring.size))
            who = view.fighters.get((frame.beat.mover if frame else "") or view.actor or "")
            marks = Marks(path=frame.beat.path if frame else ())
            self.screen.arena.show(plan["arena"].size, view, marks, who.at if who else None)
        self.panes["scoreboard"].paint(top.size, over)
        self.panes["ticker"].paint(bottom.size, under)
        self.panes["ring"].paint(ring.size, fight.in_the_ring(pen, ring.size, moment))
        return {**plan, "ring": ring}

    def _log(self, room: Size, events: Sequence[Event | None]) -> Plan:
        """The first key that scrolls back brings up its last page."""
        controller, pane = self.controller, self.screen.log_pane
        back = max(0, controller.log_back - LOG_PAGE)
        pane.show(room, events, controller.position, back, (controller.edition, PUBLIC))
        controller.log_back = min(controller.log_back, pane.scrolled + LOG_PAGE)
        return {"log": room.region}


def _map_width(arena: Arena, room: Size) -> int:
    """What it has a use for, which includes its legend. The blow has the larger share."""
    most = min(room.width // 2, max(_FOR_A_LEGEND, room.width * 3 // 8))
    return max(filled_size(arena, Size(most, room.height)).width, min(most, _FOR_A_LEGEND))


class WatchScreen(FightScreen):
    controller: WatchController

    @cached_property
    def players(self) -> PlayersBoard:
        return PlayersBoard(self)

    def draw(self, room: Size) -> Plan:
        return self.players.draw(room, self.controller.record())
