"""Setting lines as a poster does: centred, side by side, and spaced to fill a box."""

from collections.abc import Sequence

from textual.geometry import Size

from sftui.words.columns import fit, width_of
from sftui.words.styled import Line

Block = list[Line]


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
    spare = size.height - sum(map(len, blocks))
    gap = min(spare // (len(blocks) + 1), max(1, size.height // 16))
    gap = 1 if gap < 1 and spare >= len(blocks) - 1 else max(0, gap)
    lines = [line for block in blocks for line in (*blank(gap), *block)][gap:]
    return boxed(lines, *size)
