"""SF20: the budgets of a new character, and the prices in experience."""

from sftui.rules.basics.names import key
from sftui.rules.core.budgets import Allowance, Charter, Remark
from sftui.rules.core.creation import Creation, needs_approval
from sftui.rules.core.traits import abilities_of, by_group, keys_of
from sftui.rules.model.library import Library
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.trait import free_section, free_trait, free_traits
from sftui.rules.rulesets.sf20.traits import ABILITIES, ATTRIBUTES, BACKGROUNDS, TECHNIQUES
from sftui.words.message import either, keyword, msg, named, plural

HYBRID, CYBORG, ELEMENTAL = "animal_hybrid", "cyborg", "elemental"
ELEMENTS = (keyword("Air"), keyword("Earth"), keyword("Fire"), keyword("Water"))
FIGHTER, MANAGER = keyword("Fighter"), keyword("Manager")
MANAGER_WILLPOWER = 4
ABILITY_FREEBIES = 2

_TRAITS = {trait.key: trait for trait in (*ATTRIBUTES, *ABILITIES, *TECHNIQUES, *BACKGROUNDS)}
_HYBRID_MOST = {"Physical": 6, "Social": 4, "Mental": 5}
_HYBRID_LIMITED = {
    **dict.fromkeys(("streetwise", "subterfuge", "drive", "security", "computer"), 1),
    **dict.fromkeys(("interrogation", "arena", "investigation"), 2),
}
_HYBRID_FREE = {"animal_companion": 2, "athletics": 1}
_CYBORG_LIMITED = {"streetwise": 2, "investigation": 2}
_CYBORG_FREE = {"interrogation": 1, "intimidation": 2, "computer": 1, "medicine": 1}
_CYBORG_FREE |= {"health": 12, "honor": -2}
# Experience by section: a first dot, then the multiple of the current rating below 5 and from 5.
_DOT_PRICES = {
    "attributes": (4, 4, 6),
    "abilities": (3, 2, 4),
    "techniques": (3, 3, 5),
    "backgrounds": (2, 1, 1),
}
_TAUGHT = {"attributes": 3, "abilities": 1}
CEILINGS = {"chi": 10, "willpower": 10, "health": 20, "glory": 10, "honor": 10, "rank": 10}


