"""A session's bare log, for tests to look for lines in."""

from sftui.rules.views.table_view import STORYTELLER
from sftui.session.telling.log import Log
from sftui.session.telling.narration import narrate


def transcript(timeline, viewer=STORYTELLER):
    events = filter(None, Log(timeline).events(viewer))
    return [line for event in events for line in narrate(event, sums=True)]
