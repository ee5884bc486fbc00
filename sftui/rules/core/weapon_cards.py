"""The cards that a weapon gives its owner, and what it does to the others (W1 to W13).

A lost weapon's cards stay in the hand, forbidden, since one may have been played already.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec import Struct, structs

from sftui.rules.basics.sums import Term
from sftui.rules.core.cards import Card, card_of
from sftui.rules.core.effect import Figure, Mark, Source, effect_of, effects_of
from sftui.rules.model import weapons
from sftui.rules.model.maneuver import ANY_WEAPON, EffectRecord, Maneuver, Weapon
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.state import Grip

if TYPE_CHECKING:
    from sftui.rules.core.ruleset import Ruleset

NEEDS_WEAPON = "needs-weapon"
DISARMS = "disarms"
LEAVES_HAND = "leaves-hand"
READIES = "readies-weapon"
TRIPS = "trips"
WITH_GUN = "with-gun"
WITH_WEAPON = "with-weapon"

_ALL_FIGURES: tuple[Figure, ...] = ("speed", "damage", "move")
_NEEDS: EffectRecord = {"use": "mark", "words": ["weapon", NEEDS_WEAPON]}


class Armoury(Struct, frozen=True):
    """One fighter with one weapon."""

    sheet: Sheet
    ruleset: Ruleset
    record: Maneuver
    grip: Grip

    @property
    def weapon(self) -> Weapon:
        return weapons.build(self.record)

    @property
    def in_hand(self) -> bool:
        return self.grip.place == "in hand"  # not prose

    @property
    def is_trained(self) -> bool:
        """In a melee weapon. A guest's dots are not known, so they are taken on trust."""
        has_dot = (
            self.sheet.guest or self.ruleset.traits.rating(self.sheet, self.record.technique) > 0
        )
        return self.weapon.kind == "melee" and has_dot

    def passive(self) -> Source:
        return self.record.name, effect_of({"use": "wields"})

    def cards(self, armed: Iterable[Maneuver]) -> list[Card]:
        found = [] if self.is_trained or self.weapon.kind == "fist" else [self._own_card()]
        return found + [card for basic in armed if (card := self._armed_card(basic))]

    def changed(self, card: Card) -> Card:
        """One of the fighter's other cards, as the weapon in hand leaves it."""
        weapon, maneuver = self.weapon, card.maneuver
        if not self.in_hand:
            return card
        if self._performs(maneuver):
            with_it = structs.replace(maneuver, technique=ANY_WEAPON)
            made = self._card(with_it, _NEEDS, *self._as_a_blow(card))
            return self._with_modifiers(made, _ALL_FIGURES)
        if maneuver.technique == "punch" and weapon.punches in ("all", maneuver.kind):
            effects = effects_of(*weapons.attack_effects(self.record))
            return self._with_modifiers(card.with_effects(*effects), _ALL_FIGURES)
        if WITH_WEAPON in card.marks and weapon.kind == "melee":
            made = self._card(maneuver, _NEEDS, *self._as_a_blow(card))
            return self._with_modifiers(made, _ALL_FIGURES)
        grabs = weapon.grab_dice is not None and self.is_trained
        if grabs and (maneuver.technique, maneuver.kind) == ("grab", "basic"):
            entangles = {"use": "entangle", "dice": weapon.grab_dice}
            reach = weapons.reach_effect(self.record)
            grab = structs.replace(maneuver, damage=f"={weapon.grab_dice}")
            return self._with_modifiers(self._card(grab, _NEEDS, reach, entangles), ("speed",))
        return card

    def _performs(self, maneuver: Maneuver) -> bool:
        dots = self.ruleset.traits.rating(self.sheet, self.record.technique)
        return maneuver.name in self.weapon.performs and dots >= self.weapon.performs[maneuver.name]

    def _as_a_blow(self, card: Card) -> tuple[EffectRecord, ...]:
        """What the weapon adds to a learned maneuver. One with a range of its own keeps it."""
        reach = (weapons.reach_effect(self.record),) if card.reach == 1 else ()
        hit = weapons.attack_effects(self.record) if card.damage_terms else ()
        return *reach, *hit

    def _own_card(self) -> Card:
        """The one card of a weapon that has one, and of a melee weapon in untrained hands."""
        record, weapon = self.record, self.weapon
        effects = [_NEEDS, weapons.reach_effect(record), *weapons.attack_effects(record)]
        if weapon.backlash:
            effects.append({"use": "backlash", "health": weapon.backlash})
        bare = structs.replace(record, effects=())
        if weapon.kind not in weapons.FIREARMS:
            return self._card(bare, *effects)
        is_empty = weapon.reloads and 0 < weapon.shots <= self.grip.fired
        if self.grip.place == "put away" or is_empty:  # not prose
            bare, effects = structs.replace(bare, damage="none"), [_NEEDS, {"use": READIES}]
        card = self._card(structs.replace(bare, damage_traits=(record.technique,)), *effects)
        if record.speed[0] not in "+-":
            return card
        speed = (
            *self.ruleset.traits.terms(self.sheet, "wits"),
            Term(record.name, int(record.speed)),
        )
        return structs.replace(card, speed_terms=speed)

    def _armed_card(self, basic: Maneuver) -> Card | None:
        marks, record = marks_of(basic), self.record
        hit = weapons.attack_effects(record)
        if WITH_GUN in marks:
            return self._card(basic) if self.weapon.kind == "gun" else None
        if LEAVES_HAND in marks:
            if self.weapon.throw_cost is None:
                return None
            thrown = structs.replace(basic, willpower=basic.willpower + self.weapon.throw_cost)
            return self._with_modifiers(self._card(thrown, _NEEDS, *hit), _ALL_FIGURES)
        if not self.is_trained or (TRIPS in marks and not self.weapon.trips):
            return None
        reach = weapons.reach_effect(record)
        if DISARMS in marks:
            if not self.in_hand:
                return bare_handed(basic, self.sheet, self.ruleset)
            return self._with_modifiers(self._card(basic, _NEEDS, reach), ("speed", "move"))
        if Mark.BLOCK in marks:
            return self._card(basic, _NEEDS)
        return self._with_modifiers(self._card(basic, _NEEDS, reach, *hit), _ALL_FIGURES)

    def _card(self, maneuver: Maneuver, *effects: EffectRecord) -> Card:
        own = maneuver.technique
        technique = self.record.technique if own == ANY_WEAPON else own
        made = structs.replace(maneuver, technique=technique, effects=(*maneuver.effects, *effects))
        return card_of(made, self.sheet, self.ruleset)

    def _with_modifiers(self, card: Card, figures: tuple[Figure, ...]) -> Card:
        """A fixed figure of the card's takes none (C2). The weapon's "none" or "=5" prevails."""
        for figure in figures:
            written, field = getattr(self.record, figure), f"{figure}_terms"
            if getattr(card.maneuver, figure)[0] not in "+-" or written == "+0":
                continue
            if written[0] in "+-":
                terms = (*getattr(card, field), Term(self.record.name, int(written)))
                card = structs.replace(card, **{field: terms})
            else:
                fixed = structs.replace(card.maneuver, **{figure: written})
                terms = getattr(card_of(fixed, self.sheet, self.ruleset), field)
                card = structs.replace(card, maneuver=fixed, **{field: terms})
        return card


def marks_of(maneuver: Maneuver) -> frozenset[str]:
    return frozenset().union(*(effect.marks() for effect in effects_of(*maneuver.effects)))


def bare_handed(disarm: Maneuver, sheet: Sheet, ruleset: Ruleset) -> Card:
    """Anyone may try to knock a weapon away (W6)."""
    return card_of(disarm, sheet, ruleset)