class Sf20Creation(Creation):
    def choices(self, sheet: Sheet, library: Library) -> dict[str, tuple[str, ...]]:
        return {"role": (FIGHTER, MANAGER), "element": ELEMENTS}

    def charter(self, sheet: Sheet, library: Library) -> Charter:
        style = library.style(sheet.style)
        free = {trait.key: 1 for trait in ATTRIBUTES} | {"health": 10, "chi": 0, "willpower": 0}
        if style:
            free |= {"chi": style.chi, "willpower": style.willpower}
        if _is_manager(sheet):
            free["willpower"] = MANAGER_WILLPOWER
        abilities, ungrouped = abilities_of(sheet, ABILITIES)
        backgrounds = keys_of(*BACKGROUNDS, *free_traits(sheet, "backgrounds"))
        techniques = keys_of(*TECHNIQUES, *free_traits(sheet, "techniques"))
        most = dict.fromkeys((*_TRAITS, *sheet.traits), 5) | CEILINGS | {"rank": 1}
        if sheet.rating(HYBRID):
            free |= _HYBRID_FREE
            most |= {t.key: _HYBRID_MOST[t.group] for t in ATTRIBUTES} | _HYBRID_LIMITED
        if sheet.rating(CYBORG):
            free |= _CYBORG_FREE
            most |= {k: min(most[k], dots) for k, dots in _CYBORG_LIMITED.items()}
        return Charter(
            allowances=(
                _attribute_allowance(sheet),
                Allowance(
                    keyword("Abilities"),
                    abilities,
                    (9, 7, 4),
                    3,
                    ABILITY_FREEBIES,
                    by_priority=True,
                ),
                Allowance(keyword("Backgrounds"), {"": backgrounds}, (5,), 5, 1),
                Allowance(keyword("Techniques"), {"": techniques}, (8,), 3, 5),
            ),
            free=free,
            least=style.requires_traits if style else {},
            most=most,
            prices={
                "chi": 1,
                "willpower": 1,
                "health": 3,
                "temporary_glory": 1,
                "temporary_honor": 1,
                **dict.fromkeys(ungrouped, ABILITY_FREEBIES),
            },
            power_points={"": 7},
            power_point_price=4,
            renown=3,
            renown_keys=("glory", "honor"),
            freebies=15,
            is_fighter=not _is_manager(sheet),
        )

    def price(self, sheet: Sheet, maneuver: Maneuver, library: Library) -> int | None:
        listed_prices = maneuver.power_points
        if maneuver.kind == "natural":
            return 0 if sheet.rating(HYBRID) or sheet.rating(CYBORG) else None
        style = library.style(sheet.style)
        schools = ["Any", sheet.style, *_natures(sheet, library)]
        if (
            style
            and style.borrows is not None
            and (former := library.style(sheet.details.get("former_style", "")))
        ):
            schools.append(former.name)
        own = [listed_prices[school] for school in schools if school in listed_prices]
        if sheet.style in listed_prices and "Any" in listed_prices:
            own.remove(listed_prices["Any"])  # a style's own price stands, even if it is higher
        if own:
            return min(own)
        if sheet.rating(CYBORG) and maneuver.technique == "focus" and listed_prices:
            return max(listed_prices.values())
        others = [points for school, points in listed_prices.items() if library.style(school)]
        return (
            max(others) + style.borrows if style and style.borrows is not None and others else None
        )

    def dot_price(self, sheet: Sheet, key: str, *, taught: bool) -> int | None:
        if key in ("chi", "willpower", "health"):
            return 4 if key == "health" else max(1, sheet.pools[key])
        if section := free_section(key):
            return section_price(section, sheet.rating(key), taught=taught)
        trait = _TRAITS.get(key)
        if trait is None:
            return None
        now = sheet.rating(key)
        usual = section_price(trait.section, now, taught=taught)
        if now == 0 or (taught and now < 5 and trait.section in _TAUGHT):
            return usual
        if sheet.rating(CYBORG) and trait.section == "attributes":
            return now * (6 if trait.group == "Social" else 4)
        limited = (sheet.rating(HYBRID) and key in _HYBRID_LIMITED) or (
            sheet.rating(CYBORG) and key in _CYBORG_LIMITED
        )
        return now * 3 if limited and now < 5 else usual

    def point_price(self, *, taught: bool) -> int:
        return 3 if taught else 4

    def ceiling(self, key: str) -> int | None:
        if section := _TRAITS[key].section if key in _TRAITS else free_section(key):
            return 5 if section == "backgrounds" else 8
        return CEILINGS.get(key)

    def counts_as(self, sheet: Sheet, trait: str) -> int:
        """Cybernetics stands in for Focus."""
        return max(sheet.rating(trait), sheet.rating(CYBORG) if trait == "focus" else 0)

    def problems(self, sheet: Sheet, library: Library, *, new: bool) -> list[Remark]:
        problems = []
        style = library.style(sheet.style)
        if new and not sheet.style and not _is_manager(sheet):
            fix = msg("Choose one, or set Role to Manager")
            problems.append(Remark(msg("There is no style"), fix, "style"))
        if new and "former_style" in sheet.details:
            text = msg("A new character cannot claim a former style")
            problems.append(Remark(text, msg("Remove it")))
        for trait in style.closed_to if style else ():
            if sheet.rating(trait):
                label = (_TRAITS.get(trait) or free_trait(*trait.split(":", 1))).label
                text = msg(
                    "{style} is closed to anyone with {trait}",
                    style=named(sheet.style),
                    trait=named(label),
                )
                problems.append(Remark(text, msg("Take another style"), "style"))
        if sheet.rating(ELEMENTAL):
            problems += element_problems(sheet)
        if sheet.rating("cybernetics") and sheet.rating("medicine") < 5:
            text = msg("The Cybernetics Knowledge needs Medicine 5")
            problems.append(Remark(text, msg("Raise that, or drop it"), "cybernetics"))
        natural = _natural_attacks(sheet, library)
        if (dots := sheet.rating(HYBRID)) and len(natural) > (allowed := (dots + 1) // 2):
            text = plural(
                "Animal Hybrid {dots} gives {n} natural attack",
                "Animal Hybrid {dots} gives {n} natural attacks",
                allowed,
                dots=dots,
            )
            problems.append(Remark(text, msg("Drop {n}", n=len(natural) - allowed), natural[-1]))
        renown = min(sheet.tallies.get("glory", 0), sheet.tallies.get("honor", 0))
        if any(p.what == "home_arena" and p.to > renown for p in sheet.ledger):
            text = msg("An Arena that is bought needs as much Honor, and as much Glory")
            problems.append(
                Remark(text, msg("Take the purchase back until they are earned"), "home_arena")
            )
        return problems

    def notes(self, sheet: Sheet, library: Library) -> list[Remark]:
        rare = [named(_TRAITS[k].label) for k in (HYBRID, CYBORG, ELEMENTAL) if sheet.rating(k)]
        if sheet.rating(CYBORG) and not sheet.rating(HYBRID):
            attacks = _natural_attacks(sheet, library)
            rare += [msg("A cyborg's {attack}", attack=named(name)) for name in attacks]
        if (style := library.style(sheet.style)) and style.restricted:
            rare.append(named(style.name))
        return [needs_approval(choice) for choice in rare]


def element_problems(elemental: Sheet) -> list[Remark]:
    if key(elemental.details.get("element", "")) in map(key, ELEMENTS):
        return []
    fix = msg("Set Element to {elements}", elements=either(map(named, ELEMENTS)))
    return [Remark(msg("An Elemental has one element"), fix, "element")]


def section_price(section: str, now: int, *, taught: bool) -> int:
    """Experience for the dot after `now`, for anyone whose nature does not change it."""
    first, times, times_from_five = _DOT_PRICES[section]
    if now >= 5:
        return now * times_from_five
    return now * (_TAUGHT.get(section, times) if taught else times) or first


def _is_manager(sheet: Sheet) -> bool:
    return key(sheet.details.get("role", "")) == key(MANAGER)


def _natural_attacks(sheet: Sheet, library: Library) -> list[str]:
    return [m.name for n in sheet.maneuvers if (m := library.maneuver(n)) and m.kind == "natural"]


def _natures(sheet: Sheet, library: Library) -> list[str]:
    """The other headings that a maneuver's prices can be under."""
    natures = []
    if sheet.rating(ELEMENTAL):
        element = sheet.details.get("element", "").strip().title()
        natures += ["Elemental", f"Elemental ({element})"]  # not prose
    # On a cyborg's sheet, a natural attack stands for the jaws or the tail that were built in.
    if sheet.rating(HYBRID) or (sheet.rating(CYBORG) and _natural_attacks(sheet, library)):
        natures.append(_TRAITS[HYBRID].label)
    return natures


def _attribute_allowance(sheet: Sheet) -> Allowance:
    is_hybrid = bool(sheet.rating(HYBRID))
    cyborg = ({"Social": -1, "Physical": 1}, {"Social": -1, "Mental": 1})
    return Allowance(
        keyword("Attributes"),
        by_group(ATTRIBUTES),
        (9, 2, 4) if is_hybrid else (7, 5, 3),
        cap=5 if is_hybrid else 4,
        price=5,
        by_priority=not is_hybrid,
        extras=cyborg if sheet.rating(CYBORG) else ({},),
    )
