"""Playing beats. It only follows a timeline, so nothing that it does can change a session."""

import time
from collections import deque
from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from sftui.rules.engine import fight_of
from sftui.rules.model import events as ev
from sftui.rules.model.sheet import Record
from sftui.rules.views.table_view import TableView, Viewer, table_view
from sftui.session.play.timeline import Timeline
from sftui.session.telling.beats import Beat, BeatReader, Seen, state_after
from sftui.session.telling.blows import Blow
from sftui.session.telling.ending import Ending
from sftui.store.sessions.entries import Entry
from sftui.words.styled import Line

_STRETCH = {"brief": 0.4, "normal": 1.0, "slow": 1.6}
_LONGEST_BRIEF = 2.5
"""Seconds, however much one answer brings."""
_LONGEST_BEHIND = 6.0
"""With more seconds than this still to play, a screen that others drive skips to what is new."""
_GOING_ON = (
    ev.BracketShown,
    ev.FightBegan,
    ev.FightSettled,
    ev.NightClosed,
    ev.SceneBegan,
    ev.SceneEntered,
    ev.Shown,
)
"""After one of these, the table is no longer waiting for earlier beats."""
_PARTING_SECONDS = 1.0


class Frame(Struct, frozen=True):
    beat: Beat
    progress: float
    """From 0 to 1."""
    view: TableView
    """The table as it stood at this beat, with whoever is moving part of the way there."""

    def trail(self, name: str) -> float | None:
        """Where the Health that a fighter has just lost reaches to, as it drains away."""
        wound = self.beat.blow.wound if self.beat.blow and self.beat.kind == "drain" else None
        if wound is None or wound.name != name or wound.before is None or wound.after is None:
            return None
        return wound.before + (wound.after - wound.before) * max(0.0, self.progress - 0.3) / 0.7


class Moment(Struct, frozen=True):
    """What there is to show just now, whether or not beats are playing."""

    view: TableView
    position: int
    """How many events the log may tell of."""
    frame: Frame | None = None
    blow: Blow | None = None
    ending: Ending | None = None
    record: Record | None = None
    """Between the two in a duel, as the first has it."""
    proposed: tuple[Line, ...] = ()
    """What accepting a fight's results would write on the sheets."""


class Projector:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.clock = clock
        self.pace = "off"
        """That of the beats now playing."""
        self.speed = 1.0
        """A replay's, over and above the pace."""
        self._queue: deque[tuple[Beat, float]] = deque()
        """Each beat, and its seconds."""
        self._began = 0.0
        self._reader: BeatReader | None = None
        self._following: tuple[Timeline, Viewer] | None = None
        self._last_read: Entry | None = None
        self._view: tuple[int, TableView] | None = None

    @property
    def is_playing(self) -> bool:
        now = self.clock()
        while self._queue and now >= self._began + self._queue[0][1]:
            self._began += self._queue.popleft()[1]
        return bool(self._queue)

    @property
    def blow(self) -> Blow | None:
        """The one under way, or else the last that landed in this fight."""
        return self._reader.blow if self._reader else None

    def stop(self) -> None:
        self._queue.clear()

    def cut(self) -> None:
        """The next place that it follows to is a jump, and plays nothing."""
        self._following = None

    def follow(
        self, timeline: Timeline, viewer: Viewer, seen: Seen, position: int, pace: str
    ) -> None:
        """Play whatever has happened since the last call. Going back plays nothing."""
        reader = self._reader
        if reader is None:
            start = _opening(seen, position)
        elif self._following == (timeline, viewer) and self._still_stands(reader, position):
            start = reader.position
        else:
            reader, start = None, position
        if reader is None:
            self.stop()
            reader = self._reader = BeatReader(timeline, viewer, seen, start)
            self._following, self._view = (timeline, viewer), None
        latest_first = range(position, start, -1)
        if cue := next((n for n in latest_first if type(timeline.events[n - 1]) in _GOING_ON), 0):
            self._go_on(reader.read(seen, cue), pace)
        self._play(reader.read(seen, position), pace)
        self._last_read = _step_up_to(timeline, position)

    def frame(self) -> Frame | None:
        """What to draw just now. None once the beats are over."""
        if not (self.is_playing and self._following):
            return None
        (beat, seconds), (timeline, viewer) = self._queue[0], self._following
        progress = min(1.0, (self.clock() - self._began) / seconds)
        if self._view is None or self._view[0] != beat.position:
            state = state_after(timeline, beat.position)
            self._view = beat.position, table_view(fight_of(state), viewer)
        view = self._view[1]
        if beat.mover in view.fighters:
            at = beat.path[min(int(progress * (len(beat.path) + 1)), len(beat.path) - 1)]
            mover = replace(view.fighters[beat.mover], at=at)
            view = replace(view, fighters={**view.fighters, beat.mover: mover})
        return Frame(beat, progress, view)

    def _still_stands(self, reader: BeatReader, position: int) -> bool:
        assert self._following
        timeline, read = self._following[0], reader.position
        return read <= position and _step_up_to(timeline, read) is self._last_read

    def _go_on(self, unplayed: list[Beat], pace: str) -> None:
        """Of all that has yet to be seen, only the call that ended a fight is played."""
        waiting = [beat for beat, _ in self._queue][1:] if self.is_playing else []
        beats = [*waiting, *unplayed]
        self.stop()
        if any(beat.kind == "end" for beat in beats):
            calls = [beat for beat in beats if beat.call and beat.call.tone == "danger"]
            self._play([replace(beat, seconds=_PARTING_SECONDS) for beat in calls[-1:]], pace)

    def _play(self, beats: list[Beat], pace: str) -> None:
        if not beats or pace not in _STRETCH:
            return
        stretch = _STRETCH[pace] / self.speed
        if pace == "brief":
            stretch = min(stretch, _LONGEST_BRIEF / sum(beat.seconds for beat in beats))
        if not self.is_playing or sum(seconds for _, seconds in self._queue) > _LONGEST_BEHIND:
            self.stop()
            self._began = self.clock()
        self.pace = pace
        self._queue += ((beat, beat.seconds * stretch) for beat in beats)


def _step_up_to(timeline: Timeline, position: int) -> Entry | None:
    """A step is an object of its own, while equal events that were read from a file are one."""
    return timeline.steps[timeline.step_of(position - 1)] if position else None


def _opening(seen: Seen, position: int) -> int:
    """Where a screen that has just opened begins: at the versus card, if no blow is yet struck."""
    for place in range(position - 1, -1, -1):
        event = seen[place]
        if isinstance(event, ev.TurnBegan):
            return place if event.turn == 1 else position
        if isinstance(event, ev.SpeedsAnnounced | ev.FightEnded):
            break
    return position
