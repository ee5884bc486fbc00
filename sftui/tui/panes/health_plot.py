"""The replay's timeline: each fighter's Health through one fight, and where the replay stands."""

from math import ceil

from textual.geometry import Size

from sftui.session.telling.account import Chapter, Showing
from sftui.session.telling.phrases import name_words
from sftui.tui.panes.pane import Pane, more, under_cursor, window
from sftui.words.columns import cell_len, pad
from sftui.words.language import show
from sftui.words.message import Words, msg
from sftui.words.styled import Line

FRAME = 3
"""The lines that are no fighter's: two edges and the turns."""
_BLOCKS = " ▁▂▃▄▅▆▇█"
_FIGURE = 9
_COLOURS = ("card", "accent", "good", "warning")
"""For the sides, in the order of the ladder's tags."""

Rows = dict[str, list[Showing]]


def rows_of(fight: Chapter, room: int) -> Rows:
    """A row for each fighter if there is room, or else for each group, or else for each side."""
    sides = fight.sides()
    each: Rows = {showing.name: [showing] for side in sides.values() for showing in side}
    groups: Rows = {}
    for (showing,) in each.values():
        groups.setdefault(showing.group or showing.name, []).append(showing)
    by_side = {show(name_words(side)): members for side, members in sides.items()}
    return next((rows for rows in (each, groups) if len(rows) <= room), by_side)


class HealthPlotPane(Pane):
    _mentions = range(0)
    _label = _width = 0

    def show(
        self, size: Size, fight: Chapter, fights: int, mention: int, browsed: str | None = None
    ) -> None:
        if self.is_drawn_from(size, id(fight), mention, browsed):
            return
        rows = rows_of(fight, size.height - FRAME)
        tall = max(1, (size.height - FRAME) // max(1, len(rows)))
        widest = max((cell_len(name) for name in rows), default=0)
        self._mentions = fight.plotted
        turn = show(msg("turn"))
        self._label = min(max(widest, cell_len(turn)), size.width // 5) + 2
        self._width = size.width - 2 - self._label - _FIGURE
        mention = min(max(mention, self._mentions.start), fight.last)
        now, ends = self._column(mention), [self._mention(x) for x in range(self._width)]
        ends[now] = mention  # the cursor's own column says what the panes do
        sides, lines = list(fight.sides()), []
        for name, members in rows.items():
            figure = (
                members[0].health_at(mention).shown if len(members) == 1 else _up(members, mention)
            )
            colour = _COLOURS[sides.index(members[0].side) % len(_COLOURS)]
            for floor, graph in enumerate(self._graph(members, ends, tall, now, colour)):
                left, right = (name, show(figure)) if floor == tall // 2 else ("", "")
                label = pad(f" {left}", self._label - 1)
                lines.append([(f"{label} ", "name"), *graph, (f" {right}", "name")])
        room = size.height - FRAME
        place = next((n for n, m in enumerate(rows.values()) if m[0].name == browsed), None)
        top = window(len(lines), room, None if place is None else place * tall)
        ruler = [(pad(f" {turn}", self._label), "muted"), *self._ruler(fight, now)]
        self.paint_framed(
            size,
            [(show(fight.track), "heading")],
            [*lines[top : top + room], ruler],
            msg("fight {number} of {fights}", number=fight.number, fights=fights)
            if fights > 1
            else "",
            more(top, room, len(lines)),
        )

    def thing_at(self, x: int, y: int) -> object:
        """The mention under a click."""
        column = x - self._label
        return self._mention(column) if 0 <= column < self._width else None

    def _column(self, mention: int) -> int:
        """The first that shows a mention."""
        return max(0, mention - self._mentions.start) * self._width // len(self._mentions)

    def _mention(self, column: int) -> int:
        """The last that a column shows."""
        return self._mentions[ceil((column + 1) * len(self._mentions) / self._width) - 1]

    def _graph(
        self, members: list[Showing], ends: list[int], tall: int, now: int, colour: str
    ) -> list[Line]:
        """Several fighters are drawn as their mean."""
        each = [[member.health_at(end).level for end in ends] for member in members]
        seen = (
            [level for level in column if level is not None] for column in zip(*each, strict=True)
        )
        levels = [sum(column) / len(column) if column else 0 for column in seen]
        marks = {self._column(b): ("★", "key") for m in members for b in m.dizzies}
        marks |= {self._column(b): ("✗", "danger") for m in members for b in m.knockouts}
        full = 7 * tall  # short of the top, so that a row does not run into the one above
        eighths = [min(ceil(level * full), full - 1 if level < 1 else full) for level in levels]
        roles = [colour] * now + ["faint"] * (len(ends) - now)
        lines = []
        for floor in reversed(range(tall)):
            blocks = (_BLOCKS[max(0, min(8, height - 8 * floor))] for height in eighths)
            cells = list(zip(blocks, roles, strict=True))
            for x, mark in marks.items():
                if floor == min(tall - 1, ceil(eighths[x] / 8)):
                    cells[x] = mark
            text, role = cells[now]
            cells[now] = (text, under_cursor("name" if text in _BLOCKS else role))
            lines.append(_merged(cells))
        return lines

    def _ruler(self, fight: Chapter, now: int) -> Line:
        numbers = ""
        for turn, mention in enumerate(fight.turns, 1):
            if len(numbers) <= (x := self._column(mention)) <= self._width - len(str(turn)):
                numbers = f"{numbers:<{x}}{turn} "
        numbers = numbers.ljust(self._width)
        cursor = (numbers[now].strip() or "▲", under_cursor("key"))
        return [(numbers[:now], "muted"), cursor, (numbers[now + 1 :], "muted")]


def _up(members: list[Showing], mention: int) -> Words:
    return msg("{n} up", n=sum(member.health_at(mention).is_fighting for member in members))


def _merged(cells: Line) -> Line:
    """A span for each run of one role draws far sooner than one for each cell."""
    line: Line = []
    for text, role in cells:
        if line and line[-1][1] == role:
            line[-1] = (line[-1][0] + text, role)
        else:
            line.append((text, role))
    return line
