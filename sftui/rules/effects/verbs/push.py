"""Pushing a target back."""

from sftui.rules.combat.movement import push
from sftui.rules.combat.performing import contest
from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count, _Conditional, amount
from sftui.rules.model.questions import Steps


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


class Repel(Effect, frozen=True, tag="repel"):
    """The target is pushed as many hexes as its user's `traits` exceed the target's `against`."""

    traits: tuple[str, ...]
    against: tuple[str, ...] = ()

    def note(self) -> str:
        return "push"

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        force = amount(fight, attack.attacker, 0, self.traits)
        distance = force - amount(fight, attack.target, 0, self.against)
        yield from push(fight, attack.attacker, attack.target, distance, attack)


class BlowsBack(Effect, frozen=True, tag="blows-back"):
    """The target is pushed straight back, 1 hex for each Health lost."""

    def note(self) -> str:
        return "push"

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if attack.dealt:
            yield from push(fight, attack.attacker, attack.target, attack.dealt, attack)
