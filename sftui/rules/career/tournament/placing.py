"""Who is ahead, who is still in, and who finished where."""

from collections.abc import Sequence

from sftui.rules.career.tournament.draw import Pairing, Row, groups_of, pairings, table_of
from sftui.rules.career.tournament.terms import DRAW, GROUPS, ROUND_ROBIN, Tournament

MOST_DRAWS = 3


def standings(tournament: Tournament) -> list[Row]:
    return table_of(tournament, tournament.seeds, pairings(tournament))


def tables(tournament: Tournament, every: Sequence[Pairing]) -> dict[str, list[Row]]:
    """Each group's, by its letter. A round robin has one with no letter, and a bracket none."""
    if tournament.system not in (GROUPS, ROUND_ROBIN):
        return {}
    groups = groups_of(tournament) if tournament.system == GROUPS else {"": tournament.seeds}
    return {
        letter: table_of(tournament, seeds, (p for p in every if p.group == letter))
        for letter, seeds in groups.items()
    }


def still_in(tournament: Tournament) -> list[str]:
    """Those who have a bout to come, or may have once their group is over."""
    every = pairings(tournament)
    waiting = {side for pairing in every if not pairing.is_over for side in pairing.sides}
    for letter in {pairing.group for pairing in every if pairing.group and not pairing.is_over}:
        waiting |= {*map(tournament.successor, groups_of(tournament)[letter])}
    waiting -= {departure.name for departure in tournament.departures}
    return [entry.name for entry in tournament.entries if entry.name in waiting]


def places(tournament: Tournament) -> list[str]:
    """Every entry from first to last, as it stands if there are bouts to come.

    The further an entry got the better, and then its place in its table, and then its seed.
    Those who were replaced come after the rest, and those who were disqualified last.
    """
    every = pairings(tournament)
    reached: dict[str | None, tuple[int, int, bool, bool]] = {}
    beaten = {side for pairing in every if pairing.part == "losers" for side in pairing.sides}
    for pairing in every:
        if pairing.part != "table":
            is_for_the_title = pairing.part != "third"
            for side in pairing.sides:
                is_in = is_for_the_title and (not pairing.is_over or side == pairing.winner)
                lives = 0 if not is_in else 1 if side in beaten else 2
                reached[side] = lives, pairing.stage, is_for_the_title, side == pairing.winner
    in_table = {
        row.name: (-place, row.wins, row.draws)
        for rows in tables(tournament, every).values()
        for place, row in enumerate(rows)
    }
    behind = {each.name: _BEHIND[each.why] for each in tournament.departures}
    by_seed = [*map(tournament.successor, tournament.seeds), *behind]
    ranked = sorted(
        dict.fromkeys(by_seed),
        key=lambda name: (-behind.get(name, 0), reached.get(name, ()), in_table.get(name, ())),
        reverse=True,
    )
    # A title that was stripped passes over anyone who had withdrawn.
    first = [name for name in ranked if name not in behind][:1]
    return [*dict.fromkeys([*first, *ranked])]


def champion(tournament: Tournament) -> str | None:
    """Once every bout is over."""
    every = pairings(tournament)
    return places(tournament)[0] if every and all(each.is_over for each in every) else None


def judges_choice(tournament: Tournament, pairing: Pairing) -> str | None:
    """The higher seed, once a pairing that must have a winner has been drawn too often."""
    if pairing.part == "table" or pairing.games.count(DRAW) < MOST_DRAWS:
        return None
    by_seed = map(tournament.successor, tournament.seeds)
    return next(side for side in by_seed if side in pairing.sides)


_BEHIND = {"withdrawn": 0, "replaced": 1, "disqualified": 2}
