"""Which weapon a sheet names, and what follows from a weapon's kind (W10 to W14)."""

from collections.abc import Mapping

from msgspec import structs

from sftui.rules.basics.names import match
from sftui.rules.model.maneuver import EffectRecord, Maneuver, Weapon
from sftui.rules.model.sheet import Sheet

SIGHT = 99
"""The range of a weapon that reaches any hex in a clear line."""
FIREARMS = ("gun", "heavy")
"""The kinds that go by Wits, add no Strength, and are drawn with their own card (W12, W13)."""

_MISSILES = {"thrown": "thrown", "bow": "arrow", "gun": "bullet"}


def named_on(sheet: Sheet) -> str:
    return sheet.details.get("weapon", "")


def with_weapon(sheet: Sheet, name: str) -> Sheet:
    """The sheet with another weapon, or with none."""
    details = {detail: text for detail, text in sheet.details.items() if detail != "weapon"}
    return structs.replace(sheet, details=details | ({"weapon": name} if name else {}))


def weapon_of(sheet: Sheet, records: Mapping[str, Maneuver]) -> Maneuver | None:
    if not (typed := named_on(sheet)):
        return None
    weapons = (record for record in records.values() if record.weapon)
    return next((record for record in weapons if match(typed, (record.name, *record.also))), None)


def build(record: Maneuver) -> Weapon:
    """The weapon's part of a weapon's record."""
    assert record.weapon is not None, f"{record.name} is no weapon"
    return record.weapon


def range_of(record: Maneuver) -> tuple[int, tuple[str, ...]]:
    """Hexes, and the Traits that add to them."""
    weapon = build(record)
    if weapon.range is not None or weapon.range_traits:
        return weapon.range or 0, weapon.range_traits
    if weapon.kind in ("thrown", "gadget"):
        return 0, ("might", record.technique)
    return (SIGHT if weapon.kind in ("bow", *FIREARMS) else 1), ()


def reach_effect(record: Maneuver) -> EffectRecord:
    hexes, traits = range_of(record)
    use = "projectile" if build(record).kind in _MISSILES else "reach"
    return {"use": use, "hexes": hexes, "traits": traits}


def attack_effects(record: Maneuver) -> tuple[EffectRecord, ...]:
    """What goes into any attack with a weapon, its reach aside."""
    weapon = build(record)
    words = ["weapon", "bladed"] if weapon.bladed else ["weapon"]
    if weapon.kind in _MISSILES:
        words.append(_MISSILES[weapon.kind])
    effects: list[EffectRecord] = [{"use": "mark", "words": words}]
    if weapon.kind == "heavy":
        effects.append({"use": "explosion", "radius": weapon.radius})
    elif weapon.shots:
        effects.append({"use": "uses-a-shot"})
    if weapon.kind == "gun":
        effects.append({"use": "gunfire"})
    elif weapon.kind == "hold":
        effects.append({"use": "hold"})
    return (*effects, *record.effects)
