"""Combat Cards, worked out from a sheet (C1 to C5)."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec import Struct, structs

from sftui.rules.basics.sums import Sum, Term, total
from sftui.rules.core.effect import Effect, Figure, Mark, Source, effects_of
from sftui.rules.model.maneuver import NO_TECHNIQUE, Maneuver
from sftui.rules.model.sheet import Sheet

if TYPE_CHECKING:
    from sftui.rules.core.ruleset import Ruleset


class Card(Struct, frozen=True):
    name: str
    maneuver: Maneuver
    speed_terms: Sum
    damage_terms: Sum | None
    move_terms: Sum
    cost: dict[str, int]
    effects: tuple[Effect, ...]
    marks: frozenset[str]
    reach: int
    accuracy_terms: Sum | None = None
    """The dice to hit, in a game that rolls them."""
    together: tuple[str, ...] = ()
    """The maneuvers that are played with it, whose effects are among its own."""

    @property
    def speed(self) -> int:
        return total(self.speed_terms)

    @property
    def damage(self) -> int | None:
        return None if self.damage_terms is None else total(self.damage_terms)

    @property
    def accuracy(self) -> int | None:
        is_aimed = self.is_attack and Mark.FRIENDLY not in self.marks
        return total(self.accuracy_terms) if self.accuracy_terms and is_aimed else None

    @property
    def move(self) -> int:
        """Move never falls below 0, though Speed may (C3)."""
        return max(0, total(self.move_terms))

    @property
    def is_attack(self) -> bool:
        """Whether it is aimed at someone, with damage or without."""
        return self.damage_terms is not None or Mark.TARGETS in self.marks

    def is_a(self, word: str) -> bool:
        """Whether a word in a pack fits this card: its name, Technique, kind or any mark, or the
        name of what is played with it."""
        m = self.maneuver
        if word in (self.name, m.technique, m.kind) or word in self.marks or word in self.together:
            return True
        return (word == "attack" and self.is_attack) or m.technique == f"techniques:{word}"

    def with_effects(self, *effects: Effect) -> Card:
        marks = self.marks.union(*(effect.marks() for effect in effects))
        return structs.replace(self, effects=self.effects + effects, marks=marks)

    def modified(self, sources: Iterable[Source]) -> Card:
        """This card with what each source adds. A fixed figure takes no modifiers (C2)."""
        changes: dict[str, Sum] = {}
        figures: tuple[Figure, ...] = ("speed", "damage", "move")
        for label, effect in sources:
            for figure in figures:
                by = effect.figure(figure, self)
                if by and getattr(self.maneuver, figure)[0] in "+-":
                    field = f"{figure}_terms"
                    changes[field] = (*changes.get(field, getattr(self, field)), Term(label, by))
        return structs.replace(self, **changes) if changes else self


def card_of(maneuver: Maneuver, sheet: Sheet, ruleset: Ruleset) -> Card:
    def figure(written: str, traits: Iterable[str]) -> Sum | None:
        if written == "none":
            return None
        if written[0] == "=":
            return (Term(maneuver.name, int(written[1:])),)
        rated = (trait for trait in traits if trait != NO_TECHNIQUE)
        return (*ruleset.traits.terms(sheet, *rated), Term(maneuver.name, int(written)))

    maneuver = ruleset.cards.fitted(maneuver, sheet)
    speed_trait, damage_traits, move_trait = ruleset.cards.figure_traits(maneuver, sheet)
    records = (*ruleset.cards.technique_effects.get(maneuver.technique, ()), *maneuver.effects)
    effects = effects_of(*records)
    reaches = [
        effect.reach(lambda trait: ruleset.traits.rating(sheet, trait)) for effect in effects
    ]
    costs = {
        ruleset.traits.role("energy"): maneuver.chi,
        ruleset.traits.role("effort"): maneuver.willpower,
    }
    return Card(
        name=maneuver.name,
        maneuver=maneuver,
        speed_terms=figure(maneuver.speed, maneuver.speed_traits or [speed_trait]) or (),
        damage_terms=figure(maneuver.damage, maneuver.damage_traits or damage_traits),
        move_terms=figure(maneuver.move, maneuver.move_traits or [move_trait]) or (),
        cost={pool: amount for pool, amount in costs.items() if amount},
        effects=effects,
        marks=frozenset().union(*(effect.marks() for effect in effects)),
        reach=next((reach for reach in reversed(reaches) if reach is not None), 1),
        accuracy_terms=figure(maneuver.accuracy, aim)
        if (aim := ruleset.cards.accuracy_traits(maneuver))
        else None,
    )
