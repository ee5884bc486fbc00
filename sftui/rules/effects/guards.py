"""Blocks."""

from sftui.rules.combat.attacks.defence import STOPS_ONLY
from sftui.rules.combat.harm import next_turn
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
