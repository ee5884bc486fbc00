"""Strikes that get round Soak."""

from typing import Literal

from sftui.rules.basics.sums import Sum, Term
from sftui.rules.combat.attacks import defence
from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import _Conditional


class PierceToughness(_Conditional, frozen=True, tag="pierces-toughness"):
    """Of the target's toughness, "none" counts towards Soak, or "half", rounded down."""

    counts: Literal["none", "half"] = "none"

    def note(self) -> str:
        return "piercing"

    def pierce(self, fight: Fight, attack: Attack, soak: Sum) -> Sum:
        if not self.applies(attack):
            return soak
        toughness, *rest = soak
        left = toughness.value // 2 if self.counts == "half" else 0
        return Term(f"{self.counts.replace('none', 'no')} {toughness.label}", left), *rest


class PierceArmour(Effect, frozen=True, tag="pierces-armour"):
    """Only toughness and a Block soak it. It has `otherwise` more Damage against a target who
    has nothing else."""

    otherwise: int = 0

    def note(self) -> str:
        return "piercing"

    def pierce(self, fight: Fight, attack: Attack, soak: Sum) -> Sum:
        return soak[0], *(term for term in soak[1:] if not _is_armour(term, attack))

    def damage(self, fight: Fight, attack: Attack) -> int:
        extras = defence.unpierced_soak(fight, attack)[1:]
        return 0 if any(_is_armour(term, attack) for term in extras) else self.otherwise


def _is_armour(term: Term, attack: Attack) -> bool:
    return term.value > 0 and not (attack.guard and attack.guard.name == term.label)
