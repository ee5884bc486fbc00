"""Changing a sheet: each method gives a new one."""

from msgspec import Struct, structs

from sftui.rules.basics import limits
from sftui.rules.core.budgets import Charter
from sftui.rules.core.deck import Deck, deck_at_table
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.core.traits import SheetList, Trait
from sftui.rules.model.library import Library
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.sheet import Combo, Sheet
from sftui.rules.model.trait import OTHER, free_traits
from sftui.words.message import Words, either, keyword, listed, msg, named

UNNAMED = keyword("Unnamed")


class Needs(Struct, frozen=True):
    """What a sheet lacks for a maneuver, all the way down its chain."""

    traits: dict[str, int]
    maneuvers: tuple[str, ...]
    """In the order to learn them."""

    def __bool__(self) -> bool:
        return bool(self.traits or self.maneuvers)


def name_of(sheet: Sheet) -> Words:
    return named(UNNAMED) if sheet.name == UNNAMED else sheet.name


class Builder:
    def __init__(self, ruleset: Ruleset, library: Library) -> None:
        ruleset = ruleset.under(library.house_rules) if library.house_rules else ruleset
        self.ruleset, self.library = ruleset, library
        self.rules = ruleset.creation
        self._pools = {pool.key for pool in ruleset.pools.every_pool}

    def blank(self, name: str = UNNAMED) -> Sheet:
        pools = {pool.key: pool.default for pool in self.ruleset.pools if pool.default is not None}
        sheet = Sheet(name, self.ruleset.name, pools=pools)
        return self.ruleset.pools.completed(self.with_free_dots(sheet))

    def charter(self, sheet: Sheet) -> Charter:
        return self.rules.charter(sheet, self.library)

    def choices(self, sheet: Sheet) -> dict[str, tuple[str, ...]]:
        return self.rules.choices(sheet, self.library)

    def traits(self, sheet: Sheet) -> list[Trait]:
        """Those on offer at this table, and any other that the sheet has dots in."""
        own = self.library.traits | {trait.key: trait for trait in free_traits(sheet)}
        traits = (*self.ruleset.traits, *own.values())
        return [t for t in traits if t.is_offered(self.library.house_rules) or sheet.rating(t.key)]

    def lists(self, sheet: Sheet) -> list[SheetList]:
        in_play = ("", *self.library.house_rules)
        return [
            k for k in self.ruleset.traits.lists if k.house_rule in in_play or sheet.entries(k.key)
        ]

    def deck(self, sheet: Sheet) -> Deck:
        library = self.library
        return deck_at_table(sheet, library.records_for(sheet), self.ruleset, library.house_rules)

    def rating(self, sheet: Sheet, key: str) -> int:
        """A Trait, a pool or a tally."""
        rating: int = getattr(sheet, self._field(key)).get(key, 0)
        return rating

    def rated(self, sheet: Sheet, key: str, to: int) -> Sheet:
        field = self._field(key)
        ratings = {**getattr(sheet, field), key: to}
        if not to and field != "pools":
            del ratings[key]
        if not to and key in sheet.trait_groups:
            sheet = self.grouped(sheet, key, OTHER)
        elif to and (declared := self.library.traits.get(key)) and declared.group != OTHER:
            sheet = self.grouped(sheet, key, declared.group)
        return self.ruleset.pools.completed(structs.replace(sheet, **{field: ratings}))

    def grouped(self, sheet: Sheet, key: str, group: str) -> Sheet:
        """With a Trait of the table's own in this group."""
        groups = {
            k: each for k, each in {**sheet.trait_groups, key: group}.items() if each != OTHER
        }
        return structs.replace(sheet, trait_groups=groups)

    def described(self, sheet: Sheet, detail: str, text: str) -> Sheet:
        details = {name: value for name, value in {**sheet.details, detail: text}.items() if value}
        return self.ruleset.pools.completed(structs.replace(sheet, details=details))

    def entered(self, sheet: Sheet, kind: str, name: str, points: int | None = 0) -> Sheet:
        """With an entry in one of its lists, or with None for `points`, without it."""
        entries = {n: p for n, p in {**sheet.entries(kind), name: points}.items() if p is not None}
        lists = {k: each for k, each in {**sheet.lists, kind: entries}.items() if each}
        return self.ruleset.pools.completed(structs.replace(sheet, lists=lists))

    def with_free_dots(self, sheet: Sheet, before: Sheet | None = None) -> Sheet:
        """Keep what a new character gets for nothing in step with their style and nature."""
        was = self.charter(before).free if before else {}
        now = self.charter(sheet).free
        for key in was | now:
            if by := now.get(key, 0) - was.get(key, 0):
                to = max(now.get(key, 0), self.rating(sheet, key) + by if before else 0)
                sheet = self.rated(sheet, key, min(to, limits.RATING))
        return sheet

    def styled(self, sheet: Sheet, style: str) -> Sheet:
        """A change of style swaps the maneuvers that come with it."""
        new = self.library.style(style)
        if new and new.name == sheet.style:
            return sheet
        kept = [name for name in sheet.maneuvers if name not in self.granted(sheet)]
        maneuvers = tuple(dict.fromkeys([*kept, *(new.grants if new else ())]))
        return structs.replace(sheet, style=new.name if new else style, maneuvers=maneuvers)

    def granted(self, sheet: Sheet) -> tuple[str, ...]:
        """The maneuvers that come with the style."""
        return style.grants if (style := self.library.style(sheet.style)) else ()

    def label(self, key: str) -> Words:
        return named(self.ruleset.traits.label(key))

    def open_to(self, maneuver: Maneuver) -> Words:
        if maneuver.merit:
            return msg("those with {merit}", merit=named(maneuver.merit))
        if maneuver.kind == "natural":
            return self.label(maneuver.technique)
        return either(map(named, maneuver.power_points)) or msg("nobody")

    def price(self, sheet: Sheet, maneuver: Maneuver) -> int | None:
        if maneuver.name in self.granted(sheet):
            return 0
        return self.rules.price(sheet, maneuver, self.library)

    def charged(self, sheet: Sheet, maneuver: Maneuver) -> int:
        """One that is closed to the character, and taken all the same, costs its highest price."""
        price = self.price(sheet, maneuver)
        return max(maneuver.power_points.values(), default=0) if price is None else price

    def lacks(self, sheet: Sheet, maneuver: Maneuver) -> Needs:
        """The maneuver's own prerequisites that the sheet does not meet."""
        traits = {
            trait: dots
            for trait, dots in maneuver.requires_traits.items()
            if self.rules.counts_as(sheet, trait) < dots
        }
        return Needs(
            traits, tuple(n for n in maneuver.requires_maneuvers if not self.knows(sheet, n))
        )

    def knows(self, sheet: Sheet, name: str) -> bool:
        record = self.library.maneuver(name)
        return name in sheet.maneuvers or bool(record and record.comes_with(sheet))

    def needs(self, sheet: Sheet, maneuver: Maneuver) -> Needs:
        traits: dict[str, int] = {}
        chain: list[str] = []

        def visit(each: Maneuver, on_the_way: tuple[str, ...]) -> None:
            lacks = self.lacks(sheet, each)
            for trait, dots in lacks.traits.items():
                traits[trait] = max(dots, traits.get(trait, 0))
            for name in lacks.maneuvers:
                if name not in chain and name not in on_the_way:  # a homebrew chain may loop
                    if earlier := self.library.maneuver(name):
                        visit(earlier, (*on_the_way, name))
                    chain.append(name)

        visit(maneuver, (maneuver.name,))
        return Needs(traits, tuple(chain))

    def words(self, sheet: Sheet, needs: Needs) -> Words:
        traits = [
            msg(
                "{trait} {dots} (has {rating})",
                trait=self.label(trait),
                dots=dots,
                rating=sheet.rating(trait),
            )
            for trait, dots in needs.traits.items()
        ]
        return listed([*traits, *map(named, needs.maneuvers)])

    def learned(self, sheet: Sheet, *names: str) -> Sheet:
        return structs.replace(sheet, maneuvers=tuple(dict.fromkeys([*sheet.maneuvers, *names])))

    def learned_with_chain(self, sheet: Sheet, maneuver: Maneuver) -> Sheet:
        needs = self.needs(sheet, maneuver)
        for trait, dots in needs.traits.items():
            sheet = self.rated(sheet, trait, dots)
        return self.learned(sheet, *needs.maneuvers, maneuver.name)

    def forgot(self, sheet: Sheet, name: str) -> Sheet:
        kept = (n for n in sheet.maneuvers if n != name or n in self.granted(sheet))
        return structs.replace(sheet, maneuvers=tuple(kept))

    def with_combo(self, sheet: Sheet, combo: Combo) -> Sheet:
        return structs.replace(sheet, combos=(*self.without_combo(sheet, combo).combos, combo))

    def without_combo(self, sheet: Sheet, combo: Combo) -> Sheet:
        others = tuple(other for other in sheet.combos if other.steps != combo.steps)
        return structs.replace(sheet, combos=others)

    def _field(self, key: str) -> str:
        if key in self._pools:
            return "pools"
        return "tallies" if key in self.ruleset.career.tallies else "traits"


def combo_price(combo: Combo) -> int:
    """A Power Point for each step after the first, and one more to make it dizzy (C34)."""
    return len(combo.steps) if combo.dizzy else len(combo.steps) - 1
