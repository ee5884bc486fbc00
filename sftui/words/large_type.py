"""Text in large type: capitals of square pixels, two to a cell, scaled by whole numbers."""

import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from typing import Literal

from sftui.words import faces
from sftui.words.columns import cell_len, clip, flow
from sftui.words.styled import Line, text_of

Align = Literal["left", "centre", "right"]

PLAIN = 0
"""The size of the terminal's own letters. Any other size is a capital's height in pixels."""

_BOLD, _SMALL = 7, 5
_SIZES = (56, 49, 42, 35, 28, 21, 14, 10, 7, 5)
_DRAWN_AS = str.maketrans(
    dict(zip("‘’“”„«»–—−[]ØŁĐ\u00a0", '\'\'"""""---()OLD ', strict=True))
    | {"…": "...", "Æ": "AE", "Œ": "OE"}
)
_BLOCKS = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}
"""A cell by its upper and lower pixel."""
_ASCII = {"..": " ", "##": "#"}


@dataclass(frozen=True)
class Lettering:
    rows: tuple[str, ...]
    """All of one width."""
    size: int

    @property
    def width(self) -> int:
        return cell_len(self.rows[0]) if self.rows else 0

    @property
    def height(self) -> int:
        return len(self.rows)

    def lines(self, role: str, width: int = 0, align: Align = "centre") -> list[Line]:
        """In one role, and made up to `width` with spaces."""
        return [[(_aligned(row, width, align, " "), role)] for row in self.rows]


@lru_cache(maxsize=512)
def large(
    text: str,
    width: int,
    height: int,
    *,
    is_ascii: bool = False,
    align: Align = "centre",
    at_most: int = _SIZES[0],
) -> Lettering:
    """The largest that `text` can be in so many cells, broken between words and at new lines.

    It is in plain letters if no size fits or a sign is lacking, and cut if even those do not fit.
    `at_most` is a size, for texts that should match.
    """
    capitals = unicodedata.normalize("NFD", text.upper().translate(_DRAWN_AS))
    paragraphs = [words for line in capitals.split("\n") if (words := line.split())]
    if paragraphs and all(_is_drawn(word) for words in paragraphs for word in words):
        for size in _SIZES:
            # ASCII has no half of a cell, so it has only the sizes that fill whole ones.
            is_allowed = size <= min(at_most, 2 * height) and not (is_ascii and size % 2)
            if is_allowed and (pixels := _set(paragraphs, size, width, 2 * height, align)):
                return Lettering(_cells(pixels, _ASCII if is_ascii else _BLOCKS), size)
    return _plain(text, width, height, align)


def _plain(text: str, width: int, height: int, align: Align) -> Lettering:
    if not text.strip() or min(width, height) < 1:
        return Lettering((), PLAIN)
    rows = [text_of(row) for line in text.split("\n") for row in flow([(line, "")], width)]
    if len(rows) > height:
        rows[height - 1 :] = [clip(f"{rows[height - 1]} {rows[height]}…", width)]
    rows = [clip(row, width) for row in rows]
    widest = max(map(cell_len, rows))
    return Lettering(tuple(_aligned(row, widest, align, " ") for row in rows), PLAIN)


def _set(
    paragraphs: list[list[str]], size: int, width: int, height: int, align: Align
) -> list[str]:
    """Rows of pixels, or none if they would be more than `width` by `height`."""
    face = _BOLD if size % _BOLD == 0 else _SMALL
    scale = size // face
    width, height = width // scale, height // scale
    lines = [line for words in paragraphs for line in _broken(words, face, width)]
    widest = max(_width(line, face) for line in lines)
    if widest > width or len(lines) * (face + 2) - 2 > height:
        return []
    drawn = [_pixels(line, face) for line in lines]
    # Lines are evenly spaced, whatever hangs from one or rises from the next, and all capitals
    # start at the top of a cell, so that texts side by side are level.
    needs = (len(rows) - over + 1 + next_over for (rows, over), (_, next_over) in pairwise(drawn))
    pitch = max([face + 2, *needs])
    pitch += pitch * scale % 2
    top = drawn[0][1] + drawn[0][1] * scale % 2
    pixels: list[str] = []
    for place, (rows, above) in enumerate(drawn):
        pixels += ["." * widest] * (top + place * pitch - above - len(pixels))
        pixels += [_aligned(row, widest, align, ".") for row in rows]
    if len(pixels) > height:
        return []
    return ["".join(pixel * scale for pixel in row) for row in pixels for _ in range(scale)]


def _broken(words: list[str], face: int, width: int) -> list[str]:
    lines = words[:1]
    for word in words[1:]:
        if _width(longer := f"{lines[-1]} {word}", face) <= width:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines


def _width(line: str, face: int) -> int:
    return sum(len(_glyph(sign, face)[0][0]) + 1 for sign in _signs(line)) - 1


def _pixels(line: str, face: int) -> tuple[list[str], int]:
    """A line's rows, and how many of them are above its capitals."""
    glyphs = [_glyph(sign, face) for sign in _signs(line)]
    above = max(over for _, over in glyphs)
    rest = max(len(rows) - over for rows, over in glyphs)
    return [
        ".".join(
            rows[y + over] if 0 <= y + over < len(rows) else "." * len(rows[0])
            for rows, over in glyphs
        )
        for y in range(-above, rest)
    ], above


@cache
def _glyph(sign: str, face: int) -> tuple[tuple[str, ...], int]:
    """A letter with its marks, and how many rows those add above it."""
    rows, above = _chart(face)[sign[0]], 0
    for mark in sign[1:]:
        if mark in faces.ABOVE:
            over = (*faces.ABOVE[mark][face == _SMALL], ".")
            rows, above = (*over, *rows), above + len(over)
        else:
            rows = (*rows, *faces.BELOW[mark][face == _SMALL])
    widest = max(map(len, rows))
    return tuple(_aligned(row, widest, "centre", ".") for row in rows), above


@cache
def _chart(face: int) -> dict[str, tuple[str, ...]]:
    glyphs: dict[str, tuple[str, ...]] = {" ": ("..",) * face}
    for block in (faces.BOLD if face == _BOLD else faces.SMALL).strip().split("\n\n"):
        signs, *rows = (line.split() for line in block.split("\n"))
        for sign, *own in zip(signs, *rows, strict=True):
            glyphs[sign] = (*own[:face], *(row for row in own[face:] if "#" in row))
    return glyphs


def _signs(line: str) -> list[str]:
    """Each letter, with the marks that combine with it."""
    signs: list[str] = []
    for character in line:
        if signs and (character in faces.ABOVE or character in faces.BELOW):
            signs[-1] += character
        else:
            signs.append(character)
    return signs


def _is_drawn(word: str) -> bool:
    return all(sign[0] in _chart(_BOLD) for sign in _signs(word))


def _cells(pixels: list[str], signs: dict[str, str]) -> tuple[str, ...]:
    pixels = [*pixels, "." * len(pixels[0])] if len(pixels) % 2 else pixels
    return tuple(
        "".join(signs[upper + lower] for upper, lower in zip(top, bottom, strict=True))
        for top, bottom in zip(pixels[::2], pixels[1::2], strict=True)
    )


def _aligned(row: str, width: int, align: Align, fill: str) -> str:
    spare = max(0, width - cell_len(row))
    before = {"left": 0, "centre": spare // 2, "right": spare}[align]
    return fill * before + row + fill * (spare - before)
