"""How far an attack reaches, how often it hits, and what it does to its target."""

from msgspec import structs

from sftui.rules.combat.asking import choose
from sftui.rules.combat.attacks.attack import EXPOSED
from sftui.rules.combat.harm import knock_down
from sftui.rules.combat.movement import push
from sftui.rules.combat.performing import contest
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Mark, Rating
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count, _Conditional
from sftui.rules.model.events import Earned
from sftui.rules.model.questions import Steps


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


class Stretch(Effect, frozen=True, tag="stretched-limb"):
    """The card reaches as far as the sum of `traits`. Whoever interrupts it once its target is
    named may strike its user in any hex on the way."""

    switches = frozenset({EXPOSED})

    traits: tuple[str, ...]

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        length = sum(fight.rating(name, trait) for trait in self.traits)
        return structs.replace(card, reach=max(card.reach, length))


class Misses(_Conditional, frozen=True, tag="cannot-hit"):
    """The attack comes to nothing."""

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if self.applies(attack):
            attack.fails = f"cannot hit {attack.target}"
        yield from ()


class Hits(_Conditional, frozen=True, tag="hits"):
    """It makes `count` damage rolls: with `point_blank`, only if its user has not had to move."""

    count: Count
    point_blank: bool = False

    def note(self) -> str:
        return f"up to {self.count} hits" if self.when or self.point_blank else f"{self.count} hits"

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if self.applies(attack) and (not self.point_blank or (yield from _close(fight, attack))):
            attack.hits = self.count


def _close(fight: Fight, attack: Attack) -> Steps[bool]:
    if fight.state.arena is not None:
        return attack.hexes_moved == 0
    name = attack.attacker
    text = f"Was {attack.target} already next to {name}?"
    return (yield from choose(fight, name, "adjacent", text, "yes", "no")) == "yes"


class Knockdown(_Conditional, frozen=True, tag="knockdown"):
    """A target that takes damage is knocked down, unless a Block covers it.

    It can do without the damage, or `through_blocks`.
    """

    needs_damage: bool = True
    through_blocks: bool = False

    def note(self) -> str:
        return "anti-air" if "target-aerial" in self.when else "knockdown"

    def fells(self, attack: Attack) -> bool:
        lands = attack.dealt > 0 or not self.needs_damage
        return lands and (attack.guard is None or self.through_blocks) and self.applies(attack)

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if self.fells(attack):
            yield from knock_down(fight, attack.target, attack)


class Push(_Conditional, frozen=True, tag="push"):
    """The target is pushed straight back: with `resisted`, only if they lose a roll of those."""

    hexes: Count = 1
    resisted: tuple[str, ...] = ()

    def note(self) -> str:
        return "push"

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if self.applies(attack) and (not self.resisted or (yield from self._wins(fight, attack))):
            yield from push(fight, attack.attacker, attack.target, self.hexes, attack)

    def _wins(self, fight: Fight, attack: Attack) -> Steps[bool]:
        name, target, traits = attack.attacker, attack.target, self.resisted
        if not fight[target].is_fighting or fight.resists(target, "pushed", attack):
            return False
        return (yield from contest(fight, name, traits, target, traits, f"pushing {target}")) > 0


class Foul(Effect, frozen=True, tag="match-foul"):
    """In a match, which is any fight with a turn limit, it changes its user's temporary Glory."""

    glory: int

    def perform(self, fight: Fight, name: str) -> Steps[None]:
        if fight.state.terms.turn_limit:
            yield Earned(name, "temporary_glory", self.glory, fight.play(name).card or "")


class Marked(Effect, frozen=True, tag="mark"):
    """Marks the card with words that other effects look for, such as "fire" or "fall"."""

    words: tuple[str, ...]

    def marks(self) -> frozenset[str]:
        return frozenset(self.words)
