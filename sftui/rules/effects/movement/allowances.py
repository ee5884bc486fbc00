"""How much Move a card has."""

from msgspec import structs

from sftui.rules.basics.sums import Term, signed
from sftui.rules.combat import hand, reach
from sftui.rules.combat.asking import choose
from sftui.rules.combat.harm import afflict, spend
from sftui.rules.combat.paths import Walker
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Fight
from sftui.rules.effects.conditions import Count, label_of
from sftui.rules.model.questions import NO, YES, Steps
from sftui.words.message import Words, keyword, msg, named


class MovesBy(Effect, frozen=True, tag="moves-by"):
    """The Move of its owner's cards starts from `trait`, in place of Athletics. On a maneuver with
    a card of its own, it is read as `move_traits`."""

    trait: str

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        if card.maneuver.move[0] not in "+-":  # a fixed figure starts from no Trait
            return card
        rest = card.move_terms[len(card.maneuver.move_traits) or 1 :]
        terms = *fight.terms(name, self.trait), *rest
        return structs.replace(card, move_terms=terms)


class MoveLimit(Effect, frozen=True, tag="move-no-more-than"):
    """None of its owner's cards moves more than so many `hexes`."""

    hexes: Count

    def note(self) -> Words:
        return msg("{move} {hexes} at most", move=named("Move"), hexes=self.hexes)

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        if card.move <= self.hexes:
            return card
        lasting = fight.lasting_of(name, self)
        cut = Term(lasting.name if lasting else keyword("limit"), self.hexes - card.move)
        return structs.replace(card, move_terms=(*card.move_terms, cut))


class BuyMove(Effect, frozen=True, tag="buy-move"):
    """Its owner may pay `effort` for `move` more Move this turn, once their card is known.

    It is offered only on a map, and not for a plain attack that it would take to nobody new.
    """

    move: Count
    effort: Count = 1

    def announce(self, fight: Fight, name: str) -> Steps[None]:
        card = hand.played(fight, name)
        if card is None or fight.state.arena is None or card.maneuver.move[0] not in "+-":
            return
        foes = reach.likely_targets(fight, name) if card.is_attack else []
        shortfalls = {foe: _short_by(fight, name, card, foe) for foe in foes}
        short = shortfalls.get(reach.intended_target(fight, name) or "", 0)
        helps = short > 0 or any(0 < by <= self.move for by in shortfalls.values())
        is_plain = card.is_attack and Mark.OWN_ACTION not in card.marks
        effort, label = fight.ruleset.traits.role("effort"), label_of(fight, name, self)
        if (is_plain and not helps) or fight.effort(name) < self.effort + card.cost.get(effort, 0):
            return
        text = msg(
            "Does {name} spend {cost} {pool} on {card}, for {amount} {move}?",
            move=fight.ruleset.traits.word_for("Move"),
            name=name,
            cost=self.effort,
            pool=named(fight.ruleset.traits.label(effort)),
            card=named(label),
            amount=signed(self.move),
        )
        answers = (YES, NO) if 0 < short <= self.move else (NO, YES)
        if (yield from choose(fight, name, keyword("move"), text, *answers)) == YES:
            yield from spend(fight, name, {effort: self.effort}, label)
            bonus = ({"use": "modifier", "move": self.move},)
            yield from afflict(fight, name, label, bonus, 0, at_once=True)


def _short_by(fight: Fight, name: str, card: Card, target: str) -> int:
    """The Move that a card lacks to get within reach of someone, obstacles counted."""
    walker, there = Walker(fight, name), fight[target].at
    way = walker.path_to(there) if there else None
    if way is None:
        to_go = reach.gap(fight, name, target) - card.reach
    else:
        to_go = walker.cost(way[: max(0, len(way) - card.reach)])
    return to_go + fight.play(name).move_spent - card.move
