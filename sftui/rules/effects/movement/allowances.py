"""How much Move a card has."""

from msgspec import structs

from sftui.rules.basics.sums import Term, signed
from sftui.rules.combat import hand, reach
from sftui.rules.combat.asking import choose
from sftui.rules.combat.harm import afflict, spend
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Fight
from sftui.rules.effects.conditions import Count, label_of
from sftui.rules.model.questions import Steps


class MovesBy(Effect, frozen=True, tag="moves-by"):
    """The card's Move starts from `trait`, in place of Athletics."""

    trait: str

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        terms = *fight.terms(name, self.trait), *card.move_terms[1:]
        return structs.replace(card, move_terms=terms)


class MoveLimit(Effect, frozen=True, tag="move-no-more-than"):
    """None of its owner's cards moves more than so many `hexes`."""

    hexes: Count

    def note(self) -> str:
        return f"Move {self.hexes} at most"

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        if card.move <= self.hexes:
            return card
        lasting = fight.lasting_of(name, self)
        cut = Term(lasting.name if lasting else "limit", self.hexes - card.move)
        return structs.replace(card, move_terms=(*card.move_terms, cut))


class BuyMove(Effect, frozen=True, tag="buy-move"):
    """Its owner may pay `effort` for `move` more Move this turn, once their card is known.

    It is offered only on a map, and not for a plain attack whose target is already in range.
    """

    move: Count
    effort: Count = 1

    def announce(self, fight: Fight, name: str) -> Steps[None]:
        card = hand.played(fight, name)
        if card is None or fight.state.arena is None or card.maneuver.move[0] not in "+-":
            return
        target = reach.intended_target(fight, name)
        to_go = max(0, reach.gap(fight, name, target) - card.reach) if target else 0
        short = to_go * card.is_attack + fight.play(name).move_spent - card.move
        is_plain = card.is_attack and Mark.OWN_ACTION not in card.marks
        effort, label = fight.ruleset.role("effort"), label_of(fight, name, self)
        if (is_plain and short <= 0) or fight.effort(name) < self.effort + card.cost.get(effort, 0):
            return
        price = f"{self.effort} {fight.ruleset.label(effort)}"
        text = f"Does {name} spend {price} on {label}, for {signed(self.move)} Move?"
        answers = ("yes", "no") if 0 < short <= self.move else ("no", "yes")
        if (yield from choose(fight, name, "move", text, *answers)) == "yes":
            yield from spend(fight, name, {effort: self.effort}, label)
            bonus = ({"use": "modifier", "move": self.move},)
            yield from afflict(fight, name, label, bonus, 0, at_once=True)
