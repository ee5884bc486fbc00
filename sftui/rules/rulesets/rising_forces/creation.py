"""Rising Forces: a new character's points, and the 32 experience that buy anything beyond them."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import structs

from sftui.rules.basics.names import count, key, listed
from sftui.rules.core.budgets import Allowance, Budget, Charter, Creation, Remark
from sftui.rules.core.ruleset import Ruleset, by_group
from sftui.rules.model.library import Library
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.sheet import Sheet
from sftui.rules.rulesets.rising_forces.cards import KICKS, PUNCHES
from sftui.rules.rulesets.rising_forces.traits import (
    ATTRIBUTES,
    MASTERED,
    NATURES,
    TECHNIQUES,
    UNRELIABLE,
    is_martial_artist,
)
from sftui.rules.rulesets.sf20.creation import CEILINGS, ELEMENTS, Sf20Creation, section_price

FREE_EXPERIENCE = 32
ATTRIBUTE_POINTS = 24
MOST_IN_A_CATEGORY = 10
HEALTH_PRICE = 4
HIGHEST_TRAIT = 8

_SF20 = Sf20Creation()
_SECTIONS = {trait.key: trait.section for trait in (*ATTRIBUTES, *TECHNIQUES)}


class RisingCreation(Creation):
    coin = ("free experience", "free experience", "Free XP")

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.bought_pools = [p.key for p in ruleset.pools if not (p.is_track or p.is_derived)]

    def choices(self, sheet: Sheet, library: Library) -> dict[str, tuple[str, ...]]:
        is_elemental = sheet.rating(NATURES["elemental"]) > 0
        return {"role": ("Fighter", "Civilian")} | ({"element": ELEMENTS} if is_elemental else {})

    def charter(self, sheet: Sheet, library: Library) -> Charter:
        style, traits = library.style(sheet.style), self.ruleset.traits_of(sheet)
        usual = self.ruleset.usual_pools(sheet, style)
        pools = {pool: usual.get(pool, 0) for pool in ("health", *self.bought_pools)}
        backgrounds = tuple(t.key for t in traits if t.section == "backgrounds")
        bought = [(sheet.pools.get(pool, 0), pools[pool]) for pool in self.bought_pools]
        return Charter(
            allowances=(
                Allowance("Attributes", by_group(ATTRIBUTES), (ATTRIBUTE_POINTS,), 5, 0),
                Allowance("Backgrounds", {"": backgrounds}, (8,), 5, 0),
                Allowance("Techniques", {"": tuple(t.key for t in TECHNIQUES)}, (8,), 3, 0),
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
            charges={"Pools": sum(max(1, n) for now, free in bought for n in range(free, now))},
        )

    def budget(self, sheet: Sheet, allowance: Allowance) -> Budget:
        groups = tuple(
            tuple(sorted(sheet.rating(key) for key in keys)) for keys in allowance.groups.values()
        )
        (points,), section = allowance.dots, allowance.title.lower()
        cost, unspent = _cheapest(section, groups, points, allowance.cap)
        return Budget(allowance.title, "", points - unspent, points, cost)

    def price(self, sheet: Sheet, maneuver: Maneuver, library: Library) -> int | None:
        price = full_price(sheet, maneuver, library)
        invested = sheet.entries(UNRELIABLE).get(maneuver.name)
        return min(price, invested) if price and invested else price

    def dot_price(self, sheet: Sheet, key: str, *, taught: bool) -> int | None:
        if key in ("health", *self.bought_pools):
            return HEALTH_PRICE if key == "health" else max(1, sheet.pools[key])
        section = "backgrounds" if ":" in key else _SECTIONS.get(key)
        return section_price(section, sheet.rating(key), taught=taught) if section else None

    def point_price(self, *, taught: bool) -> int:
        return _SF20.point_price(taught=taught)

    def ceiling(self, key: str) -> int | None:
        if key in _SECTIONS or ":" in key:
            return HIGHEST_TRAIT
        return CEILINGS.get("willpower" if key == "will" else key)

    def problems(self, sheet: Sheet, library: Library, *, new: bool) -> list[Remark]:
        problems = []
        if new and not sheet.style and is_martial_artist(sheet):
            problems.append(Remark("There is no style", "Choose one, or set Role to Civilian"))
        element = key(sheet.details.get("element", ""))
        if sheet.rating(NATURES["elemental"]) and element not in map(key, ELEMENTS):
            fix = f"Set Element to {listed(ELEMENTS, 'or')}"
            problems.append(Remark("An Elemental has one element", fix))
        for technique, trio in (("punch", PUNCHES), ("kick", KICKS)):
            chosen, dots = (
                [n for n in trio if n in sheet.entries(MASTERED)],
                sheet.rating(technique),
            )
            if len(chosen) > dots:
                text = f"{technique.title()} {dots} masters {count(dots, 'basic maneuver')}"
                problems.append(Remark(f"{text}, not {listed(chosen)}", "Drop one, or add a dot"))
        if sheet.entries(UNRELIABLE) and "unreliable-powers" not in library.house_rules:
            text = "An unreliable maneuver needs the house rule unreliable-powers"
            problems.append(Remark(text, "Switch it on, or pay the full price"))
        return problems

    def notes(self, sheet: Sheet, library: Library) -> list[Remark]:
        style = library.style(sheet.style)
        is_rare = style is not None and style.restricted
        return [Remark(f"{sheet.style} needs the storyteller's approval")] * is_rare


def full_price(sheet: Sheet, maneuver: Maneuver, library: Library) -> int | None:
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
        least = min(rating, is_attribute)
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
