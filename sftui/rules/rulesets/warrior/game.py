"""Warrior's parts, put together. Damage and Soak are both rolled, and there are two damage tracks.

The rules whose figures are our ruling are passives in `content/warrior/rules.toml`.
"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from sftui.rules.basics.dice import D10
from sftui.rules.core.career import Career
from sftui.rules.core.pools import labels_of
from sftui.rules.core.ruleset import OTHER_READINGS, Ruleset
from sftui.rules.rulesets.warrior.attacks import WarriorAttacks
from sftui.rules.rulesets.warrior.cards import WarriorCardRules
from sftui.rules.rulesets.warrior.pools import POOLS, WarriorPools
from sftui.rules.rulesets.warrior.traits import WarriorTraits
from sftui.rules.rulesets.warrior.wounds import WarriorWounds
from sftui.words.message import keyword

if TYPE_CHECKING:
    from sftui.rules.core.creation import Creation


class WarriorCareer(Career):
    victory_experience = 1


class Warrior(Ruleset):
    name = "warrior"
    title = keyword("Warrior: The Fight")
    dice = D10()
    quick_fight = ("imre", "sunniva")
    house_rules = {
        rule: text
        for rule, text in {**Ruleset.house_rules, **OTHER_READINGS}.items()
        if rule not in ("aggravated-guns", "deflect-first-hit")
    }

    def __init__(self) -> None:
        self.career = WarriorCareer()
        self.traits = WarriorTraits({**labels_of(POOLS), **self.career.tallies})
        self.pools = WarriorPools(self.traits, POOLS)
        self.wounds = WarriorWounds(self.traits, self.pools)
        self.cards = WarriorCardRules()
        self.attacks = WarriorAttacks()

    @cached_property
    def creation(self) -> Creation:
        from sftui.rules.rulesets.warrior.creation import WarriorCreation

        return WarriorCreation(self.traits)
