"""Rising Forces: a new character's points, and the 32 experience that buy anything beyond them."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import structs

from sftui.rules.core.budgets import Allowance, Budget, Charter, Remark
from sftui.rules.core.creation import Creation, Offer, needs_approval, offer_of
from sftui.rules.core.pools import Pools
from sftui.rules.core.traits import Traits, by_group, keys_of
from sftui.rules.model.library import Library
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.trait import free_section, free_traits
from sftui.rules.rulesets.rising_forces.cards import KICKS, PUNCHES, TRIOS
from sftui.rules.rulesets.rising_forces.pools import is_martial_artist
from sftui.rules.rulesets.rising_forces.sf20_terms import NATURES
from sftui.rules.rulesets.rising_forces.traits import ATTRIBUTES, MASTERED, TECHNIQUES, UNRELIABLE
from sftui.rules.rulesets.sf20.creation import (
    CEILINGS,
    ELEMENTS,
    FIGHTER,
    Sf20Creation,
    element_problems,
    section_price,
)
from sftui.words.message import Words, keyword, listed, msg, named, plural

FREE_EXPERIENCE = 32
ATTRIBUTE_POINTS = 24
MOST_IN_A_CATEGORY = 10
HEALTH_PRICE = 4
HIGHEST_TRAIT = 8

_SF20 = Sf20Creation()
_SECTIONS = {trait.key: trait.section for trait in (*ATTRIBUTES, *TECHNIQUES)}


class RisingCreation(Creation):
    coin_heading = keyword("Free XP")

    def __init__(self, traits: Traits, pools: Pools) -> None:
        self.traits, self.pools = traits, pools
        self.bought_pools = [p.key for p in pools if not (p.is_track or p.is_derived)]

    def coins(self, number: int) -> Words:
        return plural("{n} free experience", "{n} free experience", number)

    def offers(self, kind: str, sheet: Sheet, library: Library) -> list[Offer]:
        if kind == MASTERED:
            basics = (library.maneuver(name) for trio in TRIOS for name in trio)
            return [offer_of(basic) for basic in basics if basic]
        known = (m for name in sheet.maneuvers if (m := library.maneuver(name)) and m.has_card)
        return [
            offer_of(maneuver, tuple(range(1, price)))
            for maneuver in known
            if (price := _full_price(sheet, maneuver, library) or 0) > 1
        ]

    def choices(self, sheet: Sheet, library: Library) -> dict[str, tuple[str, ...]]:
        choices: dict[str, tuple[str, ...]] = {"role": (FIGHTER, keyword("Civilian"))}
        if sheet.rating(NATURES["elemental"]) > 0:
            choices["element"] = ELEMENTS
        return choices

    def charter(self, sheet: Sheet, library: Library) -> Charter:
        style, traits = library.style(sheet.style), self.traits.traits_of(sheet)
        usual = self.pools.usual_pools(sheet, style)
        pools = {pool: usual.get(pool, 0) for pool in ("health", *self.bought_pools)}
        backgrounds = tuple(t.key for t in traits if t.section == "backgrounds")
        techniques = keys_of(*TECHNIQUES, *free_traits(sheet, "techniques"))
        # The game has no Abilities, so it gives no points for any.
        abilities = [sheet.rating(trait.key) for trait in free_traits(sheet, "abilities")]
        bought = [(sheet.pools.get(pool, 0), pools[pool]) for pool in self.bought_pools]
        return Charter(
            allowances=(
                Allowance(keyword("Attributes"), by_group(ATTRIBUTES), (ATTRIBUTE_POINTS,), 5, 0),
                Allowance(keyword("Backgrounds"), {"": backgrounds}, (8,), 5, 0),
                Allowance(keyword("Techniques"), {"": techniques}, (8,), 3, 0),
            ),
            free={trait.key: 1 for trait in ATTRIBUTES} | pools,
            least=style.requires_traits if style else {},
            most={t.key: HIGHEST_TRAIT for t in traits}
            | {rating: self.ceiling(rating) or 0 for rating in (*pools, "glory", "honor")}
            | {"rank": 1, "temporary_glory": 0, "temporary_honor": 0},
            prices={"health": HEALTH_PRICE},
            power_points={"": 7},
            power_point_price=self.point_price(taught=False),
            renown=3,
            renown_keys=("glory", "honor"),
            freebies=FREE_EXPERIENCE,
            is_fighter=is_martial_artist(sheet),
            charges={
                keyword("Pools"): sum(max(1, n) for now, free in bought for n in range(free, now)),
                keyword("Abilities"): sum(
                    section_price("abilities", n, taught=False)
                    for dots in abilities
                    for n in range(dots)
                ),
            },
        )

    def budget(self, sheet: Sheet, allowance: Allowance) -> Budget:
        groups = tuple(
            tuple(sorted(sheet.rating(key) for key in keys)) for keys in allowance.groups.values()
        )
        (points,), section = allowance.dots, allowance.title.lower()
        cost, unspent = _cheapest(section, groups, points, allowance.cap)
        return Budget(allowance.title, "", points - unspent, points, cost)

    def price(self, sheet: Sheet, maneuver: Maneuver, library: Library) -> int | None:
        price = _full_price(sheet, maneuver, library)
        invested = sheet.entries(UNRELIABLE).get(maneuver.name)
        return min(price, invested) if price and invested else price

    def dot_price(self, sheet: Sheet, key: str, *, taught: bool) -> int | None:
        if key in ("health", *self.bought_pools):
            return HEALTH_PRICE if key == "health" else max(1, sheet.pools[key])
        section = free_section(key) or _SECTIONS.get(key)
        return section_price(section, sheet.rating(key), taught=taught) if section else None

    def point_price(self, *, taught: bool) -> int:
        return _SF20.point_price(taught=taught)

    def ceiling(self, key: str) -> int | None:
        if key in _SECTIONS or free_section(key):
            return HIGHEST_TRAIT
        return CEILINGS.get("willpower" if key == "will" else key)

    def problems(self, sheet: Sheet, library: Library, *, new: bool) -> list[Remark]:
        problems = []
        if new and not sheet.style and is_martial_artist(sheet):
            fix = msg("Choose one, or set Role to Civilian")
            problems.append(Remark(msg("There is no style"), fix, "style"))
        if sheet.rating(NATURES["elemental"]):
            problems += element_problems(sheet)
        for technique, trio in (("punch", PUNCHES), ("kick", KICKS)):
            chosen = [named(name) for name in trio if name in sheet.entries(MASTERED)]
            if len(chosen) > (dots := sheet.rating(technique)):
                text = plural(
                    "{technique} {n} masters {n} basic maneuver, not {chosen}",
                    "{technique} {n} masters {n} basic maneuvers, not {chosen}",
                    dots,
                    technique=named(self.traits.label(technique)),
                    chosen=listed(chosen),
                )
                problems.append(Remark(text, msg("Drop one, or add a dot"), technique))
        if sheet.entries(UNRELIABLE) and "unreliable-powers" not in library.house_rules:
            text = msg("An unreliable maneuver needs the house rule unreliable-powers")
            problems.append(Remark(text, msg("Switch it on, or pay the full price")))
        return problems

    def notes(self, sheet: Sheet, library: Library) -> list[Remark]:
        style = library.style(sheet.style)
        return [needs_approval(named(sheet.style))] if style and style.restricted else []


def _full_price(sheet: Sheet, maneuver: Maneuver, library: Library) -> int | None:
    """SF20's, where a Background counts as the one that SF20 has of the same name."""
    natures = {sf20: sheet.rating(own) for sf20, own in NATURES.items()}
    return _SF20.price(structs.replace(sheet, traits=natures), maneuver, library)


@lru_cache(maxsize=4096)
def _cheapest(
    section: str, groups: tuple[tuple[int, ...], ...], points: int, cap: int
) -> tuple[int, int]:
    """The least experience that pays for these ratings, and the points that are left unspent.

    Experience buys a Trait's top dots, whose price rises, so every split has to be weighed.
    """
    is_attribute = section == "attributes"

    def splits(rating: int) -> dict[int, int]:
        """The experience that a Trait takes, by the points put into it."""
        prices = [section_price(section, dots, taught=False) for dots in range(rating)]
        least = min(rating, 1) if is_attribute else 0
        return {put: sum(prices[put:]) for put in range(least, min(rating, cap) + 1)}

    most = MOST_IN_A_CATEGORY if is_attribute else points
    costs = _combined((_combined(map(splits, group), most) for group in groups), points)
    return min((cost, points - put) for put, cost in costs.items())


def _combined(parts: Iterable[dict[int, int]], most: int) -> dict[int, int]:
    """The lowest cost for each total of points, up to `most`."""
    best = {0: 0}
    for part in parts:
        sums = ((a + b, x + y) for a, x in best.items() for b, y in part.items() if a + b <= most)
        best = dict(sorted(sums, reverse=True))
    return best
