"""What play and replay share: a controller that shows a fight on the panes."""

from abc import abstractmethod
from collections.abc import Callable

from msgspec import structs

from sftui.analysis.odds import Odds
from sftui.rules.views.hand_view import HandView
from sftui.rules.views.table_view import PUBLIC, FighterView, TableView, Viewer
from sftui.session.play.timeline import Timeline
from sftui.session.telling.ending import Ending, ending_of
from sftui.session.telling.log import Log
from sftui.tui.kit.controller import Controller, Holding
from sftui.tui.kit.keys import Keymap
from sftui.tui.kit.projector import Moment, Projector

LOG_PAGE = 8
_SLIDING_IN = 0.1


class FightController(Controller):
    def __init__(self, keymap: Keymap, timeline: Timeline, viewer: Viewer) -> None:
        super().__init__(keymap)
        self.timeline, self.viewer = timeline, viewer
        self.log = Log(timeline)
        self.position = 0
        """How many of the timeline's events have happened on screen."""
        self.edition = 0
        """Goes up whenever the events may have changed."""
        self.log_back = 0
        self.browsing: str | None = None
        self.zoom = ""
        self.projector = Projector()
        self.is_for_show = False
        """Whether the last key asked for something to watch, which then plays in full."""
        self._ending: tuple[object, Ending | None] = None, None
        self.commands |= {
            "zoom": self._zoom,
            "next_sheet": lambda: self._browse(1),
            "last_sheet": lambda: self._browse(-1),
            "scroll_back": lambda: self.scroll(LOG_PAGE),
            "scroll_on": lambda: self.scroll(-LOG_PAGE),
        }

    @property
    @abstractmethod
    def view(self) -> TableView: ...

    def hand_of(self, name: str) -> HandView | None:
        return None

    @property
    def is_public(self) -> bool:
        return self.viewer == PUBLIC

    @property
    def shown(self) -> FighterView | None:
        """Whose sheet is up: the one browsed to, the one deciding, or the one acting."""
        fighters = self.view.fighters
        names = self.browsing, self.prompt.fighter, self.view.actor, *self.view.ladder, *fighters
        return next((fighters[name] for name in names if name in fighters), None)

    def attempt(self, act: Callable[[], object]) -> None:
        """Any key, click or paste ends the beats, and then counts as itself."""
        self.projector.stop()
        self.is_for_show = False
        super().attempt(act)

    def moment(self, pace: str) -> Moment:
        """What to draw now. Whatever has happened since the last call begins to play."""
        seen, projector = self.log.events(self.viewer), self.projector
        pace = self._usual_pace() if pace == "auto" else pace
        projector.follow(self.timeline, self.viewer, seen, self.position, pace)
        if frame := projector.frame():
            beat = frame.beat
            ending = self._ending_at(beat.position) if beat.kind == "end" else None
            told = beat.position - (beat.kind == "dice")  # the log waits for them to land
            return Moment(frame.view, told, frame, beat.blow, ending)
        ending = self._ending_at(self.position) if self.view.result else None
        return Moment(self.view, self.position, None, projector.blow, ending)

    def _usual_pace(self) -> str:
        """Players with paper cards are watching the table, and not this screen."""
        is_on_paper = any(self.view.fighters[name].on_paper for name in self.view.ladder)
        return "brief" if is_on_paper and not self.is_for_show else "normal"

    def _ending_at(self, position: int) -> Ending | None:
        if self._ending[0] != (asked := (self.edition, self.viewer, position)):
            self._ending = asked, ending_of(self.log.events(self.viewer), position)
        return self._ending[1]

    def odds_for(self, hand: HandView) -> dict[str, Odds | None]:
        return {}

    def holding(self) -> Holding | None:
        if (held := self._held()) is None:
            return None
        hand, frame = held.hand, self.projector.frame()
        if frame and frame.beat.kind == "versus" and frame.progress < _SLIDING_IN:
            return held  # the first frame is sooner without the odds
        if self.view.phase == "acting" and not (self.browsing or self.prompt.holding()):
            # The card is chosen, and the odds of the others would only slow each answer.
            played = tuple(row for row in hand.cards if row.card.name == held.cursor)
            hand = structs.replace(hand, cards=played)
        return structs.replace(held, odds=self.odds_for(hand))

    def _held(self) -> Holding | None:
        if not self.browsing and (held := self.prompt.holding()):
            return held
        if (fighter := self.shown) is None or (hand := self.hand_of(fighter.name)) is None:
            return None
        keys = self.keymap.card_keys(row.card for row in hand.cards)
        return Holding(hand, keys, fighter.card)

    def scroll(self, lines: int) -> None:
        self.log_back = max(0, self.log_back + lines)

    def _zoom(self) -> None:
        panes = ["", "sheet", "log"]
        if self.view.arena is not None and not self.prompt.marks().cursor:  # else it is large now
            panes.append("arena")
        self.zoom = panes[(panes.index(self.zoom) + 1) % len(panes)] if self.zoom in panes else ""

    def _browse(self, step: int) -> None:
        names = list(self.view.fighters)
        if self.shown:
            self.browsing = names[(names.index(self.shown.name) + step) % len(names)]
