"""For what a terminal cannot be trusted to draw. A stand-in is as wide as what it replaces."""

import re
import unicodedata

# For each stand-in, the characters that it stands for.
_STANDS_FOR = {
    "-": "─┄┈−–—",
    "=": "━▄▅",
    "|": "│┃▏▎▍",
    "+": "╭╮╰╯├✓",
    "#": "█▀▆▇▌▋▊▉",
    "/": "╱",
    "\\": "╲",
    "@": "▓",
    "%": "▒",
    ":": "░",
    "_": "▁▂▃☐",
    "*": "●•▪★✶⬤",
    ".": "○·◦◯",
    "o": "∘ø",
    "x": "×✗✕☒☑",
    "h": "♥",
    "<": "←◂«⏎⌫",
    ">": "→▸▶»",
    ")": "▷",
    "^": "↑▲",
    "v": "↓▼",
    "~": "…",
    "!": "¡¿",
    '"': "“”„",
    "'": "‘’",
    # Letters that are not a plain one with an accent.
    "O": "ØŒ",
    "A": "Æ",
    "l": "ł",
    "L": "Ł",
    "d": "đð",
    "D": "Đ",
    "i": "ı",
    "s": "ß",
}
_STAND_INS = {sign: stand_in for stand_in, signs in _STANDS_FOR.items() for sign in signs}
_KEYS = {"⏎": "Enter", "⌫": "Bksp", "←↑↓→": "Arrows", "↑↓": "Up/Down", "←→": "Left/Right"}
_KEY = re.compile(f"( *)({'|'.join(_KEYS)})")
# What joins emoji, dresses a sign as one, or gives one a skin tone.
_JOINERS = re.compile("[\u200d\ufe0f\U0001f3fb-\U0001f3ff]")
_BEFORE_A_CONTROL = re.compile("(?=[\x00-\x1f])")


def legible(text: str, encoding: str = "ascii") -> str:
    """Text with a stand-in for whatever `encoding` lacks. With none to hand, question marks."""
    if _fits(text, encoding):
        return text
    text = text if _fits("·", encoding) else text.replace(" · ", " - ")
    return "".join(s if _fits(s, encoding) else _stand_in(s, cells) for s, cells in _signs(text))


def steady(text: str) -> str:
    """Terminals disagree on the width of a composed emoji, so its first part stands for it."""
    if not _JOINERS.search(text):
        return text
    from rich.cells import set_cell_size

    return "".join(
        set_cell_size(s[0], cells) if _JOINERS.search(s) and not s[0].isalpha() else s
        for s, cells in _signs(text)
    )


def keys_by_name(text: str) -> str:
    """No ASCII character says Enter. The word grows leftwards, into the padding of a column."""

    def named(found: re.Match[str]) -> str:
        padding, name = found[1], _KEYS[found[2]]
        return name.rjust(len(found[0])) if len(padding) > len(name) else padding + name

    return _KEY.sub(named, text)


def _signs(text: str) -> list[tuple[str, int]]:
    """Each character as a reader would count them, and its width."""
    from rich.cells import split_graphemes  # most commands never get this far

    # It would count a new line, or a colour's escape, as a part of the character before.
    parts = _BEFORE_A_CONTROL.split(text)
    return [(p[start:end], cells) for p in parts for start, end, cells in split_graphemes(p)[0]]


def _stand_in(sign: str, cells: int) -> str:
    if sign[0] in _STAND_INS:
        return _STAND_INS[sign[0]].ljust(cells)
    bare = unicodedata.normalize("NFKD", sign).encode("ascii", "ignore").decode()
    return bare[:cells].ljust(cells) if bare else "?" * cells


def _fits(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        return False
    return True
