"""Tournaments: who meets whom, and who is ahead."""

from collections import Counter
from typing import Literal

from msgspec import Struct, structs

from sftui.rules.basics.errors import InputError
from sftui.rules.career.rank import DIVISIONS, rank_in
from sftui.rules.model.events import BracketShown
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.state import Game
from sftui.words.message import Words, msg

System = Literal["single elimination", "round robin"]
SINGLE_ELIMINATION: System = "single elimination"  # not prose: a key
ROUND_ROBIN: System = "round robin"  # not prose: a key
DRAW = ""
TRADITIONAL_HONOR = 5
CLASSES = {"A": 8, "B": 6, "C": 3, "D": 1}
"""The lowest Rank that each class of Traditional tournament admits."""


class Entry(Struct, frozen=True):
    name: str
    members: tuple[str, ...]
    """Where each sheet was found. One for a solo entry."""
    ids: tuple[str, ...] = ()
    """Each member's character, so that a file may be renamed. A bundled fighter has none."""
    is_guest: bool = False
    """Their sheet is on paper, so there are no `members`: they are known by name at the table."""


class Tournament(Struct, frozen=True):
    name: str
    system: System = SINGLE_ELIMINATION
    division: str = DIVISIONS[0]
    grade: str = "D"
    turn_limit: int = 10
    best_of: int = 1
    rest: bool = True
    """Whether fighters rest between bouts."""
    entries: tuple[Entry, ...] = ()
    """The top seed first."""
    games: dict[str, tuple[str, ...]] = {}
    """For each pairing's id, who won each game of it."""
    id: str = ""
    applied: tuple[str, ...] = ()
    """The id of each game that the ledger has written here."""


class Pairing(Struct, frozen=True):
    id: str
    round: int
    sides: tuple[str | None, str | None]
    """None is a bye in the first round, and later a winner who is not known yet."""
    games: tuple[str, ...] = ()
    winner: str | None = None
    is_over: bool = False

    @property
    def is_ready(self) -> bool:
        return None not in self.sides and not self.is_over


def pairings(tournament: Tournament) -> list[Pairing]:
    if len(tournament.entries) < 2:
        return []
    return (_bracket if tournament.system == SINGLE_ELIMINATION else _round_robin)(tournament)


def with_game(tournament: Tournament, game: Game) -> Tournament:
    """Enter a game or clear it, wherever its two sides meet. If that is so already, it stays so."""
    every = pairings(tournament)
    first, second = game.sides
    pairing = next((each for each in every if {*each.sides} == {first, second}), None)
    is_there = pairing is not None and pairing.games[game.number :][:1] == (game.winner,)
    if is_there != game.is_cleared:
        return tournament
    if pairing is None:
        raise InputError(
            msg(
                "{first} and {second} do not meet in the bracket as it is now drawn.",
                first=first,
                second=second,
            )
        )
    if game.is_cleared:
        if len(pairing.games) > game.number + 1:
            raise InputError(
                msg(
                    "{first} and {second} have fought again. Clear that result first.",
                    first=first,
                    second=second,
                )
            )
        if tournament.system == SINGLE_ELIMINATION and any(
            later.round > pairing.round and later.games and pairing.winner in later.sides
            for later in every
        ):
            raise InputError(
                msg(
                    "{winner} has fought on since. Clear that result first.",
                    winner=pairing.winner or "",
                )
            )
        games = pairing.games[:-1]
    elif pairing.is_over or len(pairing.games) != game.number:
        raise InputError(
            msg(
                "The bracket has another result for {first} and {second}. Clear it there.",
                first=first,
                second=second,
            )
        )
    else:
        games = (*pairing.games, game.winner)
    return structs.replace(tournament, games={**tournament.games, pairing.id: games})


def standings(tournament: Tournament) -> list[tuple[str, int, int, int]]:
    """Name, wins, losses and draws, by wins and then draws, and level ones by seed."""
    over = [p for p in pairings(tournament) if p.is_over and None not in p.sides]
    table = []
    for entry in tournament.entries:
        own = [pairing.winner for pairing in over if entry.name in pairing.sides]
        wins, draws = own.count(entry.name), own.count(None)
        table.append((entry.name, wins, len(own) - wins - draws, draws))
    return sorted(table, key=lambda row: (-row[1], -row[3]))


def champion(tournament: Tournament) -> str | None:
    all_of_them = pairings(tournament)
    if not all_of_them or not all(pairing.is_over for pairing in all_of_them):
        return None
    is_knockout = tournament.system == SINGLE_ELIMINATION
    return all_of_them[-1].winner if is_knockout else standings(tournament)[0][0]


