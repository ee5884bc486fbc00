"""Warrior: The Fight. Damage and Soak are both rolled, and there are two damage tracks.

The rules whose figures are our ruling are passives in `content/warrior/rules.toml`.
"""

from collections.abc import Mapping
from typing import ClassVar

from msgspec import structs

from sftui.rules.basics.dice import D10
from sftui.rules.basics.sums import Sum, at_least
from sftui.rules.combat.attacks import blows, defence
from sftui.rules.combat.harm import AGGRAVATED, STUNS
from sftui.rules.combat.performing import roll
from sftui.rules.core.budgets import Creation
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.core.ruleset import Offer, Pool, Ruleset, SheetList
from sftui.rules.model.events import PoolSet
from sftui.rules.model.library import Library
from sftui.rules.model.maneuver import EffectRecord, Maneuver
from sftui.rules.model.questions import Steps
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.state import Fighter
from sftui.rules.rulesets.warrior import merits as merits
from sftui.rules.rulesets.warrior.traits import (
    DETAILS,
    RESTRICTIONS,
    TRAITS,
    can_be_restricted,
    is_restricted,
)

BOXES = 7
HALF_FOCUS = "half_focus"
_GRAB = Ruleset.technique_effects["grab"]
_RESTRICTED: EffectRecord = {"use": "mark", "words": ["restricted"]}
_LESS = "A Focus maneuver that needs {}: 1 point cheaper, and 1 slower."


