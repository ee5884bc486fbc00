from itertools import combinations

import pytest
from msgspec import structs

from sftui.rules.career.tournament import (
    DRAW,
    Entry,
    Tournament,
    champion,
    entry_warnings,
    pairings,
    standings,
    with_game,
)
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.state import Game


def cup(size, **terms):
    """Each entry is named for its seed."""
    entries = tuple(Entry(str(seed), (str(seed),)) for seed in range(1, size + 1))
    return Tournament("Cup", entries=entries, **terms)


def game(sides, number, winner):
    return Game("", "", "Cup", "cup.toml", sides, number, winner)


def with_games(tournament, *winners):
    for winner in winners:
        ready = next(pairing for pairing in pairings(tournament) if pairing.is_ready)
        tournament = with_game(tournament, game(ready.sides, len(ready.games), winner))
    return tournament


def to_form(tournament):
    """The better seed wins every game."""
    while ready := [pairing for pairing in pairings(tournament) if pairing.is_ready]:
        tournament = with_games(tournament, min(ready[0].sides, key=int))
    return tournament


def test_eight_seeds_meet_their_opposites():
    first_round = [pairing.sides for pairing in pairings(cup(8)) if pairing.round == 1]

    assert first_round == [("1", "8"), ("4", "5"), ("2", "7"), ("3", "6")]


@pytest.mark.parametrize(("size", "byes"), [(2, ""), (3, "1"), (5, "123"), (7, "1"), (12, "1234")])
def test_the_top_seeds_get_the_byes_and_meet_last(size, byes):
    played = to_form(cup(size))

    assert sorted(p.winner for p in pairings(cup(size)) if p.is_over) == list(byes)
    assert (pairings(played)[-1].sides, champion(played)) == (("1", "2"), "1")
    assert sum(map(len, played.games.values())) == size - 1


@pytest.mark.parametrize("size", [2, 5, 6])
def test_in_a_round_robin_everyone_meets_once_and_at_most_once_a_round(size):
    played = to_form(cup(size, system="round robin"))
    names = [entry.name for entry in played.entries]
    turns = [(pairing.round, side) for pairing in pairings(played) for side in pairing.sides]

    assert sorted(tuple(sorted(p.sides)) for p in pairings(played)) == list(combinations(names, 2))
    assert len(set(turns)) == len(turns)
    assert standings(played) == [(name, size - n, n - 1, 0) for n, name in enumerate(names, 1)]


@pytest.mark.parametrize(
    ("best_of", "games", "winner"),
    [
        (1, [DRAW], None),
        (1, [DRAW, "2"], "2"),
        (3, ["2"], None),
        (3, ["2", "2"], "2"),
        (3, ["2", "1", DRAW], None),
        (3, ["2", "1", "1"], "1"),
    ],
)
def test_a_bracket_needs_a_majority_and_a_draw_is_fought_again(best_of, games, winner):
    assert champion(with_games(cup(2, best_of=best_of), *games)) == winner


def test_a_draw_stands_in_a_round_robin():
    assert standings(with_games(cup(2, system="round robin"), DRAW))[0] == ("1", 0, 0, 1)


def test_the_same_game_recorded_twice_counts_once():
    once = with_game(cup(2, best_of=3), game(("1", "2"), 0, "1"))

    assert with_game(once, game(("1", "2"), 0, "1")) == once


FIT = Sheet("Ana", tallies={"honor": 5, "rank": 3}, details={"division": "Traditional"})


@pytest.mark.parametrize(
    ("division", "changes", "focus", "warning"),
    [
        ("traditional", {}, False, ""),
        ("traditional", {}, True, "Focus"),
        ("traditional", {"tallies": {"honor": 4, "rank": 3}}, False, "needs Honor 5"),
        ("traditional", {"tallies": {"honor": 5, "rank": 2}}, False, "needs Rank 3"),
        ("traditional", {"traits": {"cyborg": 1}}, False, "barred"),
        ("freestyle", {"details": {"weapon": "Knife"}}, True, "Duelist"),
        ("duelist", {"details": {"weapon": "Knife"}}, True, ""),
    ],
)
def test_entry_rules(division, changes, focus, warning):
    sheet = structs.replace(FIT, **changes)
    warnings = entry_warnings(cup(2, division=division, grade="C"), sheet, focus)

    assert [warning in str(text) for text in warnings] == ([True] if warning else [])
