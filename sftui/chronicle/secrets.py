"""Which of an adventure's secrets the players know. The sessions say, and never the file."""

from collections.abc import Iterable
from difflib import get_close_matches

from sftui.rules.basics.names import key
from sftui.rules.model.events import Event, SceneEntered, Shown
from sftui.store.adventures.outline import Block, Scene

Revealed = tuple[str, str]
"""A scene's title, and the text of a secret that was revealed in it."""
_STILL_THE_SAME = 0.85
"""How like its old wording a secret that has been edited must be."""


def revealed_in(events: Iterable[Event]) -> tuple[Revealed, ...]:
    found, scene = [], ""
    for event in events:
        if type(event) is SceneEntered:
            scene = str(event.title)
        elif type(event) is Shown and event.what == "secret":
            found.append((scene, str(event.text)))
    return tuple(found)


def known_among(scene: Scene, revealed: Iterable[Revealed], titles: list[str]) -> list[Block]:
    """A secret stays known if its wording is put right afterwards, and its scene's title too.

    `titles` are those that the adventure has now.
    """
    written = [key(secret.text) for secret in scene.secrets]
    known = set()
    for title, text in revealed:
        if key(text) in written:
            known.add(key(text))
        elif title == scene.title or title not in titles:
            known.update(get_close_matches(key(text), written, 1, _STILL_THE_SAME))
    return [secret for secret in scene.secrets if secret.is_ticked or key(secret.text) in known]
