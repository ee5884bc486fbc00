"""Effects that change figures, now or in the turns to come."""

from typing import Annotated

import msgspec

from sftui.rules.cards import Card
from sftui.rules.combat.effects.conditions import _Conditional
from sftui.rules.combat.fight import Attack, Fight
from sftui.rules.combat.harm import afflict
from sftui.rules.effect import Effect, Figure
from sftui.rules.questions import Steps


class Modifier(Effect, frozen=True, tag="modifier", omit_defaults=True):
    """Adds to the figures of its owner's cards. `only` names a Technique, or "aerial"."""

    speed: int = 0
    damage: int = 0
    move: int = 0
    only: str = ""

    def figure(self, figure: Figure, card: Card) -> int:
        fits = self.only in ("", card.maneuver.technique) or self.only in card.marks
        by: int = getattr(self, figure)
        return by if fits else 0


class Toughen(Effect, frozen=True, tag="soak"):
    """Adds to its owner's Soak."""

    by: int

    def soak(self, fight: Fight, attack: Attack) -> int:
        return self.by


class QuickRise(Effect, frozen=True, tag="quick-rise"):
    """Its owner's Speed penalty for a knockdown is smaller."""

    by: int = 1

    def rise(self) -> int:
        return self.by


class Hamper(_Conditional, frozen=True, tag="hamper"):
    """A target that takes damage has these modifiers for the next `turns` turns."""

    speed: int = 0
    damage: int = 0
    move: int = 0
    only: str = ""
    turns: Annotated[int, msgspec.Meta(ge=1)] = 1

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if attack.dealt and self.applies(attack) and fight[attack.target].is_fighting:
            modifier = msgspec.to_builtins(Modifier(self.speed, self.damage, self.move, self.only))
            label = attack.card.name + (f" ({self.only})" if self.only else "")
            yield from afflict(fight, attack.target, label, modifier, self.turns, attack.attacker)
