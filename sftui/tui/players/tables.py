"""A round robin's table, the groups' tables, and the final places, as large as they fit."""

from collections.abc import Sequence
from typing import NamedTuple

from sftui.exchange.text.bracket_parts import Section
from sftui.rules.career.tournament import Pairing, Row
from sftui.tui.panes.poster import Block
from sftui.tui.players.canvas import Pen, abreast, foot, gap
from sftui.words.columns import cell_len, pad, right, width_of
from sftui.words.language import show
from sftui.words.message import Words, msg

_TALLEST_NAME = 6
_LEGIBLE = 36
"""The narrowest that a table may be."""
_GAP = 3
_LARGE_SCREEN = 28
_Titled = tuple[Words, Sequence[Row]]


class _Layout(NamedTuple):
    across: int
    width: int
    pitch: int
    """The lines that a row takes."""
    size: int
    called: dict[str, str]


def tables(
    pen: Pen, width: int, rows: int, sections: Sequence[Section], coming: Pairing | None
) -> Block:
    """Side by side where that helps. With no room for all, those round the next bout's."""
    most_across, most_down = max(1, (width + _GAP) // (_LEGIBLE + _GAP)), max(1, rows - 1)
    pieces: list[_Titled] = []
    for section in sections:  # a long table is carried over into the next column
        length = _share(len(section.table), _share(len(section.table), most_down))
        starts = range(0, len(section.table), length)
        pieces += [(section.title, section.table[at : at + length]) for at in starts]
    length = max(len(table) for _, table in pieces)
    room = most_across * max(1, (rows + 1) // (length + 2))
    fighting = coming.sides if coming else ()
    now = next((n for n, (_, t) in enumerate(pieces) if any(r.name in fighting for r in t)), 0)
    if len(sections) == 1:  # the leaders
        now, rooms = 0, [room]
    else:  # on a large screen, other groups give way to type that can be read from afar
        rooms = [room, *(n for n in (4, 2, 1) if n < room and rows >= _LARGE_SCREEN)]
    pages = [pieces[now // n * n :][:n] for n in rooms]
    layouts = [_layout(pen, width, rows, page, most_across) for page in pages]
    best = next((n for n, layout in enumerate(layouts) if layout.size), 0)
    pieces, (across, each, pitch, size, called) = pages[best], layouts[best]
    drawn = [_table(pen, each, pitch, size, piece, called, fighting) for piece in pieces]
    between = gap(max(_GAP, min(4 * _GAP, (width - across * width_of(drawn[0][0])) // across)))
    lines: Block = []
    for first in range(0, len(drawn), across):
        beside = [part for block in drawn[first : first + across] for part in (between, block)]
        lines += [[], *abreast(*beside[1:])]
    return abreast(lines[1:])


def podium(pen: Pen, width: int, rows: int, places: Sequence[str]) -> Block:
    """The first four."""
    shown = places[: max(1, min(rows, 4))]
    pitch = max(1, min(_TALLEST_NAME, rows // len(shown)))
    called, size = pen.listed(shown, width * 3 // 4, pitch)
    room = max(pen.letter(name, width * 3 // 4, pitch, size=size).width for name in called)
    lines: Block = []
    for place, name in enumerate(called, 1):
        number = pen.write(str(place), "dot", max(4, 2 * size + 2), pitch, "left", size)
        written = pen.write(name, "title" if place == 1 else "name", room, pitch, "left", size)
        lines += abreast(foot(number, pitch), foot(written, pitch))
    return lines


def _layout(pen: Pen, width: int, rows: int, pieces: list[_Titled], most_across: int) -> _Layout:
    """Of those that fit: the largest type, then no odd table out, then the fewest columns."""
    names = [row.name for _, table in pieces for row in table]
    length, layouts = max(len(table) for _, table in pieces), []
    for across in range(1, min(most_across, len(pieces)) + 1):
        lines = (rows + 1) // _share(len(pieces), across) - 2
        each, pitch = (width + _GAP) // across - _GAP, min(_TALLEST_NAME, max(1, lines // length))
        called, size = pen.listed(names, each * 3 // 5, pitch)
        layout = _Layout(across, each, pitch, size, dict(zip(names, called, strict=True)))
        layouts.append(((min(lines, length), size, len(pieces) % across == 0), layout))
    return max(layouts, key=lambda pair: pair[0])[1]


def _table(
    pen: Pen,
    width: int,
    pitch: int,
    size: int,
    piece: _Titled,
    called: dict[str, str],
    fighting: Sequence[str | None],
) -> Block:
    title, table = show(piece[0]), piece[1]
    heads = [show(head) for head in (msg("Won"), msg("Lost"), msg("Drew"))]
    figure = max(min(7, width // 7), 2 * size + 2, *(cell_len(head) + 1 for head in heads))
    figure = min(figure, width // 5)
    widths = (pen.letter(name, width * 3 // 5, pitch, size=size).width for name in called.values())
    room = min(max(cell_len(title), *widths) + 2, width - 3 * figure)
    lines: Block = [[(pad(title, room), "heading"), *((right(h, figure), "muted") for h in heads)]]
    for name, *figures in table:
        role = "accent" if name in fighting else "name"
        cells = [
            pen.write(called[name], role, room, pitch, "left", size),
            *(pen.write(str(n), "dot", figure, pitch, "right", size) for n in figures),
        ]
        lines += abreast(*(foot(cell, pitch) for cell in cells))
    return lines


def _share(things: int, among: int) -> int:
    return -(-things // among)
