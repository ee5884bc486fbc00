"""Play with no cards."""

from msgspec import structs

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.combat.performing import roll
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.model.questions import Steps
from sftui.words.message import keyword, msg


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
            keyword("attack"),
            lambda: fight.terms(name, "agility", card.maneuver.technique),
            msg("to hit {target} with {card}", target=target, card=key_words(card.name)),
            target=target,
        )
        if not rolled.successes:
            attack.fails = msg("misses {target}", target=target)
