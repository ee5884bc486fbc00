"""A fighter's hand as their own seat sees it: today's figures, against one target."""

from msgspec import Struct

from sftui.rules.basics.sums import Sum, total
from sftui.rules.combat import hand, reach
from sftui.rules.combat.attacks import defence
from sftui.rules.core.cards import Card
from sftui.rules.core.deck import Deck
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.effects.damage.to_hit import aim_of
from sftui.rules.model.fan import FAN
from sftui.rules.model.maneuver import Maneuver
from sftui.words.message import Words


class CardView(Struct, frozen=True):
    card: Card
    printed: Card
    """The card with no modifiers of the day."""
    breaks: Words = ""
    pool: Sum | None = None
    """The dice it would roll against the hand's target."""
    soak: int | None = None
    to_hit: Sum | None = None
    """The dice of its roll to hit, if it makes one."""
    is_blank: bool = False
    """It has only a name, until it is given figures."""

    @property
    def is_together(self) -> bool:
        return self.card.maneuver.kind == "together"


class HandView(Struct, frozen=True):
    fighter: str
    target: str | None
    cards: tuple[CardView, ...]
    together: tuple[str, ...]
    figure_words: tuple[str, str, str]
    is_guest: bool
    """The figures are on the player's paper cards, and not known here."""


def likely_target(fight: Fight, name: str) -> str | None:
    """Whom to show a hand against: the one named this turn while they stand, or else the next."""
    named = fight.play(name).target
    return named if named and fight[named].is_fighting else reach.intended_target(fight, name)


def hand_view(
    fight: Fight, name: str, target: str | None, together: tuple[str, ...] = ()
) -> HandView:
    deck = fight.deck(name)
    cards = [
        CardView(
            card,
            deck.cards[card.name],
            hand.breaks(fight, name, card.name, together),
            *_against(fight, name, card, target),
        )
        for card in hand.cards(fight, name, together)
    ]
    cards += [CardView(extra, extra) for extra in deck.together.values()]
    return HandView(
        name,
        target,
        _with_fans_last(cards, deck),
        together,
        fight.ruleset.traits.figure_words,
        fight[name].sheet.guest,
    )


def printed_view(name: str, deck: Deck, ruleset: Ruleset) -> HandView:
    """The hand outside any fight."""
    cards = [card for card in deck.cards.values() if card.maneuver.kind != "stunt"]
    rows = _with_fans_last([CardView(c, c) for c in (*cards, *deck.together.values())], deck)
    return HandView(name, None, rows, (), ruleset.traits.figure_words, is_guest=False)


def abort_view(fight: Fight, name: str) -> HandView:
    """The hand for an abort. A card that is no Abort Maneuver says so."""
    cards = tuple(
        CardView(hand.abort_card(fight, name, n), printed, hand.abort_breaks(fight, name, n))
        for n, printed in fight.deck(name).cards.items()
    )
    return HandView(
        name, None, cards, (), fight.ruleset.traits.figure_words, fight[name].sheet.guest
    )


def _with_fans_last(cards: list[CardView], deck: Deck) -> tuple[CardView, ...]:
    """With the blank cards, each in the place that it will keep once it has figures."""
    for name in deck.blanks:
        blank = Card(name, Maneuver(name, "", book=FAN), (), None, (), {}, (), frozenset(), 1)
        cards.append(CardView(blank, blank, is_blank=True))
    places = {name: place for place, name in enumerate(deck.fans)}
    return tuple(sorted(cards, key=lambda row: places.get(row.card.name, -1)))


def _against(
    fight: Fight, name: str, card: Card, target: str | None
) -> tuple[Sum | None, int | None, Sum | None]:
    if target is None or not card.is_attack:
        return None, None, None
    attack = Attack(name, target, card, guard=defence.guard(fight, target, card))
    aim = aim_of(fight, attack)
    to_hit = aim.pool(fight, attack) if aim else None
    pool = (
        fight.ruleset.attacks.damage_pool(fight, attack) if card.damage_terms or not aim else None
    )
    return pool, total(defence.soak(fight, attack)), to_hit
