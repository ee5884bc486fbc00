"""Where the evening's story stands: the scene, who is in it, and what the players can see."""

from typing import Literal

from msgspec import Struct

from sftui.rules.model.sheet import Sheet
from sftui.words.message import Words

Showable = Literal["title", "aloud", "secret", "person"]
"""The scene's title, text read aloud, a secret that is revealed, or someone's name."""


class Exhibit(Struct, frozen=True):
    what: Showable
    text: Words


class Story(Struct, frozen=True):
    """All but `on_show` and `met` is the storyteller's own."""

    adventure: str = ""
    """Its file, from the session's folder."""
    page: str = ""
    """The last of the adventure's scenes that was gone to."""
    first_words: str = ""
    """Of that scene, by which it is found if its title is changed."""
    scene: Words = ""
    """That one, or a scene that has been made up since."""
    cast: tuple[Sheet, ...] = ()
    """The people in the scene, apart from the party. One with no id has no file."""
    on_show: tuple[Exhibit, ...] = ()
    met: frozenset[str] = frozenset()
    """The names that the players have been shown tonight."""
    is_show_stale: bool = False
    """What is on show is from an earlier scene. It stays up until something takes its place."""
    is_up: bool = True
    """The last fight has been left behind."""
    sides: tuple[str, ...] = ()
    """Those of the last fight, in the order in which the players first saw them."""
    title: str = ""
    """The adventure's."""
    is_title_known: bool = False
    """The players have been shown it."""

    def person(self, name: str) -> Sheet | None:
        return next((sheet for sheet in self.cast if sheet.name == name), None)
