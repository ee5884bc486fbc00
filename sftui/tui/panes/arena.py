"""The arena. A map larger than the pane scrolls to follow the cursor, or whoever is acting."""

from textual.geometry import Size

from sftui.rules.basics import limits
from sftui.rules.basics.hexes import Hex
from sftui.rules.model.arena import WALL, Arena
from sftui.rules.views.table_view import FighterView, TableView
from sftui.tui.kit.controller import Marks
from sftui.tui.panes import gauges
from sftui.tui.panes.pane import Pane
from sftui.words.language import show
from sftui.words.message import joined, msg, named
from sftui.words.styled import Line, Span

_OBSTACLES = {1: "░", 2: "▒", 3: "▓", WALL: "█"}
_MARGIN = 1
"""Hexes kept in view around the one being followed."""


def natural_size(arena: Arena) -> Size:
    """The pane that shows a whole arena with room to breathe."""
    return Size(4 * (arena.columns or 13) + 4, (arena.rows or 9) + 2)


class ArenaPane(Pane):
    _corner = (limits.HEXES * 9, limits.HEXES * 9)  # off any map, so that it first centres
    """The column and row at the top left. A column is half a hex wide."""
    _half = 2
    """Cells to a column."""
    _things: dict[Hex, object] = {}

    def show(self, size: Size, view: TableView, marks: Marks, follow: Hex | None) -> None:
        arena = view.arena
        if arena is None or self.is_drawn_from(size, view, marks, follow):
            return
        width, rows = size.width - 2, size.height - 2
        here: dict[Hex, list[FighterView]] = {}
        for fighter in sorted(view.fighters.values(), key=lambda f: f.status != "fighting"):
            if fighter.at is not None and fighter.status not in ("fled", "aside"):
                here.setdefault(fighter.at, []).append(fighter)
        self._things = {at: there[0].tag for at, there in here.items()}
        columns = [_column(at) for at in here] or [0]
        wanted = 2 * arena.columns + 1 if arena.columns else max(columns) - min(columns) + 4
        self._half = 2 if 2 * wanted <= width else 1
        span = width // self._half
        self._aim(arena, list(here), marks.cursor or follow, span, rows)
        left, top = self._corner
        lines = []
        for r in range(top, top + rows):
            first = left + (left - r) % 2
            line: Line = [(" " * self._half * (first - left), "")]
            for column in range(first, left + span - 1, 2):
                at = (column - r) // 2, r
                line += self._cell(view, arena, at, here.get(at, []), marks)
            lines.append(line)
        unseen = [
            f.tag for at, there in here.items() for f in there if not self._shows(at, span, rows)
        ]
        shared = [
            "+".join(f.tag for f in there) for there in here.values() if len(there) > self._half
        ]
        off_screen = msg("off screen: {tags}", tags=" ".join(unseen)) if unseen else ""
        foot = joined(" ", [*shared, off_screen])
        self.paint_framed(size, [(show(named(arena.name)), "heading")], lines, foot=foot)

    def thing_at(self, x: int, y: int) -> object:
        column, r = self._corner[0] + x // self._half, self._corner[1] + y
        at = (column - r) // 2, r
        return self._things.get(at, at)

    def _shows(self, at: Hex, span: int, rows: int) -> bool:
        left, top = self._corner
        return left <= _column(at) < left + span - 1 and top <= at[1] < top + rows

    def _aim(self, arena: Arena, taken: list[Hex], focus: Hex | None, span: int, rows: int) -> None:
        if arena.columns:
            left, top = -2 * (arena.columns // 2), -(arena.rows // 2)
            across, down = (left, left + 2 * arena.columns), (top, top + arena.rows - 1)
        else:
            columns, ranks = [_column(at) for at in taken] or [0], [r for _, r in taken] or [0]
            across, down = (min(columns), max(columns) + 1), (min(ranks), max(ranks))
        focus = focus or next(iter(taken), (0, 0))
        bounded = bool(arena.columns)
        self._corner = (
            _start(self._corner[0], across, _column(focus), span, 2 * _MARGIN + 1, bounded),
            _start(self._corner[1], down, focus[1], rows, _MARGIN, bounded),
        )

    def _cell(
        self, view: TableView, arena: Arena, at: Hex, there: list[FighterView], marks: Marks
    ) -> Line:
        if not arena.holds(at):
            return [("  " * self._half, "")]
        ground = "reach" if at in marks.reachable else "range" if at in marks.in_range else "faint"
        body: list[Span]
        if there:
            body = [gauges.tag(view, fighter) for fighter in there]
        elif size := arena.size(at):
            body = [(_OBSTACLES[size], "muted")]
        elif at in view.zones or at in view.threatened:
            body = [(view.zones[at][0] if at in view.zones else "!", "danger")]
        elif at in marks.path:
            body = [("●", "path")]
        else:
            both = at in marks.reachable and at in marks.in_range
            glyph = "∘" if at in marks.reachable else "×" if at in marks.in_range else "·"
            body = [(glyph, "range" if both else ground)]
        is_cursor = at == marks.cursor
        if self._half == 1:
            second = (
                ("◂", "key") if is_cursor else ("+", body[0][1]) if len(body) > 1 else (" ", "")
            )
            return [body[0], second]
        if len(body) == 1:
            glyph, role = body[0]
            edge = glyph if glyph in _OBSTACLES.values() else " "
            ends = "[]" if is_cursor else edge * 2
            rim = role if there or not is_cursor else f"{role} key"  # not prose
            return [(ends[0], rim), body[0], (ends[1], rim), (" ", "")]
        third = ("◂", "key") if is_cursor else ("+", "name") if len(body) > 2 else (" ", body[1][1])
        return [body[0], body[1], third, (" ", "")]


def _column(at: Hex) -> int:
    return 2 * at[0] + at[1]


def _start(
    now: int, whole: tuple[int, int], focus: int, room: int, margin: int, bounded: bool
) -> int:
    """Where a window starts on one axis: centred if all fits, and always with the focus in it."""
    first, last = whole
    if last - first < room:
        now = first - (room - (last - first + 1)) // 2
        if bounded:
            return now
    if not now + margin <= focus < now + room - margin:
        now = focus - room // 2
    return max(first, min(now, last - room + 1)) if bounded else now
