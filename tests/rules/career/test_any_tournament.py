"""Every system at every size, with withdrawals, replacements and corrections at random."""

from collections import Counter
from random import Random

import pytest
from msgspec import structs

from sftui.rules.basics.errors import InputError
from sftui.rules.career.tournament import (
    DOUBLE_ELIMINATION,
    DRAW,
    GROUPS,
    ROUND_ROBIN,
    SYSTEMS,
    Entry,
    Tournament,
    as_shown,
    champion,
    for_the_players,
    game_of,
    leaving,
    pairings,
    places,
    played_out,
    returning,
    standings,
    still_in,
    tables,
    with_game,
)
from sftui.store.tournaments import load_tournament, save_tournament

UPSETS = 8


class Evening:
    """It keeps each entry's record on the side, as sheets would: from what was accepted alone."""

    def __init__(self, system, size):
        self.random = random = Random(f"{system} {size}")
        self.now = Tournament(
            "Cup",
            system,
            best_of=random.choice([1, 1, 2, 3]) if size < 12 else 1,
            entries=tuple(Entry(f"F{seed}", ("thug",)) for seed in range(size)),
            third_place=random.random() < 0.5,
            groups=random.choice([0, 0, 3]),
            advance=random.choice([1, 2, 2, 3]),
        )
        self.records = Counter()

    def play(self):
        games = sum(not any(pairing.byes) for pairing in pairings(self.now))
        for _ in range(UPSETS):
            ready = [pairing for pairing in pairings(self.now) if pairing.is_ready]
            for pairing in ready[: self.random.randint(1, 1 + games // 4)]:
                won = (*pairing.games, self.decide(pairing))
                self.now = structs.replace(self.now, games=self.now.games | {pairing.id: won})
            self.upset()
        self.now = played_out(self.now, self.decide)

    def decide(self, pairing):
        assert not any(map(self.now.departure_of, pairing.sides))
        winner = DRAW if self.random.random() < 0.1 else self.random.choice(pairing.sides)
        self.records.update(results(pairing.sides, winner))
        return winner

    def upset(self):
        before, game = self.now, self.random.choice(self.possible())
        try:
            self.now = with_game(before, game)
        except InputError as refusal:
            is_a_replacement = game.why == "replaced" and not game.is_cleared
            assert not is_a_replacement or "in the middle of a bout" in str(refusal)
            return
        assert with_game(self.now, game) == self.now
        undone = with_game(self.now, structs.replace(game, is_cleared=not game.is_cleared))
        assert fought(undone) == fought(before)
        if game.is_cleared and not (game.why or game.is_forfeit):
            self.records.subtract(results(game.sides, game.winner))

    def possible(self):
        t, choose, every = self.now, self.random.choice, pairings(self.now)
        name = choose(t.entries).name
        newcomer = Entry(f"F{len(t.entries)}", ("thug",))
        games = [] if t.departure_of(name) else [leaving(t, name, "disqualified")]
        if name in still_in(t):
            games += [leaving(t, name, "withdrawn"), leaving(t, name, "replaced", newcomer)] * 2
        games += [returning(t, departure) for departure in t.departures[:2]]
        if played := [pairing for pairing in every if pairing.games]:
            some = (choose(played), choose(played[-3:]), played[-1])
            games += [game_of(t, pairing, is_cleared=True) for pairing in some]
        if ready := next((pairing for pairing in every if pairing.is_ready), None):
            games += [structs.replace(game_of(t, ready, choose(ready.sides)), is_forfeit=True)]
        return games


def results(sides, winner):
    return [(side, "won" if side == winner else "lost" if winner else "drew") for side in sides]


def fought(tournament):
    return [(p.id, p.sides, p.games, p.winner) for p in pairings(tournament) if p.games]


@pytest.mark.parametrize("system", SYSTEMS)
def test_one_champion_the_right_losses_and_records_that_agree(system):
    for size in range(2, 33):
        evening = Evening(system, size)
        evening.play()
        t, every = evening.now, pairings(evening.now)
        winner, ranked = champion(t), places(t)

        assert winner == ranked[0], size
        assert not t.departure_of(winner), size
        assert sorted(ranked) == sorted(entry.name for entry in t.entries), size
        struck = {each.name for each in t.departures if each.why == "disqualified"}
        assert {*ranked[len(ranked) - len(struck) :]} == struck, size
        in_bracket = Counter(r for p in every for game in p.fought for r in results(p.sides, game))
        assert +evening.records == in_bracket, size
        assert {p.id: p.games for p in every if p.games} == {k: g for k, g in t.games.items() if g}
        turns = [(p.stage, side) for p in every for side in p.sides if side]
        assert len(set(turns)) == len(turns), size
        assert pairings(as_shown(for_the_players(t))) == every, size
        check_the_winners(t, every, size)
        check_who_goes_on(t, every, size)
        (check_the_table if system == ROUND_ROBIN else check_the_losses)(t, every, size)


def check_the_winners(t, every, size):
    """Each pairing goes to the side that won it, and lasts no longer than that takes."""
    needed = t.best_of // 2 + 1
    for p in (p for p in every if not any(p.byes)):
        wins = Counter(filter(None, p.fought))
        if p.is_conceded:
            assert p.winner == p.games[-1], (size, p)
        elif p.is_walkover:
            assert t.departure_of(p.loser).why != "replaced", (size, p)
        elif p.part == "table" and max(wins.values(), default=0) < needed:
            assert len(p.games) == t.best_of, (size, p)
            first, second = (wins[side] for side in p.sides)
            assert p.winner == (None if first == second else max(p.sides, key=wins.__getitem__))
        else:
            assert (wins[p.winner], p.games[-1]) == (needed, p.winner), (size, p)
    won = Counter(t.successor(p.winner) for p in every if p.part == "table" and p.winner)
    assert won == Counter(
        {row.name: row.wins for rows in tables(t, every).values() for row in rows}
    )


def check_who_goes_on(t, every, size):
    """The best of each group go through, and the beaten semi-finalists meet if that is asked."""
    bracket = [p for p in every if p.part == "bracket"]
    if t.system == GROUPS:
        groups = tables(t, every).values()
        best = {row.name for rows in groups for row in rows[: max(t.advance, 2 // len(groups))]}
        gone = {each.name for each in t.departures if not each.has_qualified}
        assert {t.successor(side) for p in bracket for side in p.sides if side} == best - gone, size
    has_a_third = t.third_place and t.system != DOUBLE_ELIMINATION and len(bracket) > 1
    beaten = [{t.successor(p.loser) for p in bracket[-3:-1] if p.loser}] if has_a_third else []
    thirds = (p for p in every if p.part == "third")
    assert [{t.successor(side) for side in p.sides if side} for p in thirds] == beaten, size


def check_the_table(t, every, size):
    table = standings(t)
    assert len({frozenset(map(t.successor, p.sides)) for p in every}) == size * (size - 1) // 2
    assert {row.wins + row.losses + row.draws for row in table} == {size - 1}
    assert sum(row.wins - row.losses for row in table) == 0
    stayed = [row.wins for row in table if not t.departure_of(row.name)]
    assert (table[0].name, table[0].wins) == (champion(t), max(stayed))


def check_the_losses(t, every, size):
    """A replacement takes on the losses of the place that it fills."""
    knockout = [p for p in every if p.part not in ("table", "third")]
    losses = Counter(t.successor(p.loser) for p in knockout if p.loser)
    field = {t.successor(side) for p in knockout for side in p.sides if side}
    last, lives = knockout[-1], 2 if t.system == DOUBLE_ELIMINATION else 1
    survivor = t.successor(last.winner)
    assert t.system == GROUPS or len(field) == size
    assert losses[survivor] < lives, size
    assert survivor == champion(t) or t.departure_of(survivor), size
    for name in field - {survivor}:
        # One who leaves unbeaten before the final does not forfeit it twice.
        assert losses[name] == lives or (last.is_walkover and name == last.loser), (size, name)


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_file_keeps_all_of_it(tmp_path, system):
    evening = Evening(system, 7)
    evening.play()
    save_tournament(tmp_path / "cup.toml", evening.now)
    games = {pairing: won for pairing, won in evening.now.games.items() if won}

    assert load_tournament(tmp_path / "cup.toml") == structs.replace(evening.now, games=games)
