"""What makes a sensible fighter: weights for the generator's choices. None of it is a rule."""

from collections import Counter
from random import Random
from typing import TypeVar

from sftui.analysis.leanings import FOCUS, WAYS_TO_ATTACK, Leaning, fights, shuns_focus
from sftui.rules.creation.builder import Builder
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.sheet import Sheet

T = TypeVar("T")
_SIGNATURE = 1000.0
_NEVER = 1e-6
"""Only when a budget has nowhere else to go."""

_GIVEN = (
    "Adaeze Anouk Bastien Cass Dario Efua Emeka Farid Greta Hana Idris Ines Joaquim "  # not prose
    "Kaveh Leilani Lucan Mateo Mirela Nadir Noor Oksana Paloma Quentin Rosalind Sunil Tamsin "
    "Teodor Ulla Zofia"
)
_FAMILY = (
    "Abara Beaumont Castellan Dragomir Eriksen Fontes Gallo Halloran Ishida Jovic "  # not prose
    "Kamara Lindqvist Moreau Nakoa Okafor Petrakis Quiroga Rahimi Sandoval Tanaka Urquhart Voss "
    "Whitlock Yilmaz"
)
_FIGHTING = {
    "might": 10.0,
    "agility": 14.0,
    "toughness": 13.0,
    "vitality": 7.0,
    "block": 2.5,
    "athletics": 2.5,
    "wits": 1.0,
    "perception": 0.7,
}
_HANDY = ("alertness", "insight", "intimidation", "streetwise", "stealth", "survival", "drive")
_HANDY_TOO = (
    "arena",
    "medicine",
    "style_lore",
    "manager",
    "sensei",
    "allies",
    "contacts",
    "resources",
)
_MANAGING = (
    *("charisma", "manipulation", "intelligence", "wits", "willpower", "contacts", "resources"),
    *("manage", "bookie", "arena", "style_lore", "insight", "medicine", "streetwise", "subterfuge"),
)


def name(random: Random) -> str:
    return f"{random.choice(_GIVEN.split())} {random.choice(_FAMILY.split())}"


def in_order(weights: dict[T, float], random: Random) -> list[T]:
    """A shuffle in which the heavier tend to come first."""
    return sorted(weights, key=lambda each: random.expovariate(weights[each]))


def footing(leaning: Leaning) -> dict[str, int]:
    """What a fighter takes first: enough to move, to be in time, and to give and take a blow."""
    power = {"intelligence": 4, "wits": 3} if leaning.chief == FOCUS else {"might": 3}
    if FOCUS in leaning.techniques[1:]:
        power["intelligence"] = 3
    return {"athletics": 1, leaning.chief: 3, "toughness": 3, "agility": 3, **power}


def maneuvers(builder: Builder, sheet: Sheet, leaning: Leaning, most: int = 99) -> dict[str, float]:
    """The style's signatures, then the rest of its own, in the Techniques that it is known for.

    None has a price above `most`.
    """
    known = _known(builder, sheet)
    used = Counter(maneuver.technique for maneuver in known)
    rare = _rare(builder, sheet, leaning)
    has_purses = len(builder.charter(sheet).power_points) > 1
    weights = {}
    for m in builder.library.maneuvers:
        if not m.is_learned or m.name in sheet.maneuvers:
            continue
        if m.name in leaning.signatures:
            weight = _SIGNATURE / (1 + leaning.signatures.index(m.name)) ** 1.5
        elif rare.isdisjoint((m.technique, *m.requires_traits)) and not _is_a_version(builder, m):
            weight = _fitness(sheet, leaning, m, has_purses)
        else:
            continue
        if weight and (price := builder.price(sheet, m)) is not None and price <= most:
            is_missed = m.technique in leaning.techniques and not used[m.technique]
            lacking = len(builder.lacks(sheet, m).traits)
            weights[m.name] = weight * (3 if is_missed else 1) / (1 + lacking)
    return weights


