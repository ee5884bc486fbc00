"""All the cards that a sheet brings to a fight."""

from __future__ import annotations

from collections.abc import Container, Mapping
from typing import TYPE_CHECKING

from msgspec import Struct, structs

from sftui.rules.core.cards import Card, card_of
from sftui.rules.core.effect import Mark, Source, effects_of
from sftui.rules.core.weapon_cards import DISARMS, NEEDS_WEAPON, Armoury, bare_handed, marks_of
from sftui.rules.model.fan import FAN
from sftui.rules.model.library import JUMPING
from sftui.rules.model.maneuver import EffectRecord, Maneuver
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.state import Grip
from sftui.rules.model.weapons import build, weapon_of

if TYPE_CHECKING:
    from sftui.rules.core.ruleset import Ruleset

_JUMPING: tuple[EffectRecord, ...] = ({"use": "aerial"}, {"use": "dodges-projectiles"})


class Deck(Struct, frozen=True):
    """All that a sheet brings to a fight."""

    cards: dict[str, Card]
    together: dict[str, Card]
    """Maneuvers that are played with a card. Only their cost and effects count."""
    passives: tuple[Source, ...]
    passive_records: tuple[Maneuver, ...]
    bare: dict[str, Card]
    """The cards before the passives, which may tell by what is played together with one."""
    weapon: Maneuver | None = None
    blanks: tuple[str, ...] = ()
    """The sheet's maneuvers that have no figures yet. They are in the hand, but nobody can play
    one, so they are not among the `cards`."""
    fans: tuple[str, ...] = ()
    """Those, and the ones that were given their figures at the table, in the order learned."""


def deck_at_table(
    sheet: Sheet, records: Mapping[str, Maneuver], ruleset: Ruleset, house_rules: Container[str]
) -> Deck:
    """The deck outside any fight, less the free cards that the table's house rules take away."""
    kept = {n: m for n, m in records.items() if not (m.everyone and m.barred_by in house_rules)}
    deck = deck_of(sheet, kept, ruleset)
    if "trained-weapons" not in house_rules:
        return deck
    cards = {n: c for n, c in deck.cards.items() if not wields_untrained(deck, n, sheet, ruleset)}
    return structs.replace(deck, cards=cards)


def wields_untrained(deck: Deck, card_name: str, sheet: Sheet, ruleset: Ruleset) -> bool:
    """Whether a card uses a hand weapon, by a Technique in which its owner has no dot."""
    card = deck.cards[card_name]
    if sheet.guest or deck.weapon is None or NEEDS_WEAPON not in card.marks:
        return False
    has_dot = ruleset.traits.rating(sheet, card.maneuver.technique) > 0
    return build(deck.weapon).kind == "melee" and not has_dot


def deck_of(
    sheet: Sheet, records: Mapping[str, Maneuver], ruleset: Ruleset, grip: Grip | None = None
) -> Deck:
    """With no `grip` it is the deck outside any fight: weapon in hand, and nobody to disarm."""
    basics = [record for record in records.values() if record.kind == "basic"]
    if sheet.guest:  # a guest's attacks are told apart by what they do, since no figure is known
        basics = [record for record in basics if record.technique not in ("punch", "kick")]
        basics[:0] = [record for record in records.values() if record.kind == "guest"]
    innate = [name for name, record in records.items() if record.comes_with(sheet)]
    learned = [
        records[name] for name in dict.fromkeys((*sheet.maneuvers, *innate)) if name in records
    ]
    passive_records = tuple(ruleset.cards.fitted(m, sheet) for m in learned if m.kind == "passive")
    passives = tuple((m.name, e) for m in passive_records for e in effects_of(*m.effects))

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
        in_use, rules = ruleset.cards.wielded(weapon, sheet)
        armoury = Armoury(sheet, ruleset, in_use, grip or Grip())
        cards = [*map(armoury.changed, cards), *armoury.cards(armed)]
        passives += (armoury.passive(), *((weapon.name, rule) for rule in effects_of(*rules)))
    if grip is not None:
        lacks = [m for m in armed if all(card.name != m.name for card in cards)]
        cards += [bare_handed(m, sheet, ruleset) for m in lacks if DISARMS in marks_of(m)]
    cards += [card_of(m, sheet, ruleset) for m in records.values() if m.kind == "stunt"]
    held = {card.name for card in cards}
    fans = [name for name in sheet.maneuvers if name not in records or records[name].book == FAN]
    return Deck(
        cards={card.name: card.modified(passives) for card in cards},
        together={m.name: card_of(m, sheet, ruleset) for m in learned if m.kind == "together"},
        passives=passives,
        bare={card.name: card for card in cards},
        passive_records=passive_records,
        weapon=weapon,
        blanks=tuple(name for name in fans if name not in records and name not in held),
        fans=tuple(fans),
    )


def _jumping(basic: Maneuver) -> Maneuver:
    """The same figures, Aerial and able to dodge (C5)."""
    return structs.replace(basic, name=JUMPING + basic.name, effects=(*basic.effects, *_JUMPING))
