"""Hitting the ground, and getting up."""

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.combat.performing import roll_traits
from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import _Conditional
from sftui.rules.effects.verbs.knockdown import knockdowns
from sftui.rules.model.questions import Steps
from sftui.words.message import keyword, msg


class RollsWithIt(_Conditional, frozen=True, tag="rolls-with-it"):
    """Hurt by an attack that knocks down, its owner rolls `traits`. Each success saves 1 Health."""

    traits: tuple[str, ...] = ("agility", "athletics")

    def cushion(self, fight: Fight, attack: Attack, amount: int) -> Steps[int]:
        if not self.applies(fight, attack) or not knockdowns(attack.card):
            return amount
        about = msg("rolling with {card}", card=key_words(attack.card.name))
        return amount - (
            yield from roll_traits(fight, attack.target, keyword("fall"), about, *self.traits)
        )


class QuickRise(Effect, frozen=True, tag="quick-rise"):
    """Its owner's Speed penalty for a knockdown is smaller."""

    by: int = 1

    def rise(self) -> int:
        return self.by
