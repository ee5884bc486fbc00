"""Warrior: Accuracy, throws, and what gestures and phrases do to a Focus maneuver."""

from msgspec import structs

from sftui.rules.combat.harm import STUNS
from sftui.rules.core.card_rules import CardRules
from sftui.rules.core.effect import effects_of
from sftui.rules.model.maneuver import EffectRecord, Maneuver
from sftui.rules.model.sheet import Sheet
from sftui.rules.rulesets.warrior.traits import RESTRICTIONS

_GRAB = CardRules.technique_effects["grab"]
_RESTRICTED: EffectRecord = {"use": "mark", "words": ["restricted"]}


class WarriorCardRules(CardRules):
    technique_effects = {"grab": _GRAB, "throw": (*_GRAB, {"use": "mark", "words": ["grab"]})}
    has_combos = False

    def figure_traits(self, maneuver: Maneuver, sheet: Sheet) -> tuple[str, tuple[str, ...], str]:
        is_focus = maneuver.technique == "focus"
        return "dexterity", ("intelligence", "focus") if is_focus else ("strength",), "athletics"

    def accuracy_traits(self, maneuver: Maneuver) -> tuple[str, ...]:
        return "wits" if maneuver.technique == "focus" else "dexterity", maneuver.technique

    def fitted(self, maneuver: Maneuver, sheet: Sheet) -> Maneuver:
        if maneuver.speed == "none":
            return _with(maneuver, {"use": "blank-figures"})
        is_power = maneuver.technique == "focus" and maneuver.damage != "none"
        if is_power and all(effect["use"] != STUNS for effect in maneuver.effects):
            maneuver = _with(maneuver, {"use": "lethal"})
        if is_restricted(sheet, maneuver) and _RESTRICTED not in maneuver.effects:
            maneuver = _with(_slower(maneuver), _RESTRICTED)
        return maneuver


def can_be_restricted(maneuver: Maneuver) -> bool:
    is_exempt = any("unrestricted" in e.marks() for e in effects_of(*maneuver.effects))
    return maneuver.technique == "focus" and not is_exempt


def is_restricted(sheet: Sheet, maneuver: Maneuver) -> bool:
    """Whether it takes a gesture or a phrase."""
    is_listed = any(maneuver.name in sheet.entries(kind) for kind in RESTRICTIONS)
    return is_listed and can_be_restricted(maneuver)


def _with(maneuver: Maneuver, effect: EffectRecord) -> Maneuver:
    effects = maneuver.effects
    return maneuver if effect in effects else structs.replace(maneuver, effects=(*effects, effect))


def _slower(maneuver: Maneuver) -> Maneuver:
    """One that has no card of its own slows the cards that it helps."""
    if maneuver.has_card:
        speed = maneuver.speed
        slower = f"={max(0, int(speed[1:]) - 1)}" if speed[0] == "=" else f"{int(speed) - 1:+}"
        return structs.replace(maneuver, speed=slower)
    only = next((effect["only"] for effect in maneuver.effects if "only" in effect), "")
    return _with(maneuver, {"use": "modifier", "speed": -1, "only": only})
