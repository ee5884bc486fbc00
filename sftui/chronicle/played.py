"""Which of an adventure's scenes have been played. One that was only looked at has not."""

from collections.abc import Iterable

from sftui.rules.model.events import AdventureOpened, Event, SceneBegan, SceneEntered

Played = tuple[str, str]
"""An adventure's title, and a scene's."""


def played_in(events: Iterable[Event]) -> tuple[Played, ...]:
    found: dict[Played, None] = {}
    adventure = scene = ""
    for event in events:
        if type(event) is AdventureOpened:
            adventure, scene = event.title, ""
        elif type(event) is SceneEntered:
            scene = str(event.title) if event.is_written else ""
        elif type(event) is SceneBegan:
            scene = ""
        elif scene:
            found[adventure, scene], scene = None, ""
    return tuple(found)
