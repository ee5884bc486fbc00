"""The card that the demo's guide suggests, so that the lessons not yet told come up."""

from collections.abc import Container, Iterator

from msgspec import Struct

from sftui.rules.combat import combos, hand
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Mark
from sftui.rules.core.fight import Fight
from sftui.rules.model.events import CardChosen
from sftui.rules.views.fighter_view import opponents_in_sight
from sftui.session.play.timeline import Timeline
from sftui.session.telling.lessons import Topic
from sftui.words.message import Words, msg


class Nudge(Struct, frozen=True):
    card: Card
    why: Words


def nudge(timeline: Timeline, fight: Fight, name: str, taught: Container[Topic]) -> Nudge | None:
    """A card that is legal and reaches. It reads only what the fighter could know."""
    foe = next(iter(opponents_in_sight(fight, name)), None)
    if foe is None:
        return None
    cards = [
        card
        for card in hand.cards(fight, name)
        if not hand.breaks(fight, name, card.name)
        and (not card.is_attack or foe.gap <= card.move + card.reach)
    ]
    if foe.is_helpless and (hardest := _hardest(cards)):
        return Nudge(hardest[0], msg("{name} has no card this turn, so hit hard.", name=foe.name))
    tried = {e.card for e in timeline.events if type(e) is CardChosen and e.fighter == name}
    return next(_worth_trying(fight, name, cards, taught, tried), None)


def _worth_trying(
    fight: Fight,
    name: str,
    cards: list[Card],
    taught: Container[Topic],
    tried: Container[str | None],
) -> Iterator[Nudge]:
    """The most pressing first."""
    attacks = [card for card in cards if card.damage]
    openers = {card for card, extras in combos.openers(fight, name).items() if not extras}
    for card in attacks:
        if combos.carries_on(fight, name, card.name):
            yield Nudge(card, msg("{name}'s last card opened a combo. Finish it.", name=name))
    if Topic.COMBO not in taught:
        for card in cards:
            if card.name in openers:
                yield Nudge(card, msg("{name} knows a combo: two cards in a row.", name=name))
    if Topic.INTERRUPT not in taught:
        top_speed = max((c.speed for c in hand.cards(fight, name) if c.damage), default=0)
        for card in attacks:
            if card.speed == top_speed:
                yield Nudge(card, msg("A fast card can cut in ahead of a slow one."))
    if Topic.BLOCK not in taught:
        for card in cards:
            if Mark.BLOCK in card.marks:
                yield Nudge(card, msg("Not every card is an attack: a guard softens a heavy blow."))
    if Topic.DIZZY not in taught:
        for card in _hardest(attacks):
            if card.name not in tried:
                yield Nudge(card, msg("One heavy blow can leave a fighter dizzy."))
    for card in attacks:
        if card.maneuver.is_learned and card.name not in tried:
            yield Nudge(card, _on_a_special(card, name))


def _hardest(cards: list[Card]) -> list[Card]:
    most = max((card.damage or 0 for card in cards), default=0)
    return [card for card in cards if most and card.damage == most]


def _on_a_special(card: Card, name: str) -> Words:
    if Mark.PROJECTILE in card.marks:
        return msg("A projectile hits from afar. The C beside it is its cost in Chi.")
    return msg("The cards with a digit are {name}'s own Special Maneuvers.", name=name)
