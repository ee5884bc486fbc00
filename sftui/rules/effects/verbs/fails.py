"""Attacks that come to nothing."""

from typing import Literal

from sftui.rules.core.effect import Alias, Effect
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.verb import ConditionalAlias, Verb, reason
from sftui.rules.model.questions import Steps
from sftui.words.message import Words, keyword, msg

_CANNOT_HIT = keyword("cannot hit {target}")
_DOES_NOTHING = keyword("does nothing to {target}")


class Fails(Verb, frozen=True, tag="fails"):
    """Its owner's "own" `attacks` come to nothing, or those that are "incoming". The log says
    `why` after the card's name, with the fighters in place of "{name}" and "{target}"."""

    attacks: Literal["own", "incoming"] = "own"
    why: str = ""

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if self.attacks == "own" and self.applies(fight, attack):
            attack.fails = _told(self.why or _CANNOT_HIT, attack)
        yield from ()

    def avoids(self, fight: Fight, attack: Attack) -> Steps[Words]:
        yield from ()
        if self.attacks == "incoming" and self.applies(fight, attack):
            return _told(self.why or _DOES_NOTHING, attack)
        return ""


def _told(why: str, attack: Attack) -> Words:
    return reason(why, name=attack.attacker, target=attack.target)


class CannotHit(ConditionalAlias, frozen=True, tag="cannot-hit"):
    """The attack comes to nothing."""

    def expand(self) -> tuple[Effect, ...]:
        return (Fails("own", when=self.when),)


class PassesBy(ConditionalAlias, frozen=True, tag="passes-by"):
    """It does nothing to a target for whom `when` holds, such as one who is in the air."""

    def expand(self) -> tuple[Effect, ...]:
        return (Fails("own", keyword("passes {target} by"), when=self.when),)


class Spares(Alias, frozen=True, tag="spares"):
    """It does nothing to an Elemental of one of `elements`, nor to a target who is using one of
    `cards`."""

    elements: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()

    def expand(self) -> tuple[Effect, ...]:
        spared = [f"target-element-{element}" for element in self.elements]
        spared += [f"target-using-{card}" for card in self.cards]
        return tuple(Fails("own", _DOES_NOTHING, when=(each,)) for each in spared)


class Immune(ConditionalAlias, frozen=True, tag="immune"):
    """Attacks on its owner do nothing."""

    def expand(self) -> tuple[Effect, ...]:
        return (Fails("incoming", when=self.when),)


class Submerged(Alias, frozen=True, tag="submerged"):
    """A projectile of fire fails, whether its owner throws it or is its target."""

    def expand(self) -> tuple[Effect, ...]:
        why, when = keyword("goes out in the water"), ("card-projectile", "card-fire")
        return Fails("own", why, when=when), Fails("incoming", why, when=when)


class OutOfTheWay(Alias, frozen=True, tag="out-of-the-way"):
    """The attack of one `action` misses its owner, who was elsewhere when it came."""

    action: int

    def note(self) -> Words:
        return msg("out of the way")

    def expand(self) -> tuple[Effect, ...]:
        why = keyword("misses {target}, who has flipped away")
        return (Fails("incoming", why, when=(f"action-{self.action}",)),)
