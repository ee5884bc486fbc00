"""Knocking a fighter down."""

from typing import Literal

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.combat.harm import end_up_down, knock_down
from sftui.rules.combat.outcome import is_decided
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect
from sftui.rules.core.effect_mistakes import mistake_in
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.verb import ConditionalAlias, Verb
from sftui.rules.model.questions import Steps
from sftui.words.message import Words, msg


class Knockdown(Verb, frozen=True, tag="knockdown"):
    """A target that takes damage is knocked down, unless a Block covers it.

    It can do without the damage, or `through_blocks`. It may fall `on` its "user" instead.
    """

    needs_damage: bool = True
    through_blocks: bool = False
    on: Literal["target", "user"] = "target"

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.on == "target" and {"knocks-down", "not-knocks-down"}.intersection(self.when):
            raise mistake_in("knockdown", msg('it cannot depend on "knocks-down"'))

    def is_plain(self) -> bool:
        return self.on == "target"

    def note(self) -> Words:
        if self.on == "user":
            return ""
        return msg("anti-air") if "target-aerial" in self.when else msg("knockdown")

    def could_fell(self, fight: Fight, attack: Attack) -> bool:
        return self.on == "target" and self.applies(fight, attack)

    def fells(self, fight: Fight, attack: Attack) -> bool:
        lands = attack.dealt > 0 or not self.needs_damage
        gets_through = attack.guard is None or self.through_blocks
        return lands and gets_through and self.applies(fight, attack)

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if not self.fells(fight, attack):
            return
        if self.on == "target":
            yield from knock_down(fight, attack.target, attack, self._why(attack))
        elif not is_decided(fight):
            why = msg("goes down with the {card}", card=key_words(attack.card.name))
            yield from end_up_down(fight, attack.attacker, why)

    def _why(self, attack: Attack) -> Words:
        card = key_words(attack.card.name)
        if "target-aerial" in self.when:
            return msg("hit in the air by the {card}", card=card)
        if self.needs_damage:
            return msg("the {card} did damage", card=card)
        return msg("the {card} landed", card=card)


def knockdowns(card: Card) -> list[Knockdown]:
    """The effects by which a card may knock its target down."""
    return [e for e in card.effects if isinstance(e, Knockdown) and e.on == "target"]


class GoesDownToo(ConditionalAlias, frozen=True, tag="goes-down-too"):
    """Its user is knocked down after the attack."""

    def expand(self) -> tuple[Effect, ...]:
        return (Knockdown(needs_damage=False, through_blocks=True, on="user", when=self.when),)
