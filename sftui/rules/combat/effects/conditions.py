"""The `when` that many effects take: all of its conditions must hold."""

from collections.abc import Callable
from typing import Literal

from sftui.rules.combat.fight import Attack
from sftui.rules.effect import Effect, Mark

Condition = Literal[
    "damaged", "unblocked", "target-aerial", "target-grounded", "target-standing", "interrupting"
]

_HOLDS: dict[Condition, Callable[[Attack], bool]] = {
    "damaged": lambda attack: attack.dealt > 0,
    "unblocked": lambda attack: attack.guard is None,
    "target-aerial": lambda attack: attack.posture is Mark.AERIAL,
    "target-grounded": lambda attack: attack.posture is not Mark.AERIAL,
    "target-standing": lambda attack: attack.posture is None,
    "interrupting": lambda attack: attack.interrupting,
}


class _Conditional(Effect, frozen=True, kw_only=True):
    when: tuple[Condition, ...] = ()

    def marks(self) -> frozenset[Mark]:
        minds = any(condition.startswith("target-") for condition in self.when)
        return self.switches | {Mark.MINDS_POSTURE} if minds else self.switches

    def applies(self, attack: Attack) -> bool:
        return all(_HOLDS[condition](attack) for condition in self.when)
