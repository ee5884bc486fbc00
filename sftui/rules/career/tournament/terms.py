"""A tournament as it is kept: its terms, its entries, and what has happened."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import get_args

from msgspec import Struct

from sftui.rules.career import titles
from sftui.rules.career.rank import DIVISIONS, MIXED, rank_in
from sftui.rules.model.events import BracketShown
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.teachers import MANAGER
from sftui.rules.model.tournament import Departure, Entry, Prize, System
from sftui.rules.model.trait import namesake
from sftui.rules.rulesets import ruleset_named
from sftui.rules.rulings.lineup import Entrant
from sftui.words.message import Words, msg

SYSTEMS: tuple[System, ...] = get_args(System)
SINGLE_ELIMINATION, ROUND_ROBIN, DOUBLE_ELIMINATION, GROUPS = SYSTEMS
DRAW = ""
TRADITIONAL_HONOR = 5
OPENS_ANY = 5
"""The dots of Manager with which no least Glory, and no want of a team, keeps anyone out."""
CLASSES = {"Grand": 9, "A": 8, "B": 6, "C": 3, "D": 1}
"""The lowest Rank that each class of Traditional tournament admits."""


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
    """The top seed first. Those who came in as replacements are last, and have no seed."""
    games: dict[str, tuple[str, ...]] = {}
    """For each pairing's id, who won each game of it."""
    id: str = ""
    applied: tuple[str, ...] = ()
    """The id of each game that the ledger has written here."""
    third_place: bool = False
    """Whether the beaten semi-finalists meet. The other systems settle it without a bout."""
    groups: int = 0
    """How many. With 0, each has about four entries."""
    advance: int = 2
    """How many go through from each group."""
    departures: tuple[Departure, ...] = ()
    """The earliest first."""
    forfeits: tuple[str, ...] = ()
    """The pairings whose last game was not fought but given up, which ends them."""
    glory: int = 0
    """The least that a fighter needs to enter alone."""
    teams_only: bool = False
    fielded: int = 0
    """How many of a team fight at once, the rest being substitutes. With 0, all do."""
    day_apart: bool = False
    """Whether a day passes between stages."""
    ring_doctor: int = 0
    """Their dice, Wits + Medicine. With 0 there is none."""
    prize: Prize = Prize()
    place: str = ""
    host: str = ""
    fixture: str = ""
    """The id of the calendar's fixture that this is."""

    @property
    def seeds(self) -> list[str]:
        """Those who were in the draw."""
        newcomers = {departure.newcomer for departure in self.departures}
        return [entry.name for entry in self.entries if entry.name not in newcomers]

    def departure_of(self, name: str | None) -> Departure | None:
        return next((each for each in self.departures if each.name == name), None)

    def successor(self, name: str) -> str:
        """Whoever now has that entry's place in the draw."""
        for departure in self.departures:
            if departure.name == name and departure.newcomer:
                name = departure.newcomer
        return name


def for_the_players(tournament: Tournament) -> BracketShown:
    """Only the names and the results."""
    t, names = tournament, tuple(entry.name for entry in tournament.entries)
    games = {pairing: winners for pairing, winners in t.games.items() if winners}
    later = t.third_place, t.groups, t.advance, t.departures, t.forfeits
    return BracketShown(t.name, t.system, t.best_of, names, games, *later)


def as_shown(shown: BracketShown) -> Tournament:
    return Tournament(
        shown.name,
        shown.system,
        best_of=shown.best_of,
        entries=tuple(Entry(name, ()) for name in shown.entries),
        games=shown.games,
        third_place=shown.third_place,
        groups=shown.groups,
        advance=shown.advance,
        departures=shown.departures,
        forfeits=shown.forfeits,
    )


def has_ranks(sheet: Sheet) -> bool:
    return "rank" in ruleset_named(sheet.ruleset).career.tallies


def team_rank(team: Iterable[Sheet], division: str) -> int:
    """A team is seeded by its best member."""
    return max((rank_in(sheet, division) for sheet in team), default=1)


def middling(entries: Sequence[Entry], rank_of: Callable[[Entry], int]) -> tuple[int, int]:
    """The Rank and the size of team with which to fill a field up."""
    from statistics import median_low  # it is slow to load

    rank = median_low([rank_of(entry) for entry in entries] or [1])
    return rank, median_low([len(entry.members) or 1 for entry in entries] or [1])


def manager_of(sheet: Sheet) -> int:
    """The dots of that Background, also in a game whose Backgrounds are freely named."""
    own = namesake(sheet, f"backgrounds:{MANAGER}")
    return sheet.rating(own.key if own else MANAGER)


def focus_maneuvers(records: Mapping[str, Maneuver]) -> set[str]:
    """Those that the Traditional division bars."""
    return {name for name, m in records.items() if m.technique == "focus" and m.is_learned}


def allowed_in(division: str, records: Mapping[str, Maneuver]) -> dict[str, Maneuver]:
    barred = focus_maneuvers(records) if division == "traditional" else ()
    return {name: m for name, m in records.items() if name not in barred}


def team_warnings(tournament: Tournament, team: Sequence[Entrant]) -> list[Words]:
    """What the entry rules have against the members of one entry."""
    manager = max((manager_of(each.sheet) for each in team), default=0)
    against = partial(entry_warnings, tournament, team=len(team), manager=manager)
    return [w for each in team for w in against(each.sheet, bool(focus_maneuvers(each.records)))]


def entry_warnings(
    tournament: Tournament, sheet: Sheet, uses_focus: bool, *, team: int = 1, manager: int = 0
) -> list[Words]:
    """What the entry rules have against a fighter, in an entry of `team`. They only warn.

    `manager` is the entry's best rating in that Background (B29).
    """
    t, reasons = tournament, []
    is_ranked = has_ranks(sheet)
    rank = rank_in(sheet, t.division)
    if t.division in ("freestyle", "traditional") and (
        sheet.details.get("weapon") or sheet.details.get("companion")
    ):
        reasons.append(msg("has a weapon or an animal, which only the Duelist division welcomes"))
    if t.division == "traditional":
        if is_ranked and sheet.tallies.get("honor", 0) < TRADITIONAL_HONOR:
            reasons.append(msg("needs Honor {honor}", honor=TRADITIONAL_HONOR))
        if is_ranked and rank < (lowest := CLASSES[t.grade]):
            reasons.append(msg("needs Rank {rank} for class {grade}", rank=lowest, grade=t.grade))
        if any(map(sheet.rating, ("animal_hybrid", "cyborg", "elemental"))):
            reasons.append(msg("is a hybrid, a cyborg or an Elemental, who are barred"))
        if uses_focus:
            reasons.append(msg("may not use Focus maneuvers here"))
    is_invited = titles.holds(sheet) or rank >= titles.RANK
    if (t.division, t.grade) == (MIXED, "Grand") and is_ranked and not is_invited:
        reasons.append(msg("needs to be a World Warrior, or of Rank {rank}", rank=titles.RANK))
    if team == 1 and max(manager, manager_of(sheet)) < OPENS_ANY:
        if t.teams_only:
            reasons.append(msg("may enter only in a team"))
        elif is_ranked and sheet.tallies.get("glory", 0) < t.glory:
            reasons.append(msg("needs Glory {glory} to enter alone", glory=t.glory))
    return [msg("{name} {does}.", name=sheet.name, does=reason) for reason in reasons]
