"""How hard a game's rolls are, and how it turns a hit into damage."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar

from sftui.rules.basics.sums import Sum, at_least
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.model.maneuver import EffectRecord
from sftui.rules.model.questions import Steps
from sftui.words.message import keyword

ONE_DIE_MINIMUM = keyword("the one-die minimum")


def fewest_dice(fight: Fight) -> int:
    """The least that a damage roll can be (C20)."""
    return 0 if fight.has_rule("no-minimum-die") else 1


def damage_dice(fight: Fight, pool: Sum) -> Sum:
    """A damage pool, made up to the fewest dice."""
    least = fewest_dice(fight)
    return at_least(least, pool, ONE_DIE_MINIMUM if least else keyword("no fewer than none"))


class Attacks(ABC):
    rolls_once_a_hit: ClassVar[bool] = True
    """Whether a hit is nothing but one roll of `damage_pool`, whose odds are quick to work out."""
    conditions: ClassVar[Mapping[str, tuple[EffectRecord, ...]]] = {}
    """What the storyteller can put on a fighter by name, to make rolls easier or harder."""

    def difficulty(self, fight: Fight, name: str, attack: Attack | None = None) -> int:
        """Of a fighter's ordinary roll, or of the damage roll of their `attack`."""
        dice = fight.ruleset.dice
        if attack is None:
            return dice.difficulty
        ease = sum([effect.ease(fight, attack) for _, effect in fight.offence(name, attack.card)])
        return dice.bounded(dice.difficulty - ease)

    @abstractmethod
    def damage_pool(self, fight: Fight, attack: Attack) -> Sum:
        """The dice that an attack would roll for damage."""

    def soak_pool(self, fight: Fight, attack: Attack) -> Sum:
        """The dice that a target rolls against each hit, in a game where Soak is rolled."""
        return ()

    @abstractmethod
    def strike(self, fight: Fight, attack: Attack) -> Steps[int]:
        """Turn one hit into damage, asking either side for rolls. Returns the damage."""
