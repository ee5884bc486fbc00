"""The events of a session as one viewer may know them."""

from collections.abc import Iterator, Sequence

from sftui.rules.events import Event
from sftui.rules.public import public_event
from sftui.rules.state import State
from sftui.rules.views import PUBLIC, Viewer
from sftui.session.timeline import Timeline


def happenings(timeline: Timeline) -> Iterator[tuple[Event, State]]:
    """Each event with the state just after it. It is one state, changed in place."""
    timeline.state_at(len(timeline.steps))  # a file that does not hold together says so first
    state = State()
    for event in timeline.events:
        event.apply(state)
        yield event, state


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
            for event in timeline.events[timeline.ends[same] :]:
                event.apply(state)
                self._public.append(public_event(event, state))
            self._filtered += timeline.steps[same:]
        return self._public