def _fitness(sheet: Sheet, leaning: Leaning, maneuver: Maneuver, has_purses: bool) -> float:
    """Of a maneuver that is no signature. One that would be out of character has none, unless
    each Technique has a purse of its own, which would go to waste."""
    is_attack, is_own = maneuver.damage != "none", sheet.style in maneuver.power_points
    if maneuver.speed == "none" or not (is_attack or maneuver.effects):
        return 0
    if maneuver.technique in leaning.techniques:
        weight = 4.0 if is_attack else 1.0
    elif not is_attack and maneuver.technique not in WAYS_TO_ATTACK:
        weight = 1.0  # anyone can use a Jump, or a better Block
    else:
        weight = 0.2 if is_own else 0.02 if has_purses else 0
    weight *= 5 if is_own else 2 if maneuver.power_points.get("Any") == 1 and not is_attack else 0.3
    return weight * (0.2 if maneuver.reminders else 1)


def ratings(
    builder: Builder, sheet: Sheet, leaning: Leaning, *, every: bool = False
) -> dict[str, float]:
    """Which dot comes next. `every` is for budgets that must be spent, even on dull Traits."""
    ruleset = builder.ruleset
    weights: dict[str, float] = {}
    for name, weight in _fighting(builder, sheet, leaning).items():
        key = ruleset.traits.role(name)  # several Techniques may be one Trait in this game
        if ruleset.traits.is_trait(name) or name in leaning.techniques or sheet.rating(name):
            weights[key] = max(weight, weights.get(key, 0))
    for derived in (pool.key for pool in ruleset.pools if pool.is_derived):
        weights.pop(derived, None)
    if not fights(builder, sheet):
        civil = dict.fromkeys(_MANAGING, 10.0) | {"manager": 0.001}
        weights = dict.fromkeys(weights, 0.1)
        weights |= {
            ruleset.traits.role(t): w for t, w in civil.items() if ruleset.traits.is_trait(t)
        }
    if shuns_focus(sheet):
        weights.pop(FOCUS, None)
    rare = _rare(builder, sheet, leaning)
    for trait in builder.traits(sheet):
        if trait.key not in weights and trait.key not in rare:
            handy = trait.key in _HANDY or trait.key in _HANDY_TOO or sheet.rating(trait.key)
            dull = _NEVER if trait.section == "techniques" else 0.15
            weights[trait.key] = (1.0 if handy else dull) * (1 if every else 0.05)
    # A Trait that is high already is less likely to go higher.
    return {key: w / (1 + max(0, sheet.rating(key) - 4)) for key, w in weights.items()}


def _fighting(builder: Builder, sheet: Sheet, leaning: Leaning) -> dict[str, float]:
    known = _known(builder, sheet)
    weights = dict.fromkeys(WAYS_TO_ATTACK, _NEVER) | _FIGHTING
    for maneuver in known:
        weights[maneuver.technique] = max(weights.get(maneuver.technique, 0), 0.5)
    powers = [m for m in known if m.technique == FOCUS]
    for technique in leaning.techniques:
        is_used = any(m.technique == technique for m in known)
        weights[technique] = 14 if technique == leaning.chief else 8 if is_used else 3
    if leaning.chief == FOCUS:
        weights |= {"intelligence": 12, "wits": 10, "might": 3, "agility": 5}
    elif powers:
        weights |= {"intelligence": 6 if any(m.damage != "none" for m in powers) else 1, "wits": 5}
    wanted = {
        "effort": 5 + 2 * sum(m.willpower for m in known),
        "energy": 3 * sum(m.chi for m in known) + (2 if powers else 0),
    }
    for role, points in wanted.items():
        lacks = points - builder.rating(sheet, builder.ruleset.traits.role(role))
        weights[role] = 2.5 * min(lacks, 4) if lacks > 0 else 0.5 if points else 0.05
    return weights


def _is_a_version(builder: Builder, maneuver: Maneuver) -> bool:
    """Of another maneuver, whose name it has with a note in brackets. A table picks one."""
    name, bracket, _ = maneuver.name.partition(" (")
    return bool(bracket and builder.library.maneuver(name))


def _known(builder: Builder, sheet: Sheet) -> list[Maneuver]:
    return list(filter(None, map(builder.library.maneuver, sheet.maneuvers)))


def _rare(builder: Builder, sheet: Sheet, leaning: Leaning) -> set[str]:
    """Weapons, unique natures and what a house rule or a pack adds are for a player to choose."""
    traits = builder.ruleset.traits
    keys = [t.key for t in traits if t.group in ("Unique", "Weapons") or t.house_rule]
    rare = (*keys, *builder.library.traits, *[FOCUS] * shuns_focus(sheet))
    return {key for key in rare if not sheet.rating(key) and key not in leaning.techniques}
