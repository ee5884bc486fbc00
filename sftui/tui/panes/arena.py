"""The arena, in the largest hexes that fit.

A map too large for the smallest scrolls to follow the cursor, or whoever is acting.
"""

from msgspec import Struct, structs
from textual.geometry import Size

from sftui.rules.basics.hexes import Hex
from sftui.rules.model.arena import Arena
from sftui.rules.views.table_view import TableView
from sftui.tui.kit.controller import Marks
from sftui.tui.panes.hex_tiles import SCALES, Around, Scale, stencil, tile
from sftui.tui.panes.map_signs import Signs
from sftui.tui.panes.pane import Pane
from sftui.words.columns import width_of
from sftui.words.homonyms import arena_text
from sftui.words.language import show
from sftui.words.message import joined, msg
from sftui.words.styled import Line, text_of

_OPEN_FLOOR = Arena(columns=9, rows=7)
"""The least that is shown of a floor with no edge."""
_AROUND = 2
"""Hexes of such a floor that are shown around the fighters."""
_MARGIN = 1
"""Hexes kept in view around the one being followed."""
_LEGEND_ROWS = 2
"""Kept under the map where they can be spared, so that it stays put as the legend changes."""
_GAP = "   "


def natural_size(arena: Arena) -> Size:
    """The pane that shows a whole arena with room to breathe."""
    return Size(4 * (arena.columns or 13) + 4, (arena.rows or 9) + 2)


def filled_size(arena: Arena, room: Size) -> Size:
    """As much of `room` as the pane has a use for, with the largest hexes that fit."""
    columns, rows = _extent(arena, [])
    width, height = _scale(columns, rows, room.width - 2, room.height - 2).cells(columns, rows)
    return Size(min(room.width, width + 4), min(room.height, height + 2 + _LEGEND_ROWS))


class _Window(Struct, frozen=True):
    """The part of the map that is drawn. A column is half a hex wide."""

    scale: Scale
    left: int
    top: int
    columns: int
    rows: int

    def hexes(self) -> list[Hex]:
        return [
            _hex(column, r)
            for r in range(self.top, self.top + self.rows)
            for column in range(self.first(r), self.left + self.columns - 1, 2)
        ]

    def first(self, r: int) -> int:
        """The column at which a row's first whole hex starts."""
        return self.left + (self.left - r) % 2

    def hex_at(self, x: int, y: int) -> Hex:
        scale, r = self.scale, self.top + y // self.scale.height
        across, x = divmod(x - (self.first(r) - self.left) * scale.half, scale.width)
        q, _ = _hex(self.first(r) + 2 * across, r)
        if not scale.is_outlined or stencil(scale)[y % scale.height][x].inside == "own":
            return q, r
        return q + (x >= scale.half), r - 1


