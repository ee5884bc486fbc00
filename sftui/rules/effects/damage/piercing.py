"""Strikes that get round Soak."""

from typing import Literal

from sftui.rules.basics.sums import Sum, Term, looked_up
from sftui.rules.combat.attacks import defence
from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import _Conditional
from sftui.words.message import Words, msg


class PierceToughness(_Conditional, frozen=True, tag="pierces-toughness"):
    """Of the target's toughness, "none" counts towards Soak, or "half", rounded down."""

    counts: Literal["none", "half"] = "none"

    def note(self) -> Words:
        return msg("piercing")

    def pierce(self, fight: Fight, attack: Attack, soak: Sum) -> Sum:
        if not self.applies(fight, attack):
            return soak
        toughness, *rest = soak
        if self.counts == "half":
            return halved(toughness), *rest
        return Term(msg("no {trait}", trait=looked_up(toughness.label)), 0), *rest


class PierceArmour(Effect, frozen=True, tag="pierces-armour"):
    """Only toughness and a Block soak it. It has `otherwise` more Damage against a target who
    has nothing else."""

    otherwise: int = 0

    def note(self) -> Words:
        return msg("piercing")

    def pierce(self, fight: Fight, attack: Attack, soak: Sum) -> Sum:
        return soak[0], *(term for term in soak[1:] if not _is_armour(term, attack))

    def damage(self, fight: Fight, attack: Attack) -> int:
        extras = defence.unpierced_soak(fight, attack)[1:]
        return 0 if any(_is_armour(term, attack) for term in extras) else self.otherwise


def halved(term: Term) -> Term:
    """Half of a term of Soak, rounded down."""
    return Term(msg("half {trait}", trait=looked_up(term.label)), term.value // 2)


def _is_armour(term: Term, attack: Attack) -> bool:
    return term.value > 0 and not (attack.guard and attack.guard.name == term.label)
