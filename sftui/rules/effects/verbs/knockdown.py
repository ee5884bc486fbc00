"""Knocking a fighter down."""

from sftui.rules.combat.harm import end_up_down, knock_down
from sftui.rules.combat.outcome import is_decided
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import _Conditional
from sftui.rules.model.questions import Steps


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


class GoesDownToo(_Conditional, frozen=True, tag="goes-down-too"):
    """Its user is knocked down after the attack."""

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if self.applies(attack) and not is_decided(fight):
            yield from end_up_down(fight, attack.attacker)
