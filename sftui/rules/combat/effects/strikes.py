"""How far an attack reaches, how often it hits, and what it does to its target."""

from sftui.rules.combat.effects.conditions import Count, _Conditional
from sftui.rules.combat.fight import Attack, Fight
from sftui.rules.combat.harm import knock_down
from sftui.rules.combat.movement import push
from sftui.rules.effect import Effect, Mark, Rating
from sftui.rules.questions import Steps


class Reach(Effect, frozen=True, tag="reach"):
    """It lands up to `hexes` away, plus the sum of `traits`. At 0 it needs the target's hex."""

    hexes: Count = 0
    traits: tuple[str, ...] = ()

    def reach(self, rating: Rating) -> int:
        return self.hexes + sum(map(rating, self.traits))


class Projectile(Reach, frozen=True, tag="projectile"):
    """It flies in a straight line, needs line of sight, and can be dodged."""

    switches = frozenset({Mark.PROJECTILE})

    traits: tuple[str, ...] = ("wits", "focus")


class Hits(_Conditional, frozen=True, tag="hits"):
    """It makes `count` damage rolls."""

    count: Count

    def note(self) -> str:
        return f"up to {self.count} hits" if self.when else f"{self.count} hits"

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if self.applies(attack):
            attack.hits = self.count
        yield from ()


class Knockdown(_Conditional, frozen=True, tag="knockdown"):
    """A target that takes damage is knocked down, unless a Block covers it.

    It can do without the damage, or `through_blocks`.
    """

    needs_damage: bool = True
    through_blocks: bool = False

    def note(self) -> str:
        return "anti-air" if "target-aerial" in self.when else "knockdown"

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        lands = attack.dealt or not self.needs_damage
        if lands and (attack.guard is None or self.through_blocks) and self.applies(attack):
            yield from knock_down(fight, attack.target, attack)


class Push(_Conditional, frozen=True, tag="push"):
    """The target is pushed straight back."""

    hexes: Count = 1

    def note(self) -> str:
        return "push"

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if self.applies(attack):
            yield from push(fight, attack.attacker, attack.target, self.hexes, attack)


class Marked(Effect, frozen=True, tag="mark"):
    """Marks the card with words that other effects look for, such as "fire" or "fall"."""

    words: tuple[str, ...]

    def marks(self) -> frozenset[str]:
        return frozenset(self.words)
