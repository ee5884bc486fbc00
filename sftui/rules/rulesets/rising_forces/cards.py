"""Rising Forces: what mastery, unreliable powers and its weapon rules do to a fighter's cards."""

from collections.abc import Iterable

from msgspec import structs

from sftui.rules.core.card_rules import CardRules
from sftui.rules.core.fight import Fight
from sftui.rules.effects.weapons import armed_brawl
from sftui.rules.model import weapons
from sftui.rules.model.library import JUMPING, Library
from sftui.rules.model.maneuver import EffectRecord, Maneuver, Weapon
from sftui.rules.model.questions import Steps
from sftui.rules.model.sheet import Sheet
from sftui.rules.rulesets.rising_forces.library import adopted
from sftui.rules.rulesets.rising_forces.traits import MASTERED, UNRELIABLE
from sftui.words.message import keyword

PUNCHES = (keyword("Jab"), keyword("Strong"), keyword("Fierce"))
KICKS = (keyword("Short"), keyword("Forward"), keyword("Roundhouse"))
STRIKES = (keyword("Jab Strike"), keyword("Strong Strike"), keyword("Fierce Strike"))
TRIOS = (PUNCHES, KICKS, STRIKES)
"""A dot in the Technique masters one of three. They are listed lightest first."""

_SHORT = ("knives",)


class RisingCardRules(CardRules):
    weapons_take_a_card = False

    def __init__(self, game: str, options: frozenset[str]) -> None:
        self.game, self.options = game, options

    def figure_traits(self, maneuver: Maneuver, sheet: Sheet) -> tuple[str, tuple[str, ...], str]:
        if maneuver.technique == "focus":
            return "intuition", ("reason", "focus"), "athletics"
        return "reflexes", ("strength", maneuver.technique), "athletics"

    def fitted(self, maneuver: Maneuver, sheet: Sheet) -> Maneuver:
        if _costs_effort(maneuver, sheet, self.options):
            return structs.replace(maneuver, willpower=maneuver.willpower + 1)
        if (
            dice := sheet.entries(UNRELIABLE).get(maneuver.name)
        ) and "unreliable-powers" in self.options:
            unreliable = {"use": "unreliable", "dice": dice}
            return structs.replace(maneuver, effects=(*maneuver.effects, unreliable))
        if maneuver.kind == "armed" and maneuver.technique == "clubs" and maneuver.effects:
            is_butt = maneuver.effects[0].get("use") == "gun-butt"
            if is_butt and not sheet.rating("clubs"):
                return structs.replace(maneuver, technique="punch")
        return maneuver

    def wielded(self, weapon: Maneuver, sheet: Sheet) -> tuple[Maneuver, list[EffectRecord]]:
        return _in_hand(weapon, sheet), _weapon_rules(weapon, sheet, self.options)

    def handle_weapon(self, fight: Fight, name: str, handled: Iterable[Maneuver]) -> Steps[None]:
        if any(weapons.build(weapon).kind in weapons.FIREARMS for weapon in handled):
            yield from armed_brawl.lose_a_turn(fight, name)
        else:
            yield from armed_brawl.fumble_with_it(fight, name)

    def adopted(self, library: Library) -> Library:
        return adopted(library, self.game)


def _mastered(sheet: Sheet, trio: tuple[str, ...], dots: int) -> tuple[str, ...]:
    """Those that the sheet has chosen, and then the lightest."""
    chosen = [name for name in sheet.entries(MASTERED) if name in trio]
    return tuple(dict.fromkeys([*chosen, *trio]))[:dots]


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
    return name not in _mastered(sheet, trio, dots)


def _in_hand(record: Maneuver, sheet: Sheet) -> Maneuver:
    """A weapon in this fighter's hands. With no dot in a melee weapon, it adds to basic Punches."""
    weapon = weapons.build(record)
    if weapon.kind != "melee":
        return record
    effects = list(record.effects)
    if record.technique not in _SHORT:
        effects.append({"use": "needs-room"})
    if not _is_untrained(record, sheet):
        return structs.replace(record, effects=tuple(effects))
    effects.append(weapons.reach_effect(record))
    if weapon.backlash:
        effects.append({"use": "backlash", "health": weapon.backlash})
    as_a_fist: Weapon = structs.replace(weapon, kind="fist", punches="basic")
    return structs.replace(record, effects=tuple(effects), weapon=as_a_fist)


def _is_untrained(record: Maneuver, sheet: Sheet) -> bool:
    is_melee = weapons.build(record).kind == "melee"
    return is_melee and not (sheet.guest or sheet.rating(record.technique))


def _weapon_rules(record: Maneuver, sheet: Sheet, options: frozenset[str]) -> list[EffectRecord]:
    """The effects that are on whoever has this weapon."""
    kind = weapons.build(record).kind
    effects: list[EffectRecord] = []
    loose: EffectRecord = {"use": "loose-grip", "by_damage": "disarm-by-damage" in options}
    if kind == "melee":
        effects.append({"use": "quick-draw"})
    if kind != "fist" and not sheet.guest:
        effects.append({**loose, "untrained": _is_untrained(record, sheet)})
    return effects
