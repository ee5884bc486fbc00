"""Writing in large type, and lining it up."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from sftui.tui.panes.poster import Block, centre, headline
from sftui.words.columns import fit, flow, width_of
from sftui.words.language import show
from sftui.words.large_type import PLAIN, Align, Lettering, large
from sftui.words.message import Words
from sftui.words.styled import Line

MEASURE = 72
"""The longest line of plain letters that is easy to read."""
_ANY_SIZE = 99


class Pen:
    """It writes as large as there is room for."""

    def __init__(self, *, is_ascii: bool) -> None:
        self.is_ascii = is_ascii

    def letter(
        self, words: Words, width: int, height: int, align: Align = "centre", size: int = _ANY_SIZE
    ) -> Lettering:
        return large(show(words), width, height, is_ascii=self.is_ascii, align=align, at_most=size)

    def write(
        self,
        words: Words,
        role: str,
        width: int,
        height: int,
        align: Align = "centre",
        size: int = _ANY_SIZE,
    ) -> Block:
        """Each line is `width` wide."""
        return self.letter(words, width, height, align, size).lines(role, width, align)

    def headline(self, words: Words, role: str, width: int, height: int) -> Block:
        """With plain letters under the large ones, for a screen reader."""
        drawn = headline(show(words), width - 4, height - 1, is_ascii=self.is_ascii)
        if drawn.size == PLAIN:
            return self.write(words, role, width, height, size=PLAIN)
        return drawn.lines(role, width) + self.write(words, "muted", width, 1, size=PLAIN)

    def names(self, names: Sequence[str], width: int, height: int) -> tuple[list[str], int]:
        """What to write for each, and the one size that suits them all.

        A name is never shortened, as no rule tells Iron Tiger from Cass Okafor. One that has no
        room over its capitals gives up its accents.
        """
        called = [
            name if self.letter(name, width, height).size else _unaccented(name) for name in names
        ]
        sizes = (headline(name, width, height, is_ascii=self.is_ascii).size for name in called)
        size = min(sizes, default=PLAIN)
        return (called if size != PLAIN else list(names)), size

    def listed(self, names: Sequence[str], width: int, pitch: int) -> tuple[list[str], int]:
        """As `names`, for one under another. An even size fills its cells, and needs a gap."""
        called, size = self.names(names, width, pitch)
        return (called, size) if size % 2 else self.names(names, width, pitch - 1)


def _unaccented(name: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", name) if not unicodedata.combining(c))


def prose(lines: Iterable[Line], width: int) -> Block:
    """Plain lines, broken to an easy length and centred."""
    measure = min(width - 4, MEASURE)
    return [centre(row, width) for line in lines for row in flow(line, measure)]


def abreast(*blocks: Block) -> Block:
    """Each block is as wide as its widest line, and their tops are level."""
    widths = [max(map(width_of, block), default=0) for block in blocks]
    return [
        [span for line, width in zip(row, widths, strict=True) for span in fit(line or [], width)]
        for row in zip_longest(*blocks)
    ]


def gap(width: int) -> Block:
    return [[(" " * width, "")]]


def middle(block: Block, height: int) -> Block:
    """Of exactly `height` lines."""
    above = max(0, (height - len(block)) // 2)
    return [*[[]] * above, *block, *[[]] * height][:height]


def foot(block: Block, height: int) -> Block:
    """Standing on the last of `height` lines, so that accents do not push letters out of line."""
    return [*[[]] * (height - len(block)), *block]


def spread(blocks: Iterable[Block], height: int) -> Block:
    """One under another, with the spare lines shared out above, between and below."""
    kept = [block for block in blocks if block]
    spare = max(0, height - sum(map(len, kept)))
    between = min(spare // (len(kept) + 1) or 1, spare // max(1, len(kept) - 1))
    lines = [line for block in kept for line in (*[[]] * between, *block)]
    return middle(lines[between:], height)