def for_the_players(tournament: Tournament) -> BracketShown:
    """Only the names and the results."""
    t, names = tournament, tuple(entry.name for entry in tournament.entries)
    games = {pairing: winners for pairing, winners in t.games.items() if winners}
    return BracketShown(t.name, t.system, t.best_of, names, games)


def as_shown(shown: BracketShown) -> Tournament:
    entries = tuple(Entry(name, ()) for name in shown.entries)
    return Tournament(
        shown.name, shown.system, best_of=shown.best_of, entries=entries, games=shown.games
    )


def places(entries: int) -> int:
    """The size of the bracket that so many need."""
    return 1 << max(1, (entries - 1).bit_length())


def entry_warnings(tournament: Tournament, sheet: Sheet, uses_focus: bool) -> list[Words]:
    """What the division's entry rules have against a fighter. They only warn."""
    reasons = []
    if tournament.division != "duelist" and (
        sheet.details.get("weapon") or sheet.details.get("companion")
    ):
        reasons.append(msg("has a weapon or an animal, which only the Duelist division welcomes"))
    if tournament.division == "traditional":
        if sheet.tallies.get("honor", 0) < TRADITIONAL_HONOR:
            reasons.append(msg("needs Honor {honor}", honor=TRADITIONAL_HONOR))
        if rank_in(sheet, tournament.division) < (lowest := CLASSES[tournament.grade]):
            reasons.append(
                msg("needs Rank {rank} for class {grade}", rank=lowest, grade=tournament.grade)
            )
        if any(map(sheet.rating, ("animal_hybrid", "cyborg", "elemental"))):
            reasons.append(msg("is a hybrid, a cyborg or an Elemental, who are barred"))
        if uses_focus:
            reasons.append(msg("may not use Focus maneuvers here"))
    return [msg("{name} {does}.", name=sheet.name, does=reason) for reason in reasons]


def _bracket(tournament: Tournament) -> list[Pairing]:
    """Seeded so that the best meet last, and get the byes."""
    seeds = [1]
    while len(seeds) < places(len(tournament.entries)):
        seeds = [seed for top in seeds for seed in (top, 2 * len(seeds) + 1 - top)]
    names = [entry.name for entry in tournament.entries]
    still_in: list[str | None] = [names[seed - 1] if seed <= len(names) else None for seed in seeds]
    found: list[Pairing] = []
    while len(still_in) > 1:
        number = found[-1].round + 1 if found else 1
        sides = zip(still_in[::2], still_in[1::2], strict=True)
        this_round = [
            _pairing(tournament, number, place, pair) for place, pair in enumerate(sides, 1)
        ]
        found += this_round
        still_in = [pairing.winner for pairing in this_round]
    return found


def _round_robin(tournament: Tournament) -> list[Pairing]:
    """The circle method: one stays put, and the rest turn round."""
    circle: list[str | None] = [entry.name for entry in tournament.entries]
    if len(circle) % 2:
        circle.append(None)
    found = []
    for number in range(1, len(circle)):
        met = [
            (a, b)
            for a, b in zip(circle[: len(circle) // 2], circle[::-1], strict=False)
            if a and b
        ]
        found += [_pairing(tournament, number, place, pair) for place, pair in enumerate(met, 1)]
        circle = [circle[0], circle[-1], *circle[1:-1]]
    return found


def _pairing(
    tournament: Tournament, number: int, place: int, sides: tuple[str | None, str | None]
) -> Pairing:
    name = f"{number}-{place}"
    if None in sides:
        is_bye = number == 1
        return Pairing(
            name, number, sides, winner=(sides[0] or sides[1]) if is_bye else None, is_over=is_bye
        )
    # A result that was changed further up leaves games here of someone who no longer got this far.
    games = tournament.games.get(name, ())
    games = games if {*games} <= {*sides, DRAW} else ()
    wins = Counter(game for game in games if game != DRAW)
    leader = max(sides, key=lambda side: wins[side or ""])
    if wins[leader or ""] > tournament.best_of // 2:
        return Pairing(name, number, sides, games, leader, is_over=True)
    if tournament.system == ROUND_ROBIN and len(games) >= tournament.best_of:
        is_level = wins[sides[0] or ""] == wins[sides[1] or ""]
        return Pairing(name, number, sides, games, None if is_level else leader, is_over=True)
    return Pairing(name, number, sides, games)  # in a bracket, a draw is fought again
