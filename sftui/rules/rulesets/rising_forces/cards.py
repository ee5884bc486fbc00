"""Rising Forces: what mastery, unreliable powers and its weapon rules do to a fighter's cards."""

from msgspec import structs

from sftui.rules.model import weapons
from sftui.rules.model.library import JUMPING
from sftui.rules.model.maneuver import EffectRecord, Maneuver, Weapon
from sftui.rules.model.sheet import Sheet
from sftui.rules.rulesets.rising_forces.traits import MASTERED, UNRELIABLE

PUNCHES = ("Jab", "Strong", "Fierce")
KICKS = ("Short", "Forward", "Roundhouse")
STRIKES = ("Jab Strike", "Strong Strike", "Fierce Strike")
TRIOS = (PUNCHES, KICKS, STRIKES)
"""A dot in the Technique masters one of three. They are listed lightest first."""

_SHORT = ("knives",)


def mastered(sheet: Sheet, trio: tuple[str, ...], dots: int) -> tuple[str, ...]:
    """Those that the sheet has chosen, and then the lightest."""
    chosen = [name for name in sheet.entries(MASTERED) if name in trio]
    return tuple(dict.fromkeys([*chosen, *trio]))[:dots]


def fitted(maneuver: Maneuver, sheet: Sheet, options: frozenset[str]) -> Maneuver:
    if _costs_effort(maneuver, sheet, options):
        return structs.replace(maneuver, willpower=maneuver.willpower + 1)
    if (dice := sheet.entries(UNRELIABLE).get(maneuver.name)) and "unreliable-powers" in options:
        unreliable = {"use": "unreliable", "dice": dice}
        return structs.replace(maneuver, effects=(*maneuver.effects, unreliable))
    if maneuver.kind == "armed" and maneuver.technique == "clubs" and maneuver.effects:
        is_butt = maneuver.effects[0].get("use") == "gun-butt"
        if is_butt and not sheet.rating("clubs"):
            return structs.replace(maneuver, technique="punch")
    return maneuver


def _costs_effort(maneuver: Maneuver, sheet: Sheet, options: frozenset[str]) -> bool:
    """Whether it is a basic maneuver that is not mastered. Movement is always free."""
    name = maneuver.name.removeprefix(JUMPING)
    is_basic = maneuver.kind == "basic" or (maneuver.kind == "armed" and name in STRIKES)
    if sheet.guest or not is_basic or maneuver.technique == "athletics":
        return False
    dots = sheet.rating(maneuver.technique)
    trio = next((trio for trio in TRIOS if name in trio), None)
    if trio is None or "simple-mastery" in options:
        return not dots
    return name not in mastered(sheet, trio, dots)


def wielded(record: Maneuver, sheet: Sheet) -> Maneuver:
    """A weapon in this fighter's hands. With no dot in a melee weapon, it adds to basic Punches."""
    weapon = weapons.build(record)
    if weapon.kind != "melee":
        return record
    effects = list(record.effects)
    if record.technique not in _SHORT:
        effects.append({"use": "needs-room"})
    if not is_untrained(record, sheet):
        return structs.replace(record, effects=tuple(effects))
    effects.append(weapons.reach_effect(record))
    if weapon.backlash:
        effects.append({"use": "backlash", "health": weapon.backlash})
    as_a_fist: Weapon = structs.replace(weapon, kind="fist", punches="basic")
    return structs.replace(record, effects=tuple(effects), weapon=as_a_fist)


def is_untrained(record: Maneuver, sheet: Sheet) -> bool:
    is_melee = weapons.build(record).kind == "melee"
    return is_melee and not (sheet.guest or sheet.rating(record.technique))


def weapon_rules(record: Maneuver, sheet: Sheet, options: frozenset[str]) -> list[EffectRecord]:
    """The effects that are on whoever has this weapon."""
    kind = weapons.build(record).kind
    effects: list[EffectRecord] = []
    loose: EffectRecord = {"use": "loose-grip", "by_damage": "disarm-by-damage" in options}
    if kind == "melee":
        effects.append({"use": "quick-draw"})
    if kind != "fist" and not sheet.guest:
        effects.append({**loose, "untrained": is_untrained(record, sheet)})
    return effects
