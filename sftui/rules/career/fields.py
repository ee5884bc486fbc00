"""Which rivals enter a fixture (B28, B29)."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from msgspec import structs

from sftui.rules.career.calendar import Fixture
from sftui.rules.career.classes import FIELDS
from sftui.rules.career.rank import division_for, home_division, rank_in
from sftui.rules.career.tournament import Entry, Tournament, entry_warnings
from sftui.rules.creation.builder import Builder
from sftui.rules.model.season import Held, Season
from sftui.rules.model.sheet import Sheet
from sftui.words.message import Words, msg

LUCK = 3.0
"""In Ranks: how far outside its class a rival may be, and still get a place before one inside."""
STEPS_DOWN = 1
"""The most Ranks by which a rival may be above a class, and still think it worth the trip."""


def barred(builder: Builder, sheet: Sheet, fixture: Fixture) -> Words:
    """The first thing that the entry rules have against someone, if any."""
    terms = fixture.terms
    if terms.division == "traditional":
        known = filter(None, map(builder.library.maneuver, sheet.maneuvers))
        for warning in entry_warnings(terms, sheet, any(m.technique == "focus" for m in known)):
            return warning
    if sheet.tallies.get("glory", 0) < terms.glory:
        return msg("{name} needs Glory {glory}.", name=sheet.name, glory=terms.glory)
    return ""


def can_fight(builder: Builder, sheet: Sheet) -> bool:
    """Off screen, and in this game."""
    is_away = sheet.pinned or sheet.retired or sheet.draft or sheet.needs_stats
    return not is_away and sheet.ruleset == builder.ruleset.name


def is_free(builder: Builder, sheet: Sheet) -> bool:
    """Whether they are a rival whose career is the circuit's to run."""
    return sheet.rival and not sheet.is_played and can_fight(builder, sheet)


def field_for(
    builder: Builder, sheets: Iterable[Sheet], fixture: Fixture, seed: int, places: int
) -> list[Sheet]:
    """At most so many rivals of its division, as near its class as there are.

    Each has luck of their own, so that one who stays away changes only who takes their place.
    """
    terms = fixture.terms
    lowest, highest = FIELDS[terms.grade]
    luck, ceiling = LUCK, highest + STEPS_DOWN
    if builder.ruleset.career.rank_needs_peers:  # so a fixture draws one Rank of its class
        lowest = highest = Random(f"{seed} {fixture.id}").randint(lowest, highest)
        luck = 1.0
    claims = []
    for sheet in sheets:
        rank = rank_in(sheet, terms.division)
        is_at_home = division_for(sheet, terms.division) == home_division(sheet)
        is_keen = is_at_home and rank <= ceiling and is_free(builder, sheet)
        # Knowing a Focus maneuver keeps nobody out: it only goes unused.
        if is_keen and not barred(builder, structs.replace(sheet, maneuvers=()), fixture):
            own = luck * Random(f"{seed} {fixture.id} {sheet.id}").random()
            claims.append((max(lowest - rank, 2 * (rank - highest), 0) + own, sheet))
    return [sheet for _, sheet in sorted(claims, key=lambda claim: claim[0])[: max(0, places)]]


def by_seed(sheets: Iterable[Sheet], division: str) -> list[Sheet]:
    """The top seed first: by Rank, and then by Glory."""
    return sorted(sheets, key=lambda s: (-rank_in(s, division), -s.tallies.get("glory", 0), s.id))


def bracket_of(season: Season, held: Held) -> Tournament:
    """To draw. Namesakes are numbered, since a bracket knows an entry by its name."""
    names, met = {"": ""}, Counter[str]()
    for who in held.field:
        met[name := season.names[who]] += 1
        names[who] = f"{name} ({met[name]})" if met[name] > 1 else name
    games: dict[str, tuple[str, ...]] = {}
    for bout in held.bouts:
        games[bout.pairing] = (*games.get(bout.pairing, ()), names[bout.winner])
    same = ("division", "grade", "place", "fixture", "best_of", "third_place", "groups", "advance")
    return Tournament(
        held.name,
        held.system,
        entries=tuple(Entry(names[who], (), (who,)) for who in held.field),
        games=games,
        **{each: getattr(held, each) for each in same},
    )
