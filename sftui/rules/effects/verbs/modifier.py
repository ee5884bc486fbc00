"""Changes to the figures of a fighter's cards."""

from sftui.rules.basics.sums import signed
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Figure, Mark
from sftui.rules.effects.fallen import is_high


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


class JumpModifier(Modifier, frozen=True, tag="jump-modifier"):
    """A modifier for the card that lets its owner jump, and for the jumping punches and kicks."""

    def note(self) -> str:
        return f"{super().note()} on jumps"

    def figure(self, figure: Figure, card: Card) -> int:
        jumps = card.is_a(Mark.JUMPING_BASICS) or (card.is_a("basic") and card.is_a(Mark.AERIAL))
        return super().figure(figure, card) if jumps else 0


class Stooping(Effect, frozen=True, tag="stooping"):
    """Adds to the Speed of its owner's strikes that are not Crouching."""

    speed: int

    def note(self) -> str:
        return f"{signed(self.speed)} Speed on high strikes"

    def figure(self, figure: Figure, card: Card) -> int:
        return self.speed if figure == "speed" and is_high(card) else 0
