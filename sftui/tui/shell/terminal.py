"""From what a terminal sends to the names of keys."""

import os
import re
import sys
from collections.abc import Iterable
from importlib import import_module

from textual import events
from textual._xterm_parser import XTermParser

from sftui.tui.kit.keys import SENT_AS

_ESC = "\x1b"
_ESC_AND_A_KEY = re.compile(r"\x1b([^\[O]|O.|\[[^ -~])", re.DOTALL)
"""`[` and `O` also begin the sequences of other keys, so the character after them decides."""
_NO_KEY = re.compile(
    r"(left|right)_(shift|control|alt|super|hyper|meta)|iso_level\d_shift|(caps|scroll|num)_lock"
    r"|media_\w+|(lower|raise|mute)_volume|kp_begin"
)
"""The kitty protocol reports these too."""
_ALIASES = {
    **SENT_AS,
    **{f"shift+{name}": name for name in ("space", "backspace", "escape")},
    "ctrl+left_square_bracket": "escape",
    "decimal": ".",
    "separator": ",",
    "divide": "/",
    "multiply": "*",
    "subtract": "-",
    "add": "+",
    "equal": "=",
}


def key_name(event: events.Key) -> str:
    """The character typed, or a name such as "enter". Nothing for a modifier or a lock."""
    if event.character and event.is_printable:
        return "space" if event.character == " " else event.character
    if _NO_KEY.fullmatch(event.key.rpartition("+")[2]):
        return ""
    if re.fullmatch(r"shift\+[^\W\d]", event.key):
        return event.key[-1].upper()
    return _ALIASES.get(event.key, event.key)


class KeyParser(XTermParser):
    """Reads Esc and a quick second key as those two keys.

    Textual takes the pair for Alt with that key, which nothing here uses. It then drops the Esc
    before Enter or a sign, and makes other keys of some pairs: Ctrl+Left of Esc and `b`.
    """

    _is_undecided = False

    def _sequence_to_key_events(self, sequence: str, alt: bool = False) -> Iterable[events.Key]:
        read = super()._sequence_to_key_events
        was_undecided, self._is_undecided = self._is_undecided, sequence in ("\x1b[", "\x1bO")
        if sequence == _ESC and was_undecided:  # under its own name, Textual would make it a ^
            return [events.Key("ctrl+left_square_bracket", None)]
        if alt:  # the time ran out on a sequence that never came whole
            return [events.Key("escape", _ESC), *read(sequence)]
        known = list(read(sequence))
        is_console_key = sequence == "\x1b\t" and os.environ.get("TERM") == "linux"  # Shift+Tab
        if not _ESC_AND_A_KEY.fullmatch(sequence) or is_console_key or (known and sequence[2:]):
            return known
        return [key for character in sequence for key in read(character)]


def use_key_parser() -> None:
    """Textual's drivers offer no way to choose a parser, but for this name."""
    driver = "win32" if sys.platform == "win32" else "linux_driver"
    vars(import_module(f"textual.drivers.{driver}"))["XTermParser"] = KeyParser
