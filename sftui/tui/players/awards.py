"""The end of the night: what each of the party has earned, and done."""

from collections.abc import Iterable, Sequence

from sftui.rules.basics.sums import signed
from sftui.rules.model import events as ev
from sftui.session.telling.honours import NightTally
from sftui.session.telling.phrases import gains_words
from sftui.tui.panes.poster import Block, centre
from sftui.tui.players.canvas import Pen, abreast, foot, prose, spread
from sftui.tui.players.pages import page
from sftui.words.columns import flow
from sftui.words.large_type import PLAIN
from sftui.words.message import msg
from sftui.words.styled import styled

_NARROWEST = 19
_APART = 8
"""Cells between large names: well over a space between their words."""


def awards(
    pen: Pen,
    width: int,
    height: int,
    party: Sequence[str],
    events: Iterable[ev.Event | None],
    recap: str,
    seconds: float = 0,
) -> Block:
    over = pen.headline(msg("The night ends"), "title", width, min(12, max(4, height // 4)))
    rows = height - len(over) - 1
    cards = _cards(pen, width, rows if not recap else rows * 4 // 5, party, NightTally(events))
    rows -= len(cards) + 1
    told = prose([styled(recap, "muted")], width) if recap else []
    if len(told) > rows:
        told = page(recap, "muted", width, rows, seconds)
    return spread([over, cards, told], height)


def _cards(pen: Pen, width: int, height: int, party: Sequence[str], night: NightTally) -> Block:
    if not party:
        return []
    ranks = -(-len(party) // max(1, min(width // _NARROWEST, 4 if height >= 30 else 8)))
    across = -(-len(party) // ranks)
    room, rows = min(width // across, width // 2), height // ranks
    notes = {name: _notes(name, party, night, room) for name in party}
    spare = rows - 2 - max(map(len, notes.values()))
    name_rows = min(9, spare // 2)
    called, size = pen.names(party, room - _APART, name_rows)
    figure_rows = max(1, min(7, spare - (name_rows if size else 0) - 1))
    gains = [signed(night.earned[name]["experience"]) for name in party]
    _, figure_size = pen.names(gains, room - _APART, figure_rows)
    lines: Block = []
    for first in range(0, len(party), across):
        rank = list(zip(party, called, strict=True))[first : first + across]
        lettered = (pen.letter(short, room - _APART, name_rows, size=size) for _, short in rank)
        large = [each.lines("name", room) for each in lettered]
        cards = [
            [
                *(foot(name_block, max(map(len, large))) if size else []),
                *pen.write(name, "muted" if size else "name", room, 1),
                *([[]] if spare > 4 else []),
                *_experience(pen, night.earned[name]["experience"], room, figure_rows, figure_size),
                *notes[name],
            ][: rows - (ranks > 1)]
            for (name, _), name_block in zip(rank, large, strict=True)
        ]
        lines += [[]] if lines else []
        lines += [centre(line, width) for line in abreast(*cards)]
    return lines


def _experience(pen: Pen, points: int, width: int, rows: int, size: int) -> Block:
    told = centre(styled(msg("{points} experience", points=signed(points)), "good"), width)
    drawn = pen.letter(signed(points), width - _APART, rows, size=size)
    return [*(drawn.lines("good", width) if drawn.size != PLAIN else []), told]


def _notes(name: str, party: Sequence[str], night: NightTally, width: int) -> Block:
    renown = {tally: n for tally, n in night.earned[name].items() if n and tally != "experience"}
    lines = [styled(gains_words({tally: n}), "dot") for tally, n in renown.items()]
    lines += [[("★ ", "title"), *styled(won, "title")] for won in night.honours(name, party)]
    return [centre(row, width) for line in lines for row in flow(line, width - 1)]
