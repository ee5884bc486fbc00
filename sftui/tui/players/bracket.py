"""A tournament between its bouts: the part of it that is being fought, and who fights next."""

from sftui.exchange.text.bracket_parts import (
    Section,
    departure_words,
    pairing_title,
    round_title,
    score,
    sections,
    side_words,
)
from sftui.rules.career.tournament import (
    DOUBLE_ELIMINATION,
    ROUND_ROBIN,
    Pairing,
    Tournament,
    champion,
    pairings,
    places,
)
from sftui.tui.panes.poster import Block, centre
from sftui.tui.players.canvas import Pen, abreast, middle, spread
from sftui.tui.players.tables import podium, tables
from sftui.words.columns import cell_len, fit, width_of
from sftui.words.homonyms import fixture_text
from sftui.words.language import show
from sftui.words.large_type import PLAIN
from sftui.words.message import Words, joined, msg
from sftui.words.styled import styled

Rounds = list[list[Pairing]]
_TALLEST_NAME = 6
_LEGIBLE = 22
"""The narrowest that a column of bouts may be."""


def bracket(pen: Pen, width: int, height: int, tournament: Tournament) -> Block:
    coming = next((pairing for pairing in pairings(tournament) if pairing.is_ready), None)
    under = _call(pen, width, min(9, max(4, height // 6)), tournament, coming)
    spare = height - len(under) - 3 * len(tournament.entries) - 3  # beside names in large type
    over = pen.write(fixture_text(tournament.name), "title", width, max(1, min(spare, height // 7)))
    told = [pairing_title(tournament, coming)] if coming else []
    told += map(departure_words, tournament.departures[-1:])
    over += [centre(styled(joined(" · ", told), "muted"), width)] if told else []
    rows = height - len(over) - len(under) - (2 if height >= 30 else 0)
    body = _body(pen, width - 2, rows, tournament, coming)
    return spread([over, [centre(line, width) for line in body], under], height)


def _body(pen: Pen, width: int, rows: int, t: Tournament, coming: Pairing | None) -> Block:
    parts = sections(t)
    if not parts:
        return []
    if t.system == ROUND_ROBIN or (coming and coming.group):
        return tables(pen, width - 2, rows, [part for part in parts if part.table], coming)
    if coming is None and (len(parts) > 1 or t.departure_of(parts[0].rounds[-1][0].winner)):
        return podium(pen, width - 2, rows, places(t))
    now = next((part for part in parts if part.has(coming)), parts[0])
    if now.part == "bracket":
        return _tree(pen, width, rows, now.rounds, coming, t.system != DOUBLE_ELIMINATION)
    return _bouts(pen, width, rows, _leading_to(now, parts, t), coming)


def _leading_to(
    now: Section, parts: list[Section], tournament: Tournament
) -> list[tuple[Words, list[Pairing]]]:
    """A part's rounds with their titles. A lone bout has those round it that it comes from."""
    shown = [(now, fought) for fought in now.rounds]
    trees = [part for part in parts if part.is_a_tree]
    if now.part == "final":
        shown = [*((tree, tree.rounds[-1]) for tree in trees), *shown]
    elif now.part == "third":
        shown = [(trees[0], trees[0].rounds[-2]), *shown, (trees[0], trees[0].rounds[-1])]
    return [(round_title(part, fought, tournament.system), fought) for part, fought in shown]


def _bouts(
    pen: Pen,
    width: int,
    rows: int,
    rounds: list[tuple[Words, list[Pairing]]],
    coming: Pairing | None,
) -> Block:
    """A column for each round, from the one before the next bout's."""
    now = next(place for place, (_, fought) in enumerate(rounds) if coming in fought)
    fitting = max(1, min(3, width // _LEGIBLE))
    rounds = rounds[max(0, min(now - (fitting > 1), len(rounds) - fitting)) :][:fitting]
    rounds = [(title, fought) for title, fought in rounds if not _is_empty(fought)]
    most = max(1, (rows - 1) // 2)
    longest = min(most, max(len(fought) for _, fought in rounds))
    column, pitch = width // len(rounds), max(1, min(8, (rows - 1) // (2 * longest)))
    names = [*{side: None for _, fought in rounds for p in fought for side in p.sides if side}]
    short, size = pen.listed(names, column - 7, min(pitch, _TALLEST_NAME))
    called, columns = dict(zip(names, short, strict=True)), []
    for title, fought in rounds:
        first = fought.index(coming) // most * most if coming and coming in fought else 0
        block: Block = []
        for pairing in fought[first : first + most]:
            block += _pair(pen, pairing, coming, called, size, column - 2, pitch, pitch)
        block = [[("│" if text == "├" else text, role) for text, role in line] for line in block]
        head = fit([("  ", ""), *styled(title, "heading")], column)
        columns.append([head, *middle(block, 2 * longest * pitch)])
    return abreast(*columns)


def _pair(
    pen: Pen,
    pairing: Pairing,
    coming: Pairing | None,
    called: dict[str, str],
    size: int,
    width: int,
    pitch: int,
    rows: int,
) -> Block:
    """Each name has `rows` lines, of which it may fill `pitch`."""
    block: Block = []
    for place, side in enumerate(pairing.sides):
        name = called[side] if side else side_words(pairing, place) if pairing.byes[place] else ""
        drawn = pen.letter(
            name, width - 5, min(pitch, _TALLEST_NAME), "left", size if side else PLAIN
        )
        mark = "▸" if pairing == coming else " "
        block += _slot(drawn.lines(_role(pairing, side, coming)), mark, "╮╯"[place], width, rows)
    return block


def _call(pen: Pen, width: int, rows: int, tournament: Tournament, coming: Pairing | None) -> Block:
    if winner := champion(tournament):
        told = msg(
            "{winner} wins {tournament}", winner=winner, tournament=fixture_text(tournament.name)
        )
        (name,), size = pen.names([winner], width - 4, rows)
        large = [[], *pen.write(name, "title", width, rows)] if size != PLAIN else []
        return [*large, centre(styled(told, "accent"), width)]
    if coming is None:
        return []
    first, second = (side or "" for side in coming.sides)
    told = msg("Next: {first} vs {second}", first=first, second=second)
    so_far = [(f"  {score(coming)}", "dot")] if coming.games else []
    bout = show(msg("{one} vs {other}", one=first, other=second))
    (bout,), size = pen.names([bout], width - 4, rows - 1)
    large = [[], *pen.write(bout, "accent", width, rows - 1, size=size)] if size != PLAIN else []
    return [*large, centre([*styled(told, "muted" if large else "accent"), *so_far], width)]


def _tree(
    pen: Pen, width: int, rows: int, every: Rounds, coming: Pairing | None, crowns: bool
) -> Block:
    rounds, final = _in_view(pen, width, rows, every, coming), every[-1][0]
    longest = max(cell_len(side or "") for r in rounds for p in r for side in p.sides)
    while (width - 4) // len(rounds) < longest + 5 and _is_empty(rounds[-1]) and rounds[2:]:
        rounds = rounds[:-1]  # rounds that nobody has reached give way to whole names
    column, pitch, called, size = _measure(pen, width, rows, rounds)
    tall = min(pitch, _TALLEST_NAME)
    columns: list[Block] = []
    for depth, fought in enumerate(rounds):
        block: Block = []
        for pairing in fought:
            block += _pair(pen, pairing, coming, called, size, column, pitch, pitch << depth)
        columns.append(block)
    if rounds[-1][0] is not final or not crowns:
        return abreast(*columns)
    winner = final.winner
    crowned = pen.write(called[winner], "title", column - 5, tall, "left", size) if winner else []
    star: Block = [[(" ★ ", "title")]]
    whole = len(columns[0])
    return abreast(*columns, middle(star, whole + 1)[:whole], middle(crowned, whole + 1)[:whole])


def _is_empty(fought: list[Pairing]) -> bool:
    return not any(side for pairing in fought for side in pairing.sides)


def _in_view(pen: Pen, width: int, rows: int, rounds: Rounds, coming: Pairing | None) -> Rounds:
    """Rounds that are over give way to larger names, and then all but the next bout's branch."""
    now = min(coming.round if coming else len(rounds), max(1, len(rounds) - 1))
    choices = [rounds[first:] for first in range(now)]
    fitting = [each for each in choices if 2 * len(each[0]) <= rows]
    if fitting:
        return next((each for each in fitting if _measure(pen, width, rows, each)[3]), fitting[0])
    rounds = choices[-1]
    while 2 * len(rounds[0]) > max(2, rows):
        halves = [[r[: len(r) // 2] for r in rounds[:-1]], [r[len(r) // 2 :] for r in rounds[:-1]]]
        rounds = next((half for half in halves if any(coming in r for r in half)), halves[0])
    return rounds


def _measure(
    pen: Pen, width: int, rows: int, rounds: Rounds
) -> tuple[int, int, dict[str, str], int]:
    """A column's width, a first-round name's lines, what each is called, and in what size."""
    column = width // (len(rounds) + 1) if rounds[-1][0].winner else (width - 4) // len(rounds)
    pitch = max(1, min(8, rows // (2 * len(rounds[0]))))
    names = list(dict.fromkeys(side for r in rounds for p in r for side in p.sides if side))
    called, size = pen.listed(names, column - 5, min(pitch, _TALLEST_NAME))
    return column, pitch, dict(zip(names, called, strict=True)), size


def _role(pairing: Pairing, side: str | None, coming: Pairing | None) -> str:
    if side is None or (pairing.is_over and pairing.winner != side):
        return "faint"
    return "accent" if pairing == coming else "name"


def _slot(name: Block, mark: str, corner: str, width: int, rows: int) -> Block:
    """A name with its line to the corner, and its half of the upright that joins the pair."""
    level = rows // 2
    top = max(0, min(level - len(name) // 2, rows - len(name)))
    lines = [*[[]] * top, *name, *[[]] * rows][:rows]
    block: Block = []
    for row, line in enumerate(lines):
        if row == level:
            start = [(f"{mark} ", "accent"), *line, (" ", "")] if line else []
            block.append([*start, ("─" * (width - 1 - width_of(start)) + corner, "muted")])
        else:
            is_joined = (row > level) == (corner == "╮")
            joint = "├" if row == 0 else "│"
            upright = (joint if is_joined else " ", "muted")
            block.append([*fit([("  ", ""), *line], width - 1), upright])
    return block
