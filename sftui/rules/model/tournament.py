"""The parts of a tournament that a session holds too."""

from typing import Literal

from msgspec import Struct

System = Literal[
    "single elimination", "round robin", "double elimination", "groups then elimination"
]
Leaving = Literal["withdrawn", "disqualified", "replaced"]


class Entry(Struct, frozen=True, omit_defaults=True):
    name: str
    members: tuple[str, ...]
    """Where each sheet was found. One for a solo entry."""
    ids: tuple[str, ...] = ()
    """Each member's character, so that a file may be renamed. A bundled fighter has none."""
    is_guest: bool = False
    """Their sheet is on paper, so there are no `members`: they are known by name at the table."""


class Departure(Struct, frozen=True, omit_defaults=True):
    """An entry that left after the draw. The games that it fought stand."""

    name: str
    why: Leaving
    newcomer: str = ""
    """The entry that replaced it."""
    fought: tuple[str, ...] = ()
    """Of one that was replaced: the pairings that stay under its name."""
    has_qualified: bool = False
    """Bouts of the elimination rest on its place in its group, so the next does not move up."""


class Prize(Struct, frozen=True, omit_defaults=True):
    """What the champion gets."""

    purse: int = 0
    object: str = ""
    scroll: str = ""
    """The maneuver that it teaches."""
    study: str = ""
    """The master who will teach them."""
