"""A tournament and the standings, as lines of text."""

from collections.abc import Sequence

from sftui.rules.career.rank import DIVISIONS, rank_in
from sftui.rules.career.tournament import Pairing, Tournament, pairings, standings
from sftui.rules.model.sheet import Sheet
from sftui.words.columns import cell_len, fit, pad, right, under, width_of
from sftui.words.language import show
from sftui.words.message import Words, msg, named
from sftui.words.styled import Line, styled

_NARROWEST, _AMPLE = 8, 22
"""Of a bracket's column."""


def tournament_lines(tournament: Tournament, chosen: str, width: int) -> tuple[list[Line], int]:
    """The lines, and which of them the pairing with the id `chosen` is on."""
    draw = _bracket if tournament.system == "single elimination" else _rounds  # not prose
    return draw(tournament, chosen, width)


def score(pairing: Pairing) -> str:
    return "–".join(str(pairing.games.count(side or "-")) for side in pairing.sides)


def standings_lines(sheets: Sequence[Sheet]) -> list[Line]:
    lines: list[Line] = []
    for division in DIVISIONS:
        ranked = [
            (rank_in(s, division), s.records[division], s) for s in sheets if division in s.records
        ]
        if not ranked:
            continue
        heads = [show(msg("Rank")), *_heads(msg("Won"), msg("Lost"), msg("Drew"), msg("KOs"))]
        header = pad(show(msg("Team")), 16) + "".join(heads)
        lines += [[(pad(show(named(division.title())), 26), "heading"), (header, "muted")]]
        for rank, r, sheet in sorted(
            ranked, key=lambda row: (-row[0], -row[1].wins, row[1].losses)
        ):
            figures = under(heads, (rank, r.wins, r.losses, r.draws, r.knockouts))
            team = pad(sheet.details.get("team", ""), 16)
            lines.append([(pad(sheet.name, 26), "name"), (team, "muted"), (figures, "")])
        lines.append([])
    return lines[:-1] or [styled(msg("Nobody has fought a match yet."), "muted")]


def _heads(*words: Words) -> list[str]:
    return [right(f" {show(word)}", 5) for word in words]


def _bracket(tournament: Tournament, chosen: str, width: int) -> tuple[list[Line], int]:
    """A column for each round. A name sits half-way between the two that it came from."""
    every = pairings(tournament)
    rounds = every[-1].round
    columns = _columns(every, width)
    height = 2 ** (rounds + 1) - 1
    cells: list[list[Line]] = [[[] for _ in range(rounds + 1)] for _ in range(height)]
    at = 0
    for pairing in every:
        depth, place = pairing.round - 1, int(pairing.id.partition("-")[2]) - 1
        column = columns[depth]
        top = 2**depth - 1 + place * 2 ** (depth + 2)
        bottom, middle = top + 2 ** (depth + 1), top + 2**depth
        for row in range(top + 1, bottom):
            joint = "├" if row == middle else "│"
            note = score(pairing) if row == middle and _is_worth_a_score(pairing) else ""
            cells[row][depth] = [(f"{note:>{column - 2}} ", "muted"), (joint, "border")]
        for row, side, corner in zip((top, bottom), pairing.sides, "╮╯", strict=True):
            cells[row][depth] = _slot(pairing, side, corner, column, pairing.id == chosen)
        at = middle if pairing.id == chosen else at
    cells[height // 2][rounds] = [(f" ★ {every[-1].winner}", "title")] if every[-1].winner else []
    return [[span for cell in map(fit, row, columns) for span in cell] for row in cells], at


def _columns(every: Sequence[Pairing], width: int) -> list[int]:
    """Each round's width, and the champion's. No name is cut while there is room for them all."""
    needs = [_NARROWEST] * every[-1].round + [cell_len(every[-1].winner or "") + 3]
    for pairing in every:
        longest = max(cell_len(side or "") for side in pairing.sides)
        needs[pairing.round - 1] = max(needs[pairing.round - 1], longest + 3)
    while sum(needs) > width and max(needs) > _NARROWEST:
        needs[needs.index(max(needs))] -= 1
    spare = max(0, width - sum(needs)) // len(needs)
    return [max(need, min(need + spare, _AMPLE)) for need in needs]


def _is_worth_a_score(pairing: Pairing) -> bool:
    """A pairing that one game settled has only a winner."""
    return len(pairing.games) > (1 if pairing.is_over else 0)


def _slot(pairing: Pairing, side: str | None, corner: str, column: int, is_chosen: bool) -> Line:
    name = side or (show(msg("bye")) if pairing.round == 1 else "…")
    role = "name" if side and (pairing.winner == side or not pairing.is_over) else "muted"
    text = pad(name, column - 3).rstrip()
    line = [("▸" if is_chosen else " ", "key"), (text, role), (" ", "")]
    return [*line, ("─" * (column - 1 - width_of(line)) + corner, "border")]


def _rounds(tournament: Tournament, chosen: str, width: int) -> tuple[list[Line], int]:
    heads = _heads(msg("Won"), msg("Lost"), msg("Drew"))
    lines: list[Line] = [[(" " * 27 + "".join(heads), "muted")]]
    for name, *figures in standings(tournament):
        lines.append([(pad(name, 27), "name"), (under(heads, figures), "")])
    at = number = 0
    for pairing in pairings(tournament):
        if pairing.round != number:
            number = pairing.round
            lines.append(styled(msg("Round {number}", number=number), "heading"))
        at = len(lines) if pairing.id == chosen else at
        result = show(_result(pairing))
        if _is_worth_a_score(pairing):
            result += f" {score(pairing)}"
        met = pad(show(_meeting(pairing)), width // 2)
        lines.append([("▸ " if pairing.id == chosen else "  ", "key"), (met, ""), (result, "good")])
    return lines, at


def _meeting(pairing: Pairing) -> Words:
    one, other = pairing.sides
    if one and other:
        return msg("{one} vs {other}", one=one, other=other)
    return one or other or ""


def _result(pairing: Pairing) -> Words:
    if pairing.winner:
        return msg("{winner} wins", winner=pairing.winner)
    return msg("a draw") if pairing.is_over else ""
