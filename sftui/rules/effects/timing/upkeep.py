"""What it takes to keep a power going from turn to turn."""

from msgspec import structs

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.combat import hand, reach
from sftui.rules.combat.sustaining import _Sustained
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Fight
from sftui.rules.effects.conditions import Count
from sftui.rules.model.state import Lasting
from sftui.words.message import Words, msg, named


class Concentration(_Sustained, frozen=True, tag="concentration"):
    """The lasting effect ends when its source is out, is more than `hexes` from its owner, or in
    a later turn plays a card that is not among `cards`. Playing none ends it unless `may_rest`."""

    cards: tuple[str, ...] = ()
    hexes: Count | None = None
    may_rest: bool = False

    def minds_card(self) -> bool:
        return bool(self.cards)

    def has_lapsed(self, fight: Fight, name: str, lasting: Lasting) -> bool:
        source, state = lasting.source, fight.state
        if not fight[source].is_fighting:
            return True
        if self.hexes is not None and reach.gap(fight, name, source) > self.hexes:
            return True
        if not self.cards or state.phase == "cards" or state.turn == lasting.starts:
            return False
        if fight.play(source).progress == "no card":  # not prose
            return not self.may_rest
        card = hand.played(fight, source)
        return card is not None and not any(map(card.is_a, self.cards))


class PlayedAlone(Effect, frozen=True, tag="played-alone"):
    """No Special Maneuver may be played with the card, but one that only holds it back."""

    def forbids(self, fight: Fight, name: str, card: Card) -> Words:
        own = set(map(id, card.effects))
        for extra in fight.deck(name).together.values():
            is_joined = any(id(effect) in own for effect in extra.effects)
            if is_joined and extra.maneuver.is_special and Mark.ACTS_LAST not in extra.marks:
                return msg(
                    "{maneuver} cannot be played with {card}",
                    maneuver=named(extra.name),
                    card=key_words(card.name),
                )
        return ""


class CheaperAgain(Effect, frozen=True, tag="cheaper-again"):
    """The card costs only `chi` on the turn after one in which it was performed."""

    chi: Count

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        if not any(last.performed and last.card == card.name for last in fight[name].history[-1:]):
            return card
        return structs.replace(
            card, cost={**card.cost, fight.ruleset.traits.role("energy"): self.chi}
        )
