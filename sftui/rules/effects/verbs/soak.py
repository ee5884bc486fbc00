"""More or less Soak."""

from msgspec import structs

from sftui.rules.basics.sums import signed
from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count, _Conditional, amount, element_of
from sftui.rules.effects.verbs.knockdown import Knockdown


class Toughen(_Conditional, frozen=True, tag="soak"):
    """Adds to its owner's Soak: `by`, and their rating in `traits`."""

    by: int = 0
    traits: tuple[str, ...] = ()

    def note(self) -> str:
        return f"{signed(self.by)} Soak" if self.by and not self.when else ""

    def soak(self, fight: Fight, attack: Attack) -> int:
        return amount(fight, attack.target, self.by, self.traits) if self.applies(attack) else 0


class Affinity(Effect, frozen=True, tag="affinity"):
    """An owner of this `element` has `by` more Soak against attacks with a mark in `strong`, and
    `by` less against those with one in `weak`. "knockdown" stands for any that would cause one."""

    element: str
    strong: tuple[str, ...] = ()
    weak: tuple[str, ...] = ()
    by: Count = 1

    def soak(self, fight: Fight, attack: Attack) -> int:
        if element_of(fight, attack.target) != self.element:
            return 0
        return self.by * (_is_any(attack, self.strong) - _is_any(attack, self.weak))


def _is_any(attack: Attack, words: tuple[str, ...]) -> bool:
    landed = structs.replace(attack, dealt=1)
    floors = any(isinstance(e, Knockdown) and e.applies(landed) for e in attack.card.effects)
    return any(map(attack.card.is_a, words)) or (floors and "knockdown" in words)
