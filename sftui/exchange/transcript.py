"""A session's log as a document."""

from sftui.rules.events import FightBegan, TurnBegan
from sftui.rules.views import STORYTELLER, Viewer
from sftui.session.log import Log
from sftui.session.narration import narrate
from sftui.session.spans import Line
from sftui.session.timeline import Timeline


def transcript(timeline: Timeline, viewer: Viewer = STORYTELLER) -> list[Line]:
    lines: list[Line] = []
    for event in filter(None, Log(timeline).events(viewer)):
        if lines and isinstance(event, FightBegan | TurnBegan):
            lines.append([])
        lines += narrate(event, sums=True)
    return lines
