"""Blocks."""

from sftui.rules.combat.attacks import defence
from sftui.rules.combat.harm import afflict, next_turn
from sftui.rules.core.effect import Alias, Effect, Mark
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count
from sftui.rules.effects.verb import Verb
from sftui.rules.model.events import Blocked
from sftui.rules.model.questions import Steps
from sftui.words.message import keyword


class Block(Verb, frozen=True, tag="block"):
    """Adds the Block Technique to Soak for the rest of the turn, and Speed to the next card.

    Against the Technique named in `against` it adds `bonus` as well; against any other, `penalty`.
    The Technique counts so many `times`, and may be the card's `own_technique`. With `only`, it is
    no Block at all to other attacks. With `speed_for`, only such a card gains the `speed`.
    """

    switches = frozenset({Mark.BLOCK})
    against: str = ""
    bonus: int = 0
    penalty: int = 0
    speed: int = 2
    times: Count = 1
    only: str = ""
    own_technique: bool = False
    speed_for: str = ""

    def marks(self) -> frozenset[str]:
        return self.switches | {defence.STOPS_ONLY + self.only} if self.only else self.switches

    def soak(self, fight: Fight, attack: Attack) -> int:
        if attack.guard is None or not self.applies(fight, attack):
            return 0
        technique = attack.guard.maneuver.technique if self.own_technique else "block"
        expected = attack.card.maneuver.technique == self.against
        dots = self.times * fight.rating(attack.target, technique)
        return dots + (self.bonus if expected else self.penalty)

    def perform(self, fight: Fight, name: str) -> Steps[None]:
        yield Blocked(name)
        if self.speed_for:
            quicker = {"use": "modifier", "speed": self.speed, "only": self.speed_for}
            yield from afflict(fight, name, fight.play(name).card or "", (quicker,), turns=1)
        else:
            yield from next_turn(fight, name, keyword("Block"), speed=self.speed)


class Deflect(Alias, frozen=True, tag="deflect"):
    """A Block that adds the card's own Technique to Soak, with or without a weapon."""

    def expand(self) -> tuple[Effect, ...]:
        return (Block(speed=0, own_technique=True),)


class WeaponBlock(Alias, frozen=True, tag="weapon-block"):
    """A Block that adds the card's own Technique to Soak, and `speed` to next turn's card if
    that uses the weapon."""

    speed: int = 2

    def expand(self) -> tuple[Effect, ...]:
        armed = ("target-armed",)
        return (Block(speed=self.speed, own_technique=True, speed_for="weapon", when=armed),)
