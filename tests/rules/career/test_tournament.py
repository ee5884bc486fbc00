from itertools import combinations

import pytest
from msgspec import structs

from sftui.rules.basics.errors import InputError
from sftui.rules.career.tournament import (
    DOUBLE_ELIMINATION,
    DRAW,
    GROUPS,
    SYSTEMS,
    Entry,
    Tournament,
    champion,
    entry_warnings,
    game_of,
    groups_of,
    judges_choice,
    leaving,
    pairings,
    places,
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
        tournament = with_game(tournament, game_of(tournament, ready, winner))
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


def test_the_unbeaten_side_must_lose_the_final_twice():
    first_final = with_games(cup(2, system=DOUBLE_ELIMINATION), "1", "2")

    assert champion(with_games(cup(2, system=DOUBLE_ELIMINATION), "1", "1")) == "1"
    assert champion(first_final) is None
    assert places(with_games(first_final, "2")) == ["2", "1"]
    assert places(with_games(first_final, "1")) == ["1", "2"]


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("size", [4, 5, 8])
def test_played_to_form_the_first_places_are_the_first_seeds(system, size):
    ranked = places(to_form(cup(size, system=system, third_place=True)))

    assert ranked[:4] == ["1", "2", "3", "4"]


def test_the_bout_for_third_place_settles_it():
    assert places(with_games(cup(4, third_place=True), "1", "2", "4", "2")) == ["2", "1", "4", "3"]


def test_those_who_have_not_lost_stand_ahead_of_those_who_have():
    assert places(with_games(cup(5, system=DOUBLE_ELIMINATION), "5"))[-1] == "4"


@pytest.mark.parametrize(("size", "groups"), [(5, 1), (6, 2), (11, 2), (12, 4), (24, 8), (32, 8)])
def test_two_of_a_group_can_meet_again_only_in_the_final(size, groups):
    t = to_form(cup(size, system=GROUPS))
    group = {name: letter for letter, names in groups_of(t).items() for name in names}
    knockout = [pairing for pairing in pairings(t) if pairing.part == "bracket"]
    first = [side for pairing in knockout if pairing.round == 1 for side in pairing.sides]

    assert (len({*group.values()}), len(first)) == (groups, 2 * groups)
    assert len({group[side] for side in first[:groups]}) == groups


def cleared(tournament, its_id):
    (pairing,) = (each for each in pairings(tournament) if each.id == its_id)
    return with_game(tournament, game_of(tournament, pairing, is_cleared=True))


def test_a_result_holds_while_its_loser_has_fought_on():
    t = with_games(cup(4, system=DOUBLE_ELIMINATION), "1", "2", "3")

    with pytest.raises(InputError, match="4 vs 3 has been fought since"):
        cleared(t, "1-1")
    assert not cleared(cleared(t, "L1-1"), "1-1").games["1-1"]


def gone(tournament, name, why="withdrawn", newcomer=None):
    return with_game(tournament, leaving(tournament, name, why, newcomer))


def test_a_forfeit_stands_when_its_winner_leaves_too():
    t = gone(gone(with_games(cup(4), "1"), "2"), "3")

    assert (champion(t), places(t)[1], sum(map(len, t.games.values()))) == ("1", "3", 1)


def test_a_disqualified_champion_is_last_and_the_runner_up_has_the_title():
    assert places(gone(to_form(cup(4)), "1", "disqualified")) == ["2", "3", "4", "1"]


def test_a_replacement_takes_the_place_and_not_the_bouts_that_were_fought():
    t = gone(with_games(cup(4), "1", "2"), "1", "replaced", Entry("9", ("9",)))

    assert [pairing.sides for pairing in pairings(t)] == [("1", "4"), ("2", "3"), ("9", "2")]


def test_the_next_in_a_group_moves_up_unless_the_one_who_leaves_has_fought_on():
    groups_over = with_games(cup(6, system=GROUPS), "4", "3", "1", "2", "1", "2")
    begun = with_games(groups_over, "1", "4")

    assert [p.sides for p in pairings(gone(groups_over, "4")) if p.is_ready] == [
        ("1", "3"),
        ("2", "5"),
    ]
    assert places(gone(begun, "4"))[:2] == ["1", "4"]


@pytest.mark.parametrize(
    ("system", "draws", "chosen"),
    [("single elimination", 2, None), ("single elimination", 3, "A"), ("round robin", 3, None)],
)
def test_the_judges_give_a_brackets_fourth_game_to_the_higher_seed(system, draws, chosen):
    entries = (Entry("A", ()), Entry("B", ()))
    cup = Tournament("Cup", system, best_of=5, entries=entries, games={"1-1": ("",) * draws})
    assert judges_choice(cup, pairings(cup)[0]) == chosen
