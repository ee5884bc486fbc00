"""Effects that take the place of a card's own figures: a limit on Move, and play with no cards."""

from msgspec import structs

from sftui.rules.basics.sums import Term
from sftui.rules.combat.performing import roll
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count
from sftui.rules.model.questions import Steps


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


class RollsToHit(Effect, frozen=True, tag="rolls-to-hit"):
    """Play with no cards (W26): its owner's Speed is always Dexterity, and an attack needs one
    success on Dexterity + Technique before its damage is rolled."""

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        return structs.replace(card, speed_terms=fight.terms(name, "agility"))

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        name, target, card = attack.attacker, attack.target, attack.card
        hold = fight.state.hold_by(name)
        if card.damage_terms is None or (hold and hold.victim == target):
            return
        rolled = yield from roll(
            fight,
            name,
            "attack",
            lambda: fight.terms(name, "agility", card.maneuver.technique),
            f"to hit {target} with {card.name}",
            target=target,
        )
        if not rolled.successes:
            attack.fails = f"misses {target}"
