"""Going back through a session. Nothing here runs a rule or changes the file."""

from bisect import bisect_right
from collections.abc import Callable
from pathlib import Path

from sftui.rules.combat.engine import fight_of
from sftui.rules.combat.fight import Fight
from sftui.rules.events import Event, FightBegan, TurnBegan
from sftui.session.narration import narrate
from sftui.session.timeline import Timeline
from sftui.store.fields import at
from sftui.store.journal import read_session


def load_timeline(path: Path) -> tuple[Timeline, list[str]]:
    """A session file's steps, and a warning if it is damaged part-way."""
    reading = read_session(path)
    timeline = Timeline(reading.entries)
    with at(str(path)):
        timeline.state_at(len(timeline.steps))
    damage = f"{path}: {reading.damage}. This is what comes before it."
    return timeline, [damage] if reading.damage else []


class Replay:
    """A place in a timeline, counted in events. It stops wherever the log has a new line."""

    def __init__(self, timeline: Timeline) -> None:
        self.timeline = timeline
        self.length = len(timeline.events)
        self.position = 0
        self.jump(TurnBegan, 1)

    def fight(self) -> Fight:
        steps = bisect_right(self.timeline.ends, self.position) - 1
        state = self.timeline.state_at(steps)
        for event in self.timeline.events[self.timeline.ends[steps] : self.position]:
            event.apply(state)
        return fight_of(state)

    def step(self, by: int) -> None:
        self._seek(lambda event: bool(narrate(event)), by)

    def jump(self, kind: type[TurnBegan | FightBegan], by: int) -> None:
        """To the start of the next or the last turn or fight."""
        self._seek(lambda event: isinstance(event, kind), by)

    def _seek(self, stops: Callable[[Event], bool], by: int) -> None:
        position = self.position + by
        while 0 < position < self.length and not stops(self.timeline.events[position - 1]):
            position += by
        self.position = max(0, min(position, self.length))
