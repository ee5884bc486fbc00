"""What meets one step of a combo: a card, maneuvers played together with one, or both."""

from sftui.rules.core.deck import Deck
from sftui.rules.model.library import TOGETHER
from sftui.words.message import Words, either, msg, named


def meets(step: str, card: str | None, together: tuple[str, ...] = ()) -> bool:
    """Whether all that a step names is played. "Rekka Ken" takes any card that is played with
    it, and "Jab" takes a Jab with anything. A card's own name may have a + in it."""
    if card == step:
        return True
    return bool(together) and {card, *together}.issuperset(step.split(TOGETHER))


def extras_in(step: str, deck: Deck) -> tuple[str, ...]:
    """The maneuvers that a step wants played together with its card."""
    return tuple(part for part in _parts(step, deck) if part in deck.together)


def cards_for(step: str, deck: Deck) -> list[str]:
    """The cards that meet a step, when its extras are played with them."""
    if step in deck.cards:
        return [step]
    extras = extras_in(step, deck)
    partners = [only for extra in extras if (only := deck.together[extra].maneuver.goes_with)]
    return [
        card
        for card in deck.cards
        if meets(step, card, extras) and all(card in only for only in partners)
    ]


def why_never_met(step: str, deck: Deck) -> Words:
    """Why nothing in a deck can meet a step, or nothing."""
    parts = _parts(step, deck)
    cards = [part for part in parts if part not in deck.together]
    for card in cards:
        if any(card == passive.name for passive in deck.passive_records):
            return msg("{maneuver} has no card. It works by itself.", maneuver=named(card))
        if card not in deck.cards and card not in deck.blanks:
            return msg("{card} is not one of this fighter's cards.", card=named(card))
        if card in deck.cards and deck.cards[card].maneuver.kind == "stunt":
            return msg("A Stunt is never part of a combo.")
    if len(cards) > 1:
        first, second = map(named, cards[:2])
        return msg("{card} and {other} cannot be played in one turn.", card=first, other=second)
    if cards_for(step, deck) or any(card in deck.blanks for card in cards):
        return ""
    limited = (deck.together[extra].maneuver for extra in extras_in(step, deck))
    picky = [maneuver for maneuver in limited if maneuver.goes_with]
    strictest = next((m for m in picky if cards and cards[0] not in m.goes_with), picky[0])
    return msg(
        "{maneuver} goes only with {cards}.",
        maneuver=named(strictest.name),
        cards=either(map(named, strictest.goes_with)),
    )


def _parts(step: str, deck: Deck) -> list[str]:
    is_one_name = step in deck.cards or step in deck.together or step in deck.blanks
    return [step] if is_one_name else step.split(TOGETHER)
