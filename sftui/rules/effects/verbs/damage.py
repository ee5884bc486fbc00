"""More or less Damage for an attack."""

from sftui.rules.basics.sums import signed
from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import _Conditional
from sftui.rules.model.questions import Steps


class Empower(_Conditional, frozen=True, tag="damage"):
    """Adds to the Damage of its owner's attacks."""

    by: int

    def damage(self, fight: Fight, attack: Attack) -> int:
        return self.by if self.applies(attack) else 0


class CameOut(Effect, frozen=True, tag="came-out"):
    """The result of an improvisation: its owner's attacks have Damage changed `by` so much, or
    each one `misses`."""

    by: int = 0
    misses: bool = False

    def note(self) -> str:
        return "no hits" if self.misses else f"{signed(self.by)} Damage"

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if self.misses:
            attack.fails = f"misses {attack.target}"
        yield from ()

    def damage(self, fight: Fight, attack: Attack) -> int:
        return self.by
