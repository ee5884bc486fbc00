"""Paragraphs fitted to a width, and where each thing's key has fallen."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from sftui.tui.scene.things import Paragraph, Thing
from sftui.words.columns import cell_len, flow, width_of
from sftui.words.styled import Line


class Spot(Struct, frozen=True):
    row: int
    columns: range
    thing: Thing


class Leaf:
    def __init__(self, paragraphs: Iterable[Paragraph], width: int) -> None:
        self.lines: list[Line] = []
        self.spots: list[Spot] = []
        self.row_of_line: dict[int, int] = {}
        for paragraph in paragraphs:
            if self.lines and not paragraph.is_tight:
                self.lines.append([])
            self.row_of_line.setdefault(paragraph.line, len(self.lines))
            things, room = iter(paragraph.things), width - width_of(paragraph.margin)
            rows = [row for line in paragraph.lines for row in flow(line, room)]
            for number, row in enumerate(rows):
                self._add([*(paragraph.rule if number else paragraph.margin), *row], things)

    def _add(self, line: Line, things: Iterator[Thing]) -> None:
        column = 0
        for text, role in line:
            end = column + cell_len(text)
            if role == "key" and text.startswith("[") and (thing := next(things, None)):
                self.spots.append(Spot(len(self.lines), range(column, end), thing))
            column = end
        self.lines.append(line)

    def rows_of(self, thing: Thing) -> list[int]:
        return [spot.row for spot in self.spots if spot.thing is thing]

    def thing_at(self, column: int, row: int) -> Thing | None:
        """Only its key can be clicked: a click that wakes the window must show nothing."""
        spots = (spot for spot in self.spots if spot.row == row and column in spot.columns)
        return next((spot.thing for spot in spots), None)
