"""Pushing a target back."""

from typing import Literal

from sftui.rules.combat.movement import push
from sftui.rules.combat.performing import contest
from sftui.rules.core.effect import Alias, Effect
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count
from sftui.rules.effects.verb import Verb, net_amount
from sftui.rules.model.questions import Steps
from sftui.words.message import Words, msg


class Push(Verb, frozen=True, tag="push"):
    """The target is pushed straight back: with `resisted`, only if they lose a roll of those.

    It is for `hexes`, plus its user's `traits`, less the target's `against`, and that is `per`
    "attack" or per point of "damage".
    """

    hexes: Count = 1
    resisted: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    against: tuple[str, ...] = ()
    per: Literal["attack", "damage"] = "attack"

    def is_plain(self) -> bool:
        return self.per == "attack" and not (self.traits or self.against)

    def note(self) -> Words:
        return msg("push")

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        name, target = attack.attacker, attack.target
        if not self.applies(fight, attack):
            return
        if not self.resisted or (yield from self._wins(fight, attack)):
            distance = net_amount(fight, self.hexes, name, self.traits, target, self.against)
            if self.per == "damage":
                distance *= attack.dealt
            yield from push(fight, name, target, distance, attack)

    def _wins(self, fight: Fight, attack: Attack) -> Steps[bool]:
        name, target, traits = attack.attacker, attack.target, self.resisted
        if not fight[target].is_fighting or fight.resists(target, "pushed", attack):
            return False
        about = msg("pushing {target}", target=target)
        return (yield from contest(fight, name, traits, target, traits, about)) > 0


class Repel(Alias, frozen=True, tag="repel"):
    """The target is pushed as many hexes as its user's `traits` exceed the target's `against`."""

    traits: tuple[str, ...]
    against: tuple[str, ...] = ()

    def note(self) -> Words:
        return msg("push")

    def expand(self) -> tuple[Effect, ...]:
        return (Push(hexes=0, traits=self.traits, against=self.against),)


class BlowsBack(Alias, frozen=True, tag="blows-back"):
    """The target is pushed straight back, 1 hex for each Health lost."""

    def note(self) -> Words:
        return msg("push")

    def expand(self) -> tuple[Effect, ...]:
        return (Push(per="damage"),)
