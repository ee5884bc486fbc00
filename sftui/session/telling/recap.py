"""What a session came to, and what happened in its last fight."""

from collections.abc import Iterator

from sftui.rules.career.renown import Conduct
from sftui.rules.model import events as ev
from sftui.rules.model.state import State
from sftui.rules.views.table_view import PUBLIC
from sftui.session.play.timeline import Timeline
from sftui.session.telling.highlights import highlights, sentence
from sftui.session.telling.log import Log
from sftui.words.language import show


def recap(timeline: Timeline) -> str:
    """The storyteller's own, if the night was closed. Otherwise its scenes and results.

    The next session shows it to all, so it is made of what the players saw. Once accepted it
    is the storyteller's own text, and so it comes already in their language.
    """
    parts: list[str] = []
    events = Log(timeline).events(PUBLIC)
    for event, highlight in zip(events, highlights(events), strict=True):
        if isinstance(event, ev.NightClosed):
            parts = [sentence(event.recap)]
        parts.append(show(highlight))
    return " ".join(filter(None, parts))


def conduct(timeline: Timeline) -> Conduct:
    return Conduct(_last_fight(timeline))


def _last_fight(timeline: Timeline) -> Iterator[tuple[ev.Event, State]]:
    """Each event, with the state just before it."""
    start = max(0, timeline.fight_start() - 1)
    state = timeline.state_at(start)
    for event in timeline.events[timeline.ends[start] :]:
        yield event, state
        event.apply(state)
