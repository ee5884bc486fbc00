"""Rank, which follows a fighter's record in a division."""

from msgspec import structs

from sftui.rules.basics.names import match
from sftui.rules.model.sheet import Record, Sheet, Standing
from sftui.rules.rulesets import ruleset_named
from sftui.words.message import Words, msg

DIVISIONS = ("freestyle", "traditional", "duelist")
MIXED = "mixed"
"""In place of a division: each fighter's result goes to their home division (B33)."""
_TITLES = {
    "freestyle": msg("Freestyle"),
    "traditional": msg("Traditional"),
    "duelist": msg("Duelist"),
    MIXED: msg("Mixed"),
}
# For Rank 2 and up: wins to losses, and the fewest matches.
_LADDER = (
    (1, 20, 5),
    (1, 5, 10),
    (1, 3, 15),
    (1, 1, 20),
    (2, 1, 25),
    (3, 1, 30),
    (5, 1, 40),
    (10, 1, 50),
    (20, 1, 60),
)


def division_title(division: str) -> Words:
    """A sheet or an encounter may name a division of its own."""
    return _TITLES.get(division) or division.title()


def rank_for(record: Record) -> int:
    """The highest that is met. Draws count as matches, and not in the ratio."""
    met = (
        rank
        for rank, (wins, losses, fewest) in enumerate(_LADDER, 2)
        if record.matches >= fewest and record.wins * losses >= max(record.losses, 1) * wins
    )
    return max(met, default=1)


def home_division(sheet: Sheet) -> str:
    """The one that the sheet names, or else the one that it has fought most in."""
    busiest = max(sheet.records, key=lambda name: sheet.records[name].matches, default=DIVISIONS[0])
    own = own_division(sheet)
    if own and (own in sheet.records or not sheet.records):
        return own
    return match(sheet.details.get("division", ""), DIVISIONS) or busiest


def own_division(sheet: Sheet) -> str:
    """One that the table has named, in a game that leaves that to it (B39)."""
    typed = sheet.details.get("division", "")
    if not typed or match(typed, (*DIVISIONS, MIXED)):
        return ""
    has_own = ruleset_named(sheet.ruleset).career.has_own_divisions
    return (match(typed, sheet.records) or typed.lower()) if has_own else ""


def division_for(sheet: Sheet, division: str) -> str:
    """The one that a match in `division` counts in."""
    if division in DIVISIONS:
        return division
    if division == MIXED:
        return home_division(sheet)
    # One of the table's own keeps the spelling that the sheet has for it.
    return match(division, (*sheet.records, home_division(sheet))) or division


def rank_in(sheet: Sheet, division: str) -> int:
    """The sheet's own `rank` is for its home division. Rank does not carry over to another."""
    division = division_for(sheet, division)
    if division == home_division(sheet) and "rank" in sheet.tallies:
        return max(1, sheet.tallies["rank"])
    if standing := sheet.standings.get(division):
        return standing.rank
    return rank_for(sheet.records.get(division, Record()))


def standing_in(sheet: Sheet, division: str) -> Standing:
    """A Rank that has been changed by hand starts its count again."""
    rank, known = rank_in(sheet, division), sheet.standings.get(division)
    return known if known and known.rank == rank else Standing(rank)


def with_matches(
    sheet: Sheet, records: dict[str, Record], standings: dict[str, Standing] | None = None
) -> Sheet:
    """Add to the record, and let Rank follow that, or else the `standings`.

    A Rank that was written above what the record gives stays until the record catches up.
    """
    if not records:
        return sheet
    written = sheet.tallies.get("rank", 1)
    is_honorary = written > rank_for(sheet.records.get(home_division(sheet), Record()))
    added = {name: sheet.records.get(name, Record()) + more for name, more in records.items()}
    was_home = home_division(sheet)
    sheet = structs.replace(sheet, records=sheet.records | added)
    if standings:
        sheet = structs.replace(sheet, standings=sheet.standings | standings)
        home = home_division(sheet)
        is_news = home in sheet.standings and (home in standings or home != was_home)
        rank = sheet.standings[home].rank if is_news else written
        return structs.replace(sheet, tallies={**sheet.tallies, "rank": rank})
    earned = rank_for(sheet.records.get(home_division(sheet), Record()))
    rank = max(earned, written) if is_honorary else earned
    return structs.replace(sheet, tallies={**sheet.tallies, "rank": rank})
