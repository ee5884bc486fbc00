"""A tournament, as lines of text."""

from collections.abc import Sequence

from sftui.exchange.text.bracket_parts import (
    Fork,
    Section,
    departure_words,
    forks,
    note,
    result_words,
    round_title,
    sections,
    side_words,
)
from sftui.rules.career.tournament import (
    DOUBLE_ELIMINATION,
    Pairing,
    Tournament,
    champion,
    pairings,
    places,
)
from sftui.words.columns import cell_len, fit, pad, right, under, width_of
from sftui.words.language import show
from sftui.words.message import Words, msg
from sftui.words.styled import Line, styled

_NARROWEST, _LEGIBLE, _AMPLE = 8, 14, 22
"""Of a tree's column."""
_CURSOR = "▸"


def tournament_lines(tournament: Tournament, chosen: str, width: int) -> tuple[list[Line], int]:
    """The lines, and which of them the pairing with the id `chosen` is on."""
    lines: list[Line] = []
    for section in sections(tournament):
        lines += [styled(section.title, "heading")] if section.title else []
        is_cramped = section.part == "losers" and width < _LEGIBLE * (len(section.rounds) + 1)
        draw = _tree if section.is_a_tree and not is_cramped else _list
        lines += [*draw(tournament, section, chosen, width), []]
    lines += [styled(departure_words(each), "muted") for each in tournament.departures]
    marked = [at for at, line in enumerate(lines) if (_CURSOR, "key") in line] or [0]
    return lines if tournament.departures else lines[:-1], (marked[0] + marked[-1]) // 2


def next_lines(tournament: Tournament) -> list[Line]:
    """The bouts that can be fought now, each with the key under which a file has its result."""
    ready = [pairing for pairing in pairings(tournament) if pairing.is_ready]
    soonest = [pairing for pairing in ready if pairing.stage == ready[0].stage]
    lines: list[Line] = [[(f"  {p.id:<9}", "muted"), (_meeting(p), "")] for p in soonest]
    return [styled(msg("Next"), "heading"), *lines, []] if lines else []


def places_lines(tournament: Tournament) -> list[Line]:
    title = msg("Final places") if champion(tournament) else msg("Places, as it stands")
    numbered = enumerate(places(tournament), 1)
    return [styled(title, "heading"), *([(f"{n:>3}  ", "muted"), (x, "name")] for n, x in numbered)]


def _heads(*words: Words) -> list[str]:
    return [right(f" {show(word)}", 5) for word in words]


def _tree(tournament: Tournament, section: Section, chosen: str, width: int) -> list[Line]:
    """A column for each round, and one for whoever comes out of it."""
    every = forks(section)
    root, out = every[-1], []
    if winner := root.pairing.winner:
        is_final = tournament.system != DOUBLE_ELIMINATION and not tournament.departure_of(winner)
        out = [(f" ★ {winner}", "title") if is_final else (f" {winner}", "name")]
    columns = _columns(every, width_of(out), width)
    height = max(fork.bottom for fork in every) + 1
    cells: list[list[Line]] = [[[] for _ in columns] for _ in range(height)]
    for fork in every:
        pairing, column = fork.pairing, columns[fork.column]
        for row in range(fork.top + 1, fork.bottom):
            told, joint = (show(note(pairing)), "├") if row == fork.middle else ("", "│")
            told = right(pad(told, column - 2).rstrip(), column - 2)
            cells[row][fork.column] = [(f"{told} ", "muted"), (joint, "border")]
        for side, row in enumerate((fork.top, fork.bottom)):
            cells[row][fork.column] = _slot(pairing, side, column, pairing.id == chosen)
    cells[root.middle][-1] = out
    return [[span for cell in map(fit, row, columns) for span in cell] for row in cells]


def _columns(every: Sequence[Fork], last: int, width: int) -> list[int]:
    """No name is cut while there is room for them all."""
    needs = [_NARROWEST] * (every[-1].column + 1) + [max(3, last)]
    for fork in every:
        longest = max(cell_len(show(x or "")) for x in (*fork.pairing.sides, note(fork.pairing)))
        needs[fork.column] = max(needs[fork.column], longest + 3)
    while sum(needs) > width and max(needs) > _NARROWEST:
        needs[needs.index(max(needs))] -= 1
    spare = max(0, width - sum(needs)) // len(needs)
    return [max(need, min(need + spare, _AMPLE)) for need in needs]


def _slot(pairing: Pairing, side: int, column: int, is_chosen: bool) -> Line:
    name = pairing.sides[side]
    role = "name" if name and (pairing.winner == name or not pairing.is_over) else "muted"
    text = pad(show(side_words(pairing, side)), column - 3).rstrip()
    line = [(_CURSOR if is_chosen else " ", "key"), (text, role), (" ", "")]
    return [*line, ("─" * (column - 1 - width_of(line)) + "╮╯"[side], "border")]


def _list(tournament: Tournament, section: Section, chosen: str, width: int) -> list[Line]:
    """Any table, and then the bouts. Only a long list is parted into rounds."""
    lines: list[Line] = []
    if section.table:
        heads = _heads(msg("Won"), msg("Lost"), msg("Drew"))
        room = max(27, *(min(cell_len(row.name) + 1, width - 20) for row in section.table))
        lines.append([(" " * room + "".join(heads), "muted")])
        for name, *figures in section.table:
            role = "muted" if tournament.departure_of(name) else "name"
            lines.append([(pad(name, room), role), (under(heads, figures), "")])
    meetings = {pairing.id: _meeting(pairing) for fought in section.rounds for pairing in fought}
    room = min(max(25, *map(cell_len, meetings.values())) + 2, width * 3 // 5)
    for fought in section.rounds:
        if not section.title or section.is_a_tree or fought[0].id == "final-2":
            title = round_title(section, fought, tournament.system)
            lines.append(styled(title, "muted" if section.title else "heading"))
        for pairing in fought:
            cursor = _CURSOR if pairing.id == chosen else " "
            met, result = pad(meetings[pairing.id], room), show(result_words(pairing))
            lines.append([(cursor, "key"), (f" {met}", ""), (result, "good")])
    return lines


def _meeting(pairing: Pairing) -> str:
    return show(msg("{one} vs {other}", one=side_words(pairing, 0), other=side_words(pairing, 1)))
