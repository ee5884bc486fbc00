"""Checklists: what a sheet still lacks for a milestone, such as hosting or mastery (B35, B36)."""

from msgspec import Struct

from sftui.rules.core.ruleset import Ruleset
from sftui.rules.model.library import Library
from sftui.rules.model.sheet import Sheet
from sftui.words.message import Words, joined, listed, msg, named, plural


class Need(Struct, frozen=True):
    text: str
    of: tuple[tuple[str, ...], ...] = ()
    """Each is a rating, or two that add up."""
    count: int = 1
    """How many of them must be high enough."""
    least: int = 1
    above: tuple[str, ...] = ()
    """A rating that they must pass, in place of `least`."""
    style: bool = False
    """Every maneuver that has a price in the name of the sheet's style."""


class Checklist(Struct, frozen=True):
    name: str
    needs: tuple[Need, ...]
    help: str = ""
    only_with: tuple[str, ...] = ()
    """It is for those who have this rating."""

    def is_for(self, sheet: Sheet, ruleset: Ruleset) -> bool:
        return all(ruleset.traits.rating(sheet, trait) for trait in self.only_with)


def missing(need: Need, sheet: Sheet, ruleset: Ruleset, library: Library) -> Words:
    """Nothing, if it is met. Dots are counted by the shortest way."""
    if need.style:
        return _maneuvers_missing(sheet, library)

    def rating(traits: tuple[str, ...]) -> int:
        return sum(ruleset.traits.rating(sheet, trait) for trait in traits)

    least = rating(need.above) + 1 if need.above else need.least
    nearest = sorted(need.of, key=rating, reverse=True)[: need.count]
    if not (short := [traits for traits in nearest if rating(traits) < least]):
        return ""
    dots = sum(least - rating(traits) for traits in short)
    if len(need.of) == 1:
        return plural("{n} dot short", "{n} dots short", dots)
    names = (joined(" + ", [named(ruleset.traits.label(t)) for t in traits]) for traits in short)
    return plural(
        "{n} dot short, in {ratings}", "{n} dots short, in {ratings}", dots, ratings=listed(names)
    )


def _maneuvers_missing(sheet: Sheet, library: Library) -> Words:
    own = [m for m in library.maneuvers if m.is_learned and sheet.style in m.power_points]
    if not own:
        return msg("no pack lists any for this style")
    offered = (m for m in own if not m.absence(library.house_rules))
    return joined(", ", [named(m.name) for m in offered if m.name not in sheet.maneuvers])
