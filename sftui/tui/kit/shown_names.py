"""Reading back a name that a form showed in the reader's language."""

from collections.abc import Iterable

from sftui.rules.basics.names import key
from sftui.words.language import show
from sftui.words.message import named


def key_shown_as(typed: str, keys: Iterable[str]) -> str:
    """What was typed stays as it is, if none of them is shown so."""
    return next((each for each in sorted(keys) if key(show(named(each))) == key(typed)), typed)