class Warrior(Ruleset):
    name = "warrior"
    title = "Warrior: The Fight"
    dice = D10()
    quick_fight = ("imre", "sunniva")
    traits = TRAITS
    lists = (
        SheetList(merits.MERITS, "Merits", "They cost freebies.", step="Merits"),
        SheetList(merits.FLAWS, "Flaws", "They give up to 7 freebies back.", step="Merits"),
        SheetList(RESTRICTIONS[0], "Gestures", _LESS.format("free hands"), step="Restrictions"),
        SheetList(RESTRICTIONS[1], "Phrases", _LESS.format("a spoken word"), step="Restrictions"),
    )
    details = DETAILS
    pools = (
        Pool("stun", "Stun", BOXES, is_track=True, is_derived=True),
        Pool("kill", "Kill", BOXES, is_track=True, is_derived=True),
        Pool("aggravated", "Aggravated", None, is_track=True),
        Pool("chi", "Chi"),
        Pool("willpower", "Willpower"),
    )
    tallies: ClassVar[Mapping[str, str]] = {"experience": "Experience"}
    roles: ClassVar[Mapping[str, str]] = {
        "might": "strength",
        "agility": "dexterity",
        "toughness": "stamina",
        "energy": "chi",
        "effort": "willpower",
        "vitality": "stun",
        "block": "dodge",
        **dict.fromkeys(("punch", "kick", "grab", "throw"), "brawl"),
        HALF_FOCUS: HALF_FOCUS,
    }
    technique_effects: ClassVar[Mapping[str, tuple[EffectRecord, ...]]] = {
        "grab": _GRAB,
        "throw": (*_GRAB, {"use": "mark", "words": ["grab"]}),
    }
    house_rules: ClassVar[Mapping[str, str]] = {
        rule: text for rule, text in Ruleset.house_rules.items() if rule != "aggravated-guns"
    }
    section_words: ClassVar[Mapping[str, str]] = {"techniques": "Combat Abilities"}
    has_combos = False
    rolls_once_a_hit = False
    figure_words = ("Initiative", "Damage", "Move")
    lethal_word = "kill"
    victory_experience = 1
    recovery_words = ("stun damage clears", "a kill box heals each day, aggravated ones last")

    def __init__(self) -> None:
        super().__init__()
        self._labels[HALF_FOCUS] = "half Focus"

    def rating(self, sheet: Sheet, trait: str) -> int:
        return sheet.rating("focus") // 2 if trait == HALF_FOCUS else super().rating(sheet, trait)

    def untrained_penalty(self, trait: str) -> int | None:
        """Meditation only adds dice to a roll that every warrior has."""
        return 0 if trait == "meditation" else super().untrained_penalty(trait)

    def creation(self) -> Creation:
        from sftui.rules.rulesets.warrior.creation import WarriorCreation  # few commands need it

        return WarriorCreation(self)

    def offers(self, kind: str, sheet: Sheet, library: Library) -> list[Offer]:
        if kind not in RESTRICTIONS:
            return merits.offers(kind)
        known = filter(None, map(library.maneuver, sheet.maneuvers))
        return [Offer(m.name, help=m.help) for m in known if can_be_restricted(m)]

    def completed(self, sheet: Sheet) -> Sheet:
        boxes = BOXES + any(merit in sheet.entries(merits.MERITS) for merit in merits.EXTRA_BOX)
        return structs.replace(sheet, pools={**sheet.pools, "stun": boxes, "kill": boxes})

    def fitted(self, maneuver: Maneuver, sheet: Sheet) -> Maneuver:
        if maneuver.speed == "none":
            return _with(maneuver, {"use": "blank-figures"})
        is_power = maneuver.technique == "focus" and maneuver.damage != "none"
        if is_power and all(effect["use"] != STUNS for effect in maneuver.effects):
            maneuver = _with(maneuver, {"use": "lethal"})
        if is_restricted(sheet, maneuver) and _RESTRICTED not in maneuver.effects:
            maneuver = _with(_slower(maneuver), _RESTRICTED)
        return maneuver

    def figure_traits(self, maneuver: Maneuver, sheet: Sheet) -> tuple[str, tuple[str, ...], str]:
        is_focus = maneuver.technique == "focus"
        return "dexterity", ("intelligence", "focus") if is_focus else ("strength",), "athletics"

    def accuracy_traits(self, maneuver: Maneuver) -> tuple[str, ...]:
        return "wits" if maneuver.technique == "focus" else "dexterity", maneuver.technique

    def damage_pool(self, fight: Fight, attack: Attack) -> Sum:
        return at_least(1, attack.pool or blows.damage(fight, attack), "the one-die minimum")

    def soak_pool(self, fight: Fight, attack: Attack) -> Sum:
        return () if attack.card.is_a(AGGRAVATED) else defence.soak(fight, attack)

    def strike(self, fight: Fight, attack: Attack) -> Steps[int]:
        target, card = attack.target, attack.card
        amount = (yield from blows.roll_damage(fight, attack)).successes
        if amount and self.soak_pool(fight, attack):
            soaked = yield from roll(
                fight, target, "soak", lambda: self.soak_pool(fight, attack), f"soaking {card.name}"
            )
            amount = max(0, amount - soaked.successes)
        before = fight[target].pools
        dealt = yield from blows.deal(fight, attack, amount)
        if card.is_a(AGGRAVATED) and (marked := before["kill"] - fight[target].pools["kill"]):
            yield PoolSet(target, "aggravated", before["aggravated"] + marked)
        return dealt

    def wound(self, fighter: Fighter, amount: int, *, lethal: bool) -> dict[str, int]:
        """Kill damage marks both tracks. Stun damage past the last box becomes kill damage."""
        stun, kill = fighter.pools["stun"], fighter.pools["kill"]
        killing = amount if lethal else max(0, amount - stun)
        return {"stun": max(0, stun - amount), "kill": max(0, kill - killing)}

    def is_out(self, fighter: Fighter) -> bool:
        return fighter.pools["kill"] <= 0

    def health(self, fighter: Fighter) -> tuple[int, int]:
        """Both tracks count, since a warrior fights on with no stun left."""
        left, full = fighter.pools, fighter.sheet.pools
        return left["stun"] + left["kill"], full["stun"] + full["kill"]

    def endures(self, fighter: Fighter, *, lethal: bool) -> int:
        return fighter.pools["kill"] if lethal else self.health(fighter)[0]

    def rested(self, fighter: Fighter) -> dict[str, int]:
        return {"stun": _stun_at_best(fighter, fighter.pools["kill"])}

    def mended(self, fighter: Fighter, levels: int) -> dict[str, int]:
        """A level is a kill box with its stun box, or else a stun box alone."""
        left = fighter.pools
        best = fighter.sheet.pools["kill"] - left["aggravated"]
        kill = max(left["kill"], min(best, left["kill"] + levels))
        return {"stun": min(left["stun"] + levels, _stun_at_best(fighter, kill)), "kill": kill}

    def healed(self, fighter: Fighter, levels: int) -> dict[str, int]:
        """The aggravated boxes are the last to clear."""
        full = fighter.sheet.pools["kill"]
        kill = min(full, fighter.pools["kill"] + levels)
        return {"kill": kill, "aggravated": min(fighter.pools["aggravated"], full - kill)}


def _stun_at_best(fighter: Fighter, kill: int) -> int:
    """Each marked kill box keeps a stun box marked."""
    full = fighter.sheet.pools
    return max(fighter.pools["stun"], full["stun"] - (full["kill"] - kill))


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
