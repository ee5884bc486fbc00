"""A tournament between its bouts: the bracket or the standings, and who fights next."""

from sftui.exchange.text.brackets import score
from sftui.rules.career.tournament import (
    SINGLE_ELIMINATION,
    Pairing,
    Tournament,
    champion,
    pairings,
    standings,
)
from sftui.tui.panes.poster import Block, centre
from sftui.tui.players.canvas import Pen, abreast, foot, middle, spread
from sftui.words.columns import fit, width_of
from sftui.words.language import show
from sftui.words.large_type import PLAIN
from sftui.words.message import msg
from sftui.words.styled import styled

Rounds = list[list[Pairing]]
_TALLEST_NAME = 6


def bracket(pen: Pen, width: int, height: int, tournament: Tournament) -> Block:
    every = pairings(tournament)
    coming = next((pairing for pairing in every if pairing.is_ready), None)
    under = _call(pen, width, min(9, max(4, height // 6)), tournament, coming)
    spare = height - len(under) - 3 * len(tournament.entries) - 3  # beside names in large type
    over = pen.write(tournament.name, "title", width, max(1, min(spare, height // 7)))
    rows = height - len(over) - len(under) - (2 if height >= 30 else 0)
    if tournament.system == SINGLE_ELIMINATION and every:
        body = _tree(pen, width - 2, rows, every, coming)
    else:
        body = _table(pen, width - 4, rows, tournament, coming)
    return spread([over, [centre(line, width) for line in body], under], height)


def _call(pen: Pen, width: int, rows: int, tournament: Tournament, coming: Pairing | None) -> Block:
    if winner := champion(tournament):
        told = msg("{winner} wins {tournament}", winner=winner, tournament=tournament.name)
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


def _tree(pen: Pen, width: int, rows: int, every: list[Pairing], coming: Pairing | None) -> Block:
    rounds = _in_view(pen, width, rows, every, coming)
    column, pitch, called, size = _measure(pen, width, rows, rounds)
    tall = min(pitch, _TALLEST_NAME)
    columns: list[Block] = []
    for depth, fought in enumerate(rounds):
        block: Block = []
        for pairing in fought:
            for side, corner in zip(pairing.sides, "╮╯", strict=True):
                name = called[side] if side else show(msg("bye")) if pairing.round == 1 else ""
                role = _role(pairing, side, coming)
                drawn = pen.letter(name, column - 5, tall, "left", size if side else PLAIN)
                mark = "▸" if pairing is coming else " "
                block += _slot(drawn.lines(role), mark, corner, column, pitch << depth)
        columns.append(block)
    if rounds[-1][0] is not every[-1]:
        return abreast(*columns)
    winner = every[-1].winner
    crowned = pen.write(called[winner], "title", column - 5, tall, "left", size) if winner else []
    star: Block = [[(" ★ ", "title")]]
    whole = len(columns[0])
    return abreast(*columns, middle(star, whole + 1)[:whole], middle(crowned, whole + 1)[:whole])


def _in_view(
    pen: Pen, width: int, rows: int, every: list[Pairing], coming: Pairing | None
) -> Rounds:
    """Rounds that are over give way to larger names, and then all but the next bout's branch."""
    rounds = [[p for p in every if p.round == n] for n in range(1, every[-1].round + 1)]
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
    return "accent" if pairing is coming else "name"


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


def _table(
    pen: Pen, width: int, rows: int, tournament: Tournament, coming: Pairing | None
) -> Block:
    """The leaders, if there is no room for all."""
    table = standings(tournament)[: max(1, rows - 1)]
    pitch = max(1, min(_TALLEST_NAME, (rows - 1) // max(1, len(table))))
    called, size = pen.listed([name for name, *_ in table], width * 3 // 5, pitch)
    heads = [show(head) for head in (msg("Won"), msg("Lost"), msg("Drew"))]
    figure = max(7, 2 * size + 2)
    room = max((pen.letter(n, width * 3 // 5, pitch, size=size).width for n in called), default=0)
    lines: Block = [[(" " * (room + 2), ""), *((f"{head:>{figure}}", "muted") for head in heads)]]
    for short, (name, *figures) in zip(called, table, strict=True):
        role = "accent" if coming and name in coming.sides else "name"
        cells = [
            pen.write(short, role, room + 2, pitch, "left", size),
            *(pen.write(str(n), "dot", figure, pitch, "right", size) for n in figures),
        ]
        lines += abreast(*(foot(cell, pitch) for cell in cells))
    return lines
