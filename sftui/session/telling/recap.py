"""What a session came to, and what happened in its last fight."""

from collections.abc import Iterator

from sftui.rules.career.renown import Conduct
from sftui.rules.model import events as ev
from sftui.rules.model.state import State
from sftui.rules.views.table_view import PUBLIC
from sftui.session.play.timeline import Timeline
from sftui.session.telling.highlights import highlights
from sftui.session.telling.log import Log
from sftui.session.telling.story_so_far import full_stop, story_so_far
from sftui.words.language import show


def recap(timeline: Timeline) -> str:
    """The storyteller's own, if the night was closed. Otherwise what was shown, revealed and won.

    The next session shows it to all, so it is made of what the players saw. Once accepted it
    is the storyteller's own text, and so it comes already in their language.
    """
    parts: list[str] = []
    events = Log(timeline).events(PUBLIC)
    told = dict(enumerate(highlights(events))) | story_so_far(timeline, events)
    ended_at = 0
    for place, event in enumerate(timeline.events):
        if isinstance(event, ev.FightEnded):
            ended_at = place
        elif isinstance(event, ev.FightResumed):
            told[ended_at] = ""
    for place, seen in enumerate(events):
        if isinstance(seen, ev.NightClosed):
            parts = [full_stop(seen.recap)]
        parts.append(show(told[place]))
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
