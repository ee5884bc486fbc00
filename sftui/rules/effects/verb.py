"""What the verbs are built on."""

from typing import Literal

from msgspec import structs

from sftui.rules.basics.names import plain
from sftui.rules.combat import hand
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Alias, Effect
from sftui.rules.core.fight import Fight
from sftui.rules.effects.conditions import BEFORE_A_TARGET, Case, _Conditional, amount, label_of
from sftui.words.message import Argument, Msg, Words

On = Literal["target", "user", "held"]
"""Whom a verb befalls. "held" is whoever its user has in a hold."""


class Verb(_Conditional, frozen=True):
    """A general effect, for packs to combine."""

    def is_plain(self) -> bool:
        """Whether the odds of an attack with it can be had by arithmetic, with no playing out."""
        return False


class CardVerb(Verb, frozen=True):
    """One that makes a card what it is. Cards are made before the fight, so its `when` waits."""

    knows = BEFORE_A_TARGET

    def expand(self) -> tuple[Effect, ...]:
        return (
            (_Sometimes(structs.replace(self, when=()), when=self.when),) if self.when else (self,)
        )

    def fitted(self, fight: Fight, name: str, card: Card, label: str) -> Card:
        """A card of this turn, with this effect in it. `label` names its terms in a sum."""
        card = card.with_effects(self)
        reach = self.reach(lambda trait: fight.rating(name, trait))
        return card if reach is None else structs.replace(card, reach=reach)


class _Sometimes(_Conditional, frozen=True):
    verb: CardVerb

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        if not self.holds(Case(fight, name, card)):
            return card
        return self.verb.fitted(fight, name, card, label_of(fight, name, self) or card.name)


class ConditionalAlias(Alias, _Conditional, frozen=True):
    """An older name that has a `when` of its own."""


def net_amount(
    fight: Fight,
    base: int,
    name: str,
    traits: tuple[str, ...],
    other: str | None,
    against: tuple[str, ...],
) -> int:
    """A number, plus one fighter's `traits`, less the other's `against`."""
    own = amount(fight, name, base, traits) if traits else base
    return own - amount(fight, other, 0, against) if other and against else own


def whom(case: Case, on: On) -> str | None:
    if on == "held":
        hold = case.fight.state.hold_by(case.user)
        return hold.victim if hold else None
    return case.user if on == "user" else case.target


def case_in_play(fight: Fight, name: str, effect: _Conditional) -> Case:
    """Outside an attack. The card is worked out only for an effect that may ask about it."""
    card = hand.played(fight, name) if effect.when else None
    return Case(fight, name, card, lasting=fight.lasting_of(name, effect))


def reason(why: str, **args: Argument) -> Words:
    """A pack's own sentence, or an older name's, with just those arguments that it uses."""
    return Msg(plain(why), {name: each for name, each in args.items() if f"{{{name}}}" in why})
