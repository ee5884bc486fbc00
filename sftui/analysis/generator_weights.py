"""What makes a sensible fighter: weights for the generator's choices. None of it is a rule."""

from collections import Counter
from random import Random

from sftui.rules.core.effect import Mark
from sftui.rules.creation.builder import Builder
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.sheet import Combo, Sheet

FOOTING = {"athletics": 1, "toughness": 3, "agility": 3, "might": 3}
"""What every fighter takes first: enough to move, to be in time, and to take a blow."""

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
_FIGHTING = {"might": 8.0, "agility": 10.0, "toughness": 9.0, "wits": 3.0, "perception": 1.5}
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


def maneuvers(builder: Builder, sheet: Sheet) -> dict[str, float]:
    """The style's own, attacks that use the dots already placed, and what the program can apply."""
    weights = {}
    for m in builder.library.maneuvers:
        price = builder.price(sheet, m) if m.is_learned and m.name not in sheet.maneuvers else None
        if (
            price is None
            or not _is_useful(m)
            or any(_is_rare(builder, sheet, t) for t in (m.technique, *m.requires_traits))
        ):
            continue
        weight = 1.0 + sheet.rating(m.technique) ** 2
        is_own = price < m.power_points.get("Any", 99)
        weight *= 1 + price if is_own and m.damage != "none" else 1
        weight *= 40 if is_own else 10 if price == 1 else 1 / (1 + price)
        weights[m.name] = weight * (1 if m.reminders else 5)
    return weights


def combos(builder: Builder, sheet: Sheet) -> dict[Combo, float]:
    """Something quick, into something that hits hard and needs the Speed."""
    if not builder.ruleset.cards.has_combos:
        return {}
    cards = [card for card in builder.deck(sheet).cards.values() if card.maneuver.kind != "stunt"]
    attacks = [card for card in cards if card.is_attack and Mark.HOLD not in card.marks]
    heavy = sorted(
        attacks, key=lambda c: (c.damage or 0) + (2 if c.maneuver.is_learned else 0), reverse=True
    )[:3]
    quick = sorted(attacks, key=lambda c: 2 * c.speed + (c.damage or 0), reverse=True)[:1]
    weights = {}
    for place, finisher in enumerate(heavy, 1):
        for block in (card for card in cards if Mark.BLOCK in card.marks):
            weights[Combo((block.name, finisher.name))] = 1 / place
        for opener in (card for card in quick if card is not finisher):
            weights[Combo((opener.name, finisher.name), dizzy=True)] = 2 / place
    known = [combo.steps for combo in sheet.combos]
    return {combo: weight for combo, weight in weights.items() if combo.steps not in known}


def ratings(builder: Builder, sheet: Sheet, *, every: bool = False) -> dict[str, float]:
    """Which dot comes next. `every` is for budgets that must be spent, even on dull Traits."""
    known = list(filter(None, map(builder.library.maneuver, sheet.maneuvers)))
    used = Counter(maneuver.technique for maneuver in known)
    weights = dict(_FIGHTING)
    if used["focus"]:
        weights |= {"intelligence": 8, "wits": 8, "might": 4}
    for technique in ("punch", "kick", "block", "grab", "athletics", "focus"):
        usual = {"grab": 0.3, "focus": 0.01, "block": 3}.get(technique, 2)
        weights[technique] = usual + 3 * used[technique]
    weights["effort"] = 3 + 2 * sum(m.willpower for m in known)
    weights["energy"] = 0.2 + 6 * sum(m.chi for m in known)
    if builder.charter(sheet).free.get("focus"):  # a game in which everyone has powers
        weights["focus"] += 6
        weights["energy"] += 4
    weights["vitality"] = 8
    ruleset = builder.ruleset
    weights = {
        ruleset.traits.role(name): w for name, w in weights.items() if ruleset.traits.is_trait(name)
    }
    for derived in (pool.key for pool in ruleset.pools if pool.is_derived):
        weights.pop(derived, None)
    weights = {
        ruleset.traits.role(technique): 2.0 + 3 * n for technique, n in used.items()
    } | weights
    if not builder.charter(sheet).is_fighter:
        weights = dict.fromkeys(weights, 0.1) | dict.fromkeys(_MANAGING, 10.0) | {"manager": 0.001}
    for trait in builder.traits(sheet):
        if trait.key not in weights and not _is_rare(builder, sheet, trait.key):
            handy = trait.key in _HANDY or trait.key in _HANDY_TOO or sheet.rating(trait.key)
            weights[trait.key] = (1.0 if handy else 0.15) * (1 if every else 0.02)
    # A rating that is high already is less likely to go higher.
    return {key: w / (1 + max(0, builder.rating(sheet, key) - 3)) for key, w in weights.items()}


def _is_useful(maneuver: Maneuver) -> bool:
    has_figures = maneuver.speed != "none"
    return has_figures and (maneuver.damage != "none" or bool(maneuver.effects))


def _is_rare(builder: Builder, sheet: Sheet, key: str) -> bool:
    """Weapons, unique natures and what a house rule or a pack adds are for a player to choose."""
    named = (trait for trait in builder.ruleset.traits if trait.key == key)
    is_rare = any(trait.group in ("Unique", "Weapons") or trait.house_rule for trait in named)
    return (is_rare or key in builder.library.traits) and not sheet.rating(key)
