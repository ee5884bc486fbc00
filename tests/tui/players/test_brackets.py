import pytest

from sftui.exchange.text.brackets import tournament_lines
from sftui.rules.career.tournament import (
    DOUBLE_ELIMINATION,
    GROUPS,
    Entry,
    Tournament,
    game_of,
    pairings,
    with_game,
)
from sftui.tui.players.bracket import bracket
from sftui.tui.players.canvas import Pen
from sftui.words.columns import width_of


def stages(system, size):
    """The tournament as each of its rounds begins, with the bout that is next, and at its end."""
    entries = tuple(Entry(f"João Baptista {seed:02}", ()) for seed in range(size))
    t, seen = Tournament("Cup", system, entries=entries, third_place=True), set()
    while ready := next((pairing for pairing in pairings(t) if pairing.is_ready), None):
        if (ready.part, ready.round) not in seen:
            seen.add((ready.part, ready.round))
            yield t, ready
        t = with_game(t, game_of(t, ready, ready.sides[1]))
    yield t, None


def text(line):
    return "".join(words for words, _ in line)


@pytest.mark.parametrize("system", [DOUBLE_ELIMINATION, GROUPS])
@pytest.mark.parametrize("size", [2, 5, 32])
def test_every_round_fits_both_screens_and_shows_the_next_bout(system, size):
    for tournament, coming in stages(system, size):
        for width, height in ((80, 22), (200, 52)):
            drawn = bracket(Pen(is_ascii=False), width, height, tournament)

            assert len(drawn) <= height
            assert max(map(width_of, drawn)) <= width
            assert any(("Next: " if coming else " wins Cup") in text(line) for line in drawn)
        if coming:
            lines, at = tournament_lines(tournament, coming.id, 76)
            marked = [row for row, line in enumerate(lines) if "▸" in text(line)]

            assert marked[0] <= at <= marked[-1]