class ArenaPane(Pane):
    _window = _Window(SCALES[0], 0, 0, 0, 0)
    _margins = (0, 0)
    """The cells to the left of the map, and above it."""
    _things: dict[Hex, object] = {}

    def show(self, size: Size, view: TableView, marks: Marks, follow: Hex | None) -> None:
        arena = view.arena
        if arena is None or self.is_drawn_from(size, view, marks, follow):
            return
        width, height = size.width - 2, size.height - 2
        signs = Signs(view, arena, marks)
        self._aim(arena, list(signs.standing or signs.bodies), marks.cursor or follow, size)
        window = self._window
        drawn = set(filter(arena.holds, window.hexes()))
        # While a hex is being picked, a body is only ground to step on.
        picked = signs.standing if marks.cursor else signs.bodies | signs.standing
        tags = {at: there[0].tag for at, there in picked.items()}
        self._things = {at: tags.get(at, at) for at in drawn}

        unseen = [f.tag for at, there in signs.standing.items() if at not in drawn for f in there]
        off_screen = msg("off screen: {tags}", tags=" ".join(unseen)) if unseen else ""
        in_the_border = width - 8 - width_of([(show(off_screen) + _GAP if unseen else "", "")])
        across, down = window.scale.cells(window.columns, window.rows)
        spare = max(0, height - down)
        widths = [width - 2] * spare + ([] if window.scale.is_outlined else [in_the_border])
        legend = _legend(signs, drawn, window.scale, widths)
        top = max(0, min((spare - _LEGEND_ROWS) // 2, spare - len(legend)))
        left, _ = self._margins = (width - across) // 2, top
        body = (
            self._outlined(signs, drawn) if window.scale.is_outlined else self._small(signs, drawn)
        )
        lines: list[Line] = [[]] * top + [[(" " * left, ""), *line] for line in body[:down]]
        lines += [[(" " * ((width - width_of(row)) // 2), ""), *row] for row in legend[:spare]]
        foot = joined(_GAP, [off_screen, *map(text_of, legend[spare:])])
        self.paint_framed(size, [(show(arena_text(arena.name)), "heading")], lines, foot=foot)

    def thing_at(self, x: int, y: int) -> object:
        left, top = self._margins
        return self._things.get(self._window.hex_at(x - left, y - top))

    def _aim(self, arena: Arena, taken: list[Hex], focus: Hex | None, size: Size) -> None:
        width, height = size.width - 2, size.height - 2
        wanted = _extent(arena, taken)
        scale = _scale(*wanted, width, height)
        if self.ink.is_ascii or not self.ink.theme.tints:
            scale = structs.replace(scale, is_stroked=True)
        edge_across, edge_down = scale.cells(0, 0)
        columns = (width - edge_across) // scale.half
        rows = (height - edge_down - scale.is_outlined) // scale.height
        if arena.columns:
            left, top = -2 * (arena.columns // 2), -(arena.rows // 2)
            across, down = (left, left + 2 * arena.columns), (top, top + arena.rows - 1)
            columns, rows = min(columns, wanted[0]), min(rows, wanted[1])
        else:
            across, down = _spread(taken)
        focus = focus or next(iter(taken), (0, 0))
        bounded, was = bool(arena.columns), self._window
        is_same = (was.scale, was.columns, was.rows) == (scale, columns, rows)
        left_now, top_now = (was.left, was.top) if is_same else (None, None)
        self._window = _Window(
            scale,
            _start(left_now, across, _column(focus), columns, 2 * _MARGIN + 1, bounded),
            _start(top_now, down, focus[1], rows, _MARGIN, bounded),
            columns,
            rows,
        )

    def _small(self, signs: Signs, drawn: set[Hex]) -> list[Line]:
        window, width = self._window, self._window.scale.width
        rows = range(window.top, window.top + window.rows)
        lines = {r: [(" " * (width // 2) * (window.first(r) - window.left), "")] for r in rows}
        for at in window.hexes():
            lines[at[1]] += signs.small(at, width) if at in drawn else [(" " * width, "")]
        return list(lines.values())

    def _outlined(self, signs: Signs, drawn: set[Hex]) -> list[Line]:
        window, scale = self._window, self._window.scale
        face = {at: signs.face(at, scale) for at in drawn}.get
        across, _ = scale.cells(window.columns, window.rows)
        lines: list[Line] = []
        for r in range(window.top, window.top + window.rows + 1):
            band: list[Line] = [[] for _ in range(scale.height)]
            for column in range(window.first(r) - 2, window.left + window.columns + 1, 2):
                q, x = _hex(column, r)[0], (column - window.left) * scale.half
                around = Around(
                    face((q, r)), face((q - 1, r)), face((q, r - 1)), face((q + 1, r - 1))
                )
                cut = range(max(0, -x), min(scale.width, across - x))
                for line, part in zip(band, tile(scale, around, cut), strict=True):
                    line += part
            lines += band
        return lines


def _legend(signs: Signs, drawn: set[Hex], scale: Scale, widths: list[int]) -> list[Line]:
    """In rows of these widths: in full if it all fits, and else in brief, less the plainest."""
    for is_brief in (False, True):
        entries = signs.legend(drawn, scale, is_brief=is_brief)
        rows = [_take_a_row(entries, width) for width in widths if entries]
        if not entries:
            break
    return rows


def _take_a_row(legend: list[Line], width: int) -> Line:
    """As many of the first entries as fit."""
    row: Line = legend.pop(0) if width_of(legend[0]) <= width else []
    while legend and width_of([*row, (_GAP, ""), *legend[0]]) <= width:
        row = [*row, (_GAP, ""), *legend.pop(0)]
    return row


def _scale(columns: int, rows: int, width: int, height: int) -> Scale:
    def fits(scale: Scale) -> bool:
        across, down = scale.cells(columns, rows)
        # Plain hexes may scroll up and down. Outlined ones show whole, over a row of legend.
        return across <= width and (down < height or not scale.is_outlined)

    return next(filter(fits, reversed(SCALES)), SCALES[0])


def _extent(arena: Arena, taken: list[Hex]) -> tuple[int, int]:
    """The columns and rows that should be in view."""
    if arena.columns:
        return 2 * arena.columns + 1, arena.rows
    (left, right), (top, bottom) = _spread(taken)
    columns, rows = _extent(_OPEN_FLOOR, [])
    return max(columns, right - left + 1 + 4 * _AROUND), max(rows, bottom - top + 1 + 2 * _AROUND)


def _spread(taken: list[Hex]) -> tuple[tuple[int, int], tuple[int, int]]:
    """The first and last columns that some hexes cover, and the first and last rows."""
    columns, rows = [_column(at) for at in taken] or [0], [r for _, r in taken] or [0]
    return (min(columns), max(columns) + 1), (min(rows), max(rows))


def _column(at: Hex) -> int:
    return 2 * at[0] + at[1]


def _hex(column: int, r: int) -> Hex:
    return (column - r) // 2, r


def _start(
    now: int | None, whole: tuple[int, int], focus: int, room: int, margin: int, bounded: bool
) -> int:
    """Where a window starts on one axis. It moves only when it must, and keeps the focus in it."""
    first, last = whole
    all_fits = last - first < room
    if now is None or (all_fits and not now < first <= last < now + room - 1):
        now = first - (room - (last - first + 1)) // 2 if all_fits else focus - room // 2
    margin = min(margin, room // 3)
    now = min(max(now, focus + margin + 1 - room), focus - margin)
    return max(first, min(now, last - room + 1)) if bounded else now
