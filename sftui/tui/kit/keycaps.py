"""From a key as it is shown to the key itself, so that a click can press it."""

import re

from rich.cells import cell_len

from sftui.tui.kit.keys import SHOWN, is_named_key, shown
from sftui.words.styled import Line

_NAMES = {sign: name for name, sign in SHOWN.items()} | {
    "⌫": "backspace",
    "Enter": "enter",
    "Bksp": "backspace",
    "Up": "up",
    "Down": "down",
    "Left": "left",
    "Right": "right",
}
_CAP = re.compile(r"[←↑↓→]|[^ /←↑↓→]+|(?<![^ ])/(?![^ ])")


def keys_in(text: str) -> list[tuple[int, str]]:
    """Each key that the text shows, with the column at which it ends. A range shows none."""
    found = []
    for cap in _CAP.finditer(text):
        name = "space" if cap[0] == shown("space") else _NAMES.get(cap[0], cap[0])
        is_typed = len(name) == 1 and name not in "▸▏−●○"
        if is_typed or name in _NAMES.values() or is_named_key(name):
            found.append((cell_len(text[: cap.end()]), name))
    return found


def key_at(line: Line, x: int) -> str:
    """The key at a column. The words that follow some keys stand for the first of them."""
    before = ""
    for text, role in line:
        keys = keys_in(text) if "key" in role.split() else []
        if x < cell_len(text):
            if keys:
                return next((name for end, name in keys if x < end), keys[-1][1])
            return before if x < cell_len(text.rstrip()) else ""
        x -= cell_len(text)
        before = keys[0][1] if keys else ""
    return ""
