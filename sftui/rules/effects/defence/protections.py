"""What softens an attack, or burns whoever makes it."""

from msgspec import structs

from sftui.rules.combat import hand
from sftui.rules.combat.showing import card_of
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Mark, Mishap
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count, _Conditional
from sftui.rules.effects.damage.lingering import remnant, roll_against
from sftui.rules.effects.verbs.knockdown import knockdowns
from sftui.rules.model.questions import Steps
from sftui.words.message import Words, msg, named


class Dampen(_Conditional, frozen=True, tag="dampen"):
    """Each hit on its owner costs `by` less Health."""

    by: Count = 1

    def note(self) -> Words:
        if self.when:
            return ""
        return msg("−{amount} {health} lost a hit", amount=self.by, health=named("Health"))

    def cushion(self, fight: Fight, attack: Attack, amount: int) -> Steps[int]:
        yield from ()
        return amount - self.by if self.applies(fight, attack) else amount


class Scorching(Effect, frozen=True, tag="scorching"):
    """While it lasts, whoever hits its owner unarmed with one of `cards` takes a fire damage roll
    of the owner's `traits`, less Soak."""

    cards: tuple[str, ...]
    traits: tuple[str, ...]

    def note(self) -> Words:
        return msg("burns attackers")

    def struck(self, fight: Fight, attack: Attack) -> Steps[None]:
        owner, lasting = attack.target, fight.lasting_of(attack.target, self)
        touches = attack.hits and any(map(attack.card.is_a, self.cards))
        if lasting and touches and not attack.card.is_a("weapon"):
            flames = self._flames(fight, owner, lasting.name)
            yield from roll_against(fight, owner, flames, attack.attacker)

    def _flames(self, fight: Fight, owner: str, maneuver: str) -> Card | None:
        if (card := remnant(fight, owner, maneuver)) is None:
            return None
        terms = fight.terms(owner, *self.traits)
        return structs.replace(card, damage_terms=terms, marks=frozenset({"fire"}))


class Resist(_Conditional, frozen=True, tag="resist"):
    """Its owner is spared `mishaps`: "dizzy", "knockdown", "pushed" or "thrown"."""

    mishaps: tuple[Mishap, ...]

    def resists(self, fight: Fight, mishap: Mishap, attack: Attack | None) -> bool:
        return mishap in self.mishaps and (attack is None or self.applies(fight, attack))


class KickingGuard(Effect, frozen=True, tag="kicking-guard"):
    """Its owner has 1 more Soak when a kick from the ground is interrupted, except by a Crouching
    attack, and 1 less when interrupted by a sweep: a Crouching attack that knocks down."""

    def avoids(self, fight: Fight, attack: Attack) -> Steps[Words]:
        if attack.interrupting and Mark.CROUCHING not in attack.card.marks:
            yield from card_of(fight, attack.target)  # a paper card decides the Soak
        return ""

    def soak(self, fight: Fight, attack: Attack) -> int:
        if not attack.interrupting:
            return 0
        if Mark.CROUCHING in attack.card.marks:
            return -1 if knockdowns(attack.card) else 0
        card = hand.played(fight, attack.target)
        return int(card is not None and card.is_a("kick") and Mark.AERIAL not in card.marks)
