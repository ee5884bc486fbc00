"""Waiting for everyone else, with several cards ready."""

from sftui.rules.combat import hand
from sftui.rules.combat.asking import choose
from sftui.rules.combat.harm import afflict
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Fight
from sftui.rules.effects.conditions import Count
from sftui.rules.effects.verbs.needs import Forbid
from sftui.rules.model.events import CardShown
from sftui.rules.model.questions import Steps
from sftui.words.message import Words, keyword, msg, named

ANOTHER = keyword("another")
_READY = keyword("cards set aside")
_PAGE = 8
"""With `ANOTHER`, as many choices as there are digits to answer with."""


class ActsLast(Effect, frozen=True, tag="acts-last"):
    """Played with a card. Its owner sets `cards` aside, that one among them, acts after everyone
    else with no interrupt or abort, and only then picks which to perform."""

    switches = frozenset({Mark.ACTS_LAST})

    cards: Count = 1

    def note(self) -> Words:
        return msg("acts last")

    def announce(self, fight: Fight, name: str) -> Steps[None]:
        ready = [fight.play(name).card or ""]
        while len(ready) < self.cards and (others := _candidates(fight, name, ready)):
            text = msg(
                "Which card does {name} set aside with {cards}?", name=name, cards=_all_of(ready)
            )
            ready.append((yield from _choose_card(fight, name, text, others)))
        only = ({"use": "forbid", "only": ready},)
        yield from afflict(fight, name, _READY, only, 0, name, at_once=True)

    def act(self, fight: Fight, name: str, card: Card) -> Steps[None]:
        kept = [e for label, e in fight.lasting(name) if label == _READY and isinstance(e, Forbid)]
        if kept and len(kept[0].only) > 1:
            text = msg("Which card does {name} perform?", name=name)
            picked = yield from _choose_card(fight, name, text, list(kept[0].only))
            if picked != card.name and picked in fight.deck(name).cards:
                yield CardShown(name, picked, fight.play(name).together)


def _all_of(cards: list[str]) -> Words:
    """ "Jab and Strong and Fierce"."""
    *first, last = cards
    if not first:
        return named(last)
    return msg("{first} and {last}", first=_all_of(first), last=named(last))


def _candidates(fight: Fight, name: str, ready: list[str]) -> list[str]:
    """The legal cards that are not yet set aside: the hardest hitting first."""
    partners = [fight.deck(name).together[x].maneuver.goes_with for x in fight.play(name).together]
    cards = [
        card
        for card in hand.cards(fight, name)
        if card.name not in ready
        and all(not names or card.name in names for names in partners)
        and not hand.breaks(fight, name, card.name)
    ]
    return [card.name for card in sorted(cards, key=lambda card: -(card.damage or 0))]


def _choose_card(fight: Fight, name: str, text: Words, cards: list[str]) -> Steps[str]:
    if len(cards) <= _PAGE + 1:
        return (yield from choose(fight, name, keyword("ready"), text, *cards))
    while True:
        picked = yield from choose(fight, name, keyword("ready"), text, *cards[:_PAGE], ANOTHER)
        if picked != ANOTHER:
            return picked
        cards = cards[_PAGE:] + cards[:_PAGE]
