"""What a night does to a sheet: the awards, and the changes that are written back."""

from collections.abc import Mapping, Sequence

from msgspec import structs

from sftui.rules import events as ev
from sftui.rules.career.rank import with_matches
from sftui.rules.combat.fight import Fight
from sftui.rules.sheet import Change, Gains, Sheet, added_to

CHAPTER_AWARDS = ("being there", "learning", "acting", "consistency", "heroism")
STORY_AWARDS = ("success", "resourcefulness", "a tournament")
"""Each is worth 1 experience."""


def awarded(awards: Mapping[str, Sequence[str]]) -> list[ev.Event]:
    return [
        ev.Earned(name, "experience", len(reasons), ", ".join(reasons))
        for name, reasons in awards.items()
        if reasons
    ]


def unwritten(fight: Fight) -> list[Change]:
    """All that the session has done to each sheet file since it was read, or last written.

    The changes have no ids yet.
    """
    changes = []
    for name, fighter in fight.state.fighters.items():
        sheet, gains = fighter.sheet, fight.state.gains.get(name, Gains())
        full = fight.ruleset.full_pools(sheet)
        now = {
            pool: abs(full[pool] - left)
            for pool, left in fighter.pools.items()
            if left <= (full[pool] or left)
        }
        spent = {pool: by for pool in now if (by := now[pool] - sheet.spent.get(pool, 0))}
        if fighter.source and (spent or gains != Gains()):
            changes.append(Change("", name, fighter.source, gains, spent))
    return changes


def applied(sheet: Sheet, change: Change) -> Sheet:
    """A change is a difference, so that it adds to whatever was edited by hand meanwhile."""
    gains = change.gains
    tallies = dict(sheet.tallies)
    for tally, points in gains.tallies.items():
        total = tallies.get(tally, 0) + points
        tallies[tally] = max(0, total) if tally.startswith("temporary_") else total
    spent = {
        pool: sheet.spent.get(pool, 0) + change.spent.get(pool, 0)
        for pool in sheet.spent | change.spent
    }
    sheet = structs.replace(
        sheet,
        tallies=tallies,
        spent={pool: amount for pool, amount in spent.items() if amount > 0},
        ripening=sheet.ripening if gains.ripening is None else gains.ripening,
        lists=added_to(sheet.lists, gains.lists),
        applied=(*sheet.applied, change.id),
    )
    return with_matches(sheet, gains.records, gains.standings)
