"""Setting lines as a poster does: centred, side by side, and spaced to fill a box."""

from collections.abc import Sequence

from textual.geometry import Size

from sftui.words.columns import fit, width_of
from sftui.words.large_type import Lettering, large
from sftui.words.styled import Line

Block = list[Line]
_BOLD = 7


def centre(line: Line, width: int) -> Line:
    """Of exactly `width` cells."""
    return fit([(" " * max(0, (width - width_of(line)) // 2), ""), *line], width)


def blank(rows: int) -> Block:
    return [[] for _ in range(rows)]


def boxed(block: Block, width: int, height: int) -> Block:
    """In the middle of exactly so many cells."""
    above = max(0, (height - len(block)) // 2)
    lines = [*blank(above), *block, *blank(height)][:height]
    return [centre(line, width) for line in lines]


def beside(*columns: tuple[Block, int]) -> Block:
    """Each block in the middle of its own width."""
    height = max(len(block) for block, _ in columns)
    rows = zip(*(boxed(block, width, height) for block, width in columns), strict=True)
    return [[span for line in row for span in line] for row in rows]


def spaced(blocks: Sequence[Block], size: Size) -> Block:
    """One over another, with what room there is between them."""
    blocks = [block for block in blocks if block]
    spare = max(0, size.height - sum(map(len, blocks)))
    gap = max(1, min(spare // (len(blocks) + 1), size.height // 16))
    lines: Block = []
    for block in reversed(blocks):  # if gaps are short, the last blocks have them
        rows = min(gap, spare) if lines else 0
        lines, spare = [*block, *blank(rows), *lines], spare - rows
    return boxed(lines, *size)


def headline(text: str, width: int, height: int, *, is_ascii: bool) -> Lettering:
    """As large as it can be, except that the bold face is better than the small one doubled."""
    largest = large(text, width, height, is_ascii=is_ascii)
    bold = large(text, width, height, is_ascii=is_ascii, at_most=_BOLD)
    return bold if largest.size < 2 * _BOLD and bold.size == _BOLD else largest
