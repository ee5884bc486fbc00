"""Blocks."""

from sftui.rules.combat.attacks.defence import STOPS_ONLY
from sftui.rules.combat.harm import afflict, next_turn
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count
from sftui.rules.model.events import Blocked
from sftui.rules.model.questions import Steps


class Block(Effect, frozen=True, tag="block"):
    """Adds the Block Technique to Soak for the rest of the turn, and Speed to the next card.

    Against the Technique named in `against` it adds `bonus` as well; against any other, `penalty`.
    The Technique counts so many `times`. With `only`, it is no Block at all to other attacks.
    """

    switches = frozenset({Mark.BLOCK})

    against: str = ""
    bonus: int = 0
    penalty: int = 0
    speed: int = 2
    times: Count = 1
    only: str = ""

    def marks(self) -> frozenset[str]:
        return self.switches | {STOPS_ONLY + self.only} if self.only else self.switches

    def soak(self, fight: Fight, attack: Attack) -> int:
        if attack.guard is None:
            return 0
        expected = attack.card.maneuver.technique == self.against
        technique = self.times * fight.rating(attack.target, "block")
        return technique + (self.bonus if expected else self.penalty)

    def perform(self, fight: Fight, name: str) -> Steps[None]:
        yield Blocked(name)
        yield from next_turn(fight, name, "Block", speed=self.speed)


class Deflect(Effect, frozen=True, tag="deflect"):
    """A Block that adds the card's own Technique to Soak, with or without a weapon."""

    switches = frozenset({Mark.BLOCK})

    def soak(self, fight: Fight, attack: Attack) -> int:
        return fight.rating(attack.target, attack.guard.maneuver.technique) if attack.guard else 0

    def perform(self, fight: Fight, name: str) -> Steps[None]:
        yield Blocked(name)


class WeaponBlock(Effect, frozen=True, tag="weapon-block"):
    """A Block that adds the card's own Technique to Soak, and `speed` to next turn's card if
    that uses the weapon."""

    switches = frozenset({Mark.BLOCK})

    speed: int = 2

    def soak(self, fight: Fight, attack: Attack) -> int:
        if attack.guard is None or fight.wielded(attack.target) is None:
            return 0
        return fight.rating(attack.target, attack.guard.maneuver.technique)

    def perform(self, fight: Fight, name: str) -> Steps[None]:
        yield Blocked(name)
        quicker = {"use": "modifier", "speed": self.speed, "only": "weapon"}
        yield from afflict(fight, name, fight.play(name).card or "", (quicker,), turns=1)
