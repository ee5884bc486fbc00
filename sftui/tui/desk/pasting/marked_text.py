"""A pasted text, with a sign in the margin for what became of each line."""

from collections import defaultdict
from collections.abc import Sequence

from sftui.exchange.imports.stat_blocks.result import Character, Doubt, Mark, Taken
from sftui.rules.basics.names import plain
from sftui.words.columns import left, wrap
from sftui.words.message import msg
from sftui.words.styled import Line

LEGEND = msg("✓ read  ? doubt  · prose")
_MARGIN = 4
_ROLES = {Taken.UNDERSTOOD: "", Taken.PROSE: "muted", Taken.UNCLEAR: "warning"}


def sign_of(doubt: Doubt, number: int) -> str:
    return f"{'?' if doubt.is_question else '!'}{number}"


def marked_text(
    character: Character, doubts: Sequence[Doubt], width: int
) -> list[tuple[int, Line]]:
    """Each row, with the number of the line that it is a part of."""
    marks: dict[int, list[Mark]] = defaultdict(list)
    for mark in character.marks:
        marks[mark.span.line].append(mark)
    signs: dict[int, str] = {}
    for number, doubt in enumerate(doubts, 1):
        if doubt.span:
            signs.setdefault(doubt.span.line, sign_of(doubt, number))
    rows: list[tuple[int, Line]] = []
    for number, text in enumerate(character.lines):
        sign, role = (signs[number], "warning") if number in signs else _sign(marks[number])
        for row in wrap(_marked(text, marks[number]), width - _MARGIN):
            rows.append((number, [(left(sign, _MARGIN), role), *row]))
            sign = ""
    return rows


def _sign(marks: list[Mark]) -> tuple[str, str]:
    taken = {mark.taken for mark in marks}
    if Taken.UNCLEAR in taken:
        return "?", "warning"
    if Taken.UNDERSTOOD in taken:
        return "✓", "good"
    return "·" if taken else "", "muted"


def _marked(text: str, marks: list[Mark]) -> Line:
    line: Line = []
    done = 0
    for mark in marks:
        piece = text[mark.span.start : mark.span.end]
        piece = f"«{piece}»" if mark.taken is Taken.UNCLEAR else piece
        line += [(text[done : mark.span.start], "muted"), (piece, _ROLES[mark.taken])]
        done = mark.span.end
    line.append((text[done:], "muted"))
    return [(plain(piece.replace("\t", "  ")), role) for piece, role in line if piece]
