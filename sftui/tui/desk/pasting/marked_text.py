"""A pasted text, with a sign in the margin for what became of each line."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

from sftui.exchange.imports.stat_blocks.result import Character, Doubt, Mark, Span, Taken
from sftui.rules.basics.names import plain
from sftui.words.columns import left, wrap
from sftui.words.message import msg
from sftui.words.styled import Line

LEGEND = msg("✓ read  ?! doubt  · prose")
_MARGIN = 4
_DOUBTED = "warning"
_ROLES = {Taken.UNDERSTOOD: "", Taken.PROSE: "muted", Taken.UNCLEAR: _DOUBTED}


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
    doubted: dict[int, list[Span]] = defaultdict(list)
    for number, doubt in enumerate(doubts, 1):
        if doubt.span:
            signs.setdefault(doubt.span.line, sign_of(doubt, number))
            doubted[doubt.span.line].append(doubt.span)
    rows: list[tuple[int, Line]] = []
    for number, text in enumerate(character.lines):
        sign, role = (signs[number], "warning") if number in signs else _sign(marks[number])
        for row in wrap(_marked(text, marks[number], doubted[number]), width - _MARGIN):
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


def _marked(text: str, marks: list[Mark], doubted: list[Span]) -> Line:
    roles = ["muted"] * len(text)
    pieces = [(mark.span, _ROLES[mark.taken]) for mark in marks]
    for span, role in (*pieces, *((span, _DOUBTED) for span in doubted)):
        roles[span.start : span.end] = [role] * len(roles[span.start : span.end])
    line: Line = []
    for role, run in groupby(zip(text, roles, strict=True), key=itemgetter(1)):
        piece = plain("".join(letter for letter, _ in run).replace("\t", "  "))
        line.append((f"«{piece}»" if role == _DOUBTED else piece, role))
    return line
