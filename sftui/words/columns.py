"""Fitting lines of spans into columns. Widths are in cells, so wide characters line up."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from rich import cells
from rich.cells import chop_cells, set_cell_size

from sftui.words.styled import Line, text_of

cell_len = lru_cache(maxsize=4096)(cells.cell_len)  # a repaint measures the same spans again
_LABELLED = re.compile(r"[^\W\d](\. \d+\W*| \d+\W+)\Z")


def width_of(line: Line) -> int:
    return sum([cell_len(text) for text, _ in line])


def clip(text: str, width: int) -> str:
    """Text cut to at most `width` cells, with a mark where it was cut."""
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1).rstrip(" ") + "…" if width > 0 else ""


def pad(text: str, width: int) -> str:
    """Text of exactly `width` cells."""
    return set_cell_size(clip(text, width), max(0, width))


def left(text: str, width: int) -> str:
    """Text at the left of `width` cells. It is never cut."""
    return text + " " * (width - cell_len(text))


def right(text: str, width: int) -> str:
    """Text at the right of `width` cells. It is never cut."""
    return " " * (width - cell_len(text)) + text


def under(heads: Sequence[str], figures: Iterable[object]) -> str:
    """Figures that end where their heads do."""
    pairs = zip(heads, figures, strict=True)
    return "".join(right(str(figure), cell_len(head)) for head, figure in pairs)


def centred(text: str, width: int) -> str:
    return " " * ((width - cell_len(text)) // 2) + text


def fit(line: Line, width: int, fill: str = "") -> Line:
    """A line of exactly `width` cells, made up with spaces in the role `fill`."""
    fitted: Line = []
    for text, role in line:
        size = cell_len(text)
        if size > width:
            return [*fitted, (pad(text, width), role)]
        fitted.append((text, role))
        width -= size
    return [*fitted, (" " * width, fill)] if width else fitted


def wrap(line: Line, width: int) -> list[Line]:
    """A line broken between words. The lines after the first are set in."""
    if width_of(line) <= width or width < 8:
        return [line]
    first = line[0][0]
    indent = min(len(first) - len(first.lstrip(" ")) + 2, width // 2)
    lines: list[Line] = [[]]
    used = 0
    for word in _words(line):
        whole = width_of(word)
        needed = whole if whole <= width - indent else 0  # a longer one is broken anyway
        for text, role in word:
            for piece in chop_cells(text, width - indent):
                if used + max(needed, cell_len(piece)) > width:
                    lines.append([(" " * indent, "")])
                    piece, used = piece.lstrip(" "), indent
                lines[-1].append((piece, role))
                used, needed = used + cell_len(piece), 0
    return lines


def _words(line: Line) -> list[Line]:
    """Each with the spaces before it. A change of role, as before a colon, ends no word."""
    words: list[Line] = []
    for text, role in line:
        for piece in re.findall(r" *[^ ]+| +", text):
            if words and " " not in (piece[0], words[-1][-1][0][-1]):
                words[-1].append((piece, role))
            else:
                words.append([(piece, role)])
    return words


def flow(line: Line, width: int) -> list[Line]:
    """Prose, broken only at its spaces, wherever its roles change. No line is set in."""
    words: list[tuple[Line, Line]] = [([], [])]
    for text, role in line:
        for piece in re.findall(r"[^ ]+| +", text):
            if piece[0] == " " and words[-1][1]:
                words.append(([], []))
            words[-1][piece[0] != " "].append((piece, role))
    lines: list[Line] = [[]]
    for gap, word in _with_their_figures(words, width):
        if lines[-1] and word and width_of([*lines[-1], *gap, *word]) > width:
            lines.append([])
        elif word:
            lines[-1] += gap
        for text, role in word:
            for piece in chop_cells(text, max(2, width)):  # as in Japanese, which has no spaces
                if lines[-1] and width_of(lines[-1]) + cell_len(piece) > width:
                    lines.append([])
                lines[-1].append((piece, role))
    return lines


def _with_their_figures(words: list[tuple[Line, Line]], width: int) -> list[tuple[Line, Line]]:
    """A figure that a word or an abbreviation labels, as in "at 7,", is never parted from it."""
    kept = words[:1]
    for place, (gap, word) in enumerate(words[1:], 2):
        before, label = kept[-1]
        both = [*label, *gap, *word]
        ending = "\n" if place == len(words) else ""
        if _LABELLED.search(text_of(both) + ending) and width_of(both) <= width:
            kept[-1] = before, both
        else:
            kept.append((gap, word))
    return kept


def wrapped(lines: list[Line], width: int) -> list[Line]:
    return [part for line in lines for part in wrap(line, width)]


def dots(filled: int, slots: int = 5, role: str = "dot") -> Line:
    """A rating as dots, or as a number once there are too many to count at a glance."""
    if max(filled, slots) > 10:
        return [(f"{filled}/{slots}" if slots > 10 else str(filled), role)]
    return [("●" * filled, role), ("○" * (slots - filled), "faint")]
