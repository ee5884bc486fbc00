"""Combat Cards, worked out from a sheet (C1 to C5)."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping
from typing import TYPE_CHECKING

from msgspec import Struct, structs

from sftui.rules.effect import Effect, Figure, Mark, Source, effect_of
from sftui.rules.library import JUMPING
from sftui.rules.maneuver import EffectRecord, Maneuver
from sftui.rules.sheet import Sheet
from sftui.rules.state import Grip
from sftui.rules.sums import Sum, Term, total
from sftui.rules.weapons import weapon_of

if TYPE_CHECKING:
    from sftui.rules.rulesets.base import Ruleset

_JUMPING: tuple[EffectRecord, ...] = ({"use": "aerial"}, {"use": "dodges-projectiles"})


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
        """Whether a word in a pack fits this card: its name, Technique, kind or any mark."""
        m = self.maneuver
        fits = (self.name, m.technique, m.kind, "attack" * self.is_attack)
        return word in fits or word in self.marks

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


class Deck(Struct, frozen=True):
    """All that a sheet brings to a fight."""

    cards: dict[str, Card]
    together: dict[str, Card]
    """Maneuvers that are played with a card. Only their cost and effects count."""
    passives: tuple[Source, ...]
    passive_records: tuple[Maneuver, ...]
    weapon: Maneuver | None = None


def deck_at_table(
    sheet: Sheet, records: Mapping[str, Maneuver], ruleset: Ruleset, house_rules: Container[str]
) -> Deck:
    """The deck outside any fight, less the free cards that the table's house rules take away."""
    kept = {n: m for n, m in records.items() if not (m.everyone and m.barred_by in house_rules)}
    return deck_of(sheet, kept, ruleset)


def deck_of(
    sheet: Sheet, records: Mapping[str, Maneuver], ruleset: Ruleset, grip: Grip | None = None
) -> Deck:
    """With no `grip` it is the deck outside any fight: weapon in hand, and nobody to disarm."""
    # A weapon's cards are made with `card_of`.
    from sftui.rules.weapon_cards import DISARMS, Armoury, bare_handed, marks_of

    basics = [record for record in records.values() if record.kind == "basic"]
    if sheet.guest:  # a guest's attacks are told apart by what they do, since no figure is known
        basics = [record for record in basics if record.technique not in ("punch", "kick")]
        basics[:0] = [record for record in records.values() if record.kind == "guest"]
    innate = [name for name, record in records.items() if record.comes_with(sheet)]
    learned = [
        records[name] for name in dict.fromkeys((*sheet.maneuvers, *innate)) if name in records
    ]
    passive_records = tuple(ruleset.fitted(m, sheet) for m in learned if m.kind == "passive")
    passives = tuple((m.name, effect_of(e)) for m in passive_records for e in m.effects)

    cards = [card_of(record, sheet, ruleset) for record in basics]
    specials = [card_of(m, sheet, ruleset) for m in learned if m.has_card]
    if any(Mark.JUMPING_BASICS in card.marks for card in specials):
        cards += [
            card_of(_jumping(record), sheet, ruleset)
            for record in basics
            if record.technique in ("punch", "kick")
        ]
    cards += specials
    armed = [record for record in records.values() if record.kind == "armed"]
    if weapon := weapon_of(sheet, records):
        in_use, rules = ruleset.wielded(weapon, sheet)
        armoury = Armoury(sheet, ruleset, in_use, grip or Grip())
        cards = [*map(armoury.changed, cards), *armoury.cards(armed)]
        passives += (armoury.passive(), *((weapon.name, effect_of(rule)) for rule in rules))
    if grip is not None:
        lacks = [m for m in armed if all(card.name != m.name for card in cards)]
        cards += [bare_handed(m, sheet, ruleset) for m in lacks if DISARMS in marks_of(m)]
    cards += [card_of(m, sheet, ruleset) for m in records.values() if m.kind == "stunt"]
    return Deck(
        cards={card.name: card.modified(passives) for card in cards},
        together={m.name: card_of(m, sheet, ruleset) for m in learned if m.kind == "together"},
        passives=passives,
        passive_records=passive_records,
        weapon=weapon,
    )


def card_of(maneuver: Maneuver, sheet: Sheet, ruleset: Ruleset) -> Card:
    def figure(written: str, traits: Iterable[str]) -> Sum | None:
        if written == "none":
            return None
        if written[0] == "=":
            return (Term(maneuver.name, int(written[1:])),)
        return (*ruleset.terms(sheet, *traits), Term(maneuver.name, int(written)))

    maneuver = ruleset.fitted(maneuver, sheet)
    speed_trait, damage_traits, move_trait = ruleset.figure_traits(maneuver, sheet)
    records = (*ruleset.technique_effects.get(maneuver.technique, ()), *maneuver.effects)
    effects = tuple(map(effect_of, records))
    reaches = [effect.reach(lambda trait: ruleset.rating(sheet, trait)) for effect in effects]
    costs = {ruleset.role("energy"): maneuver.chi, ruleset.role("effort"): maneuver.willpower}
    return Card(
        name=maneuver.name,
        maneuver=maneuver,
        speed_terms=figure(maneuver.speed, [speed_trait]) or (),
        damage_terms=figure(maneuver.damage, maneuver.damage_traits or damage_traits),
        move_terms=figure(maneuver.move, [move_trait]) or (),
        cost={pool: amount for pool, amount in costs.items() if amount},
        effects=effects,
        marks=frozenset().union(*(effect.marks() for effect in effects)),
        reach=next((reach for reach in reversed(reaches) if reach is not None), 1),
        accuracy_terms=figure(maneuver.accuracy, aim)
        if (aim := ruleset.accuracy_traits(maneuver))
        else None,
    )


def _jumping(basic: Maneuver) -> Maneuver:
    """The same figures, Aerial and able to dodge (C5)."""
    return structs.replace(basic, name=JUMPING + basic.name, effects=(*basic.effects, *_JUMPING))
