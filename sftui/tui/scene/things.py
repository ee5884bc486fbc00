"""The things that a scene offers, and the key of each."""

from collections.abc import Callable, Hashable
from itertools import cycle

from msgspec import Struct

from sftui.tui.kit.keys import ACTIONS, CARDS, Keymap
from sftui.words.styled import Line, Span

TITLE_KEY = "0"
_DIGITS, _LETTERS = "123456789", "asdzxcgbmjk"
_CARDS = {action.id for action in ACTIONS if action.section is CARDS}


class Thing(Struct, frozen=True, eq=False):
    key: str
    use: Callable[[], None]
    is_for_players: bool = False
    """It puts text on their screen, so it is never used unseen."""
    label: str = ""

    @property
    def span(self) -> Span:
        return f"[{self.key}]", "key"


class Paragraph(Struct, frozen=True):
    """Text that is yet to be fitted to a width."""

    lines: list[Line]
    things: list[Thing] = []
    """One for each key in `margin` and `lines`, in order."""
    margin: Line = []
    """Before its first row."""
    rule: Line = []
    """Before each of the others. It is as wide as `margin`."""
    is_tight: bool = False
    """No blank line comes before it."""
    line: int = 0
    """Where it begins in the adventure's file."""


class Things:
    """Digits first, and then the cards' letters, which are free between fights. Past those the
    keys come round again, and a key means the thing that is in view."""

    def __init__(self, keymap: Keymap) -> None:
        free = [key for key in _LETTERS if keymap.read(key).action in ("", *_CARDS)]
        self._keys = cycle([*_DIGITS, *free])
        self._of: dict[Hashable, Thing] = {}

    def of(
        self, what: Hashable, label: str, use: Callable[[], None], *, is_for_players: bool = False
    ) -> Thing:
        """What is named twice has one key."""
        if what not in self._of:
            self._of[what] = Thing(next(self._keys), use, is_for_players, label)
        return self._of[what]

    def with_key(self, key: str) -> list[Thing]:
        return [thing for thing in self._of.values() if thing.key == key]

    @property
    def keys(self) -> str:
        """As a hint gives them."""
        keys = list(dict.fromkeys(thing.key for thing in self._of.values()))
        digits, letters = keys[: len(_DIGITS)], keys[len(_DIGITS) :]
        span = f"{digits[0]}-{digits[-1]}" if len(digits) > 1 else "".join(digits)
        return f"{span} {letters[0]}…" if letters else span
