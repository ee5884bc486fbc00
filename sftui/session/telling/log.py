"""The events of a session as one viewer may know them."""

from collections.abc import Iterator, Sequence

from sftui.rules.model.events import Event, NightClosed
from sftui.rules.model.state import State
from sftui.rules.views.public_events import public_event
from sftui.rules.views.table_view import PUBLIC, Viewer
from sftui.session.play.timeline import Timeline
from sftui.session.telling.highlights import without_secrets


def happenings(timeline: Timeline, viewer: Viewer) -> Iterator[tuple[Event, Event | None, State]]:
    """Each event, what the viewer learns of it, and the state just after it.

    It is one state, changed in place.
    """
    timeline.state_at(len(timeline.steps))  # a file that does not hold together says so first
    state = State()
    for event, seen in zip(timeline.events, Log(timeline).events(viewer), strict=True):
        event.apply(state)
        yield event, seen, state


class Log:
    """Follows a timeline through undo and redo, filtering only what is new."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._public: list[Event | None] = []
        self._filtered: list[object] = []

    def events(self, viewer: Viewer) -> Sequence[Event | None]:
        """In step with the timeline's events. None stands for one that the viewer may not see."""
        timeline = self._timeline
        if viewer != PUBLIC:
            return timeline.events
        same = min(len(self._filtered), len(timeline.steps))
        while same and self._filtered[same - 1] is not timeline.steps[same - 1]:
            same -= 1
        del self._filtered[same:], self._public[timeline.ends[same] :]
        if same < len(timeline.steps):
            state = timeline.state_at(same)
            for step in timeline.steps[same:]:
                self._filter(step.override + step.events, state)
            self._filtered += timeline.steps[same:]
        return self._public

    def _filter(self, events: Sequence[Event], state: State) -> None:
        for done, event in enumerate(events, 1):
            event.apply(state)
            seen = public_event(event, state, events[done:])
            if isinstance(seen, NightClosed):
                seen = NightClosed(without_secrets(seen.recap, self._timeline.events, self._public))
            self._public.append(seen)
