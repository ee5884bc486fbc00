"""Which rivals turn up for a fixture."""

from collections.abc import Iterable
from random import Random

from msgspec import structs

from sftui.rules.career.calendar import Fixture
from sftui.rules.career.classes import FIELDS
from sftui.rules.career.fields import barred, is_free
from sftui.rules.career.rank import division_for, home_division, rank_in
from sftui.rules.creation.builder import Builder
from sftui.rules.model.sheet import Sheet

LUCK = 3.0
"""In Ranks: how far outside its class a rival may be, and still get a place before one inside."""
STEPS_DOWN = 1
"""The most Ranks by which a rival may be above a class, and still think it worth the trip."""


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
