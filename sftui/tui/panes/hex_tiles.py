"""The sizes that a hex can have on screen, and how one is drawn.

The map is cut into rectangular tiles. Each holds most of one hex, with its left and upper edges,
and in its top corners the tips of the two hexes above. A cell is two square pixels, one over the
other, so that half blocks draw the slopes.
"""

from functools import cache, lru_cache
from itertools import groupby
from typing import Literal

from msgspec import Struct

from sftui.words.columns import fit, width_of
from sftui.words.styled import Line, Span

Whose = Literal["own", "left", "above left", "above right"]

_BLOCKS = {(True, True): "█", (True, False): "▀", (False, True): "▄", (False, False): ""}
_STROKES = str.maketrans("█▀▄", "|-_")
_NARROWEST = (" ╱ ╲", "│   ")
"""At four cells across there is no room for blocks."""


class Scale(Struct, frozen=True):
    """The cells from one hex to the next."""

    width: int
    height: int
    is_stroked: bool = False
    """Edges are lines, and not gaps between filled hexes."""

    @property
    def half(self) -> int:
        return self.width // 2

    @property
    def is_outlined(self) -> bool:
        return self.height > 1

    @property
    def is_narrowest(self) -> bool:
        return self.width == len(_NARROWEST[0])

    @property
    def slope(self) -> int:
        """The pixels by which an edge falls from a hex's tip."""
        if self.height <= 3 or self.width <= 10:
            return 1 if self.is_stroked else min(2, self.height - 1)
        return 5 if self.height >= 6 and self.width >= 16 else 3

    @property
    def text_rows(self) -> int:
        return max(1, self.height - (self.slope + 1) // 2)

    def cells(self, columns: int, rows: int) -> tuple[int, int]:
        """What a map takes. A column is half a hex wide."""
        if not self.is_outlined:
            return columns * self.half, rows
        return columns * self.half + 1, rows * self.height + self.slope // 2 + 1


SCALES = (
    Scale(2, 1),
    Scale(4, 1),
    Scale(4, 2, is_stroked=True),
    Scale(6, 2),
    *(
        Scale(width, height)
        for height in range(3, 9)
        for width in range(2 * height, 3 * height + 2, 2)
    ),
)
"""From the least."""


class Face(Struct, frozen=True):
    """What is drawn in one hex."""

    lines: tuple[tuple[Span, ...], ...] = ()
    fill: str = ""
    """The role of its ground."""
    rim: str = ""
    """A role for its edges, which are otherwise only the gaps between hexes."""


class Around(Struct, frozen=True):
    """The hexes that a tile touches. None is off the map."""

    own: Face | None
    left: Face | None
    above_left: Face | None
    above_right: Face | None


class Cell(Struct, frozen=True):
    edge: str
    """Its sign, if an edge runs through the cell."""
    inside: Whose
    parts: tuple[Whose, ...]
    """The hexes that its edge lies between."""


@cache
def stencil(scale: Scale) -> list[list[Cell]]:
    """The rows of a tile."""
    return [[_cell(scale, x, y) for x in range(scale.width)] for y in range(scale.height)]


def _cell(scale: Scale, x: int, y: int) -> Cell:
    above: Whose = "above left" if x < scale.half else "above right"  # not prose
    slope = _edge_pixels(scale, abs(x - scale.half))
    top, bottom = (pixel in slope or (x == 0 and pixel > slope[0]) for pixel in (2 * y, 2 * y + 1))
    parts: tuple[Whose, ...] = ("own", above)
    if x == 0:
        parts = ("own", "left", above) if 2 * y <= slope[0] else ("own", "left")
    elif x == scale.half:
        parts = ("own", "above left", "above right")  # not prose
    edge = _NARROWEST[y][x].strip() if scale.is_narrowest else _BLOCKS[top, bottom]
    return Cell(edge, above if 2 * y < slope[0] else "own", parts)


def _edge_pixels(scale: Scale, from_tip: int) -> range:
    """Where a sloping edge crosses a column. It looks the same from the hex on either side."""

    def fall(across: int) -> int:
        return (2 * across + 1) * (scale.slope + 1) // (2 * scale.half + 3)

    from_corner = scale.half - from_tip
    near, far = fall(from_tip), scale.slope - fall(from_corner)
    first, last = near if from_tip <= from_corner else far, far if from_tip >= from_corner else near
    return range(first, last + 1)


@lru_cache(maxsize=1024)
def tile(scale: Scale, around: Around, cut: range) -> list[Line]:
    """The rows of the cells in `cut`."""
    faces: dict[Whose, Face | None] = {
        "own": around.own,
        "left": around.left,
        "above left": around.above_left,  # not prose
        "above right": around.above_right,  # not prose
    }
    rows = [[_drawn(row[x], faces, scale.is_stroked) for x in cut] for row in stencil(scale)]
    if scale.is_stroked:  # between lines, a filled tip would make a cross of the hex
        for tips in rows[: scale.height - scale.text_rows]:
            tips[:] = [(text, role if text != " " else "") for text, role in tips]
    if face := around.own:
        # An even slope puts the middle of the hex lower.
        first = scale.height - (scale.text_rows + len(face.lines) + scale.slope % 2) // 2
        for row, text in zip(rows[first:], face.lines, strict=False):
            width = min(width_of(list(text)), scale.width - 1)
            start = 1 + (scale.width - 1 - width) // 2
            row[start : start + width] = fit(list(text), width)
    return [
        [("".join(text for text, _ in run), role) for role, run in groupby(row, lambda s: s[1])]
        for row in rows
    ]


def _drawn(cell: Cell, faces: dict[Whose, Face | None], strokes: bool) -> Span:
    inside = faces[cell.inside]
    fill = inside.fill if inside else ""
    beside = [face for whose in cell.parts if (face := faces[whose])]
    if not (cell.edge and beside):
        return " ", fill
    rim = next((face.rim for face in beside if face.rim), "")
    if strokes:
        return cell.edge.translate(_STROKES), rim or "border"
    if cell.edge == "█" or not fill:
        return (cell.edge, rim) if rim else (" ", "")
    return cell.edge, f"{fill} {rim or 'gap'}"  # not prose
