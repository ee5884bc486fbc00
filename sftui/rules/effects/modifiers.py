"""Effects that change figures, or spare their owner something."""

from sftui.rules.basics.sums import signed
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Figure, Mishap
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import _Conditional, amount
from sftui.rules.model.questions import Steps


class Modifier(Effect, frozen=True, tag="modifier", rename={"damage_by": "damage"}):
    """Adds to the figures of its owner's cards, or `only` those of a name, Technique or mark."""

    speed: int = 0
    damage_by: int = 0
    move: int = 0
    only: str = ""

    def note(self) -> str:
        figures = {"Speed": self.speed, "Damage": self.damage_by, "Move": self.move}
        changes = ", ".join(f"{signed(by)} {word}" for word, by in figures.items() if by)
        return f"{changes} on {self.only}" if self.only else changes

    def figure(self, figure: Figure, card: Card) -> int:
        by = {"speed": self.speed, "damage": self.damage_by, "move": self.move}[figure]
        return by if by and (not self.only or card.is_a(self.only)) else 0


class Toughen(_Conditional, frozen=True, tag="soak"):
    """Adds to its owner's Soak: `by`, and their rating in `traits`."""

    by: int = 0
    traits: tuple[str, ...] = ()

    def note(self) -> str:
        return f"{signed(self.by)} Soak" if self.by and not self.when else ""

    def soak(self, fight: Fight, attack: Attack) -> int:
        return amount(fight, attack.target, self.by, self.traits) if self.applies(attack) else 0


class QuickRise(Effect, frozen=True, tag="quick-rise"):
    """Its owner's Speed penalty for a knockdown is smaller."""

    by: int = 1

    def rise(self) -> int:
        return self.by


class Empower(_Conditional, frozen=True, tag="damage"):
    """Adds to the Damage of its owner's attacks."""

    by: int

    def damage(self, fight: Fight, attack: Attack) -> int:
        return self.by if self.applies(attack) else 0


class Immune(_Conditional, frozen=True, tag="immune"):
    """Attacks on its owner do nothing."""

    def avoids(self, fight: Fight, attack: Attack) -> Steps[str]:
        yield from ()
        return f"does nothing to {attack.target}" if self.applies(attack) else ""


class Resist(_Conditional, frozen=True, tag="resist"):
    """Its owner is spared `mishaps`: "dizzy", "knockdown", "pushed" or "thrown"."""

    mishaps: tuple[Mishap, ...]

    def resists(self, mishap: Mishap, attack: Attack | None) -> bool:
        return mishap in self.mishaps and (attack is None or self.applies(attack))
