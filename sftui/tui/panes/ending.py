"""A fight's end, at any size: who won and how, the totals, and what is proposed for the sheets."""

from collections.abc import Sequence

from textual.geometry import Size

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.views.table_view import FighterView, TableView
from sftui.session.telling.blows import PERFECT
from sftui.session.telling.ending import Ending, Tally
from sftui.session.telling.phrases import name_words, verdict
from sftui.tui.panes import gauges
from sftui.tui.panes.poster import Block, headline, spaced
from sftui.tui.panes.versus import letters_role, teams
from sftui.words.columns import cell_len, fit, flow, pad, under, width_of, wrapped
from sftui.words.language import show
from sftui.words.large_type import PLAIN
from sftui.words.message import msg, plural
from sftui.words.styled import Line, styled


def ending_lines(
    size: Size, ending: Ending, view: TableView, proposed: Sequence[Line] = (), *, is_ascii: bool
) -> Block:
    """`proposed` is for the storyteller: what accepting the results would write."""
    width, result = size.width, ending.result
    sides = sorted(teams(view), key=lambda team: team[0].side != result.winner)
    winners = sides[0] if sides and sides[0][0].side == result.winner else []
    turns = plural("{n} turn", "{n} turns", ending.turns)
    how: Line = [(show(verdict(result)), "name"), (f" ({show(turns)})", "muted")]
    if ending.is_perfect([fighter.name for fighter in winners]):
        how += [("  ", ""), (show(PERFECT.words), PERFECT.tone)]
    told = flow(how, width)
    left = size.height - len(told)
    sheets = _flush(wrapped(list(proposed), width - 2), max(0, left - 3) * 2 // 3)
    left -= len(sheets)
    kept = 0 if left < 7 else 4 if left < 20 else left // 3
    totals = _totals(ending, [fighter for team in sides for fighter in team], width)
    totals = _flush(totals, left - kept)
    left -= len(totals)
    shout = msg("{winner} wins", winner=name_words(result.winner)) if result.winner else msg("Draw")
    rows = min(left - 3 if left >= 7 else left, 24)
    lettering = headline(show(shout), width - 2, rows, is_ascii=is_ascii)
    if lettering.size == PLAIN and result.winner:
        lettering = headline(show(name_words(result.winner)), width - 2, rows, is_ascii=is_ascii)
    role = letters_role(winners[0]) if winners else "title"
    top = lettering.lines(role) if lettering.size != PLAIN else []
    return spaced([top, told, totals, sheets], size)


def _flush(lines: Block, rows: int) -> Block:
    """A block that keeps its left edge when it is centred. What has no room is counted."""
    if len(lines) > rows:
        more = plural("and {n} more line", "and {n} more lines", len(lines) - rows + 1)
        lines = [*lines[: rows - 1], styled(more, "muted")] if rows > 1 else []
    widest = max(map(width_of, lines), default=0)
    return [fit(line, widest) for line in lines]


def _totals(ending: Ending, fighters: list[FighterView], width: int) -> Block:
    """A group has one row."""
    rows: dict[str, list[FighterView]] = {}
    for fighter in fighters:
        rows.setdefault(fighter.group or fighter.name, []).append(fighter)
    labels = [f"{name} ×{len(who)}" if who[1:] else who[0].name for name, who in rows.items()]
    heads = [f"  {show(head)}" for head in (msg("Dealt"), msg("Taken"), msg("Best"))]
    names = min(max(map(cell_len, labels), default=0), width - cell_len("".join(heads)) - 2)
    lines: Block = [[(" " * (names + 2) + "".join(heads), "muted")]]
    for label, who in zip(labels, rows.values(), strict=True):
        tallies = [ending.tallies.get(fighter.name, Tally()) for fighter in who]
        best = max(tallies, key=lambda tally: tally.best)
        figures = sum(t.dealt for t in tallies), sum(t.taken for t in tallies), best.best or "–"
        line: Line = [
            (" ", gauges.side_colour(who[0])),
            (f" {pad(label, names)}", "name"),
            (under(heads, figures), ""),
        ]
        card = [(f" {show(key_words(best.best_card))}", "card")] if best.best_card else []
        lines.append(line + card if width_of(line + card) <= width else line)
    return lines
