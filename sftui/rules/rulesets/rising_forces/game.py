"""Rising Forces' parts, put together: d6 pools, Spirit and Stamina, and free-form Backgrounds."""

from __future__ import annotations

from functools import cache, cached_property
from typing import TYPE_CHECKING

from sftui.rules.basics.dice import WildDice
from sftui.rules.core.fight import Fight
from sftui.rules.core.pools import labels_of
from sftui.rules.core.ruleset import MANAGING, OTHER_READINGS, Ruleset
from sftui.rules.effects.weapons import armed_brawl
from sftui.rules.model.questions import Steps
from sftui.rules.rulesets.rising_forces.attacks import RisingAttacks
from sftui.rules.rulesets.rising_forces.cards import RisingCardRules
from sftui.rules.rulesets.rising_forces.career import RisingCareer
from sftui.rules.rulesets.rising_forces.pools import EVERY_POOL, RisingPools
from sftui.rules.rulesets.rising_forces.spending import RisingSpending
from sftui.rules.rulesets.rising_forces.traits import RisingTraits
from sftui.rules.rulesets.rising_forces.wounds import RisingWounds
from sftui.words.message import keyword, msg

if TYPE_CHECKING:
    from sftui.rules.core.creation import Creation


class RisingForces(Ruleset):
    name = "rising-forces"
    title = keyword("Rising Forces")
    dice = WildDice()
    quick_fight = ("ansa", "dov")
    builds_on = "sf20"
    house_rules = {
        "classic-pools": msg("SF20's Chi and Willpower, in place of Spirit and Stamina."),
        "simple-mastery": msg("A basic maneuver costs Stamina only with no dot in its Technique."),
        "burn-health": msg("A fighter who is out of Stamina burns Health in its place."),
        "stamina-advantage": msg("Stamina buys Advantage on a roll, in place of an extra die."),
        "xp-success": msg("1 experience buys a success on a roll of Traits."),
        "unreliable-powers": msg("A maneuver that is only part paid for needs a roll to work."),
        "disarm-by-damage": msg("Unblocked damage above the weapon's Technique knocks it away."),
        **{rule: text for rule, text in Ruleset.house_rules.items() if rule != "trained-basics"},
        "aggravated-guns": msg("All damage from guns burns Health."),
        **{rule: text for rule, text in OTHER_READINGS.items() if rule != "trained-weapons"},
        **MANAGING,
    }

    def __init__(self, options: frozenset[str] = frozenset()) -> None:
        is_classic = "classic-pools" in options  # with all of SF20's rules for Chi and Willpower
        self.career = RisingCareer(honor_restores=is_classic)
        labels = {**labels_of(EVERY_POOL), **self.career.tallies}
        self.traits = RisingTraits(labels, is_classic=is_classic)
        self.pools = RisingPools(self.traits, is_classic=is_classic)
        self.wounds = RisingWounds(self.traits, self.pools)
        self.cards = RisingCardRules(self.name, options)
        self.attacks = RisingAttacks()
        if not is_classic:
            self.spending = RisingSpending(options)

    @cached_property
    def creation(self) -> Creation:
        from sftui.rules.rulesets.rising_forces.creation import RisingCreation

        return RisingCreation(self.traits, self.pools)

    def under(self, house_rules: frozenset[str]) -> Ruleset:
        return _under(house_rules.intersection(self.house_rules))

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        yield from self.spending.end_turn(fight, name)
        yield from armed_brawl.snatch_up(fight, name)


@cache
def _under(options: frozenset[str]) -> RisingForces:
    return RisingForces(options)
