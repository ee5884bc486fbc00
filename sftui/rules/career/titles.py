"""The World Warrior title, which play earns and the storyteller grants (B34)."""

from collections.abc import Iterable

from sftui.rules.basics.names import match
from sftui.rules.career.rank import home_division, rank_in
from sftui.rules.model.events import Awarded, Event
from sftui.rules.model.sheet import Award, Sheet
from sftui.rules.rulesets import ruleset_named
from sftui.words.message import Words, keyword, named

WORLD_WARRIOR = keyword("World Warrior")
TITLE, OFFER = Award("titles", WORLD_WARRIOR), Award("offers", WORLD_WARRIOR)
RANK = 9


def titles_of(sheet: Sheet) -> list[Words]:
    """Any other than the game's is the table's own."""
    return [named(title) if title == WORLD_WARRIOR else title for title in sheet.titles]


def holds(sheet: Sheet) -> bool:
    return bool(match(WORLD_WARRIOR, sheet.titles))


def is_offered(sheet: Sheet) -> bool:
    """A match has earned it, or the sheet was written with the Rank."""
    if holds(sheet) or "rank" not in ruleset_named(sheet.ruleset).career.tallies:
        return False
    ranks = (rank_in(sheet, division) for division in (home_division(sheet), *sheet.records))
    return bool(match(WORLD_WARRIOR, sheet.offers)) or max(ranks) >= RANK


def earned(name: str, sheet: Sheet, ranks: tuple[int, int], beaten: Iterable[Sheet]) -> list[Event]:
    """The offer that a match brings. `ranks` are those before it and after it."""
    is_earned = ranks[0] < RANK <= ranks[1] or any(map(holds, beaten))
    is_news = not (holds(sheet) or match(WORLD_WARRIOR, sheet.offers))
    return [Awarded(name, OFFER)] if is_earned and is_news else []
