"""Changes to the figures of a fighter's cards."""

from sftui.rules.basics.sums import signed
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Alias, Effect, Figure
from sftui.rules.core.fight import Fight
from sftui.rules.effects.conditions import About, clause
from sftui.rules.effects.verb import CardVerb
from sftui.words.message import Words, joined, msg, named

_THE_CARD_ALONE = frozenset({About.CARD})


class Modifier(CardVerb, frozen=True, tag="modifier", rename={"damage_by": "damage"}):
    """Adds to the figures of its owner's cards, or `only` those of a name, Technique or mark."""

    speed: int = 0
    damage_by: int = 0
    move: int = 0
    only: str = ""

    def expand(self) -> tuple[Effect, ...]:
        return (self,) if self.asks_only(_THE_CARD_ALONE) else super().expand()

    def note(self) -> Words:
        if self.when:
            return ""
        figures = (("Speed", self.speed), ("Damage", self.damage_by), ("Move", self.move))
        changes = joined(", ", (change_note(by, figure) for figure, by in figures if by))
        if self.only:
            return msg("{changes} on {cards}", changes=changes, cards=named(self.only))
        return changes

    def figure(self, figure: Figure, card: Card) -> int:
        by = {"speed": self.speed, "damage": self.damage_by, "move": self.move}[figure]
        if not by or (self.only and not card.is_a(self.only)):
            return 0
        if self.when and not all(clause(written).holds_for(card) for written in self.when):
            return 0
        return by

    def fitted(self, fight: Fight, name: str, card: Card, label: str) -> Card:
        return card.modified([(label, self)])


def change_note(by: int, figure: str) -> Words:
    return msg("{by} {figure}", by=signed(by), figure=named(figure))


class JumpModifier(Alias, frozen=True, tag="jump-modifier", rename={"damage_by": "damage"}):
    """A modifier for the card that lets its owner jump, and for the jumping punches and kicks."""

    speed: int = 0
    damage_by: int = 0
    move: int = 0
    only: str = ""

    def note(self) -> Words:
        return msg("{changes} on jumps", changes=self._modifier().note())

    def expand(self) -> tuple[Effect, ...]:
        return (self._modifier("jumping"),)

    def _modifier(self, *when: str) -> Modifier:
        return Modifier(self.speed, self.damage_by, self.move, self.only, when=when)


class Stooping(Alias, frozen=True, tag="stooping"):
    """Adds to the Speed of its owner's strikes that are not Crouching."""

    speed: int

    def note(self) -> Words:
        return msg("{changes} on high strikes", changes=change_note(self.speed, "Speed"))

    def expand(self) -> tuple[Effect, ...]:
        return (Modifier(self.speed, when=("high-strike",)),)
