"""Names as the reader sees them: in their order, and read back from a form."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from sftui.rules.basics.names import key
from sftui.rules.model.library import Library
from sftui.rules.model.maneuver import Style
from sftui.words.homonyms import record_named
from sftui.words.language import alphabetical, show
from sftui.words.message import named


class _Named(Protocol):
    @property
    def name(self) -> str: ...


_Thing = TypeVar("_Thing", bound=_Named)


def in_order(things: Iterable[_Thing]) -> list[_Thing]:
    """Alphabetically, in the reader's language."""
    return sorted(things, key=lambda thing: alphabetical(record_named(thing.name)))


def styles_in_order(library: Library) -> list[Style]:
    """Those that need the storyteller's approval come last."""
    return sorted(in_order(library.styles), key=lambda style: style.restricted)


def key_shown_as(typed: str, keys: Iterable[str]) -> str:
    """What was typed stays as it is, if none of them is shown so."""
    return next((each for each in sorted(keys) if key(show(named(each))) == key(typed)), typed)
